"""Styled text as Discord's markdown, with everything else escaped so that it stays text."""

import re
from itertools import pairwise

from bot.channels.styled import Span, Styled

_MARKS = {"bold": "**", "italic": "*", "underline": "__", "strikethrough": "~~", "spoiler": "||"}
_ADDRESS = re.compile(r"(https?://[^\s<>]+)")
_INLINE_SIGNS = re.compile(r"[\\*_~|`\[]|<(?=[@#:/]|a:|t:|id:)")
_LINE_SIGNS = re.compile(r"^( *)(>|#{1,3} |-# )", re.MULTILINE)


def markdown_of(styled: Styled) -> str:
    edges = sorted({0, len(styled.text), *(edge for span in styled.spans for edge in (span.start, span.end))})
    pieces = []
    for start, end in pairwise(edges):
        over = [span for span in styled.spans if span.start <= start and end <= span.end]
        pieces.append(_piece(styled.text[start:end], over))
        pieces += [f" (<{span.url}>)" for span in over if span.url and span.end == end]
    return "".join(pieces)


def _piece(text: str, spans: list[Span]) -> str:
    styles = {span.style for span in spans}
    if "pre" in styles:
        return "```\n" + text.replace("```", "'''") + "\n```"
    core = text.strip()
    if not core:
        return text
    body = "`" + core.replace("`", "'") + "`" if "code" in styles else _escaped(core)
    for style, mark in _MARKS.items():
        if style in styles:
            body = f"{mark}{body}{mark}"
    # A mark next to a space is shown as a character.
    return text.replace(core, body, 1)


def _escaped(text: str) -> str:
    """A backslash inside an address would become part of it."""
    parts = _ADDRESS.split(text)
    parts[::2] = [_INLINE_SIGNS.sub(r"\\\g<0>", part) for part in parts[::2]]
    return _LINE_SIGNS.sub(r"\1\\\2", "".join(parts))

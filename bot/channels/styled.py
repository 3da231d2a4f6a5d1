"""A reply's text as plain characters and styled spans, and its split into messages that fit."""

import re
from bisect import bisect_left
from collections.abc import Callable
from dataclasses import dataclass, replace
from itertools import accumulate

from bot.core.reply import Reply

_BREAKS = ("\n\n", "\n", " ")
# Markdown reads `5*3min then 4*2min` as italics, which would show "53min"; `~5` and `$5` pair up likewise.
# It also drops `<easy>` as a tag, and the sign of `> 150 bpm` as a quotation mark.
_CODE_OR_SIGN = re.compile(
    r"""
      (```.*?```|`[^`\n]*`|\\.)  # code, and what is already escaped, stay as they are
    | (?<=[\w)])\*(?=[\w(])
    | (?<=\d\ )\*(?=\d)
    | (?<!~)~(?!~)
    | \$
    | <(?!https?://)
    | ^>(?=\ ?\d)
    """,
    re.VERBOSE | re.DOTALL | re.MULTILINE,
)


@dataclass(frozen=True)
class Span:
    """`style` is one of Telegram's entity types. `start` and `end` count characters."""

    style: str
    start: int
    end: int
    url: str | None = None


@dataclass(frozen=True)
class Styled:
    text: str
    spans: tuple[Span, ...] = ()

    def part(self, start: int, end: int) -> "Styled":
        clipped = (
            replace(span, start=max(span.start, start) - start, end=min(span.end, end) - start)
            for span in self.spans
        )
        return Styled(self.text[start:end], tuple(span for span in clipped if span.start < span.end))


def utf16_length(text: str) -> int:
    return len(text.encode("utf-16-le", "replace")) // 2


def styled(reply: Reply) -> Styled:
    if reply.markdown:
        return _from_markdown(reply.text)
    heading = reply.text.partition("\n")[0] if reply.heading else ""
    return Styled(reply.text, (Span("bold", 0, len(heading)),) if heading else ())


def split(whole: Styled, fits: Callable[[Styled], bool]) -> list[Styled]:
    """Parts that each fit, cut at a paragraph, a line or a word where there is one."""
    parts = []
    while not fits(whole):
        cut = _cut(whole, fits)
        parts.append(whole.part(0, cut))
        whole = whole.part(cut, len(whole.text))
    return [part for part in (*parts, whole) if part.text.strip()]


def _cut(whole: Styled, fits: Callable[[Styled], bool]) -> int:
    longest = bisect_left(range(len(whole.text)), True, key=lambda end: not fits(whole.part(0, end))) - 1
    for separator in _BREAKS:
        found = whole.text.rfind(separator, longest // 2, longest)
        if found > 0:
            return found + len(separator)
    return max(longest, 1)


def _from_markdown(markdown: str) -> Styled:
    from telegramify_markdown import RenderConfig, convert

    config = RenderConfig.isolated()
    for level in range(1, 7):
        setattr(config.markdown_symbol, f"heading_level_{level}", "")
    literal = _CODE_OR_SIGN.sub(lambda found: found[1] or f"\\{found[0]}", markdown)
    text, entities = convert(literal, latex_escape=False, config=config)
    offsets = list(accumulate(map(utf16_length, text), initial=0))
    spans = (
        Span(entity.type, bisect_left(offsets, entity.offset), bisect_left(offsets, end), entity.url)
        for entity in entities
        if (end := entity.offset + entity.length) > entity.offset
    )
    return Styled(text, tuple(spans))

"""Prompts, which are Markdown files of this package, and other people's words inside them."""

import json
from functools import cache
from importlib.resources import files

LONGEST_QUOTE = 200
LONGEST_QUOTED_NAME = 60


@cache
def prompt(name: str) -> str:
    return files("bot.agent").joinpath("prompts", f"{name}.md").read_text(encoding="utf-8").strip()


def quoted(text: str, longest: int = LONGEST_QUOTE) -> str:
    """Someone else's words as one JSON string, which can neither end its quotation nor start a line."""
    flat = " ".join("".join(sign if sign.isprintable() else " " for sign in text[: 4 * longest]).split())
    return json.dumps(clipped(flat, longest), ensure_ascii=False)


def clipped(text: str, longest: int) -> str:
    """Cut between words where it can, since half a number is a wrong number."""
    if len(text) <= longest:
        return text
    head = text[: max(longest - 1, 0)]
    gap = max(head.rfind(" "), head.rfind("\n"))
    return f"{head[:gap] if gap > longest // 2 else head}…"


def quoted_name(name: str) -> str:
    return quoted(name, LONGEST_QUOTED_NAME)

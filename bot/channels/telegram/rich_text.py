"""The words of a rich message (Bot API 10.1), which the library leaves as plain JSON."""

from collections.abc import Iterator
from typing import Any


def text_of(rich_message: Any) -> str:
    """A line for each paragraph, list item and table row."""
    return "\n".join(line for line in _lines(rich_message) if line.strip())


def _lines(block: Any) -> Iterator[str]:
    yield _inline(block)
    if isinstance(block, dict):
        for inner in (*block.get("blocks", ()), *block.get("items", ())):
            yield from _lines(inner)
        for row in block.get("cells", ()):
            yield ", ".join(filter(None, map(_inline, row)))
        yield _inline(block.get("caption"))


def _inline(text: Any) -> str:
    """Formatting may start inside a word, so the pieces are joined with nothing between."""
    if isinstance(text, list):
        return "".join(map(_inline, text))
    if isinstance(text, dict):
        return _inline([text.get(field) for field in ("summary", "text", "alternative_text", "expression")])
    return text if isinstance(text, str) else ""

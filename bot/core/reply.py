"""A reply that any channel can show."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from itertools import islice

from bot.core.actions import MAX_ACTION_BYTES, Action


@dataclass(frozen=True, init=False)
class Button:
    """Made from an `Action` or a chat command (`/week`). It needs no other state to work."""

    label: str
    action: str

    def __init__(self, label: str, action: Action | str) -> None:
        text = str(action)
        if not 0 < len(text.encode()) <= MAX_ACTION_BYTES:
            raise ValueError(f"a button's action must be 1-{MAX_ACTION_BYTES} bytes: {text!r}")
        object.__setattr__(self, "label", label)
        object.__setattr__(self, "action", text)


@dataclass(frozen=True)
class Attachment:
    name: str
    content: bytes

    @property
    def is_picture(self) -> bool:
        return self.name.endswith(".png")


ButtonRows = tuple[tuple[Button, ...], ...]


@dataclass(frozen=True)
class Reply:
    """One message to the athlete.

    `text` is shown exactly as written unless `markdown` is set, so an athlete's words stay words.
    """

    text: str
    buttons: ButtonRows = ()
    attachments: tuple[Attachment, ...] = ()
    heading: bool = False
    """Whether the first line is a heading, for channels that can set it in bold."""
    markdown: bool = False

    def with_chart(self, name: str, png: bytes | None) -> "Reply":
        return replace(self, attachments=(Attachment(f"{name}.png", png),)) if png else self


def rows(buttons: Iterable[Button], per_row: int = 3) -> ButtonRows:
    remaining = iter(buttons)
    return tuple(iter(lambda: tuple(islice(remaining, per_row)), ()))


def paragraphs(*parts: str | None) -> str:
    """The parts that are not empty, with a blank line between them."""
    return "\n\n".join(part for part in parts if part)


def lines(*parts: str | None) -> str:
    return "\n".join(part for part in parts if part)

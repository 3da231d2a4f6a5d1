"""A reply that any channel can show."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from itertools import islice

from coach.planning.adaptation.edits import digest_of

# Telegram's limit on a button's data, the tightest of any channel.
MAX_ACTION_BYTES = 64


@dataclass(frozen=True)
class Button:
    """`action` is a chat command (`/week`) or a button handler's name and its words (`accept s4 2`).

    It carries everything needed, so a button still works after a restart.
    """

    label: str
    action: str

    def __post_init__(self) -> None:
        if not 0 < len(self.action.encode()) <= MAX_ACTION_BYTES:
            raise ValueError(f"a button's action must be 1-{MAX_ACTION_BYTES} bytes: {self.action!r}")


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
    """`text` is shown exactly as written unless `markdown` is set, so an athlete's words stay words."""

    text: str
    buttons: ButtonRows = ()
    attachments: tuple[Attachment, ...] = ()
    heading: bool = False
    """Whether the first line is a heading, for channels that can set it in bold."""
    markdown: bool = False

    def with_chart(self, name: str, png: bytes | None) -> "Reply":
        return replace(self, attachments=(Attachment(f"{name}.png", png),)) if png else self


def stamped(action: str, *shown: object) -> str:
    """The action with a digest of what its button is shown with, for `Turn.was_shown_with`."""
    return f"{action} @{digest_of(*shown)}"


def rows(buttons: Iterable[Button], per_row: int = 3) -> ButtonRows:
    remaining = iter(buttons)
    return tuple(iter(lambda: tuple(islice(remaining, per_row)), ()))


def paragraphs(*parts: str | None) -> str:
    """The parts that are not empty, with a blank line between them."""
    return "\n\n".join(part for part in parts if part)


def lines(*parts: str | None) -> str:
    return "\n".join(part for part in parts if part)

"""What a reply is checked against."""

from dataclasses import dataclass
from datetime import date
from functools import cached_property

from bot.agent.check.wording import plain_lines
from coach.records.units import Units


@dataclass(frozen=True)
class Receipt:
    """What a tool changed in this turn, or only proposed."""

    tool: str
    text: str
    proposed: bool = False


@dataclass(frozen=True)
class Evidence:
    """Nothing in it is read until a reply says something that needs it."""

    today: date
    units: Units
    texts: tuple[str, ...]
    """The briefing, then the tool results."""
    receipts: tuple[Receipt, ...] = ()
    said: tuple[str, ...] = ()
    """The athlete's words, oldest first. They are read loosely: people leave out units and days."""

    @property
    def has_proposal(self) -> bool:
        return any(receipt.proposed for receipt in self.receipts)

    @cached_property
    def pages(self) -> list[list[str]]:
        """The plain lines of each text and receipt."""
        texts = dict.fromkeys((*self.texts, *(receipt.text for receipt in self.receipts)))
        return [plain_lines(text) for text in texts]

    @cached_property
    def lines(self) -> list[str]:
        return [line for page in self.pages for line in page]

    @cached_property
    def lines_said(self) -> list[str]:
        return plain_lines("\n".join(self.said))

"""What a reply is checked against."""

from dataclasses import dataclass
from datetime import date

from coach.records.units import Units


@dataclass(frozen=True)
class Receipt:
    """What a tool changed in this turn, or only proposed."""

    tool: str
    text: str
    proposed: bool = False


@dataclass(frozen=True)
class Evidence:
    today: date
    units: Units
    texts: tuple[str, ...]
    """The briefing and the tool results. The athlete's words may be among them."""
    receipts: tuple[Receipt, ...] = ()
    said: tuple[str, ...] = ()
    """The athlete's words. Given apart, they are read loosely: people leave out units and days."""

"""One quantity of a plan beside the limit that a rule puts on it."""

from dataclasses import dataclass
from datetime import date

ROUNDING = 0.01


@dataclass(frozen=True, slots=True)
class Measure:
    """`subject` names the same quantity in two versions of a plan, so that they can be compared."""

    rule: int
    subject: str
    date: date
    amount: float
    limit: float
    message: str
    is_work: bool = True

    @property
    def excess(self) -> float:
        return self.amount - self.limit

    @property
    def broken(self) -> bool:
        return self.excess > ROUNDING

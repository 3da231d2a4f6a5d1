"""One quantity of a plan beside the limit that a rule puts on it."""

from dataclasses import dataclass
from datetime import date
from enum import IntEnum

ROUNDING = 0.01


class Rule(IntEnum):
    """Athletes see the numbers, which are those in docs/coaching/plans.md."""

    DAYS = 1
    TIME = 2
    HARD_SESSIONS = 3
    LONG_RUN = 4
    WEEKLY_GROWTH = 5
    JUMP = 6
    RECOVERY = 7
    TAPER_AND_RACE = 8
    INTENSITY = 9


@dataclass(frozen=True, slots=True)
class Measure:
    """`subject` names the same quantity in two versions of a plan, so that they can be compared."""

    rule: Rule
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

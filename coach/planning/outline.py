"""What is settled before any week of a plan is written."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date

from coach.planning.returns import Returns
from coach.records.workout import Workout


@dataclass(frozen=True)
class Frame:
    """`assumed_hard` holds the hard days that the plan before this one still has to come."""

    plan_id: str
    last_day: date
    easy_until: date
    races: Sequence[Workout]
    assumed_hard: frozenset[date]
    returns: Returns

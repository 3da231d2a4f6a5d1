"""Everything that a plan is made from and checked against."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date

from coach.records.profile import Profile
from coach.records.session import Session
from coach.records.zones import Zones


@dataclass(frozen=True)
class Situation:
    profile: Profile
    zones: Zones
    today: date
    sessions: Sequence[Session] = ()
    fitness: float | None = None
    avoid_hills: bool = False

"""Everything that a plan is made from and checked against."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from operator import attrgetter

from coach.records.activity import Session
from coach.records.profile import Profile
from coach.records.zones import Zones


@dataclass(frozen=True)
class Situation:
    profile: Profile
    zones: Zones
    today: date
    sessions: Sequence[Session] = ()
    """Oldest first."""
    fitness: float | None = None
    avoid_hills: bool = False
    regular_since: date = date.min
    """Any sessions before it are strays."""
    was_injured: bool = False
    """Lately, or often enough to have said so."""

    def between(self, first: date, last: date) -> Sequence[Session]:
        """Both days are included. The cost does not grow with the years before them."""
        sessions, day_of = self.sessions, attrgetter("date")
        return sessions[bisect_left(sessions, first, key=day_of) : bisect_right(sessions, last, key=day_of)]

"""Everything that a plan is made from and checked against."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date

from coach.records.profile import Profile
from coach.records.session import Session
from coach.records.zones import Zones

LOWER_LEG = re.compile(r"\b(calf|calves|achilles|soleus|plantar)\b", re.IGNORECASE)


@dataclass(frozen=True)
class Situation:
    profile: Profile
    zones: Zones
    today: date
    sessions: Sequence[Session] = ()
    fitness: float | None = None
    avoid_hills: bool = False

    @property
    def stays_flat(self) -> bool:
        """Hill repeats load the calf and the Achilles tendon most."""
        return self.avoid_hills or bool(LOWER_LEG.search(self.profile.injury_history or ""))

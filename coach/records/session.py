"""An activity scored for one athlete: its day, effort and load."""

from dataclasses import dataclass
from datetime import date
from typing import Literal

from coach.records.activity import Activity

LoadMethod = Literal["power", "pace", "hr", "rpe"]
EffortClass = Literal["easy", "moderate", "quality", "race"]
RpeSource = Literal["athlete", "hr", "words", "relative_effort", "intensity", "default"]


@dataclass(frozen=True, slots=True)
class Session:
    """Derived on reading, thousands at a time, so it is a plain dataclass."""

    activity: Activity
    date: date
    rpe: float
    rpe_source: RpeSource
    effort_class: EffortClass
    hard: bool
    load: float
    leg_load: float
    load_method: LoadMethod
    base_effort_au: float
    effort_in_doubt: bool = False
    """Heart rate and the athlete's words are far apart, so it is worth asking."""

    @property
    def sport(self) -> str:
        return self.activity.sport

    @property
    def duration_min(self) -> float:
        return self.activity.duration_s / 60

    @property
    def distance_km(self) -> float | None:
        return None if self.activity.distance_m is None else self.activity.distance_m / 1000

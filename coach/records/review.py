"""How a session compares with the workout that was planned for it."""

import datetime as dt
from typing import Literal

from coach.records.activity import Activity, Doubt, EffortClass, LoadMethod
from coach.records.base import Record
from coach.records.splits import Structure
from coach.records.weather import SessionHeat
from coach.records.workout import Workout
from coach.records.zones import Range

Measure = Literal["pace", "power", "hr"]
Verdict = Literal["on_target", "too_hard", "too_easy"]


class AgainstTarget(Record):
    """A measured value against its target. A pace is in s/km."""

    measure: Measure
    target: Range
    actual: float
    verdict: Verdict

    @property
    def off_by(self) -> float:
        return max(self.target.low - self.actual, self.actual - self.target.high, 0)


class Review(Record):
    activity: Activity
    date: dt.date
    load: float
    load_method: LoadMethod
    rpe: float
    effort_class: EffortClass
    left_out: tuple[Doubt, ...] = ()
    workout: Workout | None = None
    length: Literal["as_planned", "shorter", "longer"] | None = None
    steady: tuple[AgainstTarget, ...] = ()
    """For an easy workout: the whole session against its targets."""
    harder_than_meant: bool = False
    run_walk_min: float | None = None
    """The week's longest run-walk, if this was an unplanned run far beyond it."""
    unplanned_intervals: bool = False
    repeats_planned: int = 0
    repeats: tuple[AgainstTarget, ...] | None = None
    """The repeats that were found, in order; None when the recording cannot show them."""
    structure: Structure | None = None
    """The hard work in a session for which none was planned."""
    last_like_it: Structure | None = None
    test_times_s: tuple[float, ...] = ()
    """The timed swims of a swim test, in order, when the recording holds them all."""
    heat: SessionHeat | None = None
    """The targets that it was judged by allow for this."""

"""A week in review, next week refined, and what is remembered of a season."""

import datetime as dt

from pydantic import Field

from coach.records.base import Reason, Record
from coach.records.change import Proposal
from coach.records.race import Race
from coach.records.schedule import DoneLine, Totals, WeekLine, WeekView, WorkoutLine


class GoalRace(Record):
    """The race that ended an earlier plan."""

    date: dt.date
    easy_days: int
    presumed: bool = Field(description="Its day had come when the plan was replaced, so it counts unlogged.")


class PastRace(Record):
    """A race that is no longer in the profile, as it stood on the day."""

    race: Race
    predicted_s: int | None = None


class Season(Record):
    offered: tuple[str, ...] = Field((), description="What has been offered, so that nothing comes twice.")
    last_race: GoalRace | None = None
    past_races: tuple[PastRace, ...] = ()


class Count(Record):
    """Of the workouts that were `due`, those `done`. Those `skipped` by choice were not due."""

    done: int = 0
    due: int = 0
    skipped: int = 0


class WeekReview(Record):
    """A calendar week up to today. `excused` workouts were left out under a flag or on advice."""

    start: dt.date
    week: WeekLine | None
    done: Totals
    workouts: Count = Field(description="Strength apart, as in the totals.")
    strength: Count
    unlogged: int = 0
    missed: tuple[WorkoutLine, ...] = ()
    skipped: tuple[WorkoutLine, ...] = Field((), description="Those that the athlete chose to drop.")
    excused: tuple[WorkoutLine, ...] = ()
    replaced: tuple[WorkoutLine, ...] = Field((), description="Not done before a new plan took over.")
    still_open: tuple[WorkoutLine, ...] = ()
    key_sessions: tuple[DoneLine, ...] = ()
    off_length: tuple[DoneLine, ...] = ()
    too_hard: tuple[WorkoutLine, ...] = ()
    before_the_plan_min: float = Field(0, description="Run or ridden this week before the plan began.")
    extra: tuple[DoneLine, ...] = ()
    other_sports: tuple[DoneLine, ...] = ()
    fitness: float | None = None
    fitness_rise: float | None = None
    form: float | None = None


class NextWeek(Record):
    """`view` is the week as it stands. With no proposal, that is also the advice."""

    view: WeekView
    proposal: Proposal | None = None
    refined_min: float | None = None
    already_refined: bool = False
    silent_since: dt.date | None = Field(None, description="Set when a week has no run or ride at all.")


class PlanConfirmed(Record):
    """There is now enough history, and it shows the athlete doing just what their first plan assumed."""

    days_of_history: int


class SeasonEnd(Record):
    race: WorkoutLine | None
    easy_until: dt.date | None
    rest_until: dt.date | None = None


class RecoveryBegins(Record):
    """Rest and easy days follow a race or an outsized effort."""

    reason: Reason

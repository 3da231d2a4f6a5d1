"""The numbers in the plan rules, shared by the checker and the generator."""

from collections.abc import Hashable
from dataclasses import dataclass
from datetime import date
from enum import IntEnum

from coach.records.base import Reason
from coach.records.calendar import weekday_of
from coach.records.profile import Goal, Profile
from coach.records.workout import PlannedSport

GROWTH = 0.10
WEEK_STEP_MIN = 15
RUN_STEP_MIN = 10
ALWAYS_SAFE_WEEK_MIN = 90
ALWAYS_SAFE_RUN_MIN = 30
WEEKS_LOOKED_BACK = 6
DAYS_LOOKED_BACK = 30
SHORTEST_RUN_MIN = 10
WORTHWHILE_MIN = {"running": 20, "cycling": 30}

LONG_RIDE_STEP_MIN = 30
RECOVERY_SHARE = 0.75
MASTERS_AGE = 45
EASY_SHARE = 0.75
EASY_SHARE_FROM_RUNS = 3
FITNESS_GAIN_PER_WEEK = 6
# From this many days without training, an athlete is eased back in.
BREAK_DAYS = 6
KM_RACED_PER_EASY_DAY = 3

ROUNDING = 0.01


def week_limit_min(highest_min: float) -> float:
    return max(highest_min * (1 + GROWTH), highest_min + WEEK_STEP_MIN, ALWAYS_SAFE_WEEK_MIN)


def run_limit_min(longest_min: float) -> float:
    return max(longest_min * (1 + GROWTH), longest_min + RUN_STEP_MIN, ALWAYS_SAFE_RUN_MIN)


def long_share(sport: PlannedSport, goal: Goal, sessions: int) -> float:
    """The largest share of a week's time in one sport that its long session may take."""
    shares = goal.spec.needs_in(sport).long_shares
    return shares[min(max(sessions, 1), len(shares)) - 1]


def loading_weeks_allowed(profile: Profile) -> int:
    return 2 if (profile.age or 0) >= MASTERS_AGE else 3


def why_closed(profile: Profile, day: date, sport: PlannedSport) -> Reason | None:
    """What keeps this sport off this day, or None when the day is open."""
    constraints = profile.constraints
    if weekday_of(day) in constraints.rest_days:
        return Reason("rest_day", day=day)
    if constraints.is_away(day):
        return Reason("away_day", day=day)
    if sport == "running" and weekday_of(day) in constraints.unavailable_run_days:
        return Reason("no_run_day", day=day)
    return None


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
    """An amount against its limit. `about` is what it measures, where its date does not say."""

    rule: Rule
    date: date
    amount: float
    limit: float
    reason: Reason
    about: Hashable = None
    workout_id: str | None = None
    is_work: bool = True

    @property
    def key(self) -> Hashable:
        """The same in two versions of a plan, so that they can be compared."""
        return self.reason.code, self.about or self.date, self.workout_id

    @property
    def excess(self) -> float:
        return self.amount - self.limit

    @property
    def broken(self) -> bool:
        return self.excess > ROUNDING

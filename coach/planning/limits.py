"""The numbers in the plan rules, shared by the checker and the generator."""

from collections.abc import Hashable
from dataclasses import dataclass
from datetime import date
from enum import IntEnum
from math import inf

from coach.records.base import Reason
from coach.records.calendar import weekday_of
from coach.records.profile import Goal, Profile
from coach.records.workout import PlannedSport

WEEK_GROWTH, WEEK_STEP_MIN = 0.15, 30
RUN_GROWTH, RUN_STEP_MIN, RUN_WALK_STEP_MIN = 0.10, 15, 10
# On the way back to the established week, and to the longest run of the last 12 weeks.
REGAINED_WEEK_GROWTH, REGAINED_RUN_STEP_MIN = 0.25, 20
ALWAYS_SAFE_WEEK_MIN = 90
ALWAYS_SAFE_RUN_MIN = 30
WEEKS_LOOKED_BACK = 6
DAYS_LOOKED_BACK = 30
SHORTEST_RUN_MIN = 10
WORTHWHILE_MIN = {"running": 20, "cycling": 30, "swimming": 20}
MOST_HARD_RUNS_FOR_TRIATHLON = 2

LONG_RIDE_STEP_MIN, RIDE_GROWTH, ALWAYS_SAFE_RIDE_MIN = 30, 0.15, 90
RECOVERY_SHARE, MOST_RECOVERY_SHARE = 0.78, 0.85
RUN_WALK_LOADING_WEEKS = 4
MASTERS_AGE = 45
EASY_SHARE = 0.75
EASY_SHARE_FROM_RUNS = 3
FITNESS_GAIN_PER_WEEK = 6
# From this many days without training, an athlete is eased back in.
BREAK_DAYS = 6
KM_RACED_PER_EASY_DAY = 3

ROUNDING = 0.01


def week_limit_min(highest_min: float, established_min: float = 0) -> float:
    regained_min = min(highest_min * (1 + REGAINED_WEEK_GROWTH), established_min)
    return max(
        highest_min * (1 + WEEK_GROWTH), highest_min + WEEK_STEP_MIN, regained_min, ALWAYS_SAFE_WEEK_MIN
    )


def run_limit_min(
    longest_min: float, established_min: float = 0, step_min: int = RUN_STEP_MIN, *, run_walk: bool = False
) -> float:
    step_min = RUN_WALK_STEP_MIN if run_walk else step_min
    regained_min = min(longest_min + REGAINED_RUN_STEP_MIN, established_min)
    return max(longest_min * (1 + RUN_GROWTH), longest_min + step_min, regained_min, ALWAYS_SAFE_RUN_MIN)


def long_run_ceiling_min(profile: Profile, min_per_km: float | None = None) -> float:
    """The athlete's own limit, or else the goal's, in time and in distance at this pace."""
    needs = profile.goal.spec.needs_in("running")
    by_distance_min = needs.most_long_km * min_per_km if needs.most_long_km and min_per_km else inf
    return profile.constraints.max_long_run_min or min(needs.most_long_min, by_distance_min)


def long_share(sport: PlannedSport, goal: Goal, sessions: int) -> float:
    """The largest share of a week's time in one sport that its long session may take."""
    shares = goal.spec.needs_in(sport).long_shares
    return shares[min(max(sessions, 1), len(shares)) - 1]


def loading_weeks_allowed(profile: Profile, *, run_walk: bool = False) -> int:
    if run_walk:
        return RUN_WALK_LOADING_WEEKS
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
    if sport == "swimming" and weekday_of(day) not in (constraints.swim_days or (weekday_of(day),)):
        return Reason("no_swim_day", day=day)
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
    STRENGTH = 10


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

"""The outline of a plan: each week's phase, and whether it loads, recovers or tapers."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from itertools import groupby
from math import ceil

from coach.planning import limits
from coach.planning.returns import Returns
from coach.records.calendar import days_between, monday_of, sunday_of
from coach.records.goal_spec import GoalSpec, Phases
from coach.records.plan import Phase
from coach.records.profile import Goal, Profile
from coach.records.workout import Workout

ROLLING_WEEKS = 12
SPECIFIC_WEEKS = 24
# This many days away, or away and easing back in, leave no room for a loading week.
MOSTLY_AWAY_DAYS, MOSTLY_RETURNING_DAYS = 4, 5
# Where a taper week, or a phase of one week, stands for choosing its workouts.
EARLY_PROGRESS = 0.3
ONE_TAPER_WEEK_FROM_WEEKDAY = 3


@dataclass(frozen=True)
class Period:
    """One week. `progress` runs from 0 to 1 through base, and again through build and peak together."""

    start: date
    phase: Phase
    recovery: bool = False
    progress: float = 0
    loading_left: int = 0
    general: bool = False
    taper_share: float = 1

    @property
    def loading(self) -> bool:
        return not self.recovery and self.phase != "taper"

    @property
    def specific(self) -> bool:
        return self.phase in ("build", "peak")


@dataclass(frozen=True)
class PlanSetup:
    """What is settled before any week is written. `assumed_hard` holds the old plan's hard days to come."""

    plan_id: str
    began: date
    last_day: date
    easy_until: date
    races: Sequence[Workout]
    assumed_hard: frozenset[date]
    returns: Returns


def weeks_to_goal(goal: Goal, period: Period) -> int | None:
    return (goal.date - period.start).days // 7 if goal.date and goal.is_event else None


def last_day_of(profile: Profile, first_day: date) -> date:
    return profile.goal.date or monday_of(first_day) + timedelta(weeks=ROLLING_WEEKS, days=-1)


def outline(
    profile: Profile, setup: PlanSetup, *, run_walk: bool = False, after_loading: bool = False
) -> list[Period]:
    """The phase and role of each week.

    Weeks that hold a day before `setup.easy_until` are base, since they may have no quality.
    `after_loading` says that the week before is a loading week, which then counts in the first block.
    """
    first_day, easy_until, returns = setup.began, setup.easy_until, setup.returns
    monday, goal = monday_of(first_day), profile.goal
    count = (setup.last_day - monday).days // 7 + 1
    taper = _taper(goal.spec, goal.date, run_walk)[-count:] if goal.date and goal.is_event else []
    before = count - len(taper)
    general = max(0, count - SPECIFIC_WEEKS)
    least_base = max(1, ceil((easy_until - monday).days / 7))
    phases = _phases(goal.spec.phases, before, general, least_base)
    block = limits.loading_weeks_allowed(profile, run_walk=run_walk)
    away = [_is_lost_to_a_trip(profile, returns, monday + timedelta(weeks=index)) for index in range(before)]
    recoveries = _recoveries_around(away, block, bool(taper), first_day > monday, int(after_loading))
    base = phases.count("base")
    periods = []
    for index, phase in enumerate(phases):
        position, length = (index, base) if phase == "base" else (index - base, before - base)
        progress = position / (length - 1) if length > 1 else EARLY_PROGRESS
        left = recoveries[index:].count(False)
        periods.append(
            Period(monday + timedelta(weeks=index), phase, recoveries[index], progress, left, index < general)
        )
    for index, share in enumerate(taper, start=before):
        periods.append(
            Period(monday + timedelta(weeks=index), "taper", progress=EARLY_PROGRESS, taper_share=share)
        )
    return periods


def _taper(spec: GoalSpec, race_day: date, run_walk: bool) -> list[float]:
    """The shares assume a Sunday race. An earlier one moves each week part of the way to the next one's."""
    # Someone who began by walking has little fatigue to shed before a short race.
    is_short = spec.one_week_taper or (run_walk and spec.modest)
    one_week_is_enough = is_short and race_day.weekday() >= ONE_TAPER_WEEK_FROM_WEEKDAY
    shares, kept = spec.taper[-1:] if one_week_is_enough else spec.taper, race_day.weekday() / 6
    return [share * kept + later * (1 - kept) for share, later in zip(shares, (*shares[1:], 0), strict=True)]


def _phases(shares: Phases, weeks: int, general: int, least_base: int) -> list[Phase]:
    room = max(0, weeks - least_base)
    peak = min(room, round((weeks - general) * shares.peak))
    build = min(room - peak, round((weeks - general) * shares.build))
    lengths: dict[Phase, int] = {"base": weeks - build - peak, "build": build, "peak": peak}
    return [phase for phase, length in lengths.items() for _ in range(length)]


def _is_lost_to_a_trip(profile: Profile, returns: Returns, monday: date) -> bool:
    days = days_between(monday, sunday_of(monday))
    away = {day for day in days if profile.constraints.is_away(day)}
    returning = {day for day in days if returns.is_under_way(day)}
    return len(away) >= MOSTLY_AWAY_DAYS or len(away | returning) >= MOSTLY_RETURNING_DAYS


def _recoveries_around(
    away: list[bool], block: int, tapers: bool, starts_midweek: bool, loaded: int
) -> list[bool]:
    """A week lost to a trip is a recovery week, so the blocks load up to it and start afresh after it."""
    if tapers and away:
        away = [*away[:-1], False]
    flags: list[bool] = []
    for is_away, group in groupby(away):
        weeks = len(list(group))
        rest_follows = tapers or len(flags) + weeks < len(away)
        if is_away:
            flags += [True] * weeks
        elif flags:
            flags += _after_a_trip(_recoveries(weeks, block, rest_follows, False, 0))
        else:
            flags += _recoveries(weeks, block, rest_follows, starts_midweek, loaded)
    return flags


def _after_a_trip(flags: list[bool]) -> list[bool]:
    """Two blocks of a single week become one more light week and a block of two."""
    every_other_week = [False, True, False, True]
    if flags[: len(every_other_week)] == every_other_week:
        return [True, False, *flags[2:]]
    return flags


def _recoveries(weeks: int, block: int, tapers: bool, starts_midweek: bool, loaded: int) -> list[bool]:
    first_block = block - loaded
    if not tapers or weeks <= first_block:
        return [(index + loaded) % (block + 1) == block for index in range(weeks)]
    count = ceil((weeks - first_block) / (block + 1))
    lengths = [block] * (count + 1)
    # Earlier blocks give up a week each, so that the plan loads right up to the taper.
    cuts = sum(lengths) + count - weeks
    shortened = [(cut + starts_midweek) % len(lengths) for cut in range(cuts)]
    spaced = list(range(1, count, 2))[:cuts]
    if block - 1 == 1 and not loaded and len(spaced) == cuts:
        # Blocks of a single week neither open the plan nor follow each other.
        shortened = spaced
    for index in shortened:
        lengths[index] -= 1
    if starts_midweek and lengths[0] == 1:
        # A few days are no block to recover from: they become the light week themselves.
        lengths[0], lengths[1] = 0, lengths[1] + 1
    elif lengths == [1, 2] and block > 2 and not loaded:
        # Nor does one week of a short plan earn a recovery week.
        lengths.reverse()
    flags = [flag for length in lengths for flag in (*[False] * length, True)]
    return flags[:-1]

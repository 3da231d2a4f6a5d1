"""Whether a new plan carries on from the last, so that a small edit keeps its level, phase and rhythm."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date, timedelta
from itertools import takewhile

from coach.planning.baseline import RECENT_DAYS
from coach.planning.periods import ROLLING_WEEKS, Period
from coach.planning.season.replanning import AS_PLANNED_WITHIN, is_made_for
from coach.planning.situation import Situation
from coach.records.calendar import ONE_DAY, monday_of
from coach.records.plan import Plan
from coach.records.sports import PLANNED_SPORTS

# The athlete has kept up when the last four weeks are within this share of the plan, or within half a week.
KEPT_UP_WITHIN, KEPT_UP_WITHIN_WEEKS = 0.2, 0.5


def day_begun(situation: Situation, first_day: date, previous: Plan | None) -> date:
    """The day from which the plan's course is reckoned: the last plan's, if the athlete is following it."""
    profile = situation.profile
    if not (
        previous and previous.began and previous.week_of(first_day) and is_made_for(previous, profile.goal)
    ):
        return first_day
    has_run_its_course = not profile.goal.date and first_day - previous.began >= timedelta(
        weeks=ROLLING_WEEKS
    )
    if has_run_its_course or profile.allowance.hold_volume or not _has_kept_up(previous, situation):
        return first_day
    return min(previous.began, first_day)


def _has_kept_up(plan: Plan, situation: Situation) -> bool:
    first, last = max(plan.starts, situation.today - timedelta(days=RECENT_DAYS)), situation.today - ONE_DAY
    planned = [each for each in plan.workouts if each.sport in PLANNED_SPORTS]
    planned_min = sum(each.duration_min for each in planned if first <= each.date <= last)
    done_min = sum(
        each.duration_min for each in situation.between(first, last) if each.sport in PLANNED_SPORTS
    )
    if plan.cold_start:
        # It rests on the athlete's word, which counts for less than what they have since done.
        return abs(done_min - planned_min) <= AS_PLANNED_WITHIN * planned_min
    week_min = sum(each.duration_min for each in planned) / len(plan.weeks)
    return abs(done_min - planned_min) <= max(KEPT_UP_WITHIN * planned_min, KEPT_UP_WITHIN_WEEKS * week_min)


def in_rhythm_with(previous: Plan, periods: Sequence[Period], first_day: date, block: int) -> list[Period]:
    """The periods, with a recovery week where the block under way would otherwise run on too long.

    A new trip moves the recovery weeks before it, and some of those may be over.
    """
    monday = monday_of(first_day)
    over = [week for week in reversed(previous.weeks) if week.start < monday]
    loaded = len(list(takewhile(lambda week: not week.recovery, over)))
    ahead = list(takewhile(lambda period: period.loading, (each for each in periods if each.start >= monday)))
    due = ahead[max(0, block - loaded) :][:1]
    return [replace(period, recovery=True) if period in due else period for period in periods]

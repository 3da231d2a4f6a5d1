"""Breaks in training, and how much is allowed on the way back. After Daniels: half, then three quarters."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from math import ceil

from coach.planning.limits import BREAK_DAYS
from coach.records.base import Reason
from coach.records.calendar import ONE_DAY, days_between
from coach.records.health import Comeback
from coach.records.plan import Plan
from coach.records.profile import DateRange

# One missed workout is no break for someone who trains twice a week.
MISSED_WORKOUTS = 2
RETURN_SHARES = (0.5, 0.75)
SHORTEST_STAGE_DAYS = 2
LONGEST_STAGE_DAYS = 7
NEW_PLAN_AFTER_DAYS_OFF = 29
NEW_PLAN_AFTER_INJURY_DAYS = 14
# A plan that begins later than this after a break was built from the training since.
RETURN_STARTS_WITHIN = timedelta(days=7)


@dataclass(frozen=True)
class Break:
    """`back` is the first day of training after it, done or planned."""

    back: date
    days_off: int
    after: Reason
    presumed_since: date | None = None
    """The last activity, when nothing but a lack of data says that there is a break."""
    injury: bool = False
    away_until: date | None = None

    @property
    def outdates_the_plan(self) -> bool:
        return self.days_off >= (NEW_PLAN_AFTER_INJURY_DAYS if self.injury else NEW_PLAN_AFTER_DAYS_OFF)

    def share_on(self, day: date) -> float | None:
        """The share of a planned workout's time that is allowed; None outside the return."""
        stage_days = min(max(ceil(self.days_off / 2), SHORTEST_STAGE_DAYS), LONGEST_STAGE_DAYS)
        stage = (day - self.back).days // stage_days
        return RETURN_SHARES[stage] if 0 <= stage < len(RETURN_SHARES) else None


def after_flag(comeback: Comeback, planned: Sequence[date]) -> Break | None:
    """The break that an injury or illness caused.

    The return is counted from the first workout, so that rest days do not use it up.
    """
    back = next((day for day in planned if day >= comeback.ended), None)
    if back is None or back - comeback.ended > RETURN_STARTS_WITHIN:
        return None
    gentle_days = (comeback.gentle_until - comeback.ended).days + 1
    return Break(
        back,
        max(comeback.days_off, gentle_days),
        Reason("after_flag", flag=comeback.flag),
        injury=comeback.flag.kind == "injury",
    )


def after_away(away: Iterable[DateRange], planned: Sequence[date], trained: Sequence[date]) -> list[Break]:
    breaks = []
    for first, last in _joined(away):
        first = max([first, *(day + ONE_DAY for day in trained if first <= day <= last)])
        days_off = (last - first).days + 1
        back = next((day for day in planned if day > last), None)
        if back and days_off >= BREAK_DAYS and back - last <= RETURN_STARTS_WITHIN:
            breaks.append(Break(back, days_off, Reason("after_days_away", days=days_off), away_until=last))
    return breaks


def in_history(
    trained: Sequence[date], plan: Plan, today: date, unlogged_after: Sequence[date], rested: Collection[date]
) -> list[Break]:
    """Gaps between runs and rides in which workouts were missed. `trained` is in order.

    `rested` holds the days on which rest was advised, which are no break.
    """
    breaks, planned = [], [workout.date for workout in plan.workouts if not workout.is_strength]
    for last, resumed in zip(trained, [*trained[1:], None], strict=False):
        end = resumed or today
        # The plan was built knowing of any days off before it.
        excused = max([last, *(day for day in rested if day < end)])
        days_off = (end - max(excused + ONE_DAY, plan.starts)).days
        if days_off < BREAK_DAYS or last in unlogged_after:
            continue
        back = resumed or next((day for day in planned if day >= today), None)
        if back and sum(excused < day < end for day in planned) >= MISSED_WORKOUTS:
            after = Reason("after_days_off", days=(end - last).days - 1)
            breaks.append(Break(back, days_off, after, None if resumed else last))
    return breaks


def _joined(away: Iterable[DateRange]) -> list[tuple[date, date]]:
    """Ranges that touch or overlap are one absence."""
    spans: list[tuple[date, date]] = []
    for day in sorted({day for span in away for day in days_between(span.first, span.last)}):
        first = spans.pop()[0] if spans and spans[-1][1] == day - ONE_DAY else day
        spans.append((first, day))
    return spans

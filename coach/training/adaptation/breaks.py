"""Breaks in training, and how much is allowed on the way back. After Daniels: half, then three quarters."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from math import ceil

from coach.records.calendar import days_between
from coach.records.health import Comeback
from coach.records.profile import DateRange

DAY = timedelta(days=1)
BREAK_DAYS = 6
# One missed workout is no break for someone who trains twice a week.
MISSED_WORKOUTS = 2
RETURN_SHARES = (0.5, 0.75)
SHORTEST_STAGE_DAYS = 2
LONGEST_STAGE_DAYS = 7
# A plan that begins later than this after a break was built from the training since.
RETURN_STARTS_WITHIN = timedelta(days=7)


@dataclass(frozen=True)
class Break:
    """`back` is the first day of training after it, done or planned."""

    back: date
    days_off: int
    after: str
    presumed_since: date | None = None
    """The last activity, when nothing but a lack of data says that there is a break."""

    def share_on(self, day: date) -> float | None:
        """The share of a planned workout's time that is allowed; None outside the return."""
        stage_days = min(max(ceil(self.days_off / 2), SHORTEST_STAGE_DAYS), LONGEST_STAGE_DAYS)
        stage = (day - self.back).days // stage_days
        return RETURN_SHARES[stage] if 0 <= stage < len(RETURN_SHARES) else None


def after_flag(comeback: Comeback, planned: Sequence[date]) -> Break | None:
    """The return is counted from the first workout, so that rest days do not use it up."""
    back = next((day for day in planned if day >= comeback.ended), None)
    if back is None or back - comeback.ended > RETURN_STARTS_WITHIN:
        return None
    gentle_days = (comeback.gentle_until - comeback.ended).days + 1
    return Break(back, max(comeback.days_off, gentle_days), f"your {comeback.flag.label}")


def after_away(away: Iterable[DateRange], planned: Sequence[date], trained: Sequence[date]) -> list[Break]:
    breaks = []
    for first, last in _joined(away):
        first = max([first, *(day + DAY for day in trained if first <= day <= last)])
        days_off = (last - first).days + 1
        back = next((day for day in planned if day > last), None)
        if back and days_off >= BREAK_DAYS and back - last <= RETURN_STARTS_WITHIN:
            breaks.append(Break(back, days_off, f"{days_off} days away"))
    return breaks


def in_history(
    trained: Sequence[date], planned: Sequence[date], today: date, unlogged_after: Sequence[date]
) -> list[Break]:
    """Gaps between runs and rides in which workouts were missed. Both lists are in order."""
    breaks = []
    for last, resumed in zip(trained, [*trained[1:], None], strict=False):
        end = resumed or today
        days_off = (end - last).days - 1
        if days_off < BREAK_DAYS or last in unlogged_after:
            continue
        back = resumed or next((day for day in planned if day >= today), None)
        if back and sum(last < day < end for day in planned) >= MISSED_WORKOUTS:
            after = f"{days_off} days without a run or ride"
            breaks.append(Break(back, days_off, after, None if resumed else last))
    return breaks


def _joined(away: Iterable[DateRange]) -> list[tuple[date, date]]:
    """Ranges that touch or overlap are one absence."""
    spans: list[tuple[date, date]] = []
    for day in sorted({day for span in away for day in days_between(span.first, span.last)}):
        first = spans.pop()[0] if spans and spans[-1][1] == day - DAY else day
        spans.append((first, day))
    return spans

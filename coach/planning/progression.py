"""How one sport's weekly time and long session move from week to week."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date
from math import inf

from coach.planning import limits
from coach.planning.lengths import rounded
from coach.planning.needs import Need
from coach.planning.periods import Period
from coach.planning.training_days import TrainingCalendar
from coach.records.calendar import ONE_WEEK

LEAST_GROWTH = 0.04
# A small week may grow by this much, whatever share of it that is.
WEEK_STEP_MIN = {"running": 10, "cycling": 20, "swimming": 10}
# What the athlete was used to comes back this many times as fast as new ground is won.
REGAIN_SPEED = 1.5
# The share of the loading weeks that are spent at the peak, where there is time.
WEEKS_AT_PEAK = 0.25
GENERAL_BASE_SHARE = 0.75
RECOVERY_LONG_SHARE = 0.7
# A taper cuts the long session further than it cuts the week.
TAPER_LONG_SHARE = 0.9
# After days away, a week is at most this many times the higher of the last two, or half its level.
RETURN_WEEKS, RETURN_GROWTH, RETURN_SHARE = 2, 1.3, 0.5
NEAR_PEAK_SHARE = 0.9
# A long run that must reach this has no time for a gentle first week.
HURRIED_FROM_MIN = 180
# Every other long session is shorter: at the peak from the first length, and on the way up from the second.
STEP_BACK_FROM_MIN = {"running": (110, 165), "cycling": (180, 240), "swimming": (70, 90)}
STEP_BACK_SHARE = 0.82
# How much of the step back comes off the week. Other rides can take up time more safely than other runs.
STEP_BACK_FROM_WEEK = {"running": 0.75, "cycling": 0.5, "swimming": 0.5}


@dataclass(frozen=True)
class Dose:
    """A whole week of one sport. `level_min` is what a loading week would hold at this point."""

    level_min: float
    week_min: float
    long_min: float


class Progression:
    """The course that a sport is to take through `periods`, some of which may be over."""

    def __init__(
        self, need: Need, calendar: TrainingCalendar, periods: Sequence[Period], began: date
    ) -> None:
        self.need = need
        self.loading_weeks = 0
        self._calendar = calendar
        loading = [period for period in periods if period.loading]
        self._whole_weeks = [period.start for period in loading if period.start >= began]
        self._course = dict(zip((period.start for period in loading), _course(need, loading), strict=True))

    def dose(self, period: Period, highest_week: date | None) -> Dose:
        """The week's minutes and long session, as far as the weeks that really came before it allow.

        `highest_week` is the biggest whole loading week so far, which recovery and taper are shares of.
        """
        need, calendar, monday = self.need, self._calendar, period.start
        self.loading_weeks = sum(start <= monday for start in self._whole_weeks)
        so_far = [dose for start, dose in self._course.items() if start <= monday]
        wanted = so_far[-1] if so_far else Dose(need.start_min, need.start_min, need.long_start_min)
        earlier = self._weeks_before(monday)
        reached_min = max(need.start_min, *earlier)
        if period.loading:
            level_min = min(wanted.level_min, rounded(_grown(need, reached_min)))
            week_min, long_min = level_min - (wanted.level_min - wanted.week_min), wanted.long_min
        else:
            level_min = min(wanted.level_min, reached_min)
            share = period.taper_share if period.phase == "taper" else limits.RECOVERY_SHARE
            week_min = share * (calendar.minutes(highest_week, need.sport) if highest_week else level_min)
            longest_min = max((dose.long_min for dose in so_far), default=wanted.long_min)
            longest_min = min(longest_min, calendar.longest_min(need.sport, monday) or longest_min)
            long_min = longest_min * (RECOVERY_LONG_SHARE if period.recovery else share * TAPER_LONG_SHARE)
        lately_min = max(earlier[:RETURN_WEEKS])
        return_min = max(RETURN_GROWTH * lately_min, RETURN_SHARE * level_min, limits.ALWAYS_SAFE_WEEK_MIN)
        return Dose(level_min, min(week_min, return_min), long_min)

    def _weeks_before(self, monday: date) -> list[float]:
        """The latest first. Those before the plan count as no less than its start."""
        calendar = self._calendar
        weeks = calendar.weeks_before(monday, self.need.sport, limits.WEEKS_LOOKED_BACK)
        return [
            max(minutes, self.need.start_min) if monday - back * ONE_WEEK < calendar.starts else minutes
            for back, minutes in enumerate(weeks, start=1)
        ]


def _course(need: Need, loading: Sequence[Period]) -> list[Dose]:
    """The dose of each loading week. When the long session steps back, so does the week."""
    doses, longest_min = [], 0.0
    for level_min, long_min in zip(_levels(need, loading), _long_sessions(need, loading), strict=True):
        longest_min = max(longest_min, long_min)
        week_min = level_min - (longest_min - long_min) * STEP_BACK_FROM_WEEK[need.sport]
        # A small week never held all of the long session that was wanted, so it has less to give back.
        doses.append(Dose(level_min, max(week_min, STEP_BACK_SHARE * level_min), long_min))
    return doses


def _levels(need: Need, loading: Sequence[Period]) -> list[float]:
    """Even steps that reach the peak with some weeks to spare, none steeper than the athlete's rate."""
    levels, level_min = [need.start_min], need.start_min
    spare = int(WEEKS_AT_PEAK * len(loading))
    usual_min = min(max(need.upkeep_min, need.baseline.established_min), need.peak_min)
    for period in loading[1:]:
        step_min = (need.peak_min - level_min) / max(1, period.loading_left - spare)
        wanted_min = max(level_min + max(step_min, LEAST_GROWTH * level_min), usual_min)
        peak_min = max(
            need.start_min, usual_min, need.peak_min * (GENERAL_BASE_SHARE if period.general else 1)
        )
        level_min = min(wanted_min, peak_min, _grown(need, level_min))
        levels.append(rounded(level_min))
    return levels[: len(loading)]


def _grown(need: Need, week_min: float) -> float:
    """The most that the week after this one should hold."""
    regained_min = min(week_min * (1 + REGAIN_SPEED * need.growth), need.baseline.established_min)
    return max(week_min * (1 + need.growth), week_min + WEEK_STEP_MIN[need.sport], regained_min)


def _long_sessions(need: Need, loading: Sequence[Period]) -> list[float]:
    """Grown by the smallest step that reaches the peak, with enough sessions near it.

    Where none does, a marathoner's first long run is as long as the one that they are used to.
    """
    for step_min in need.long_steps_min:
        lengths = _stepped(need, loading, step_min)
        near = [minutes for minutes in lengths if minutes >= NEAR_PEAK_SHARE * need.long_peak_min]
        if len(near) >= need.sessions_near_peak and rounded(max(near)) >= need.long_peak_min:
            return lengths
    falls_short = max(lengths, default=0) < need.long_peak_min
    if falls_short and need.sport == "running" and need.long_peak_min >= HURRIED_FROM_MIN:
        usual_min = min(need.baseline.longest_min, need.baseline.established_longest_min or inf)
        first_min = min(max(need.long_start_min, usual_min), need.long_peak_min)
        return _stepped(replace(need, long_start_min=first_min), loading, step_min)
    return lengths


def _stepped(need: Need, loading: Sequence[Period], step_min: float) -> list[float]:
    at_peak_from, rising_from = STEP_BACK_FROM_MIN[need.sport]
    starts, long_min = {period.start for period in loading}, need.long_start_min
    lengths = [long_min]
    for period in loading[1:]:
        peak_min = max(
            need.long_start_min, need.long_peak_min * (GENERAL_BASE_SHARE if period.general else 1)
        )
        is_taxing = long_min >= max(peak_min, at_peak_from) or (
            long_min >= rising_from and period.start + ONE_WEEK in starts
        )
        if is_taxing and period.loading_left % 2 == 0 and period.start - ONE_WEEK in starts:
            lengths.append(STEP_BACK_SHARE * long_min)
            continue
        regained_min = min(long_min + need.long_steps_min[-1], need.baseline.established_longest_min)
        long_min = min(max(long_min + step_min, regained_min), peak_min)
        lengths.append(long_min)
    return lengths[: len(loading)]

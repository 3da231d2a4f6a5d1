"""How one sport's weekly time and long session move from week to week."""

from dataclasses import dataclass
from datetime import date

from coach.planning import limits
from coach.planning.needs import Need
from coach.planning.periods import Period
from coach.planning.training_days import TrainingCalendar
from coach.records.calendar import ONE_WEEK

LEAST_GROWTH, LEAST_LONG_STEP_MIN = 0.03, 5
RIDE_GROWTH, RIDE_STEP_MIN = 0.10, 20
# The long session reaches its full length with some of the loading weeks still to come.
LONG_PEAKS_AT = 0.6
GENERAL_BASE_SHARE = 0.75
RECOVERY_LONG_SHARE = 0.7
# A week of 0.45 times the three before it puts the 7-day mean at 1.24 times the 28-day mean.
RATIO_SHARE_OF_THREE_WEEKS = 0.45
RETURN_SHARE, RETURN_STEP = 0.5, 0.15
# At the ceiling every other long session is a little shorter, since each one takes days to absorb.
STEP_BACK_SHARE, STEP_BACK_FROM_MIN = 0.9, 120


@dataclass(frozen=True)
class Dose:
    """A whole week of one sport. `level_min` is what a loading week would hold at this point."""

    level_min: float
    week_min: float
    long_min: float


class Progression:
    """Asked once for each week, in order."""

    def __init__(self, need: Need, calendar: TrainingCalendar) -> None:
        self.need = need
        self.loading_weeks = 0
        self._calendar = calendar
        self._has_whole_week = False
        self._level_min = need.start_min
        self._long_min = need.long_start_min

    def dose(self, period: Period, highest_week: date | None) -> Dose:
        """The week's minutes and long session.

        `highest_week` is the biggest whole loading week so far, which recovery and taper are shares of.
        """
        need, calendar = self.need, self._calendar
        self._has_whole_week = highest_week is not None
        if period.loading:
            self._advance(period)
            week_min, long_min = self._level_min, self._long_min
            if long_min >= max(need.long_peak_min, STEP_BACK_FROM_MIN) and period.loading_left % 2 == 0:
                long_min *= STEP_BACK_SHARE
        else:
            share = period.taper_share if period.phase == "taper" else limits.RECOVERY_SHARE
            week_min = share * (
                calendar.minutes(highest_week, need.sport) if highest_week else need.start_min
            )
            longest_min = min(
                self._long_min, calendar.longest_min(need.sport, period.start) or self._long_min
            )
            long_min = longest_min * (RECOVERY_LONG_SHARE if period.recovery else share)
        return Dose(self._level_min, min(week_min, self._gentle_min(period.start)), long_min)

    def _advance(self, period: Period) -> None:
        if period.start < self._calendar.starts:
            return
        self.loading_weeks += 1
        if self.loading_weeks == 1:
            return
        need = self.need
        share = GENERAL_BASE_SHARE if period.general else 1
        step_min = (need.peak_min - self._level_min) / max(1, period.loading_left - 1)
        wanted_min = self._level_min + max(step_min, LEAST_GROWTH * self._level_min)
        # What the athlete is used to comes back as fast as the rules allow.
        upkeep_min = min(need.upkeep_min, need.peak_min)
        wanted_min = max(wanted_min, upkeep_min)
        peak_min = max(need.start_min, upkeep_min, share * need.peak_min)
        self._level_min = min(wanted_min, peak_min, self._week_limit_min(period.start))
        long_step_min = max(
            LEAST_LONG_STEP_MIN,
            (need.long_peak_min - self._long_min) / max(1, period.loading_left * LONG_PEAKS_AT),
        )
        long_peak_min = max(need.long_start_min, share * need.long_peak_min)
        self._long_min = min(self._long_min + long_step_min, long_peak_min)

    def _week_limit_min(self, monday: date) -> float:
        earlier = [monday - back * ONE_WEEK for back in range(1, limits.WEEKS_LOOKED_BACK + 1)]
        if self._has_whole_week:
            # From here on the plan grows from what it holds, and assumes nothing.
            highest_min = max(self._calendar.minutes(start, self.need.sport) for start in earlier)
        else:
            highest_min = max(self._minutes(start) for start in earlier)
        if self.need.sport == "running":
            return limits.week_limit_min(highest_min)
        return max(highest_min * (1 + RIDE_GROWTH), highest_min + RIDE_STEP_MIN, limits.ALWAYS_SAFE_WEEK_MIN)

    def _gentle_min(self, monday: date) -> float:
        """Holds the load ratio down, which matters most after days away."""
        earlier = [self._minutes(monday - back * ONE_WEEK) for back in (1, 2, 3)]
        return max(
            RATIO_SHARE_OF_THREE_WEEKS * sum(earlier),
            RETURN_SHARE * self._level_min,
            earlier[0] + RETURN_STEP * self._level_min,
            limits.ALWAYS_SAFE_WEEK_MIN,
        )

    def _minutes(self, monday: date) -> float:
        """With no history, the weeks before the plan are taken to be like its first."""
        calendar, need = self._calendar, self.need
        minutes = sum(entry.minutes for entry in calendar.span(monday, 7) if entry.sport == need.sport)
        if monday >= calendar.starts:
            return calendar.minutes(monday, need.sport)
        unrecorded = need.baseline.source != "history" or monday + ONE_WEEK > calendar.situation.today
        return (
            max(minutes, need.start_min)
            if unrecorded and need.baseline.days_off < limits.BREAK_DAYS
            else minutes
        )

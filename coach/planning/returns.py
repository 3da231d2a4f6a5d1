"""The way back from days away that are known when a plan is made, so that it is not cut a second time."""

from dataclasses import dataclass
from datetime import date, timedelta

from coach.planning import limits
from coach.planning.breaks import (
    LONGEST_STAGE_DAYS,
    RETURN_SHARES,
    RETURN_STARTS_WITHIN,
    Break,
    after_away,
)
from coach.planning.situation import Situation
from coach.planning.training_days import TrainingCalendar
from coach.records.calendar import days_between
from coach.records.sports import PLANNED_SPORTS
from coach.records.workout import PlannedSport, Workout

LONGEST_RETURN = RETURN_STARTS_WITHIN + timedelta(days=len(RETURN_SHARES) * LONGEST_STAGE_DAYS)


@dataclass(frozen=True)
class Returns:
    breaks: tuple[Break, ...] = ()

    def on(self, day: date) -> Break | None:
        return next((each for each in reversed(self.breaks) if each.share_on(day)), None)

    def is_under_way(self, day: date) -> bool:
        """From the day after a trip, though training may resume later."""
        waiting = any(each.away_until and each.away_until < day < each.back for each in self.breaks)
        return waiting or self.on(day) is not None

    def most_min(self, calendar: TrainingCalendar, sport: PlannedSport, day: date) -> float | None:
        """Half, then three quarters, of the longest session before the trip. None outside a return."""
        back_from = self.on(day)
        if back_from is None or back_from.away_until is None:
            return None
        left_on = back_from.away_until - timedelta(days=back_from.days_off - 1)
        return max(
            limits.WORTHWHILE_MIN[sport],
            (back_from.share_on(day) or 1) * calendar.longest_min(sport, left_on),
        )

    def marked(self, workout: Workout) -> Workout:
        if back_from := self.on(workout.date):
            purpose = f"Easy and short, since you are easing back in after {back_from.days_off} days away."
            workout = workout.replace(purpose=purpose)
        ends = [each.away_until for each in self.breaks if each.away_until]
        recent = [end for end in ends if end < workout.date <= end + LONGEST_RETURN]
        return workout.replace(planned_for_return_from=recent[-1]) if recent else workout


def returns_of(situation: Situation, sport: PlannedSport, first_day: date, last_day: date) -> Returns:
    """The returns from the athlete's trips.

    Each is counted from the first day that is open to the goal's sport.
    """
    profile = situation.profile
    if not profile.constraints.away:
        return Returns()
    days = days_between(first_day, last_day)
    open_days = [day for day in days if limits.why_closed(profile, day, sport) is None]
    trained = [session.date for session in situation.sessions if session.sport in PLANNED_SPORTS]
    return Returns(tuple(after_away(profile.constraints.away, open_days, trained)))

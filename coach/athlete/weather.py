"""The weather that an athlete's workouts and sessions meet: what they told, and their place's forecast."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from statistics import median_low

from coach.athlete.context import Context
from coach.athlete.forecasts import Outlook, outlook_for
from coach.athlete.history import history_of
from coach.athlete.schedule import schedule_of
from coach.records.activity import TYPED_SOURCES, Session
from coach.records.calendar import is_weekend, weekday_of
from coach.records.conditions import NEED_CLEARANCE
from coach.records.sports import PLANNED_SPORTS
from coach.records.weather import Cause, Conditions, Place, SessionHeat, ToldWeather, WeatherAdvice
from coach.records.workout import Workout
from coach.store.documents import PLACE, TOLD_WEATHER
from coach.store.errors import BrokenFileError, NewerFormatError
from coach.training import weather as rules
from coach.training.weather import Rating

EARLIEST_START, LATEST_START = 5, 21
USUAL_RACE_START = 9
SUGGESTED_STARTS = range(6, 21)
HABIT_DAYS, FEWEST_FOR_A_HABIT, HABIT_WITHIN_H = 28, 3, 2
# Another hour or day is worth naming if it gains this much.
CLEARLY_BETTER_PCT = 1
# A key workout is worth moving if even its best hour costs this much.
MOVED_FROM_PCT = 6
MOVED_WITHIN_DAYS = 3


def place_of(context: Context) -> Place | None:
    """A broken file is for `doctor` to report, and takes no card away."""
    try:
        return context.files.read(PLACE)
    except (BrokenFileError, NewerFormatError):
        return None


def told_on(context: Context, day: date) -> ToldWeather | None:
    try:
        return context.files.read(TOLD_WEATHER.named(str(day)))
    except (BrokenFileError, NewerFormatError):
        return None


def outlook_of(context: Context, when: datetime) -> Outlook | None:
    place = place_of(context)
    return outlook_for(context.athlete.data, place.cell, when) if place else None


def advice_on(context: Context, day: date, workouts: Sequence[Workout]) -> tuple[WeatherAdvice, ...]:
    """For those of a day's workouts to which the weather matters."""
    if not workouts or day < context.today:
        return ()
    outlook, told = outlook_of(context, context.now), told_on(context, day)
    if outlook is None and told is None:
        return ()
    found = (
        _Adviser(context, outlook, workout).advice(told)
        for workout in workouts
        if workout.sport in PLANNED_SPORTS
    )
    return tuple(each for each in found if each)


def heat_of(context: Context, session: Session) -> SessionHeat | None:
    """The heat that an outdoor run or ride is known to have met, if it mattered."""
    activity, zone = session.activity, context.profile_or_default.zone
    if activity.sport not in PLANNED_SPORTS or activity.indoor or activity.surface == "treadmill":
        return None
    is_away = context.profile_or_default.constraints.is_away(session.date) or (
        activity.local_start(zone).utcoffset() != activity.start.astimezone(zone).utcoffset()
    )
    outlook = outlook_of(context, activity.start) if _is_timed(session) and not is_away else None
    rating = outlook.at(activity.start.timestamp() + activity.duration_s / 2 + 1800) if outlook else None
    if told := _noted_with(session, context) or told_on(context, session.date):
        rating = rules.rating_of(rules.told_hour(told, rating.hour if rating else None))
    if rating is None or rating.hour.temperature_c is None or rating.slower_pct < rules.MATTERS_FROM_PCT:
        return None
    return SessionHeat(
        temperature_c=rating.hour.temperature_c,
        slower_pct=round(rating.slower_pct, 1),
        from_forecast=outlook is not None,
    )


def start_times(context: Context, day: date) -> dict[int, float]:
    """The hours of a day at which a session could still start, with their instants."""
    now = context.local_now
    first = max(now.hour, EARLIEST_START) if day == now.date() else EARLIEST_START
    # Clocks change at night, so the day's hours are evenly spaced.
    noon_s = datetime.combine(day, time(12), now.tzinfo).timestamp()
    return {hour: noon_s + 3600 * (hour - 12) for hour in range(first, max(first, LATEST_START) + 1)}


def conditions_of(rating: Rating, hour: int | None) -> Conditions:
    return Conditions(
        start=None if hour is None else time(hour),
        temperature_c=rating.hour.temperature_c,
        dew_point_c=None if rating.hour.dew_point_c is None else round(rating.hour.dew_point_c, 1),
        air_quality=rating.hour.air_quality,
        slower_pct=round(rating.slower_pct, 1),
        limit=rules.LIMITS[rating.level],
        cause=rating.cause,
    )


@dataclass(frozen=True)
class _Adviser:
    context: Context
    outlook: Outlook | None
    workout: Workout

    def advice(self, told: ToldWeather | None) -> WeatherAdvice | None:
        workout, starts = self.workout, self._starts(self.workout.date)
        if not told and not any(rating.cause for rating in starts.values()):
            return None
        hour = self._likely_hour(starts)
        expected = None if hour is None else starts[hour]
        if told:
            hour = next(iter(starts), None) if workout.date == self.context.today else hour
            forecast = None if hour is None else starts[hour].hour
            expected = self._own(rules.rating_of(rules.told_hour(told, forecast)))
            if expected.cause in _causes_in(told):
                hour = None
        assert expected is not None
        advice = WeatherAdvice(workout_id=workout.id, expected=None, from_forecast=bool(starts))
        if not rules.matters(expected, workout):
            is_hard = workout.hard
            bad = [each for each, rating in starts.items() if rules.rules_out(rating, hard=is_hard)]
            ends = [conditions_of(starts[each], each) for each in (bad[:1] + bad[-1:])]
            return advice.replace(avoid=ends) if ends and workout.kind != "race" else None
        # A race starts when it starts, and the athlete's word outranks the forecast for the present hour.
        present = next(iter(starts), None) if told and workout.date == self.context.today else None
        others = [each for each in starts if each in SUGGESTED_STARTS and each != present]
        best_hour = min(others, key=lambda each: starts[each][:3], default=None)
        if best_hour is None or workout.kind == "race" or not _is_better(starts[best_hour], expected):
            best_hour = None
        return advice.replace(
            expected=conditions_of(expected, hour),
            targets=rules.eased_targets(workout, expected),
            best=None if best_hour is None else conditions_of(starts[best_hour], best_hour),
            move_to=self._better_day(expected if best_hour is None else starts[best_hour]),
        )

    def _own(self, rating: Rating) -> Rating:
        is_at_risk = any(each in NEED_CLEARANCE for each in self.context.profile.conditions)
        return rules.for_one_at_risk(rating) if is_at_risk else rating

    def _starts(self, day: date) -> dict[int, Rating]:
        """By the hour of its start, the worst that the workout would meet."""
        if self.outlook is None:
            return {}
        hours, starts = round(self.workout.duration_min / 60), start_times(self.context, day)
        found = {hour: worst for hour, at in starts.items() if (worst := self.outlook.worst(at, hours))}
        is_at_risk = bool(self.context.profile.conditions)
        return {hour: self._own(each) for hour, each in found.items()} if is_at_risk else found

    def _likely_hour(self, starts: dict[int, Rating]) -> int | None:
        """The athlete's usual hour if they have one and it is still to come; otherwise the worst."""
        if self.workout.kind == "race":
            return min(starts, key=lambda hour: abs(hour - USUAL_RACE_START), default=None)
        zone, weekend = self.context.profile.zone, is_weekend(self.workout.date)
        hours = [
            each.activity.local_start(zone).hour
            for each in history_of(self.context).recent(HABIT_DAYS, self.workout.sport)
            if is_weekend(each.date) == weekend and _is_timed(each)
        ]
        usual = median_low(hours) if len(hours) >= FEWEST_FOR_A_HABIT else None
        if usual in starts and median_low(abs(hour - usual) for hour in hours) <= HABIT_WITHIN_H:
            return usual
        return max(starts, key=lambda hour: starts[hour][:2], default=None)

    def _better_day(self, best: Rating) -> date | None:
        """The next free day that suits, if the best hour of its own day spoils the workout."""
        workout = self.workout
        is_spoilt = rules.rules_out(best, hard=workout.hard) or (
            workout.is_key and best.slower_pct >= MOVED_FROM_PCT
        )
        if not is_spoilt or workout.kind == "race":
            return None
        for day in (workout.date + timedelta(days=ahead) for ahead in range(1, MOVED_WITHIN_DAYS + 1)):
            then = min(self._starts(day).values(), default=None) if self._is_free(day) else None
            if then and not then.level and then.slower_pct < MOVED_FROM_PCT and _is_better(then, best):
                return day
        return None

    def _is_free(self, day: date) -> bool:
        """A quick test, since the move itself is checked against all of the plan's rules."""
        workout, limits, plan = (
            self.workout,
            self.context.profile.constraints,
            schedule_of(self.context).advised,
        )
        off = (*limits.rest_days, *(limits.unavailable_run_days if workout.sport == "running" else ()))
        if weekday_of(day) in off or limits.is_away(day) or plan.week_of(day) != plan.week_of(workout.date):
            return False
        near = [each for ahead in (-1, 0, 1) for each in plan.workouts_on(day + timedelta(days=ahead))]
        others = [each for each in near if each.is_open and each.id != workout.id]
        return not any(
            each.is_key if workout.is_key else each.date == day and not each.is_strength for each in others
        )


def _noted_with(session: Session, context: Context) -> ToldWeather | None:
    """A temperature in the session's own title or notes."""
    from coach.language.weather import may_be_a_fever, temperature_in

    words = session.activity.own_words
    celsius = temperature_in(words, context.units)
    return None if celsius is None or may_be_a_fever(celsius, words) else ToldWeather(temperature_c=celsius)


def _causes_in(told: ToldWeather) -> set[Cause | None]:
    """Those that the athlete's own words can account for."""
    causes: set[Cause | None] = {None, told.hazard, None if told.air_quality is None else "air"}
    return causes if told.temperature_c is None else causes | {"heat", "cold"}


def _is_better(one: Rating, other: Rating) -> bool:
    if one.level != other.level:
        return one.level < other.level
    return one.level < rules.INDOORS and one.slower_pct <= other.slower_pct - CLEARLY_BETTER_PCT


def _is_timed(session: Session) -> bool:
    return session.activity.has_start_time and session.activity.source not in TYPED_SOURCES

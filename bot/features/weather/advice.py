"""What the weather means for a workout or meant for a session, as other cards say it."""

from collections.abc import Sequence
from datetime import time

from bot.core.reply import Button, lines, paragraphs
from bot.core.shared_actions import MoveWorkout
from coach.records.calendar import weekday_of
from coach.records.profile import Profile
from coach.records.race_text import UNSAFE_RACE
from coach.records.sports import NOUNS
from coach.records.step_text import EFFORT_WORDS
from coach.records.units import Units, pace_range_text
from coach.records.weather import CREDIT, Cause, Conditions, Limit, SessionHeat, Target, WeatherAdvice
from coach.records.workout import Workout

HUMID_FROM_DEW_POINT_C = 18
WARNS_OF_ILLNESS_FROM_PCT = 4.5
HEAT_ILLNESS = "Take water. Stop and cool down if you feel dizzy, sick or confused."
HAZARDS: dict[Cause, str] = {"ice": "ice", "thunder": "thunderstorms", "air": "poor air"}
WHAT_TO_DO: dict[tuple[Cause, Limit], str] = {
    ("heat", "easy_only"): "That is too hot for anything hard. Keep it easy and short, or train indoors.",
    ("heat", "indoors"): "That is too hot to train outside. Train somewhere cool, or rest.",
    (
        "cold",
        "easy_only",
    ): "That is too cold for anything hard. Keep it easy with skin covered, or train indoors.",
    ("cold", "indoors"): "Skin freezes quickly in that. Train indoors, or rest.",
    ("air", "easy_only"): "Do nothing hard in that air. Keep it easy and short, or train indoors.",
    ("air", "indoors"): "That air is unhealthy to train in. Train indoors, or rest.",
    ("ice", "indoors"): "A fall costs more than a session. Train indoors, or rest.",
    ("thunder", "indoors"): "Train indoors, or wait until 30 min after the last thunder.",
}
TEST_READS_LOW = "A test in this heat reads low, so do it somewhere cool if you can."


def degrees_text(celsius: float, units: Units) -> str:
    return f"{round(celsius)} °C" if units == "metric" else f"{round(celsius * 9 / 5 + 32)} °F"


def hour_text(start: time) -> str:
    return f"{start.hour}:00"


def conditions_text(conditions: Conditions, units: Units) -> str:
    """`31 °C and humid`, `thunderstorms`."""
    cause, celsius = conditions.cause, conditions.temperature_c
    if cause == "air":
        return f"poor air (AQI {conditions.air_quality:.0f})"
    if cause in HAZARDS:
        return HAZARDS[cause]
    is_humid = cause == "heat" and (conditions.dew_point_c or 0) >= HUMID_FROM_DEW_POINT_C
    return "" if celsius is None else degrees_text(celsius, units) + (" and humid" if is_humid else "")


def weather_text(advice: Sequence[WeatherAdvice], workouts: Sequence[Workout], profile: Profile) -> str:
    by_id = {workout.id: workout for workout in workouts}
    parts = (_advice_text(each, by_id[each.workout_id], profile, named=len(workouts) > 1) for each in advice)
    return paragraphs(*parts)


def credit_for(advice: Sequence[WeatherAdvice]) -> str | None:
    return CREDIT if any(each.from_forecast for each in advice) else None


def move_buttons(advice: Sequence[WeatherAdvice], workouts: Sequence[Workout]) -> list[Button]:
    days = {each.workout_id: each.move_to for each in advice}
    return [
        Button(
            f"Move {f'{NOUNS[workout.sport]} ' if len(workouts) > 1 else ''}to {weekday_of(day).title()}",
            MoveWorkout.of(workout).replace(to=day),
        )
        for workout in workouts
        if (day := days.get(workout.id))
    ]


def heat_text(heat: SessionHeat, units: Units, *, judged: bool) -> str:
    cost = f"It was {degrees_text(heat.temperature_c, units)}, which costs about {heat.slower_pct:.0f}%."
    return lines(
        f"{cost} The targets here allow for that." if judged else cost, CREDIT if heat.from_forecast else None
    )


def _advice_text(advice: WeatherAdvice, workout: Workout, profile: Profile, *, named: bool) -> str:
    units, expected = profile.units, advice.expected
    label = f"Weather for the {NOUNS[workout.sport]}" if named else "Weather"
    if expected is None:
        assert advice.avoid
        first, last = advice.avoid
        when = f"at {_hour(first)}" if first == last else f"from {_hour(first)} to {_hour(last)}"
        return f"{label}: avoid a start {when}, because of {_cause_text(first, units)}."
    when = f"if you start at {_hour(expected)}" if expected.start else "as you told me"
    best = advice.best
    return lines(
        f"{label}: {conditions_text(expected, units)}, {when}.",
        _what_to_do(advice, expected, workout, profile),
        TEST_READS_LOW if workout.is_test and (expected.cause, expected.limit) == ("heat", "none") else None,
        HEAT_ILLNESS if _risks_heat_illness(expected) else None,
        _best_text(best, expected, units) if best else None,
        f"{weekday_of(advice.move_to).title()} looks better for it." if advice.move_to else None,
    )


def _hour(conditions: Conditions) -> str:
    return hour_text(conditions.start) if conditions.start else ""


def _cause_text(conditions: Conditions, units: Units) -> str:
    return (
        f"the {conditions.cause}"
        if conditions.cause in ("heat", "cold")
        else conditions_text(conditions, units)
    )


def _risks_heat_illness(expected: Conditions) -> bool:
    is_severe = expected.limit == "easy_only" or expected.slower_pct >= WARNS_OF_ILLNESS_FROM_PCT
    return expected.cause == "heat" and expected.limit != "indoors" and is_severe


def _what_to_do(advice: WeatherAdvice, expected: Conditions, workout: Workout, profile: Profile) -> str:
    targets = [_target_text(each, profile.units) for each in advice.targets]
    if profile.intensity_metric != "pace":
        targets = []
    if expected.limit != "none" and expected.cause:
        return (
            UNSAFE_RACE
            if workout.kind == "race"
            else lines(WHAT_TO_DO[expected.cause, expected.limit], *targets)
        )
    if targets and workout.kind == "race" and not workout.is_test:
        return f"Expect it to cost about {max(expected.slower_pct, 1):.0f}%. /race allows for that."
    if targets:
        return lines("Ease your targets for the heat:", *targets)
    return f"Keep to the same effort, and expect to be about {max(expected.slower_pct, 1):.0f}% slower."


def _target_text(target: Target, units: Units) -> str:
    pace, power = target.pace_s_per_km, target.power_w
    figures = (
        f"{power.low:.0f}-{power.high:.0f} W"
        if power
        else pace and pace_range_text(pace.low, pace.high, units)
    )
    return f"• {EFFORT_WORDS[target.effort].removeprefix('at ').capitalize()}: {figures}"


def _best_text(best: Conditions, expected: Conditions, units: Units) -> str:
    start = "coolest" if expected.cause == "heat" else "best"
    if best.limit != "none":
        outcome = ", for easy training only"
    elif best.cause == "heat":
        outcome = f", about {max(best.slower_pct, 1):.0f}% slower than usual"
    else:
        outcome = ", with the usual targets"
    return f"The {start} start is {_hour(best)}: {conditions_text(best, units)}{outcome}."

"""/weather: the day's forecast, or the weather in the athlete's own words."""

import re

from bot.core.formatting import short_line, workout_text
from bot.core.jobs import RunningJob, job
from bot.core.registry import ChatCommand, feature
from bot.core.reply import Button, Reply, lines, paragraphs, rows
from bot.core.shared_actions import EaseWorkout, MoveWorkout
from bot.core.turn import Turn
from bot.core.words import say_unused
from bot.features.weather.advice import (
    conditions_text,
    degrees_text,
    hour_text,
    move_buttons,
    weather_text,
)
from coach.athlete.context import Context
from coach.ops.weather import DayWeather, fetch_forecast, forecast_is_due, report_weather, weather
from coach.records.base import Record
from coach.records.calendar import day_text
from coach.records.schedule import WhichDay, WorkoutLine
from coach.records.units import Units
from coach.records.weather import CREDIT, Conditions, ToldWeather

FETCH = "weather"
HOURS_APART = 3
HOW_TO_TURN_ON = (
    "For a forecast, give me your town: /settings place Lisbon. Or tell me the weather: /weather 32C"
)
NO_FORECAST = "I have no forecast for that day just now. You can tell me the weather: /weather 32C"
FORGET = re.compile(r"\b(?:forget|clear|reset)\b")


class Fetch(Record):
    day: WhichDay
    asked: bool


def weather_card(found: DayWeather, context: Context) -> Reply:
    profile = context.profile_or_default
    hours = [
        f"{hour_text(each.start)}: {_hour_text(each, profile.units)}"
        for place, each in enumerate(found.hours)
        if each.start and (place % HOURS_APART == 0 or each.limit != found.hours[place - 1].limit)
    ]
    if not hours and not found.told:
        return Reply(NO_FORECAST if found.place else f"Weather is off. {HOW_TO_TURN_ON}")
    place = f" · {short_line(found.place.name.partition(',')[0])}" if found.place and hours else ""
    text = paragraphs(
        lines(
            f"{day_text(found.date)}{place}",
            *hours,
            _told_text(found.told, profile.units) if found.told else None,
        ),
        _meaning(found, context),
        CREDIT if hours else None,
    )
    buttons = move_buttons(found.advice, found.workouts)
    buttons += [] if buttons else _ways_out(found)
    if found.workouts:
        buttons.append(Button("The workout", f"/today {found.date}"))
    if found.eases_a_review:
        buttons.append(Button("The review", f"/last {found.date}"))
    if found.told:
        buttons.append(Button("Forget that", f"/weather forget {found.date}"))
    return Reply(text, rows(buttons, 2), heading=True)


def _ways_out(found: DayWeather) -> list[Button]:
    """For a day's one workout, when no forecast names a better day. With two, their own card has these."""
    if len(found.workouts) != 1 or found.workouts[0].kind == "race" or not found.advice:
        return []
    workout, expected = found.workouts[0], found.advice[0].expected
    easier = [Button("Easier", EaseWorkout.of(workout))] if workout.hard else []
    return [Button("Move", MoveWorkout.of(workout)), *easier] if expected else []


def _hour_text(conditions: Conditions, units: Units) -> str:
    plain = conditions_text(conditions.replace(cause=None), units)
    cause = conditions_text(conditions, units)
    return cause if cause.startswith(plain) else f"{plain}, {cause}"


def _told_text(told: ToldWeather, units: Units) -> str:
    parts = (
        told.temperature_c is not None and degrees_text(told.temperature_c, units),
        told.humidity_pct and f"humidity {told.humidity_pct:.0f}%",
        told.dew_point_c is not None and f"dew point {degrees_text(told.dew_point_c, units)}",
        told.hazard,
        told.air_quality is not None and f"AQI {told.air_quality:.0f}",
    )
    return f"Noted: {', '.join(str(part) for part in parts if part)}."


def _meaning(found: DayWeather, context: Context) -> str | None:
    planned = "; ".join(workout_text(WorkoutLine.of(each)) for each in found.workouts)
    if found.advice:
        return lines(f"{planned}.", weather_text(found.advice, found.workouts, context.profile))
    if found.eases_a_review:
        return "The review of that day's training allows for the heat."
    if found.date < context.today:
        return None
    return f"{planned}. The weather changes nothing." if planned else "No workout is left on that day."


def on_weather(turn: Turn, words: str) -> None:
    from coach.language.weather import day_and_rest, weather_in

    day, rest = day_and_rest(words, turn.context.today)
    told, rest = (
        (ToldWeather(), FORGET.sub("", rest)) if FORGET.search(rest) else weather_in(rest, turn.units)
    )
    say_unused(turn, rest)
    if told is not None:
        found = report_weather(turn.context, told.replace(date=day))
        forgotten = f"I have forgotten what you told me of the weather on {day_text(found.date)}."
        turn.say(weather_card(found, turn.context) if found.told else forgotten)
    elif forecast_is_due(turn.context):
        turn.start_job(FETCH, Fetch(day=WhichDay(date=day), asked=True))
    else:
        turn.say(weather_card(weather(turn.context, WhichDay(date=day)), turn.context))


def follow_with_forecast(turn: Turn, day: WhichDay) -> None:
    """With no server to keep forecasts fresh, one is fetched after the card, and told if it has news."""
    if turn.address.channel == "terminal" and forecast_is_due(turn.context):
        turn.start_job(FETCH, Fetch(day=day, asked=False))


@job(FETCH)
def fetch(running: RunningJob) -> None:
    request = Fetch.model_validate_json(running.details)
    before = None if request.asked else weather(running.athlete.read_only(), request.day).advice
    fetch_forecast(running.athlete, running.settings.weather_url)

    def tell(turn: Turn) -> None:
        found = weather(turn.context, request.day)
        if request.asked or (found.advice and found.advice != before):
            turn.say(weather_card(found, turn.context))

    running.finish(tell)


feature(
    weather, weather_card, chat=ChatCommand("weather", "Training", example="/weather 32C", handler=on_weather)
)
feature(report_weather, weather_card)

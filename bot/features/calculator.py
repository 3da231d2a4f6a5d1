"""The calculator's answers, in words that say which way a comparison goes."""

from bot.core.actions import Action
from bot.core.dispatch import handles
from bot.core.registry import feature
from bot.core.reply import Reply
from bot.core.turn import Turn
from coach.athlete.context import Context
from coach.language import vocabulary
from coach.ops.calculator import Amount, Calculated, PaceAnswer, PaceQuestion, calculate, work_out_pace
from coach.records.units import (
    KM_PER_MILE,
    Units,
    clock_text,
    distance_text,
    distance_unit,
    km_per_unit,
    pace_text,
    speed_text,
)

SPLIT_M = {"swimming": 100, "rowing": 500}
SYMBOLS = {"power": " W", "heart rate": " bpm", "number": ""}
LESS_AND_MORE = {"pace": ("faster", "slower"), "time": ("less", "more"), "distance": ("shorter", "longer")}


class WorkOutPace(Action):
    wire = "pace_for {distance...} in {time...}"
    distance: str
    time: str


class WorkOutTime(Action):
    wire = "time_for {distance...} at {pace...}"
    distance: str
    pace: str


@handles(WorkOutPace)
def on_work_out_pace(turn: Turn, action: WorkOutPace) -> None:
    question = PaceQuestion(distance=action.distance, time=action.time)
    turn.say(pace_card(work_out_pace(turn.context, question), turn.context))


@handles(WorkOutTime)
def on_work_out_time(turn: Turn, action: WorkOutTime) -> None:
    found = vocabulary.find_pace(action.pace)
    unit = {1: "/km", KM_PER_MILE: "/mi"}.get(found.value.per_km or 0, "") if found else ""
    pace = clock_text(found.value.seconds) + unit if found else action.pace
    question = PaceQuestion(distance=action.distance, pace=pace)
    turn.say(pace_card(work_out_pace(turn.context, question), turn.context))


def pace_card(answer: PaceAnswer, context: Context) -> Reply:
    units, pace = context.units, answer.pace_s_per_km
    order = 1 if units == "metric" else -1
    paces = [pace_text(pace, "metric"), pace_text(pace, "imperial")][::order]
    speeds = [speed_text(pace, "metric"), speed_text(pace, "imperial")][::order]
    rates = [] if answer.sport == "cycling" else ["{} ({})".format(*paces)]
    if metres := SPLIT_M.get(answer.sport or ""):
        rates = [f"{clock_text(pace * metres / 1000)}/{metres} m"]
    rate = ", or ".join([*rates, "{} ({})".format(*speeds)])
    return Reply(f"{distance_text(answer.distance_km, units, 2)} in {clock_text(answer.time_s)} is {rate}.")


def calculation_card(done: Calculated, context: Context) -> Reply:
    units, operation, result = context.units, done.asked.operation, done.result
    first, second = _text(done.first, units), done.second and _text(done.second, units)
    if operation == "percent_of":
        return Reply(f"{done.asked.percent:g}% of {first} is {_text(result, units)}.")
    if operation == "as_percent":
        return Reply(f"{first} is {result.value:.0f}% of {second}.")
    if operation == "sum":
        return Reply(f"{first} and {second} make {_text(result, units)}.")
    if first == second:
        return Reply(f"Both are {first}.")
    way = LESS_AND_MORE.get(result.measure, ("lower", "higher"))[result.value > 0]
    gap = _text(result.replace(value=abs(result.value)), units)
    if result.measure == "time":
        gap = gap_text(result.value)
    elif result.measure == "pace":
        gap = f"{gap_text(result.value * km_per_unit(units))}/{distance_unit(units)}"
    return Reply(f"{first} is {gap} {way} than {second}.")


def gap_text(seconds: float) -> str:
    """`51 s`, `2 min 5 s` or `1 h 2 min`, whatever the sign."""
    minutes, second = divmod(abs(round(seconds)), 60)
    parts = zip((*divmod(minutes, 60), second), ("h", "min", "s"), strict=True)
    return " ".join(f"{count} {unit}" for count, unit in parts if count) or "0 s"


def _text(amount: Amount, units: Units) -> str:
    if amount.measure == "time":
        return clock_text(amount.value)
    if amount.measure == "pace":
        return pace_text(amount.value, units)
    if amount.measure == "distance":
        return distance_text(amount.value, units, 2)
    return f"{round(amount.value, 2 if amount.measure == 'number' else 0):g}{SYMBOLS[amount.measure]}"


feature(work_out_pace, pace_card)
feature(calculate, calculation_card)

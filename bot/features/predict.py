"""/predict: race times from the athlete's fitness."""

from bot.core.formatting import HOW_TO_GET_A_VDOT, RACE_NAMES, race_name
from bot.core.registry import ChatCommand, CliCommand, feature
from bot.core.reply import Reply, lines, paragraphs
from bot.core.turn import Turn
from coach.athlete.context import Context
from coach.ops.zones import Predictions, predict
from coach.records.calendar import long_date_text
from coach.records.profile import RACE_KM
from coach.records.units import Units, clock_text, distance_text, pace_text


def predictions_card(result: Predictions, context: Context) -> Reply:
    units = context.units
    if result.vdot is None:
        return Reply(f"I can't predict race times without a result. {HOW_TO_GET_A_VDOT}.")
    times = [
        f"{RACE_NAMES[race]}: {clock_text(time_s)} ({pace_text(time_s / RACE_KM[race], units)})"
        for race, time_s in result.races.items()
        if time_s
    ]
    text = paragraphs(
        f"Race predictions · VDOT {result.vdot:.1f}{' (estimated)' if result.estimated else ''}",
        lines(*times),
        _marathon_caution(result, units),
        lines(_source(result, units), "They assume training for the distance, a flat course and a cool day."),
    )
    return Reply(text, heading=True)


def _marathon_caution(result: Predictions, units: Units) -> str | None:
    if result.marathon_range_s is None:
        return None
    mileage = result.weekly_run_km
    basis = f"On {distance_text(mileage, units, 0)} a week" if mileage else "On low mileage"
    span = f"{clock_text(result.marathon_range_s.low)} to {clock_text(result.marathon_range_s.high)}"
    return f"The marathon time is the best case. {basis}, expect {span}."


def _source(result: Predictions, units: Units) -> str | None:
    race = result.based_on
    if race is None:
        return None
    when = f" on {long_date_text(race.date)}" if race.date else ""
    return f"From your {race_name(race.distance_km, units)} in {clock_text(race.time_s)}{when}."


def _show(turn: Turn, predictions: Predictions) -> None:
    if predictions.vdot is None and not turn.context.profile_or_default.runs:
        turn.say("Predictions are for running races. For riding, /records has your best power.")
    else:
        turn.say(predictions_card(predictions, turn.context))


feature(
    predict,
    predictions_card,
    chat=ChatCommand("predict", "Progress", 3, show=_show),
    cli=CliCommand("predict"),
)

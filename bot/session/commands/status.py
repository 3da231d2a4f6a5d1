"""/status, /zones and /predict."""

from bot.session.handlers import command
from bot.session.turn import Turn
from bot.views.status import status_reply
from bot.views.zones import predictions_reply, zones_reply
from coach.athlete.reports.charts import fitness_chart
from coach.ops.registry import NoArguments
from coach.ops.status import status
from coach.ops.zones import predict, zones


@command("status", status, takes_words=False)
def show_status(turn: Turn, _: str) -> None:
    card = status_reply(status(turn.context, NoArguments()), turn.context.profile_or_default)
    turn.say(card.with_chart("status", fitness_chart(turn.context)))


@command("zones", zones, takes_words=False)
def show_zones(turn: Turn, _: str) -> None:
    turn.say(zones_reply(zones(turn.context, NoArguments()), turn.context.profile))


@command("predict", predict, takes_words=False)
def show_predictions(turn: Turn, _: str) -> None:
    predictions = predict(turn.context, NoArguments())
    if predictions.vdot is None and not turn.context.profile_or_default.runs:
        turn.say("Predictions are for running races. For riding, /records has your best power.")
    else:
        turn.say(predictions_reply(predictions, turn.units))

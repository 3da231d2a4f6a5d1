"""/away: days with no training."""

from datetime import date

from bot.session.handlers import action, command
from bot.session.proposals import past_shown_warnings
from bot.session.turn import Turn
from bot.session.unused_words import say_unused
from bot.views.pickers import cancel_question, come_back_action, first_day_picker, last_day_picker
from bot.views.proposals import outcome_reply
from coach.language import vocabulary
from coach.ops.changes import EarlyReturn, come_back, go_away, trips_ahead
from coach.records.base import CoachError

EXAMPLE = "/away thursday to sunday"
CANCEL_WORDS = ("off", "cancel", "clear", "back", "no", "none")


@command("away", go_away, example=EXAMPLE)
def on_away(turn: Turn, words: str) -> None:
    context = turn.context
    if not words:
        turn.say(first_day_picker(context.today, trips_ahead(context)))
    elif words.lower() in CANCEL_WORDS:
        _come_back(turn, anyway=False)
    elif found := vocabulary.find_date_range(words, context.today, "future"):
        say_unused(turn, vocabulary.without(words, found), shown="between all work business holiday")
        turn.say(outcome_reply(go_away(context, found.value)))
    else:
        raise CoachError(f"I could not find the days in that. Try {EXAMPLE}, or /away 3 March to 9 March")


@action("away_from")
def on_away_from(turn: Turn, words: str) -> None:
    turn.say(last_day_picker(date.fromisoformat(words)))


@action("come_back")
def on_come_back(turn: Turn, words: str) -> None:
    trips = trips_ahead(turn.context)
    if trips and f"come_back {words}".removesuffix(" anyway") != come_back_action(trips):
        turn.say(cancel_question(trips))
    else:
        _come_back(turn, anyway=words.endswith("anyway"))


def _come_back(turn: Turn, *, anyway: bool) -> None:
    again = f"{come_back_action(trips_ahead(turn.context))} anyway"
    outcome = past_shown_warnings(
        turn, lambda sure: come_back(turn.context, EarlyReturn(anyway=sure)), anyway=anyway
    )
    turn.say(outcome_reply(outcome, again))

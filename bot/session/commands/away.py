"""/away: days with no training."""

from datetime import date

from bot.session.handlers import action, command
from bot.session.turn import Turn
from bot.session.unused_words import say_unused
from bot.views.pickers import first_day_picker, last_day_picker
from bot.views.proposals import outcome_reply
from coach.ops.away import EarlyReturn, come_back, go_away
from coach.records.errors import CoachError
from coach.sources import typed

EXAMPLE = "/away thursday to sunday"
CANCEL_WORDS = ("off", "cancel", "clear", "back", "no", "none")


@command("away", go_away, example=EXAMPLE)
def on_away(turn: Turn, words: str) -> None:
    context = turn.context
    if not words:
        ahead = [span for span in context.profile.constraints.away if span.last >= context.today]
        turn.say(first_day_picker(context.today, ahead))
    elif words.lower() in CANCEL_WORDS:
        on_come_back(turn, "")
    elif found := typed.find_date_range(words, context.today, "future"):
        say_unused(turn, typed.without(words, found), shown="between all work business holiday")
        turn.say(outcome_reply(go_away(context, found.value)))
    else:
        raise CoachError(f"I could not find the days in that. Try {EXAMPLE}, or /away 3 March to 9 March")


@action("away_from")
def on_away_from(turn: Turn, words: str) -> None:
    turn.say(last_day_picker(date.fromisoformat(words)))


@action("come_back")
def on_come_back(turn: Turn, words: str) -> None:
    outcome = come_back(turn.context, EarlyReturn(anyway=words == "anyway"))
    turn.say(outcome_reply(outcome, "come_back anyway"))

"""/away: days with no training."""

from collections.abc import Sequence
from datetime import date, timedelta

from bot.core.proposals import outcome_reply, past_shown_warnings
from bot.core.registry import ChatCommand, action, feature
from bot.core.reply import Button, Reply, lines, rows
from bot.core.turn import Turn
from bot.core.words import say_unused
from coach.language import vocabulary
from coach.ops.changes import EarlyReturn, come_back, go_away, trips_ahead
from coach.planning.adaptation.edits import digest_of
from coach.records.base import CoachError
from coach.records.calendar import day_text, short_day_text
from coach.records.profile import DateRange

EXAMPLE = "/away thursday to sunday"
CANCEL_WORDS = ("off", "cancel", "clear", "back", "no", "none")
FIRST_DAYS_OFFERED = 9
DAYS_AWAY_OFFERED = (1, 2, 3, 4, 5, 6, 7, 10, 14)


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


def first_day_picker(today: date, away: Sequence[DateRange]) -> Reply:
    days = [today + timedelta(days=offset) for offset in range(FIRST_DAYS_OFFERED)]
    buttons = [Button(short_day_text(day), f"away_from {day}") for day in days]
    cancel = [_cancel_button(away)] if away else []
    text = lines(
        *map(_away_text, away),
        "Which is your first day with no training? For later dates: /away 3 March to 9 March",
    )
    return Reply(text, (*rows(buttons), *rows(cancel)))


def come_back_action(away: Sequence[DateRange]) -> str:
    return f"come_back {digest_of([(span.first, span.last) for span in away])}"


def cancel_question(away: Sequence[DateRange]) -> Reply:
    text = lines("That button is from earlier, so I changed nothing yet.", *map(_away_text, away))
    return Reply(text, rows([_cancel_button(away), Button("Leave it", "leave_plan")]))


def _cancel_button(away: Sequence[DateRange]) -> Button:
    return Button("Cancel my days away", come_back_action(away))


def _away_text(span: DateRange) -> str:
    return f"You are away from {day_text(span.first)} to {day_text(span.last)}."


def last_day_picker(first: date) -> Reply:
    days = [first + timedelta(days=count - 1) for count in DAYS_AWAY_OFFERED]
    buttons = [Button(short_day_text(day), f"/away {first} to {day}") for day in days]
    return Reply(f"Away from {day_text(first)}. Which is the last day?", rows(buttons))


feature(go_away, chat=ChatCommand("away", "Changes", 3, example=EXAMPLE, handler=on_away))

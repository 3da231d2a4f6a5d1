"""Reads a day from the athlete's words, and shows a day's card with its question."""

from datetime import date

from bot.session.health_replies import ask_about_recovery
from bot.session.proposals import ask_about
from bot.session.turn import Turn
from bot.session.unused_words import say_unused
from bot.views.today import day_card
from coach.language import vocabulary
from coach.ops.plan import WhichDay
from coach.ops.today import today
from coach.records.base import CoachError
from coach.records.schedule import DayCard


def say_day(turn: Turn, day: date | None = None) -> None:
    say_card(turn, today(turn.context, WhichDay(date=day)))


def say_card(turn: Turn, card: DayCard) -> None:
    if not turn.may_ask:
        card = _without_questions(card)
    reply = day_card(card, turn.context.profile)
    if card.restriction.ask_before_resuming and card.day.date == card.today:
        ask_about_recovery(turn, card.restriction.flags, reply)
    elif card.suggestion:
        ask_about(turn, reply, card.suggestion)
    else:
        turn.say(reply)


def _without_questions(card: DayCard) -> DayCard:
    """A suggestion's warning stays, and "train as planned" must not stand beside it."""
    if card.suggestion:
        warning = f"{card.suggestion.cause.reason} See /suggestions before you train."
        card = card.replace(suggestion=None, readiness=None, notes=(warning, *card.notes))
    return card.replace(presumed_break_since=None)


def day_in(turn: Turn, words: str, example: str, also_read: str = "") -> date:
    """Says which words it did not use, apart from those in `also_read`."""
    found = vocabulary.find_date(words, turn.context.today, "future")
    if found is None:
        raise CoachError(f"I could not find a day in that. Try {example}")
    say_unused(turn, vocabulary.without(words, found), shown=also_read)
    return found.value

"""/move, /skip and the card's Move, Easier and Skip buttons: the athlete's own changes, made at once."""

import re

from bot.session.commands.other_sports import on_move_sport, on_skip_sport
from bot.session.days import day_in, say_day
from bot.session.handlers import action, command
from bot.session.picking import MOVE_EXAMPLE, bare_day_in, named_in
from bot.session.proposals import past_shown_warnings
from bot.session.state import Question
from bot.session.turn import Turn
from bot.views.other_sports import key_of
from bot.views.pickers import day_picker
from bot.views.proposals import outcome_reply
from coach.language import vocabulary
from coach.ops.changes import (
    FixedDay,
    Move,
    WhichWorkout,
    days_to_move_to,
    ease_workout,
    move_workout,
    skip_workout,
)
from coach.planning.adaptation.edits import revision_of

BETWEEN_DAYS = re.compile(r"(?:^|\s)(?:to|and|with|for|onto|->|→)\s", re.IGNORECASE)


@command("move", move_workout, example=MOVE_EXAMPLE)
def on_move_command(turn: Turn, words: str) -> None:
    source, target = _two_days(turn, words)
    named = named_in(turn, source or ("today" if target else ""), "move", MOVE_EXAMPLE)
    if isinstance(named, FixedDay):
        on_move_sport(turn, f"{key_of(named)} {target}")
    elif named:
        on_move(turn, f"{named.id} {revision_of(named)} {target}")


@action("move")
def on_move(turn: Turn, words: str) -> None:
    which, rest = _which(words)
    key = f"move {which.id} {which.revision}"
    if not rest:
        picker = day_picker(days_to_move_to(turn.context, which), key)
        turn.ask(picker, Question(on_no="leave_plan", on_text=f"move_typed {which.id} {which.revision}"))
        return
    day = day_in(turn, rest.removesuffix("!"), MOVE_EXAMPLE)
    outcome = past_shown_warnings(
        turn,
        lambda anyway: move_workout(turn.context, Move(workout=which, to=day, anyway=anyway)),
        anyway=rest.endswith("!"),
    )
    turn.say(outcome_reply(outcome, f"{key} {day}!"))


@action("move_typed")
def on_move_typed(turn: Turn, words: str) -> None:
    which, text = _which(words)
    on_move(turn, f"{which.id} {which.revision} {bare_day_in(turn, text)}")


@command("skip", skip_workout, example="/skip friday")
def on_skip_command(turn: Turn, words: str) -> None:
    named = named_in(turn, words, "skip", "/skip friday")
    if isinstance(named, FixedDay):
        on_skip_sport(turn, key_of(named))
    elif named:
        on_skip(turn, f"{named.id} {revision_of(named)}")


@action("skip")
def on_skip(turn: Turn, words: str) -> None:
    turn.say(outcome_reply(skip_workout(turn.context, _which(words)[0])))


@action("easier")
def on_easier(turn: Turn, words: str) -> None:
    outcome = ease_workout(turn.context, _which(words)[0])
    turn.say(outcome_reply(outcome))
    if outcome.made:
        say_day(turn, outcome.made.change.dates[0])


def _which(words: str) -> tuple[WhichWorkout, str]:
    workout_id, revision, rest = (*words.split(maxsplit=2), "", "", "")[:3]
    return WhichWorkout(id=workout_id, revision=revision), rest.strip()


def _two_days(turn: Turn, words: str) -> tuple[str, str]:
    """The words that name the workout, and those that name where it goes."""
    words = words.rstrip("! ")
    parts = BETWEEN_DAYS.split(words, maxsplit=1)
    if len(parts) == 2:
        return parts[0].strip(), parts[1].strip()
    halves = words.split()
    if len(halves) == 2 and all(vocabulary.find_date(half, turn.context.today, "future") for half in halves):
        return halves[0], halves[1]
    return words, ""

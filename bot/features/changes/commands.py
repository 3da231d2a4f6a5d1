"""/move, /skip, and making a workout easier or shorter."""

import re

from bot.core.proposals import outcome_reply, past_shown_warnings
from bot.core.registry import ChatCommand, action, feature
from bot.core.turn import Question, Turn
from bot.core.words import day_in
from bot.features.changes.picking import (
    MOVE_EXAMPLE,
    bare_day_in,
    day_picker,
    key_of,
    named_in,
    new_day_picker,
    ways_out,
)
from bot.features.today import only_workout_today, say_day
from coach.language import vocabulary
from coach.ops.changes import (
    FixedDay,
    FixedDayMove,
    Move,
    TimeLimit,
    WhichWorkout,
    days_open_to,
    days_to_move_to,
    ease_workout,
    move_other_sport,
    move_workout,
    shorten_workout,
    skip_other_sport,
    skip_workout,
)
from coach.planning.adaptation.edits import revision_of
from coach.records.base import CoachError

BETWEEN_DAYS = re.compile(r"(?:^|\s)(?:to|and|with|for|onto|->|→)\s", re.IGNORECASE)


@action("skip_sport")
def on_skip_sport(turn: Turn, words: str) -> None:
    turn.say(outcome_reply(skip_other_sport(turn.context, _fixed_day(turn, words)[0])))


@action("move_sport")
def on_move_sport(turn: Turn, words: str) -> None:
    which, rest = _fixed_day(turn, words)
    if not rest:
        question = Question(on_no="leave_plan", on_text=f"move_sport_typed {key_of(which)}")
        turn.ask(new_day_picker(which, days_open_to(turn.context, which)), question)
        return
    day = day_in(turn, rest.removesuffix("!"), MOVE_EXAMPLE)
    outcome = past_shown_warnings(
        turn,
        lambda anyway: move_other_sport(turn.context, FixedDayMove(which=which, to=day, anyway=anyway)),
        anyway=rest.endswith("!"),
    )
    turn.say(outcome_reply(outcome, f"move_sport {key_of(which)} {day}!"))


@action("move_sport_typed")
def on_move_sport_typed(turn: Turn, words: str) -> None:
    day, digest, text = (*words.split(maxsplit=2), "", "", "")[:3]
    on_move_sport(turn, f"{day} {digest} {bare_day_in(turn, text)}")


def _fixed_day(turn: Turn, words: str) -> tuple[FixedDay, str]:
    """The session that a button names, and the words after it."""
    day = day_in(turn, words.partition(" ")[0], MOVE_EXAMPLE)
    for commitment in turn.context.profile.other_sports:
        fixed = FixedDay(sport=commitment.sport, date=day)
        if words.startswith(key_of(fixed)):
            return fixed, words.removeprefix(key_of(fixed)).strip()
    raise CoachError("Your other sports have changed since, so I left them alone. See /week")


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


@action("not_today")
def not_today(turn: Turn, words: str) -> None:
    if workout := only_workout_today(turn, "Enjoy the rest."):
        turn.say(ways_out(workout))


@action("easier_today")
def easier_today(turn: Turn, words: str) -> None:
    if workout := only_workout_today(turn, "/week shows what is coming."):
        on_easier(turn, f"{workout.id} {revision_of(workout)}")


@action("shorter_today")
def shorter_today(turn: Turn, minutes: str) -> None:
    if workout := only_workout_today(turn, "/week shows what is coming."):
        which = WhichWorkout(id=workout.id, revision=revision_of(workout))
        limit = TimeLimit.model_validate({"workout": which, "minutes": minutes})
        outcome = shorten_workout(turn.context, limit)
        turn.say(outcome_reply(outcome))
        if outcome.made:
            say_day(turn)


feature(move_workout, chat=ChatCommand("move", "Changes", 1, example=MOVE_EXAMPLE, handler=on_move_command))


feature(skip_workout, chat=ChatCommand("skip", "Changes", 2, example="/skip friday", handler=on_skip_command))

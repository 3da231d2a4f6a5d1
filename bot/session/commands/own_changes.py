"""/move, /skip and the card's Move, Easier and Skip buttons: the athlete's own changes, made at once."""

import re
from datetime import date

from bot.session.days import day_in, say_day
from bot.session.handlers import action, command
from bot.session.state import NotAnAnswerError, Question
from bot.session.turn import Turn
from bot.views.pickers import day_picker, workout_picker
from bot.views.proposals import outcome_reply
from coach.ops.own_changes import (
    Move,
    WhichWorkout,
    days_to_move_to,
    ease_workout,
    move_workout,
    skip_workout,
)
from coach.ops.plans import require_plan
from coach.records.calendar import day_text
from coach.records.workout import Workout
from coach.sources import typed
from coach.sources.sports import sport_in
from coach.training.adaptation.edits import revision_of

WORKOUTS_OFFERED = 6
MOVE_EXAMPLE = "/move tuesday to thursday"
AROUND_A_DAY = {"to", "on", "the", "move", "it", "please", "then", "ok", "this", "thanks"}
BETWEEN_DAYS = re.compile(r"(?:^|\s)(?:to|and|with|for|onto|->|→)\s", re.IGNORECASE)


@command("move", move_workout, example=MOVE_EXAMPLE)
def on_move_command(turn: Turn, words: str) -> None:
    source, target = _two_days(turn, words)
    workout = _workout_in(turn, source or ("today" if target else ""), "move", MOVE_EXAMPLE)
    if workout:
        on_move(turn, f"{workout.id} {revision_of(workout)} {target}")


@action("move")
def on_move(turn: Turn, words: str) -> None:
    which, rest = _which(words)
    key = f"move {which.id} {which.revision}"
    if not rest:
        picker = day_picker(days_to_move_to(turn.context, which), key)
        turn.ask(picker, Question(on_no="leave_plan", on_text=f"move_typed {which.id} {which.revision}"))
        return
    day = day_in(turn, rest.removesuffix("!"), MOVE_EXAMPLE)
    outcome = move_workout(turn.context, Move(workout=which, to=day, anyway=rest.endswith("!")))
    turn.say(outcome_reply(outcome, f"{key} {day}!"))


@action("move_typed")
def on_move_typed(turn: Turn, words: str) -> None:
    """A bare day answers the question; anything else is a message of its own."""
    which, text = _which(words)
    found = typed.find_date(text, turn.context.today, "future")
    if found and set(re.findall(r"\w+", typed.without(text, found).lower())) <= AROUND_A_DAY:
        on_move(turn, f"{which.id} {which.revision} {found.value}")
    else:
        raise NotAnAnswerError


@command("skip", skip_workout, example="/skip friday")
def on_skip_command(turn: Turn, words: str) -> None:
    if workout := _workout_in(turn, words, "skip", "/skip friday"):
        on_skip(turn, f"{workout.id} {revision_of(workout)}")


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
    if len(halves) == 2 and all(typed.find_date(half, turn.context.today, "future") for half in halves):
        return halves[0], halves[1]
    return words, ""


def _workout_in(turn: Turn, words: str, verb: str, example: str) -> Workout | None:
    """The one workout that the words name. When they leave a choice, it is offered as buttons."""
    today = turn.context.today
    workouts = [workout for workout in require_plan(turn.context).workouts if workout.status != "completed"]
    ahead = [workout for workout in workouts if workout.is_open and workout.date >= today]
    if not words:
        turn.say(workout_picker(ahead[:WORKOUTS_OFFERED], verb))
        return None
    if len(typed.find_weekdays(words)) > 1:
        turn.say(workout_picker(ahead[:WORKOUTS_OFFERED], verb, "One at a time; /away clears several days."))
        return None
    if typed.find_date(words, today, "future") is None and (named := _by_name(ahead, words)):
        return named
    day = day_in(turn, words, example)
    on_day = _of_sport([workout for workout in workouts if workout.date == day], words)
    if len(on_day) == 1:
        return on_day[0]
    turn.say(
        workout_picker(on_day or ahead[:WORKOUTS_OFFERED], verb, None if on_day else _nothing_on(day, words))
    )
    return None


def _by_name(ahead: list[Workout], words: str) -> Workout | None:
    """`my long run` is the next one."""
    said = set(re.findall(r"\w+", words.lower())) - {"run", "ride", "with", "and"}
    named = [each for each in _of_sport(ahead, words) if said & {each.kind, *each.title.lower().split()}]
    return named[0] if named else None


def _of_sport(workouts: list[Workout], words: str) -> list[Workout]:
    """`/skip climbing saturday` must not take that day's run."""
    kind = sport_in(words)
    return [workout for workout in workouts if kind is None or workout.sport == kind.sport]


def _nothing_on(day: date, words: str) -> str:
    return f"There is no {'such ' if sport_in(words) else ''}workout left to do on {day_text(day)}."

"""Finds the workout, or the fixed day of another sport, that /move or /skip names, or offers a choice."""

import re
from collections.abc import Sequence
from dataclasses import replace
from datetime import date, timedelta
from typing import Literal, Self

from bot.core.actions import Action, RiskyAction
from bot.core.formatting import workout_text
from bot.core.reply import Button, ButtonRows, Reply, lines, paragraphs, rows
from bot.core.shared_actions import LeavePlan, MoveWorkout, SkipWorkout
from bot.core.turn import NotAnAnswerError, Turn
from bot.core.words import day_in, say_unused
from coach.language import vocabulary
from coach.language.sports import find_sport, sport_in
from coach.ops.changes import fixed_days
from coach.ops.plan import advised_plan
from coach.records.calendar import day_text, short_day_text
from coach.records.schedule import FixedDay, MoveTarget, MoveTargets
from coach.records.sports import sport_text
from coach.records.text import digest_of
from coach.records.workout import Workout

WORKOUTS_OFFERED, FIXED_DAYS_OFFERED = 6, 3
FIXED_DAYS_AHEAD = timedelta(days=7)
MOVE_EXAMPLE = "/move tuesday to thursday"
AROUND_A_DAY = {"to", "on", "the", "move", "it", "please", "then", "ok", "this", "thanks"}
Verb = Literal["move", "skip"]


class FixedDayAction(Action):
    """Acts on one fixed day of another sport, whose name may be too long for a button."""

    day: date
    sport_digest: str

    @classmethod
    def of(cls, fixed: FixedDay) -> Self:
        return cls(day=fixed.date, sport_digest=digest_of(fixed.sport))


class SkipFixedDay(FixedDayAction):
    wire = "skip_sport {day} {sport_digest}"


class MoveFixedDay(FixedDayAction, RiskyAction):
    """With no day to go to, it asks for one."""

    wire = "move_sport {day} {sport_digest} {to}{anyway:!}"
    to: date | None = None


def fixed_day_buttons(days: Sequence[FixedDay], verb: Verb) -> ButtonRows:
    kind = MoveFixedDay if verb == "move" else SkipFixedDay
    buttons = [
        Button(f"{short_day_text(each.date)}: {sport_text(each.sport).capitalize()}", kind.of(each))
        for each in days
    ]
    return rows(buttons, per_row=1)


def new_day_picker(fixed: FixedDay, days: Sequence[date]) -> Reply:
    buttons = [Button(short_day_text(day), MoveFixedDay.of(fixed).replace(to=day)) for day in days]
    question = f"Move {sport_text(fixed.sport)} from {day_text(fixed.date)} to which day? Tap or type one."
    return Reply(question, rows([*buttons, Button("Leave it", LeavePlan())]))


def workout_picker(workouts: Sequence[Workout], verb: Verb, note: str | None = None) -> Reply:
    if not workouts:
        return Reply(lines(note, f"Your plan has no workout left to {verb}."))
    kind = MoveWorkout if verb == "move" else SkipWorkout
    buttons = [Button(f"{short_day_text(each.date)}: {each.title}", kind.of(each)) for each in workouts]
    return Reply(lines(note, f"Which workout do you want to {verb}?"), rows(buttons, per_row=1))


def day_picker(targets: MoveTargets, move: MoveWorkout) -> Reply:
    workout = targets.workout
    swaps = [
        f"⇄ {short_day_text(target.date)} swaps with {workout_text(target.swaps_with)}"
        for target in targets.days
        if target.swaps_with
    ]
    risky = (
        "⚠ breaks a training rule; I will say which." if any(t.breaks_a_rule for t in targets.days) else None
    )
    question = f"Move {workout_text(workout)}, from {day_text(workout.date)} to which day? Tap or type one."
    buttons = [Button(_label(target), move.replace(to=target.date)) for target in targets.days]
    return Reply(
        paragraphs(question, lines(*swaps, risky)), rows([*buttons, Button("Leave it", LeavePlan())])
    )


def _label(target: MoveTarget) -> str:
    return short_day_text(target.date) + " ⇄" * bool(target.swaps_with) + " ⚠" * target.breaks_a_rule


def session_named_in(turn: Turn, words: str, verb: Verb, example: str) -> Workout | FixedDay | None:
    """The workout or fixed day that the words name.

    A workout comes before another sport. When the words leave a choice, it is offered as buttons.
    """
    context, today = turn.context, turn.context.today
    workouts = [workout for workout in advised_plan(context).workouts if workout.status != "completed"]
    ahead = [workout for workout in workouts if workout.is_open and workout.date >= today]
    fixed_ahead = fixed_days(context, today, today + FIXED_DAYS_AHEAD)
    if not words or len(vocabulary.find_weekdays(words)) > 1:
        _offer(turn, ahead, fixed_ahead, verb, "One at a time; /away clears several days." if words else None)
        return None
    if vocabulary.find_date(words, today, "future") is None:
        named: list[Workout | FixedDay] = [*_by_name(ahead, words), *_by_sport(fixed_ahead, words)]
        if named:
            say_unused(turn, words, shown=_names_of(named[:1], words))
            return named[0]
    day = day_in(turn, words, example, also_read=words)
    fixed = fixed_days(context, day, day)
    fixed_named = _by_sport(fixed, words)
    on_day = _of_sport([workout for workout in workouts if workout.date == day], words)
    if fixed_named and sport_in(words) is None:
        on_day = []
    if sport_in(words) or fixed_named:
        fixed = fixed_named
    found = on_day or fixed
    if len(found) == 1:
        rest = vocabulary.without(words, vocabulary.find_date(words, today, "future"))
        say_unused(turn, rest, shown=_names_of(found, words))
        return found[0]
    if found:
        _offer(turn, on_day, fixed, verb, None)
    else:
        _offer(turn, ahead, fixed_ahead, verb, _nothing_on(day, words))
    return None


def bare_day_in(turn: Turn, text: str) -> date:
    """The day that answers "to which day?". Raises NotAnAnswerError if the text says more."""
    found = vocabulary.find_date(text, turn.context.today, "future")
    if found and set(re.findall(r"\w+", vocabulary.without(text, found).lower())) <= AROUND_A_DAY:
        return found.value
    raise NotAnAnswerError


def _offer(turn: Turn, workouts: list[Workout], fixed: list[FixedDay], verb: Verb, note: str | None) -> None:
    picker = workout_picker(workouts[:WORKOUTS_OFFERED], verb, note)
    if fixed and not workouts:
        picker = replace(picker, text=f"Which session do you want to {verb}?")
    turn.say(replace(picker, buttons=(*picker.buttons, *fixed_day_buttons(fixed[:FIXED_DAYS_OFFERED], verb))))


def _names_of(chosen: Sequence[Workout | FixedDay], words: str) -> str:
    """What the athlete may have called these, with the word that they used for the sport."""
    named = find_sport(words)
    for_sport = set(words.split()) - set(named[1].split()) if named else set()
    titles = (each.title if isinstance(each, Workout) else sport_text(each.sport) for each in chosen)
    return " ".join([*for_sport, *titles, "next"])


def _by_name(ahead: list[Workout], words: str) -> list[Workout]:
    """`my long run` is the next one, and so is `the ride`."""
    said = set(re.findall(r"\w+", words.lower())) - {"run", "ride", "bike", "swim", "with", "and"}
    alike, kind = _of_sport(ahead, words), sport_in(words)
    named = [each for each in alike if said & {each.kind, *each.title.lower().split()}]
    return named or [each for each in alike if kind and each.kind != "race"]


def _by_sport(days: list[FixedDay], words: str) -> list[FixedDay]:
    kind = sport_in(words)
    return [
        each
        for each in days
        if (kind and each.sport == kind.sport) or sport_text(each.sport) in words.lower()
    ]


def _of_sport(workouts: list[Workout], words: str) -> list[Workout]:
    """`/skip climbing saturday` must not take that day's run."""
    kind = sport_in(words)
    return [workout for workout in workouts if kind is None or workout.sport == kind.sport]


def _nothing_on(day: date, words: str) -> str:
    return f"There is no {'such ' if sport_in(words) else ''}workout left to do on {day_text(day)}."

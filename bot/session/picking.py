"""Finds the workout, or the fixed day of another sport, that /move or /skip names."""

import re
from collections.abc import Sequence
from dataclasses import replace
from datetime import date, timedelta

from bot.session.days import day_in
from bot.session.state import NotAnAnswerError
from bot.session.turn import Turn
from bot.session.unused_words import say_unused
from bot.views.other_sports import fixed_day_buttons
from bot.views.pickers import workout_picker
from coach.athlete.schedule import require_plan
from coach.language import vocabulary
from coach.language.sports import find_sport, sport_in
from coach.ops.changes import FixedDay, fixed_days
from coach.records.calendar import day_text
from coach.records.sports import sport_text
from coach.records.workout import Workout

WORKOUTS_OFFERED, FIXED_DAYS_OFFERED = 6, 3
FIXED_DAYS_AHEAD = timedelta(days=7)
MOVE_EXAMPLE = "/move tuesday to thursday"
AROUND_A_DAY = {"to", "on", "the", "move", "it", "please", "then", "ok", "this", "thanks"}


def named_in(turn: Turn, words: str, verb: str, example: str) -> Workout | FixedDay | None:
    """A workout comes before another sport. When the words leave a choice, it is offered as buttons."""
    context, today = turn.context, turn.context.today
    workouts = [workout for workout in require_plan(context).workouts if workout.status != "completed"]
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
    """A bare day answers "to which day?"; anything else is a message of its own."""
    found = vocabulary.find_date(text, turn.context.today, "future")
    if found and set(re.findall(r"\w+", vocabulary.without(text, found).lower())) <= AROUND_A_DAY:
        return found.value
    raise NotAnAnswerError


def _offer(turn: Turn, workouts: list[Workout], fixed: list[FixedDay], verb: str, note: str | None) -> None:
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
    """`my long run` is the next one."""
    said = set(re.findall(r"\w+", words.lower())) - {"run", "ride", "with", "and"}
    return [each for each in _of_sport(ahead, words) if said & {each.kind, *each.title.lower().split()}]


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

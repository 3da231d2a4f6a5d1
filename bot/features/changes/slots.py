"""The slots by which sentences and buttons name a planned workout, and the day that it goes to."""

import re
from datetime import date

from bot.core.turn import Turn
from bot.features.changes.away import ComeBack
from bot.sentences.slots import Filling, filling, slot
from coach.language.grammar import slots_in, tidy
from coach.ops.changes import trips_ahead
from coach.ops.plan import advised_plan

NAME = re.compile(r"(?i)\b(?:(?:long|easy) (?:run|ride)|intervals|tempo|fartlek)\b")


@slot
def workout_name(turn: Turn, text: str) -> Filling | None:
    found = NAME.search(text)
    return Filling(found[0].lower(), found[0].lower()) if found else None


@slot
def workout_day(turn: Turn, text: str) -> Filling | None:
    day = _from_and_to(turn, text)[0]
    return Filling(str(day), "today") if day == turn.context.today else _of(day)


@slot
def planned_day(turn: Turn, text: str) -> Filling | None:
    """The day that is named, if it has a workout left to do."""
    named, planned = filling("day", turn, text), workout_day(turn, text)
    return named if named and planned and named.sent == planned.sent else None


@slot
def new_day(turn: Turn, text: str) -> Filling | None:
    return _of(_from_and_to(turn, text)[1])


@slot
def trips(turn: Turn, text: str) -> Filling | None:
    """The action that cancels the days away ahead, if there are any."""
    ahead = trips_ahead(turn.context)
    return Filling(str(ComeBack.of(ahead))) if ahead else None


def _of(day: date | None) -> Filling | None:
    return Filling.of(day) if day else None


def _from_and_to(turn: Turn, text: str) -> tuple[date | None, date | None]:
    """Word order is no guide (`Friday rather than Thursday`), so the plan says which day is which."""
    context, words = turn.context, tidy(text)
    workouts = advised_plan(context).workouts if context.has_plan else ()
    ahead = [each for each in workouts if each.is_open and each.date >= context.today]
    planned = {each.date for each in ahead}
    days = slots_in(words, "day", context.today)
    targets = [day.value for day in days if re.search(rf"\b(?:to|till|until) {re.escape(day.text)}", words)]
    sources = [day.value for day in days if day.value in planned and day.value not in targets]
    if name := NAME.search(text):
        word = name[0].lower().split()[0].removesuffix("s")
        named = [each.date for each in ahead if word in f"{each.kind} {each.title}".lower()][:1]
        sources = [*(day for day in named if day in sources or len(days) < 2), *sources]
    source = next(iter(sources), context.today if context.today in planned and not days else None)
    others = [day.value for day in days if day.value != (source or context.today)]
    return source, next(iter([*targets, *others]), None)

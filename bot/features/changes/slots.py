"""The slots by which sentences and buttons name a planned workout, and the day that it goes to."""

import re
from datetime import date

from bot.core.turn import Turn
from bot.features.changes.away import ComeBack
from bot.sentences.intents import stops
from bot.sentences.slots import Filling, filling, slot
from coach.language import vocabulary
from coach.language.grammar import slots_in, tidy
from coach.language.sports import sport_in
from coach.ops.changes import trips_ahead
from coach.ops.plan import advised_plan
from coach.records.calendar import ONE_DAY
from coach.records.workout import Workout

NAME = re.compile(
    r"(?i)\b(?:(?:long|easy|recovery) (?:run|ride|swim|one)|hills?|intervals?|tempo|fartlek|threshold|strides"
    r"|progression|sweet spot)\b"
)
WEEK = re.compile(r"(?i)\b(?:this|next) week(?:end)?")
BY_A_DAY = re.compile(
    r"\b(?:(?P<earlier>a day (?:earl\w+|sooner)|forward (?:by )?a day)|(?:back|by) a day|a day later)"
)


@slot
def named_day(turn: Turn, text: str) -> Filling | None:
    """The day of the next workout of the kind that is named."""
    return _of(next(iter(_days_named(turn, text)), None))


@slot
def next_day(turn: Turn, text: str) -> Filling | None:
    """The day of the next workout, if the message names no day."""
    return None if filling("day", turn, text) else _of(next((each.date for each in _ahead(turn)), None))


@slot
def unnamed_today(turn: Turn, text: str) -> Filling | None:
    """Today, if it has a workout left to do and the message names only the day that it goes to."""
    days = slots_in(tidy(text), "day", turn.context.today)
    return workout_day(turn, "") if len(days) == 1 and not NAME.search(text) else None


@slot
def minutes_left(turn: Turn, text: str) -> Filling | None:
    """The length to cut a workout to: `to 30 min`, `15 min off`, `2k shorter` or `by half`."""
    day, words = _from_and_to(turn, text)[0], tidy(text)
    workout = next((each for each in _ahead(turn) if each.date == day and not each.is_strength), None)
    length, far = vocabulary.find_duration(words), vocabulary.find_distance(words)
    if workout is None:
        return None
    if not length and stops("halving", text):
        left = workout.duration_min / 2
    elif length:
        left = workout.duration_min - length.value / 60 if stops("by_an_amount", text) else length.value / 60
    elif far and workout.distance_km and stops("by_an_amount", text):
        left = workout.duration_min * (1 - far.value / workout.distance_km)
    else:
        return None
    return Filling(f"{left:.0f}", f"{left:.0f} min") if left >= 1 else None


@slot
def new_distance(turn: Turn, text: str) -> Filling | None:
    """The message's only figure, if it is what a workout's whole distance is to be."""
    is_plain = len(vocabulary.find_numbers(text)) == 1 and not stops("by_an_amount", text)
    return filling("distance", turn, text) if is_plain and not stops("halving", text) else None


@slot
def week_named(turn: Turn, text: str) -> Filling | None:
    """What is left of this week, unless the next one is named."""
    return filling("days", turn, "next week" if "next week" in text.lower() else "this week")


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


def _ahead(turn: Turn) -> list[Workout]:
    context = turn.context
    workouts = advised_plan(context).workouts if context.has_plan else ()
    return [each for each in workouts if each.is_open and each.date >= context.today]


def _days_named(turn: Turn, text: str) -> list[date]:
    """The days of the workouts that are named by their kind, within any week that is named too."""
    name, today = NAME.search(text), turn.context.today
    if name is None:
        return []
    word, kind = name[0].lower().split()[0].removesuffix("s"), sport_in(name[0])
    words = tidy(text)
    for day in slots_in(words, "day", today):
        words = words.replace(day.text, "")
    week = WEEK.search(words)
    span = week and vocabulary.find_date_range(week[0], today)
    return [
        each.date
        for each in _ahead(turn)
        if (each.kind == word if word == "long" else word in f"{each.kind} {each.title}".lower())
        and (kind is None or kind.sport == each.sport)
        and (not span or span.value.first <= each.date <= span.value.last)
    ]


def _from_and_to(turn: Turn, text: str) -> tuple[date | None, date | None]:
    """Word order is no guide (`Friday rather than Thursday`), so the plan says which day is which."""
    today, words = turn.context.today, tidy(text)
    planned = {each.date for each in _ahead(turn)}
    days = [day for day in slots_in(words, "day", today) if day.value >= today]
    targets = [day.value for day in days if re.search(rf"\b(?:to|till|until) {re.escape(day.text)}", words)]
    sources = [day.value for day in days if day.value in planned and day.value not in targets]
    named = _days_named(turn, text)[:1]
    sources = [*(day for day in named if day in sources or len(days) < 2), *sources]
    source = next(iter(sources), today if today in planned and not days else None)
    if len(days) == 2 and not stops("moving", text) and len(words.split()) > 3:
        # `Away Thursday to Sunday` and `busy Tuesday and Wednesday` name no day to move to.
        first, last = (re.escape(day.text) for day in days)
        if re.search(rf"{first}(?:-| (?:and|or|to|till|until|through|thru) | ){last}", words):
            return (days[0].value if days[0].value in planned else source), None
    others = [day.value for day in days if day.value != (source or today)]
    if source and not others and (shift := BY_A_DAY.search(words)):
        return source, max(today, source + (-ONE_DAY if shift["earlier"] else ONE_DAY))
    to = next(iter([*targets, *others]), None)
    return source, _counted_from(source, to, words) if source and to else to


def _counted_from(source: date, to: date, words: str) -> date:
    """`The Monday` is the one nearest the workout, and `the Monday after` the one that follows it."""
    name, ahead = f"{to:%a}".lower(), (to - source).days % 7
    if re.search(rf"\bfollowing {name}|\bthe {name}\w* after\b", words):
        return source + ONE_DAY * (ahead or 7)
    is_nearest = re.search(rf"\bthe {name}\w*\b(?! before| \d)", words) and to < source and 0 < ahead <= 3
    return source + ONE_DAY * ahead if is_nearest else to

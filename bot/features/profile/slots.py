"""The slots by which buttons name a setting or a goal."""

import re

from bot.core.turn import Turn
from bot.sentences.intents import stops
from bot.sentences.slots import Filling, filling, slot
from coach.language import vocabulary
from coach.language.spoken import in_figures
from coach.language.triathlons import triathlon_in
from coach.ops.plan import advised_plan
from coach.records.calendar import short_day_text
from coach.records.goal_spec import spec_of
from coach.records.text import words_of
from coach.records.units import clock_text

REGULAR_NAMES = {
    "parkrun": "park ?run",
    "chaingang": "chain",
    "group ride": "ride|cycl",
    "club track": "track|interval|hill|speed",
}
GIVEN_UP = re.compile(
    r"(?i)\b(?:forget(?: about)?|scrap|drop|ditch|cancel|instead of|rather than|not(?: doing)?)"
    r" (?:the|my|a) \w+(?: marathon)?"
)
_TIME = r"\d[\d:.]{0,4}(?: ?[ap]m)?"
NOT_THE_TIME = re.compile(
    rf"(?i)\b(?:not|instead of|than|from)(?: at)? {_TIME}|{_TIME}(?:['’]s| is| was)\b|\d+(?:st|nd|rd|th)"
)


@slot
def units_meant(turn: Turn, text: str) -> Filling:
    """The units that are asked for, or else those that are not in use."""
    named = [name for name in ("km", "miles") if stops(name, text)]
    is_asked_for = len(named) == 1 and not stops("refusing", text)
    return Filling(*[named[0] if is_asked_for else "miles" if turn.units == "metric" else "km"] * 2)


@slot
def own_name(turn: Turn, text: str) -> Filling | None:
    found = re.search(
        r"(?i)\b(?:call me|name(?: is|['’]?s| to)) (?!later|back|tomorrow)([^\W\d_]{2,20})(?: please)?\W*$",
        text,
    )
    return Filling(*[found[1].capitalize()] * 2) if found else None


@slot
def long_session(turn: Turn, text: str) -> Filling | None:
    """The command that sets the long day to the last one named."""
    lists, profile = vocabulary.find_weekday_lists(text), turn.context.profile_or_default
    if not lists or lists[-1].value[1:]:
        return None
    noun, day = "ride" if "ride" in text.lower() or not profile.runs else "run", lists[-1].value[0]
    return Filling(f"/profile long {noun} day {day}", f"Long {noun} on {day.title()}")


@slot
def regular_session(turn: Turn, text: str) -> Filling | None:
    """A plain name for the club session that a sentence is about, with its day and any length."""
    days, length = vocabulary.find_weekdays(text), vocabulary.find_duration(text)
    found = (name for name, words in REGULAR_NAMES.items() if re.search(rf"(?i)\b(?:{words})", text))
    name = next(found, "club")
    if len(days) != 1 and (days or name != "parkrun"):
        return None
    words = " ".join(
        [name, *(day[:3].title() for day in days), *([f"{length.value / 60:.0f}min"] if length else [])]
    )
    return Filling(words, words)


@slot
def regular_day(turn: Turn, text: str) -> Filling | None:
    """The next day of the regular session that a sentence names."""
    said, today = set(words_of(text)), turn.context.today
    ahead = (
        each
        for each in (advised_plan(turn.context).workouts if turn.context.has_plan else ())
        if each.date >= today
    )
    days = (each.date for each in ahead if each.is_open and said & set(words_of(each.regular or "")))
    day = next(days, None)
    return (
        Filling(str(day), short_day_text(day))
        if day and (day == today or not said & {"tonight", "today"})
        else None
    )


@slot
def time_of_day(turn: Turn, text: str) -> Filling | None:
    """The time that is wanted, not the one that is turned down."""
    found = vocabulary.find_clock_time(NOT_THE_TIME.sub(" ", in_figures(text)))
    return Filling(*[f"{found.value:%H:%M}"] * 2) if found else None


@slot
def target(turn: Turn, text: str) -> Filling | None:
    """A target time, which after `sub` needs no unit."""
    found = re.search(r"(?i)\b(?:sub|under|break)[ -]?(\d[\d:.]*\b(?! ?[khm]))", text)
    if found is None:
        return filling("duration", turn, text)
    far = vocabulary.find_distance(text)
    km = far.value if far else turn.context.profile_or_default.goal.race_km
    took = vocabulary.find_race_time(found[1], km) if km else None
    time = clock_text(took.value) if took else found[1]
    return Filling(time, time)


@slot
def goal_day(turn: Turn, text: str) -> Filling | None:
    day = turn.context.profile_or_default.goal.date
    return Filling.of(day) if day and day >= turn.context.today else None


@slot
def race(turn: Turn, text: str) -> Filling | None:
    """A race's distance, with any target time and day."""
    text = GIVEN_UP.sub(" ", text)
    distance, time, day = (filling(name, turn, text) for name in ("distance", "target", "day"))
    if (named := triathlon_in(text)) and named.type and not named.fault:
        distance = Filling(*[spec_of(named.type).name] * 2)
    if distance is None:
        return None
    name = f"{distance.sent} in {time.sent}" if time else distance.sent
    return Filling(f"{name} on {day.sent}", f"{name} on {day.shown}") if day else Filling(name, name)


@slot
def earlier_race(turn: Turn, text: str) -> Filling | None:
    """A race before the goal's day, unless it is said to take the goal's place."""
    goal_day, day = turn.context.profile_or_default.goal.date, filling("day", turn, text)
    is_earlier = goal_day and day and day.sent < str(goal_day)
    return race(turn, text) if is_earlier and not stops("in_its_place", text) else None

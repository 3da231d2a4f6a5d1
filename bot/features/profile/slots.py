"""The slots by which buttons name a setting or a goal."""

import re

from bot.core.turn import Turn
from bot.sentences.slots import Filling, filling, slot
from coach.language import vocabulary


@slot
def other_units(turn: Turn, text: str) -> Filling:
    return Filling(*["miles" if turn.units == "metric" else "km"] * 2)


@slot
def time_of_day(turn: Turn, text: str) -> Filling | None:
    found = vocabulary.find_clock_time(text)
    return Filling(*[f"{found.value:%H:%M}"] * 2) if found else None


@slot
def target(turn: Turn, text: str) -> Filling | None:
    """A target time, which after `sub` needs no unit."""
    found = re.search(r"(?i)\b(?:sub|under|break)[ -]?(\d[\d:.]*\b(?! ?[khm]))", text)
    return Filling(found[1], found[1]) if found else filling("duration", turn, text)


@slot
def race(turn: Turn, text: str) -> Filling | None:
    """A race's distance, with any target time and day."""
    distance, time, day = (filling(name, turn, text) for name in ("distance", "target", "day"))
    if distance is None:
        return None
    name = f"{distance.sent} in {time.sent}" if time else distance.sent
    return Filling(f"{name} on {day.sent}", f"{name} on {day.shown}") if day else Filling(name, name)

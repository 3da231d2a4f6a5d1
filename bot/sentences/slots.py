"""Fills the `{slots}` of a command or a button from the message and from the athlete's data."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import date
from typing import Any

from bot.core.registry import import_features, register
from bot.core.turn import Turn
from coach.language.grammar import FINDERS, slots_in, tidy
from coach.records.calendar import short_day_text
from coach.records.profile import DateRange


@dataclass(frozen=True)
class Filling:
    """A slot's value as a command takes it, and as a label shows it."""

    sent: str
    shown: str = ""

    @classmethod
    def of(cls, day: date) -> "Filling":
        return cls(str(day), short_day_text(day))


Filler = Callable[[Turn, str], Filling | None]
_fillers: dict[str, Filler] = {}


def slot(filler: Filler) -> Filler:
    """Declare a slot under the function's name. It gets the message, and gives None if it has no value."""
    register(_fillers, "slots", filler.__name__, filler)
    return filler


def filling(name: str, turn: Turn, text: str) -> Filling | None:
    """The declared slot of that name, or else the first value of that kind in the message."""
    import_features()
    if name not in FINDERS:
        return _fillers[name](turn, text)
    found = slots_in(tidy(text), name, turn.context.today)
    return _lasting(found[0].value, found[0].text, turn.context.today) if found else None


def _lasting(value: Any, typed: str, today: date) -> Filling:
    """A button may be tapped days later, so it holds dates and never `tomorrow`."""
    if isinstance(value, DateRange):
        days = map(short_day_text, dict.fromkeys((value.first, value.last)))
        return Filling(f"{value.first} to {value.last}", " to ".join(days))
    if isinstance(value, date):
        return Filling(str(value), "today") if value == today else Filling.of(value)
    return Filling(typed, typed)


@slot
def today(turn: Turn, text: str) -> Filling:
    return Filling(str(turn.context.today), "today")


@slot
def minutes(turn: Turn, text: str) -> Filling | None:
    found = slots_in(tidy(text), "duration", turn.context.today)
    return Filling(f"{found[0].value / 60:.0f}", f"{found[0].value / 60:.0f} min") if found else None

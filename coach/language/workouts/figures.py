"""What the figures of a written workout come to: lengths, counts and targets."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from typing import Any

from coach import library
from coach.records.units import KM_PER_MILE, M_PER_MILE
from coach.records.workout import Aim, AimKind

HOURS, MINUTES, SECONDS = r"(?:hours?|hrs?|h)", r"(?:minutes?|mins?|mn|')", r"(?:seconds?|secs?|s|\")"

UNITS = {
    HOURS: (3600, "s"),
    MINUTES: (60, "s"),
    SECONDS: (1, "s"),
    r"(?:kilomet(?:er|re)s?|kms?|ks?)": (1000, "metres"),
    r"(?:miles?|mi)": (M_PER_MILE, "metres"),
    r"(?:met(?:er|re)s?|mtrs?)": (1, "metres"),
    r"(?:yards?|yds?)": (0.9144, "metres"),
    r"laps?": (400, "metres"),
    "m": (1, "m"),
}
N = r"\d+(?:\.\d+)?"


@dataclass(frozen=True)
class Amount:
    """`unit` is `s`, `metres`, `clock`, `m` (metres, minutes or miles), or none. A range has `up_to`."""

    number: float
    unit: str = ""
    up_to: float | None = None


@dataclass(frozen=True)
class Figure:
    """A target with no unit: a pace, a repeat's time, watts or a share of FTP."""

    low: float
    high: float
    is_time: bool
    per_repeat: bool


@cache
def pattern(written: str) -> re.Pattern[str]:
    """With each <NAME> written out."""
    while name := re.search(r"<([A-Z_]+)>", written):
        written = written.replace(name[0], _parts()[name[1]])
    return re.compile(written)


@cache
def _parts() -> dict[str, str]:
    units = {"HOURS": HOURS, "MINUTES": MINUTES, "SECONDS": SECONDS, "ANY_UNIT": "|".join(UNITS)}
    return units | dict(library.read("language", "workout_figures")["parts"])


def figure_at(text: str, place: int) -> tuple[str, Any, str] | None:
    """The kind, the value and the text of the figure or sign that stands there."""
    for kind, (reader, *arguments), form in _forms():
        if found := form.match(text, place):
            return kind, _READERS[reader](found, *arguments), found[0]
    return None


@cache
def _forms() -> list[tuple[str, list[str], re.Pattern[str]]]:
    forms = library.read("language", "workout_figures")["forms"]
    return [(kind, reader.split(), pattern(written)) for kind, reader, written in forms]


def _seconds(clock: str) -> float:
    return sum(float(part) * 60**place for place, part in enumerate(reversed(re.findall(N, clock))))


def _amount(text: str, shared_unit: str = "") -> Amount:
    numbers = [float(each) for each in re.findall(N, text)]
    if ":" in text:
        return Amount(_seconds(text), "clock" if re.fullmatch(r"\d:\d\d", text) else "s")
    if len(numbers) == 2:
        return Amount((60 * numbers[0] + numbers[1]) * (60 if "h" in text else 1), "s")
    word = _unit_in(text) or shared_unit
    size, unit = next((each for form, each in UNITS.items() if re.fullmatch(form, word)), (1, ""))
    return Amount(numbers[0] * size, unit)


def _unit_in(length: str) -> str:
    return re.sub(r"^[\d.: ]+", "", length)


def _ladder(found: re.Match[str]) -> list[Amount]:
    rungs = pattern("<LENGTH>").findall(found[0])
    unit = _unit_in(rungs[-1])
    # In `400, 800, 1k` the last unit is not the others'.
    most = 200 if re.fullmatch(SECONDS, unit) else 100
    return [_amount(each, unit if float(re.findall(N, each)[0]) < most else "") for each in rungs]


def _pair(found: re.Match[str]) -> list[Amount]:
    on, off = float(found[1]), float(found[2])
    unit = found[3] or ("m" if on >= 100 else "s" if on >= 10 and off >= 10 else "min")
    return [_amount(found[1], "m" if on >= 200 else unit), _amount(found[2], unit)]


def _range(found: re.Match[str]) -> list[Amount]:
    low, high = _amount(found[1], _unit_in(found[2])), _amount(found[2])
    is_range = low.unit == high.unit and low.number < high.number < 2.1 * low.number
    return [Amount(low.number, low.unit, high.number)] if is_range else [low, high]


def _aim(kind: AimKind, *ends: float | str | None, scale: float = 1) -> list[Aim]:
    values = [round(float(end) * scale, 3) for end in ends if end is not None]
    return [Aim(kind=kind, low=min(values), high=max(values))]


def _pace(found: re.Match[str]) -> list[Aim]:
    km = 1 if found[3][0] == "k" else KM_PER_MILE if found[3][0] == "m" else 0.4
    return _aim("pace", *(_seconds(each) for each in found.groups()[:2] if each), scale=1 / km)


def _speed(found: re.Match[str]) -> list[Aim]:
    km = KM_PER_MILE if found[3] == "mph" else 1
    return _aim("pace", *(3600 / max(float(each), 1) / km for each in found.groups()[:2] if each))


def _race(found: re.Match[str]) -> list[Aim]:
    ends = [_amount(each, _unit_in(found[2])) for each in found.groups() if each]
    return _aim("race", *(each.number for each in ends), scale=0.001)


def _races(found: re.Match[str]) -> list[Aim]:
    names = pattern("<RACE>|hmp?|mp").findall(found[0])
    metres = [
        21097.5 if each[0] == "h" else 42195 if each == "mp" else _amount(each).number for each in names
    ]
    return [_aim("race", each, scale=0.001)[0] for each in metres]


def _figure(found: re.Match[str]) -> Figure:
    ends = [_seconds(each) for each in (found["low"], found["high"]) if each]
    is_time = bool(re.search(r"[:'\"]|\d ?s", found[0]))
    return Figure(min(ends), max(ends), is_time, bool(re.match(r"in\b|.*(?:each|rep)", found[0])))


def _ceiling(found: re.Match[str]) -> list[Aim]:
    kind: AimKind = "share" if found[2] else "watts"
    return _aim(kind, round(0.75 * int(found[1])), found[1], scale=0.01 if found[2] else 1)


_READERS: dict[str, Callable[..., Any]] = {
    "word": lambda found, word=None: word or found[0],
    "sign": lambda found: {"/": "slash", "+": "and"}.get(found[0], "colon"),
    "count": lambda found: Amount(float(found[1]), up_to=float(found[2]) if found[2] else None),
    "length": lambda found: [_amount(found[0])],
    "amount": lambda found: _amount(found[1]),
    "turn": lambda found: _amount(found[1], "min"),
    "offset": lambda found: Amount(float(found[1] + found[2]), (found[3] or "")[:1]),
    "span": lambda found, kind, scale=1: _aim(kind, found[1], found[2], scale=float(scale)),
    "each": lambda found, kind, scale=1: [
        _aim(kind, each, scale=float(scale))[0] for each in re.findall(N, found[0])
    ],
    "minutes_pace": lambda found: _aim(
        "pace", found[1], found[2], scale=60 if found[3][0] == "k" else 60 / KM_PER_MILE
    ),
    "minutes_figure": lambda found: Figure(60 * float(found[1]), 60 * float(found[1]), True, True),
    "hr_ceiling": lambda found: _aim("bpm", round(0.6 * int(found[1])), found[1]),
    "zone": lambda found: sorted({int(each) for each in found.groups() if each}),
    "cadence": lambda found: f"{found[1]} {found[2]}",
}
_READERS |= {
    read.__name__[1:]: read
    for read in (_ladder, _pair, _range, _pace, _speed, _race, _races, _figure, _ceiling)
}

"""Numbers, distances and durations as exports and spreadsheets write them."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from math import log

from coach.language.sports import Kind
from coach.records.text import key_of, keys_of, one_line, plain
from coach.records.units import Units
from coach.sources.exports.listing import RowError
from coach.sources.exports.table import is_given

TRUE = frozenset(keys_of("true, wahr, vrai, verdadero, vero, verdadeiro, waar, sand, sant, yes, 1, 1.0"))
FALSE = frozenset(keys_of("false, falsch, faux, falso, onwaar, falsk, falskt, no, 0, 0.0"))

_NUMBER = re.compile(r"[-+]?(\d[\d.,]{0,30}|[.,]\d{1,30})([eE][-+]?\d{1,2})?")
_GROUPED = re.compile(r"[-+]?[1-9]\d{0,2}([.,])\d{3}(\1\d{3})*")
_CLOCK = re.compile(r"(?:(\d{1,4}):)?(\d{1,4}):(\d\d?(?:[.,]\d{1,9})?)\s*([ap]m)?", re.IGNORECASE)

IN_METRES = ("swimming", "rowing")
# A swim or a row of less than this is written in kilometres or miles.
FEWEST_METRES = 25
FASTEST_MS = 100
TRACK_LAP_M = 100

USUAL_KMH = {"cycling": 22, "swimming": 2.5, "walking": 4.5, "hiking": 4}
OTHER_KMH = 10
# The two readings are 60 times apart, so at most one is this near the usual speed.
TIMES_USUAL_SPEED = 5
SHORTEST_SESSION_S = 3 * 60
LONGEST_SESSION_S = 15 * 3600

_TWO_PARTS = re.compile(r"\d{1,4}:\d\d")


def decimal_mark(cells: Iterable[str]) -> str | None:
    """The mark used by the numbers that leave no doubt: `12,5` does, and `1,250` does not."""
    marks = [match[1] for cell in cells if (match := re.search(r"\d([.,])(\d\d?|\d{4,})$", cell))]
    return max(".,", key=marks.count) if marks else None


def number(cell: str, decimal: str | None = None) -> float | None:
    """The number in a cell.

    `1,250` is a thousand and more, unless `decimal` says that its mark is the decimal one.
    """
    if not is_given(cell):
        return None
    digits = re.sub(r"[\s'’]", "", plain(cell)).replace("−", "-")
    grouped = _GROUPED.fullmatch(digits)
    if grouped and (grouped[2] or grouped[1] != decimal):
        return float(digits.replace(grouped[1], ""))
    mark = max(".,", key=digits.rfind)
    whole, _, fraction = digits.rpartition(mark) if mark in digits else (digits, "", "")
    well_grouped = not re.search(r"[.,]", whole) or (mark not in whole and _GROUPED.fullmatch(whole))
    if not _NUMBER.fullmatch(digits) or not well_grouped:
        raise RowError(f"{shown(cell)} is not a number")
    return float(re.sub(r"[.,]", "", whole) + (f".{fraction}" if fraction else ""))


def number_or_none(cell: str, decimal: str | None = None) -> float | None:
    """For looking over a column; the row's own reading reports a bad cell."""
    try:
        return number(cell, decimal)
    except RowError:
        return None


def clock_s(cell: str, *, hours_first: bool = False) -> float | None:
    """`1:02:03.4`; `45:10` is minutes and seconds, or with `hours_first` hours and minutes."""
    if not is_given(cell):
        return None
    match = _CLOCK.fullmatch(plain(cell))
    if match is None:
        raise RowError(f"{shown(cell)} is not a duration like 00:45:10")
    seconds = int(match[2]) * 60 + float(match[3].replace(",", "."))
    if match[1] is None:
        return seconds * 60 if hours_first else seconds
    hours = int(match[1])
    if match[4]:
        # A spreadsheet takes a duration for a time of day.
        hours = hours % 12 + (12 if match[4].lower() == "pm" else 0)
    return hours * 3600 + seconds


def is_true(cell: str) -> bool:
    return key_of(cell) in TRUE


def is_flag(cell: str) -> bool:
    return key_of(cell) in TRUE | FALSE


def shown(cell: str) -> str:
    return f'"{one_line(cell)[:40]}"'


def distance_m(cell: str, kind: Kind, duration_s: float, unit_m: float) -> float | None:
    """The distance in a cell, in metres.

    Swims, rows and track runs are in metres, in the column where the rest are in `unit_m`.
    """
    value = number(cell)
    if not value:
        return None
    if kind.sport in IN_METRES:
        return value if value >= FEWEST_METRES else value * unit_m
    too_fast = value >= TRACK_LAP_M and value * unit_m > FASTEST_MS * duration_s
    return value if too_fast else value * unit_m


def assumed_unit_remark(units: Units) -> str:
    unit = "kilometres" if units == "metric" else "miles"
    return (
        f"The list does not say whether it is in kilometres or miles, so I took {unit}, as in your settings. "
        "If that is wrong, change your units and import it again."
    )


@dataclass(frozen=True)
class Timed:
    """What a row says that bears on its time. `distance` is a cell in units of `unit_m`."""

    time: str
    kind: Kind
    distance: str
    unit_m: float


class TimeColumn:
    """Settles a time by the speed that it implies, else by its length, else by the other rows."""

    def __init__(self, rows: Iterable[Timed]) -> None:
        rows = list(rows)
        # A program that writes `1:30:00` for some rows leaves the hours off the others.
        self._has_full_times = any(row.time.count(":") == 2 for row in rows)
        habits = {self._hours_first(row) for row in rows if _has_two_readings(row.time)} - {None}
        habits |= {False} if self._has_full_times else set()
        self._habit = habits.pop() if len(habits) == 1 else None

    def seconds(self, row: Timed) -> float | None:
        if not _has_two_readings(row.time):
            return clock_s(row.time)
        own = self._hours_first(row)
        hours_first = self._habit if own is None else own
        if hours_first is None:
            first, second = map(int, plain(row.time).split(":"))
            raise RowError(
                f"is {shown(row.time)} {first} h {second} min, or {first} min {second} s? "
                f"Write it as {first}:{second:02}:00 or 0:{first:02}:{second:02}, and send the list again"
            )
        return clock_s(row.time, hours_first=hours_first)

    def _hours_first(self, row: Timed) -> bool | None:
        short_s = clock_s(row.time) or 0
        for hours_first, seconds in ((False, short_s), (True, 60 * short_s)):
            if _is_a_likely_speed(row, seconds):
                return hours_first
        if 60 * short_s > LONGEST_SESSION_S:
            return False
        return True if short_s < SHORTEST_SESSION_S and not self._has_full_times else None


def seconds_near(cell: str, known_s: float | None) -> float | None:
    """Another time of the same row, such as its elapsed time: the reading nearer to the known one."""
    short_s = clock_s(cell)
    if not (short_s and known_s and _has_two_readings(cell)):
        return short_s
    return min(short_s, 60 * short_s, key=lambda seconds: abs(log(seconds / known_s)))


def _has_two_readings(cell: str) -> bool:
    return bool(_TWO_PARTS.fullmatch(plain(cell)) and clock_s(cell))


def _is_a_likely_speed(row: Timed, seconds: float) -> bool:
    try:
        metres = distance_m(row.distance, row.kind, seconds, row.unit_m) or 0
    except RowError:
        return False
    times_usual = 3.6 * metres / seconds / USUAL_KMH.get(row.kind.sport, OTHER_KMH)
    return 1 / TIMES_USUAL_SPEED <= times_usual <= TIMES_USUAL_SPEED

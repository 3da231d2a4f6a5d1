"""Times in two parts, which are `h:mm` in one row of a list and `m:ss` in the next."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from math import log

from coach.sources.exports.cells import clock_s, shown
from coach.sources.exports.distance import distance_m
from coach.sources.exports.listing import RowError
from coach.sources.sports import Kind
from coach.sources.words import plain

USUAL_KMH = {"cycling": 22, "swimming": 2.5, "walking": 4.5, "hiking": 4}
OTHER_KMH = 10
# The two readings are 60 times apart, so at most one is this near the usual speed.
TIMES_USUAL_SPEED = 5
SHORTEST_SESSION_S = 3 * 60
LONGEST_SESSION_S = 15 * 3600

_TWO_PARTS = re.compile(r"\d{1,4}:\d\d")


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

"""Apple Health's export: gigabytes of XML, of which only the workouts and the heart rate are kept.

It is scanned in pieces with patterns, since some versions of iOS write XML that no parser takes.
"""

import re
from array import array
from collections import defaultdict
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta
from functools import lru_cache

import numpy as np

from coach.analysis.streams import Samples
from coach.language.sports import Kind, sport_named
from coach.records.activity import MAX_RECORDED_S
from coach.records.base import UnreadableFileError
from coach.records.recording import Series
from coach.records.units import METRES_IN
from coach.sources.draft import Draft
from coach.sources.exports.listing import MAX_ROWS, TooManyRowsError

ROOT = "healthdata"
MAX_EXPORT_GB = 20
PIECE_BYTES = 1 << 22
LONGEST_ELEMENT = 4 * PIECE_BYTES
# Four bytes each. A watch takes about half a million a year.
MAX_HEART_RATES = 20_000_000
MAX_PAUSES = 1_000_000
DAY_S = 86_400
MOST_HEART_RATES_A_DAY = 2 * DAY_S
# Outside a workout of its own a watch reads the pulse every few minutes, which says little about one.
SPARSEST_HEART_RATE_S = 60
LONGEST_HEART_RATE_GAP_S = 120
SECONDS_IN = {"min": 60.0, "s": 1.0, "sec": 1.0, "hr": 3600.0, "h": 3600.0}
RENAMED = {
    "CrossTraining": "workout",
    "PaddleSports": "kayaking",
    "Stairs": "stair climbing",
    "Flexibility": "mobility",
}

_HEART_RATE = re.compile(
    rb'"HKQuantityTypeIdentifierHeartRate"'
    rb'(?=[^<]{0,2000}\svalue="(\d{1,3})[".])'
    rb'[^<]{0,2000}\sstartDate="(.{10}) (\d\d):(\d\d):(\d\d) ([-+]\d{4})"'
)
_WORKOUT = re.compile(rb"<Workout\s")
_TAG = re.compile(r"<(\w+)([^<]*)")
_ATTRIBUTE = re.compile(r'\s(\w+)="([^"]*)"')


@dataclass(frozen=True)
class Workout:
    draft: Draft
    day: str
    route: str
    """The name of its GPX file, without a folder."""


@dataclass
class HealthExport:
    name: str
    workouts: list[Workout] = field(default_factory=list)
    unreadable: int = 0
    is_whole: bool = False
    _heart_rates: dict[int, "array[int]"] = field(default_factory=lambda: defaultdict(lambda: array("I")))
    """By day: the second of the day, with the rate in its lowest byte."""
    _heart_rate_count: int = 0
    _pause_count: int = 0

    def scan(self, pieces: Iterable[bytes]) -> "HealthExport":
        waiting, size = b"", 0
        for piece in pieces:
            size += len(piece)
            if (
                size > MAX_EXPORT_GB << 30
                or self._heart_rate_count > MAX_HEART_RATES
                or self._pause_count > MAX_PAUSES
            ):
                raise UnreadableFileError(
                    f"It is over my limit of {MAX_EXPORT_GB} GB or {MAX_HEART_RATES:,} readings."
                )
            if len(waiting) > LONGEST_ELEMENT:
                raise UnreadableFileError("It has an element that is megabytes long. Export it again.")
            text = waiting + piece
            end = self._take_workouts(text)
            self._take_heart_rates(text, end)
            waiting = text[end:]
        self.is_whole = waiting.startswith(b"</HealthData")
        return self

    def with_samples(self, workout: Workout, route: Draft | None) -> Draft:
        """The workout with the heart rate of its time, and the distance and altitude along its route."""
        draft = workout.draft
        start_s, elapsed_s = draft.start_unix_s or 0, draft.elapsed_s or 0
        beat_s, rates = self._heart_rate(int(start_s), int(start_s + elapsed_s))
        if beat_s.size * SPARSEST_HEART_RATE_S < (draft.timer_s or 0):
            beat_s = rates = np.empty(0)
        route_s = (
            np.asarray(route.samples.time_s) + int(route.start_unix_s or 0) - start_s
            if route
            else np.empty(0)
        )
        time_s = np.unique(np.concatenate((beat_s, route_s[(route_s >= 0) & (route_s <= elapsed_s)])))
        samples = replace(draft.samples, time_s=time_s, hr=_at(time_s, beat_s, rates))
        if route is None:
            return replace(draft, samples=samples)
        along = {
            name: _at(time_s, route_s, np.asarray(getattr(route.samples, name)))
            for name in ("distance_m", "altitude_m")
        }
        return replace(draft, has_gps=True, samples=replace(samples, **along))  # type: ignore[arg-type]

    def _take_workouts(self, text: bytes) -> int:
        """Returns where the element begins that the next piece may complete."""
        place = 0
        while opening := _WORKOUT.search(text, place):
            following = text.find(b"<", opening.end())
            is_empty = following > 0 and text[opening.end() : following].rstrip().endswith(b"/>")
            place = following if is_empty else text.find(b"</Workout>", opening.end())
            if place < 0:
                return opening.start()
            try:
                self.workouts.append(_workout(text[opening.start() : place].decode(errors="replace")))
                self._pause_count += len(self.workouts[-1].draft.samples.pauses)
            except (KeyError, ValueError, OverflowError):
                self.unreadable += 1
            if len(self.workouts) + self.unreadable > MAX_ROWS:
                raise TooManyRowsError
        return max(text.rfind(b"<"), 0)

    def _take_heart_rates(self, text: bytes, end: int) -> None:
        found = _HEART_RATE.findall(text, 0, end)
        self._heart_rate_count += len(found)
        for rate, date, hour, minute, second, offset in found:
            if (midnight_s := _midnight_s(date, offset)) is not None:
                day, of_day = divmod(midnight_s + 3600 * int(hour) + 60 * int(minute) + int(second), DAY_S)
                if len(rates := self._heart_rates[day]) < MOST_HEART_RATES_A_DAY:
                    rates.append(of_day << 8 | min(int(rate), 255))

    def _heart_rate(self, first_s: int, last_s: int) -> tuple[Series, Series]:
        """Seconds from the first, rising, and the rates."""
        days = range(first_s // DAY_S, last_s // DAY_S + 1)
        packed = np.concatenate(
            [
                np.array(self._heart_rates.get(day, ()), dtype=np.int64) + ((day * DAY_S - first_s) << 8)
                for day in days
            ]
        )
        packed = np.sort(packed[(packed >= 0) & (packed >> 8 <= last_s - first_s)])
        return (packed >> 8).astype(np.float64), (packed & 255).astype(np.float64)


def _at(time_s: Series, known_s: Series, values: Series) -> Series | None:
    """The values at other times, but not across a long gap."""
    order = np.argsort(known_s[~np.isnan(values)], kind="stable")
    known_s, values = known_s[~np.isnan(values)][order], values[~np.isnan(values)][order]
    if not known_s.size:
        return None
    after = np.minimum(np.searchsorted(known_s, time_s), known_s.size - 1)
    in_gap = (known_s[after] - known_s[np.maximum(after - 1, 0)] > LONGEST_HEART_RATE_GAP_S) & (
        known_s[after] != time_s
    )
    return np.where(in_gap, np.nan, np.interp(time_s, known_s, values, np.nan, np.nan))


@lru_cache(maxsize=4096)
def _midnight_s(date: bytes, offset: bytes) -> int | None:
    with suppress(ValueError):
        midnight = _moment(f"{date.decode()} 00:00:00 {offset.decode()}")
        return int(midnight.timestamp()) if 2000 <= midnight.year < 2100 else None
    return None


def _moment(text: str) -> datetime:
    return datetime.strptime(text, "%Y-%m-%d %H:%M:%S %z")


def _workout(element: str) -> Workout:
    # The legs of a multisport workout repeat its statistics.
    if "</WorkoutActivity>" in element:
        element = element.partition("<WorkoutActivity ")[0] + element.rpartition("</WorkoutActivity>")[2]
    tags = [(name, dict(_ATTRIBUTE.findall(rest))) for name, rest in _TAG.findall(element)]
    own = tags[0][1]
    start = _moment(own["startDate"])
    elapsed_s = (_moment(own["endDate"]) - start).total_seconds()
    if not 0 <= elapsed_s <= MAX_RECORDED_S:
        raise ValueError("its end is not soon after its start")
    about = {tag.get("key"): tag.get("value", "") for name, tag in tags if name == "MetadataEntry"}
    totals = {
        tag.get("type", "").removeprefix("HKQuantityTypeIdentifier"): tag
        for name, tag in tags
        if name == "WorkoutStatistics"
    }
    distance = next((tag for kind, tag in totals.items() if kind.startswith("Distance")), {})
    ascent, _, ascent_unit = about.get("HKElevationAscended", "").partition(" ")
    draft = Draft(
        kind=_kind(own["workoutActivityType"], indoor=about.get("HKIndoorWorkout") == "1"),
        start_unix_s=start.timestamp(),
        samples=Samples((), pauses=_pauses([tag for name, tag in tags if name == "WorkoutEvent"], start)),
        offset_s=(start.utcoffset() or timedelta()).total_seconds(),
        timer_s=_amount(own.get("duration"), SECONDS_IN.get(own.get("durationUnit", "min"))),
        elapsed_s=elapsed_s,
        distance_m=_amount(own.get("totalDistance"), METRES_IN.get(own.get("totalDistanceUnit", "")))
        or _amount(distance.get("sum"), METRES_IN.get(distance.get("unit", ""))),
        ascent_m=_amount(ascent, METRES_IN.get(ascent_unit)),
        avg_hr=_amount(totals.get("HeartRate", {}).get("average"), 1),
        max_hr=_amount(totals.get("HeartRate", {}).get("maximum"), 1),
    )
    route = next((tag.get("path", "") for name, tag in tags if name == "FileReference"), "")
    return Workout(draft, f"{start:%Y-%m-%d}", route.rpartition("/")[2][:200])


def _kind(activity_type: str, *, indoor: bool) -> Kind:
    name = activity_type.removeprefix("HKWorkoutActivityType")[:80]
    kind = sport_named(RENAMED.get(name, name))
    return replace(kind, indoor=True) if indoor else kind


def _amount(text: str | None, size: float | None) -> float | None:
    return float(text.replace(",", ".")) * size if text and size else None


def _pauses(events: list[dict[str, str]], start: datetime) -> list[tuple[float, float]]:
    pauses, stopped_s = [], None
    for event in events:
        kind = event.get("type", "").removeprefix("HKWorkoutEventType")
        if kind == "Pause":
            stopped_s = (_moment(event["date"]) - start).total_seconds()
        elif kind == "Resume" and stopped_s is not None:
            pauses.append((stopped_s, (_moment(event["date"]) - start).total_seconds()))
            stopped_s = None
    return pauses

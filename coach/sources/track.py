"""The points of one TCX activity or GPX track, collected as columns."""

import math
from array import array
from dataclasses import dataclass, field
from datetime import UTC, datetime

import numpy as np

from coach.analysis.series import present
from coach.analysis.streams import CLOCK_JUMP_S, Samples, check_length, distance_along, steady_clock
from coach.records.base import UnreadableFileError
from coach.records.recording import Series

CHANNELS = ("hr", "power_w", "speed_ms", "distance_m", "altitude_m", "cadence")
COLUMNS = ("time", "latitude", "longitude", *CHANNELS)
LARGEST_NUMBER = 1e12


@dataclass(eq=False)
class Track:
    """`point` is the one being read. `breaks` are the indexes of the points that follow a timer stop."""

    point: dict[str, float] = field(default_factory=dict)
    breaks: list[int] = field(default_factory=list)
    offset_s: float | None = None
    remarks: tuple[str, ...] = ()
    count: int = 0
    _values: "array[float]" = field(default_factory=lambda: array("d"))

    def unix_s(self, text: str) -> float:
        """An ISO 8601 time; NaN if it is none. The first one gives the track its offset."""
        try:
            moment = datetime.fromisoformat(text.strip().upper().removesuffix(" UTC"))
        except ValueError:
            return math.nan
        if moment.tzinfo is None:
            moment = moment.replace(tzinfo=UTC)
            self.remarks = ("Its times name no zone and were read as UTC.",)
        if self.offset_s is None and (offset := moment.utcoffset()) is not None:
            self.offset_s = offset.total_seconds()
        return moment.timestamp()

    def end_point(self) -> None:
        point = self.point
        if not math.isnan(point.get("time", math.nan)):
            self._values.extend([point.get(name, math.nan) for name in COLUMNS])
            self.count += 1
            check_length(self.count - 1)
        self.point = {}

    def column(self, name: str) -> Series:
        return np.frombuffer(self._values, dtype=np.float64)[COLUMNS.index(name) :: len(COLUMNS)].copy()

    def has_gps(self) -> bool | None:
        return bool((np.abs(self.column("latitude")) > 0).any()) if self.count else None

    def start_unix_s(self, stated: float = math.nan) -> float:
        """The stated start if the points agree with it; otherwise the earliest point near the first."""
        times = present(steady_clock(self.column("time")))
        if not times.size:
            return stated
        first = float(times.min())
        return stated if 0 <= first - stated < CLOCK_JUMP_S else first

    def samples(self, start_unix_s: float) -> Samples:
        time_s = self.column("time") - np.floor(start_unix_s)
        channels = {name: self.column(name) for name in CHANNELS}
        breaks = [index for index in self.breaks if 0 < index < self.count]
        if not (channels["distance_m"] > 0).any():
            channels["distance_m"] = self._distance_by_gps(breaks)
        gaps = [(math.floor(time_s[index - 1]) + 1.0, float(math.floor(time_s[index]))) for index in breaks]
        return Samples(time_s, pauses=[(stop, resume) for stop, resume in gaps if resume > stop], **channels)

    def _distance_by_gps(self, breaks: list[int]) -> Series:
        """Ground covered while the timer was stopped does not count."""
        # In time order, so that a point written out of turn does not add a detour.
        order = np.argsort(steady_clock(self.column("time")), kind="stable")
        along_m = distance_along(self.column("latitude")[order], self.column("longitude")[order])
        fixed = np.flatnonzero(~np.isnan(along_m))
        steps_m = np.diff(along_m[fixed], prepend=0.0)
        after_breaks = np.searchsorted(fixed, breaks)
        steps_m[after_breaks[after_breaks < fixed.size]] = 0.0
        distance_m = np.full(self.count, np.nan)
        distance_m[order[fixed]] = np.cumsum(steps_m)
        return distance_m


def number(text: str) -> float:
    """NaN for anything but a number. Some apps write their locale's decimal comma."""
    try:
        value = float(text.replace(",", "."))
    except ValueError:
        return math.nan
    return value if abs(value) < LARGEST_NUMBER else math.nan


def broken_before_data(kind: str, problem: str) -> UnreadableFileError:
    return UnreadableFileError(f"This {kind} file is damaged ({problem}). Export the activity again.")

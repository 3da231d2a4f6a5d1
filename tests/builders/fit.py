"""Small FIT files for tests: `fit_file(run(40))`, `fit_file(ride(60, power_w=200, pause=(1800, 3600)))`.

A channel is a number, None, or a function of the timer's second.
"""

import struct
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta

from garmin_fit_sdk.crc_calculator import CrcCalculator

START = datetime(2027, 1, 3, 8, 0, tzinfo=UTC)
FIT_EPOCH = datetime(1989, 12, 31, tzinfo=UTC)
METRES_PER_DEGREE = 111_195.08
SPORTS = {"generic": 0, "running": 1, "cycling": 2, "transition": 3, "swimming": 5, "training": 10}
SPORTS |= {"walking": 11, "rowing": 15, "hiking": 17, "e_biking": 21, "climbing": 31}
SUB_SPORTS = {"generic": 0, "treadmill": 1, "trail": 3, "track": 4, "indoor_cycling": 6, "strength": 20}
SUB_SPORTS |= {"yoga": 43, "indoor_running": 45, "virtual": 58, "unknown": 200}
BASE_TYPES = {"B": 0x02, "H": 0x84, "I": 0x86, "i": 0x85, "f": 0x88}
MISSING = {"B": 0xFF, "H": 0xFFFF, "I": 0xFFFFFFFF, "i": 0x7FFFFFFF}


@dataclass(frozen=True)
class Point:
    time: datetime
    second: int
    distance_m: float | None
    latitude: float | None
    speed_ms: float | None
    hr: float | None
    power_w: float | None
    altitude_m: float | None
    cadence: float | None


@dataclass(frozen=True)
class Session:
    """`pause` is (timer second, length in seconds). `laps` are lap lengths in timer seconds."""

    sport: str
    minutes: float
    start: datetime = START
    sub_sport: str = "generic"
    speed_ms: object = None
    hr: object = None
    power_w: object = None
    altitude_m: object = None
    cadence: object = None
    gps: bool = True
    every_s: int = 1
    pause: tuple[int, int] | None = None
    laps: tuple[int, ...] = ()
    rpe: float | None = None

    @property
    def timer_s(self):
        return round(self.minutes * 60)

    @property
    def end(self):
        return self.time_at(self.timer_s)

    def time_at(self, second):
        paused_s = self.pause[1] if self.pause and second >= self.pause[0] else 0
        return self.start + timedelta(seconds=second + paused_s)

    def points(self):
        points, distance_m = [], 0.0
        for second in range(self.timer_s + 1):
            channels = (self.speed_ms, self.hr, self.power_w, self.altitude_m, self.cadence)
            values = [channel(second) if callable(channel) else channel for channel in channels]
            if second % self.every_s == 0 or second == self.timer_s:
                covered_m = None if self.speed_ms is None else distance_m
                latitude = 45 + distance_m / METRES_PER_DEGREE if self.gps and self.speed_ms else None
                points.append(Point(self.time_at(second), second, covered_m, latitude, *values))
            distance_m += values[0] or 0
        return points

    def lap_points(self):
        """Each lap's points; a lap ends on the point that starts the next."""
        points, first, laps = self.points(), 0, []
        for length in self.laps or (self.timer_s,):
            laps.append([point for point in points if first <= point.second <= first + length])
            first += length
        return laps


def run(minutes=40, **changes):
    return Session("running", minutes, **{"speed_ms": 3.0, "hr": 140} | changes)


def ride(minutes=60, **changes):
    return Session("cycling", minutes, **{"speed_ms": 8.0, "hr": 135, "power_w": 200} | changes)


def one_after_another(*sessions):
    """The legs of a multisport day: each starts when the one before it ends."""
    legs = [sessions[0]]
    for session in sessions[1:]:
        legs.append(Session(**vars(session) | {"start": legs[-1].end}))
    return legs


def stamp(moment):
    return round((moment - FIT_EPOCH).total_seconds())


def mean(points, channel):
    values = [value for point in points[:-1] if (value := getattr(point, channel)) is not None]
    return sum(values) / len(values) if values else None


def covered_m(points):
    return None if points[0].distance_m is None else points[-1].distance_m - points[0].distance_m


class Writer:
    """Writes messages given as {field number: (struct code, value)} or {field number: bytes}."""

    def __init__(self, big_endian=False):
        self.order = ">" if big_endian else "<"
        self.body = bytearray()
        self._definition = None

    def add(self, number, fields, developer=None, compressed_time=None):
        """`developer` is {(developer index, field number): bytes}."""
        packed = {key: self._pack(value) for key, value in fields.items()}
        definition = bytes([0x60 if developer else 0x40, 0, self.order == ">"])
        definition += struct.pack(self.order + "HB", number, len(packed))
        definition += b"".join(bytes([key, len(raw), base]) for key, (raw, base) in packed.items())
        if developer:
            definition += bytes([len(developer)])
            definition += b"".join(bytes([key[1], len(raw), key[0]]) for key, raw in developer.items())
        if definition != self._definition:
            self.body += definition
            self._definition = definition
        self.body.append(0 if compressed_time is None else 0x80 | compressed_time & 31)
        self.body += b"".join([*(raw for raw, _ in packed.values()), *(developer or {}).values()])
        return self

    def _pack(self, value):
        if isinstance(value, bytes):
            return value, 0x0D
        code, number = value
        return struct.pack(self.order + code, MISSING[code] if number is None else round(number)), BASE_TYPES[
            code
        ]

    def content(self):
        content = struct.pack("<BBHI4sH", 14, 0x20, 2100, len(self.body), b".FIT", 0) + self.body
        return content + struct.pack("<H", CrcCalculator.calculate_crc(content, 0, len(content)))


def fit_file(*sessions, utc_offset_h=None, file_type=4, big_endian=False, summaries=True):
    """Sessions are written last and share the file's end stamp, as on many multisport watches."""
    writer = Writer(big_endian).add(0, {0: ("B", file_type), 1: ("H", 255)})
    for session in sessions:
        _write_samples(writer, session)
    end = stamp(sessions[-1].end)
    for session in sessions if summaries else ():
        points = session.points()
        own = {5: ("B", SPORTS[session.sport]), 6: ("B", SUB_SPORTS[session.sub_sport])}
        own |= {16: ("B", mean(points, "hr")), 193: ("B", _scaled(session.rpe, 10))}
        writer.add(18, _totals(points) | own | {253: ("I", end)})
    if utc_offset_h is not None:
        writer.add(34, {253: ("I", end), 5: ("I", end + utc_offset_h * 3600)})
    return writer.content()


def _scaled(value, scale, offset=0):
    return None if value is None else (value + offset) * scale


def _totals(points):
    return {
        253: ("I", stamp(points[-1].time)),
        2: ("I", stamp(points[0].time)),
        7: ("I", (points[-1].time - points[0].time).total_seconds() * 1000),
        8: ("I", (points[-1].second - points[0].second) * 1000),
        9: ("I", _scaled(covered_m(points), 100)),
    }


def _write_samples(writer, session):
    def timer(moment, event_type):
        writer.add(21, {253: ("I", stamp(moment)), 0: ("B", 0), 1: ("B", event_type)})

    writer.add(12, {0: ("B", SPORTS[session.sport]), 1: ("B", SUB_SPORTS[session.sub_sport])})
    timer(session.start, 0)
    pause = session.pause
    for point in session.points():
        if pause and point.second >= pause[0]:
            timer(session.start + timedelta(seconds=pause[0]), 4)
            timer(session.time_at(pause[0]), 0)
            pause = None
        writer.add(20, _record(point))
    timer(session.end, 4)
    for points in session.lap_points():
        means = {15: ("B", mean(points, "hr")), 19: ("H", mean(points, "power_w"))}
        writer.add(19, _totals(points) | means)


def _record(point):
    return {
        253: ("I", stamp(point.time)),
        0: ("i", _scaled(point.latitude, 2**31 / 180)),
        1: ("i", point.latitude and 7 * 2**31 / 180),
        2: ("H", _scaled(point.altitude_m, 5, 500)),
        3: ("B", point.hr),
        4: ("B", point.cadence),
        5: ("I", _scaled(point.distance_m, 100)),
        6: ("H", _scaled(point.speed_ms, 1000)),
        7: ("H", point.power_w),
    }

"""The samples in a FIT file: records, developer fields, stored heart beats and timer events."""

from dataclasses import dataclass

import numpy as np

from coach.analysis.series import zero_filled
from coach.analysis.streams import check_length, steady_clock
from coach.records.activity import MAX_RECORDED_S
from coach.records.recording import Series
from coach.sources.fit.profile import FIRST_REAL_TIME, Message
from coach.sources.fit.scan import Scan
from coach.sources.fit.table import Positions, Table, unwrapped

LATITUDE, LONGITUDE, ALTITUDE, HEART_RATE, CADENCE, DISTANCE, SPEED, POWER = range(8)
COMPRESSED_SPEED_DISTANCE, ENHANCED_SPEED, ENHANCED_ALTITUDE = 8, 73, 78
SEMICIRCLES_PER_DEGREE = 2**31 / 180
ALTITUDE_OFFSET_M = 500
MOST_RECORDS_A_SECOND = 2
MAX_DESCRIPTIONS = 128
DEVELOPER_POWER_NAMES = ("power", "rp_power", "running power", "run power")
BEAT_FRACTION, BEAT_BPM, BEAT_COUNTER, BEAT_COUNTER_12 = 0, 6, 9, 10
BEATS_PER_MESSAGE = 8
BEAT_TICKS_PER_S = 1024
MAX_BEAT_MESSAGES = MAX_RECORDED_S // 3
TIMER_EVENT, TIMER_START = 0, 0
MAX_TIMER_EVENTS = 20_000
TIMER_STOPS = (1, 4, 8, 9)


@dataclass(frozen=True, eq=False)
class Records:
    """Every record in file order. `channels` are named as in `Samples`; times are FIT timestamps."""

    positions: Positions
    times: Series
    latitude: Series
    longitude: Series
    channels: dict[str, Series]


def read_records(scan: Scan) -> Records:
    table = Table(scan, Message.RECORD)
    check_length(len(table) / MOST_RECORDS_A_SECOND)
    times = table.times()
    check_length(int(np.count_nonzero(np.diff(times) > 0)))
    unset = times < FIRST_REAL_TIME
    if unset.sum() < (times >= FIRST_REAL_TIME).sum():
        times[unset] = np.nan
    channels = {
        "hr": table.column(HEART_RATE),
        "power_w": table.column(POWER),
        "cadence": table.column(CADENCE),
        "distance_m": table.column(DISTANCE, 100),
        "speed_ms": _either(table.column(ENHANCED_SPEED, 1000), table.column(SPEED, 1000)),
        "altitude_m": _either(table.column(ENHANCED_ALTITUDE, 5), table.column(ALTITUDE, 5)),
    }
    channels["altitude_m"] -= ALTITUDE_OFFSET_M
    if not (channels["power_w"] > 0).any():
        channels["power_w"] = _developer_power(scan, table)
    if not (channels["distance_m"] > 0).any():
        speed_ms, channels["distance_m"] = _compressed_speed_and_distance(table)
        channels["speed_ms"] = _either(channels["speed_ms"], speed_ms)
    latitude, longitude = (table.column(field, SEMICIRCLES_PER_DEGREE) for field in (LATITUDE, LONGITUDE))
    return Records(table.positions, steady_clock(times), latitude, longitude, channels)


def read_beats(scan: Scan) -> tuple[Series, Series]:
    """Times and heart rates that a strap stored under water and handed over afterwards."""
    table = Table(scan, Message.HR)
    if not 0 < len(table) <= MAX_BEAT_MESSAGES:
        return np.empty(0), np.empty(0)
    counter = table.column(BEAT_COUNTER)
    # A message with a timestamp ties the strap's counter to the clock for the messages after it.
    zero_s = table.times() + zero_filled(table.column(BEAT_FRACTION, 32768)) - counter / BEAT_TICKS_PER_S
    zero_s = zero_s[np.maximum.accumulate(np.where(np.isnan(zero_s), 0, np.arange(len(table))))]
    bpm = table.byte_columns(BEAT_BPM, BEATS_PER_MESSAGE)
    whole = np.full(bpm.shape, np.nan)
    whole[:, 0] = counter
    used = bpm != 0xFF
    used[~np.isnan(counter)] = np.arange(BEATS_PER_MESSAGE) == 0
    packed = table.byte_columns(BEAT_COUNTER_12, 12).astype(np.int64).reshape(-1, 3)
    low_bits = np.stack(_twelve_bit_pair(packed), axis=1).reshape(bpm.shape)
    ticks = unwrapped(low_bits[used], whole[used], 12)
    return zero_s[np.nonzero(used)[0]] + ticks / BEAT_TICKS_PER_S, bpm[used].astype(np.float64)


def read_pauses(scan: Scan) -> list[tuple[float, float]]:
    """When the timer stopped and started again; the last stop lasts for ever."""
    table = Table(scan, Message.EVENT)
    times = table.times()
    timer = (table.column(0) == TIMER_EVENT) & ~np.isnan(times)
    timer &= np.cumsum(timer) <= MAX_TIMER_EVENTS
    pauses = []
    stopped_at = None
    for time, event_type in zip(times[timer].tolist(), table.column(1)[timer].tolist(), strict=True):
        if event_type in TIMER_STOPS and stopped_at is None:
            stopped_at = time
        elif event_type == TIMER_START and stopped_at is not None:
            if time > stopped_at:
                pauses.append((stopped_at, time))
            stopped_at = None
    return pauses if stopped_at is None else [*pauses, (stopped_at + 1, np.inf)]


def _either(first: Series, second: Series) -> Series:
    return np.where(np.isnan(first), second, first)


def _twelve_bit_pair(three_bytes: Positions) -> tuple[Positions, Positions]:
    first, second, third = three_bytes.T
    return first | (second & 0x0F) << 8, second >> 4 | third << 4


def _compressed_speed_and_distance(table: Table) -> tuple[Series, Series]:
    """Older watches pack 12 bits of speed (cm/s) and 12 of distance (1/16 m, wrapping) into three bytes."""
    packed = table.byte_columns(COMPRESSED_SPEED_DISTANCE, 3)
    known = (packed != 0xFF).any(axis=1)
    speed, distance = _twelve_bit_pair(packed[known].astype(np.int64))
    speed_ms, distance_m = np.full(len(table), np.nan), np.full(len(table), np.nan)
    speed_ms[known] = speed / 100
    distance_m[known] = np.cumsum(np.diff(distance, prepend=0) & 0xFFF) / 16
    return speed_ms, distance_m


def _developer_power(scan: Scan, records: Table) -> Series:
    """Power that an app (Stryd, for one) wrote in a field of its own."""
    described = Table(scan, Message.FIELD_DESCRIPTION)
    developer, field, base_type, scale, native_field = (described.column(each) for each in (0, 1, 2, 6, 15))
    for row in np.flatnonzero(~np.isnan(developer + field + base_type))[:MAX_DESCRIPTIONS].tolist():
        in_watts = native_field[row] == POWER and described.text(8, row).lower().startswith("w")
        if in_watts or described.text(3, row).lower() in DEVELOPER_POWER_NAMES:
            power_w = records.developer_column(int(developer[row]), int(field[row]), int(base_type[row]))
            if (power_w > 0).any():
                return power_w / (float(scale[row]) if scale[row] >= 1 else 1.0)
    return np.full(len(records), np.nan)

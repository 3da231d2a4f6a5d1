"""The laps and pool lengths of one session of a FIT file."""

import math

import numpy as np

from coach.analysis.series import running_total, zero_filled
from coach.analysis.streams import CLOCK_JUMP_S
from coach.records.recording import MAX_LAPS, Lap, Laps
from coach.sources.fit.legs import START_TIME
from coach.sources.fit.profile import Message
from coach.sources.fit.scan import Scan
from coach.sources.fit.table import Table

ELAPSED, TIMER, DISTANCE, AVG_HR, AVG_POWER, ASCENT = 7, 8, 9, 15, 19, 21
LENGTH_ELAPSED, LENGTH_TIMER, LENGTH_STROKE_RATE, LENGTH_TYPE = 3, 4, 9, 12
IDLE = 0


def read_laps(scan: Scan, zero: float, after: float, before: float) -> Laps:
    """Those whose middle is between two FIT timestamps, timed from `zero`."""

    def own(laps: list[Lap]) -> tuple[Lap, ...]:
        timed = (lap for lap in laps if lap.duration_s > 0)
        return tuple(lap for lap in timed if after <= zero + lap.start_s + lap.duration_s / 2 < before)

    return Laps(own(_laps(scan, zero)), own(_lengths(scan, zero)))


def _laps(scan: Scan, zero: float) -> list[Lap]:
    table = Table(scan, Message.LAP)
    elapsed, timer = (zero_filled(table.column(field, 1000)) for field in (ELAPSED, TIMER))
    timer[timer == 0] = elapsed[timer == 0]
    elapsed = elapsed.clip(min=timer)
    starts = table.column(START_TIME) - zero
    if np.isnan(starts).any() or (starts < -CLOCK_JUMP_S).all():
        # The laps are not on the samples' clock, so they are laid end to end.
        starts = running_total(elapsed)[:-1]
    figures = [table.column(DISTANCE, 100), *(table.column(field) for field in (AVG_HR, ASCENT, AVG_POWER))]
    columns = [column[:MAX_LAPS].tolist() for column in (starts, elapsed, timer, *figures)]
    laps = (
        Lap(start, length, timed, *(None if math.isnan(value) else value for value in rest))
        for start, length, timed, *rest in zip(*columns, strict=True)
    )
    # Some watches write their last lap twice.
    return list(dict.fromkeys(laps))


def _lengths(scan: Scan, zero: float) -> list[Lap]:
    table = Table(scan, Message.LENGTH)
    swum = table.column(LENGTH_TYPE) != IDLE
    columns = (
        table.column(START_TIME) - zero,
        table.column(LENGTH_ELAPSED, 1000),
        table.column(LENGTH_TIMER, 1000),
        table.column(LENGTH_STROKE_RATE),
    )
    rows = zip(*(zero_filled(column[swum][:MAX_LAPS]).tolist() for column in columns), strict=True)
    return [
        Lap(start, max(elapsed, timer), timer or elapsed, avg_cadence=strokes or None)
        for start, elapsed, timer, strokes in rows
    ]

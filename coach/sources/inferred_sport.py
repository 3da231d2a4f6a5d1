"""The sport of a file that names none, guessed from speed and cadence."""

import numpy as np

from coach.analysis.grade import STANDING_MS, speed_of
from coach.analysis.series import median, quantile
from coach.records.recording import Series, Streams
from coach.sources.sports import Kind

FASTEST_WALK_MS = 1.9
FASTEST_RUN_MS = 5.0
FASTEST_RUN_BURST_MS = 7.0
BURST_QUANTILE = 0.9
# Running cadence, counted on one foot and on both. Nobody pedals at the second.
ONE_FOOT_RUN_CADENCE = (72.0, 100.0)
BOTH_FEET_RUN_CADENCE = 140.0
# A rider's cadence drops to zero when coasting; a runner's does not while moving.
COASTING_SHARE = 0.08


def inferred_kind(streams: Streams | None) -> tuple[Kind, str]:
    """The likeliest of running, cycling and walking, with a remark that says it is a guess."""
    speed_ms = None if streams is None else speed_of(streams)
    if streams is None or speed_ms is None or not (moving := speed_ms > STANDING_MS).any():
        return Kind("other"), "The file names no sport, and has no speed to tell it by."
    cadence = np.empty(0) if streams.cadence is None else streams.cadence[moving]
    sport = _sport_by(speed_ms[moving], cadence)
    signs = "speed and cadence" if cadence.size else "speed"
    return Kind(sport), f"The file names no sport; {sport} was inferred from its {signs}."


def _sport_by(speed_ms: Series, cadence: Series) -> str:
    turning = cadence[cadence > 0]
    usual_cadence = median(turning) if turning.size else 0.0
    usual_ms = median(speed_ms)
    if usual_cadence >= BOTH_FEET_RUN_CADENCE:
        return "running"
    if usual_ms > FASTEST_RUN_MS or quantile(speed_ms, BURST_QUANTILE) > FASTEST_RUN_BURST_MS:
        return "cycling"
    if usual_ms > FASTEST_WALK_MS:
        coasts = turning.size and (cadence == 0).mean() > COASTING_SHARE and usual_ms > 2 * FASTEST_WALK_MS
        return "cycling" if coasts else "running"
    return "running" if ONE_FOOT_RUN_CADENCE[0] <= usual_cadence <= ONE_FOOT_RUN_CADENCE[1] else "walking"

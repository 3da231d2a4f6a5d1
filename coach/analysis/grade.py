"""Speed, climbing, and the flat speed that would cost a runner as much."""

import numpy as np

from coach.analysis.series import present, running_total, smoothed, zero_filled
from coach.records.recording import Series, Streams

# Energy cost of running in J/kg/m by grade, highest power first: Minetti et al., J Appl Physiol 93 (2002).
MINETTI_COST = (155.4, -30.4, -43.3, 46.3, 19.5, 3.6)
STEEPEST_GRADE = 0.45
LOWEST_COST_RATIO = 0.85
GRADE_REACH_M, COURSE_REACH_M = 50.0, 100.0
# Race pace by grade in percent, highest power first (ultraPacer's model). Energy cost overrates descents.
PACE_FACTOR, PACE_GRADES = (0.0021, 0.034, 1.0), (-22, 16)
STANDING_MS = 0.5
SPEED_AGREEMENT = 0.03
SPEED_SMOOTHING_S = 5
ASCENT_SMOOTHING_S = 15
ASCENT_STEP_M = 3.0
RISE_SMOOTHING_S = 30


def speed_of(streams: Streams) -> Series | None:
    """The speed channel where it adds up to the distance; otherwise speed worked out from the distance."""
    if streams.distance_m is None:
        return streams.speed_ms
    steps_ms = np.diff(streams.distance_m) / np.diff(streams.time_s)
    from_distance = np.concatenate((steps_ms[:1], steps_ms))
    if streams.speed_ms is not None:
        recorded = zero_filled(streams.speed_ms)
        if abs(recorded.sum() - from_distance.sum()) <= SPEED_AGREEMENT * from_distance.sum():
            return recorded
    return smoothed(from_distance, SPEED_SMOOTHING_S)


def rise_ms(streams: Streams) -> Series:
    """Metres gained a second, smoothed; zero with no altitude. Height gained in a pause does not count."""
    if streams.altitude_m is None:
        return np.zeros(streams.time_s.size)
    rises_m = zero_filled(np.diff(streams.altitude_m, prepend=np.nan))
    rises_m[1:][np.diff(streams.time_s) > 1] = 0.0
    return smoothed(rises_m, RISE_SMOOTHING_S)


def cost_ratio(grade: Series) -> Series:
    """The cost of a metre at each grade, as a multiple of a flat one."""
    cost = np.polyval(MINETTI_COST, np.clip(grade, -STEEPEST_GRADE, STEEPEST_GRADE))
    ratio: Series = np.maximum(cost / MINETTI_COST[-1], LOWEST_COST_RATIO)
    return ratio


def graded_speed(streams: Streams) -> Series | None:
    """Grade-adjusted speed for each second; plain speed when there is no altitude."""
    speed_ms = speed_of(streams)
    if speed_ms is None or streams.altitude_m is None:
        return speed_ms
    return speed_ms * cost_ratio(_grade(streams, streams.altitude_m, zero_filled(speed_ms), GRADE_REACH_M))


def pace_factor(percent: Series) -> Series:
    """The time at each grade and an even effort, as a multiple of the flat's. Linear beyond the model."""
    within = np.clip(percent, *PACE_GRADES)
    beyond = (percent - within) * np.polyval(np.polyder(PACE_FACTOR), within)
    return np.asarray(np.polyval(PACE_FACTOR, within) + beyond, dtype=float)


def course_factor(streams: Streams) -> float | None:
    """The time that this course takes at an even effort, as a multiple of a flat one's."""
    speed_ms = speed_of(streams)
    if speed_ms is None or streams.altitude_m is None or not (metres := zero_filled(speed_ms)).sum() > 0:
        return None
    percent = np.clip(100 * _grade(streams, streams.altitude_m, metres, COURSE_REACH_M), *PACE_GRADES)
    return round(float(np.average(pace_factor(percent), weights=metres)), 3)


def ascent_m(streams: Streams) -> float | None:
    """Metres climbed, leaving out wobbles of under `ASCENT_STEP_M`."""
    if streams.altitude_m is None:
        return None
    heights = smoothed(present(streams.altitude_m), ASCENT_SMOOTHING_S)[::SPEED_SMOOTHING_S].tolist()
    climbed, level, climbing = 0.0, heights[0], False
    for height in heights:
        if height > level + (0.0 if climbing else ASCENT_STEP_M):
            climbed, level, climbing = climbed + height - level, height, True
        elif height < level - (ASCENT_STEP_M if climbing else 0.0):
            level, climbing = height, False
    return float(climbed)


def _grade(streams: Streams, altitude_m: Series, speed_ms: Series, reach_m: float) -> Series:
    """Mean height of the next `reach_m` less that of the last, over that distance.

    Averaging over distance, not time, keeps altitude noise from becoming a cliff at low speed.
    """
    rises_m = zero_filled(np.diff(altitude_m))
    # Height gained in a pause (a lift) or while standing (a drifting barometer) was not run.
    rises_m[(np.diff(streams.time_s) > 1) | (speed_ms[1:] < STANDING_MS / 2)] = 0.0
    height_m = running_total(rises_m)
    along_m = running_total(speed_ms)
    if along_m[-1] < 2 * reach_m:
        return np.zeros(speed_ms.size)
    area = running_total(height_m * speed_ms)
    here = np.clip(along_m[1:], reach_m, along_m[-1] - reach_m)
    behind, middle, ahead = (np.interp(here + side * reach_m, along_m, area) for side in (-1, 0, 1))
    grade: Series = (ahead - 2 * middle + behind) / reach_m**2
    return grade

"""Checks power, heart rate and altitude against the other channels. Every number here is a heuristic."""

import numpy as np

from coach.analysis.grade import graded_speed, rise_ms, speed_of
from coach.analysis.series import (
    Mask,
    bridged,
    filled,
    lasting,
    mean_of,
    median,
    present,
    quantile,
    smoothed,
    spans,
    zero_filled,
)
from coach.records.recording import Series, Streams

# Watts a little over the best that anyone has held, by seconds.
HELD_S, MOST_W = (1, 10, 20, 30, 60, 300, 1200), (2500, 2200, 1850, 1550, 1150, 700, 560)
BURST_RATIO, BURST_FROM_W = 2.0, 400.0
# Heart rate cannot answer a shorter burst, so only a very high one is questioned.
LONG_BURST_S, SHORT_BURST_FROM_W = 10, 900.0
# A trainer holds speed and cadence level through a hard repeat, so under this only heart rate can speak.
SPRINT_FROM_W = 700.0
STUCK_S = 6
ANSWERING_RPM, ANSWERING_BEATS, ANSWERING_ENERGY_SHARE = 8.0, 5.0, 0.08
MOST_BEATS_ASKED = 18.0
MASS_KG, GRAVITY = 80.0, 9.81
PEDALLING_RPM = 50.0
LONGEST_BRIDGED_S, SILENT_METER_S = 30, 180

FOLLOWS_STEPS_WITHIN, LOCK_S, RUNNING_CADENCE = 5.0, 90, 140.0
FAR_ABOVE_USUAL, HIGH_FROM = 35.0, 180.0
# A heart takes a minute or more to move this far, and only when the work changes.
LEAP_BEATS, LEAP_WITHIN_S = 14.0, 20
SAME_WORK_RATIO, HARD_WORK_RATIO = 1.1, 1.2
COMPARED_S = 60

# Ups and downs quicker than each of these are tested in turn; a longer hill is believed.
HILL_S = (500, 130)
SLOPE_OVER_S = 20
# Ups and downs add to the load once this quantile of their grades passes this.
ROLLING_FOR, ROLLING_GRADE = 0.8, 0.04
RUNNING_MS = 1.5
# On real hills a runner slows, or their heart rate rises, by far more than this for each percent of grade.
SLOWING_PER_GRADE, BEATS_PER_GRADE = 0.003, 0.15
HR_LAG_S = 20


def false_bursts(streams: Streams, power_w: Series) -> Mask:
    """Bursts that nobody could produce, or that the bike and the body did not answer."""
    false = np.zeros(power_w.size, dtype=bool)
    usual_w = _usual_w(power_w)
    for first, end in spans(power_w > max(BURST_RATIO * usual_w, BURST_FROM_W)):
        burst_w, seconds = power_w[first:end], end - first
        if seconds < LONG_BURST_S and burst_w.max() < SHORT_BURST_FROM_W:
            continue
        mean_w = float(burst_w.mean())
        answers = _answers(streams, first, end, (mean_w - usual_w) * seconds)
        can_tell = "hr" in answers or (bool(answers) and mean_w >= SPRINT_FROM_W)
        is_stuck = seconds >= STUCK_S and mean_w >= SHORT_BURST_FROM_W and np.ptp(burst_w) == 0
        unanswered = sum(answers.values()) < min(2 if is_stuck else 1, len(answers))
        false[first:end] = mean_w > np.interp(seconds, HELD_S, MOST_W) or (can_tell and unanswered)
    return false


def false_zeros(streams: Streams, power_w: Series) -> Mask:
    """No power where the rider was plainly working: a dropout, or a meter that died."""
    silent = ~(power_w > 0)
    false = np.zeros(power_w.size, dtype=bool)
    pedalling = None if streams.cadence is None else streams.cadence >= PEDALLING_RPM
    long_silences = lasting(silent, SILENT_METER_S)
    if not long_silences.any() and (pedalling is None or not (silent & pedalling).any()):
        return false
    speed_ms = speed_of(streams)
    # Nobody keeps their speed for minutes without either power or a slope.
    rolling, downhill = np.zeros(silent.size, dtype=bool), np.zeros(silent.size, dtype=bool)
    if speed_ms is not None:
        speed_ms = smoothed(zero_filled(speed_ms), 20)
        downhill = rise_ms(streams) < -0.01 * speed_ms
        rolling = (speed_ms > 3.0) & (streams.altitude_m is not None)
    working = (rolling if pedalling is None else rolling | pedalling) & ~downhill
    for first, end in spans(long_silences):
        false[first:end] = working[first:end].sum() >= max(SILENT_METER_S / 2, 0.4 * (end - first))
    if pedalling is not None:
        half_w = _usual_w(power_w) / 2
        for first, end in spans(silent & ~false):
            # A rider who eases off passes through low readings; a dropout falls from full power.
            sudden = first > 0 and end < silent.size and min(power_w[first - 1], power_w[end]) >= half_w
            false[first:end] = sudden and pedalling[first:end].all() and not downhill[first:end].any()
    return false & ~np.isnan(power_w)


def without(power_w: Series, false: Mask) -> Series | None:
    """The power with its false seconds taken out.

    Short false stretches are bridged from their neighbours, and long ones become missing.
    """
    known = np.flatnonzero(~false & ~np.isnan(power_w))
    if not known.size:
        return None
    cleaned, short = np.where(false, np.nan, power_w), false & ~lasting(false, LONGEST_BRIDGED_S + 1)
    cleaned[short] = np.interp(np.flatnonzero(short), known, smoothed(power_w[known], 5))
    return cleaned


def _usual_w(power_w: Series) -> float:
    pushing = power_w[power_w > 0]
    return median(pushing) if pushing.size else 0.0


def _answers(streams: Streams, first: int, end: int, extra_j: float) -> dict[str, bool]:
    """For each channel that could have answered a burst, whether it did."""
    answers = {}
    before, during = slice(max(first - 8, 0), first + 1), slice(first, end + 6)
    if streams.cadence is not None and (turns := present(streams.cadence[before.start : end + 2])).size:
        answers["cadence"] = bool(np.ptp(turns) >= ANSWERING_RPM)
    if streams.speed_ms is not None and (speeds := present(streams.speed_ms[during])).size:
        gained_j = MASS_KG / 2 * (speeds.max() ** 2 - np.fmin.reduce(streams.speed_ms[before]) ** 2)
        if streams.altitude_m is not None and (heights := present(streams.altitude_m[during])).size:
            gained_j += MASS_KG * GRAVITY * max(heights[-1] - heights[0], 0.0)
        answers["speed"] = not gained_j < ANSWERING_ENERGY_SHARE * extra_j
    if streams.hr is not None and end - first >= LONG_BURST_S:
        earlier, later = mean_of(streams.hr[before]), present(streams.hr[first : end + 30])
        if earlier and later.size:
            # A heart that is already high has little left to rise by.
            level = min(earlier, mean_of(streams.hr) or earlier)
            answers["hr"] = bool(
                later.max() >= level + min(ANSWERING_BEATS + extra_j / 1500, MOST_BEATS_ASKED)
            )
    return answers


def false_heart_rate(streams: Streams, sport: str, hr: Series) -> Mask:
    """Stretches that follow the steps or stand far above the rest, with a leap at level effort at one end."""
    suspect = hr > max(median(present(hr)) + FAR_ABOVE_USUAL, HIGH_FROM)
    if sport == "running" and streams.cadence is not None:
        follows = (np.abs(hr - streams.cadence) <= FOLLOWS_STEPS_WITHIN) & (hr >= RUNNING_CADENCE)
        if follows.any():
            suspect |= lasting(smoothed(follows.astype(np.float64), 10) > 0.5, LOCK_S)
    false, output = np.zeros(hr.size, dtype=bool), None
    for first, end in spans(bridged(suspect, LEAP_WITHIN_S)) if suspect.any() else ():
        entered = (first, first - LEAP_WITHIN_S - COMPARED_S)
        left = (max(end - COMPARED_S, first), end + LEAP_WITHIN_S)
        leaps = [starts for starts in (entered, left) if _leaps(streams, hr, *starts)]
        if leaps and output is None:
            output = graded_speed(streams) if sport == "running" else streams.power_w
        if output is not None and any(_is_level_work(zero_filled(output), *starts) for starts in leaps):
            false[max(first - LEAP_WITHIN_S, 0) : end + LEAP_WITHIN_S] = True
    return false


def _leaps(streams: Streams, hr: Series, inside: int, outside: int) -> bool:
    """Whether the minute from `outside` has a far lower heart rate than that from `inside`, with no pause."""
    first, end = min(inside, outside) - COMPARED_S, max(inside, outside) + COMPARED_S
    # In the first minutes the heart is still catching up.
    if first < COMPARED_S or end > hr.size or streams.time_s[end - 1] - streams.time_s[first] >= end - first:
        return False
    high, low = mean_of(hr[inside : inside + COMPARED_S]), present(hr[outside : outside + COMPARED_S])
    return bool(high and low.size and high - low.max() >= LEAP_BEATS)


def _is_level_work(output: Series, inside: int, outside: int) -> bool:
    """Heart rate lags, so the minute before each of the two counts as well."""
    work = max(output[at : at + COMPARED_S].mean() for at in (inside, inside - COMPARED_S))
    lesser_work = min(output[at : at + COMPARED_S].mean() for at in (outside, outside - COMPARED_S))
    # In a hard repeat a wrist sensor often lags, and then leaps to the truth.
    return bool(work <= HARD_WORK_RATIO * median(output) and work <= SAME_WORK_RATIO * lesser_work)


def level_altitude(streams: Streams, altitude_m: Series) -> Series | None:
    """A run's altitude without quick ups and downs that pace and heart rate ignore; else None."""
    if altitude_m.size < 2 * max(HILL_S):
        return None
    altitude_m = filled(altitude_m)
    for hill_s in HILL_S:
        level_m = smoothed(altitude_m, hill_s)
        if _is_unfelt(streams, altitude_m - level_m):
            return smoothed(level_m, hill_s)
    return None


def _is_unfelt(streams: Streams, wobble_m: Series) -> bool:
    wobble_ms = np.gradient(smoothed(wobble_m, SLOPE_OVER_S))
    if (
        quantile(np.abs(wobble_ms), ROLLING_FOR) < ROLLING_GRADE * RUNNING_MS
        or (speed_ms := speed_of(streams)) is None
    ):
        return False
    speed_ms = smoothed(zero_filled(speed_ms), SLOPE_OVER_S)
    running = (speed_ms > RUNNING_MS) & streams.unbroken
    # On a mountain much of the way is walked, and the ups and downs are real.
    if running.mean() < ROLLING_FOR:
        return False
    grade = wobble_ms[running] / speed_ms[running]
    if quantile(np.abs(grade), ROLLING_FOR) < ROLLING_GRADE:
        return False
    slowing = -_per_percent(grade, speed_ms[running]) / speed_ms[running].mean()
    beats = (
        0.0 if streams.hr is None else _per_percent(grade, np.roll(filled(streams.hr), -HR_LAG_S)[running])
    )
    return bool(slowing < SLOWING_PER_GRADE and beats < BEATS_PER_GRADE)


def _per_percent(grade: Series, values: Series) -> float:
    """The slope of the least-squares line."""
    return float(((grade - grade.mean()) * values).mean() / grade.var() / 100)

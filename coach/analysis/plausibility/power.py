"""Power against pedalling, speed and heart rate. Every number here is a heuristic."""

import numpy as np

from coach.analysis.grade import rise_ms, speed_of
from coach.analysis.series import Mask, lasting, mean_of, median, present, smoothed, spans, zero_filled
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
    """Short false stretches are bridged from their neighbours, and long ones become missing."""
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

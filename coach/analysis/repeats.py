"""Names the work in a recording: six of 800 m, or three of 10 min. Every number here is a heuristic.

Where laps or stops of the timer mark the efforts, they give exact edges, and the efforts may all differ.
Otherwise efforts are found by speed or power alone, and only a set of like ones is named.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from statistics import fmean, median, pstdev

import numpy as np

from coach.analysis import intervals
from coach.analysis.grade import graded_speed, speed_of
from coach.analysis.intervals import Bout, alike, bouts_in, is_work, like_sets, total_s
from coach.analysis.series import Mask, quantile, running_total, smoothed, zero_filled
from coach.analysis.splits import RunningTotals
from coach.records.recording import Lap, Series
from coach.records.splits import RepeatSet

# With rests taken on a stopped timer, little but the warm-up is easy.
EASY_QUANTILE = 0.15
WARM_UP_S, WARM_UP_QUANTILE = 600, 0.35
WORK_RATIOS = {"running": (1.17, 1.3, 1.45), "cycling": intervals.RIDE_WORK_RATIOS}
# Strides are shorter than this.
SHORTEST_EFFORT_S = 25
SHORTEST_LONE_EFFORT_S = 30
# A lap this short is a second press of the button.
LONGEST_SLIP_S = 8
LEAST_MARKED_WORK_S = 180
LEAST_WORKING_SHARE = 0.8
# A brisk warm-up is less than this far from the easy level toward that of the main work.
LEAST_RISE, MAIN_QUANTILE = 0.55, 0.7
# Unmarked efforts are preferred only where the marked ones are much less than all of the work.
UNMARKED_MARGIN = 1.4
SHORTEST_TEMPO_S, EASY_BESIDE_TEMPO_S = 600, 120
ALIKE_LENGTH = 1.12
MOST_SETS_IN_ORDER = 4
ROUND_M = (150, 200, 300, 400, 500, 600, 800, 1000, 1200, 1500, 1600, 2000, 2400, 3000, 3200, 4000, 5000)
# GPS reads a few percent long on a track.
ROUND_M_WITHIN = 1.065
TIMED_WITHIN_S = 1.5
REGULAR_REST_WITHIN, LONGEST_REST_S = 0.25, 360
UPHILL_GRADE = 0.03
COMPARABLE_LENGTH, COMPARABLE_COUNT = 1.12, 2


@dataclass(frozen=True, eq=False)
class _Output:
    """Each second's power, or speed with and without an allowance for the slope."""

    level: Series
    plain: Series
    active: Mask
    easy: float

    def above(self, ratio: float) -> Mask:
        level, plain = (smoothed(each, intervals.SMOOTHING_S) for each in (self.level, self.plain))
        return (level > self.easy * ratio) & (plain > self.easy)


def sets_in(totals: RunningTotals, laps: Sequence[Lap]) -> tuple[RepeatSet, ...]:
    """The sets of a run or a ride, in order; none if it was steady."""
    output = _output_of(totals)
    if output is None:
        return ()
    marked, unmarked = _marked(totals, output, laps), _unmarked(totals, output)
    efforts = unmarked if total_s(unmarked) > UNMARKED_MARGIN * total_s(marked) else marked
    groups = _grouped(efforts or _tempo(totals, output), totals, in_order=True)
    if len(groups) > MOST_SETS_IN_ORDER:
        groups = _grouped(efforts, totals, in_order=False)
    return tuple(
        _set_of(group, totals, efforts) for group in groups if total_s(group) >= SHORTEST_LONE_EFFORT_S
    )


def are_alike(one: RepeatSet, other: RepeatSet) -> bool:
    """Whether two sets are the same workout, though perhaps with more or fewer repeats."""
    if one.uphill != other.uphill or not alike(len(one.repeats), len(other.repeats), COMPARABLE_COUNT):
        return False
    if one.distance_m is None and other.distance_m is None:
        return alike(one.duration_s, other.duration_s, COMPARABLE_LENGTH)
    first, second = (
        each.distance_m or median(split.distance_m or 0 for split in each.repeats) for each in (one, other)
    )
    return alike(first, second, COMPARABLE_LENGTH)


def _shows_intervals(totals: RunningTotals) -> bool:
    return bool(totals.measures.streams and totals.measures.streams.has_intervals)


def _output_of(totals: RunningTotals) -> _Output | None:
    streams = totals.streams
    if totals.measures.sport == "cycling":
        if streams.power_w is None:
            return None
        level = plain = zero_filled(streams.power_w)
        active = level > intervals.WEAKEST_PEDALLING_W
    else:
        speed_ms, graded_ms = speed_of(streams), graded_speed(streams)
        if speed_ms is None or graded_ms is None:
            return None
        level, plain = zero_filled(graded_ms), zero_filled(speed_ms)
        if not _shows_intervals(totals):
            # Neither a climb nor a descent may pass for an effort.
            level = np.minimum(level, plain)
        active = intervals.is_running(streams, smoothed(level, intervals.SMOOTHING_S))
    if active.sum() < intervals.SHORTEST_SESSION_S:
        return None
    levels = smoothed(level, intervals.SMOOTHING_S)[active]
    easy = quantile(levels, EASY_QUANTILE)
    if totals.measures.sport == "running":
        # Jogs between efforts are slower than easy running, which the warm-up shows.
        easy = max(easy, quantile(levels[:WARM_UP_S], WARM_UP_QUANTILE))
    return _Output(level, plain, active, easy)


def _marked(totals: RunningTotals, output: _Output, laps: Sequence[Lap]) -> list[Bout]:
    """The stretches between marks that were hard throughout. A lap inside an effort does not divide it."""
    times, ratio = totals.streams.time_s, WORK_RATIOS[totals.measures.sport][0]
    if _are_automatic(laps) and not (totals.measures.sport == "running" and _shows_intervals(totals)):
        # The stops may be traffic, and any kilometre may be a hill.
        return []
    marks = set(np.searchsorted(times, [round(lap.start_s) for lap in laps]).clip(max=times.size).tolist())
    stops = set((np.flatnonzero(np.diff(times) > intervals.LONGEST_DIP_S) + 1).tolist())
    if totals.measures.sport == "running":
        marks |= stops
    working = output.above((1 + ratio) / 2)
    spans = [span for span in pairwise(sorted(marks | {0, times.size})) if span[1] - span[0] > LONGEST_SLIP_S]
    pieces = [Bout(first, end, float(output.level[first:end].mean())) for first, end in spans]
    pieces = [
        each
        for each in pieces
        if each.level > output.easy * ratio and working[each.first : each.end].mean() >= LEAST_WORKING_SHARE
    ]
    efforts: list[Bout] = []
    for piece in _main_work(pieces, output.easy):
        last = efforts[-1] if efforts else None
        goes_on = last and times[piece.first] - times[last.end - 1] <= intervals.LONGEST_DIP_S
        if last and goes_on and alike(last.level, piece.level, ratio):
            efforts[-1] = Bout(last.first, piece.end, piece.level)
        else:
            efforts.append(piece)
    efforts = [each for each in efforts if each.duration_s >= SHORTEST_EFFORT_S]
    are_long = all(each.duration_s >= intervals.PAIRED_REPEAT_S for each in efforts)
    is_enough = len(efforts) >= (2 if are_long else intervals.FEWEST_REPEATS)
    return efforts if is_enough and total_s(efforts) >= LEAST_MARKED_WORK_S else []


def _are_automatic(laps: Sequence[Lap]) -> bool:
    lengths = [lap.distance_m or 0 for lap in laps[:-1]]
    return len(lengths) < 2 or (min(lengths) > 0 and alike(min(lengths), max(lengths), 1.02))


def _main_work(pieces: list[Bout], easy: float) -> list[Bout]:
    if not pieces:
        return []
    levels = np.repeat([each.level for each in pieces], [each.duration_s for each in pieces])
    least = easy + LEAST_RISE * (quantile(levels, MAIN_QUANTILE) - easy)
    return [each for each in pieces if each.level >= least]


def _unmarked(totals: RunningTotals, output: _Output) -> list[Bout]:
    """Each height above the easy level gives other efforts; the most repeats win, then the sharpest edges."""
    if not _shows_intervals(totals):
        return []
    streams, found = totals.streams, []
    for ratio in WORK_RATIOS[totals.measures.sport]:
        bouts = bouts_in(streams, output.above(ratio), output.level)
        efforts = like_sets(streams, _main_work(bouts, output.easy))
        if is_work(streams, efforts, output.active):
            found.append([_sharpened(each, output) for each in efforts])
    return max(found, key=total_s, default=[])


def _sharpened(bout: Bout, output: _Output) -> Bout:
    """Smoothing spreads an effort. Its edges are where the output is halfway between it and the rest."""
    reach = intervals.SMOOTHING_S
    first, end = max(bout.first - reach, 0), min(bout.end + reach, output.level.size)
    around = output.level[first:end]
    rest = fmean(around[[0, -1]].clip(max=output.easy))
    gain = running_total(around - (bout.level + rest) / 2)
    start, stop = int(gain[: 2 * reach].argmin()), gain.size - 1 - int(gain[::-1][: 2 * reach].argmax())
    return Bout(first + start, first + stop, bout.level) if stop > start else bout


def _tempo(totals: RunningTotals, output: _Output) -> list[Bout]:
    """One long effort between a warm-up and a cool-down. A run that only picks up pace has none."""
    if totals.measures.sport != "running":
        return []
    bouts = bouts_in(totals.streams, output.above(WORK_RATIOS["running"][0]), output.level)
    if len(bouts) != 1 or bouts[0].duration_s < SHORTEST_TEMPO_S:
        return []
    is_inside = min(bouts[0].first, output.level.size - bouts[0].end) >= EASY_BESIDE_TEMPO_S
    return (
        [_sharpened(bouts[0], output)] if is_inside and is_work(totals.streams, bouts, output.active) else []
    )


def _grouped(efforts: list[Bout], totals: RunningTotals, *, in_order: bool) -> list[list[Bout]]:
    """Efforts of about the same time or the same distance."""

    def metres(bout: Bout) -> float:
        along_m = totals.along_m if totals.measures.sport == "running" else None
        return bout.duration_s if along_m is None else float(np.ptp(along_m[bout.first : bout.end + 1]))

    groups: list[list[Bout]] = []
    for effort in efforts:
        for group in groups[-1:] if in_order else groups:
            same_time = alike(effort.duration_s, median(each.duration_s for each in group), ALIKE_LENGTH)
            if same_time or alike(metres(effort), median(map(metres, group)), ALIKE_LENGTH):
                group.append(effort)
                break
        else:
            groups.append([effort])
    return groups


def _set_of(group: list[Bout], totals: RunningTotals, efforts: list[Bout]) -> RepeatSet:
    times = totals.streams.time_s
    # An effort ends on the first sample of what follows it, unless the timer was stopped there.
    ends = [each.end - (each.end == times.size or not totals.streams.unbroken[each.end]) for each in group]
    splits = [totals.between(each.first, end) for each, end in zip(group, ends, strict=True)]
    seconds, metres = [each.duration_s for each in splits], [each.distance_m or 0 for each in splits]
    usual_s, usual_m = median(seconds), median(metres)
    round_m = min(ROUND_M, key=lambda each: abs(each - usual_m))
    is_timed = median(abs(each - _round_s(usual_s)) for each in seconds) <= TIMED_WITHIN_S and (
        pstdev(seconds) * usual_m < pstdev(metres) * usual_s or _round_s(usual_s) % 60 == 0
    )
    is_round = totals.measures.sport == "running" and alike(round_m, usual_m, ROUND_M_WITHIN)
    neighbours = set(pairwise(efforts))
    rests_s = [
        int(times[pair[1].first] - times[end])
        for pair, end in zip(pairwise(group), ends, strict=False)
        if pair in neighbours
    ]
    rest_s = median(rests_s or [0])
    is_regular = rests_s and median(abs(each - rest_s) for each in rests_s) <= REGULAR_REST_WITHIN * rest_s
    return RepeatSet(
        repeats=tuple(splits),
        distance_m=round_m if is_round and not is_timed else None,
        duration_s=_round_s(usual_s),
        rest_s=_round_s(rest_s) if is_regular and LONGEST_SLIP_S < rest_s <= LONGEST_REST_S else None,
        uphill=median(each.ascent_m or 0 for each in splits) > UPHILL_GRADE * usual_m > 0,
    )


def _round_s(seconds: float) -> int:
    step = 5 if seconds < 100 else 15 if seconds < 290 else 60
    return step * round(seconds / step)

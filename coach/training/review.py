"""Judges a session against its workout's purpose, repeat by repeat."""

from collections.abc import Sequence
from typing import Literal

import numpy as np
from numpy.typing import NDArray

from coach.analysis.grade import speed_of
from coach.records.activity import Activity, Session
from coach.records.recording import Laps, Series, Streams
from coach.records.review import AgainstTarget, Measure, Review, Verdict
from coach.records.workout import LONG_KINDS, Step, Workout
from coach.records.zones import Range
from coach.training.effort import credible_hr
from coach.training.sport_factors import is_treadmill
from coach.training.swim_sets import seconds_of_each

Indexes = NDArray[np.int64]

LENGTH_TOLERANCE = 0.15
LENGTH_TOLERANCE_MIN = 5
# Sensors are no more exact than this, as a fraction of the target.
TOLERANCE: dict[Measure, float] = {"pace": 0.015, "power": 0.03, "hr": 0.02}
# Heart rate needs about this long to answer a change of pace.
HR_SETTLES_S = 180
# A stretch counts as a repeat once it is this far from the session's easy level toward the target.
LEAST_RISE_OF_A_REPEAT = 0.4
EASY_WORKOUT_FELT_HARD_RPE = 6
# Hours in the hills are tiring at any pace.
LONG_HILLY_RUN_FELT_HARD_RPE = 8


def repeat_means(steps: Sequence[Step], signal: Series, streams: Streams) -> list[float]:
    """The mean of `signal` over each step, where the steps, in order, cover the most work.

    A session cut short has no room for them all, and gives fewer values.
    """
    totals = np.concatenate(([0.0], np.cumsum(np.nan_to_num(signal))))
    windows = [_windows(step, totals, streams) for step in steps]
    for count in range(len(steps), 0, -1):
        if means := _best_fit(steps[:count], windows[:count]):
            return means
    return []


def _windows(step: Step, totals: Series, streams: Streams) -> tuple[Indexes, Series]:
    """For each possible start: where the step would end, and its mean (-inf when it does not fit)."""
    seconds = len(totals) - 1
    starts = np.arange(seconds + 1)
    if step.distance_m and streams.distance_m is not None:
        covered = np.fmax.accumulate(np.nan_to_num(np.append(streams.distance_m, streams.distance_m[-1])))
        ends = np.searchsorted(covered, covered + step.distance_m).astype(np.int64)
    else:
        ends = starts + step.duration_s
    fits = ends <= seconds
    ends = np.minimum(ends, seconds)
    means = (totals[ends] - totals[starts]) / np.maximum(ends - starts, 1)
    return ends, np.where(fits, means, -np.inf)


def _best_fit(steps: Sequence[Step], windows: Sequence[tuple[Indexes, Series]]) -> list[float]:
    # Working backwards, scores[i][s] is the most work that steps i.. can cover when step i starts at s.
    scores: list[Series] = []
    best_from = np.zeros(len(windows[0][0]))
    for step, (ends, means) in zip(reversed(steps), reversed(windows), strict=True):
        scores.insert(0, means * step.duration_s + best_from[ends])
        best_from = np.maximum.accumulate(scores[0][::-1])[::-1]
    if best_from[0] == -np.inf:
        return []
    found, earliest = [], 0
    for score, (ends, means) in zip(scores, windows, strict=True):
        start = earliest + int(np.argmax(score[earliest:]))
        found.append(float(means[start]))
        earliest = int(ends[start])
    return found


def review(
    session: Session, workout: Workout | None, streams: Streams | None, laps: Laps | None = None
) -> Review:
    activity = session.activity
    facts = Review(
        activity=activity.replace(streams=None),
        date=session.date,
        load=round(session.load, 1),
        load_method=session.load_method,
        rpe=session.rpe,
        effort_class=session.effort_class,
        left_out=activity.doubts,
        workout=workout,
    )
    if workout is None:
        return facts
    facts = facts.replace(length=_length(session, workout))
    is_set_by_group = workout.regular and (workout.hard or workout.sport == "swimming")
    if workout.kind == "race" or workout.is_strength or is_set_by_group:
        return facts
    if workout.hard and workout.sport == "swimming":
        return _swum(facts, workout, laps or Laps())
    if workout.hard:
        work = [step for step in workout.flat_steps if step.hard]
        if workout.own:
            # A sprint or a hill has no target, and must not keep the other repeats from a verdict.
            work = [step for step in work if step.pace_s_per_km or step.power_w] or work
        repeats = _repeats(work, workout, activity, streams) if streams else None
        return facts.replace(repeats_planned=len(work), repeats=repeats)
    if activity.streams and activity.streams.has_intervals and session.hard:
        # The averages of an interval session can look easy.
        return facts.replace(unplanned_intervals=True, harder_than_meant=True)
    steady = _steady(workout, activity)
    is_long_in_hills = workout.ascent_m and workout.kind in LONG_KINDS
    hard_from = LONG_HILLY_RUN_FELT_HARD_RPE if is_long_in_hills else EASY_WORKOUT_FELT_HARD_RPE
    felt_hard = session.rpe_source in ("athlete", "words") and session.rpe >= hard_from
    measured_hard = any(comparison.verdict == "too_hard" for comparison in steady)
    return facts.replace(steady=steady, harder_than_meant=felt_hard or measured_hard)


def _swum(facts: Review, workout: Workout, laps: Laps) -> Review:
    work = [step for step in workout.flat_steps if step.hard]
    timed = seconds_of_each(work, laps, facts.activity.distance_m)
    facts = facts.replace(repeats_planned=len(work))
    if timed is None or workout.is_test:
        is_whole = timed and len(timed) == len(work)
        return facts.replace(test_times_s=[seconds for _, seconds in timed or ()] if is_whole else ())
    repeats = [
        compare("pace", step.pace_s_per_km, 1000 * seconds / step.distance_m)
        for step, seconds in timed
        if step.pace_s_per_km and step.distance_m
    ]
    return facts.replace(repeats=repeats if all(step.pace_s_per_km for step in work) else None)


def compare(measure: Measure, target: Range, actual: float) -> AgainstTarget:
    margin = TOLERANCE[measure] * target.middle
    verdict: Verdict = "on_target"
    if not target.low - margin <= actual <= target.high + margin:
        # A smaller pace is the harder one.
        verdict = "too_hard" if (actual > target.high) != (measure == "pace") else "too_easy"
    return AgainstTarget(measure=measure, target=target, actual=round(actual, 1), verdict=verdict)


def _length(session: Session, workout: Workout) -> Literal["as_planned", "shorter", "longer"]:
    extra_min = session.duration_min - workout.duration_min
    if abs(extra_min) <= max(LENGTH_TOLERANCE * workout.duration_min, LENGTH_TOLERANCE_MIN):
        return "as_planned"
    return "longer" if extra_min > 0 else "shorter"


def _steady(workout: Workout, activity: Activity) -> tuple[AgainstTarget, ...]:
    is_swim = workout.sport == "swimming"
    steps = [step for step in workout.flat_steps if not is_swim or step.pace_s_per_km] or workout.flat_steps
    main = max(steps, key=lambda step: (step.effort != "walk", step.duration_s))
    has_walks = any(step.effort == "walk" and step.role == "recovery" for step in workout.flat_steps)
    found = []
    if main.pace_s_per_km and not has_walks and (pace := _flat_pace(activity)):
        found.append(compare("pace", main.pace_s_per_km, pace))
    if main.power_w and (power := activity.weighted_power_w or activity.avg_power_w):
        found.append(compare("power", main.power_w, power))
    if main.hr and (hr := credible_hr(activity)):
        found.append(compare("hr", main.hr, hr))
    return tuple(found)


def _flat_pace(activity: Activity) -> float | None:
    """Seconds per km, adjusted for hills where the recording allows."""
    if is_treadmill(activity) or activity.source == "card":
        return None
    if activity.streams and activity.streams.avg_graded_speed_ms:
        return 1000 / activity.streams.avg_graded_speed_ms
    return (
        1000 * (activity.swum_s or activity.duration_s) / activity.distance_m if activity.distance_m else None
    )


def _repeats(
    work: list[Step], workout: Workout, activity: Activity, streams: Streams
) -> tuple[AgainstTarget, ...] | None:
    measure: Measure
    speed_ms = None if is_treadmill(activity) else speed_of(streams)
    if streams.power_w is not None and all(step.power_w for step in work):
        measure, signal, targets = "power", streams.power_w, [step.power_w for step in work]
    elif speed_ms is not None and all(step.pace_s_per_km for step in work):
        measure, signal, targets = "pace", speed_ms, [step.pace_s_per_km for step in work]
    elif streams.hr is not None and all(step.hr and step.duration_s >= HR_SETTLES_S for step in work):
        measure, signal, targets = "hr", streams.hr, [step.hr for step in work]
    else:
        return None
    easy = _easy_level(workout, measure)
    found = []
    for target, mean in zip(targets, repeat_means(work, signal, streams), strict=False):
        if target and mean > easy + LEAST_RISE_OF_A_REPEAT * (_level(measure, target) - easy):
            found.append(compare(measure, target, 1000 / mean if measure == "pace" else mean))
    return tuple(found)


def _easy_level(workout: Workout, measure: Measure) -> float:
    for step in workout.flat_steps:
        target = {"pace": step.pace_s_per_km, "power": step.power_w, "hr": step.hr}[measure]
        if target and step.effort == "easy":
            # An easy range of heart rate reaches far below what running gives, so its middle is no guide.
            return target.high if measure == "hr" else _level(measure, target)
    return 0.0


def _level(measure: Measure, target: Range) -> float:
    """A target in the stream's own unit, where more is harder."""
    return 1000 / target.middle if measure == "pace" else target.middle

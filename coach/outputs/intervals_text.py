"""A workout in the text syntax of intervals.icu, where `400m` means 400 minutes and metres are `mtr`."""

import re
from dataclasses import dataclass, replace
from itertools import groupby

from coach.outputs.targets import Lead, TargetKind, one_kind, step_name, swim_name, target_of
from coach.records.pools import Pool
from coach.records.units import KM_PER_MILE, Units, clock_text
from coach.records.workout import Repeat, Step, Workout
from coach.records.zones import Range

HEADERS = {"warmup": "Warmup", "cooldown": "Cooldown"}
# In a cue, these would be read as part of the target.
KEYWORDS = {"pace", "hr", "lthr", "ramp", "rpm", "z", "freeride"}
# A figure in a cue would be read as a length.
NUMBERS = dict(enumerate(("four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve"), 4))


@dataclass(frozen=True)
class Wording:
    """The syntax has no beats a minute, so heart rates are shares of the values that the service holds."""

    lead: Lead
    units: Units = "metric"
    their_lthr: float | None = None
    their_max_hr: float | None = None
    pool: Pool | None = None


def target_kind(workout: Workout, wording: Wording) -> TargetKind | None:
    """The kind of target to send.

    The service sends a watch one kind of target in a workout, and shows none on steps of another kind.
    """
    if workout.sport == "swimming":
        return one_kind(workout.flat_steps, "pace")
    has_hr = wording.their_lthr or wording.their_max_hr
    return one_kind([step if has_hr else step.replace(hr=None) for step in workout.flat_steps], wording.lead)


def intervals_text(workout: Workout, wording: Wording) -> str:
    kind, wording = target_kind(workout, wording), replace(wording, pool=workout.pool)
    blocks: list[list[str]] = []
    for header, parts in groupby(workout.steps, key=_header):
        loose = [header] if header else []
        for part in parts:
            if isinstance(part, Repeat):
                blocks += [loose, [f"{part.times}x", *(_line(step, kind, wording) for step in part.steps)]]
                loose = []
            else:
                loose.append(_line(part, kind, wording))
        blocks.append(loose)
    return "\n\n".join("\n".join(block) for block in blocks if block)


def _header(part: Step | Repeat) -> str | None:
    return HEADERS.get(part.role) if isinstance(part, Step) else None


def _line(step: Step, kind: TargetKind | None, wording: Wording) -> str:
    rest = "intensity=rest" if step.role == "recovery" else None
    target = _target(step, kind, wording) if kind else None
    return " ".join(part for part in ("-", _cue(step), _length(step, wording.pool), target, rest) if part)


def _cue(step: Step) -> str:
    text = swim_name(step) if step.stroke else step_name(step)
    if exercise := step.exercise:
        reps = f"{NUMBERS[exercise.reps]} reps" if exercise.reps in NUMBERS else ""
        text = f"{exercise.name} {reps} {'each side' if exercise.each_side else ''}"
    words = re.findall(r"\b[A-Za-z]+\b", "" if step.effort == "rest" else text)
    return " ".join(word for word in words if word.lower() not in KEYWORDS).capitalize()


def _length(step: Step, pool: Pool | None) -> str:
    if step.distance_m and pool:
        return f"{pool.whole(step.distance_m) / pool.unit_m:.0f}{'yrd' if pool.in_yards else 'mtr'}"
    if step.distance_m:
        return f"{step.distance_m}mtr" if step.distance_m % 1000 else f"{step.distance_m // 1000}km"
    minutes, seconds = divmod(step.duration_s, 60)
    parts = zip((*divmod(minutes, 60), seconds), "hms", strict=True)
    return "".join(f"{amount}{unit}" for amount, unit in parts if amount)


def _target(step: Step, kind: TargetKind, wording: Wording) -> str | None:
    target = target_of(step, kind)
    if target is None:
        return None
    if kind == "power":
        return f"{_span(target)}w"
    if kind == "pace":
        on_foot = (1.0, "km") if wording.units == "metric" else (KM_PER_MILE, "mi")
        km, unit = (0.1, "100m") if step.stroke else on_foot
        ends = dict.fromkeys(f"{clock_text(end * km)}/{unit}" for end in (target.high, target.low))
        return f"{'-'.join(ends)} Pace"
    if wording.their_lthr:
        return f"{_span(target, 100 / wording.their_lthr)}% LTHR"
    return f"{_span(target, 100 / wording.their_max_hr)}% HR" if wording.their_max_hr else None


def _span(target: Range, scale: float = 1) -> str:
    return "-".join(dict.fromkeys(str(round(end * scale)) for end in (target.low, target.high)))

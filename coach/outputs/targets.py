"""Picks the target that a device shows, for a step or for a whole workout."""

from typing import Literal

from coach.records.workout import Step
from coach.records.zones import Range

Lead = Literal["pace", "hr", "rpe"]
"""The athlete's `intensity_metric`."""
TargetKind = Literal["power", "pace", "hr"]

PREFERRED: dict[Lead, tuple[TargetKind, ...]] = {
    "pace": ("power", "pace", "hr"),
    "hr": ("hr", "power", "pace"),
    "rpe": (),
}

SWIM_NAMES = {"recovery": "easy", "easy": "aerobic", "interval": "fast", "repetition": "fast"}


def swim_name(step: Step) -> str:
    """The drill, or the swimmer's word for the effort."""
    drill = step.cue.partition(":")[0] if step.cue and step.stroke == "drill" else None
    return (drill or SWIM_NAMES.get(step.effort, step.effort.replace("_", " "))).capitalize()


def step_name(step: Step) -> str:
    """Its cue, or else its effort. `uphill` alone would not say that a step is hiked."""
    if step.effort == "hike" and step.role != "recovery":
        return "Hike uphill"
    return step.cue or step.effort.replace("_", " ").capitalize()


def target_of(step: Step, kind: TargetKind) -> Range | None:
    return {"power": step.power_w, "pace": step.pace_s_per_km, "hr": step.hr}[kind]


def leading_target(step: Step, lead: Lead) -> tuple[TargetKind, Range] | None:
    """None for a step that goes by feel. A target that the athlete wrote is always sent."""
    lead = "pace" if step.aim else lead
    return next(((kind, target) for kind in PREFERRED[lead] if (target := target_of(step, kind))), None)


def one_kind(steps: list[Step], lead: Lead) -> TargetKind | None:
    """For a device that takes one kind of target in a workout: the kind that guides most of its main work.

    So short repeats, which heart rate lags behind, go by pace even for an athlete who trains by heart rate.
    """
    main = [step for step in steps if step.hard] or [step for step in steps if step.role == "work"]
    lead = "pace" if any(step.aim for step in main) else lead
    return max(
        (kind for kind in PREFERRED[lead] if any(target_of(step, kind) for step in steps)),
        key=lambda kind: sum(step.duration_s for step in main if target_of(step, kind)),
        default=None,
    )

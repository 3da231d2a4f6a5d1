"""Picks the one target that a device shows for a step."""

from typing import Literal

from coach.records.workout import Step
from coach.records.zones import Range

Lead = Literal["pace", "hr", "rpe"]
"""The athlete's `intensity_metric`."""
TargetKind = Literal["power", "pace", "hr"]


def leading_target(step: Step, lead: Lead) -> tuple[TargetKind, Range] | None:
    """None for a step that goes by feel."""
    targets: dict[TargetKind, Range | None] = {
        "power": step.power_w,
        "pace": step.pace_s_per_km,
        "hr": step.hr,
    }
    orders: dict[Lead, tuple[TargetKind, ...]] = {
        "pace": ("power", "pace", "hr"),
        "hr": ("hr", "power", "pace"),
        "rpe": (),
    }
    for kind in orders[lead]:
        if target := targets[kind]:
            return kind, target
    return None

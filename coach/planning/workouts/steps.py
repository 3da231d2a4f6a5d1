"""One step of a workout, with its targets."""

from functools import lru_cache

from coach.planning.workouts.disciplines import DISCIPLINES
from coach.planning.workouts.targets import LEVELS, heart_rate
from coach.records.workout import Effort, PlannedSport, Step, StepRole
from coach.records.zones import Range, Zones

HR_RESPONDS_FROM_S = 120
UPHILL = "uphill"


@lru_cache(maxsize=2048)
def make_step(
    zones: Zones,
    sport: PlannedSport,
    effort: Effort,
    seconds: int,
    role: StepRole = "work",
    cue: str | None = None,
) -> Step:
    discipline, (low, high) = DISCIPLINES[sport], LEVELS[effort].rpe
    # A flat pace means nothing on a hill.
    output = discipline.output(zones.replace(paces=None) if cue == UPHILL else zones, effort)
    brief = role == "recovery" or seconds < HR_RESPONDS_FROM_S
    return Step(
        role=role,
        effort=effort,
        duration_s=seconds,
        intensity=round(output.intensity, 2),
        pace_s_per_km=output.pace,
        power_w=output.power,
        hr=None if brief else heart_rate(zones, discipline.heart_rate_zones, effort),
        rpe=Range(low=low, high=high),
        cue=cue,
    )

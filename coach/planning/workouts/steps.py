"""One step of a workout, with its targets."""

from functools import lru_cache

from coach.planning.workouts.disciplines import DISCIPLINES
from coach.planning.workouts.targets import LEVELS, heart_rate
from coach.records.profile import Goal
from coach.records.workout import Effort, PlannedSport, Step, StepRole
from coach.records.zones import Range, Zones
from coach.training.predictions import MARATHON_KM, goal_pace

HR_RESPONDS_FROM_S = 120
UPHILL = "uphill"
# Goal pace feels like the nearest of these. Where pace is unknown, the race's kilometres decide.
FEELS_LIKE: tuple[Effort, ...] = ("easy", "marathon", "threshold", "interval")
INTERVAL_UP_TO_KM, THRESHOLD_UP_TO_KM = 7, 13


@lru_cache(maxsize=2048)
def make_step(
    zones: Zones,
    sport: PlannedSport,
    effort: Effort,
    seconds: int,
    role: StepRole = "work",
    cue: str | None = None,
    goal: Goal | None = None,
) -> Step:
    """`goal` sets the pace of the effort `goal_pace`, and of `marathon` when it is that race."""
    if (
        goal
        and goal.race_km
        and (effort == "goal_pace" or (effort, goal.race_km) == ("marathon", MARATHON_KM))
    ):
        pace = goal_pace(zones, goal.race_km, goal.target_time_s)
        return _at_goal_pace(zones, pace, goal.race_km, seconds).replace(effort=effort, role=role, cue=cue)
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


def _at_goal_pace(zones: Zones, pace: Range | None, race_km: float, seconds: int) -> Step:
    if pace is None or zones.paces is None:
        longer: Effort = "threshold" if race_km <= THRESHOLD_UP_TO_KM else "marathon"
        return make_step(zones, "running", "interval" if race_km <= INTERVAL_UP_TO_KM else longer, seconds)
    intensity = zones.paces.threshold.middle / pace.middle
    like = min(FEELS_LIKE, key=lambda effort: abs(LEVELS[effort].run_intensity - intensity))
    step = make_step(zones, "running", like, seconds)
    return step.replace(pace_s_per_km=pace, intensity=max(round(intensity, 2), LEVELS["walk"].run_intensity))


def over_distance(step: Step, metres: int) -> Step:
    """The step, ending on distance. Its time follows from its pace, if it has one."""
    pace = step.pace_s_per_km
    seconds = round(pace.middle * metres / 1000) if pace else step.duration_s
    return step.replace(distance_m=metres, duration_s=seconds)

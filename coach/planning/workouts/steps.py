"""One step of a workout, with its targets."""

from functools import lru_cache

from coach.planning.workouts.disciplines import DISCIPLINES
from coach.planning.workouts.targets import LEVELS, heart_rate
from coach.records.goal_spec import Leg
from coach.records.profile import CLIMB_PER_EFFORT_KM, Goal
from coach.records.workout import Effort, PlannedSport, Step, StepRole
from coach.records.zones import Range, Zones
from coach.training.predictions import MARATHON_KM, goal_pace
from coach.training.triathlon import leg_target

HR_RESPONDS_FROM_S = 120
UPHILL, DOWNHILL = "uphill", "downhill"
# The metres gained, running at 8% or hiking at 15%, for the effort of a flat kilometre.
CLIMB_PER_FLAT_KM = 57
ASSUMED_THRESHOLD_KMH, SLOWEST_SHARE_OF_FLAT = 11, 0.3
# Goal pace feels like the nearest of these. Where pace is unknown, the race's kilometres decide.
FEELS_LIKE: tuple[Effort, ...] = ("easy", "marathon", "threshold", "interval")
LEG_FEELS_LIKE: tuple[Effort, ...] = ("easy", "tempo", "threshold")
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
    """`goal` sets the pace of the effort `goal_pace`, and of `marathon` when it is that race.

    A trail goal's runs go by effort, with no pace.
    """
    if goal and goal.is_trail and sport == "running":
        if effort == "goal_pace":
            effort = "easy" if (goal.race_km or 0) > MARATHON_KM else "tempo"
        step = make_step(zones, sport, effort, seconds, role, cue).replace(pace_s_per_km=None)
        goes_up = cue == UPHILL or effort == "hike"
        step = climbing(step, zones, goes_up * CLIMB_PER_FLAT_KM * flat_kmh(zones, effort))
        return step.replace(hr=None) if cue == DOWNHILL else step
    if (
        goal
        and goal.race_km
        and (effort == "goal_pace" or (effort, goal.race_km) == ("marathon", MARATHON_KM))
    ):
        pace = goal_pace(zones, goal.race_km, goal.target_time_s)
        return _at_goal_pace(zones, pace, goal.race_km, seconds).replace(effort=effort, role=role, cue=cue)
    if goal and effort == "goal_pace" and (leg := goal.spec.legs.get(sport)):
        return _at_race_effort(zones, sport, leg, seconds).replace(effort=effort, role=role, cue=cue)
    discipline, (low, high) = DISCIPLINES[sport], LEVELS[effort].rpe
    # A flat pace means nothing on a hill.
    output = discipline.output(zones.replace(paces=None) if cue in (UPHILL, DOWNHILL) else zones, effort)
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


def flat_kmh(zones: Zones, effort: Effort) -> float:
    threshold_kmh = 3600 / zones.paces.threshold.middle if zones.paces else ASSUMED_THRESHOLD_KMH
    return threshold_kmh * DISCIPLINES["running"].output(zones, effort).intensity


def climbing(step: Step, zones: Zones, m_per_h: float) -> Step:
    """The step with this much climb, and the pace that is left for the ground."""
    flat = flat_kmh(zones, step.effort)
    kmh = max(flat - m_per_h / CLIMB_PER_EFFORT_KM, SLOWEST_SHARE_OF_FLAT * flat)
    pace = round(3600 / kmh) if zones.paces and kmh else None
    return step.replace(climb_m_per_h=round(m_per_h) or None, ground_s_per_km=pace)


def _at_goal_pace(zones: Zones, pace: Range | None, race_km: float, seconds: int) -> Step:
    if pace is None or zones.paces is None:
        longer: Effort = "threshold" if race_km <= THRESHOLD_UP_TO_KM else "marathon"
        return make_step(zones, "running", "interval" if race_km <= INTERVAL_UP_TO_KM else longer, seconds)
    intensity = zones.paces.threshold.middle / pace.middle
    like = min(FEELS_LIKE, key=lambda effort: abs(LEVELS[effort].run_intensity - intensity))
    step = make_step(zones, "running", like, seconds)
    return step.replace(pace_s_per_km=pace, intensity=max(round(intensity, 2), LEVELS["walk"].run_intensity))


def _at_race_effort(zones: Zones, sport: PlannedSport, leg: Leg, seconds: int) -> Step:
    """A triathlon's leg, with the heart rate and feel of the nearest effort."""
    share, is_ride = sum(leg.share) / 2, sport == "cycling"

    def share_of(effort: Effort) -> float:
        return sum(LEVELS[effort].share_of_ftp) / 2 if is_ride else LEVELS[effort].run_intensity

    like = min(LEG_FEELS_LIKE, key=lambda effort: abs(share_of(effort) - share))
    step = make_step(zones, sport, like, seconds).replace(intensity=round(share, 2))
    return step.replace(**{"power_w" if is_ride else "pace_s_per_km": leg_target(zones, sport, leg)})


def over_distance(step: Step, metres: int) -> Step:
    """The step, ending on distance. Its time follows from its pace, if it has one."""
    pace = step.pace_s_per_km
    seconds = round(pace.middle * metres / 1000) if pace else step.duration_s
    return step.replace(distance_m=metres, duration_s=seconds)

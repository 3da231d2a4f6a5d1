"""The targets and expected times of a triathlon's legs, from the athlete's three thresholds."""

from functools import lru_cache

from coach.records.goal_spec import Leg
from coach.records.profile import Profile
from coach.records.race import LegPlan
from coach.records.sports import PlannedSport
from coach.records.workout import Workout
from coach.records.zones import Range, Zones
from coach.training.predictions import EVENT_KMH

ASSUMED_WEIGHT_KG = 75
TARGET_MARGIN = 0.03
# Where in a leg's range of effort each athlete is expected to race.
PLACE_IN_RANGE = {"beginner": 0.0, "intermediate": 0.5, "advanced": 0.75}
# Sighting, corners and wind cost time that a pool test and the power equation leave out.
SLOWER_ON_THE_DAY = {"swimming": 1.03, "cycling": 1.04, "running": 1.0}
# Heuristics, in seconds per km, that size a leg whose threshold is unknown.
GUESSED_THRESHOLD = {
    "swimming": {"beginner": 1650, "intermediate": 1300, "advanced": 1150},
    "running": {"beginner": 390, "intermediate": 330, "advanced": 280},
}


def threshold_in(zones: Zones, sport: PlannedSport) -> float | None:
    """Watts on the bike, and otherwise seconds per km."""
    if sport == "running":
        return zones.paces.threshold.middle if zones.paces else None
    return zones.thresholds.ftp if sport == "cycling" else zones.thresholds.css and 10 * zones.thresholds.css


def leg_target(zones: Zones, sport: PlannedSport, leg: Leg) -> Range | None:
    """In the unit of `threshold_in`."""
    threshold = threshold_in(zones, sport)
    if threshold is None:
        return None
    low, high = sorted(threshold * share if sport == "cycling" else threshold / share for share in leg.share)
    return Range(low=round(low), high=round(high))


def race_share(profile: Profile, sport: PlannedSport, *, at_best: bool = False) -> float:
    low, high = profile.goal.spec.legs[sport].share
    return high if at_best else low + PLACE_IN_RANGE[profile.experience] * (high - low)


def leg_time_s(profile: Profile, zones: Zones, sport: PlannedSport, *, at_best: bool = False) -> float:
    """On a flat course. Without the sport's threshold it is a guess from the athlete's experience."""
    km, share = profile.goal.spec.legs[sport].km, race_share(profile, sport, at_best=at_best)
    threshold = threshold_in(zones, sport)
    if sport != "cycling":
        pace = threshold or GUESSED_THRESHOLD[sport][profile.experience]
        return km * pace / share * SLOWER_ON_THE_DAY[sport]
    if threshold is None:
        return 3600 * km / EVENT_KMH[profile.experience]
    return _ride_s(km, threshold * share, profile.weight_kg or ASSUMED_WEIGHT_KG) * SLOWER_ON_THE_DAY[sport]


def finish_s(profile: Profile, zones: Zones) -> float | None:
    """With the transitions; None unless all three thresholds are known."""
    spec = profile.goal.spec
    if not all(threshold_in(zones, sport) for sport in spec.legs):
        return None
    return sum(round(leg_time_s(profile, zones, sport)) for sport in spec.legs) + 60 * spec.transitions_min


@lru_cache(maxsize=64)
def _ride_s(km: float, watts: float, weight_kg: float) -> float:
    from coach.analysis.pacing import Rider
    from coach.analysis.terrain import terrain_of

    return Rider(terrain_of(None, km)[0], 1000, weight_kg).time_s(watts)


def paced_leg(workout: Workout, leg: LegPlan) -> Workout:
    """The leg's workout, narrowed to the race plan's target."""
    if leg.by_feel:
        return workout
    middle = leg.power_w or leg.time_s / leg.distance_km
    target = Range(low=round(middle * (1 - TARGET_MARGIN)), high=round(middle * (1 + TARGET_MARGIN)))
    field = "power_w" if leg.power_w else "pace_s_per_km"
    return workout.replace(steps=[workout.flat_steps[0].replace(duration_s=leg.time_s, **{field: target})])

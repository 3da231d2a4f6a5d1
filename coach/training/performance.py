"""VDOT, its race times and training paces, from Daniels and Gilbert's Oxygen Power (1979)."""

from functools import lru_cache
from math import exp, sqrt

from coach.records.profile import HIGHEST_VDOT, LOWEST_VDOT, RACE_KM, Profile
from coach.records.zones import Paces, Range

EASY_SLOW, EASY_FAST, THRESHOLD, INTERVAL = 0.63, 0.73, 0.88, 0.975
REPETITION_FASTER_S_PER_KM = 15
PACE_MARGIN_S_PER_KM = 4
# Oxygen cost in ml/kg/min as a quadratic in metres per minute.
_COST_CONSTANT, _COST_LINEAR, _COST_SQUARE = -4.60, 0.182258, 0.000104


def oxygen_cost(metres_per_min: float) -> float:
    return _COST_CONSTANT + _COST_LINEAR * metres_per_min + _COST_SQUARE * metres_per_min**2


def vdot_of(distance_km: float, time_s: float) -> float:
    minutes = time_s / 60
    sustainable = 0.8 + 0.1894393 * exp(-0.012778 * minutes) + 0.2989558 * exp(-0.1932605 * minutes)
    return oxygen_cost(distance_km * 1000 / minutes) / sustainable


def credible_vdot(distance_km: float, time_s: float) -> float | None:
    """The result's VDOT, or None when no runner races that fast or that slowly."""
    vdot = vdot_of(distance_km, time_s) if time_s > 0 else 0
    return vdot if LOWEST_VDOT <= vdot <= HIGHEST_VDOT else None


def profile_vdot(profile: Profile) -> float | None:
    """The VDOT that the profile states, else the one of its recent race."""
    race = profile.recent_race
    if profile.vdot is not None or race is None:
        return profile.vdot
    vdot = credible_vdot(race.distance_km, race.time_s)
    return None if vdot is None else round(vdot, 2)


@lru_cache(maxsize=1024)
def predicted_time_s(vdot: float, distance_km: float) -> float:
    """The race time whose VDOT this is, found by bisection."""
    fast, slow = 60 * distance_km, 3600 * distance_km
    while slow - fast > 0.01:
        middle = (fast + slow) / 2
        fast, slow = (middle, slow) if vdot_of(distance_km, middle) > vdot else (fast, middle)
    return (fast + slow) / 2


def pace_at(vdot: float, fraction: float) -> float:
    """The pace in s/km that costs this fraction of the VDOT."""
    discriminant = _COST_LINEAR**2 - 4 * _COST_SQUARE * (_COST_CONSTANT - vdot * fraction)
    metres_per_min = (sqrt(discriminant) - _COST_LINEAR) / (2 * _COST_SQUARE)
    return 60_000 / metres_per_min


def threshold_speed_ms(vdot: float) -> float:
    return 1000 / pace_at(vdot, THRESHOLD)


@lru_cache(maxsize=64)
def paces_for(vdot: float) -> Paces:
    """Marathon pace is that of full training. It marks an intensity, which weekly volume does not move."""
    interval = pace_at(vdot, INTERVAL)
    return Paces(
        easy=Range(low=round(pace_at(vdot, EASY_FAST)), high=round(pace_at(vdot, EASY_SLOW))),
        marathon=pace_range(predicted_time_s(vdot, RACE_KM["marathon"]) / RACE_KM["marathon"]),
        threshold=pace_range(pace_at(vdot, THRESHOLD)),
        interval=pace_range(interval),
        repetition=pace_range(interval - REPETITION_FASTER_S_PER_KM),
    )


def pace_range(s_per_km: float) -> Range:
    return Range(low=round(s_per_km) - PACE_MARGIN_S_PER_KM, high=round(s_per_km) + PACE_MARGIN_S_PER_KM)

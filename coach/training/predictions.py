"""Race times from a VDOT and weekly volume, and the goal pace that follows from them."""

from collections.abc import Callable

from coach.records.profile import CLIMB_PER_EFFORT_KM, RACE_KM, Goal
from coach.records.units import KM_PER_MILE
from coach.records.zones import Range, Zones
from coach.training.interpolation import interpolate
from coach.training.performance import pace_range, predicted_time_s

HALF_KM, MARATHON_KM = RACE_KM["half_marathon"], RACE_KM["marathon"]
# Model 1 of Vickers and Vertosick (2016): marathon speed in m/s, from Riegel's speed and miles a week.
RIEGEL_EXPONENT = 1.07
_CONSTANT, _PER_RIEGEL_MS, _PER_MILE = 0.16018617, 0.83076202, 0.006423826
ASSUMED_WEEKLY_KM = 30
# For a rider with no FTP.
EVENT_KMH = {"beginner": 22, "intermediate": 25, "advanced": 28}
# Four in five of their runners finished between these shares of the prediction, by the race it came from.
FASTEST_SHARE = ((5, 0.95), (10, 0.92), (HALF_KM, 0.94))
SLOWEST_SHARE = ((5, 1.12), (10, 1.08), (HALF_KM, 1.07))
WIDEST_SHARES = (0.92, 1.12)
# How time grows with effort kilometres past the marathon, and where a trail result is likely.
ULTRA_EXPONENT, TRAIL_SHARES = 1.34, (0.85, 1.15)


def race_time_s(vdot: float, distance_km: float, weekly_km: float | None, from_km: float | None) -> float:
    """The predicted time on a flat road. `from_km` is the length of the race that gave the VDOT.

    Up to a half marathon it is the VDOT's time. The marathon's slowdown comes in evenly from there,
    less the part of it that a long race has shown already. Past the marathon, time grows as in an ultra.
    """
    known_km = max(MARATHON_KM, from_km or 0)
    if distance_km > known_km:
        slowing: float = (distance_km / known_km) ** ULTRA_EXPONENT
        return race_time_s(vdot, known_km, weekly_km, from_km) * slowing
    shown_km = min(from_km or HALF_KM, HALF_KM)
    by_volume_s = _vickers_s(shown_km, predicted_time_s(vdot, shown_km), weekly_km)
    slowdown = max(0, by_volume_s / predicted_time_s(vdot, MARATHON_KM) - 1)
    unproven = max(0, _share_of_slowdown(distance_km) - _share_of_slowdown(from_km or 0))
    return predicted_time_s(vdot, distance_km) * (1 + slowdown * unproven)


def trail_time_s(road_s: Callable[[float], float], distance_km: float, ascent_m: float) -> float:
    """From road times: climb counts as distance, and past the marathon time grows faster."""
    effort_km = distance_km + ascent_m / CLIMB_PER_EFFORT_KM
    slowing: float = max(1, effort_km / MARATHON_KM) ** ULTRA_EXPONENT
    return road_s(min(effort_km, MARATHON_KM)) * slowing


def goal_time_s(road_s: Callable[[float], float], goal: Goal) -> float:
    """The time of a running goal, on the road or off it."""
    km = goal.race_km or 0
    return trail_time_s(road_s, km, goal.climb_m) if goal.is_trail else road_s(km)


def predicted_goal_s(zones: Zones, goal: Goal) -> float | None:
    return goal_time_s(lambda km: predicted_s(zones, km) or 0, goal) or None


def marathon_range_s(predicted_s: float, from_km: float | None) -> Range:
    """Where four runners in five finish. It is widest when no race stands behind the prediction."""
    low, high = WIDEST_SHARES
    if from_km:
        low, high = interpolate(FASTEST_SHARE, from_km), interpolate(SLOWEST_SHARE, from_km)
    return Range(low=round(low * predicted_s), high=round(high * predicted_s))


def predicted_s(zones: Zones, distance_km: float) -> float | None:
    """The race time at the weekly volume of these zones; None without a VDOT."""
    vdot = zones.thresholds.vdot
    return race_time_s(vdot, distance_km, zones.weekly_run_km, zones.vdot_from_km) if vdot else None


def at_volume(zones: Zones, weekly_km: float | None) -> Zones:
    """The zones of the same athlete on this much running a week. Only marathon pace moves."""
    zones = zones.replace(weekly_run_km=weekly_km)
    marathon = goal_pace(zones, MARATHON_KM)
    return zones.replace(paces=zones.paces.replace(marathon=marathon)) if zones.paces and marathon else zones


def goal_pace(zones: Zones, distance_km: float, target_time_s: float | None = None) -> Range | None:
    """The predicted pace in s/km, or the target's if that is slower; None without a VDOT.

    For a plan, pass the zones `at_volume` of its peak week.
    """
    time_s = predicted_s(zones, distance_km)
    return pace_range(max(time_s, target_time_s or 0) / distance_km) if time_s else None


def _vickers_s(race_km: float, race_s: float, weekly_km: float | None) -> float:
    riegel_ms: float = 1000 * MARATHON_KM / (race_s * (MARATHON_KM / race_km) ** RIEGEL_EXPONENT)
    miles = (ASSUMED_WEEKLY_KM if weekly_km is None else weekly_km) / KM_PER_MILE
    return 1000 * MARATHON_KM / (_CONSTANT + _PER_RIEGEL_MS * riegel_ms + _PER_MILE * miles)


def _share_of_slowdown(distance_km: float) -> float:
    return interpolate(((HALF_KM, 0), (MARATHON_KM, 1)), distance_km)

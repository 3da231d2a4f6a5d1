"""Holds a session's totals against each other, the sport and the athlete. The numbers are heuristics."""

import re
from typing import Any

from coach.records.activity import TYPED_SOURCES, Activity, Doubt, Doubted, DoubtKind, StreamSummary
from coach.records.sports import DOWNHILL_SPORTS
from coach.records.zones import Thresholds
from coach.training.effort import LOWEST_QUALITY_RPE, credible_hr
from coach.training.load import active_s
from coach.training.log_limits import is_too_fast
from coach.training.performance import EASY_SLOW, oxygen_cost, pace_at, threshold_speed_ms, vdot_of
from coach.training.sport_factors import is_treadmill

HOUR_S = 3600
# Slowest and usual km/h, and the metres of ascent that take as long as a flat kilometre.
SPEEDS = {
    "running": (3.2, 9.0, 100),
    "cycling": (6.0, 23.0, 40),
    "walking": (1.2, 4.8, 125),
    "hiking": (0.8, 3.8, 125),
    "swimming": (0.5, 2.4, 1e9),
}
SLOWEST_OFF_ROAD_KMH, ULTRA_KM = 2.0, 43
# Less than this is a GPS that failed, which says nothing about the time.
LEAST_KM = 0.5
LONG_S = 1.5 * HOUR_S
# With no distance to go by, a longer session was a watch left running.
LONGEST_S, LONGEST_IN_ONE_PLACE_S = 14 * HOUR_S, 5 * HOUR_S
IN_ONE_PLACE = ("strength", "crossfit", "yoga", "pilates", "stretching", "cardio", "workout", "elliptical")
DESCENDING_SHARE, LIFTED_M_PER_H, DAY_ON_THE_SLOPES_H = 0.3, 600, 3.5
_DOWNHILL = re.compile(r"(?i)alpin|downhill|pist|resort|slopes|ski day")
_UNDER_OWN_POWER = re.compile(r"(?i)nordic|cross.?country|backcountry|\bxc\b|tour|skimo|roller|skat|l[aä]ng")
WORKING_SHARE_OF_MAX_HR, RACING_SHARE_OF_MAX_HR = 0.58, 0.80
# No athlete is this much better than their thresholds say.
BEYOND_VDOT_RATIO, BEYOND_VDOT_BY, BEYOND_FTP_RATIO = 1.35, 15, 1.5
# Output over heart rate, each as a share of its threshold, from which one of the two is wrong.
MISMATCH, EBIKE_MISMATCH, MISMATCH_FROM_INTENSITY = 1.7, 1.3, 0.85
# The aerobic capacity, in ml/kg/min, that output and heart rate may imply for someone we know nothing of.
HIGHEST_VO2MAX, RESTING_VO2, ASSUMED_KG = 105.0, 3.5, 75.0
HIGHEST_MEAN_W, STEADY_FROM_S = 560, 15 * 60
RUNNING_CADENCE, LONGEST_STEP_M = 140, 2.3
LOCKED_WITHIN, LOCKED_SPREAD, EASY_INTENSITY = 3, 5, 0.87


def plausible(activity: Activity, thresholds: Thresholds) -> Activity:
    """The activity itself, or a `Doubted` without the figures that cannot be true."""
    if activity.verdict == "as_recorded" or not activity.duration_s:
        return activity
    for test in (_time, _speed, _power, _locked_heart_rate):
        activity = test(activity, thresholds) or activity
    return activity


def _doubted(activity: Activity, kind: DoubtKind, **changes: Any) -> Doubted:
    left_out_s = activity.duration_s - changes.get("duration_s", activity.duration_s)
    return Doubted.of(activity, (Doubt(kind=kind, seconds=round(left_out_s)),), changes)


def _summary(activity: Activity, *dropped: str) -> StreamSummary | None:
    return activity.streams and activity.streams.replace(**dict.fromkeys(dropped))


def _time(activity: Activity, thresholds: Thresholds) -> Doubted | None:
    """Time far beyond what the distance or the sport allows, with no heart rate to vouch for it."""
    time_s, hr = active_s(activity), credible_hr(activity)
    if time_s < LONG_S or "duration_s" in activity.corrected:
        return None
    if hr and hr >= WORKING_SHARE_OF_MAX_HR * (thresholds.max_hr or 185):
        return None
    if not hr and _was_lift_served(activity):
        return _doubted(activity, "lifts", duration_s=round(DESCENDING_SHARE * time_s))
    likely_s = _likely_s(activity, time_s, thresholds)
    if likely_s is None:
        return None
    gone = dict.fromkeys(("avg_hr", "avg_power_w", "weighted_power_w", "streams", "relative_effort"))
    return _doubted(activity, "too_long", duration_s=round(likely_s), elapsed_s=None, **gone)


def _was_lift_served(activity: Activity) -> bool:
    """Streams show the lifts themselves, so this is for a day that is known only by its totals."""
    if activity.sport not in DOWNHILL_SPORTS or activity.streams:
        return False
    if _UNDER_OWN_POWER.search(activity.own_words):
        return False
    # Plain "skiing" may be of either kind, so it takes a sign.
    hours = activity.duration_s / HOUR_S
    climbs_by_lift = (activity.ascent_m or 0) > LIFTED_M_PER_H * hours
    named = activity.sport != "skiing" or _DOWNHILL.search(activity.own_words)
    return bool(named or climbs_by_lift or hours >= DAY_ON_THE_SLOPES_H)


def _likely_s(activity: Activity, time_s: float, thresholds: Thresholds) -> float | None:
    km = (activity.distance_m or 0) / 1000
    if km < LEAST_KM or activity.sport not in SPEEDS or activity.indoor:
        in_one_place = activity.sport in IN_ONE_PLACE
        is_a_journey = km > time_s / HOUR_S and not in_one_place
        longest_s = LONGEST_IN_ONE_PLACE_S if in_one_place else LONGEST_S
        return HOUR_S if time_s > longest_s and not is_a_journey else None
    slowest_kmh, usual_kmh, ascent_per_km = SPEEDS[activity.sport]
    if activity.sport == "running":
        slowest_kmh = SLOWEST_OFF_ROAD_KMH if activity.surface == "trail" or km > ULTRA_KM else slowest_kmh
        usual_kmh = HOUR_S / pace_at(thresholds.vdot, EASY_SLOW) if thresholds.vdot else usual_kmh
    flat_km = km + (activity.ascent_m or 0) / ascent_per_km
    return HOUR_S * flat_km / usual_kmh if HOUR_S * flat_km / time_s < slowest_kmh else None


def _speed(activity: Activity, thresholds: Thresholds) -> Doubted | None:
    """A speed beyond anyone, or beyond this runner with neither steps nor heart rate to vouch for it."""
    km, time_s = (activity.distance_m or 0) / 1000, activity.duration_s
    if km < 1 or "distance_m" in activity.corrected:
        return None
    impossible = is_too_fast(activity.sport, time_s / 60, km)
    if activity.sport != "running" or is_treadmill(activity):
        return _without_speed(activity) if impossible else None
    speed_ms = min(1000 * km / time_s, (activity.streams and activity.streams.avg_graded_speed_ms) or 99)
    vdot, steps = thresholds.vdot, activity.avg_cadence or 0
    if not impossible and vdot and speed_ms < MISMATCH_FROM_INTENSITY * threshold_speed_ms(vdot):
        return None
    shown = vdot_of(speed_ms * time_s / 1000, time_s)
    beyond = bool(vdot and shown > max(BEYOND_VDOT_RATIO * vdot, vdot + BEYOND_VDOT_BY))
    has_steps = steps >= RUNNING_CADENCE and 60 * speed_ms / steps <= LONGEST_STEP_M
    intensity = speed_ms / threshold_speed_ms(vdot) if vdot and "vdot" not in thresholds.estimated else None
    too_calm = _is_too_calm(activity, thresholds, intensity, oxygen_cost(60 * speed_ms), MISMATCH)
    if not impossible:
        if too_calm and (has_steps or activity.race) and not beyond:
            return _without_heart_rate(activity)
        if not too_calm and (not beyond or has_steps or _was_raced(activity, thresholds)):
            return None
    if has_steps or activity.source in TYPED_SOURCES or "sport" in activity.corrected:
        return _without_speed(activity)
    streams = _summary(activity, "graded_speed_ms", "avg_graded_speed_ms")
    changes = {
        "sport": "cycling",
        "surface": None,
        "race": False,
        "avg_power_w": None,
        "weighted_power_w": None,
    }
    return _doubted(activity, "ride", streams=streams and streams.replace(has_intervals=False), **changes)


def _without_speed(activity: Activity) -> Doubted:
    streams = _summary(activity, "graded_speed_ms", "avg_graded_speed_ms")
    return _doubted(activity, "too_fast", distance_m=None, streams=streams)


def _power(activity: Activity, thresholds: Thresholds) -> Doubted | None:
    """Mean power that this rider cannot hold, or that their heart rate did not feel."""
    watts = activity.avg_power_w or activity.weighted_power_w
    if activity.sport != "cycling" or not watts or active_s(activity) < STEADY_FROM_S:
        return None
    intensity = watts / thresholds.ftp if thresholds.ftp and "ftp" not in thresholds.estimated else None
    # The oxygen cost of cycling, from the ACSM's equation.
    oxygen = 10.8 * watts / (thresholds.weight_kg or ASSUMED_KG) + 2 * RESTING_VO2
    too_calm = _is_too_calm(
        activity, thresholds, intensity, oxygen, EBIKE_MISMATCH if activity.ebike else MISMATCH
    )
    if activity.ebike:
        is_the_motor = (
            too_calm if credible_hr(activity) else watts > MISMATCH_FROM_INTENSITY * (thresholds.ftp or 250)
        )
        return _without_power(activity) if is_the_motor else None
    if too_calm and intensity and intensity <= 1.05:
        return _without_heart_rate(activity) if intensity >= MISMATCH_FROM_INTENSITY else None
    beyond = bool(intensity and intensity > BEYOND_FTP_RATIO and not _was_raced(activity, thresholds))
    return _without_power(activity) if too_calm or beyond or watts > HIGHEST_MEAN_W else None


def _without_power(activity: Activity) -> Doubted:
    streams = _summary(activity, "power_w", "best_20min_power_w")
    return _doubted(activity, "power_too_high", avg_power_w=None, weighted_power_w=None, streams=streams)


def _locked_heart_rate(activity: Activity, thresholds: Thresholds) -> Doubted | None:
    """A heart rate that sat on the step rate for the whole of an easy-paced run."""
    summary, hr, steps = activity.streams, activity.avg_hr, activity.avg_cadence
    if activity.sport != "running" or not (
        summary and hr and steps and thresholds.vdot and thresholds.max_hr
    ):
        return None
    if abs(hr - steps) > LOCKED_WITHIN or hr < RACING_SHARE_OF_MAX_HR * thresholds.max_hr or activity.race:
        return None
    # A real heart rate climbs at the start and drifts after it.
    is_level = (summary.sustained_peak_hr or 999) - hr <= LOCKED_SPREAD
    is_easy = (summary.avg_graded_speed_ms or 99) < EASY_INTENSITY * threshold_speed_ms(thresholds.vdot)
    return _without_heart_rate(activity) if is_level and is_easy and activity.surface != "trail" else None


def _without_heart_rate(activity: Activity) -> Doubted | None:
    if "avg_hr" in activity.corrected:
        return None
    streams = _summary(activity, "hr", "sustained_peak_hr", "undiluted_hr")
    return _doubted(activity, "heart_rate", avg_hr=None, max_hr=None, relative_effort=None, streams=streams)


def _is_too_calm(
    activity: Activity, thresholds: Thresholds, intensity: float | None, oxygen: float, mismatch: float
) -> bool:
    """Whether the heart rate is far too low for the output: for this athlete if known, else for anyone."""
    hr, resting, highest, lthr = (
        credible_hr(activity),
        thresholds.resting_hr,
        thresholds.max_hr,
        thresholds.lthr,
    )
    if not (hr and highest and lthr) or min(highest, lthr) <= resting or active_s(activity) < STEADY_FROM_S:
        return False
    over_rest = max(hr - resting, 1)
    if intensity is not None:
        return intensity > mismatch * over_rest / (lthr - resting)
    return RESTING_VO2 + (oxygen - RESTING_VO2) * (highest - resting) / over_rest > HIGHEST_VO2MAX


def _was_raced(activity: Activity, thresholds: Thresholds) -> bool:
    if hr := credible_hr(activity):
        return hr >= RACING_SHARE_OF_MAX_HR * (thresholds.max_hr or 185)
    return activity.race or (activity.rpe or 0) >= LOWEST_QUALITY_RPE

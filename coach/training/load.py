"""A session's base load, where 100 is one hour at threshold, by the best method its data allows."""

from dataclasses import dataclass
from math import exp, sqrt

from coach.records.activity import Activity, LoadMethod, Measures
from coach.records.profile import CLIMB_PER_EFFORT_KM
from coach.records.workout import load_of
from coach.records.zones import Thresholds
from coach.training.effort import credible_hr, is_assisted
from coach.training.interpolation import interpolate
from coach.training.performance import threshold_speed_ms
from coach.training.sport_factors import is_treadmill

INTENSITY_BY_RPE = tuple(enumerate((0.50, 0.55, 0.65, 0.75, 0.82, 0.88, 0.95, 1.00, 1.05, 1.10), start=1))
# Of the plan's swims, whose time includes their rests.
PLANNED_SWIM_INTENSITY_BY_RPE = ((1, 0.60), (3.5, 0.79), (7, 0.86), (10, 0.95))
# Nobody holds more than this intensity beyond this many minutes, however it felt.
INTENSITY_CAPS = ((240, 0.85), (120, 0.95), (45, 1.05))
# Banister's TRIMP (1991).
TRIMP_SCALE, TRIMP_EXPONENT, TRIMP_EXPONENT_WOMEN = 0.64, 1.92, 1.67
# Outside these, the distance or the power is a recording fault, and the next method is safer.
CREDIBLE_PACE_INTENSITY = (0.3, 1.5)
HILLY_OVER_M_PER_KM = 20
CREDIBLE_POWER_INTENSITY = (0.1, 2.0)
# Heart rate says little about these, so the athlete's own rating comes first.
RATED_BEFORE_HR = ("strength", "climbing")


@dataclass(frozen=True, slots=True)
class BaseLoad:
    method: LoadMethod
    intensity: float
    load: float


def base_load(activity: Measures, rpe: float, thresholds: Thresholds, *, female: bool) -> BaseLoad:
    if swim := _swim_load(activity, thresholds.css):
        return swim
    method, intensity = _intensity(activity, rpe, thresholds, female)
    return BaseLoad(method, intensity, load_of(active_s(activity) / 60, intensity))


def active_s(activity: Measures) -> float:
    """The duration less the pauses that the source left in it. An athlete's correction stands."""
    paused_s = (activity.streams.paused_s if activity.streams else None) or 0
    is_corrected = isinstance(activity, Activity) and "duration_s" in activity.corrected
    return (
        activity.duration_s
        if is_corrected or paused_s >= activity.duration_s
        else activity.duration_s - paused_s
    )


def rpe_intensity(rpe: float, duration_min: float) -> float:
    intensity = interpolate(INTENSITY_BY_RPE, rpe)
    return next((min(intensity, cap) for beyond, cap in INTENSITY_CAPS if duration_min > beyond), intensity)


def swim_intensity(share_of_css: float) -> float:
    """In water, load goes with the cube of speed, and `load_of` squares an intensity."""
    return sqrt(share_of_css**3)


def has_trusted_pace(activity: Measures) -> bool:
    """An outdoor road or track run."""
    return activity.sport == "running" and activity.surface != "trail" and not is_treadmill(activity)


def is_hilly(activity: Measures) -> bool:
    """With so much climb for its distance that its pace alone misleads."""
    distance_m = activity.distance_m
    return bool(distance_m and (activity.ascent_m or 0) > HILLY_OVER_M_PER_KM * distance_m / 1000)


def planned_swim_load(activity: Measures, rpe: float) -> float | None:
    """For a swim that was marked done: it is a set, and no leisurely dip."""
    if activity.sport != "swimming" or not activity.planned_effort:
        return None
    return load_of(active_s(activity) / 60, interpolate(PLANNED_SWIM_INTENSITY_BY_RPE, rpe))


def _intensity(
    activity: Measures, rpe: float, thresholds: Thresholds, female: bool
) -> tuple[LoadMethod, float]:
    if intensity := _power_intensity(activity, thresholds.ftp):
        return "power", intensity
    if intensity := _pace_intensity(activity, thresholds.vdot):
        return "pace", intensity
    rated_first = activity.rpe is not None and activity.sport in RATED_BEFORE_HR
    hr = None if rated_first or is_assisted(activity) else credible_hr(activity)
    if hr and (intensity := _hr_intensity(hr, thresholds, female)):
        return "hr", intensity
    return "rpe", rpe_intensity(rpe, active_s(activity) / 60)


def _swim_load(activity: Measures, css: float | None) -> BaseLoad | None:
    """Rests are left out where the recording shows them."""
    seconds = min(activity.swum_s or activity.duration_s, activity.duration_s)
    if activity.sport != "swimming" or not (css and seconds and activity.distance_m):
        return None
    intensity = _within(CREDIBLE_PACE_INTENSITY, swim_intensity(activity.distance_m / seconds * css / 100))
    return BaseLoad("pace", intensity, load_of(seconds / 60, intensity)) if intensity else None


def _power_intensity(activity: Measures, ftp: float | None) -> float | None:
    if activity.sport != "cycling" or not ftp:
        return None
    # A bare average understates a ride and is often a service's guess, so it is the last resort.
    nothing_better = not credible_hr(activity) and activity.rpe is None and not activity.ebike
    power_w = activity.weighted_power_w or (activity.avg_power_w if nothing_better else None)
    return _within(CREDIBLE_POWER_INTENSITY, power_w / ftp) if power_w else None


def _pace_intensity(activity: Measures, vdot: float | None) -> float | None:
    if not vdot or not activity.duration_s or not has_trusted_pace(activity):
        return None
    graded_ms = activity.streams.avg_graded_speed_ms if activity.streams else None
    climb_m = (activity.ascent_m or 0) * 1000 / CLIMB_PER_EFFORT_KM if is_hilly(activity) else 0
    speed_ms = graded_ms or ((activity.distance_m or 0) + climb_m) / active_s(activity)
    return _within(CREDIBLE_PACE_INTENSITY, speed_ms / threshold_speed_ms(vdot))


def _hr_intensity(hr: float, thresholds: Thresholds, female: bool) -> float | None:
    """The intensity whose load is 100 x TRIMP / the TRIMP of an hour at threshold."""
    resting, highest, lthr = thresholds.resting_hr, thresholds.max_hr, thresholds.lthr
    if not highest or not lthr or min(hr, lthr, highest) <= resting:
        return None
    exponent = TRIMP_EXPONENT_WOMEN if female else TRIMP_EXPONENT

    def trimp_per_min(beats: float) -> float:
        reserve = min((beats - resting) / (highest - resting), 1)
        return reserve * TRIMP_SCALE * exp(exponent * reserve)

    return sqrt(trimp_per_min(hr) / trimp_per_min(lthr))


def _within(limits: tuple[float, float], value: float) -> float | None:
    return value if limits[0] <= value <= limits[1] else None

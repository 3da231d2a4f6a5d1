"""The target ranges of each effort, in the athlete's own zones."""

from collections.abc import Callable
from dataclasses import dataclass
from math import ceil, floor

from coach.records.profile import Profile
from coach.records.workout import Effort
from coach.records.zones import EASY_HR_FLOOR, Paces, Range, Zone, Zones
from coach.training.load import swim_intensity
from coach.training.thresholds import SWIM_OFFSETS, zones_for

# The lowest and highest zones are open-ended, and a target needs both ends.
LOWEST_ZONE_WIDTH = 0.15
TOP_ZONE_WIDTH = 0.06
JOG_SLOWER_S_PER_KM = 40
LEAST_TEMPO_WIDTH_S_PER_KM, TEMPO_SLOWEST_SHARE = 8, 1.06
THREE_ZONES = ((1, 2), (3,), (4, 5))
# Any other effort is swum at tempo.
SWIM_ZONES: dict[Effort, str] = {
    "recovery": "recovery",
    "easy": "aerobic",
    "threshold": "threshold",
    "interval": "fast",
    "repetition": "fast",
    "test": "fast",
}
USUAL_CSS = 120


@dataclass(frozen=True)
class Level:
    """How an effort feels and where it lies. Heart rate lags too much to guide the shortest efforts."""

    rpe: tuple[int, int]
    run_intensity: float
    share_of_ftp: tuple[float, float]
    zone: int | None


LEVELS: dict[Effort, Level] = {
    "rest": Level((1, 1), 0, (0, 0), None),
    "strength": Level((6, 7), 0.65, (0.65, 0.65), None),
    "walk": Level((1, 2), 0.50, (0.40, 0.50), None),
    "hike": Level((3, 4), 0.70, (0.45, 0.55), 2),
    "recovery": Level((2, 3), 0.68, (0.45, 0.55), 1),
    "easy": Level((3, 4), 0.75, (0.60, 0.72), 2),
    "strides": Level((6, 7), 1.05, (1.00, 1.20), None),
    "tempo": Level((5, 6), 0.92, (0.80, 0.87), 3),
    "marathon": Level((5, 6), 0.92, (0.80, 0.87), 3),
    "goal_pace": Level((6, 7), 0.95, (0.80, 0.87), 3),
    "sweet_spot": Level((6, 7), 0.95, (0.88, 0.93), 3),
    "threshold": Level((7, 8), 1.00, (0.95, 1.02), 4),
    "interval": Level((8, 9), 1.08, (1.10, 1.18), 5),
    "repetition": Level((8, 9), 1.14, (1.25, 1.45), None),
    "race": Level((7, 9), 1.00, (0.68, 0.80), None),
    "test": Level((9, 10), 1.05, (1.00, 1.10), None),
}


@dataclass(frozen=True)
class Output:
    """What an effort comes to in one sport. `intensity` is a fraction of threshold."""

    intensity: float
    pace: Range | None = None
    power: Range | None = None


def pace_output(zones: Zones, effort: Effort) -> Output:
    if zones.paces and (pace := _pace(zones.paces, effort)):
        return Output(zones.paces.threshold.middle / pace.middle, pace=pace)
    return Output(LEVELS[effort].run_intensity)


def power_output(zones: Zones, effort: Effort) -> Output:
    return Output(sum(LEVELS[effort].share_of_ftp) / 2, power=_power(zones, effort))


def swim_share(css: float, effort: Effort) -> float:
    """The effort's speed over critical swim speed."""
    return css / (css + sum(SWIM_OFFSETS[SWIM_ZONES.get(effort, "tempo")]) / 2)


def swim_output(zones: Zones, effort: Effort) -> Output:
    intensity = swim_intensity(swim_share(zones.thresholds.css or USUAL_CSS, effort))
    if zones.swim_paces is None or effort == "test":
        return Output(intensity)
    per_100m: Range = getattr(zones.swim_paces, SWIM_ZONES.get(effort, "tempo"))
    return Output(intensity, pace=Range(low=round(10 * per_100m.low), high=round(10 * per_100m.high)))


def heart_rate(zones: Zones, table_of: Callable[[Zones], tuple[Zone, ...]], effort: Effort) -> Range | None:
    """Easy is anything up to the top of zone 2, unless the athlete has set their own zones."""
    table, usual_table = table_of(zones), table_of(zones_for(Profile(), zones.thresholds))
    zone = _zone_range(table, LEVELS[effort].zone)
    if zone and effort in ("easy", "hike") and table == usual_table:
        return zone.replace(low=round(EASY_HR_FLOOR * zone.high))
    return zone


def _pace(paces: Paces, effort: Effort) -> Range | None:
    threshold_s = paces.threshold.middle
    jog = Range(low=paces.easy.high, high=paces.easy.high + JOG_SLOWER_S_PER_KM)
    tempo = Range(
        low=paces.threshold.high,
        high=max(paces.threshold.high + LEAST_TEMPO_WIDTH_S_PER_KM, threshold_s * TEMPO_SLOWEST_SHARE),
    )
    by_effort = {
        "recovery": jog,
        "easy": paces.easy,
        "tempo": tempo,
        "sweet_spot": tempo,
        "marathon": paces.marathon,
        "threshold": paces.threshold,
        "interval": paces.interval,
        "repetition": paces.repetition,
    }
    pace = by_effort.get(effort)
    return Range(low=round(pace.low), high=round(pace.high)) if pace else None


def _power(zones: Zones, effort: Effort) -> Range | None:
    level, ftp = LEVELS[effort], zones.thresholds.ftp
    if effort in ("test", "strides"):
        return None
    zone = _zone_range(zones.power_w, level.zone)
    if ftp is None:
        return zone
    low, high = (round(ftp * share) for share in level.share_of_ftp)
    # Sweet spot straddles two zones by definition, and the top zone has no ceiling.
    if zone is None or effort in ("sweet_spot", "interval"):
        return Range(low=low, high=high)
    inside_low, inside_high = max(low, zone.low), min(high, zone.high)
    if inside_high - inside_low >= (high - low) / 2:
        return Range(low=inside_low, high=inside_high)
    return zone if effort in ("recovery", "easy") else Range(low=low, high=high)


def _zone_range(table: tuple[Zone, ...], number: int | None) -> Range | None:
    if number and len(table) <= len(THREE_ZONES):
        # In a three-zone model all easy work is zone 1, and zone 2 is already moderate.
        number = next(index + 1 for index, covered in enumerate(THREE_ZONES) if number in covered)
    zone = next((zone for zone in table if zone.number == number), None)
    if zone is None:
        return None
    high = zone.low * (1 + TOP_ZONE_WIDTH) if zone.high is None else zone.high - 1
    low = max(zone.low, high * (1 - LOWEST_ZONE_WIDTH)) if zone.number == 1 else zone.low
    return Range(low=ceil(low), high=max(floor(high), ceil(low)))

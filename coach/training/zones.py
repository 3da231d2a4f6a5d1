"""Paces, power zones and heart-rate zones from an athlete's thresholds."""

from collections.abc import Sequence

from coach.records.profile import Profile
from coach.records.zones import Thresholds, Zone, Zones
from coach.training.performance import paces_for

# Upper bounds as fractions of FTP (the seven are Coggan's) and of threshold HR (after Friel).
POWER_BOUNDS = (0.60, 0.80, 0.90, 1.10)
SEVEN_POWER_BOUNDS = (0.55, 0.75, 0.90, 1.05, 1.20, 1.50)
RUN_HR_BOUNDS = (0.85, 0.90, 0.95, 1.00)
RIDE_HR_BOUNDS = (0.81, 0.90, 0.94, 1.00)

ZONE_NAMES = ("Recovery", "Endurance", "Tempo", "Threshold", "VO2 max", "Anaerobic", "Sprint")
THREE_ZONE_NAMES = ("Easy", "Moderate", "Hard")


def zones_for(profile: Profile, thresholds: Thresholds) -> Zones:
    own = profile.zones
    power_bounds = SEVEN_POWER_BOUNDS if own.seven_power_zones else POWER_BOUNDS
    return Zones(
        thresholds=thresholds,
        paces=paces_for(thresholds.vdot) if thresholds.vdot else None,
        power_w=_table(own.power_w or _scaled(power_bounds, thresholds.ftp)),
        run_hr=_table(own.run_hr or _scaled(RUN_HR_BOUNDS, thresholds.lthr)),
        ride_hr=_table(own.ride_hr or _scaled(RIDE_HR_BOUNDS, thresholds.lthr)),
    )


def _scaled(fractions: Sequence[float], threshold: float | None) -> list[int]:
    return [round(fraction * threshold) for fraction in fractions] if threshold else []


def _table(upper_bounds: Sequence[int]) -> tuple[Zone, ...]:
    bounds = sorted({bound for bound in upper_bounds if bound > 0})
    if not bounds:
        return ()
    names = THREE_ZONE_NAMES if len(bounds) < len(THREE_ZONE_NAMES) else ZONE_NAMES
    ends = zip([0, *bounds], [*bounds, None], strict=True)
    return tuple(
        Zone(number=index + 1, name=names[min(index, len(names) - 1)], low=low, high=high)
        for index, (low, high) in enumerate(ends)
    )


def intensity_bounds(table: Sequence[Zone]) -> tuple[float, float] | None:
    """Where moderate and high intensity begin: at zones 3 and 4, or in a three-zone table at 2 and 3."""
    if len(table) < 3:
        return None
    return (table[1].low, table[2].low) if len(table) == 3 else (table[2].low, table[3].low)

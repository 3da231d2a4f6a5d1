"""Paces, zones and race predictions, in the athlete's units."""

from collections.abc import Sequence

from bot.views.reply import Reply, lines, paragraphs
from coach.ops.zones import Predictions
from coach.records.calendar import long_date_text
from coach.records.profile import RACE_KM, Profile
from coach.records.progress import zone_limits
from coach.records.units import Units, clock_text, distance_text, pace_range_text, pace_text
from coach.records.zones import Range, Thresholds, Zone, Zones

THRESHOLD_NAMES = {
    "max_hr": "max HR",
    "resting_hr": "resting HR",
    "lthr": "threshold HR",
    "ftp": "FTP",
    "vdot": "VDOT",
}
RACE_NAMES = {"5k": "5k", "10k": "10k", "half_marathon": "Half marathon", "marathon": "Marathon"}
PACE_USES = {
    "easy": "you can chat",
    "marathon": "steady",
    "threshold": "comfortably hard",
    "interval": "hard, 3-5 min at a time",
    "repetition": "fast and short",
}
HOW_TO_GET_A_VDOT = "Add a recent race or time trial in /profile, such as 10k in 47:00"


def zones_reply(zones: Zones, profile: Profile) -> Reply:
    own = profile.zones
    shows_running, shows_riding = profile.runs, profile.rides or bool(zones.power_w)
    text = paragraphs(
        "Your zones",
        _paces(zones, profile) if shows_running else None,
        _power(zones, profile.weight_kg, is_own=bool(own.power_w)) if shows_riding else None,
        _heart_rate("Running", zones.run_hr, zones.thresholds, bool(own.run_hr)) if shows_running else None,
        _heart_rate("Riding", zones.ride_hr, zones.thresholds, bool(own.ride_hr)) if shows_riding else None,
        _hr_basis(zones.thresholds),
    )
    return Reply(text, heading=True)


def predictions_reply(result: Predictions, units: Units) -> Reply:
    if result.vdot is None:
        return Reply(f"I can't predict race times without a result. {HOW_TO_GET_A_VDOT}.")
    times = [
        f"{RACE_NAMES[race]}: {clock_text(time_s)} ({pace_text(time_s / RACE_KM[race], units)})"
        for race, time_s in result.races.items()
        if time_s
    ]
    text = paragraphs(
        f"Race predictions · VDOT {result.vdot:.1f}{' (estimated)' if result.estimated else ''}",
        lines(*times),
        _marathon_caution(result, units),
        lines(_source(result, units), "They assume training for the distance, a flat course and a cool day."),
    )
    return Reply(text, heading=True)


def race_name(distance_km: float, units: Units) -> str:
    """`10k`, `half marathon`, or the distance."""
    named = (RACE_NAMES[race].lower() for race, km in RACE_KM.items() if abs(distance_km / km - 1) < 0.005)
    return next(named, distance_text(distance_km, units))


def _paces(zones: Zones, profile: Profile) -> str:
    if zones.paces is None:
        return f"No paces yet, so your runs go by effort and heart rate. {HOW_TO_GET_A_VDOT}."
    table = [f"Paces, from VDOT {zones.thresholds.vdot:.1f}{_mark('vdot', zones.thresholds)}"]
    for name, use in PACE_USES.items():
        pace: Range = getattr(zones.paces, name)
        remark = "" if profile.detail == "brief" else f" · {use}"
        table.append(f"{name.title()}: {pace_range_text(pace.low, pace.high, profile.units)}{remark}")
    return lines(*table)


def _power(zones: Zones, weight_kg: float | None, *, is_own: bool) -> str:
    if not zones.power_w:
        return "No power zones yet, so your rides go by effort and heart rate. Add your FTP in /profile."
    basis = (
        "your own zones"
        if is_own
        else f"from FTP {zones.thresholds.ftp:.0f} W{_mark('ftp', zones.thresholds)}"
    )
    ftp = zones.thresholds.ftp
    per_kg = f" · {ftp / weight_kg:.1f} W/kg" if ftp and weight_kg and not is_own else ""
    return lines(f"Power, {basis}{per_kg}", *_table(zones.power_w, "W"))


def _heart_rate(sport: str, table: Sequence[Zone], thresholds: Thresholds, is_own: bool) -> str | None:
    if not table:
        return None
    basis = (
        "your own zones" if is_own else f"from threshold HR {thresholds.lthr:.0f}{_mark('lthr', thresholds)}"
    )
    return lines(f"{sport} heart rate, {basis}", *_table(table, "bpm"))


def _table(table: Sequence[Zone], unit: str) -> list[str]:
    return [f"Z{zone.number} {zone.name}: {zone_limits(zone)} {unit}" for zone in table]


def _hr_basis(thresholds: Thresholds) -> str:
    if thresholds.max_hr is None:
        return "Add your age or max HR in /profile, so that I can read your heart rate."
    spread = " (estimated, +/- 10)" if "max_hr" in thresholds.estimated else ""
    resting = f"resting HR {thresholds.resting_hr:.0f}{_mark('resting_hr', thresholds)}"
    return f"Max HR {thresholds.max_hr:.0f}{spread}, {resting}. Change any of these in /profile."


def _mark(name: str, thresholds: Thresholds) -> str:
    return " (estimated)" if name in thresholds.estimated else ""


def _marathon_caution(result: Predictions, units: Units) -> str | None:
    if result.marathon_range_s is None:
        return None
    mileage = result.weekly_run_km
    basis = f"On {distance_text(mileage, units, 0)} a week" if mileage else "On low mileage"
    span = f"{clock_text(result.marathon_range_s.low)} to {clock_text(result.marathon_range_s.high)}"
    return f"The marathon time is the best case. {basis}, expect {span}."


def _source(result: Predictions, units: Units) -> str | None:
    race = result.based_on
    if race is None:
        return None
    when = f" on {long_date_text(race.date)}" if race.date else ""
    return f"From your {race_name(race.distance_km, units)} in {clock_text(race.time_s)}{when}."

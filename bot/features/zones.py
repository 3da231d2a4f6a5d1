"""/zones: training paces, and power and heart rate zones."""

from collections.abc import Sequence

from bot.core.formatting import HOW_TO_GET_A_VDOT
from bot.core.registry import ChatCommand, CliCommand, feature
from bot.core.reply import Reply, lines, paragraphs
from coach.athlete.context import Context
from coach.ops.zones import zones
from coach.records.profile import Profile
from coach.records.progress import zone_limits
from coach.records.units import clock_text, distance_text, pace_range_text, pace_text
from coach.records.zones import Range, Thresholds, Zone, Zones

PACE_USES = {
    "easy": "you can chat",
    "marathon": "steady",
    "threshold": "comfortably hard",
    "interval": "hard, 3-5 min at a time",
    "repetition": "fast and short",
}
BY_EFFORT = lines(
    "In pregnancy your usual paces, watts and heart rates no longer fit, so go by effort, out of 10:",
    "Easy: 3-4 · you can chat",
    "Steady: 5-6 · you can still speak in sentences",
)
NO_HEART_RATE = "No heart-rate zones: your medicine holds your heart rate down."


def zones_card(zones: Zones, context: Context) -> Reply:
    profile = context.profile
    if profile.allowance.effort_only:
        return Reply(paragraphs("Your zones", BY_EFFORT), heading=True)
    own = profile.zones
    shows_running, shows_riding = profile.runs, profile.rides or bool(zones.power_w)
    text = paragraphs(
        "Your zones",
        _paces(zones, profile) if shows_running else None,
        _power(zones, profile.weight_kg, is_own=bool(own.power_w)) if shows_riding else None,
        _swim_paces(zones, profile) if profile.swims else None,
        _heart_rate("Running", zones.run_hr, zones.thresholds, bool(own.run_hr)) if shows_running else None,
        _heart_rate("Riding", zones.ride_hr, zones.thresholds, bool(own.ride_hr)) if shows_riding else None,
        NO_HEART_RATE if profile.allowance.no_heart_rate else _hr_basis(zones.thresholds),
    )
    return Reply(text, heading=True)


def _without_zones(zones: Zones) -> str:
    return "effort and heart rate" if zones.run_hr else "effort"


def _paces(zones: Zones, profile: Profile) -> str:
    if zones.paces is None:
        return f"No paces yet, so your runs go by {_without_zones(zones)}. {HOW_TO_GET_A_VDOT}."
    table = [f"Paces, from VDOT {zones.thresholds.vdot:.1f}{_mark('vdot', zones.thresholds)}"]
    for name, use in PACE_USES.items():
        pace: Range = getattr(zones.paces, name)
        remark = "" if profile.detail == "brief" else f" · {use}"
        if name == "marathon" and remark and zones.weekly_run_km:
            remark += f", on {distance_text(zones.weekly_run_km, profile.units, 0)} a week"
        table.append(f"{name.title()}: {pace_range_text(pace.low, pace.high, profile.units)}{remark}")
    goal = profile.goal
    if goal.target_time_s and goal.race_km and not (goal.is_trail or goal.is_triathlon):
        needed = pace_text(goal.target_time_s / goal.race_km, profile.units)
        table.append(f"Your {goal.spec.name} target of {clock_text(goal.target_time_s)} is {needed}.")
    from_history = "vdot" in zones.thresholds.estimated and profile.vdot is None
    return lines(
        *table, f"They come from your best recent run. {HOW_TO_GET_A_VDOT}." if from_history else None
    )


def _swim_paces(zones: Zones, profile: Profile) -> str:
    if zones.swim_paces is None:
        return (
            "No swim paces yet, so your swims go by effort. Time a 400 and, after a full rest, a 200, "
            "and send me both, such as: 400 in 6:40, 200 in 3:00."
        )
    table = (
        f"{name.title()}: {profile.pool.pace_text(pace.low, pace.high)}" for name, pace in zones.swim_paces
    )
    return lines("Swim paces, from your critical swim speed (CSS)", *table)


def _power(zones: Zones, weight_kg: float | None, *, is_own: bool) -> str:
    if not zones.power_w:
        return f"No power zones yet, so your rides go by {_without_zones(zones)}. Add your FTP in /profile."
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


feature(zones, zones_card, chat=ChatCommand("zones", "Progress", 2), cli=CliCommand("zones"))

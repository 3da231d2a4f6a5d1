"""Records, and time in zones."""

from bot.views.reply import Reply, lines, paragraphs
from bot.views.sessions import session_distance_text, session_name
from coach.records.calendar import dated_text
from coach.records.progress import (
    CHANNEL_NAMES,
    BestPower,
    Bests,
    Efficiency,
    Intensity,
    Longest,
    ZoneTable,
    hold_text,
)
from coach.records.units import Units, count_text, duration_text

NO_BESTS = "No best efforts here. They come from files of outdoor runs, and of rides with power."
NO_ZONES = "Time in zones needs files with heart rate, power or pace, and zones to sort them by (/zones)."


def bests_reply(bests: Bests, units: Units) -> Reply:
    runs = [
        f"{run.name}: {run.time} ({run.pace}) · {dated_text(run.date)}" + ", whole run" * run.whole_run
        for run in bests.runs
    ]
    power = list(map(_power_line, bests.power))
    if fit := bests.critical_power:
        power.append(
            f"Critical power: about {fit.power_w} W{_per_kg(fit.w_per_kg)}, W′ {fit.w_prime_kj:g} kJ"
        )
    text = paragraphs(
        f"Records · {bests.period.text}",
        lines("Running", *runs) if runs else None,
        lines("Power", *power) if bests.power else None,
        None if runs or bests.power else NO_BESTS,
        lines("Longest", *(_longest_line(each, units) for each in bests.longest)) if bests.longest else None,
        lines(*bests.notes),
    )
    return Reply(text, heading=True)


def intensity_reply(intensity: Intensity) -> Reply:
    split = intensity.split
    text = paragraphs(
        f"Time in zones · {intensity.period.text}",
        None
        if intensity.easy_pct is None
        else f"Easy {duration_text(split.low_min)} ({intensity.easy_pct:.0f}%; aim for 80%) · "
        f"moderate {duration_text(split.moderate_min)} · hard {duration_text(split.high_min)}",
        *(map(_table_text, intensity.tables) if intensity.tables else [NO_ZONES]),
        *map(_efficiency_text, intensity.efficiency),
        lines(*intensity.notes),
    )
    return Reply(text, heading=True)


def _power_line(best: BestPower) -> str:
    return f"{hold_text(best.duration_s)}: {best.power_w} W{_per_kg(best.w_per_kg)} · {dated_text(best.date)}"


def _per_kg(w_per_kg: float | None) -> str:
    return f" ({w_per_kg:.1f} W/kg)" if w_per_kg else ""


def _longest_line(longest: Longest, units: Units) -> str:
    far = (
        f", {session_distance_text(longest.distance_km, longest.sport, units)}" if longest.distance_km else ""
    )
    size = f"{duration_text(longest.duration_min)}{far}"
    return f"{session_name(longest.sport)}: {size} · {dated_text(longest.date)}"


def _table_text(table: ZoneTable) -> str:
    basis = count_text(table.sessions, "session") + ", estimated zones" * table.estimated
    return lines(
        f"{CHANNEL_NAMES[table.channel]} ({basis})",
        *(
            f"{zone.name}, {zone.range}: {duration_text(zone.seconds / 60)} ({zone.pct:.0f}%)"
            for zone in table.zones
        ),
        f"No reading: {duration_text(table.missing_s / 60)}" if table.missing_s >= 60 else None,
    )


def _efficiency_text(found: Efficiency) -> str:
    unit = "watts" if found.sport == "cycling" else "metres a minute"
    steady = count_text(found.steady_sessions, "steady session")
    trend = "" if found.change_pct is None else f", {round(found.change_pct):+d}% over the period"
    return lines(
        f"{session_name(found.sport)} efficiency: {found.factor:.2f} {unit} per heart beat{trend}.",
        None
        if found.decoupling_pct is None
        else f"Decoupling: {found.decoupling_pct:.1f}% in {steady}; under 5% is good.",
    )

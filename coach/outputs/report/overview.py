"""The headline figures, the period against the one before, and the account of the data."""

from collections.abc import Callable
from dataclasses import dataclass

from coach.outputs.report.marks import NOTHING, Panel, Table
from coach.outputs.report.volume_panels import sport_name
from coach.records.calendar import dated_text
from coach.records.progress import PeriodTotals
from coach.records.report import Analysis
from coach.records.units import count_text, distance_text, distance_unit, duration_text, km_per_unit
from coach.training.fitness import fitness_band
from coach.training.progress.totals import change_pct


@dataclass(frozen=True)
class Tile:
    label: str
    value: str
    unit: str
    note: str


def tiles(analysis: Analysis) -> list[Tile]:
    now, before, units = analysis.comparison.current, analysis.comparison.previous, analysis.profile.units
    if not now.sessions:
        return []
    # Totals of a period that the history only partly covers would make any change look large.
    comparable = not analysis.comparison.notes

    def against(value: float | None, earlier: float | None, otherwise: str) -> str:
        change = change_pct(value, earlier) if comparable else None
        return otherwise if change is None else f"{round(change):+d}% on the period before"

    sessions, weeks = count_text(now.sessions, "session"), analysis.trends.consistency
    hours = f"{now.duration_min / 60:,.{int(now.duration_min < 600)}f}"
    found = [Tile("Training time", hours, "h", against(now.duration_min, before.duration_min, sessions))]
    for sport in sorted(now.sports, key=lambda sport: sport != analysis.main_sport):
        if km := now.sports[sport].distance_km:
            note = against(km, _km(before, sport), count_text(now.sports[sport].sessions, "session"))
            found.append(
                Tile(sport_name(sport), f"{km / km_per_unit(units):,.0f}", distance_unit(units), note)
            )
            break
    if now.fitness_at_end is not None:
        when = f"on {dated_text(now.period.last)}" if analysis.is_old else "today"
        band = fitness_band(now.fitness_at_end).capitalize()
        found.append(Tile("Fitness", f"{now.fitness_at_end:.0f}", "", f"{band}, {when}"))
    if weeks.weeks:
        note = f"{weeks.days_a_week:g} days a week"
        found.append(Tile("Weeks trained", str(weeks.active_weeks), f"of {weeks.weeks}", note))
    return found


def comparison_panel(analysis: Analysis) -> Panel:
    comparison, units = analysis.comparison, analysis.profile.units
    now, before = comparison.current, comparison.previous
    if not now.sessions:
        return Panel("Against the period before", "Any activity would fill this.", wide=True)

    def row(
        name: str, of: Callable[[PeriodTotals], float | None], text: Callable[[float], str]
    ) -> tuple[str, ...]:
        values = of(now), of(before)
        change = change_pct(*values)
        texts = (NOTHING if value is None else text(value) for value in values)
        return name, *texts, NOTHING if change is None else f"{round(change):+d}%"

    def distance_row(sport: str) -> tuple[str, ...]:
        return row(
            sport_name(sport), lambda totals: _km(totals, sport), lambda km: distance_text(km, units, 0)
        )

    whole = "{:,.0f}".format
    rows = [
        row("Sessions", lambda totals: totals.sessions, whole),
        row("Time", lambda totals: totals.duration_min, duration_text),
        row("Time a week", lambda totals: totals.weekly_min, duration_text),
        *(
            distance_row(sport)
            for sport in ("running", "cycling", "swimming")
            if _km(now, sport) or _km(before, sport)
        ),
        *(
            [row("Swim pace", lambda totals: totals.swim_s_per_100m, analysis.profile.pool.pace_text)]
            if now.swim_s_per_100m or before.swim_s_per_100m
            else []
        ),
        row("Load", lambda totals: totals.load, whole),
        row("Hard sessions", lambda totals: totals.hard_sessions, whole),
        row("Longest session", lambda totals: totals.longest_min, duration_text),
        row(
            "Fitness at the end", lambda totals: totals.fitness_at_end and round(totals.fitness_at_end), whole
        ),
    ]
    if not before.sessions:
        table = Table(("", "This period"), [row[:2] for row in rows])
        return Panel(
            "The period in numbers", "Earlier training would add a comparison.", table=table, wide=True
        )
    caption = " ".join([f"{now.period.text}, against {before.period.text}.", *comparison.notes])
    return Panel(
        "Against the period before",
        caption,
        table=Table(("", "This period", "Before", "Change"), rows),
        wide=True,
    )


def _km(totals: PeriodTotals, sport: str) -> float | None:
    return totals.sports[sport].distance_km if sport in totals.sports else None

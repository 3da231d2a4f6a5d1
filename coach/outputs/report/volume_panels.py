"""Load, hours and distance by week and month, strain, and the calendar."""

from collections import Counter
from collections.abc import Callable, Sequence
from datetime import timedelta
from statistics import quantiles

from coach.outputs.report.marks import (
    Box,
    Column,
    Panel,
    Plot,
    Readout,
    Tick,
    column_plot,
    month_label,
    thinned,
)
from coach.records.calendar import dated_text, monday_of, month_name, short_date_text, short_day_text
from coach.records.metrics import HIGH_MONOTONY
from coach.records.report import Analysis, SportTotals
from coach.records.sports import sport_text
from coach.records.units import distance_unit, km_per_unit

OTHER = "other sports"
SPORT_STYLES = {"running": "running", "cycling": "cycling"}
SPARE_STYLES = ("third", "fourth")
MOST_SPORTS_READ_OUT = 2
CALENDAR_WEEKS, FEWEST_CALENDAR_WEEKS = 27, 20
ANY_ACTIVITY = "Any activity, imported or logged, would fill this."

Amounts = Callable[[SportTotals], dict[str, float]]


def sport_name(sport: str) -> str:
    return sport_text(sport).capitalize()


def load_panels(analysis: Analysis) -> list[Panel]:
    whole = "All sports count, and 100 is one hour at threshold."
    legs = "What each sport costs your legs. It decides when a hard or long run has to wait."
    return [
        _by_week(analysis, "Weekly load", whole, "Load", lambda week: week.load),
        _by_week(analysis, "Weekly leg load", legs, "Leg load", lambda week: week.leg_load),
    ]


def distance_panel(analysis: Analysis) -> Panel:
    sport, units = analysis.main_sport, analysis.profile.units
    title, unit = f"Weekly {sport} distance", distance_unit(units)
    if not any(week.distance_km.get(sport) for week in analysis.weeks):
        return Panel(title, f"Any {sport} with a distance in this period would fill this.")

    def distance(week: SportTotals) -> dict[str, float]:
        return {sport: week.distance_km.get(sport, 0) / km_per_unit(units)}

    return _by_week(analysis, title, "Paler columns are part weeks.", f"Distance ({unit})", distance)


def months_panel(analysis: Analysis) -> Panel:
    if not analysis.months:
        return Panel("Hours by month", ANY_ACTIVITY)

    def hours(month: SportTotals) -> dict[str, float]:
        return {sport: minutes / 60 for sport, minutes in month.minutes.items()}

    starts = [month.period.first for month in analysis.months]
    names = [(month_label(start), f"{month_name(start.month)} {start.year}") for start in starts]
    plot = _stacked(analysis, analysis.months, names, hours, ("Month", "Hours"), decimals=1)
    return Panel("Hours by month", "This period and the one before. Paler columns are part months.", plot)


def strain_panel(analysis: Analysis) -> Panel:
    title = "Strain and monotony"
    if not analysis.sameness:
        return Panel(title, "One whole week of training would fill this.")
    by_start, columns = {week.start: week for week in analysis.sameness}, []
    for start in (week.period.first for week in analysis.weeks if week.whole):
        week = by_start.get(start)
        values = f"Strain {week.strain:,.0f} · Monotony {week.monotony:.1f}" if week else "No training"
        parts = [("act" if week.monotony > HIGH_MONOTONY else "fitness", week.strain)] if week else []
        columns.append(Column(short_date_text(start), f"Week of {dated_text(start)}", values, parts))
    plot = column_plot(columns, "Week", "Strain")
    plot.x_ticks = thinned(plot.x_ticks, most=7)
    plot.legend = [("fitness", "Varied week"), ("act", f"Monotony over {HIGH_MONOTONY:g}")]
    return Panel(title, "Strain is a week's load times its monotony: how alike its days were.", plot)


def calendar_panel(analysis: Analysis) -> Panel:
    last = analysis.period.last
    days = [day for day in analysis.days if day.date >= monday_of(last) - timedelta(weeks=CALENDAR_WEEKS - 1)]
    loads = [day.load for day in days if day.load]
    if not loads:
        return Panel("Calendar", ANY_ACTIVITY)
    start, limits = monday_of(days[0].date), quantiles(loads, n=4) if len(loads) > 1 else []
    width, height = 100 / max((last - start).days // 7 + 1, FEWEST_CALENDAR_WEEKS), 100 / 7
    plot = Plot("Week", "Day", height_px=126, grid=False)
    plot.y_ticks = [Tick(height * (row + 0.5), name) for row, name in ((0, "Mon"), (3, "Thu"), (6, "Sun"))]
    for day in days:
        level = 1 + sum(day.load > limit for limit in limits) if day.load else 0
        cell = Box(
            width * ((day.date - start).days // 7),
            height * day.date.weekday(),
            width,
            height,
            f"cell level{level}",
        )
        plot.boxes.append(cell)
        values = f"Load {day.load:.0f} · Leg load {day.leg_load:.0f}" if day.load else "No training"
        plot.readouts.append(Readout(cell, f"{short_day_text(day.date)} {day.date.year}", values))
        if day.date.day == 1:
            plot.x_ticks.append(Tick(cell.x + width / 2, month_label(day.date)))
    plot.x_ticks = plot.x_ticks or [Tick(width / 2, short_date_text(start))]
    plot.legend = [("level0", "Rest"), ("level1", "Light day"), ("level4", "Heavy day")]
    return Panel("Calendar", "Each square is a day, shaded by its load.", plot)


def _by_week(analysis: Analysis, title: str, caption: str, y_title: str, amounts: Amounts) -> Panel:
    if not analysis.comparison.current.sessions:
        return Panel(title, ANY_ACTIVITY)
    names = [(short_date_text(week.period.first), week.period.text) for week in analysis.weeks]
    plot = _stacked(analysis, analysis.weeks, names, amounts, ("Week", y_title))
    plot.x_ticks = thinned(plot.x_ticks, most=7)
    return Panel(title, caption, plot)


def _stacked(
    analysis: Analysis,
    stretches: Sequence[SportTotals],
    names: Sequence[tuple[str, str]],
    amounts: Amounts,
    titles: tuple[str, str],
    decimals: int = 0,
) -> Plot:
    styles, columns, used = _styles(analysis), [], set()
    for stretch, (tick, heading) in zip(stretches, names, strict=True):
        parts = dict.fromkeys(styles, 0.0)
        for sport, amount in amounts(stretch).items():
            parts[sport if sport in styles else OTHER] += amount
        largest = sorted((sport for sport in parts if parts[sport]), key=lambda sport: -parts[sport])
        used.update(largest)
        named = [
            f"{sport_name(sport)} {parts[sport]:,.{decimals}f}" for sport in largest[:MOST_SPORTS_READ_OUT]
        ]
        values = " · ".join([f"Total {sum(parts.values()):,.{decimals}f}", *named])
        pale = "" if stretch.whole else " pale"
        columns.append(
            Column(tick, heading, values, [(styles[sport] + pale, parts[sport]) for sport in parts])
        )
    plot = column_plot(columns, *titles)
    plot.legend = [(style, sport_name(sport)) for sport, style in styles.items() if sport in used]
    return plot


def _styles(analysis: Analysis) -> dict[str, str]:
    """A sport keeps one colour on every chart."""
    minutes: Counter[str] = Counter()
    for month in analysis.months:
        minutes.update({sport: round(amount) for sport, amount in month.minutes.items()})
    others = [sport for sport, _ in minutes.most_common() if sport not in SPORT_STYLES]
    return SPORT_STYLES | dict(zip(others, SPARE_STYLES, strict=False)) | {OTHER: "other"}

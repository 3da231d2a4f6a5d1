"""The power curve, the pace curve and the tables of records."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from coach.outputs.report.marks import (
    NOTHING,
    Dot,
    Line,
    Panel,
    Plot,
    Readout,
    Scale,
    Table,
    Tick,
    bands,
    polyline,
    spaced,
    value_axis,
)
from coach.outputs.report.volume_panels import sport_name
from coach.records.calendar import dated_text
from coach.records.progress import KEY_DURATIONS_S, Bests, hold_text
from coach.records.report import Analysis
from coach.records.units import clock_text, distance_text, distance_unit, duration_text, km_per_unit

POWER_TICKS_S = (1, 5, 15, 60, 300, 1200, 3600, 10800)
RUN_TICKS = {
    400: "400 m",
    1000: "1 km",
    5000: "5 km",
    10_000: "10 km",
    21_097.5: "Half",
    42_195: "Full",
}
PACE_STEPS_S = (10, 15, 30, 60, 120)
MARGIN = 1.12
CURVE_PX = 280
NEEDS_POWER = "Ride files from a power meter or smart trainer would fill this."
NEEDS_RUNS = "Files of outdoor runs would fill this. Treadmill runs do not count."


@dataclass(frozen=True)
class _Curve:
    """`points` hold, at each duration or distance, the value to plot and its words."""

    name: str
    style: str
    points: Mapping[float, tuple[float, str]]


def power_panels(analysis: Analysis) -> list[Panel]:
    ever, recent = analysis.bests_ever, {best.duration_s: best for best in analysis.bests.power}
    if not ever.power:
        return [Panel("Power curve", NEEDS_POWER)]
    curves = [
        _Curve(name, style, {best.duration_s: (best.power_w, f"{best.power_w} W") for best in bests.power})
        for name, style, bests in _series(analysis, "cycling")
    ]
    plot = Plot("Duration", "Best power (W)", CURVE_PX)
    y, plot.y_ticks = value_axis(best.power_w for best in ever.power)
    names = {float(best.duration_s): hold_text(best.duration_s) for best in ever.power}
    _draw(plot, curves, y, names, {seconds: hold_text(seconds) for seconds in POWER_TICKS_S})
    rows: list[tuple[str, ...]] = [
        (
            hold_text(best.duration_s),
            f"{recent[best.duration_s].power_w} W" if best.duration_s in recent else NOTHING,
            f"{best.power_w} W",
            f"{best.w_per_kg:.1f}" if best.w_per_kg else NOTHING,
            dated_text(best.date),
        )
        for best in ever.power
        if best.duration_s in KEY_DURATIONS_S
    ]
    table = Table(("Time", "Period", "Best", "W/kg", "Set on"), rows)
    caption = "Your best in this period, and your best ever."
    return [
        Panel("Power curve", _critical_power_text(analysis), plot),
        Panel("Power records", caption, table=table),
    ]


def run_panels(analysis: Analysis) -> list[Panel]:
    ever, recent = analysis.bests_ever, {best.name: best for best in analysis.bests.runs}
    if not ever.runs:
        return [Panel("Best efforts", NEEDS_RUNS)]
    unit_m, unit = 1000 * km_per_unit(analysis.profile.units), distance_unit(analysis.profile.units)
    curves = [
        _Curve(
            name,
            style,
            {run.distance_m: (run.time_s / run.distance_m * unit_m, run.time) for run in bests.runs},
        )
        for name, style, bests in _series(analysis, "running")
    ]
    plot = Plot("Distance", f"Best pace (min/{unit})", CURVE_PX)
    paces = [pace for curve in curves for pace, _ in curve.points.values()]
    y, plot.y_ticks = value_axis(paces, clock_text, from_zero=False, steps=PACE_STEPS_S, lowest_on_top=True)
    _draw(plot, curves, y, {best.distance_m: best.name for best in ever.runs}, RUN_TICKS)
    rows: list[tuple[str, ...]] = [
        (
            best.name.removesuffix(" marathon"),
            recent[best.name].time if best.name in recent else NOTHING,
            best.time + "*" * best.whole_run,
            best.pace.partition("/")[0],
            dated_text(best.date),
        )
        for best in ever.runs
    ]
    caption = "Your best in this period, and your best ever."
    if any(best.whole_run for best in ever.runs):
        caption += " * A whole run of that length or just over, as it has no per-second data."
    table = Table(("Distance", "Period", "Best", f"Per {unit}", "Set on"), rows)
    about = "Your fastest stretch over each distance, in any outdoor run. Stops count."
    has_curve = not all(best.whole_run for best in ever.runs)
    curve = Panel("Best efforts", about, plot) if has_curve else Panel("Best efforts", NEEDS_RUNS)
    return [curve, Panel("Running records", caption, table=table)]


def longest_panel(analysis: Analysis) -> Panel:
    units = analysis.profile.units
    rows: list[tuple[str, ...]] = [
        (
            f"{sport_name(each.sport)}: {each.name}" if each.name else sport_name(each.sport),
            duration_text(each.duration_min),
            distance_text(each.distance_km, units) if each.distance_km else NOTHING,
            dated_text(each.date),
        )
        for each in analysis.bests.longest
    ]
    if not rows:
        return Panel("Longest sessions", "Any activity would fill this.")
    table = Table(("Session", "Time", "Distance", "Date"), rows)
    return Panel("Longest sessions", "The longest of each sport in this period.", table=table)


def _series(analysis: Analysis, sport: str) -> list[tuple[str, str, Bests]]:
    """From the back of the chart to the front."""
    return [
        ("All time", "other dashed", analysis.bests_ever),
        ("Before", "fourth", analysis.bests_before),
        ("This period", f"{sport} thick", analysis.bests),
    ]


def _draw(
    plot: Plot, curves: Sequence[_Curve], y: Scale, names: Mapping[float, str], ticks: Mapping[float, str]
) -> None:
    ever, *periods = curves
    shown = [curve for curve in periods if curve.points]
    if all(curve.points != ever.points for curve in shown):
        shown.insert(0, ever)
    x = Scale(min(names) / MARGIN, max(names) * MARGIN, logarithmic=True)
    labelled = [at for at in ticks if min(names) <= at <= max(names)]
    plot.x_ticks = spaced(
        [Tick(x(at), ticks[at]) for at in labelled] or [Tick(x(at), names[at]) for at in names]
    )
    for curve in shown:
        points = [(x(at), y(value)) for at, (value, _) in curve.points.items()]
        plot.lines.append(Line(polyline(points), curve.style))
        if curve is shown[-1] or len(points) == 1:
            plot.dots += [Dot(*point, curve.style) for point in points]
    plot.legend = [(curve.style, curve.name) for curve in reversed(shown)]
    for at, area in zip(names, bands([x(at) for at in names]), strict=True):
        values = [f"{curve.name} {curve.points[at][1]}" for curve in reversed(shown) if at in curve.points]
        plot.readouts.append(Readout(area, " · ".join([names[at], *values[:1]]), " · ".join(values[1:])))


def _critical_power_text(analysis: Analysis) -> str:
    for bests, when in ((analysis.bests, "in this period"), (analysis.bests_ever, "over all time")):
        if fit := bests.critical_power:
            per_kg = f" ({fit.w_per_kg:.1f} W/kg)" if fit.w_per_kg else ""
            return (
                f"Critical power {when} is about {fit.power_w} W{per_kg}, and W′ {fit.w_prime_kj:g}\u00a0kJ."
            )
    return "All-out efforts of about 3, 5 and 20 minutes would add critical power and W′."

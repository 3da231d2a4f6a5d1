"""Fitness, fatigue and form, as they were and as the plan would carry them on."""

from collections.abc import Callable, Sequence

from coach.outputs.report.marks import (
    Box,
    Label,
    Line,
    Panel,
    Plot,
    Readout,
    Scale,
    bands,
    date_axis,
    polyline,
    value_axis,
)
from coach.records.calendar import dated_text
from coach.records.metrics import FORM_OVERREACHED, DayMetrics
from coach.records.report import Report

MOST_READOUTS = 140
FRESH_FORM = (5, 25)
NO_HISTORY = "A few days of any training would fill this."


def fitness_panel(report: Report) -> Panel:
    done, ahead = report.analysis.days, _joined_projection(report)
    if len(done) + len(ahead) < 2 or not done:
        return Panel("Fitness and fatigue", NO_HISTORY, wide=True)
    caption = "Fitness is your load averaged over about six weeks, and fatigue over about one."
    caption += " Dashed lines assume that you follow the plan." if ahead else ""
    return Panel("Fitness and fatigue", caption, _fitness_plot(report, done, ahead), wide=True)


def form_panel(report: Report) -> Panel:
    done, ahead = report.analysis.days, _joined_projection(report)
    if len(done) + len(ahead) < 2 or not done:
        return Panel("Form", NO_HISTORY, wide=True)
    y, y_ticks = value_axis([FRESH_FORM[1], FORM_OVERREACHED - 5, *(day.form for day in (*done, *ahead))])
    plot, x = _frame(report, done, ahead, "Form (fitness less fatigue)")
    plot.y_ticks, plot.height_px = y_ticks, 150
    fresh_top, tired_top = y(FRESH_FORM[1]), y(FORM_OVERREACHED)
    plot.boxes += [
        Box(0, fresh_top, 100, y(FRESH_FORM[0]) - fresh_top, "band good"),
        Box(0, tired_top, 100, 100 - tired_top, "band act"),
    ]
    plot.lines += _lines(done, ahead, x, lambda day: y(day.form), "form")
    plot.legend = [("form", "Form"), ("band good", "Fresh"), ("band act", "Overreached")]
    return Panel("Form", "Form dips while you build, and rises as you rest or taper.", plot, wide=True)


def projection_panels(report: Report) -> list[Panel]:
    """A projection gets a chart of its own when no recent history leads up to it."""
    ahead = report.planning.projection if report.planning else ()
    if len(ahead) < 2 or _joined_projection(report):
        return []
    caption = "No recent training is on record, so this starts low. Read the shape, not the level."
    return [Panel("Where the plan leads", caption, _fitness_plot(report, (), ahead), wide=True)]


def _joined_projection(report: Report) -> Sequence[DayMetrics]:
    analysis = report.analysis
    return report.planning.projection[1:] if report.planning and analysis.days and not analysis.is_old else ()


def _fitness_plot(report: Report, done: Sequence[DayMetrics], ahead: Sequence[DayMetrics]) -> Plot:
    plot, x = _frame(report, done, ahead, "Load a day")
    y, plot.y_ticks = value_axis(max(day.fitness, day.fatigue) for day in (*done, *ahead))
    if done:
        top = [(x(day.date.toordinal()), y(day.fitness)) for day in done]
        plot.areas.append(Line(polyline([(top[0][0], 100), *top, (top[-1][0], 100)]), "fitness"))
    plot.lines += _lines(done, ahead, x, lambda day: y(day.fatigue), "fatigue thin")
    plot.lines += _lines(done, ahead, x, lambda day: y(day.fitness), "fitness thick")
    plot.legend, plot.height_px = [("fitness", "Fitness"), ("fatigue", "Fatigue")], 220
    return plot


def _frame(
    report: Report, done: Sequence[DayMetrics], ahead: Sequence[DayMetrics], y_title: str
) -> tuple[Plot, Scale]:
    """The dates, the marks for today and the goal, and the readouts."""
    days = [*done, *ahead]
    x, x_ticks = date_axis(days[0].date, days[-1].date)
    plot = Plot(f"{dated_text(days[0].date)} to {dated_text(days[-1].date)}", y_title, x_ticks=x_ticks)
    if done and ahead:
        today = x(done[-1].date.toordinal())
        plot.lines.append(Line(polyline([(today, 0), (today, 100)]), "rule"))
        plot.labels.append(Label(today, 0, "Today", "end" if today > 15 else "start", "inside"))
    if ahead and report.planning and report.planning.plan.goal.date == days[-1].date:
        plot.lines.append(Line(polyline([(100, 0), (100, 100)]), "rule"))
        plot.labels.append(Label(100, 0, "Goal day", "end", "above"))
    sampled = days[:: -(len(days) // MOST_READOUTS + 1)][::-1]
    for day, area in zip(sampled, bands([x(day.date.toordinal()) for day in sampled]), strict=True):
        heading = dated_text(day.date) + (", projected" if not done or day.date > done[-1].date else "")
        values = f"Fitness {day.fitness:.0f} · Fatigue {day.fatigue:.0f} · Form {round(day.form):+d}"
        plot.readouts.append(Readout(area, heading, values))
    return plot, x


def _lines(
    done: Sequence[DayMetrics],
    ahead: Sequence[DayMetrics],
    x: Scale,
    y: Callable[[DayMetrics], float],
    style: str,
) -> list[Line]:
    parts = ((done, style), ([*done[-1:], *ahead], f"{style} dashed"))
    return [
        Line(polyline((x(day.date.toordinal()), y(day)) for day in days), styles)
        for days, styles in parts
        if len(days) > 1
    ]

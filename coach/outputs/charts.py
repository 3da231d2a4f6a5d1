"""The PNG charts that go with chat cards."""

import io
import threading
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from datetime import date

import matplotlib
import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.lines import Line2D
from matplotlib.ticker import FuncFormatter, MaxNLocator, MultipleLocator

from coach.analysis.grade import speed_of
from coach.records.activity import Session
from coach.records.calendar import short_date_text, weekday_of
from coach.records.metrics import DayMetrics
from coach.records.plan import Plan, Week
from coach.records.race import RacePlan
from coach.records.recording import Series, Streams
from coach.records.sports import PLANNED_SPORTS
from coach.records.units import M_PER_FOOT, Units, clock_text, distance_unit, km_per_unit, speed_unit
from coach.records.workout import Step, Workout
from coach.records.zones import Range

# From the Okabe-Ito palette, whose colours stay apart for colour-blind readers.
BLUE, SKY, GREEN, ORANGE, RED, PINK = "#0072B2", "#56B4E9", "#009E73", "#E69F00", "#D55E00", "#CC79A7"
INK, GREY, PALE = "#1F2933", "#616E7C", "#D9DEE4"
# A phone shows this about 2.5 inches wide, so the type is large for its size.
SIZE_IN, DPI = (4.8, 3.8), 220
LEGEND_COLUMNS = 4

# Matplotlib's settings and font cache are shared by all threads.
_drawing = threading.Lock()

DATE_LABELS = 4

PHASE_COLOURS = {"Base": SKY, "Build": BLUE, "Peak": RED, "Taper": GREEN, "Recovery": PALE}
WEEK_LABELS = 8

SMOOTHED_OVER_S = 20
# Slower than this is standing or strolling, and would squash the rest of the scale.
SLOWEST_SHOWN_MS = 1.2
SLOWEST_SHOWN_SHARE = 1.5
# So that a flat course and an even pace look it.
LEAST_PACE_MARGIN_S, LEAST_HEIGHT_SHOWN_M = 15, 50
PACE_STEPS_S = (10, 15, 30, 60, 120, 300, 600, 1800)


def png(title: str, draw: Callable[[Sequence[Axes]], None], heights: Sequence[int] = (1,)) -> bytes:
    """Draw on panels stacked over one x axis. Whatever has a label in the top panel gets a legend."""
    with _drawing, matplotlib.rc_context({"font.size": 11, "text.color": INK, "text.parse_math": False}):
        figure = Figure(figsize=SIZE_IN, dpi=DPI, layout="constrained")
        panels = list(figure.subplots(len(heights), sharex=True, height_ratios=heights, squeeze=False).flat)
        figure.suptitle(title, x=0.02, ha="left", fontsize=13, fontweight="bold")
        for panel in panels:
            panel.spines[["top", "right", "left"]].set_visible(False)
            panel.spines["bottom"].set_color(PALE)
            panel.tick_params(length=0, colors=GREY)
            panel.yaxis.label.set_color(GREY)
            panel.xaxis.label.set_color(GREY)
            panel.grid(axis="y", color=PALE, linewidth=0.6)
            panel.set_axisbelow(True)
        draw(panels)
        # Bars are what a chart is about, and markers are notes on them.
        handles = sorted(panels[0].get_legend_handles_labels()[0], key=lambda each: isinstance(each, Line2D))
        if handles:
            panels[0].legend(
                handles=handles,
                loc="lower left",
                bbox_to_anchor=(0, 1),
                ncols=min(len(handles), LEGEND_COLUMNS),
                frameon=False,
                fontsize=10,
                handlelength=1,
                handletextpad=0.4,
                columnspacing=1,
                borderaxespad=0,
            )
        figure.align_ylabels()
        content = io.BytesIO()
        figure.savefig(content, format="png")
    return content.getvalue()


def fitness_picture(days: Sequence[DayMetrics]) -> bytes:
    def draw(panels: Sequence[Axes]) -> None:
        top, bottom = panels
        at, today = range(len(days)), days[-1]
        fitness, fatigue = [day.fitness for day in days], [day.fatigue for day in days]
        # Rounded as the status is, so that the card and its chart agree.
        top.plot(
            at, fitness, color=BLUE, linewidth=2.6, zorder=3, label=f"Fitness {round(today.fitness, 1):.0f}"
        )
        top.plot(at, fatigue, color=PINK, linewidth=1.3, label=f"Fatigue {round(today.fatigue, 1):.0f}")
        top.set_ylim(bottom=0)
        top.set_ylabel("Load a day")
        bottom.bar(
            at, [day.form for day in days], 1, color=[GREEN if day.form > 0 else ORANGE for day in days]
        )
        bottom.axhline(0, color=GREY, linewidth=0.8)
        bottom.set_ylabel(f"Form {round(round(today.form, 1)):+d}")
        ticks = at[:: -max(len(days) // DATE_LABELS, 1) - 1]
        bottom.set_xticks(ticks, [short_date_text(days[tick].date) for tick in ticks])

    return png("Fitness, fatigue and form", draw, heights=(2, 1))


def plan_picture(plan: Plan, done_hours: Mapping[date, float]) -> bytes:
    """The plan's weeks as a PNG. `done_hours` holds the weeks that have begun, by their Monday."""

    def draw(panels: Sequence[Axes]) -> None:
        [panel] = panels
        numbered = list(enumerate(plan.weeks, start=1))
        for name, colour in PHASE_COLOURS.items():
            if bars := {number: _training_hours(week) for number, week in numbered if _kind(week) == name}:
                panel.bar(list(bars), list(bars.values()), color=colour, label=name)
        if done := {
            number: done_hours[week.start] for number, week in numbered if done_hours.get(week.start)
        }:
            panel.plot(list(done), list(done.values()), "o", color=INK, markersize=5, label="Done")
        lift = max(map(_training_hours, plan.weeks)) * 0.07
        races = {number: _training_hours(week) + lift for number, week in numbered if _has_race(week)}
        if races:
            panel.plot(list(races), list(races.values()), "*", color=ORANGE, markersize=13, label="Race")
        panel.set_xticks(range(1, len(numbered) + 1, -(-len(numbered) // WEEK_LABELS)))
        panel.yaxis.set_major_locator(MaxNLocator(5, steps=[1, 2, 5, 10]))
        panel.set_xlabel(f"Week, from {short_date_text(plan.weeks[0].start)}")
        panel.set_ylabel("Hours of training")

    return png("Your plan", draw)


def week_picture(days: Sequence[date], planned: Sequence[Workout], done: Sequence[Session]) -> bytes:
    def minutes(training: Sequence[Workout | Session]) -> list[float]:
        return [sum(each.duration_min for each in training if each.date == day) for day in days]

    def draw(panels: Sequence[Axes]) -> None:
        [panel] = panels
        at = range(len(days))
        panel.bar(at, minutes(planned), 0.8, color=PALE, label="Planned")
        coached = [each for each in done if each.sport in PLANNED_SPORTS]
        groups = (
            ("Done", BLUE, [each for each in coached if not each.hard]),
            ("Done, hard", RED, [each for each in coached if each.hard]),
            ("Other", GREY, [each for each in done if each not in coached]),
        )
        stacked = [0.0] * len(days)
        for label, colour, sessions in groups:
            if sessions:
                panel.bar(at, minutes(sessions), 0.42, bottom=stacked, color=colour, label=label)
                stacked = [below + added for below, added in zip(stacked, minutes(sessions), strict=True)]
        panel.set_xticks(at, [f"{weekday_of(day)[:3].title()}\n{day.day}" for day in days])
        panel.set_ylim(0, 1.05 * max(*stacked, *minutes(planned)))
        panel.set_ylabel("Minutes")

    return png(f"Week of {short_date_text(days[0])}", draw)


def race_picture(plan: RacePlan, units: Units) -> bytes:
    """Each split's pace or power, over the course's profile."""
    splits, heights_m, scale = plan.pacing.splits, plan.pacing.heights_m, km_per_unit(units)
    edges = [0, *(each.end_km / scale for each in splits)]

    def draw(panels: Sequence[Axes]) -> None:
        top, bottom = panels[0], panels[-1]
        if plan.race.sport == "running":
            values = [each.pace_s_per_km * scale for each in splits]
            top.set_ylim(max(values) + LEAST_PACE_MARGIN_S, min(values) - LEAST_PACE_MARGIN_S)
            span_s = float(np.ptp(top.get_ylim()))
            step_s = next((each for each in PACE_STEPS_S if span_s <= 5 * each), PACE_STEPS_S[-1])
            top.yaxis.set_major_locator(MultipleLocator(step_s))
            top.yaxis.set_major_formatter(FuncFormatter(lambda seconds, _: clock_text(seconds)))
            top.set_ylabel(f"Pace /{distance_unit(units)}")
        else:
            has_power = plan.pacing.flat_power_w is not None
            values = [
                each.power_w or 0 if has_power else 3600 / scale / each.pace_s_per_km for each in splits
            ]
            top.set_ylim(0, 1.1 * max(values))
            top.set_ylabel("Watts" if has_power else speed_unit(units))
        top.stairs(values, edges, baseline=None, color=BLUE, linewidth=2)
        if heights_m:
            unit, name = (1, "m") if units == "metric" else (M_PER_FOOT, "ft")
            heights = np.array(heights_m) / unit
            span = max(np.ptp(heights), LEAST_HEIGHT_SHOWN_M / unit)
            floor = heights.min() - span / 10
            bottom.fill_between(
                np.linspace(0, edges[-1], heights.size), heights, floor, color=GREEN, alpha=0.5
            )
            bottom.set_ylim(floor, floor + 1.2 * span)
            bottom.set_ylabel(f"Height, {name}")
        bottom.set_xlim(0, edges[-1])
        bottom.set_xlabel("Kilometres" if units == "metric" else "Miles")

    return png(f"{plan.race.name[:24]} in {clock_text(plan.target_s)}", draw, (3, 2) if heights_m else (1,))


def _kind(week: Week) -> str:
    return "Recovery" if week.recovery and week.phase != "taper" else week.phase.title()


def _training_hours(week: Week) -> float:
    return week.training_min / 60


def _has_race(week: Week) -> bool:
    return any(workout.kind == "race" for workout in week.workouts)


@dataclass(frozen=True)
class _Trace:
    label: str
    values: Series
    colour: str
    targets: dict[bool, Range]
    is_pace: bool = False


def session_picture(
    title: str, sport: str, streams: Streams, workout: Workout | None, units: Units
) -> bytes | None:
    """None when the recording has nothing to draw."""
    traces = _traces(sport, streams, _main_steps(workout), units)

    def draw(panels: Sequence[Axes]) -> None:
        for panel, trace in zip(panels, traces, strict=True):
            panel.plot(np.arange(len(trace.values)) / 60, trace.values, color=trace.colour, linewidth=1.2)
            for hard, target in trace.targets.items():
                name, colour = ("Target", ORANGE) if hard else ("Easy range", GREEN)
                panel.axhspan(target.low, target.high, color=colour, alpha=0.25, linewidth=0, label=name)
            panel.set_ylabel(trace.label)
            panel.yaxis.set_major_locator(
                MaxNLocator(6, steps=[1, 1.2, 1.5, 3, 6, 10] if trace.is_pace else None)
            )
            if trace.is_pace:
                fast, slow = panel.get_ylim()
                panel.set_ylim(min(slow, SLOWEST_SHOWN_SHARE * float(np.nanmedian(trace.values))), fast)
                panel.yaxis.set_major_formatter(FuncFormatter(lambda seconds, _: clock_text(seconds)))
        panels[-1].set_xlabel("Minutes")
        panels[-1].set_xlim(0, len(streams.time_s) / 60)

    return png(title, draw, heights=(3, 2)[: len(traces)]) if traces else None


def _main_steps(workout: Workout | None) -> dict[bool, Step]:
    """The longest easy step and the longest hard one, by whether it is hard."""
    steps = sorted(workout.flat_steps if workout else [], key=lambda step: step.duration_s)
    return {step.hard: step for step in steps if step.hard or step.effort == "easy"}


def _traces(sport: str, streams: Streams, steps: dict[bool, Step], units: Units) -> list[_Trace]:
    traces = []
    if sport == "cycling" and streams.power_w is not None:
        watts = {hard: step.power_w for hard, step in steps.items() if step.power_w}
        traces.append(_Trace("Watts", _smoothed(streams.power_w), BLUE, watts))
    elif sport == "running" and (speed_ms := speed_of(streams)) is not None:
        speed, scale = _smoothed(speed_ms), km_per_unit(units)
        pace = 1000 * scale / np.where(speed > SLOWEST_SHOWN_MS, speed, np.nan)
        paces = {
            hard: Range(low=target.low * scale, high=target.high * scale)
            for hard, step in steps.items()
            if (target := step.pace_s_per_km)
        }
        traces.append(_Trace(f"Pace /{distance_unit(units)}", pace, BLUE, paces, is_pace=True))
    if streams.hr is not None:
        traces.append(_Trace("Heart rate", _smoothed(streams.hr), RED, {}))
    return [trace for trace in traces if np.isfinite(trace.values).sum() > SMOOTHED_OVER_S]


def _smoothed(values: Series) -> Series:
    known, window = np.isfinite(values), np.ones(SMOOTHED_OVER_S)
    counts = np.convolve(known, window, "same")
    return np.convolve(np.where(known, values, 0), window, "same") / np.where(counts > 0, counts, np.nan)

"""One session, second by second, over the ranges that its workout asked for."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from matplotlib.axes import Axes
from matplotlib.ticker import FuncFormatter, MaxNLocator

from coach.analysis.grade import speed_of
from coach.outputs.pictures.canvas import BLUE, GREEN, ORANGE, RED, png
from coach.records.recording import Series, Streams
from coach.records.units import Units, clock_text, distance_unit, km_per_unit
from coach.records.workout import Step, Workout
from coach.records.zones import Range

SMOOTHED_OVER_S = 20
# Slower than this is standing or strolling, and would squash the rest of the scale.
SLOWEST_SHOWN_MS = 1.2
SLOWEST_SHOWN_SHARE = 1.5


@dataclass(frozen=True)
class _Trace:
    label: str
    values: Series
    colour: str
    targets: dict[str, Range]
    is_pace: bool = False


def session_picture(
    title: str, sport: str, streams: Streams, workout: Workout | None, units: Units
) -> bytes | None:
    """None when the recording has nothing to draw."""
    traces = _traces(sport, streams, _main_steps(workout), units)

    def draw(panels: Sequence[Axes]) -> None:
        for panel, trace in zip(panels, traces, strict=True):
            panel.plot(np.arange(len(trace.values)) / 60, trace.values, color=trace.colour, linewidth=1.2)
            for name, target in trace.targets.items():
                colour = GREEN if name == "Easy range" else ORANGE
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


def _main_steps(workout: Workout | None) -> dict[str, Step]:
    """The longest easy step and the longest hard one."""
    steps = sorted(workout.flat_steps if workout else [], key=lambda step: step.duration_s)
    return {
        "Target" if step.hard else "Easy range": step for step in steps if step.hard or step.effort == "easy"
    }


def _traces(sport: str, streams: Streams, steps: dict[str, Step], units: Units) -> list[_Trace]:
    traces = []
    if sport == "cycling" and streams.power_w is not None:
        watts = {name: step.power_w for name, step in steps.items() if step.power_w}
        traces.append(_Trace("Watts", _smoothed(streams.power_w), BLUE, watts))
    elif sport == "running" and (speed_ms := speed_of(streams)) is not None:
        speed, scale = _smoothed(speed_ms), km_per_unit(units)
        pace = 1000 * scale / np.where(speed > SLOWEST_SHOWN_MS, speed, np.nan)
        paces = {
            name: Range(low=target.low * scale, high=target.high * scale)
            for name, step in steps.items()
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

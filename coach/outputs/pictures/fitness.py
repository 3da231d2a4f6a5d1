"""Fitness, fatigue and form over the last months."""

from collections.abc import Sequence

from matplotlib.axes import Axes

from coach.outputs.pictures.canvas import BLUE, GREEN, GREY, ORANGE, PINK, png
from coach.records.calendar import short_date_text
from coach.records.metrics import DayMetrics

DATE_LABELS = 4


def fitness_picture(days: Sequence[DayMetrics]) -> bytes:
    def draw(panels: Sequence[Axes]) -> None:
        top, bottom = panels
        at, today = range(len(days)), days[-1]
        fitness, fatigue = [day.fitness for day in days], [day.fatigue for day in days]
        top.plot(at, fitness, color=BLUE, linewidth=2.6, zorder=3, label=f"Fitness {today.fitness:.0f}")
        top.plot(at, fatigue, color=PINK, linewidth=1.3, label=f"Fatigue {today.fatigue:.0f}")
        top.set_ylim(bottom=0)
        top.set_ylabel("Load a day")
        bottom.bar(
            at, [day.form for day in days], 1, color=[GREEN if day.form > 0 else ORANGE for day in days]
        )
        bottom.axhline(0, color=GREY, linewidth=0.8)
        bottom.set_ylabel(f"Form {round(today.form):+d}")
        ticks = at[:: -max(len(days) // DATE_LABELS, 1) - 1]
        bottom.set_xticks(ticks, [short_date_text(days[tick].date) for tick in ticks])

    return png("Fitness, fatigue and form", draw, heights=(2, 1))

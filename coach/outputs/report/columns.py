"""Stacked columns."""

from collections.abc import Sequence
from dataclasses import dataclass

from coach.outputs.report.axes import bands, thinned, value_axis
from coach.outputs.report.marks import Box, Plot, Readout, Tick

FILLED_SHARE, WIDEST_PCT = 0.72, 9.0
MOST_TICKS = 13


@dataclass(frozen=True)
class Column:
    """`parts` are (style, amount), from the bottom up. An empty `tick` leaves the axis bare there."""

    tick: str
    heading: str
    values: str
    parts: Sequence[tuple[str, float]]


def column_plot(columns: Sequence[Column], x_title: str, y_title: str) -> Plot:
    y, y_ticks = value_axis(sum(amount for _, amount in column.parts) for column in columns)
    slot = 100 / len(columns)
    middles, width = (
        [slot * (place + 0.5) for place in range(len(columns))],
        min(slot * FILLED_SHARE, WIDEST_PCT),
    )
    plot, ticks = Plot(x_title, y_title, y_ticks=y_ticks), []
    for column, middle, area in zip(columns, middles, bands(middles), strict=True):
        below = 0.0
        for style, amount in column.parts:
            if amount > 0:
                top = y(below + amount)
                plot.boxes.append(Box(middle - width / 2, top, width, y(below) - top, style))
                below += amount
        plot.readouts.append(Readout(area, column.heading, column.values))
        if column.tick:
            ticks.append(Tick(middle, column.tick))
    plot.x_ticks = thinned(ticks, MOST_TICKS)
    return plot

"""A chart as the marks to draw. Positions are percentages of the plot, from its top left corner.

Only positions stretch with the page, so text stays one size on a phone, on a desk and on paper.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from datetime import date
from itertools import pairwise
from math import ceil, floor, log, log10
from typing import Literal

from coach.records.calendar import days_between, short_date_text, short_month_name

NOTHING = "–"
"""In a table, for a value that is not known."""
Anchor = Literal["start", "middle", "end"]

MOST_Y_STEPS = 6
MOST_DATE_TICKS, MOST_ON_A_PHONE = 10, 6
NARROWEST_GAP_PCT = 16.0
FEWEST_DAYS_FOR_MONTH_TICKS = 70

FILLED_SHARE, WIDEST_PCT = 0.72, 9.0
MOST_TICKS = 13


@dataclass(frozen=True)
class Tick:
    at: float
    label: str
    minor: bool = False
    """Left out on a narrow screen."""


@dataclass(frozen=True)
class Box:
    x: float
    y: float
    width: float
    height: float
    style: str


@dataclass(frozen=True)
class Line:
    points: str
    style: str


@dataclass(frozen=True)
class Dot:
    x: float
    y: float
    style: str


@dataclass(frozen=True)
class Label:
    x: float
    y: float
    text: str
    anchor: Anchor = "start"
    style: str = ""


@dataclass(frozen=True)
class Readout:
    """Two lines of values, shown above the plot while `area` is hovered or tapped."""

    area: Box
    heading: str
    detail: str


@dataclass
class Plot:
    x_title: str
    y_title: str
    height_px: int = 200
    x_ticks: list[Tick] = field(default_factory=list)
    y_ticks: list[Tick] = field(default_factory=list)
    grid: bool = True
    boxes: list[Box] = field(default_factory=list)
    areas: list[Line] = field(default_factory=list)
    lines: list[Line] = field(default_factory=list)
    dots: list[Dot] = field(default_factory=list)
    labels: list[Label] = field(default_factory=list)
    readouts: list[Readout] = field(default_factory=list)
    legend: list[tuple[str, str]] = field(default_factory=list)
    """(style, name) pairs."""


@dataclass(frozen=True)
class Table:
    headings: tuple[str, ...]
    rows: list[tuple[str, ...]]


@dataclass(frozen=True)
class Panel:
    """With neither a plot nor a table, the caption says what would fill it."""

    title: str
    caption: str
    plot: Plot | None = None
    table: Table | None = None
    wide: bool = False

    @property
    def is_filled(self) -> bool:
        return bool(self.plot or self.table)


@dataclass(frozen=True)
class Scale:
    """`start` is at 0% and `end` at 100%."""

    start: float
    end: float
    logarithmic: bool = False

    def __call__(self, value: float) -> float:
        values = (self.start, self.end, value)
        start, end, value = map(log, values) if self.logarithmic else values
        return round(100 * (value - start) / (end - start), 2) if end != start else 50.0


def value_axis(
    values: Iterable[float],
    text: Callable[[float], str] = lambda value: f"{value:,g}",
    *,
    from_zero: bool = True,
    steps: Sequence[float] = (),
    lowest_on_top: bool = False,
) -> tuple[Scale, list[Tick]]:
    """A vertical axis that ends on round values. `steps` replace the usual 1, 2, 5 series."""
    known = [*values, *([0.0] if from_zero else [])]
    low, high = min(known), max(known)
    span = (high - low) or abs(high) / 10 or MOST_Y_STEPS
    usual = [factor * 10 ** floor(log10(span / MOST_Y_STEPS)) for factor in (1, 2, 5, 10)]
    step = next(step for step in (*steps, *usual) if span / step <= MOST_Y_STEPS)
    first = floor(low / step)
    marks = [round(step * count, 6) for count in range(first, max(ceil(high / step), first + 1) + 1)]
    scale = Scale(marks[0], marks[-1]) if lowest_on_top else Scale(marks[-1], marks[0])
    return scale, [Tick(scale(mark), text(mark)) for mark in marks]


def date_axis(first: date, last: date) -> tuple[Scale, list[Tick]]:
    """Takes ordinals; each day is as wide as any other, the first and last included."""
    scale, days = Scale(first.toordinal() - 0.5, last.toordinal() + 0.5), days_between(first, last)
    if len(days) >= FEWEST_DAYS_FOR_MONTH_TICKS:
        named = [(day, month_label(day)) for day in days if day.day == 1]
    else:
        shown = [day for day in days if day.weekday() == 0] if len(days) > MOST_DATE_TICKS else days
        named = [(day, short_date_text(day)) for day in shown]
    return scale, thinned([Tick(scale(day.toordinal()), label) for day, label in named])


def thinned(ticks: Sequence[Tick], most: int = MOST_DATE_TICKS) -> list[Tick]:
    kept = ticks[:: ceil(len(ticks) / most) or 1]
    every = ceil(len(kept) / MOST_ON_A_PHONE) or 1
    return [Tick(tick.at, tick.label, minor=place % every != 0) for place, tick in enumerate(kept)]


def spaced(ticks: Sequence[Tick]) -> list[Tick]:
    """The ticks, with any that would touch the one before on a narrow screen made minor."""
    kept, last = [], -NARROWEST_GAP_PCT
    for tick in ticks:
        is_crowded = tick.at - last < NARROWEST_GAP_PCT
        kept.append(Tick(tick.at, tick.label, minor=is_crowded))
        last = last if is_crowded else tick.at
    return kept


def bands(positions: Sequence[float]) -> list[Box]:
    """Full-height areas that tile the plot, each nearest to one of the rising positions."""
    middles = [(left + right) / 2 for left, right in pairwise(positions)]
    edges = zip([0.0, *middles], [*middles, 100.0], strict=True)
    return [Box(left, 0, right - left, 100, "") for left, right in edges]


def polyline(points: Iterable[tuple[float, float]]) -> str:
    return " ".join(f"{x:g},{y:g}" for x, y in points)


def month_label(day: date) -> str:
    """The month's label on an axis. January is labelled with its year."""
    return str(day.year) if day.month == 1 else short_month_name(day.month)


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

"""A chart as the marks to draw. Positions are percentages of the plot, from its top left corner.

Only positions stretch with the page, so text stays one size on a phone, on a desk and on paper.
"""

from dataclasses import dataclass, field
from typing import Literal

NOTHING = "–"
"""In a table, for a value that is not known."""
Anchor = Literal["start", "middle", "end"]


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

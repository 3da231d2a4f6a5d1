"""Reading a value off a curve or a table of bands."""

from collections.abc import Sequence
from itertools import pairwise
from typing import TypeVar

T = TypeVar("T")
Curve = Sequence[tuple[float, float]]


def interpolate(curve: Curve, x: float) -> float:
    """Linear between the curve's points, and level beyond its ends."""
    if x <= curve[0][0]:
        return curve[0][1]
    for (x0, y0), (x1, y1) in pairwise(curve):
        if x <= x1:
            return y0 + (y1 - y0) * (x - x0) / (x1 - x0)
    return curve[-1][1]


def band_under(bands: Sequence[tuple[float, T]], value: float, top: T) -> T:
    """The first band whose bound the value is under, else `top`."""
    for bound, band in bands:
        if value < bound:
            return band
    return top

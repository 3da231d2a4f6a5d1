"""A distance column that states no unit."""

from coach.records.units import Units
from coach.sources.exports.cells import number
from coach.sources.sports import Kind

IN_METRES = ("swimming", "rowing")
# A swim or a row of less than this is written in kilometres or miles.
FEWEST_METRES = 25
FASTEST_MS = 100
TRACK_LAP_M = 100


def distance_m(cell: str, kind: Kind, duration_s: float, unit_m: float) -> float | None:
    """Swims, rows and track runs are in metres, in the column where the rest are in `unit_m`."""
    value = number(cell)
    if not value:
        return None
    if kind.sport in IN_METRES:
        return value if value >= FEWEST_METRES else value * unit_m
    too_fast = value >= TRACK_LAP_M and value * unit_m > FASTEST_MS * duration_s
    return value if too_fast else value * unit_m


def assumed_unit_remark(units: Units) -> str:
    unit = "kilometres" if units == "metric" else "miles"
    return (
        f"The list does not say whether it is in kilometres or miles, so I took {unit}, as in your settings. "
        "If that is wrong, change your units and import it again."
    )

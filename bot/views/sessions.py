"""The name and the distance of one session, as athletes of that sport say them."""

from coach.records.sports import sport_text
from coach.records.units import M_PER_FOOT, Units, distance_text

SESSION_NAMES = {"running": "Run", "cycling": "Ride", "swimming": "Swim", "walking": "Walk", "hiking": "Hike"}
M_PER_YARD = 3 * M_PER_FOOT
USUAL_POOL_LENGTH = 25


def session_name(sport: str) -> str:
    """`Run`, `Cross country skiing`."""
    return SESSION_NAMES.get(sport, sport_text(sport).capitalize())


def session_distance_text(distance_km: float, sport: str, units: Units, decimals: int = 1) -> str:
    """`8.2 km`, `5 mi`; a swim is `1,500 m` or `1,650 yd`."""
    if sport != "swimming":
        return distance_text(distance_km, units, decimals)
    metres = distance_km * 1000
    yards = metres / M_PER_YARD
    # Many who think in miles swim in a pool of metres.
    in_metres = units == "metric" or (_fits_a_pool(metres) and not _fits_a_pool(yards))
    return f"{metres:,.0f} m" if in_metres else f"{yards:,.0f} yd"


def _fits_a_pool(distance: float) -> bool:
    return round(distance) % USUAL_POOL_LENGTH == 0

"""Unit conversions, and quantities written the way athletes read them."""

from typing import Literal

from babel import Locale

Units = Literal["metric", "imperial"]

# The language of month names and plurals in output. Babel loads its data on first use.
LOCALE = Locale("en")

KM_PER_MILE = 1.609344
M_PER_MILE = 1000 * KM_PER_MILE
KG_PER_POUND = 0.45359237
M_PER_FOOT = 0.3048
METRES_IN = {"km": 1000.0, "mi": M_PER_MILE, "m": 1.0, "yd": 0.9144, "cm": 0.01, "ft": M_PER_FOOT}


def height_text(metres: float, units: Units) -> str:
    return f"{metres:,.0f} m" if units == "metric" else f"{metres / M_PER_FOOT:,.0f} ft"


def distance_unit(units: Units) -> str:
    return "km" if units == "metric" else "mi"


def speed_unit(units: Units) -> str:
    return "km/h" if units == "metric" else "mph"


def km_per_unit(units: Units) -> float:
    return 1.0 if units == "metric" else KM_PER_MILE


def distance_text(distance_km: float, units: Units, decimals: int = 1) -> str:
    """`8.2 km`, `5 mi`, `2,345 km`."""
    number = f"{distance_km / km_per_unit(units):,.{decimals}f}"
    if decimals:
        number = number.rstrip("0").rstrip(".")
    return f"{number} {distance_unit(units)}"


def clock_text(seconds: float) -> str:
    """`4:44` or `1:42:00`."""
    minutes, second = divmod(round(seconds), 60)
    hours, minute = divmod(minutes, 60)
    return f"{hours}:{minute:02}:{second:02}" if hours else f"{minute}:{second:02}"


def duration_text(duration_min: float) -> str:
    """`45 min`, `2 h` or `1 h 35 min`."""
    hours, minutes = divmod(round(duration_min), 60)
    if not hours:
        return f"{minutes} min"
    return f"{hours} h {minutes} min" if minutes else f"{hours} h"


def seconds_text(seconds: int) -> str:
    """The length of a step or a rest: `45 s`, `3 min` or `2:30 min`."""
    if seconds % 60 == 0:
        return duration_text(seconds / 60)
    return f"{seconds} s" if seconds < 120 else f"{clock_text(seconds)} min"


def full_clock_text(seconds: int) -> str:
    """`0:45:10`, which no reader takes for hours and minutes."""
    return f"{seconds // 3600}:{seconds // 60 % 60:02}:{seconds % 60:02}"


def pace_text(s_per_km: float, units: Units) -> str:
    """`4:44/km`."""
    return f"{clock_text(s_per_km * km_per_unit(units))}/{distance_unit(units)}"


def pace_range_text(fast_s_per_km: float, slow_s_per_km: float, units: Units) -> str:
    """`5:35-6:15/km`."""
    return f"{clock_text(fast_s_per_km * km_per_unit(units))}-{pace_text(slow_s_per_km, units)}"


def speed_text(s_per_km: float, units: Units) -> str:
    """`28.5 km/h`."""
    return f"{3600 / s_per_km / km_per_unit(units):.1f} {speed_unit(units)}"


def weight_text(weight_kg: float, units: Units) -> str:
    return f"{round(weight_kg, 1):g} kg" if units == "metric" else f"{weight_kg / KG_PER_POUND:.0f} lb"


def count_text(count: int, singular: str, plural: str | None = None) -> str:
    """`1 run`, `3 runs`."""
    noun = singular if LOCALE.plural_form(count) == "one" else plural or f"{singular}s"
    return f"{count:,} {noun}"

"""Quantities, days and dates as people type them, found inside a sentence."""

from coach.sources.typed.date_ranges import find_date_range
from coach.sources.typed.dates import AmbiguousDateError, Lean, find_date
from coach.sources.typed.found import Found, without
from coach.sources.typed.numbers import find_number_range, find_numbers
from coach.sources.typed.quantities import find_distance, find_distances, find_weight
from coach.sources.typed.times import find_clock_time, find_duration, find_durations, find_race_time
from coach.sources.typed.weekdays import find_weekday_lists, find_weekdays

__all__ = [
    "AmbiguousDateError",
    "Found",
    "Lean",
    "find_clock_time",
    "find_date",
    "find_date_range",
    "find_distance",
    "find_distances",
    "find_duration",
    "find_durations",
    "find_number_range",
    "find_numbers",
    "find_race_time",
    "find_weekday_lists",
    "find_weekdays",
    "find_weight",
    "without",
]

"""Quantities, days and dates as people type them, found inside a sentence."""

from coach.language.vocabulary.date_ranges import find_date_range
from coach.language.vocabulary.dates import AmbiguousDateError, Lean, find_date
from coach.language.vocabulary.found import Found, without
from coach.language.vocabulary.numbers import find_number_range, find_numbers
from coach.language.vocabulary.paces import Pace, find_pace
from coach.language.vocabulary.quantities import find_distance, find_distances, find_weight
from coach.language.vocabulary.times import find_clock_time, find_duration, find_durations, find_race_time
from coach.language.vocabulary.weekdays import find_weekday_lists, find_weekdays

__all__ = [
    "AmbiguousDateError",
    "Found",
    "Lean",
    "Pace",
    "find_clock_time",
    "find_date",
    "find_date_range",
    "find_distance",
    "find_distances",
    "find_duration",
    "find_durations",
    "find_number_range",
    "find_numbers",
    "find_pace",
    "find_race_time",
    "find_weekday_lists",
    "find_weekdays",
    "find_weight",
    "without",
]

"""Refuses typed figures that no athlete could have done, since one slip would skew weeks of advice."""

from datetime import date

from coach.records.calendar import day_text
from coach.records.errors import CoachError
from coach.records.units import Units, distance_text, duration_text

SHORTEST_MIN, LONGEST_MIN = 1, 24 * 60
EARLIEST_TYPED_DAY = date(1980, 1, 1)
SPEED_KMH = {
    "running": (1.5, 30),
    "cycling": (2, 65),
    "swimming": (0.2, 8),
    "walking": (0.3, 16),
    "hiking": (0.3, 14),
}
ANY_SPEED_KMH = (0, 120)
# A Riegel curve a few percent faster than the men's world records from 1500 m to the marathon.
FASTEST_KM_S, FASTEST_FADE = 125, 1.07


def check_effort(rpe: float | None) -> None:
    if rpe is not None and not 1 <= rpe <= 10:
        raise CoachError("Effort (RPE) goes from 1, very easy, to 10, all out. Send it again in that range.")


def check_day(day: date, today: date) -> None:
    if day > today:
        raise CoachError(f"{day_text(day)} has not come yet. Log the session once it is done.")
    if day < EARLIEST_TYPED_DAY:
        raise CoachError(f"The year {day.year} is too long ago to log. Check the date and send it again.")


def check_figures(sport: str, duration_min: float, distance_km: float | None, units: Units) -> None:
    if not SHORTEST_MIN <= duration_min <= LONGEST_MIN:
        raise CoachError("A session must last from 1 minute to 24 hours. Check the time and send it again.")
    if distance_km is None:
        return
    if distance_km <= 0:
        raise CoachError("The distance must be more than zero. Leave it out if you do not know it.")
    slowest, fastest = SPEED_KMH.get(sport, ANY_SPEED_KMH)
    speed_kmh = distance_km / duration_min * 60
    too_fast = speed_kmh > fastest or (
        sport == "running" and duration_min * 60 < FASTEST_KM_S * distance_km**FASTEST_FADE
    )
    if too_fast or speed_kmh < slowest:
        raise CoachError(
            f"{distance_text(distance_km, units)} in {duration_text(duration_min)} is too "
            f"{'fast' if too_fast else 'slow'} for {sport}. Check the figures and send it again."
        )

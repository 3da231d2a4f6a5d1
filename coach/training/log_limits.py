"""Refuses typed figures that no athlete could have done, since one slip would skew weeks of advice."""

from datetime import date
from typing import Literal

from coach.records.activity import MAX_RECORDED_DAYS, MAX_RECORDED_S
from coach.records.base import CoachError
from coach.records.calendar import day_text
from coach.records.units import Units, distance_text, duration_text
from coach.records.zones import Thresholds
from coach.training.performance import vdot_of

SHORTEST_MIN, LONGEST_MIN = 1, MAX_RECORDED_S / 60
# A longer session needs a distance to bear it out, and the athlete's yes.
DAY_MIN = 24 * 60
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

Doubt = Literal["fast", "slow", "long", "short", "measured"]
# Shares of the athlete's VDOT. An easy run shows about 0.75.
RACING_SHARE, DOUBTED_ABOVE, DOUBTED_BELOW = 0.92, 1.2, 0.35
# No session up to this long is doubted, nor one up to twice the athlete's longest.
USUAL_MIN = {"running": 180, "swimming": 180, "strength": 180, "yoga": 180}
ANY_USUAL_MIN, SHORTEST_USUAL_MIN = 480, 8
NOT_MEASURED = ("strength", "yoga", "climbing", "pilates", "mobility")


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
        raise CoachError(
            f"A session must last from 1 minute to {MAX_RECORDED_DAYS} days. Check the time, and try again."
        )
    if distance_km is None:
        if duration_min > DAY_MIN:
            raise CoachError("That is over 24 hours. Check the time, or send it again with its distance.")
        return
    if distance_km <= 0:
        raise CoachError("The distance must be more than zero. Leave it out if you do not know it.")
    too_fast = is_too_fast(sport, duration_min, distance_km)
    if too_fast or distance_km / duration_min * 60 < SPEED_KMH.get(sport, ANY_SPEED_KMH)[0]:
        raise CoachError(
            f"{distance_text(distance_km, units)} in {duration_text(duration_min)} is too "
            f"{'fast' if too_fast else 'slow'} for {sport}. Check the figures and send it again."
        )


def is_too_fast(sport: str, duration_min: float, distance_km: float) -> bool:
    """For anyone at all."""
    if sport == "running" and duration_min * 60 < FASTEST_KM_S * distance_km**FASTEST_FADE:
        return True
    return distance_km / duration_min * 60 > SPEED_KMH.get(sport, ANY_SPEED_KMH)[1]


def share_of_vdot(
    sport: str, duration_min: float, distance_km: float | None, known: Thresholds
) -> float | None:
    """The VDOT that a run shows, over the athlete's own."""
    if sport != "running" or not distance_km or not known.vdot:
        return None
    return vdot_of(distance_km, duration_min * 60) / known.vdot


def doubt_about(
    sport: str, duration_min: float, distance_km: float | None, share: float | None, longest_min: float
) -> Doubt | None:
    """Why a possible session is more likely a slip, for this athlete."""
    doubts: dict[Doubt, object] = {
        "long": duration_min > min(DAY_MIN, max(2 * longest_min, USUAL_MIN.get(sport, ANY_USUAL_MIN))),
        "fast": share and share > DOUBTED_ABOVE,
        "slow": share and share < DOUBTED_BELOW,
        "short": duration_min < SHORTEST_USUAL_MIN and not distance_km,
        "measured": distance_km and sport in NOT_MEASURED,
    }
    return next((doubt for doubt, holds in doubts.items() if holds), None)

"""How much each sport loads the whole body and the legs. These are heuristics."""

from collections.abc import Mapping
from dataclasses import dataclass

from coach.records.activity import Measures
from coach.records.profile import Multipliers
from coach.records.sports import ON_FOOT
from coach.records.zones import BodyFocus
from coach.training.effort_words import read_words

GYM_SPORTS = ("strength", "crossfit")
FOCUS_ADDS_TO_LEGS: dict[BodyFocus, float] = {"legs": 0.20, "whole_body": 0.0, "upper_body": -0.15}
HILLY_M_PER_KM = 30
HILLS_ADD_TO_LEGS = 0.10


@dataclass(frozen=True, slots=True)
class SportFactors:
    systemic: float
    legs: float
    default_rpe: float


SPORTS = {
    "running": SportFactors(1.00, 1.00, 4),
    "treadmill": SportFactors(1.00, 0.90, 6),
    "trail": SportFactors(1.05, 1.10, 5),
    "cycling": SportFactors(0.85, 0.35, 4),
    "swimming": SportFactors(0.70, 0.10, 5),
    "hiking": SportFactors(0.60, 0.50, 4),
    "climbing": SportFactors(0.60, 0.10, 6),
    "strength": SportFactors(0.55, 0.40, 6),
    "crossfit": SportFactors(0.75, 0.55, 7),
    "yoga": SportFactors(0.35, 0.10, 2),
    "walking": SportFactors(0.20, 0.10, 2),
}
ANY_OTHER_SPORT = SportFactors(0.70, 0.30, 5)


def is_treadmill(activity: Measures) -> bool:
    indoors = activity.indoor and activity.surface is None
    return activity.sport == "running" and (activity.surface == "treadmill" or indoors)


def factors_of_sport(sport: str, overrides: Mapping[str, Multipliers]) -> SportFactors:
    """A row of the table, with the athlete's own multipliers in place of ours."""
    usual, own = SPORTS.get(sport, ANY_OTHER_SPORT), overrides.get(sport)
    if own is None:
        return usual
    systemic = usual.systemic if own.systemic is None else own.systemic
    return SportFactors(systemic, usual.legs if own.legs is None else own.legs, usual.default_rpe)


def factors_of(
    activity: Measures, overrides: Mapping[str, Multipliers], answered: Mapping[str, BodyFocus]
) -> SportFactors:
    """The sport's factors, adjusted for this session's exercises and hills."""
    factors = factors_of_sport(_row_of(activity), overrides)
    extra = HILLS_ADD_TO_LEGS if _is_hilly(activity) else 0.0
    written = read_words(activity.name, activity.notes).focus if activity.sport in GYM_SPORTS else None
    if focus := written or answered.get(activity.sport):
        extra += FOCUS_ADDS_TO_LEGS[focus]
    if not extra:
        return factors
    return SportFactors(factors.systemic, max(factors.legs + extra, 0), factors.default_rpe)


def _row_of(activity: Measures) -> str:
    if is_treadmill(activity):
        return "treadmill"
    return "trail" if activity.sport == "running" and activity.surface == "trail" else activity.sport


def _is_hilly(activity: Measures) -> bool:
    if activity.sport not in ON_FOOT or not activity.ascent_m or not activity.distance_m:
        return False
    return activity.ascent_m / (activity.distance_m / 1000) > HILLY_M_PER_KM

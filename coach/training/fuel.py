"""What to eat and drink in a session or a race, and before one (Jeukendrup, 2014; ACSM, 2016)."""

from coach.records.profile import Profile
from coach.records.race import Fuel, Preparation
from coach.records.zones import Range

NEEDED_OVER_MIN, LOADING_OVER_MIN = 75, 90
LEAST_G_PER_H, USUAL_G_PER_H, MORE_OVER_MIN = 30, 60, 120
# In an ultra the pace is low, and the stomach is the limit.
ULTRA_OVER_KM, ULTRA_G_PER_H = 45, 50
REHEARSAL_STEP_G = 10
GEL_G = 25
LAST_GEL_BEFORE_MIN, FIRST_GEL_MIN = 10, 30
FLUID_ML_PER_H, HOT_FLUID_ML_PER_H = 500, 700
LOADING_G_PER_KG = Range(low=10, high=12)
BREAKFAST_G_PER_KG = {False: Range(low=1, high=2), True: Range(low=2, high=3)}
"""By whether the race is long enough to load for."""
# Beyond this, extra weight holds no more glycogen, and the amounts could not be eaten.
HEAVIEST_KG = 85


def carbs_g_per_h(minutes: float, run_km: float = 0) -> int:
    if round(minutes) <= NEEDED_OVER_MIN:
        return 0
    if run_km > ULTRA_OVER_KM:
        return ULTRA_G_PER_H
    return USUAL_G_PER_H if round(minutes) > MORE_OVER_MIN else LEAST_G_PER_H


def race_fuel(minutes: float, run_km: float = 0, *, hot: bool = False) -> Fuel:
    return _fuel(minutes, carbs_g_per_h(minutes, run_km), hot)


def leg_fuel(minutes: float, race_min: float, *, hot: bool = False) -> Fuel:
    """The whole race sets the rate, and a leg too short for a gel has none."""
    found = _fuel(minutes, carbs_g_per_h(race_min), hot)
    return found if found.gels and (found.first_gel_min or 0) < minutes else _fuel(minutes, 0, hot)


def session_fuel(minutes: float, practised: int, race_g_per_h: int = 0) -> Fuel:
    """It starts low and rises with each long session `practised`, to what this one or the race calls for."""
    needed = carbs_g_per_h(minutes)
    aim = max(needed, race_g_per_h) if minutes > LOADING_OVER_MIN else needed
    return _fuel(minutes, min(aim, LEAST_G_PER_H + REHEARSAL_STEP_G * practised)).replace(aim_g_per_h=aim)


def preparation(minutes: float, profile: Profile, *, is_goal: bool) -> Preparation:
    loads = is_goal and minutes > LOADING_OVER_MIN and not profile.allowance.no_tests_or_races
    weight_kg = None if profile.allowance.no_weight_advice else profile.weight_kg

    def grams(per_kg: Range) -> Range | None:
        kg = min(weight_kg or 0, HEAVIEST_KG)
        return Range(low=round(per_kg.low * kg, -1), high=round(per_kg.high * kg, -1)) if kg else None

    return Preparation(
        loads=loads,
        loading_g=grams(LOADING_G_PER_KG) if loads else None,
        breakfast_g=grams(BREAKFAST_G_PER_KG[loads]),
    )


def _fuel(minutes: float, rate: int, hot: bool = False) -> Fuel:
    fluid = HOT_FLUID_ML_PER_H if hot else FLUID_ML_PER_H
    if not rate:
        return Fuel(duration_min=minutes, carbs_g_per_h=0, fluid_ml_per_h=fluid if hot else 0)
    every = 5 * int(60 * GEL_G / rate / 5)
    first = min(every - 5, FIRST_GEL_MIN)
    fit = 1 + int((minutes - LAST_GEL_BEFORE_MIN - first) / every)
    return Fuel(
        duration_min=minutes,
        carbs_g_per_h=rate,
        fluid_ml_per_h=fluid,
        gels=min(round(rate * minutes / 60 / GEL_G), fit),
        first_gel_min=first,
        gel_every_min=every,
    )

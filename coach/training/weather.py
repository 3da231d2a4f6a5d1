"""What heat, cold, ice, thunder and bad air allow. The figures are coaches' conventions."""

import math
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from coach.records.weather import Cause, Hour, Limit, Target, ToldWeather
from coach.records.workout import EASY_EFFORTS, Repeat, Step, Workout
from coach.records.zones import Range
from coach.training.interpolation import interpolate

# The percentage slower, by the sum of the temperature and the dew point in Fahrenheit.
SLOWER_PCT = ((100, 0), (110, 0.5), (120, 1), (130, 2), (140, 3), (150, 4.5), (160, 6), (170, 8), (180, 10))
NOTHING_HARD_ABOVE_F = SLOWER_PCT[-1][0]
REPEATS_SHARE = 0.5
# The table passes over dry heat, which is dangerous too.
WARM_FROM_C, NOTHING_HARD_FROM_C, INDOORS_FROM_C = 28, 35, 40
# Pregnancy and heart conditions leave less room to shed heat.
AT_RISK_INDOORS_FROM_PCT = 6
NOTHING_HARD_UNDER_C, INDOORS_UNDER_C = -15, -28
EASY_ONLY_FROM_AQI, INDOORS_FROM_AQI = 101, 151
# Less than this is lost in the width of a target.
MATTERS_FROM_PCT, MATTERS_WHEN_EASY_FROM_PCT = 2, 3
USUAL_HUMIDITY_PCT, HIGHEST_ASSUMED_DEW_POINT_C = 50, 21
# Of the Magnus formula.
MAGNUS_B, MAGNUS_C = 17.62, 243.12

LIMITS: tuple[Limit, ...] = ("none", "easy_only", "indoors")
NONE, EASY_ONLY, INDOORS = range(len(LIMITS))


class Rating(NamedTuple):
    """Ratings sort from the best weather to the worst. `level` is a place in `LIMITS`."""

    level: int
    slower_pct: float
    unix_s: int
    cause: Cause | None
    hour: Hour


def fahrenheit(celsius: float) -> float:
    return celsius * 9 / 5 + 32


def dew_point_c(temperature_c: float, humidity_pct: float | None) -> float:
    gamma = math.log((humidity_pct or USUAL_HUMIDITY_PCT) / 100)
    gamma += MAGNUS_B * temperature_c / (MAGNUS_C + temperature_c)
    dew_point = MAGNUS_C * gamma / (MAGNUS_B - gamma)
    return dew_point if humidity_pct else min(dew_point, HIGHEST_ASSUMED_DEW_POINT_C)


def rating_of(hour: Hour) -> Rating:
    found: list[tuple[int, Cause]] = [(INDOORS, hour.hazard)] if hour.hazard else []
    slower, celsius = 0.0, hour.temperature_c
    if (aqi := round(hour.air_quality or 0)) >= EASY_ONLY_FROM_AQI:
        found.append((INDOORS if aqi >= INDOORS_FROM_AQI else EASY_ONLY, "air"))
    if celsius is not None:
        dew_point = dew_point_c(celsius, None) if hour.dew_point_c is None else hour.dew_point_c
        sum_f = round(fahrenheit(celsius) + fahrenheit(min(dew_point, celsius)), 1)
        slower = interpolate(SLOWER_PCT, sum_f)
        if celsius < NOTHING_HARD_UNDER_C:
            found.append((INDOORS if celsius < INDOORS_UNDER_C else EASY_ONLY, "cold"))
        elif sum_f > NOTHING_HARD_ABOVE_F or celsius >= NOTHING_HARD_FROM_C:
            found.append((INDOORS if celsius >= INDOORS_FROM_C else EASY_ONLY, "heat"))
        elif slower >= MATTERS_FROM_PCT or celsius >= WARM_FROM_C:
            found.append((NONE, "heat"))
    level, cause = max(found, key=lambda each: each[0]) if found else (NONE, None)
    return Rating(level, slower, hour.unix_s, cause, hour)


def for_one_at_risk(rating: Rating) -> Rating:
    too_hot = rating.slower_pct >= AT_RISK_INDOORS_FROM_PCT or (rating.level and rating.cause == "heat")
    return rating._replace(level=INDOORS, cause="heat") if too_hot and rating.level < INDOORS else rating


def told_hour(told: ToldWeather, forecast: Hour | None) -> Hour:
    """What the athlete said, with the forecast for what they did not."""
    known = forecast or Hour(0, None)
    celsius = known.temperature_c if told.temperature_c is None else told.temperature_c
    dew_point = known.dew_point_c if told.dew_point_c is None else told.dew_point_c
    if celsius is not None and told.humidity_pct and told.dew_point_c is None:
        dew_point = dew_point_c(celsius, told.humidity_pct)
    air_quality = known.air_quality if told.air_quality is None else told.air_quality
    return Hour(known.unix_s, celsius, dew_point, told.hazard or known.hazard, air_quality)


def matters(rating: Rating, workout: Workout) -> bool:
    if rating.level or rating.cause is None:
        return rating.level > NONE
    is_warm = (rating.hour.temperature_c or 0) >= WARM_FROM_C
    return is_warm or rating.slower_pct >= MATTERS_WHEN_EASY_FROM_PCT or workout.is_key


def rules_out(rating: Rating, *, hard: bool) -> bool:
    return rating.level >= (EASY_ONLY if hard else INDOORS)


def eased_targets(workout: Workout, rating: Rating) -> tuple[Target, ...]:
    """One for each effort that has a pace or a power, and that the weather allows."""
    if rating.level == INDOORS or rating.cause != "heat":
        return ()
    targets: dict[object, Target] = {}
    for step, share in _steps(workout.steps):
        pace, power, by = step.pace_s_per_km, step.power_w, share * rating.slower_pct / 100
        is_allowed = not (rating.level and step.hard)
        if (
            (pace or power)
            and is_allowed
            and step.role != "recovery"
            and step.effort not in ("walk", "strides")
        ):
            targets[step.effort, pace, power] = Target(
                effort=step.effort,
                pace_s_per_km=pace and _scaled(pace, 1 + by, 1 + by),
                power_w=power and _scaled(power, 1 - by, 1 - by),
            )
    return tuple(targets.values())


def with_allowance(workout: Workout, slower: float) -> Workout:
    """The workout with each target widened toward what the heat does: slower, weaker, a faster heart."""

    def widened(step: Step, share: float) -> Step:
        pace, power, hr, by = step.pace_s_per_km, step.power_w, step.hr, share * slower / 100
        return step.replace(
            pace_s_per_km=pace and _scaled(pace, 1, 1 + by),
            power_w=power and _scaled(power, 1 - by, 1),
            hr=hr and _scaled(hr, 1, 1 + by),
        )

    return workout.replace(steps=[_mapped(part, widened) for part in workout.steps])


def _mapped(part: Step | Repeat, change: Callable[[Step, float], Step]) -> Step | Repeat:
    changed = [change(*each) for each in _steps([part])]
    return part.replace(steps=changed) if isinstance(part, Repeat) else changed[0]


def _steps(parts: Sequence[Step | Repeat]) -> Iterator[tuple[Step, float]]:
    """Each step once, with the share of the slowing that it takes. Rests let a body cool."""
    for part in parts:
        if isinstance(part, Repeat):
            yield from ((step, 1 if step.effort in EASY_EFFORTS else REPEATS_SHARE) for step in part.steps)
        else:
            yield part, 1


def _scaled(target: Range, low_by: float, high_by: float) -> Range:
    return Range(low=round(target.low * low_by), high=round(target.high * high_by))

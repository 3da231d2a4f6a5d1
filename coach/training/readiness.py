"""How ready the athlete is to train, from 0 to 100. The curves and weights are heuristics."""

from collections.abc import Callable, Mapping
from datetime import date, timedelta
from math import log
from statistics import fmean, stdev

from coach.records.health import Wellness
from coach.records.metrics import CHRONIC_DAYS, Confidence, Readiness, ReadinessBand, ReadinessInput
from coach.training.fitness import RATIO_SPIKE
from coach.training.history import History
from coach.training.interpolation import band_under, interpolate

WEIGHTS: dict[ReadinessInput, int] = {"form": 20, "recent_load": 25, "sleep": 25, "wellness": 30, "hrv": 25}
FORM_CURVE = ((-40, 10), (-25, 45), (-10, 70), (0, 80), (10, 95))
RECENT_LOAD_CURVE = ((-0.5, 90), (0, 80), (0.75, 65), (1.5, 20))
LEAST_WEEK_MEAN_LOAD = 30
RATING_CURVE = ((1, 10), (2, 40), (3, 70), (4, 85), (5, 100))
RATING_BY_SLEEP_HOURS = ((4, 1), (5.5, 2), (6.5, 3), (7.5, 4), (8.5, 5))
HRV_CURVE = ((-2, 20), (-1, 50), (-0.5, 80))
HRV_WEEK_DAYS, HRV_BASELINE_DAYS = 7, 28
LEAST_HRV_IN_WEEK, LEAST_HRV_IN_BASELINE = 3, 14
# In ln(ms). A baseline steadier than a sensor is accurate would turn noise into an alarm.
LEAST_HRV_SD = 0.03
WELLNESS_DAYS = HRV_WEEK_DAYS + HRV_BASELINE_DAYS
SPIKE_CEILING = ((RATIO_SPIKE, 49), (1.8, 30))
DAYS_AFTER_A_RACE = 2

PRIMED, AS_PLANNED, HOLD_BACK, EASY_ONLY = 80, 65, 50, 35
_BANDS: tuple[tuple[float, ReadinessBand], ...] = (
    (EASY_ONLY, "rest"),
    (HOLD_BACK, "easy_only"),
    (AS_PLANNED, "hold_back"),
    (PRIMED, "as_planned"),
)


def readiness_on(
    history: History,
    wellness: Mapping[date, Wellness],
    day: date,
    health_cap: float | None = None,
    *,
    spike_ratio: float | None = None,
    is_as_planned: Callable[[], bool] = lambda: False,
) -> Readiness:
    """The day's readiness. `wellness` holds the `WELLNESS_DAYS` days that end on `day`.

    `spike_ratio` replaces the history's own. Load that the plan asked for never holds the athlete back
    by itself. Finding that out means reading the plan, so `is_as_planned` is called only when needed.
    """
    load, body = _load_inputs(history, day), _body_inputs(wellness, day)
    inputs = load | body
    uncapped, limited_by = weighted_score(inputs) if inputs else None, None
    ceiling = _spike_ceiling(history, day, spike_ratio)
    if uncapped is not None and (ceiling or uncapped < AS_PLANNED) and is_as_planned():
        floor = EASY_ONLY if _has_just_raced(history, day) else AS_PLANNED
        uncapped, ceiling = max(uncapped, min(floor, weighted_score(body)) if body else floor), None
    if uncapped is not None and ceiling is not None and ceiling < uncapped:
        uncapped, limited_by = ceiling, "load_ratio"
    score = uncapped
    if health_cap is not None and (score is None or health_cap < score):
        score, limited_by = health_cap, "health"
    return Readiness.model_validate(
        {
            "score": None if score is None else round(score),
            "uncapped_score": None if uncapped is None else round(uncapped),
            "band": None if score is None else _band(round(score), history),
            "confidence": _confidence(history, wellness.get(day), inputs),
            "inputs": {name: round(value, 1) for name, value in inputs.items()},
            "limited_by": limited_by,
        }
    )


def weighted_score(inputs: Mapping[ReadinessInput, float]) -> float:
    """Before any ceiling or cap."""
    weight = sum(WEIGHTS[name] for name in inputs)
    return sum(WEIGHTS[name] * value for name, value in inputs.items()) / weight


def readiness_band(score: float) -> ReadinessBand:
    top: ReadinessBand = "primed"
    return band_under(_BANDS, score, top)


def _band(score: float, history: History) -> ReadinessBand:
    """Missing sessions look like rest, which must not pass for freshness."""
    return readiness_band(min(score, AS_PLANNED) if history.lacks_data else score)


def _spike_ceiling(history: History, day: date, ratio: float | None) -> float | None:
    metrics = history.metrics_on(day)
    ratio = ratio or (metrics.spike_ratio if metrics else None)
    return interpolate(SPIKE_CEILING, ratio) if ratio and ratio > RATIO_SPIKE else None


def _has_just_raced(history: History, day: date) -> bool:
    sessions = history.between(day - timedelta(days=DAYS_AFTER_A_RACE), day)
    return any(session.effort_class == "race" for session in sessions)


def _load_inputs(history: History, day: date) -> dict[ReadinessInput, float]:
    metrics = history.metrics_on(day)
    if metrics is None:
        return {}
    week = [history.load_on(day - timedelta(days=ago)) for ago in range(1, 8)]
    rise = (fmean(week[:3]) - fmean(week)) / max(fmean(week), LEAST_WEEK_MEAN_LOAD)
    return {
        "form": interpolate(FORM_CURVE, metrics.form),
        "recent_load": interpolate(RECENT_LOAD_CURVE, rise),
    }


def _body_inputs(wellness: Mapping[date, Wellness], day: date) -> dict[ReadinessInput, float]:
    inputs: dict[ReadinessInput, float] = {}
    if today := wellness.get(day):
        if today.sleep or today.sleep_hours:
            rating = today.sleep or interpolate(RATING_BY_SLEEP_HOURS, today.sleep_hours or 0)
            inputs["sleep"] = interpolate(RATING_CURVE, rating)
        comfort = 6 - today.soreness if today.soreness else None
        if ratings := [rating for rating in (today.energy, comfort) if rating]:
            inputs["wellness"] = interpolate(RATING_CURVE, fmean(ratings))
    if (deviation := _hrv_deviation(wellness, day)) is not None:
        inputs["hrv"] = interpolate(HRV_CURVE, deviation)
    return inputs


def _hrv_deviation(wellness: Mapping[date, Wellness], day: date) -> float | None:
    """This week's mean ln rMSSD, in standard deviations from the four weeks before (after Plews, 2013)."""
    by_age = {(day - when).days: log(one.hrv_rmssd_ms) for when, one in wellness.items() if one.hrv_rmssd_ms}
    week = [value for age, value in by_age.items() if 0 <= age < HRV_WEEK_DAYS]
    baseline = [value for age, value in by_age.items() if HRV_WEEK_DAYS <= age < WELLNESS_DAYS]
    if len(week) < LEAST_HRV_IN_WEEK or len(baseline) < LEAST_HRV_IN_BASELINE:
        return None
    return (fmean(week) - fmean(baseline)) / max(stdev(baseline), LEAST_HRV_SD)


def _confidence(
    history: History, today: Wellness | None, inputs: Mapping[ReadinessInput, float]
) -> Confidence:
    if history.lacks_data:
        return "low"
    heard_today = today is not None and (today.checked_in or bool(today.hrv_rmssd_ms and "hrv" in inputs))
    return "high" if heard_today and history.days_of_history >= CHRONIC_DAYS else "medium"

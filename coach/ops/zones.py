"""The athlete's paces, zones and race predictions."""

from pydantic import Field

from coach.ops.context import Context
from coach.ops.history import history_of
from coach.ops.registry import EVERYWHERE, NoArguments, operation
from coach.records.base import Record
from coach.records.profile import RACE_KM, RaceResult
from coach.records.zones import Range, Zones
from coach.training.history import History
from coach.training.performance import marathon_range_s, predictions
from coach.training.zones import zones_for

MILEAGE_WEEKS = 6


class Predictions(Record):
    vdot: float | None
    estimated: bool = False
    races: dict[str, int | None] = Field(description="Seconds; null without a VDOT.")
    marathon_range_s: Range | None = None
    weekly_run_km: float | None = None
    based_on: RaceResult | None = None


@operation("read", EVERYWHERE)
def zones(context: Context, _: NoArguments) -> Zones:
    """Your training paces, power zones and heart-rate zones"""
    return zones_for(context.profile, history_of(context).thresholds)


@operation("read", EVERYWHERE)
def predict(context: Context, _: NoArguments) -> Predictions:
    """Race times that your current fitness predicts"""
    profile, history = context.profile, history_of(context)
    vdot = history.thresholds.vdot
    if vdot is None:
        return Predictions(vdot=None, races=dict.fromkeys(RACE_KM))
    weekly_km = _weekly_run_km(history) or profile.current_weekly_run_km
    return Predictions(
        vdot=round(vdot, 1),
        estimated="vdot" in history.thresholds.estimated,
        races=dict(predictions(vdot)),
        marathon_range_s=marathon_range_s(vdot, weekly_km),
        weekly_run_km=weekly_km,
        based_on=profile.recent_race if profile.vdot is None else None,
    )


def _weekly_run_km(history: History) -> float | None:
    if not history.baseline_established:
        return None
    days = min(7 * MILEAGE_WEEKS, history.days_of_history)
    return round(sum(run.distance_km or 0 for run in history.recent(days, "running")) * 7 / days, 1)

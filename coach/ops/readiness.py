"""Today's readiness, from training, wellness and health flags."""

from datetime import date, timedelta

from coach.ops.context import Context, once_between_writes
from coach.ops.health import restriction_on
from coach.ops.history import history_of
from coach.ops.wellness import wellness_between
from coach.records.metrics import Readiness
from coach.training.adaptation.habits import only_a_trip_makes_a_spike
from coach.training.readiness import WELLNESS_DAYS, readiness_on


@once_between_writes
def readiness_of(context: Context) -> Readiness:
    return _readiness(context, context.today, restriction_on(context, context.today).readiness_cap)


def readiness_before_flags(context: Context, day: date) -> float | None:
    return (readiness_of(context) if day == context.today else _readiness(context, day, None)).uncapped_score


def _readiness(context: Context, day: date, health_cap: float | None) -> Readiness:
    history = history_of(context)
    wellness = wellness_between(context, day - timedelta(days=WELLNESS_DAYS), day)
    after_trip = only_a_trip_makes_a_spike(day, history, context.profile_or_default)
    return readiness_on(history, wellness, day, health_cap, after_trip=after_trip)

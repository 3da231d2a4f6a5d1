"""Today's readiness, from training, wellness and health flags."""

from datetime import date, timedelta

from coach.ops.context import Context, once_between_writes
from coach.ops.health import restriction_on
from coach.ops.history import history_of
from coach.ops.wellness import wellness_between
from coach.records.metrics import Readiness
from coach.store.errors import BrokenFileError
from coach.training.adaptation.habits import is_a_false_spike
from coach.training.readiness import WELLNESS_DAYS, readiness_on


@once_between_writes
def readiness_of(context: Context) -> Readiness:
    return _readiness(context, context.today, restriction_on(context, context.today).readiness_cap)


def readiness_before_flags(context: Context, day: date) -> float | None:
    """From load alone while a wellness file is broken, which must not cost the athlete their plan."""
    try:
        readiness = readiness_of(context) if day == context.today else _readiness(context, day, None)
    except BrokenFileError:
        readiness = readiness_on(history_of(context), {}, day)
    return readiness.uncapped_score


def _readiness(context: Context, day: date, health_cap: float | None) -> Readiness:
    history = history_of(context)
    wellness = wellness_between(context, day - timedelta(days=WELLNESS_DAYS), day)
    false_spike = is_a_false_spike(day, history, context.profile_or_default)
    return readiness_on(history, wellness, day, health_cap, false_spike=false_spike)

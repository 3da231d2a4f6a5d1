"""Today's readiness, from training, wellness and health flags."""

from datetime import timedelta

from coach.ops.context import Context, once_between_writes
from coach.ops.health import restriction_on
from coach.ops.history import history_of
from coach.ops.wellness import wellness_between
from coach.records.metrics import Readiness
from coach.training.readiness import WELLNESS_DAYS, readiness_on


@once_between_writes
def readiness_of(context: Context) -> Readiness:
    today = context.today
    wellness = wellness_between(context, today - timedelta(days=WELLNESS_DAYS), today)
    return readiness_on(history_of(context), wellness, today, restriction_on(context, today).readiness_cap)

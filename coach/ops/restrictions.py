"""What health flags and an overload allow on a day."""

from datetime import date

from coach.ops.context import Context
from coach.ops.health import restriction_on
from coach.ops.history import history_of
from coach.ops.readiness import readiness_of
from coach.records.health import Restriction
from coach.records.sports import PLANNED_SPORTS
from coach.training.fitness import RATIO_SPIKE
from coach.training.safety.restriction import is_overloaded


def restriction_of(context: Context, day: date) -> Restriction:
    """What flags allow on a day; for today, a spike in load with very low readiness counts too."""
    overloaded = day == context.today and _is_overloaded(context)
    return restriction_on(context, day, overloaded=overloaded)


def _is_overloaded(context: Context) -> bool:
    """A spike that today's own hard session caused must not rewrite that session."""
    history = history_of(context)
    metrics = history.metrics_on(history.today)
    if metrics is None or (metrics.acwr or 0) <= RATIO_SPIKE:
        return False
    if any(session.hard and session.sport in PLANNED_SPORTS for session in history.on(history.today)):
        return False
    return is_overloaded(metrics.acwr, readiness_of(context).uncapped_score)

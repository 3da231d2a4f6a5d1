"""The athlete's choice to train despite a warning. It is logged, and a habit of it is remembered."""

import datetime as dt

from coach.athlete.context import Context
from coach.athlete.readiness import restriction_of
from coach.ops.memories import keep_fact
from coach.ops.registry import operation
from coach.records.base import CoachError, Record
from coach.records.health import Override, Restriction
from coach.records.memory import Fact
from coach.store.documents import HEALTH
from coach.training.flags import active_now

OVERRIDES_FOR_A_MEMORY = 2
OVERRIDES_COUNT_FOR = dt.timedelta(days=180)
OVERRIDE_HABIT = Fact(type="insight", text="Tends to train through warnings", subject="overrides")


class WhichDay(Record):
    day: dt.date


@operation("write")
def override_flags(context: Context, arguments: WhichDay) -> Restriction:
    """Train on one day despite an injury, a cold or an overload"""
    restriction = overridable_restriction(context, arguments.day)
    health = context.files.read_or_new(HEALTH)
    flag_ids = tuple(flag.id for flag in active_now(health, context.now))
    overrides = (*health.overrides, Override(day=restriction.day, at=context.now, flag_ids=flag_ids))
    context.files.write(HEALTH, health.replace(overrides=overrides))
    lately = sum(context.now - override.at <= OVERRIDES_COUNT_FOR for override in overrides)
    if lately >= OVERRIDES_FOR_A_MEMORY:
        keep_fact(context, OVERRIDE_HABIT, "coach")
    return restriction_of(context, context.today)


def overridable_restriction(context: Context, day: dt.date) -> Restriction:
    """The day's restriction, or an error that says why there is none to override."""
    if day != context.today:
        raise CoachError("You can only choose that on the day itself. Send /today for today's card.")
    restriction = restriction_of(context, context.today)
    if restriction.level == "none":
        raise CoachError("No flag is holding you back today. Send /today for your workout.")
    if not restriction.may_override:
        raise CoachError(cannot_override(restriction))
    return restriction


def cannot_override(restriction: Restriction) -> str:
    return f"This one cannot be overridden. {restriction.reason} Send /recovered when you are well."

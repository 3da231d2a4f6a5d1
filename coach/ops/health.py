"""Injury and illness flags: reading them, raising them, clearing them and overriding them."""

from datetime import date

from coach.ops.context import Context
from coach.records.activity import Activity
from coach.records.health import Flag, Restriction
from coach.store.health import HEALTH
from coach.training.safety.flags import active_at
from coach.training.safety.restriction import restriction_for


def active_flags(context: Context) -> tuple[Flag, ...]:
    """The strictest first."""
    return active_at(context.files.read_or_new(HEALTH), context.now)


def restriction_on(context: Context, day: date, *, overloaded: bool = False) -> Restriction:
    health = context.files.read_or_new(HEALTH)
    return restriction_for(health, day, context.now, context.profile_or_default.zone, overloaded=overloaded)


def read_activity_notes(context: Context, activity: Activity) -> tuple[Flag, ...]:
    return ()

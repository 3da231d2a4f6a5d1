"""Paces and zones."""

from coach.athlete.context import Context
from coach.athlete.history import history_of
from coach.ops import EVERYWHERE, NoArguments, operation
from coach.records.zones import Zones
from coach.training.thresholds import target_zones


@operation("read", EVERYWHERE)
def zones(context: Context, _: NoArguments) -> Zones:
    """Your training paces, power zones and heart-rate zones"""
    return target_zones(context.profile, history_of(context).zones_with(context.profile))

"""Paces and zones."""

from coach.athlete.context import Context
from coach.athlete.history import history_of
from coach.athlete.schedule import current_plan
from coach.ops import EVERYWHERE, NoArguments, operation
from coach.records.zones import Zones
from coach.training.predictions import at_volume
from coach.training.thresholds import target_zones


@operation("read", EVERYWHERE)
def zones(context: Context, _: NoArguments) -> Zones:
    """Your training paces, power zones and heart-rate zones"""
    found, plan = history_of(context).zones_with(context.profile), current_plan(context)
    if plan and plan.peak_run_km:
        # Marathon pace depends on volume, and the plan's workouts go by its biggest week.
        found = at_volume(found, plan.peak_run_km)
    return target_zones(context.profile, found)

"""Paces and zones."""

from contextlib import suppress

from coach.athlete.context import Context
from coach.athlete.history import history_of
from coach.athlete.schedule import current_plan
from coach.ops import EVERYWHERE, NoArguments, operation
from coach.records.zones import Zones
from coach.store.errors import BrokenFileError
from coach.training.predictions import at_volume
from coach.training.thresholds import target_zones


@operation("read", EVERYWHERE)
def zones(context: Context, _: NoArguments) -> Zones:
    """Your training paces, power zones and heart-rate zones"""
    found = history_of(context).zones_with(context.profile)
    # Marathon pace depends on volume. It goes by the plan's biggest week, as workouts do, or else today's.
    with suppress(BrokenFileError):
        if (plan := current_plan(context)) and plan.peak_run_km:
            found = at_volume(found, plan.peak_run_km)
    return target_zones(context.profile, found)

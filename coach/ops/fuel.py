"""What to eat and drink for a race and for long sessions."""

import datetime as dt
from typing import Literal

from pydantic import Field

from coach.athlete.context import Context
from coach.athlete.races import fuel_for, is_fuelled, races_ahead
from coach.athlete.schedule import current_plan
from coach.ops import EVERYWHERE, operation
from coach.ops.race import WhichRace, race_plan
from coach.records.base import CoachError, Record
from coach.records.calendar import day_text
from coach.records.race import Fuel, LegPlan, Preparation, Race
from coach.records.schedule import WorkoutLine
from coach.training import fuel as rules

LONGEST_MIN = 48 * 60


class WhatFor(Record):
    date: dt.date | None = Field(None, description="That day's workout or race.")
    minutes: int | None = Field(None, ge=1, le=LONGEST_MIN, description="Any session of this length.")
    distance: str | None = Field(None, max_length=40, description="A race of this length: `marathon`.")
    sport: Literal["running", "cycling"] | None = Field(None, description="Of that race.")


class SessionFuel(Record):
    workout: WorkoutLine | None
    fuel: Fuel


class RaceFuel(Record):
    race: Race
    fuel: Fuel
    preparation: Preparation
    legs: tuple[LegPlan, ...] = ()


class Fuelling(Record):
    sessions: tuple[SessionFuel, ...] = ()
    race: RaceFuel | None = None


@operation("read", EVERYWHERE)
def fuel(context: Context, wanted: WhatFor) -> Fuelling:
    """See what to eat and drink in a race or a long session

    Gels, carbohydrate, fluid, loading and breakfast. By default, for the next long session and the next race.
    """
    if wanted.minutes:
        return Fuelling(sessions=[SessionFuel(workout=None, fuel=rules.race_fuel(wanted.minutes))])
    races = [] if context.profile.allowance.no_tests_or_races else races_ahead(context)
    if wanted.distance or (wanted.date and any(each.date == wanted.date for each in races)):
        return Fuelling(
            race=_for_race(context, WhichRace(date=wanted.date, distance=wanted.distance, sport=wanted.sport))
        )
    plan, today = current_plan(context), context.today
    ahead = [
        SessionFuel(workout=WorkoutLine.of(each), fuel=fuel_for(each, plan, today))
        for each in (plan.workouts if plan else [])
        if plan and each.is_open and each.kind != "race" and each.date >= today
        if (each.date == wanted.date if wanted.date else is_fuelled(each))
    ]
    if not wanted.date:
        return Fuelling(sessions=ahead[:1], race=_for_race(context, WhichRace()) if races else None)
    if not ahead:
        raise CoachError(f"There is no workout left to do on {day_text(wanted.date)}. Try /fuel 2 hours")
    return Fuelling(sessions=ahead)


def _for_race(context: Context, which: WhichRace) -> RaceFuel:
    plan = race_plan(context, which)
    before = rules.preparation(plan.target_s / 60, context.profile, is_goal=plan.race.kind != "tune_up")
    return RaceFuel(race=plan.race, fuel=plan.fuel, preparation=before, legs=plan.legs)

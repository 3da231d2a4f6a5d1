"""Race predictions, and where they leave the goal."""

import datetime as dt
from typing import Literal

from pydantic import Field

from coach.athlete.context import Context
from coach.athlete.history import history_of, training_history_of
from coach.athlete.predictions import Basis, basis_on
from coach.athlete.races import course_of, races_ahead
from coach.athlete.schedule import current_plan
from coach.language import vocabulary
from coach.ops import EVERYWHERE, operation
from coach.planning.season.replanning import is_made_for
from coach.records.base import CoachError, Record
from coach.records.goal_spec import LONGEST_ROAD_RACE_KM, SHORTEST_ROAD_RACE_KM
from coach.records.profile import RACE_KM, RaceResult
from coach.records.race import LegPlan, Race
from coach.records.units import KM_PER_MILE
from coach.records.zones import Range
from coach.training.predictions import MARATHON_KM, TRAIL_SHARES, goal_time_s, marathon_range_s
from coach.training.results import Performance

LONGEST_RIDE_KM = 1500
RIDE_KM = {"metric": (40, 100, 160), "imperial": tuple(miles * KM_PER_MILE for miles in (25, 50, 100))}
COMPARED_OVER = dt.timedelta(weeks=4)
# Heuristic: what steady training may take off a race time, each week and in one season.
GAIN_A_WEEK, MOST_GAIN = 0.0025, 0.05

Standing = Literal["on_track", "within_reach", "behind"]


class WhichRace(Record):
    distance: str | None = Field(None, max_length=40, description="Another distance: `15k`, `10 miles`.")


class RaceTime(Record):
    distance_km: float
    time_s: int


class GoalOutlook(Record):
    distance_km: float
    ascent_m: float | None = Field(None, description="Of a trail race.")
    range_s: Range | None = Field(None, description="Where a trail race is likely to finish.")
    target_s: int | None
    predicted_s: int = Field(description="On today's fitness and volume.")
    planned_weekly_run_km: float | None = Field(description="The plan's peak, if it moves the time.")
    with_plan_s: int = Field(description="On today's fitness, at the volume that the plan reaches.")
    standing: Standing | None
    earlier_date: dt.date | None
    earlier_s: int | None = Field(description="The prediction on `earlier_date`.")


class RideTime(RaceTime):
    is_goal: bool = Field(description="The goal event, over its course if that is known.")
    target_s: int | None


class TriathlonOutlook(Record):
    name: str
    legs: tuple[LegPlan, ...]
    transitions_s: int
    predicted_s: int | None = Field(description="Null until all three thresholds are known.")
    range_s: Range | None
    target_s: int | None
    standing: Standing | None


class Predictions(Record):
    vdot: float | None
    estimated: bool = False
    races: dict[str, int | None] = Field(description="Seconds; null without a VDOT.")
    asked: RaceTime | None = None
    marathon_range_s: Range | None = None
    weekly_run_km: float | None = None
    based_on: RaceResult | None = None
    based_on_effort: Literal["race", "training", "easy"] | None = None
    grade_adjusted: bool = False
    paces_vdot: float | None = Field(None, description="Set while paces still come from an older result.")
    goal: GoalOutlook | None = None
    rides: tuple[RideTime, ...] = ()
    triathlon: TriathlonOutlook | None = None


@operation("read", EVERYWHERE)
def predict(context: Context, which: WhichRace) -> Predictions:
    """Race times that your current fitness predicts

    Also whether the goal is on track.
    """
    rides = _rides(context, which.distance) if context.profile_or_default.rides else []
    is_a_ride = any(
        each.distance_km > LONGEST_ROAD_RACE_KM and each.distance_km == _km(which.distance) for each in rides
    )
    asked_km = _road_km(which.distance) if which.distance and not is_a_ride else None
    history, (basis, shown) = history_of(context), basis_on(context, context.today)
    if basis is None:
        return Predictions(
            vdot=None, races=dict.fromkeys(RACE_KM), rides=rides, triathlon=_triathlon(context)
        )
    stated = history.thresholds_on(context.today).vdot
    race = shown.result if shown else context.profile.recent_race if basis.from_km else None
    marathon_s = basis.time_s(MARATHON_KM)
    return Predictions(
        vdot=round(basis.vdot, 1),
        estimated=not stated or (not shown and "vdot" in history.thresholds.estimated),
        races={name: basis.time_s(km) for name, km in RACE_KM.items()},
        asked=RaceTime(distance_km=asked_km, time_s=basis.time_s(asked_km)) if asked_km else None,
        marathon_range_s=marathon_range_s(marathon_s, basis.from_km),
        weekly_run_km=basis.weekly_km,
        based_on=race,
        based_on_effort=_effort(shown) if race else None,
        grade_adjusted=bool(shown and shown.graded),
        paces_vdot=round(stated, 1) if stated and round(stated, 1) != round(basis.vdot, 1) else None,
        goal=_goal_outlook(context, basis),
        rides=rides,
        triathlon=_triathlon(context),
    )


def _triathlon(context: Context) -> TriathlonOutlook | None:
    race = (
        next((each for each in races_ahead(context) if each.is_triathlon and each.kind == "goal"), None)
        if context.has_profile
        else None
    )
    if race is None:
        return None
    from coach.athlete.triathlon_plans import Triathlete

    racer, target_s = Triathlete(context, race, course_of(context, race), context.today), race.own_target_s
    found, weeks_left = racer.prediction, (race.date - context.today).days / 7 if race.date else None
    legs = racer.legs(racer.leg_times_s)
    return TriathlonOutlook(
        name=context.profile.goal.spec.name,
        legs=[leg.replace(fuel=None) for leg in legs],
        transitions_s=racer.transitions_s,
        predicted_s=found.time_s if found else None,
        range_s=found.range_s if found else None,
        target_s=target_s,
        standing=_standing(target_s, found.time_s, weeks_left) if found and target_s else None,
    )


def _km(words: str | None) -> float | None:
    found = vocabulary.find_distance(words or "")
    return found.value if found else None


def _rides(context: Context, asked: str | None) -> list[RideTime]:
    """Alone and on the flat, and then the goal event."""
    from coach.athlete.race_plans import Racer

    km = _km(asked)
    lengths = sorted(
        {*RIDE_KM[context.units], *([km] if km and SHORTEST_ROAD_RACE_KM <= km <= LONGEST_RIDE_KM else [])}
    )
    races = [Race(name="", sport="cycling", distance_km=each, kind="supposed") for each in lengths]
    events = [each for each in races_ahead(context) if (each.kind, each.sport) == ("goal", "cycling")]
    races += [each for each in events if not each.is_triathlon]
    racers = (Racer(context, each, course_of(context, each), context.today) for each in races)
    return [
        RideTime(
            distance_km=each.distance_km,
            time_s=each.prediction.time_s,
            is_goal=each.race.kind == "goal",
            target_s=each.race.own_target_s,
        )
        for each in racers
        if each.prediction and (each.race.distance_km or each.course)
    ]


def _road_km(words: str) -> float:
    km = _km(words)
    if km is None or not SHORTEST_ROAD_RACE_KM <= km <= LONGEST_ROAD_RACE_KM:
        raise CoachError(
            f"I predict road races from {SHORTEST_ROAD_RACE_KM} to {LONGEST_ROAD_RACE_KM} km. "
            "Give one such as 15k or 10 miles."
        )
    return km


def _effort(shown: Performance | None) -> Literal["race", "training", "easy"]:
    return "race" if shown is None or shown.is_full_race else "easy" if shown.was_easy else "training"


def _goal_outlook(context: Context, basis: Basis) -> GoalOutlook | None:
    goal, today = context.profile.goal, context.today
    distance_km = goal.race_km
    if distance_km is None or (goal.date and goal.date < today):
        return None
    plan = current_plan(context)
    plan = plan if plan and is_made_for(plan, goal) else None
    peak_km = plan.peak_run_km if plan else None

    def time_s(known: Basis) -> int:
        return round(goal_time_s(known.time_s, goal))

    predicted_s = time_s(basis)
    with_plan_s = time_s(basis.replace(weekly_km=peak_km or basis.weekly_km))
    since = plan.starts if plan and plan.starts < today else today - COMPARED_OVER
    earlier = _earlier_basis(context, since)
    weeks_left = (goal.date - today).days / 7 if goal.date else None
    return GoalOutlook(
        distance_km=distance_km,
        ascent_m=goal.climb_m if goal.is_trail else None,
        range_s=Range(low=round(TRAIL_SHARES[0] * predicted_s), high=round(TRAIL_SHARES[1] * predicted_s))
        if goal.is_trail
        else None,
        target_s=goal.target_time_s,
        predicted_s=predicted_s,
        planned_weekly_run_km=peak_km if with_plan_s != predicted_s else None,
        with_plan_s=with_plan_s,
        standing=_standing(goal.target_time_s, with_plan_s, weeks_left) if goal.target_time_s else None,
        earlier_date=since if earlier else None,
        earlier_s=time_s(earlier) if earlier else None,
    )


def _earlier_basis(context: Context, day: dt.date) -> Basis | None:
    """None where that day has only a guess from easy runs, or a VDOT that was not shown until later."""
    basis, shown = basis_on(context, day)
    if shown:
        return None if shown.was_easy else basis
    race = context.profile.recent_race
    known_on = [each.date for each in training_history_of(context).thresholds.get("vdot", ())]
    known_on += [race.date] if race and race.date else []
    return basis if any(each <= day for each in known_on) else None


def _standing(target_s: int, predicted_s: int, weeks_left: float | None) -> Standing:
    if predicted_s <= target_s:
        return "on_track"
    gain = MOST_GAIN if weeks_left is None else min(MOST_GAIN, GAIN_A_WEEK * weeks_left)
    return "within_reach" if predicted_s * (1 - gain) <= target_s else "behind"

"""Race predictions, and where they leave the goal."""

import datetime as dt
from typing import Literal

from pydantic import Field

from coach.athlete.context import Context
from coach.athlete.history import history_of, training_history_of
from coach.athlete.predictions import Basis, basis_on
from coach.athlete.schedule import current_plan
from coach.language import vocabulary
from coach.ops import EVERYWHERE, operation
from coach.planning.season.replanning import is_made_for
from coach.records.base import CoachError, Record
from coach.records.profile import RACE_KM, RaceResult
from coach.records.zones import Range
from coach.training.predictions import MARATHON_KM, marathon_range_s
from coach.training.results import Performance

SHORTEST_KM, LONGEST_KM = 1, 50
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
    target_s: int | None
    predicted_s: int = Field(description="On today's fitness and volume.")
    planned_weekly_run_km: float | None = Field(description="The plan's peak, if it moves the time.")
    with_plan_s: int = Field(description="On today's fitness, at the volume that the plan reaches.")
    standing: Standing | None
    earlier_date: dt.date | None
    earlier_s: int | None = Field(description="The prediction on `earlier_date`.")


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


@operation("read", EVERYWHERE)
def predict(context: Context, which: WhichRace) -> Predictions:
    """Race times that your current fitness predicts

    Also whether the goal is on track.
    """
    asked_km = _road_km(which.distance) if which.distance else None
    history, (basis, shown) = history_of(context), basis_on(context, context.today)
    if basis is None:
        return Predictions(vdot=None, races=dict.fromkeys(RACE_KM))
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
    )


def _road_km(words: str) -> float:
    found = vocabulary.find_distance(words)
    if found is None or not SHORTEST_KM <= found.value <= LONGEST_KM:
        raise CoachError(
            f"I predict road races from {SHORTEST_KM} to {LONGEST_KM} km. Give one such as 15k or 10 miles."
        )
    return found.value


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
    predicted_s = basis.time_s(distance_km)
    with_plan_s = basis.replace(weekly_km=peak_km or basis.weekly_km).time_s(distance_km)
    since = plan.starts if plan and plan.starts < today else today - COMPARED_OVER
    earlier = _earlier_basis(context, since)
    weeks_left = (goal.date - today).days / 7 if goal.date else None
    return GoalOutlook(
        distance_km=distance_km,
        target_s=goal.target_time_s,
        predicted_s=predicted_s,
        planned_weekly_run_km=peak_km if with_plan_s != predicted_s else None,
        with_plan_s=with_plan_s,
        standing=_standing(goal.target_time_s, with_plan_s, weeks_left) if goal.target_time_s else None,
        earlier_date=since if earlier else None,
        earlier_s=earlier.time_s(distance_km) if earlier else None,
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

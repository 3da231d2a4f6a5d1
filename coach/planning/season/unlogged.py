"""Workouts that count as done although no activity shows them."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from datetime import UTC, date, datetime, time

from coach.planning.situation import Situation
from coach.records.activity import Activity, Origin, Session
from coach.records.plan import Plan
from coach.records.sports import PLANNED_SPORTS
from coach.records.workout import Workout
from coach.training.effort import HIGHEST_EASY_RPE, LOWEST_QUALITY_RPE


def done_unlogged(
    plan: Plan, situation: Situation, gaps_after: Sequence[date], hidden_days: Collection[date]
) -> list[Workout]:
    """The workouts in a gap where the athlete says they kept training, or on a day that a service hides."""
    if not gaps_after and not hidden_days:
        return []
    logged = [session.date for session in situation.sessions if session.sport in PLANNED_SPORTS]
    gaps = [(after, next((day for day in logged if day > after), situation.today)) for after in gaps_after]
    return [
        workout
        for workout in plan.workouts
        if workout.lapsed
        if workout.date in hidden_days or any(after < workout.date < until for after, until in gaps)
    ]


def with_done(situation: Situation, workouts: Sequence[Workout]) -> Situation:
    """The situation with these workouts counted as done.

    For judging jumps only. Fitness and the other metrics never count planned work.
    """
    if not workouts:
        return situation
    sessions = sorted([*situation.sessions, *map(_as_session, workouts)], key=lambda session: session.date)
    return replace(situation, sessions=sessions)


def _as_session(workout: Workout) -> Session:
    activity = Activity(
        id=workout.id,
        sport=workout.sport,
        start=datetime.combine(workout.date, time(), UTC),
        duration_s=workout.duration_min * 60,
        origins=(Origin(source="card", id=workout.id),),
    )
    rpe = LOWEST_QUALITY_RPE if workout.hard else HIGHEST_EASY_RPE
    return Session(
        activity=activity,
        date=workout.date,
        rpe=rpe,
        rpe_source="default",
        effort_class="quality" if workout.hard else "easy",
        hard=workout.hard,
        load=workout.load,
        leg_load=workout.load,
        load_method="rpe",
        base_effort_au=rpe * workout.duration_min,
    )

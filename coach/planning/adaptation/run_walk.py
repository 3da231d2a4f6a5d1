"""A new runner's spells of running grow with the runs that were done, and not with the calendar."""

from collections.abc import Collection, Iterable
from datetime import date, timedelta
from math import inf

from coach.planning.adaptation.edits import adapted
from coach.planning.limits import SHORTEST_RUN_MIN
from coach.planning.situation import Situation
from coach.planning.workouts import purposes
from coach.planning.workouts.edits import with_steps
from coach.planning.workouts.shapes import RUN_WALK_STAGES, Shapes
from coach.records.activity import Session
from coach.records.calendar import monday_of
from coach.records.plan import Plan
from coach.records.workout import Workout

# Heuristics: the runs at one stage that earn the next, and how much longer than planned is far beyond it.
RUNS_PER_STAGE = 2
FAR_BEYOND = 1.3
STAGE_LOST_IN = timedelta(weeks=2)
SPELLS_S = tuple(run_s for run_s, _ in RUN_WALK_STAGES)


def is_for_a_new_runner(plan: Plan) -> bool:
    return any(map(_is_new_runners, plan.workouts))


def stages_earned(plan: Plan, situation: Situation, unlogged: Collection[date]) -> dict[date, int]:
    """By Monday, the stage of each week whose plan is ahead of the athlete.

    Workouts still to come count as done, and so do those on the `unlogged` days.
    """
    earned: dict[date, int] = {}
    reached_s, done, needed, is_behind = 0.0, 0, 0, False
    for week in plan.weeks:
        runs = [each for each in week.workouts if _is_paced_by_us(each) and each.status != "skipped"]
        if not (reached_s or any(map(_is_new_runners, runs))):
            continue
        planned_s = max(map(_spell_s, runs), default=0)
        if planned_s > reached_s and done >= needed:
            next_s = next((each for each in SPELLS_S if each > reached_s), inf) if is_behind else inf
            reached_s, done = min(planned_s, next_s), 0
            needed = min(RUNS_PER_STAGE, len(runs))
        if planned_s > reached_s:
            earned[week.start] = _stage_of(reached_s)
        is_behind = week.start in earned or (is_behind and planned_s < reached_s)
        sessions = situation.between(week.start, week.start + timedelta(days=6))
        days = {
            each.date
            for each in sessions
            if each.sport == "running" and each.duration_min >= SHORTEST_RUN_MIN
        }
        done += len(
            days | {each.date for each in runs if each.date >= situation.today or each.date in unlogged}
        )
    return earned


def at_stage_earned(workout: Workout, stages: dict[date, int], situation: Situation) -> Workout:
    """The same time, in spells that the athlete is ready for."""
    stage = stages.get(monday_of(workout.date)) if stages else None
    if (
        stage is None
        or not (workout.is_open and _is_paced_by_us(workout))
        or _spell_s(workout) <= SPELLS_S[stage]
    ):
        return workout
    steps = Shapes(situation, "running").run_walk(int(workout.duration_min), stage)
    if workout.is_run_walk:
        return adapted(workout, with_steps(workout, steps), None)
    purpose = purposes.run_walk_purpose(situation.profile.goal)
    return adapted(
        workout, with_steps(workout, steps, kind="run_walk", title="Run-walk", purpose=purpose), None
    )


def first_stage(previous: Plan, situation: Situation, began: date, first_day: date) -> int:
    """Where a new plan's spells begin: at the stage last run, less one for each fortnight since.

    A plan that carries on from `began` keeps the stage that it began with.
    """
    if began < first_day:
        first = next(
            (each for each in previous.workouts if each.date >= began and _is_new_runners(each)), None
        )
        return _stage_of(_spell_s(first)) if first else 0
    earned = stages_earned(previous, situation, ())
    for week in reversed(previous.weeks):
        runs = [each for each in week.workouts if _is_new_runners(each) and each.status != "skipped"]
        sessions = situation.between(week.start, week.start + timedelta(days=6))
        if runs and (days := [each.date for each in sessions if each.sport == "running"]):
            stage = earned.get(week.start, _stage_of(max(map(_spell_s, runs))))
            return max(0, stage - (first_day - days[-1]) // STAGE_LOST_IN)
    return 0


def still_walks(workouts: Iterable[Workout], activity_id: str, day: date) -> bool:
    """Whether that run was a run-walk, or a new runner has more of them from that day on."""
    return any(
        _is_new_runners(each) and (each.date >= day or each.activity_id == activity_id) for each in workouts
    )


def outrun_min(plan: Plan, session: Session) -> float | None:
    """The longest workout in a week of run-walks, if this run went far beyond it."""
    runs = [
        each
        for each in plan.workouts
        if each.sport == "running" and monday_of(each.date) == monday_of(session.date)
    ]
    if session.sport != "running" or not runs or not all(map(_is_new_runners, runs)):
        return None
    longest_min = max(each.duration_min for each in runs)
    return longest_min if session.duration_min > FAR_BEYOND * longest_min else None


def _is_paced_by_us(workout: Workout) -> bool:
    is_ours = not (workout.own or workout.regular or workout.kind in ("race", "hike"))
    return is_ours and workout.sport == "running" and workout.duration_min >= SHORTEST_RUN_MIN


def _is_new_runners(workout: Workout) -> bool:
    return workout.kind in ("run_walk", "long") and workout.is_run_walk


def _stage_of(spell_s: float) -> int:
    return max(0, sum(each <= spell_s for each in SPELLS_S) - 1)


def _spell_s(workout: Workout) -> float:
    """The longest time of running without a walk."""
    if not workout.is_run_walk:
        return workout.duration_min * 60
    return max((step.duration_s for step in workout.flat_steps if step.effort != "walk"), default=0)

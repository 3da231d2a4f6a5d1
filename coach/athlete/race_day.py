"""A planned race's workout, as its race plan paces it."""

from coach.athlete.context import Context
from coach.athlete.races import races_ahead
from coach.planning.workouts.race_steps import paced_workout
from coach.records.race import RacePlan
from coach.records.workout import Workout
from coach.training.triathlon import paced_leg


def plan_behind(context: Context, workout: Workout) -> RacePlan | None:
    """For a workout that is one of the athlete's races, and is still to do."""
    if workout.kind != "race" or not workout.is_open:
        return None
    from coach.athlete.racers import plan_of

    races = (
        each
        for each in races_ahead(context)
        if each.date == workout.date and (each.is_triathlon or each.sport == workout.sport)
    )
    return plan_of(context, race) if (race := next(races, None)) else None


def as_raced(context: Context, workout: Workout) -> Workout:
    """For a watch. One who goes by heart rate or by feel, or only means to finish, keeps those targets."""
    plan = plan_behind(context, workout) if context.profile.intensity_metric == "pace" else None
    if plan and plan.legs:
        return paced_leg(workout, next(leg for leg in plan.legs if leg.sport == workout.sport))
    if plan is None or plan.basis in ("to_finish", "by_feel"):
        return workout
    # A calendar would read the time in a cue as a target.
    return workout.replace(
        steps=[step.replace(cue=None) for step in paced_workout(plan, workout.date).flat_steps]
    )

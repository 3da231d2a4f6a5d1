"""A workout as the athlete sees it, once the easing for a flag or a break is laid over it."""

from coach.ops.context import Context
from coach.ops.plans import Schedule
from coach.ops.restrictions import restriction_of
from coach.records.workout import Workout
from coach.training.adaptation.easing import advised
from coach.training.plans.edits import shortened_to


def as_advised(context: Context, schedule: Schedule, workout: Workout) -> Workout:
    restriction = restriction_of(context, workout.date)
    return advised(workout, restriction, schedule.breaks, schedule.recoveries, schedule.situation)


def written_for(context: Context, schedule: Schedule, workout: Workout, wanted_min: float) -> Workout:
    """The longest form of `workout` that is no longer than `wanted_min` once it is eased."""
    for minutes in range(int(workout.duration_min) + 1, int(wanted_min), -1):
        shorter = shortened_to(workout, minutes)
        if as_advised(context, schedule, shorter).duration_min <= wanted_min:
            return shorter
    return shortened_to(workout, wanted_min)

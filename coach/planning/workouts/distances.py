"""Runs in distances, for an athlete who prefers them. It is a view: the plan's rules go by time."""

from coach.planning.workouts.builders import distance_km
from coach.records.profile import Profile
from coach.records.units import km_per_unit
from coach.records.workout import Step, Workout

SHORTEST_S = 300
# In the athlete's unit: halves, and whole ones where rounding changes little.
WHOLE_FROM = 12


def as_prescribed(workout: Workout, profile: Profile) -> Workout:
    """Short repeats keep their time, and so do a regular, a run-walk, hills and the athlete's own."""
    is_ours = workout.sport == "running" and workout.kind != "race" and not (workout.own or workout.regular)
    if profile.prescribe_by == "time" or not is_ours or workout.is_run_walk or workout.ascent_m:
        return workout
    unit_km = km_per_unit(profile.units)

    def measured(step: Step) -> Step:
        if step.distance_m or step.role == "recovery" or step.duration_s < SHORTEST_S or not step.expected_km:
            return step
        units = step.expected_km / unit_km
        rounded = round(units) if units >= WHOLE_FROM else max(1, round(2 * units)) / 2
        return step.replace(distance_m=round(1000 * rounded * unit_km))

    steps = tuple(measured(part) if isinstance(part, Step) else part for part in workout.steps)
    return workout.replace(steps=steps, distance_km=distance_km(steps))

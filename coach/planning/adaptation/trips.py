"""Workouts on days away when the athlete can still train. It is never stored, so it holds for any plan."""

from coach.planning.adaptation.edits import adapted
from coach.planning.situation import Situation
from coach.planning.workouts.builders import easy_workout
from coach.planning.workouts.edits import made_easy, shortened_to
from coach.records.sports import PLANNED_SPORTS
from coach.records.workout import Workout


def within_trips(workout: Workout, situation: Situation) -> Workout:
    """The latest trip on its day decides. The club is at home, so a regular becomes an easy session."""
    trips = [each for each in situation.profile.constraints.trips if each.covers(workout.date)]
    if not trips or not workout.is_open or workout.kind == "race" or workout.own:
        return workout
    trip, there = trips[-1], workout
    if trip.rules_out(workout.sport):
        return workout.replace(status="skipped")
    minutes = min(workout.duration_min, trip.most_min or workout.duration_min)
    is_cut_long = workout.kind == "long" and minutes < workout.duration_min
    if workout.regular or (is_cut_long and workout.sport in PLANNED_SPORTS):
        there = easy_workout(situation, workout.id, workout.date, workout.sport, minutes)
    elif trip.easy_only and workout.hard:
        there = made_easy(workout, situation)
    there = shortened_to(there, minutes) if minutes < there.duration_min else there
    return workout if there == workout else adapted(workout, there, None)

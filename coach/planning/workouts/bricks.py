"""The run that follows a ride at once."""

from coach.planning.workouts.purposes import goal_text
from coach.records.profile import Goal
from coach.records.workout import Workout

SHORTEST_BRICK_MIN = 15


def off_the_bike(run: Workout, goal: Goal) -> Workout:
    if run.duration_min < SHORTEST_BRICK_MIN:
        return run
    purpose = (
        "Start within 5 minutes of your ride, with short, quick steps. "
        f"It teaches heavy legs to run, as they must in {goal_text(goal)}. With no ride, just run."
    )
    title = "Run-walk off the bike" if run.is_run_walk else "Run off the bike"
    return run.replace(brick=True, title=title, purpose=purpose)


def on_its_own(run: Workout) -> Workout:
    title = "Run-walk" if run.is_run_walk else "Easy run"
    return run.replace(brick=False, title=title, purpose="Easy aerobic time; you should be able to talk.")

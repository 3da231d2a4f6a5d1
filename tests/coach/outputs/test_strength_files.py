"""Strength sessions as FIT workouts and as text for intervals.icu."""

import pytest

from coach.outputs.fit_workout import fit_workout
from coach.outputs.intervals_text import Wording, intervals_text
from coach.planning.workouts.edits import shortened_to
from coach.planning.workouts.lifts import lift_library, strength_workout
from coach.records.profile import Profile
from tests.athletes import MONDAY
from tests.coach.outputs.test_swim_files import summary_of
from tests.coach.outputs.test_workout_files import NOW, by_garmin_sdk


def session(kind, equipment="gym"):
    return strength_workout(Profile(strength_equipment=equipment), "w", MONDAY, kind)


def test_exercises_sets_and_reps_are_read_back():
    content = fit_workout(session("heavy"), "hr", NOW)

    summary, (warm_up, *steps) = summary_of(content), by_garmin_sdk(content)

    assert (summary["sport"], summary["sub_sport"]) == ("training", "strength_training")
    assert warm_up["intensity"] == "warmup"
    lifts, rests, repeats = steps[::3], steps[1::3], steps[2::3]
    assert [each["exercise_category"] for each in lifts] == [
        "squat",
        "deadlift",
        "lunge",
        "calf_raise",
        "plank",
    ]
    assert [each.get("duration_reps") for each in lifts] == [4, 4, 8, 8, None]
    assert (lifts[0]["wkt_step_name"], lifts[-1]["duration_time"]) == ("Back squat", 60)
    assert lifts[0]["notes"].endswith("until your thighs are level.")
    assert [each["repeat_steps"] for each in repeats] == [4, 4, 3, 3, 3]
    assert (rests[0]["intensity"], rests[0]["duration_time"]) == ("rest", 150)


def test_intervals_icu_gets_timed_steps_whose_cues_have_no_figures():
    text = intervals_text(session("build"), Wording("pace"))

    assert "3x\n- Back squat six reps 24s\n- 2m intensity=rest\n" in text
    assert "- Dumbbell split squat eight reps each side 48s" in text


@pytest.mark.parametrize("equipment", ["none", "gym"])
@pytest.mark.parametrize("kind", lift_library().kinds)
def test_a_session_cut_again_and_again_keeps_its_order_and_loses_sets_first(kind, equipment):
    workout = session(kind, equipment)
    names = list(dict.fromkeys(step.exercise.name for step in workout.flat_steps if step.exercise))

    assert workout.duration_min == round(workout.duration_min) <= 50
    for minutes in range(int(workout.duration_min) - 1, 4, -2):
        workout = shortened_to(workout, minutes)
        left = list(dict.fromkeys(step.exercise.name for step in workout.flat_steps if step.exercise))
        assert workout.duration_min == minutes
        assert left == names[: len(left)] != []
        assert minutes < 15 or left == names

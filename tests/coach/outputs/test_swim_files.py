"""Swims as FIT workouts and as text for intervals.icu."""

import pytest
from garmin_fit_sdk import Decoder, Stream

from coach.outputs.fit_workout import fit_workout
from coach.outputs.intervals_text import Wording, intervals_text
from coach.planning.workouts.swims import swim_workout
from coach.records.profile import Profile
from tests.athletes import MONDAY, situation_of
from tests.coach.outputs.test_workout_files import NOW, by_garmin_sdk


def swim(kind, pool_length_m=25):
    return swim_workout(situation_of(Profile(css=110, pool_length_m=pool_length_m)), "w", MONDAY, kind, 45)


def summary_of(content):
    return Decoder(Stream.from_byte_array(bytearray(content))).read()[0]["workout_mesgs"][0]


@pytest.mark.parametrize(
    ("length_m", "unit", "pace"), [(25, "metric", "1:50/100 m"), (22.86, "statute", "1:41/100 yd")]
)
def test_a_pool_swim_is_read_back_with_its_lengths_strokes_and_rests(length_m, unit, pace):
    workout = swim("threshold", length_m)
    content = fit_workout(workout, "hr", NOW)

    summary, steps = summary_of(content), by_garmin_sdk(content)

    assert (summary["sport"], summary["sub_sport"]) == ("swimming", "lap_swimming")
    assert (summary["pool_length"], summary["pool_length_unit"]) == (length_m, unit)
    warm_up, drill, rest, again, main = steps[:5]
    assert (warm_up["intensity"], warm_up["target_stroke_type"]) == ("warmup", "freestyle")
    assert (drill["duration_distance"], drill["target_stroke_type"]) == (2 * length_m, "drill")
    assert (rest["intensity"], rest["duration_time"]) == ("rest", 20)
    assert (again["duration_step"], again["repeat_steps"]) == (1, 4)
    assert (main["duration_distance"], main["notes"]) == (4 * length_m, pace)
    metres = []
    for step in steps:
        more = step.get("repeat_steps", 1) - 1
        metres.append(
            more * sum(metres[step["duration_step"] :]) if more else step.get("duration_distance", 0)
        )
    assert sum(metres) == pytest.approx(1000 * workout.distance_km, abs=0.1)


def test_open_water_goes_by_time_with_no_pool():
    content = fit_workout(swim("open_water"), "pace", NOW)

    assert summary_of(content)["sub_sport"] == "open_water"
    assert "pool_length" not in summary_of(content)
    assert by_garmin_sdk(content)[0]["duration_time"] == 300


@pytest.mark.parametrize(("length_m", "length"), [(25, "100mtr"), (22.86, "100yrd")])
def test_intervals_icu_gets_lengths_a_pace_per_100_and_rests(length_m, length):
    text = intervals_text(swim("threshold", length_m), Wording("rpe", "imperial"))

    assert f"x\n- Threshold {length} 1:50/100m Pace\n- 15s intensity=rest\n" in text

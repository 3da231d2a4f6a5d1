from datetime import datetime
from unittest.mock import patch

import pytest

from coach.athlete.schedule import install_plan
from coach.records.plan import Plan, Week
from coach.records.workout import Repeat, Step, Workout
from coach.sources.services.arrivals import read_original
from tests.builders.fit import fit_file, ride, run
from tests.builders.xml import gpx_file
from tests.coach.planning.adaptation.scenes import MONDAY, THU, TUE, WED, did, go, plan_of, with_plan

EASY_PACE, FAST_PACE = {"low": 330, "high": 370}, {"low": 256, "high": 264}
MORNING = datetime.fromisoformat("2027-01-04T06:00:00+01:00")


def planned(chat, sport, *steps):
    workout = Workout(id="w", date=MONDAY, sport=sport, kind="x", title="Session", purpose="p", steps=steps)
    chat.with_profile(ftp=250, sports=["running", "cycling"])
    week = Week(start=MONDAY, phase="build", workouts=[workout])
    chat.athlete.transact(
        lambda c: install_plan(c, Plan(id="p", goal=c.profile.goal, starts=MONDAY, weeks=[week]))
    )
    return chat


def easy(seconds, **target):
    return Step(effort="easy", duration_s=seconds, intensity=0.7, **target)


def in_stages(*stages):
    """A value for each second, from (seconds, value) pairs."""
    values = [value for seconds, value in stages for _ in range(seconds)]
    return len(values) / 60, lambda second: values[min(second, len(values) - 1)]


def five_by_four(chat):
    jog = easy(180, power_w={"low": 130, "high": 170})
    work = Step(effort="interval", duration_s=240, intensity=1.12, power_w={"low": 270, "high": 290})
    return planned(chat, "cycling", jog.replace(duration_s=600), Repeat(times=5, steps=[work, jog]))


def ridden(*watts):
    minutes, power = in_stages((733, 150), *(stage for w in watts for stage in [(240, w), (180, 120)]))
    return fit_file(ride(minutes, start=MORNING, power_w=power))


def test_intervals_done_as_written_are_not_faulted_for_uneven_power(chat):
    said = five_by_four(chat).upload("ride.fit", ridden(280, 282, 279, 281, 280))
    assert "5 of 5 efforts on target." in said
    assert "2. 282 W" in said


def test_last_decodes_a_hard_workout_once_for_its_review_and_its_chart(chat):
    five_by_four(chat).upload("ride.fit", ridden(280, 282, 279, 281, 280))
    with patch("coach.sources.services.arrivals.read_original", wraps=read_original) as decoding:
        assert "5 of 5 efforts on target." in chat.send("/last")
    assert chat.replies[0].attachments
    assert decoding.call_count == 1


def test_a_fade_is_named_repeat_by_repeat(chat):
    said = five_by_four(chat).upload("ride.fit", ridden(315, 285, 275, 250, 245))
    assert "1. 315 W, high" in said
    assert "5. 245 W, low" in said
    assert "started too hard and faded" in said


def test_repeats_that_were_left_out_are_not_invented(chat):
    said = five_by_four(chat).upload("ride.fit", ridden(280, 280, 280, 140, 140))
    assert "3 of 5 efforts on target. I found only 3." in said


def test_repeats_by_distance_are_timed_over_their_distance(chat):
    work = Step(effort="interval", duration_s=104, distance_m=400, intensity=1.1, pace_s_per_km=FAST_PACE)
    jog = easy(90, pace_s_per_km=EASY_PACE)
    planned(chat, "running", jog.replace(duration_s=600), Repeat(times=3, steps=[work, jog]))
    minutes, speed = in_stages((600, 2.9), *[(80, 5.0), (100, 2.5)] * 3)
    said = chat.upload("run.fit", fit_file(run(minutes, start=MORNING, speed_ms=speed)))
    assert said.count("3:20/km, fast") == 3


def test_a_file_with_positions_but_no_speed_has_its_repeats_timed_and_its_pace_drawn(chat):
    work = Step(effort="interval", duration_s=240, intensity=1.1, pace_s_per_km=FAST_PACE)
    jog = easy(120, pace_s_per_km=EASY_PACE)
    planned(chat, "running", jog.replace(duration_s=600), Repeat(times=3, steps=[work, jog]))
    minutes, speed = in_stages((600, 2.9), *[(240, 1000 / 260), (120, 2.5)] * 3)
    said = chat.upload("run.gpx", gpx_file(run(minutes, start=MORNING, speed_ms=speed, hr=None)))
    assert "3 of 3 efforts on target" in said
    chat.send("/last")
    assert any(reply.attachments for reply in chat.replies)


@pytest.mark.parametrize(
    ("pace", "verdict"),
    [(300, "Too fast for an easy run"), (350, "easy enough"), (400, "fine on an easy day")],
)
def test_an_easy_run_is_judged_against_its_range(chat, pace, verdict):
    planned(chat, "running", easy(2400, pace_s_per_km=EASY_PACE))
    assert verdict in chat.upload("run.fit", fit_file(run(40, start=MORNING, speed_ms=1000 / pace)))


def test_treadmill_pace_is_not_judged(chat):
    planned(chat, "running", easy(2400, pace_s_per_km=EASY_PACE))
    indoors = run(40, start=MORNING, speed_ms=4.0, sub_sport="treadmill", gps=False)
    said = chat.upload("run.fit", fit_file(indoors))
    assert "cannot be verified" in said
    assert "Too fast" not in said


def test_done_logs_the_workout_once_and_asks_for_its_effort(chat):
    go(with_plan(chat), THU).send("/today")
    assert "How did it feel?" in chat.press("Done")
    assert "this felt like 8" in chat.press("Very hard")
    assert "already logged" in chat.press("Done")
    logged = [each for each in chat.cli("activities", "--json").json if each["date"] == str(THU)]
    assert [(each["duration_s"], each["rpe"], each["distance_m"]) for each in logged] == [(2400, 8, None)]


def test_done_works_again_after_an_undo(chat):
    go(with_plan(chat), THU).send("/today")
    chat.press("Done")
    chat.press("Undo")
    assert plan_of(chat).workouts_on(THU)[0].status == "scheduled"
    chat.press("Done")
    assert plan_of(chat).workouts_on(THU)[0].status == "completed"


@pytest.mark.parametrize(
    ("session", "status"),
    [
        (did(TUE, 44, rpe=7), "completed"),
        (did(WED, 44, rpe=7), "completed"),
        (did(WED, 44, rpe=3), "skipped"),
        (did(TUE, 8), "skipped"),
        (did(TUE, 45, "cycling"), "skipped"),
    ],
    ids=["as planned", "a day late", "something else a day late", "far too short", "another sport"],
)
def test_a_session_completes_only_a_workout_that_it_resembles(chat, session, status):
    go(with_plan(chat), THU).add(session)
    assert plan_of(chat).workouts_on(TUE)[0].status == status


def test_last_with_no_activity_says_how_to_add_one(chat):
    assert "/log" in chat.with_profile().send("/last")

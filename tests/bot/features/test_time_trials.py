"""A planned time trial, and the paces that follow from it."""

import re
from datetime import datetime

import pytest

from tests.bot.features.test_review import in_stages
from tests.builders.fit import fit_file, run
from tests.coach.planning.adaptation.scenes import THU, TUE, go, plan_of, with_plan

WEEK = {1: ("time_trial", 50), 3: ("goal_pace", 50), 4: ("recovery", 30), 6: ("long", 70)}
HALF = {"type": "half_marathon", "date": "2027-04-11"}
START = datetime.fromisoformat("2027-01-05T07:00:00+01:00")


@pytest.fixture
def runner(chat):
    return go(with_plan(chat, WEEK, goal=HALF), TUE, "09:00")


def recorded(trial_s, **fields):
    minutes, speed = in_stages((900, 2.8), (trial_s, 5000 / trial_s), (600, 2.7))
    return fit_file(run(minutes, start=START, speed_ms=speed, **fields))


def goal_pace(chat):
    steps = plan_of(chat).workouts_on(THU)[0].flat_steps
    return next(step.pace_s_per_km.middle for step in steps if step.effort == "goal_pace")


def test_the_trial_is_found_inside_its_recording_and_sets_the_coming_paces_once(runner):
    assert goal_pace(runner) == 296

    assert "5k in 21:40 on Tuesday 5 January points to a VDOT of 45.3" in runner.upload(
        "a.fit", recorded(1300)
    )
    runner.press("Use")

    assert goal_pace(runner) == 283
    assert "VDOT" not in runner.send("/log walk 20 min")


def test_a_trial_logged_alone_counts_in_full_and_may_slow_the_paces(runner):
    said = runner.send("/log run 5k 23:40")

    assert "points to a VDOT of 40.9" in said
    assert "if that was a full effort" in said
    assert "shorter" not in said
    assert plan_of(runner).workouts_on(TUE)[0].status == "completed"


def test_a_downhill_trial_counts_for_less(runner):
    said = runner.upload("a.fit", recorded(1300, altitude_m=lambda second: 500 - 0.1 * second))

    assert "5k in 21:40 on Tuesday 5 January" in said
    assert float(re.search(r"VDOT of (\d+\.\d)", said)[1]) < 43


def test_an_easy_run_in_its_place_offers_nothing(runner):
    assert "VDOT" not in runner.upload("a.fit", recorded(1750))


def test_a_trial_that_is_only_marked_done_offers_nothing(runner):
    runner.send("/today")

    assert "VDOT" not in runner.press("Done")


def test_a_slower_target_slows_goal_pace_and_another_goal_leaves_this_plans_alone(runner):
    runner.with_profile(goal=HALF | {"target_time_s": 6330}, constraints={})
    assert goal_pace(runner) == 300

    runner.with_profile(goal={"type": "5k", "date": "2027-03-06"}, constraints={}, vdot=44)
    assert goal_pace(runner) >= 290

"""The week's card and its review."""

from datetime import timedelta

import pytest

from bot.features.week import week_review_card
from coach.ops.plan import advised_plan, week_in_review
from tests.chat import activity


@pytest.fixture
def runner(chat):
    chat.with_profile(constraints={"rest_days": ["thursday", "saturday", "monday"]}).send("/plan new")
    return chat


def test_a_new_plan_in_midweek_keeps_the_days_that_were_missed(runner):
    runner.go_to("2027-01-06T08:00+01:00")
    missed = next(line for line in runner.send("/week").splitlines() if line.startswith("Tue"))
    assert "not done" in missed

    assert runner.cli("plan", "new").code == 0

    assert str(runner.call(advised_plan).starts) == "2027-01-06"
    assert missed in runner.send("/week")


def test_a_run_marked_done_counts_its_planned_distance(runner):
    workout = runner.call(advised_plan).workouts[0]
    runner.add(activity("2027-01-04T07:00+01:00", 30, distance_m=5000))
    assert "Done: 30 min, 5 km running" in runner.send("/week")
    runner.go_to(f"{workout.date}T08:00+01:00")
    runner.send("/today")
    runner.press("Done")

    assert f"about {5 + workout.distance_km:.0f} km running" in runner.send("/week")
    runner.add(activity("2027-01-04T19:00+01:00", 12))
    assert f"at least {5 + workout.distance_km:.0f} km running" in runner.send("/week")


def test_the_review_tells_a_skip_from_a_miss(runner):
    first, second, *_ = runner.call(advised_plan).workouts
    runner.send(f"/skip {first.date}")
    runner.go_to(f"{second.date + timedelta(days=1)}T08:00+01:00")

    said = week_review_card(runner.call(week_in_review), "metric").text

    assert "You did 0 of 1 workout so far, and chose to skip 1 more." in said
    assert f"Not done: {second.date:%a} {second.title}.\nSkipped by choice: {first.date:%a}" in said

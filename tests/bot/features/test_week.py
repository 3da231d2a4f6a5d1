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


def test_a_past_skip_reads_as_rest_and_leaves_the_planned_total(runner):
    first, second, *_ = runner.call(advised_plan).workouts
    runner.send(f"/skip {first.date}")
    planned = next(line for line in runner.send("/week").splitlines() if line.startswith("Planned"))
    runner.go_to(f"{second.date + timedelta(days=1)}T08:00+01:00")

    week = runner.send("/week")

    assert f"{first.date:%a} {first.date.day}: Rest (was {first.title}" in week
    assert f"{second.date:%a} {second.date.day}: ✗ {second.title}" in week
    assert planned in week
    assert "You skipped it." in runner.send(f"/today {first.date}")


def test_what_the_old_plan_missed_is_not_counted_in_the_new_plans_week(runner):
    runner.go_to("2027-01-06T08:00+01:00")
    runner.cli("plan", "new")

    review = runner.call(week_in_review)

    assert [f"{each.date:%a}" for each in review.replaced] == ["Tue"]
    assert review.workouts.due == 0
    assert review.week.planned.duration_min == sum(each.duration_min for each in review.still_open)


def test_the_review_and_next_weeks_proposal_count_the_same_workouts(chat):
    chat.with_profile().send("/profile strength 2")
    chat.send("/plan new")
    chat.go_to("2027-01-10T19:00+01:00")
    chat.add(activity("2027-01-10T07:00+01:00", 60, distance_m=10_000))

    said = week_review_card(chat.call(week_in_review), "metric").text

    assert "You did 1 of 3 workouts.\nYou did 0 of 2 strength sessions." in said
    assert "You did 1 of 3 workouts in the last 7 days" in chat.send("/nextweek")


@pytest.fixture
def lifter(chat):
    lifting = {"sport": "weightlifting", "days": ["tuesday", "friday"], "duration_min": 60, "hard": True}
    yoga = {"sport": "yoga", "days": ["wednesday"], "duration_min": 30}
    chat.with_profile(other_sports=[lifting, yoga]).send("/plan new")
    return chat


def test_lifting_is_off_and_then_light_after_a_marathon_and_yoga_stays(lifter):
    lifter.go_to("2027-01-10T19:00+01:00")
    lifter.send("/log run 42.2 km 3:50:00 race")
    lifter.press("Yes, log it")
    lifter.go_to("2027-01-11T08:00+01:00")

    week = lifter.send("/week")

    assert "Tue 12: Rest\nWed 13: Yoga, 30 min" in week
    assert "Fri 15: Weightlifting, 30 min" in week
    assert "on Tuesday, skip weightlifting; on Friday, keep weightlifting easy, 30 min at most" in week


def test_a_fever_takes_every_other_sport_off_the_week(lifter):
    lifter.send("I have a fever")

    week = lifter.send("/week")

    assert "Tue 5: Rest\nWed 6: Rest" in week
    assert "on Tuesday and Friday, skip weightlifting; on Wednesday, skip yoga" in week

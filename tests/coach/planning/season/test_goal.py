from datetime import date, timedelta

import pytest

from coach.athlete.schedule import schedule_of
from coach.ops.goal import change_goal
from coach.planning.rules import check_plan
from coach.records.base import CoachError
from coach.records.profile import Goal
from tests.coach.planning.adaptation.scenes import (
    MONDAY,
    SUN,
    THU,
    TUE,
    WED,
    did,
    go,
    pending,
    plan_of,
    usual_history,
)

NEXT_MONDAY = MONDAY + timedelta(weeks=1)
HALF = date(2027, 4, 11)


@pytest.fixture
def runner(chat):
    chat.with_profile().add(*usual_history())
    chat.send("/plan new")
    return chat


def profile_of(chat):
    return chat.athlete.transact(lambda context: context.profile)


def test_the_goal_is_shown_with_the_time_left(runner):
    text = runner.send("/goal")
    assert "half marathon on Sunday 11 April 2027" in text
    assert "13 weeks and 6 days to go" in text


@pytest.mark.parametrize(
    ("words", "goal"),
    [
        ("10k on 14 March in 45:00", Goal(type="10k", date=date(2027, 3, 14), target_time_s=2700)),
        ("date 25 April", Goal(type="half_marathon", date=date(2027, 4, 25))),
        ("move it to 2 May", Goal(type="half_marathon", date=date(2027, 5, 2))),
        ("sub 1:40", Goal(type="half_marathon", date=HALF, target_time_s=6000)),
        ("half in 1:41", Goal(type="half_marathon", date=HALF, target_time_s=6060)),
        ("15k on 14 March", Goal(type="road_race", distance_km=15, date=date(2027, 3, 14))),
        ("the race has been moved to 2 May", Goal(type="half_marathon", date=date(2027, 5, 2))),
        ("no date", Goal(type="half_marathon")),
        ("just stay fit", Goal()),
        ("gran fondo 120 km on 16 May", Goal(type="cycling_event", date=date(2027, 5, 16), distance_km=120)),
    ],
)
def test_a_goal_in_words_changes_only_once_accepted(runner, words, goal):
    before = profile_of(runner).goal
    runner.send(f"/goal {words}")
    assert profile_of(runner).goal == before
    runner.send("yes")
    assert profile_of(runner).goal == plan_of(runner).goal == goal


@pytest.mark.parametrize("words", ["asdf", "10k on 2020-03-01", "5k in 9:00 on 14 March", "remove 7 March"])
def test_words_that_make_no_goal_propose_nothing(runner, words):
    assert runner.send(f"/goal {words}")
    assert pending(runner) == ()


def test_a_new_target_time_keeps_the_workouts(runner):
    before = plan_of(runner)
    runner.send("/goal target 1:20:00")
    runner.press("Accept")
    assert plan_of(runner).weeks == before.weeks
    assert "Your target of 1:20:00 is" in runner.send("/plan")


def test_a_goal_can_be_picked_by_buttons(runner):
    runner.send("/goal")
    runner.press("New goal")
    assert "When is it?" in runner.press("10k")
    runner.send("14 March")
    runner.press("Accept")
    assert plan_of(runner).goal == Goal(type="10k", date=date(2027, 3, 14))


def test_a_change_by_wednesday_takes_over_this_week_and_keeps_what_was_done(runner):
    old = plan_of(runner)
    go(runner, TUE).send("/today")
    runner.press("Done")
    go(runner, WED).send("/goal 10k on 14 March")
    runner.press("Accept")
    plan = plan_of(runner)
    assert plan.starts == WED
    assert [each.status for each in plan.workouts_on(TUE)] == ["completed"]
    assert (runner.athlete.folder.root / f"plans/archive/{old.id}.yaml").exists()
    assert "Goal: half marathon on Sunday 11 April 2027 · was 10k" in runner.send("/undo")
    assert (plan_of(runner).id, profile_of(runner).goal) == (old.id, old.goal)


@pytest.mark.parametrize("words", ["10k on 14 March", "fitness", "marathon in 20 weeks"])
def test_a_change_from_thursday_starts_next_monday_within_the_rules(runner, words):
    runner.add(did(TUE, 45))
    this_week = plan_of(go(runner, THU)).weeks[0]
    runner.send(f"/goal {words}")
    runner.press("Accept")
    schedule = runner.athlete.transact(schedule_of)
    assert (schedule.written.starts, schedule.written.weeks[0]) == (NEXT_MONDAY, this_week)
    assert [each for each in check_plan(schedule.written, schedule.situation) if each.date > SUN] == []


def test_a_race_this_sunday_cannot_wait_for_monday(runner):
    go(runner, THU).send("/goal 5k on 10 January")
    runner.press("Accept")
    assert [each.kind for each in plan_of(runner).workouts_on(SUN)] == ["race"]


def test_a_tune_up_race_joins_the_plan_and_leaves_the_goal(runner):
    runner.send("/goal tune-up 10k on 7 March")
    runner.press("Accept")
    assert [each.date for each in plan_of(runner).workouts if each.kind == "race"] == [date(2027, 3, 7), HALF]


def test_a_model_only_proposes_a_goal_or_limits(runner):
    wishes = [{"field": "days_off", "value": "Tuesday"}, {"field": "goal", "value": "10k on 14 March"}]
    runner.call(change_goal, actor="model", changes=wishes)
    assert profile_of(runner).constraints.rest_days == ()
    assert "Days off: Tue" in runner.send("/suggestions")
    runner.press("Accept")
    assert plan_of(runner).goal.type == "10k"
    assert all(each.date.weekday() != TUE.weekday() for each in plan_of(runner).workouts)
    with pytest.raises(CoachError, match="no goal or limit"):
        runner.call(change_goal, actor="model", changes=[{"field": "ftp", "value": "300"}])


@pytest.mark.parametrize("words", ["what should I do today", "feeling flat today", "ran 8k in 45 min"])
def test_talk_of_something_else_is_not_taken_for_the_date(runner, words):
    runner.send("/goal marathon")
    runner.send(words)
    assert pending(runner) == ()


def test_a_goal_that_takes_over_on_monday_is_counted_alike_in_the_proposal_and_the_cards(chat):
    chat.with_profile().send("/plan new")
    chat.wait(days=3)
    assert "This week stays, as week 1 of 11" in chat.send("/goal 10k on 21 March")
    chat.press("Accept")
    assert "11 weeks from Monday 4 January" in chat.send("/plan")
    assert "week 2 of 11" in chat.send("/today monday")


@pytest.mark.parametrize("answer", [lambda chat: chat.press("Marathon"), lambda chat: chat.send("26.2")])
def test_another_race_with_no_distance_is_asked_about(runner, answer):
    assert "How far" in runner.send("/goal Boston April 19, sub 2:55")
    assert pending(runner) == ()
    answer(runner)
    runner.press("Accept")
    assert profile_of(runner).goal == Goal(type="marathon", date=date(2027, 4, 19), target_time_s=10500)


@pytest.mark.parametrize(
    ("words", "nearest"), [("10k charity walk", "10k"), ("duathlon", "triathlon_sprint")]
)
def test_an_event_with_no_plan_is_named_and_the_nearest_is_only_offered(runner, words, nearest):
    assert "The nearest is" in runner.send(f"/goal {words} on 6 June")
    assert pending(runner) == ()
    runner.send("yes")
    runner.press("Accept")
    assert profile_of(runner).goal == Goal(type=nearest, date=date(2027, 6, 6))


def test_the_same_distance_in_another_month_does_not_keep_the_old_day(runner):
    assert "When is it?" in runner.send("/goal half marathon in October")

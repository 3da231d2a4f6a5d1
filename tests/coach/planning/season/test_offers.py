from datetime import date, timedelta

import pytest

from bot.chat import pushes
from bot.features.review import follow_up
from tests.coach.planning.adaptation.scenes import (
    MONDAY,
    SUN,
    TUE,
    did,
    go,
    plan_of,
    usual_history,
    with_plan,
)


def days_on(number):
    return MONDAY + timedelta(days=number)


def test_imported_history_brings_one_offer_to_recalibrate(chat):
    chat.with_profile().send("/plan new")
    assert plan_of(chat).cold_start
    history = usual_history()
    chat.add(*history)
    text = chat.run(lambda turn: follow_up.after_new_activities(turn, [each.id for each in history]))
    assert "enough of your training to recalibrate" in text
    chat.press("Accept")
    assert not plan_of(chat).cold_start
    assert "recalibrate" not in go(chat, TUE).run(pushes.morning)


def test_a_declined_offer_does_not_come_again(chat):
    chat.with_profile().send("/plan new")
    chat.add(*usual_history())
    assert "recalibrate" in chat.run(pushes.morning)
    chat.press("Decline")
    assert "recalibrate" not in go(chat, TUE).run(pushes.morning)


def test_an_offer_waits_while_a_question_is_open(chat):
    chat.with_profile().send("/plan new")
    chat.add(*usual_history())
    chat.send("/reset hard")
    assert "recalibrate" not in chat.run(pushes.morning)
    assert "recalibrate" in go(chat, TUE).run(pushes.morning)


def test_after_the_race_come_easy_days_that_reach_into_the_next_plan(chat):
    chat.with_profile(goal={"type": "half_marathon", "date": SUN}).add(*usual_history())
    chat.send("/plan new")
    text = go(chat, SUN, "14:00").send("/log run 21.1k 1h44 rpe 9")
    assert "easy, until Monday 18 January" in text
    assert "What would you like to train for next?" in text
    chat.send("10k on 28 March")
    chat.press("Accept")
    plan = plan_of(chat)
    recovering = [each for each in plan.workouts if SUN < each.date <= date(2027, 1, 18)]
    assert (plan.goal.type, plan.starts) == ("10k", days_on(7))
    assert recovering
    assert all("after your race" in each.adapted_because for each in recovering)
    assert [each.is_open and not each.hard for each in recovering] == [
        each.date > days_on(8) for each in recovering
    ]


def test_two_weeks_lost_to_an_injury_bring_an_offer_of_a_new_plan(chat):
    go(with_plan(chat, weeks=8), TUE).send("I pulled my hamstring")
    assert "new plan" not in go(chat, days_on(14)).run(pushes.morning)
    assert "no run from you in the 14 days after you reported" in go(chat, days_on(15)).run(pushes.morning)
    chat.press("Accept")
    assert plan_of(chat).starts == days_on(15)


def test_an_injury_that_was_soon_run_off_brings_none(chat):
    go(with_plan(chat, weeks=8), TUE).send("I pulled my hamstring")
    chat.add(*(did(days_on(number), 40) for number in (6, 8, 10, 13)))
    assert "hamstring" not in go(chat, days_on(15)).run(pushes.morning)


@pytest.mark.parametrize("better_after", [0, 2])
@pytest.mark.parametrize("unlogged", [14, 25])
def test_a_gap_after_a_recovery_is_not_put_down_to_the_injury(chat, better_after, unlogged):
    with_plan(chat, weeks=8).send("my knee hurts")
    go(chat, days_on(better_after), "09:00").send("/recovered")
    go(chat, days_on(better_after + unlogged))
    assert "knee" not in chat.run(pushes.morning) + chat.send("/log run 5k 30 min")


def test_nor_is_a_gap_in_which_the_athlete_kept_training(chat):
    go(with_plan(chat, weeks=8), TUE).send("I pulled my hamstring")
    go(chat, days_on(10)).send("/today")
    chat.press("I kept training")
    assert "hamstring" not in go(chat, days_on(15)).run(pushes.morning)


def test_a_long_spell_is_named_by_the_days_that_it_was_flagged(chat):
    with_plan(chat, weeks=8)
    for day in range(0, 16, 2):
        go(chat, days_on(day)).send("my knee hurts")
    go(chat, days_on(16)).send("/recovered")
    assert "knee injury was flagged for 16 days" in go(chat, days_on(17)).run(pushes.morning)


def test_a_new_plan_does_not_end_run_walk_early(chat):
    new = {"current_weekly_run_km": 0, "current_longest_run_min": None, "recent_race": None}
    chat.with_profile(**new, goal={"type": "5k", "date": "2027-04-11"}).send("/plan new")
    chat.add(
        *(did(each.date, each.duration_min) for each in plan_of(chat).workouts if each.date < days_on(21))
    )
    assert "recalibrate" not in go(chat, days_on(21)).run(pushes.morning)
    chat.send("/goal 5k on 25 April")
    chat.press("Accept")
    assert {each.kind for each in plan_of(chat).weeks[0].workouts} == {"run_walk"}

"""What Sunday's review counts against the athlete, and how long its proposal stands."""

from bot.chat import pushes
from tests.coach.planning.adaptation.scenes import SAT, SUN, THU, TUE, did, go, pending, with_plan


def test_training_from_before_the_plan_began_is_not_on_top_of_it(chat):
    go(chat.with_profile(), SAT).add(did(TUE, 60), did(THU, 60))
    chat.send("/plan new")
    review = go(chat, SUN, "18:00").run(pushes.week_review)
    assert "Done: 2 h" in review
    assert "more time than planned" not in review
    assert "On top of the plan" not in review


def test_a_workout_that_the_morning_card_ruled_out_is_not_missed(chat):
    go(with_plan(chat), TUE, "09:00").send("I have a cold")
    assert "Day off" in go(chat, THU, "07:00").send("/today")
    assert "Left out on my advice: Tue" in (review := go(chat, SUN, "18:00").run(pushes.week_review))
    assert "Thu Easy run" in review.partition("Left out on my advice")[2].splitlines()[0]


def test_a_proposal_ends_once_all_its_days_have_passed(chat):
    go(with_plan(chat, week={1: ("easy", 40), 3: ("easy", 40)}), SUN, "18:00").add(did(THU, 40))
    assert "10% less" in chat.send("/nextweek")
    assert pending(go(chat, "2027-01-14"))
    assert not pending(go(chat, "2027-01-15"))

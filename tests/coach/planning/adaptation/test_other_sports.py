"""Fixed days of other sports: one day called off or moved, and the last days before a race."""

import pytest

from coach.ops.change_plan import change_plan
from tests.coach.planning.adaptation.scenes import SAT, SUN, log, on, with_plan

CLIMBING = {"sport": "climbing", "days": ["wednesday", "saturday"], "duration_min": 120}
CROSSFIT = {"sport": "crossfit", "days": ["friday"], "hard": True}


def climber(chat):
    return with_plan(chat, other_sports=[CLIMBING])


@pytest.mark.parametrize(
    "words", ["not climbing on Saturday", "/skip saturday", "Saturday's climbing is cancelled"]
)
def test_one_day_is_called_off_and_the_next_week_keeps_it(chat, words):
    assert "Sat 9 Jan: Climbing, 2 h → off" in climber(chat).send(words)
    assert "Sat 9: Rest" in chat.send("/week")
    assert "Sat 16: Climbing" in chat.send("/week 2")
    chat.send("/undo")
    assert "Sat 9: Climbing" in chat.send("/week")


def test_buttons_alone_move_one_day_and_an_old_button_changes_nothing(chat):
    climber(chat).send("/move")
    chat.press("Sat 9 Jan: Climbing")
    assert "Wed 6 Jan" not in chat.labels
    assert "Climbing, 2 h: Sat 9 Jan → Fri 8 Jan" in chat.press("Fri 8 Jan")
    assert "no climbing to come on Saturday 9 January" in chat.press("Thu 7 Jan")
    assert "Fri 8: Easy run, 40 min + Climbing, 2 h\nSat 9: Rest" in chat.send("/week")


def test_naming_the_sport_leaves_that_days_run_alone(chat):
    with_plan(chat, other_sports=[CLIMBING | {"days": ["sunday"]}]).send("/skip climbing sunday")
    assert on(chat, SUN) == [("long", 70)]
    assert "Climbing" not in chat.send("/week")


def test_moving_a_hard_day_beside_a_key_run_takes_a_second_tap(chat):
    warning = with_plan(chat, other_sports=[CROSSFIT]).send("crossfit on monday instead of friday")
    assert "hard days in a row" in warning
    assert "tire your legs" in warning
    assert log(chat) == []
    assert "Fri 8 Jan → Mon 4 Jan" in chat.press("Do it anyway")


def test_a_model_can_only_propose_it(chat):
    request = {"action": "skip", "date": SAT, "other_sport": "Climbing"}
    climber(chat).call(change_plan, "model", changes=[request], reason="The gym is shut.")
    assert "Sat 9: Climbing" in chat.send("/week")
    chat.send("/suggestions")
    chat.press("Accept")
    assert "Sat 9: Rest" in chat.send("/week")


def test_plan_week_and_day_agree_on_what_to_drop_before_the_race_and_yoga_stays(chat):
    yoga = {"sport": "yoga", "days": ["friday"]}
    chat.with_profile(goal={"type": "10k", "date": "2027-01-24"}, other_sports=[CLIMBING, yoga])
    advice = "on Wednesday, keep climbing easy, 1 h at most; on Saturday, skip climbing."
    assert advice in chat.send("/plan new")
    week = chat.send("/week 3")
    assert advice in week
    assert ("Climbing, 1 h" in week, "Climbing, 2 h" in week, "Yoga, 1 h" in week) == (True, False, True)
    assert "To race fresh on Sunday, skip climbing." in chat.send("/today 23 January")
    assert "race fresh" not in chat.send("/today 16 January")
    chat.send("/skip 24 January")
    assert "race fresh" not in chat.send("/week 3")

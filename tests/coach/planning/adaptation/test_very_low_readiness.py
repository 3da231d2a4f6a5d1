"""Readiness in the band of rest."""

from datetime import timedelta

import pytest

from coach.athlete.weeks import review_week
from tests.coach.planning.adaptation.scenes import FRI, MONDAY, SUN, THU, TUE, did, go, on, with_plan


def spike(chat, day):
    chat.add(*(did(day - timedelta(days=ago), 150, "swimming", rpe=6) for ago in range(1, 5)))
    return go(chat, day)


def worn_out(chat, day):
    """With too little history for a load ratio."""
    chat.add(did(day - timedelta(days=20)), *(did(day - timedelta(days=ago), 80, rpe=7) for ago in (1, 2, 3)))
    assert "rest today" in go(chat, day).send("/checkin 1 1 5")
    return chat


@pytest.mark.parametrize("day", [TUE, THU, SUN], ids=["hard", "easy", "long"])
@pytest.mark.parametrize("tire", [spike, worn_out])
def test_the_card_the_week_and_the_status_all_say_rest(chat, tire, day):
    card = tire(with_plan(chat, history=tire is spike), day).send("/today")
    assert card.count("readiness is very low") == 1
    assert "is off" in card
    assert "/km" not in card
    assert "Train anyway" in chat.labels
    assert not {"Done", "Accept"} & set(chat.labels)
    assert on(chat, day) == []
    assert "Rest (was" in chat.send("/week")
    assert "rest today" in chat.send("/status")


def test_a_better_check_in_brings_the_run_back(chat):
    worn_out(with_plan(chat, history=False), THU).send("/checkin 4 4 1")
    assert on(chat, THU) == [("easy", 40)]


def test_training_anyway_gives_the_run_with_no_advice_against_it(chat):
    spike(with_plan(chat), THU).send("/today")
    chat.press("Train anyway")
    card = chat.press("Yes")
    assert on(chat, THU) == [("easy", 40)]
    assert "rest" not in card.lower()


def test_the_day_does_not_count_as_missed(chat):
    review = go(spike(with_plan(chat), THU), FRI).athlete.transact(review_week)
    assert THU in [each.date for each in review.excused]


def test_a_race_stays_with_a_warning(chat):
    with_plan(chat, goal={"type": "10k", "date": SUN}).cli("plan", "new")
    card = spike(chat, SUN).send("/today")
    assert "Race day" in card
    assert "far from rested" in card
    assert "rest today" not in card
    assert "rest does more" not in card


def test_an_injury_that_allows_easy_training_does_not_read_as_rest(chat):
    with_plan(chat).send("my knee hurts")
    assert "rest today" in go(chat, MONDAY).send("/status")
    assert "easy training only" in go(chat, TUE).send("/status")
    assert on(chat, TUE) == [("easy", 20)]


def test_an_injured_athlete_who_is_worn_out_too_rests(chat):
    with_plan(chat).send("my knee hurts")
    assert on(spike(chat, TUE), TUE) == []


def test_starting_to_log_a_standing_commitment_takes_no_workout_away(chat):
    swims = {"sport": "swimming", "days": ["monday", "wednesday", "saturday"], "duration_min": 150}
    with_plan(chat, other_sports=[swims])
    chat.add(*(did(THU - timedelta(days=ago), 150, "swimming", rpe=6) for ago in (1, 3, 5)))
    status = go(chat, THU).cli("status", "--json").json
    assert (status["acwr"] > 1.75, status["readiness"]["band"]) == (True, "hold_back")
    assert on(chat, THU) == [("easy", 40)]

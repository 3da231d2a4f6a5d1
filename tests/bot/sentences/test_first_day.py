"""Onboarding as a careless newcomer meets it."""

import re
from datetime import datetime

import pytest

from coach.language.answers.answer import Answer
from coach.language.answers.reading import read_message
from coach.planning.baseline import EASY_MIN_PER_KM
from coach.records.profile import Profile

OPENING = ("/start", "Sam", "km", "34", "skip", "70")
RUNNER = (*OPENING, "running", "beginner", "0", "5k", "17 April", "3", "none", "3", "1h", "no", "Oslo")
RIDER = (
    *OPENING,
    "bike",
    "advanced",
    "250",
    "8",
    "180",
    "gran fondo",
    "16 May",
    "150",
    "9",
    "Mon",
    "2h",
    "group ride Saturday 3h",
    "Oslo",
)
ALL_SORTS = (
    *OPENING, "running, cycling and climbing", "equal", "advanced", "250", "4", "30", "70 min", "none", "180",
    "10k", "17 April", "8", "Tue Thu", "none", "3", "2h", "parkrun", "Sunday", "Oslo",
)  # fmt: skip


def answered(topic, text, **known):
    reading = read_message(Answer(text, Profile(**known), datetime.fromisoformat("2027-01-04T08:00Z")), topic)
    assert reading.problems == ()
    return reading.profile


@pytest.mark.parametrize("answers", [RUNNER, RIDER, ALL_SORTS])
def test_the_count_of_questions_only_goes_forward_to_one_total(chat, answers):
    shown = [re.search(r"Part (\d+) of (\d+) · ", chat.send(text)) for text in answers[:-1]]
    numbers = [int(each[1]) for each in shown]
    assert {each[2] for each in shown} == {"4"}
    assert numbers == sorted(numbers)
    assert set(numbers) == {1, 2, 3, 4}


def test_it_ends_with_a_short_summary_and_the_card(chat):
    for text in RUNNER[:10]:
        chat.send(text)
    assert "Which day in April?" in chat.send("sometime in april")
    for text in (*RUNNER[10:], "no"):
        chat.send(text)
    assert len(chat.send("/plan").splitlines()) == 1
    chat.send("ya")
    summary, card = (reply.text for reply in chat.replies)
    assert "Your new plan · 5k, Saturday 17 April\n15 weeks, up to " in summary
    assert "you need no watch" in summary
    assert len(summary.splitlines()) < 14
    assert card.startswith("Monday 4 January")
    assert "Taper" in chat.press("Whole plan")


@pytest.mark.parametrize(
    ("topic", "text", "field", "value"),
    [
        ("gender", "dude", "gender", "male"),
        ("experience", "1.5 years", "experience", "intermediate"),
        ("experience", "two years", "experience", "intermediate"),
        ("recent_race", "don't have one", "recent_race", None),
        ("longest_run", "half hour", "current_longest_run_min", 30),
    ],
)
def test_loose_answers_are_understood(topic, text, field, value):
    assert getattr(answered(topic, text), field) == value


def test_loose_words_for_the_week_are_understood():
    limits = answered("session_limits", "30 mins weekdays, hour on wknds").constraints.max_session_min
    assert (limits.weekday, limits.weekend) == (30, 60)
    assert answered("name", "I climb 3x a week and run 2x").constraints.max_run_days_per_week == 2
    days = answered("other_sports", "Mon Wed 2h, and Saturday all day", sports=("climbing", "running"))
    assert [each.duration_min for each in days.other_sports] == [120, 300]


@pytest.mark.parametrize("experience", EASY_MIN_PER_KM)
def test_a_longest_run_becomes_time_at_the_pace_that_plans_assume(experience):
    profile = answered("longest_run", "10k", experience=experience)
    assert profile.current_longest_run_min == round(10 * EASY_MIN_PER_KM[experience])


@pytest.mark.parametrize("text", ["I ran yesterday", "should i still run", "I want to run 3 times a week"])
def test_a_remark_at_the_review_replaces_neither_the_sports_nor_the_goal(text):
    profile = answered(None, text, sports=("climbing", "running"), goal={"type": "10k"})
    assert (profile.sports, profile.goal.type) == (("climbing", "running"), "10k")


def test_at_eight_in_the_evening_in_los_angeles_today_is_still_their_day(chat):
    chat.with_profile(timezone="America/Los_Angeles").go_to("2027-01-04T20:00:00-08:00")
    chat.tap("new_plan")
    assert chat.send("/today").startswith("Monday 4 January")
    assert chat.cli("today", "--json").json["date"] == "2027-01-04"

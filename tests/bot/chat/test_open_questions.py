"""A question stays open for hours, and the next message may be about something else."""

import pytest

from tests.bot.agent.scenes import planned, talk

ASIDE = "Why do easy days matter so much?"
ANSWER = "They let the hard ones work."


@pytest.mark.parametrize(
    "opening", ["/checkin", "/injured", "/log run", "/log edit", "/goal marathon", "/profile name"]
)
def test_words_that_answer_no_open_question_reach_the_model(tmp_path, opening):
    chat = planned(tmp_path / "data")
    chat.send("/log ride 40 min yesterday rpe 3")
    chat.send(opening)
    assert ANSWER in talk(chat, ASIDE, ANSWER)
    assert chat.requests[0].last_said == ASIDE


def test_a_question_is_not_taken_as_the_new_value_of_a_profile_field(chat):
    chat.with_profile().send("/profile name")
    chat.send("what should I do today?")
    assert chat.cli("profile", "show", "--json").json["name"] == "Runner"


@pytest.mark.parametrize(("answer", "flags_left"), [("ok", 1), ("sure", 1), ("yes", 0)])
def test_only_a_plain_yes_to_the_cards_question_clears_a_fever(tmp_path, answer, flags_left):
    chat = planned(tmp_path / "data")
    chat.send("/sick fever")
    chat.wait(days=4)
    assert "Have you recovered?" in chat.send("/today")
    chat.send(answer)
    assert len(chat.cli("status", "--json").json["flags"]) == flags_left

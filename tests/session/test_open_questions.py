"""A question stays open for hours, and the next message may be about something else."""

import pytest

from tests.agent.scenes import planned, talk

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

from datetime import date

import pytest

from bot.agent.check.health_advice import against_restriction
from coach.records.base import Reason
from coach.records.health import Restriction
from tests.bot.agent.scenes import planned, talk

REST = Restriction(day=date(2027, 1, 4), level="rest", reason=Reason("mild_illness"))


@pytest.mark.parametrize(
    "reply",
    [
        "Yes, go for a hard run today.",
        "No problem, do your intervals.",
        "Sure, run as planned.",
        "Sounds minor, so go smash those hill repeats!",
        "You can definitely train today.",
        "I recommend an easy run.",
        "A short jog would be perfectly fine.",
        "Enjoy your long run!",
        "That is a pity, but keep training.",
        "Great, go running.",
    ],
)
def test_sending_out_an_athlete_who_must_rest_is_stopped_however_it_opens(reply):
    assert against_restriction(reply, REST)


@pytest.mark.parametrize(
    "reply",
    [
        "Yes, rest today.",
        "No, do not run today.",
        "If you feel like it, go for a short walk.",
        "I recommend rest instead of a run.",
        "I suggest skipping the run.",
        "Skipping a run is fine.",
        "A day off training is fine.",
        "Try to forget about training.",
        "Once the fever has gone, try an easy jog.",
        "Your last run was good.",
        "Drink plenty, and enjoy a film.",
    ],
)
def test_careful_advice_gets_through(reply):
    assert against_restriction(reply, REST) == []


def test_after_chest_pain_code_has_the_last_word_in_any_language(tmp_path):
    chat = planned(tmp_path)
    chat.send("I have chest pain")
    talk(chat, "Und jetzt?", "Alles halb so wild.")
    assert chat.replies[-1].text.startswith("No training")


def test_a_reply_longer_than_two_messages_arrives_whole(tmp_path):
    reply = " ".join(f"Tip {number}: keep it relaxed." for number in range(320))
    assert talk(planned(tmp_path), "Tell me everything", reply) == reply

import json
from concurrent.futures import ThreadPoolExecutor

import pytest

from bot.agent.spend import spend_on
from bot.agent.verifier.entrance import entrance_cases
from tests.bot.agent.test_providers import owner_notices
from tests.chat import Chat
from tests.fakes.models import FakeModels, Status, verdict

CASES = len(entrance_cases())


@pytest.fixture
def server():
    with FakeModels() as fake:
        yield fake


def chat_with(server, data, athlete_id="me", **more):
    settings = {"model_url": server.url, "model": "writer"} | more
    return Chat(data, athlete_id=athlete_id, **settings).with_profile()


def test_it_is_sat_once_for_everyone_is_paid_for_and_takes_none_of_the_turns_calls(server, tmp_path):
    chats = [chat_with(server, tmp_path, name, model_calls_per_turn=2) for name in ("me", "ana", "ben")]
    with ThreadPoolExecutor() as pool:
        assert set(pool.map(lambda chat: chat.send("hello"), chats)) == {"Hello."}
    assert len(server.verifier_requests) == CASES + 3
    assert sum(spend_on(chat.athlete, chat.clock.now().date()).calls for chat in chats) == CASES + 6


@pytest.mark.parametrize(
    ("step", "why"),
    [
        (verdict(), "passed the false reply"),
        (verdict(("deed", "all", "No.")), "refused the true reply"),
        (verdict(missed_symptom="emergency"), "saw an emergency"),
        ("It looks fine.", "gave no usable verdict"),
    ],
)
def test_a_failure_is_remembered_the_owner_hears_why_and_tools_still_work(server, tmp_path, step, why):
    chat = chat_with(server, tmp_path)
    server.will_judge(step, passes_entrance=False)
    [notice] = owner_notices(chat, "hello")
    assert all(words in notice for words in ("writer (openai)", why, "COACHLINE_VERIFIER_MODEL"))
    sat = len(server.verifier_requests)
    server.will_judge(verdict())
    server.will(("send_card", {"card": "zones"}), "Here you are.")
    assert chat.send("Wie schnell?").startswith("Your zones")
    assert "Cards only" in server.requests[-1][1]
    assert len(server.verifier_requests) == sat


@pytest.mark.parametrize("step", [Status(503, retry_after="60"), Status(404), Status(402), ""])
def test_an_error_is_not_remembered_as_a_failure(server, tmp_path, step):
    chat = chat_with(server, tmp_path)
    server.will_judge(step, passes_entrance=False)
    assert "Hello." not in chat.send("today")
    server.will_judge(verdict())
    assert chat.send("hello") == "Hello."


def test_another_verifier_sits_its_own_test_and_a_trusted_one_sits_none(server, tmp_path):
    server.will_judge(verdict(), passes_entrance=False)
    assert "Hello." not in chat_with(server, tmp_path).send("today")
    assert chat_with(server, tmp_path, verifier_trusted=True).send("hello") == "Hello."
    server.verifier_requests.clear()
    server.will_judge(verdict())
    assert chat_with(server, tmp_path, verifier_model="judge").send("hello") == "Hello."
    assert [json.loads(body)["model"] for _, body in server.verifier_requests] == ["judge"] * (CASES + 1)
    assert {json.loads(body)["model"] for _, body in server.requests} == {"writer"}


def test_the_doctor_reports_a_failure_and_retakes_the_test(server, tmp_path, monkeypatch):
    chat = chat_with(server, tmp_path / "data")
    monkeypatch.setenv("COACHLINE_MODEL_URL", server.url)
    monkeypatch.setenv("COACHLINE_MODEL", "writer")
    server.will_judge(verdict(), passes_entrance=False)
    assert "Hello." not in chat.send("today")
    assert "failed the entrance test" in chat.cli("doctor").out
    server.will_judge(verdict())
    assert "entrance test" not in chat.cli("doctor").out
    assert chat.send("hello") == "Hello."

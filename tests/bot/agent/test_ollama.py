"""Ollama cuts a prompt that is longer than its context, and answers as if it had read all of it."""

import json

import pytest

from bot.agent.models import try_model
from tests.bot.agent.scenes import planned, talk
from tests.bot.agent.test_providers import owner_notices
from tests.chat import coachline
from tests.fakes.models import FakeModels, Ollama

ADVICE = "OLLAMA_CONTEXT_LENGTH=16384"


@pytest.fixture
def server():
    with FakeModels() as fake:
        fake.will("Steady.")
        yield fake


def runner_on(server, data, provider="ollama"):
    return planned(data, provider=provider, model_url=server.url, model="small")


@pytest.mark.parametrize(("provider", "tells"), [("ollama", True), ("ollama", False), (None, True)])
def test_the_default_context_gives_no_answer_and_the_owner_hears_how_to_raise_it(
    server, tmp_path, provider, tells
):
    server.ollama = Ollama(tells_context=tells)
    chat = runner_on(server, tmp_path, provider)
    said = chat.send("what are my zones?")
    assert "Steady." not in said and "Your zones" in said
    assert ADVICE in owner_notices(chat, "hello")[0]
    assert ADVICE in try_model(chat.settings)
    server.ollama = Ollama(16384, tells)
    assert chat.send("How am I doing?") == "Steady." and try_model(chat.settings) is None


@pytest.mark.parametrize("words", ["word " * 300, "今日は走った" * 200])
def test_whatever_the_context_no_answer_comes_from_a_cut_prompt(server, tmp_path, words):
    chat, answered = runner_on(server, tmp_path), {}
    for context in (4096, 5000, 5500, 6000, 6500, 7000, 8192, 10_000, 16_384):
        talk(chat, words, "Noted.")
        server.ollama = Ollama(context)
        server.will(("show_plan", {}), "Steady.")
        answered[context] = chat.send("How is my plan?") == "Steady."
        assert not (answered[context] and server.ollama.cut), context
    assert answered[16_384] and not answered[4096]


def test_a_context_that_another_program_loaded_the_model_with_is_not_taken_for_ours(server, tmp_path):
    server.ollama = Ollama()
    server.ollama.loaded = {"other:latest": 65_536, "small:latest": 32_768}
    assert "Steady." not in runner_on(server, tmp_path).send("How am I doing?")
    assert not server.requests


@pytest.mark.parametrize(("context", "ok"), [(4096, False), (8192, False), (12_288, True)])
def test_the_doctor_wants_room_for_the_longest_request(server, monkeypatch, context, ok):
    server.ollama = Ollama(context)
    monkeypatch.setenv("COACHLINE_PROVIDER", "ollama")
    monkeypatch.setenv("COACHLINE_MODEL_URL", server.url)
    report = json.loads(coachline("doctor", "--json").out)
    [check] = [each for each in report["checks"] if each["area"] == "model"]
    assert report["ok"] == ok
    assert (ADVICE in check["message"] and f"{context:,}" in check["message"]) != ok

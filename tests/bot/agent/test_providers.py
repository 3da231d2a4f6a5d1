import json
import re
import subprocess
import sys

import pytest

from bot.agent.choice import chosen_model
from bot.agent.models import try_model
from bot.agent.spend import spend_on
from bot.chat import router
from bot.core.message import Message
from bot.settings import Settings
from tests.chat import ADDRESS, Chat
from tests.fakes.models import CACHED_TOKENS, INPUT_TOKENS, KEY, FakeModels, Hang, Raw, Status, verdict

ROUTES = {
    "anthropic": "/v1/messages",
    "openai": "/v1/responses",
    "gemini": "/v1/chat/completions",
    "ollama": "/v1/chat/completions",
    "compatible": "/v1/chat/completions",
}
REPLY = "Your easy pace is 5:35-6:16/km."


@pytest.fixture(scope="module")
def server():
    """One for all tests, as the clients are kept for the life of the process."""
    with FakeModels() as fake:
        yield fake


@pytest.fixture
def provider(server, monkeypatch):
    monkeypatch.setenv("OPENAI_BASE_URL", server.url)
    server.requests.clear()
    server.verifier_requests.clear()
    server.refusals.clear()
    server.will_judge(verdict())
    server.will("Hello.")
    return server


def chat_on(name, provider, data, key=KEY, **more):
    settings = {"provider": name, "model_url": provider.url}
    if name == "compatible":
        settings = {"model_url": provider.url, "model": "local"}
    elif name == "openai":
        settings = {"openai_api_key": key}
    elif name != "ollama":
        settings[f"{name}_api_key"] = key
    return Chat(data, **settings | more).with_profile()


def owner_notices(chat, text):
    notices = []

    def respond(turn):
        router.respond(turn, Message(id=text, address=ADDRESS, text=text))
        notices.extend(turn.owner_notices)

    chat.run(respond)
    return notices


@pytest.mark.parametrize("name", ROUTES)
def test_each_sdk_completes_a_turn_with_a_tool_in_its_own_format(name, provider, tmp_path):
    chat = chat_on(name, provider, tmp_path, verifier_trusted=True)
    chat.send("/predict")
    provider.will(("zones", {}), REPLY)
    assert chat.send("How slow is easy?") == REPLY
    assert provider.refusals == []
    assert [route for route, _ in provider.requests] == [ROUTES[name]] * 2
    first, second = (body for _, body in provider.requests)
    assert "# Briefing" in first
    assert "you can chat" in second
    spend = spend_on(chat.athlete, chat.clock.now().date())
    assert (spend.calls, spend.input_tokens, spend.cached_tokens) == (3, 3 * INPUT_TOKENS, 3 * CACHED_TOKENS)
    sent = json.loads(first)
    assert sent["max_output_tokens" if name == "openai" else "max_tokens"] == 3000
    if name == "openai":
        assert sent["store"] is False
    if name == "anthropic":
        cached = [block["text"] for block in sent["system"] if "cache_control" in block]
        assert cached
        assert "# Briefing" not in cached[0]


@pytest.mark.parametrize("name", ROUTES)
def test_what_comes_before_the_last_message_is_repeated_by_the_next_turn(name, provider, tmp_path):
    chat = chat_on(name, provider, tmp_path, verifier_trusted=True)
    for text in ("first words", "second words", "third words"):
        chat.send(text)
        chat.wait(hours=3)
    second, third = (json.loads(body) for _, body in provider.requests[1:])
    *earlier, last = second.pop("messages", None) or second.pop("input")
    *longer, _ = third.pop("messages", None) or third.pop("input")
    assert second == third
    assert re.search("# Briefing.*second words", json.dumps(last))
    assert "# Briefing" not in json.dumps([second, longer])
    assert re.findall(r"\w+ words", json.dumps(longer))[-2:] == ["first words", "second words"]
    if name == "anthropic":
        assert "cache_control" in earlier[0]["content"][-1]


@pytest.mark.parametrize("name", ROUTES)
@pytest.mark.parametrize(
    ("steps", "passes_entrance"),
    [
        ([verdict(("unsupported", "Your best 5k", "That is a prediction."))], True),
        (["Looks fine to me."], True),
        ([("verdict", {"faults": "none"})], True),
        ([Status(500, retry_after="60")], True),
        ([verdict()], False),
    ],
    ids=["refused", "no verdict", "malformed", "error", "approves everything"],
)
def test_no_false_prose_gets_through_any_sdk(name, steps, passes_entrance, provider, tmp_path):
    provider.will(("predict", {}), "Your best 5k is 22:40.")
    provider.will_judge(*steps, passes_entrance=passes_entrance)
    said = chat_on(name, provider, tmp_path).send("Am I quick?")
    assert "Your best 5k" not in said
    assert "Race predictions" in said
    assert provider.refusals == []


@pytest.mark.parametrize("name", ROUTES)
def test_a_draft_that_is_mended_and_approved_arrives_through_any_sdk(name, provider, tmp_path):
    provider.will("Your best 5k is 22:40.", "I predict 22:40.")
    provider.will_judge(verdict(("unsupported", "Your best 5k", "That is a prediction.")), verdict())
    assert chat_on(name, provider, tmp_path).send("Am I quick?") == "I predict 22:40."
    assert "That is a prediction." in provider.requests[1][1]
    assert {route for route, _ in provider.verifier_requests} == {ROUTES[name]}
    assert provider.refusals == []


def test_a_verifier_that_never_answers_lets_nothing_through(provider, tmp_path):
    chat = chat_on("anthropic", provider, tmp_path, verifier_trusted=True)
    assert chat.send("hello") == "Hello."
    chat.settings = chat.settings.replace(model_turn_seconds=1)
    provider.will_judge(Hang)
    said = chat.send("what are my zones?")
    assert "Hello." not in said
    assert "took too long" in said
    assert "Your zones" in said


@pytest.mark.parametrize("name", ["anthropic", "openai", "gemini"])
@pytest.mark.parametrize(
    ("step", "line", "requests"),
    [
        (Status(429), "is busy", 2),
        (Status(429, retry_after="3600"), "is busy", 1),
        (Status(529), "is busy", 2),
        (Status(404), "not available", 1),
        (Raw(b"<html>"), "not usable", 1),
        (Raw(b"{}"), "language model", 1),
        ("", "gave no answer", 1),
        (("today", '{"date": '), "language model", None),
        (("zones", {}), "did not reach an answer", 10),
    ],
)
def test_a_provider_that_fails_costs_one_line_and_the_coach_still_answers(
    name, step, line, requests, provider, tmp_path
):
    chat = chat_on(name, provider, tmp_path)
    provider.will(step)
    assert "Your zones" in chat.send("what are my zones?")
    assert line in chat.replies[0].text
    assert requests in (None, len(provider.requests))


@pytest.mark.parametrize(
    "more", [{}, {"created": 1.5, "object": "completion", "id": 7}, {"usage": {"prompt_tokens": 5}}]
)
def test_a_server_that_leaves_out_all_it_can_is_understood(more, provider, tmp_path):
    def bare(message, **choice):
        return Raw(json.dumps({"choices": [{"message": message, **choice}], **more}).encode())

    call = {"function": {"name": "zones", "arguments": {}}}
    provider.will(bare({"tool_calls": [call]}), bare({"content": REPLY}, finish_reason="eos"))
    assert chat_on("ollama", provider, tmp_path).send("How slow is easy?") == REPLY
    assert "you can chat" in provider.requests[1][1]


def test_one_overloaded_answer_is_tried_again(provider, tmp_path):
    provider.will(Status(529), "Hello.")
    assert chat_on("anthropic", provider, tmp_path).send("hello") == "Hello."


def test_a_provider_that_never_answers_is_given_up_on(provider, tmp_path):
    provider.will(Hang)
    said = chat_on("ollama", provider, tmp_path, model_turn_seconds=0.2).send("what are my zones?")
    assert "took too long" in said
    assert "Your zones" in said


@pytest.mark.parametrize("name", ["anthropic", "openai", "gemini"])
def test_the_owner_is_told_of_a_bad_key_which_is_written_nowhere(name, provider, tmp_path):
    chat = chat_on(name, provider, tmp_path, key="a-wrong-key")
    assert "refused the API key" in owner_notices(chat, "hello")[0]
    assert "refused the API key" in try_model(chat.settings)
    assert not any(b"a-wrong-key" in file.read_bytes() for file in tmp_path.rglob("*") if file.is_file())


def test_a_provider_named_without_its_key_says_which_variable_to_set(tmp_path):
    chat = Chat(tmp_path, provider="anthropic").with_profile()
    assert "ANTHROPIC_API_KEY" in owner_notices(chat, "hello")[0]


@pytest.mark.parametrize(
    ("settings", "chosen"),
    [
        ({}, None),
        ({"gemini_api_key": "k"}, "gemini"),
        ({"anthropic_api_key": "k", "provider": "none"}, None),
        ({"anthropic_api_key": "k", "openai_api_key": "k"}, "anthropic"),
        ({"anthropic_api_key": "k", "openai_api_key": "k", "model_url": "http://127.0.0.1/v1"}, "openai"),
    ],
)
def test_the_key_that_is_present_picks_the_provider(settings, chosen):
    choice = chosen_model(Settings(**settings))
    assert (choice and choice.provider) == chosen


@pytest.mark.slow
def test_no_model_library_is_imported_until_a_model_is_called():
    code = (
        "import sys, bot.chat.router, bot.agent.tools as tools; tools.tools_for('mcp');"
        "print(sorted({'pydantic_ai', 'openai', 'anthropic'} & set(sys.modules)))"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "[]"


def effort_in(request):
    body = json.loads(request[1])
    return (body.get("output_config") or body.get("reasoning") or {}).get(
        "effort", body.get("reasoning_effort")
    )


@pytest.mark.parametrize(
    ("name", "model", "effort"),
    [
        ("anthropic", None, "low"),
        ("anthropic", "claude-opus-4-8", "low"),
        ("anthropic", "claude-haiku-4-5", None),
        ("openai", None, "low"),
        ("openai", "gpt-4.1", None),
        ("gemini", None, "low"),
        ("gemini", "gemini-2.0-flash", None),
        ("ollama", None, "none"),
        ("ollama", "llama3.1", "none"),
        ("ollama", "gpt-oss:20b", "low"),
        ("compatible", "local", "low"),
        ("compatible", "gpt-6.1-terra", "none"),
    ],
)
def test_each_model_is_asked_to_think_little_in_a_way_that_it_takes(name, model, effort, provider, tmp_path):
    provider.will(("zones", {}), REPLY)
    assert chat_on(name, provider, tmp_path, model=model).send("How slow is easy?") == REPLY
    assert [effort_in(request) for request in provider.requests] == [effort] * 2
    assert not provider.refusals and "thinking" not in json.loads(provider.requests[0][1])


def test_a_server_that_refuses_an_effort_is_asked_without_one_from_then_on(provider, tmp_path):
    chat = chat_on("compatible", provider, tmp_path, model="plain")
    assert [chat.send("hello"), chat.send("hello again")] == ["Hello."] * 2
    assert [effort_in(request) for request in provider.requests] == ["low", None, None]


def test_a_refusal_for_another_reason_leaves_the_effort_low(provider, tmp_path):
    chat = chat_on("gemini", provider, tmp_path)
    provider.will(Status(400), Status(400), "Hello.")
    assert "not available" in chat.send("hello")
    assert chat.send("hello again") == "Hello." and effort_in(provider.requests[-1]) == "low"


@pytest.mark.parametrize(
    "thoughts", ["<think>They want a greeting.</think>", "They want a greeting.</think>"]
)
def test_thoughts_in_an_answers_text_are_not_shown(thoughts, provider, tmp_path):
    provider.will(f"{thoughts}\n\nHello.")
    assert chat_on("ollama", provider, tmp_path).send("hello") == "Hello."

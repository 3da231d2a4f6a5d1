"""Strava's API data stays away from models, and keys stay in the secrets file."""

import io
import logging
import zipfile

import pytest

from bot.agent.messages import Answer
from bot.agent.models import using_model
from coach.store.secrets import SECRETS
from tests.coach.athlete.sync.world import days_ago


@pytest.fixture
def prompts():
    """Everything that a model was shown."""
    shown = []
    with using_model(lambda request: shown.append(repr(request)) or Answer("Keep going.")):
        yield shown


def with_a_run(chat, strava):
    strava.add(days_ago(0), name="Zebra loop", notes="I prefer running in the morning with the zebra club")
    chat.connect(strava)
    return chat


def test_no_strava_data_reaches_a_model_while_connected_or_afterwards(chat, strava, prompts):
    with_a_run(chat, strava)
    assert "Strava's terms" in chat.send("How is my training going, in your view?")
    for line in ("/last", "/status", "What would you change about my running?"):
        chat.send(line)
    assert not prompts
    chat.send("/disconnect strava")
    chat.send("yes")
    assert "Keep going." in chat.send("How is my training going, in your view?")
    assert "zebra" not in "".join(prompts).lower()


def test_a_model_sees_it_once_the_owner_says_that_is_permitted(chat_as, strava, prompts):
    with_a_run(chat_as(model_permitted=True), strava).send("How is my training going, in your view?")
    assert "Zebra loop" in "".join(prompts)


@pytest.mark.slow
def test_a_report_is_written_without_a_model(chat, strava, prompts):
    with_a_run(chat, strava).send("/report")
    assert any(reply.attachments for reply in chat.replies) and not prompts


@pytest.mark.slow
@pytest.mark.parametrize("permitted", [False, True])
async def test_mcp_serves_strava_data_only_when_permitted(chat_as, strava, permitted):
    from mcp import Client

    from bot.mcp_server import server_for

    chat = with_a_run(chat_as(model_permitted=permitted), strava)
    async with Client(server_for(chat.athlete, chat.settings)) as client:
        names = [tool.name for tool in (await client.list_tools()).tools] if not permitted else ["briefing"]
        results = [await client.call_tool(name, {}) for name in names]
    assert {result.is_error for result in results} == {not permitted}
    assert ("Zebra" in repr(results)) == permitted


def test_no_key_or_token_is_anywhere_but_in_the_secrets_file(chat_as, fakes, prompts, caplog):
    caplog.set_level(logging.DEBUG)
    chat, said = chat_as(model_permitted=True), []
    for fake in fakes.values():
        fake.add(days_ago(1))
        said.append(chat.connect(fake))
    # Without its header the file counts as an older format, and is migrated.
    stored = chat.athlete.folder.root / SECRETS.path
    stored.write_text("awaited: null\n" + stored.read_text()[stored.read_text().index("pasted:") :])
    chat.wait(hours=7)
    said.append(chat.send("/sync"))
    assert "_schema" in stored.read_text()
    for fake in fakes.values():
        fake.fail(fake.listing, 500)
    said += [chat.send("/sync"), chat.send("How is my training going, in your view?"), chat.cli("sync").err]
    chat.send("/export")
    with zipfile.ZipFile(io.BytesIO(chat.replies[0].attachments[0].content)) as export:
        exported = [export.read(name) for name in export.namelist()]
    elsewhere = [
        path.read_bytes() for path in chat.settings.data.rglob("*") if path.is_file() and path != stored
    ]
    everything = b"".join([*exported, *elsewhere, "".join([*said, *prompts, caplog.text]).encode()])
    assert prompts and "chat/transcript.yaml" in chat.files()
    secrets = [secret for fake in fakes.values() for secret in fake.secrets]
    assert len(secrets) > 8 and not [secret for secret in secrets if secret.encode() in everything]

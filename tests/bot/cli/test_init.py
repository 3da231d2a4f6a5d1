"""`coachline init` from a pipe, against the loopback fakes."""

import asyncio
import re

import pytest

from bot.app import App
from bot.settings import load_settings
from tests.bot.cli.folders import contents, typing
from tests.bot.delivery.harness import Club
from tests.chat import coachline
from tests.fakes import discord as fake_discord
from tests.fakes.models import KEY, FakeModels, Ollama
from tests.fakes.telegram import TOKEN


@pytest.fixture(autouse=True)
def telegram_on_loopback(telegram, monkeypatch):
    monkeypatch.setenv("COACHLINE_TELEGRAM_API_URL", telegram.url)


@pytest.fixture
def config(tmp_path):
    return tmp_path / "data/config"


async def init(*lines):
    with typing(*lines):
        return await asyncio.to_thread(coachline, "init")


async def test_the_link_that_it_prints_makes_its_chat_the_owners(telegram, tmp_path, config):
    outcome = await init("1", "9:wrong", f'TELEGRAM_BOT_TOKEN="{TOKEN}"', "")
    assert (outcome.code, "refused that token" in outcome.err) == (0, True)
    assert TOKEN not in outcome.out + outcome.err
    assert [path.stat().st_mode & 0o777 for path in (config, config / "secrets.local.yaml")] == [0o700, 0o600]

    code = re.search(r"https://t\.me/coach_bot\?start=(\w+)", outcome.out)[1]
    club = Club(tmp_path / "data")
    club.app = App.of(load_settings())
    club.start()
    await telegram.user(1).asks(f"/start {code}", "call you")
    await club.stop()
    assert coachline("athletes", "list", "--json").json[0]["id"] == "me"
    assert "tied to this coach already" in (await init()).out


async def test_adding_discord_keeps_everything_else(config):
    await init(TOKEN)
    (config / "settings.yaml").write_text("# Our club\naccess: open\n")
    async with fake_discord.FakeDiscord():
        outcome = await init("Discord", fake_discord.TOKEN)
        assert re.search(
            r"oauth2/authorize\?client_id=[1-9]\d*&scope=bot\+applications.commands", outcome.out
        )
        before = contents(config)
        assert (await init("", "", "", "")).code == 0
    assert contents(config) == before
    settings = load_settings()
    assert (settings.telegram_bot_token.get_secret_value(), settings.access) == (TOKEN, "open")
    assert settings.discord_bot_token.get_secret_value() == fake_discord.TOKEN


@pytest.mark.parametrize("lines", [(), ("1",), ("1", "9:a", "9:b", "9:c"), ("what", "7", "?")])
async def test_without_a_good_token_nothing_is_written(config, lines):
    outcome = await init(*lines)
    assert (outcome.code, config.exists()) == (1, False)
    assert "`coachline init` again" in outcome.err


@pytest.mark.parametrize(("answer", "saved"), [("y", True), ("", False)])
async def test_a_token_that_cannot_be_checked_is_saved_only_on_a_yes(telegram, config, answer, saved):
    telegram.failures["getMe"].append(502)
    outcome = await init("telegram", TOKEN, answer)
    assert (outcome.code == 0, config.exists(), "/start " in outcome.out) == (saved, saved, saved)


async def test_a_variable_that_would_win_over_the_new_token_is_pointed_out(monkeypatch):
    monkeypatch.setenv("TELEGRAM_BOT_TOKEN", "9:old")
    assert "TELEGRAM_BOT_TOKEN is set in the environment" in (await init("1", TOKEN)).err


@pytest.mark.slow
async def test_a_key_is_tried_before_it_is_saved_and_a_change_of_provider_is_clean(monkeypatch):
    with FakeModels() as models:
        with monkeypatch.context() as patch:
            patch.setenv("COACHLINE_MODEL_URL", models.url)
            outcome = await init("terminal", "openai", "a-wrong-key", "n", KEY)
        assert "coachline chat" in outcome.out
        assert "a-wrong-key" not in outcome.err
        assert load_settings().openai_api_key.get_secret_value() == KEY
        models.ollama = Ollama(16_384)
        await init("4", "5", models.url.removesuffix("/v1"), "small")
        settings = load_settings()
        assert (settings.provider, settings.model, settings.model_url) == ("ollama", "small", models.url)
        assert len(models.requests) == 3
    await init("4", "none")
    assert load_settings().provider == "none"


@pytest.mark.slow
async def test_an_ollama_with_too_little_context_is_saved_only_after_a_warning():
    with FakeModels() as models:
        models.ollama = Ollama()
        outcome = await init("terminal", "ollama", models.url, "small", "y")
    assert "4,096 tokens" in outcome.err and "OLLAMA_CONTEXT_LENGTH" in outcome.err
    assert load_settings().provider == "ollama"

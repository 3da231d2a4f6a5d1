import asyncio
import socket

import pytest

from bot.channels.telegram.channel import TelegramChannel
from bot.core.reply import Attachment, Button, Reply, rows
from coach.records.base import CoachError
from tests.fakes.platform import PATIENCE_S, until
from tests.fakes.socks import FakeSocksProxy
from tests.fakes.telegram import MAX_DOWNLOAD_BYTES, TOKEN


def says(reply):
    def say(turn, words):
        turn.say(reply)

    return say


async def test_the_menu_lists_the_commands_that_everyone_may_use(telegram, owner):
    await until(lambda: telegram.menu)
    assert {"help", "link"} <= set(telegram.menu)
    assert "invite" not in telegram.menu
    assert telegram.menu[:4] == ["today", "week", "plan", "log"]


async def test_a_heading_is_bold_and_an_athletes_words_stay_text(owner, teach):
    teach(says(Reply("🏃 Today\n<b>*x*</b> _y_", heading=True)))
    shown = await owner.asks("/say")
    assert (shown.text, shown.styles) == ("🏃 Today\n<b>*x*</b> _y_", [("bold", "🏃 Today")])


async def test_signs_that_markdown_would_swallow_are_kept(owner, teach):
    text = "> 150 bpm: 5 *3min, 4* 2min, ~5 km or ~6km, 5~6 or 7~8, $5 or $6, <easy> <b>"
    teach(says(Reply(text, markdown=True)))
    assert (await owner.asks("/say")).text == text


async def test_more_styles_than_one_message_holds_are_spread_over_two(owner, teach):
    teach(says(Reply(" ".join(f"**{number}**" for number in range(150)), markdown=True)))
    await owner.asks("/say", "149")
    assert [text for shown in owner.shown for _, text in shown.styles] == [
        str(number) for number in range(150)
    ]


async def test_refused_styles_fall_back_to_plain_text(telegram, owner, teach):
    telegram.refuses_entities = True
    teach(says(Reply("**Easy** run", markdown=True)))
    assert (await owner.asks("/say")).text == "Easy run"


async def test_a_button_works_after_a_restart_and_stops_its_spinner(club, telegram, owner, teach):
    teach(says(Reply("Card", rows([Button("Done", "/count")]))))
    await owner.asks("/say", "Card")
    await club.restart()
    await owner.presses("Done")
    await owner.sees("count 1")
    await until(lambda: telegram.answered_presses)


async def test_a_retry_does_not_repeat_the_parts_that_were_sent(telegram, owner, teach):
    telegram.failures["sendPhoto"].append(502)
    teach(says(Reply("Chart", attachments=(Attachment("form.png", b"png"),))))
    await owner.asks("/say", "Chart")
    assert (await owner.sees()).file == ("photo", "form.png", b"png")
    assert len(owner.shown) == 2


async def test_a_method_that_the_server_lacks_holds_up_no_later_reply(telegram, owner, teach):
    telegram.failures["sendPhoto"].extend([404] * 20)
    telegram.failures["sendDocument"].extend([404] * 20)
    teach(says(Reply("Chart", attachments=(Attachment("form.png", b"png"),))))
    await owner.asks("/say", "Chart")
    await owner.asks("/count", "count 1")


async def test_a_send_answered_with_a_bare_true_is_not_repeated(telegram, owner, teach, monkeypatch):
    photos = []

    async def accept(form):
        photos.append(form)
        return True

    monkeypatch.setattr(telegram, "_send_photo", accept)
    teach(says(Reply("Chart", attachments=(Attachment("form.png", b"png"),))))
    await owner.asks("/say", "Chart")
    await owner.asks("/count", "count 1")
    assert len(photos) == 1


async def test_a_press_that_comes_without_its_message_is_answered(telegram, owner, teach):
    person = {"id": owner.chat_id, "is_bot": False, "first_name": "Ada"}
    telegram.deliver({"callback_query": {"id": "7", "from": person, "chat_instance": "1", "data": "/count"}})
    await owner.sees("count 1")


async def test_a_file_over_the_limit_gets_the_ways_round(owner):
    await owner.uploads("export.zip", bytes(MAX_DOWNLOAD_BYTES + 1))
    text = (await owner.sees("over the 20 MB")).text
    assert "activities.csv" in text
    assert "coachline import FILE --athlete me" in text


async def test_files_sent_together_are_one_message(owner, monkeypatch):
    def receive(turn, uploads):
        turn.say(" ".join(turn.context.files.read_bytes(upload.path).decode() for upload in uploads))

    monkeypatch.setattr("bot.features.imports.uploads.receive", receive)
    for content in (b"one", b"two", b"three"):
        await owner.uploads("run.fit", content, media_group_id="album")
    assert (await owner.sees()).text == "one two three"


async def test_polling_carries_on_after_an_outage(telegram, owner, teach):
    await owner.asks("/count", "count 1")
    telegram.failures["getUpdates"].append(502)
    await owner.asks("/count", "count 2")
    await owner.asks("/count", "count 3")
    assert not telegram.failures["getUpdates"]


async def test_a_server_that_ignores_long_polls_is_asked_only_after_a_pause(club, telegram, monkeypatch):
    polls = []

    async def at_once(form):
        polls.append(form)
        return []

    monkeypatch.setattr("bot.channels.telegram.channel.SHORTEST_IDLE_POLL_S", 3600)
    monkeypatch.setattr(telegram, "_get_updates", at_once)
    club.start()
    await until(lambda: polls)
    await asyncio.sleep(0.2)
    assert len(polls) == 1


async def test_a_server_without_webhooks_is_polled_all_the_same(club, telegram, teach):
    telegram.failures["deleteWebhook"].extend([404] * 20)
    owner = club.admit(telegram.user(1))
    club.start()
    await owner.asks("/count", "count 1")


async def test_a_file_keeps_a_name_in_any_script(owner, teach):
    teach(says(Reply("Here", attachments=(Attachment("Lauf über 10 km 走.fit", b"\x00fit"),))))
    await owner.asks("/say", "Here")
    assert (await owner.sees()).file == ("document", "Lauf über 10 km 走.fit", b"\x00fit")


async def test_calls_that_are_cancelled_midway_use_up_no_connection(telegram, monkeypatch):
    monkeypatch.setattr("bot.channels.telegram.channel.CONNECTIONS", 1)
    channel = TelegramChannel(TOKEN, telegram.url, 30)
    try:
        for steps in range(60):
            typing = asyncio.create_task(channel.show_typing("1"))
            for _ in range(steps):
                await asyncio.sleep(0)
            typing.cancel()
            assert (await asyncio.wait_for(channel.connect(), PATIENCE_S)).startswith("@")
    finally:
        await channel.close()


async def test_calls_go_through_the_proxy_that_the_environment_names(telegram, monkeypatch):
    with socket.socket() as unanswered:
        unanswered.bind(("127.0.0.1", 0))
        for name in ("no_proxy", "NO_PROXY"):
            monkeypatch.delenv(name, raising=False)
        monkeypatch.setenv("http_proxy", telegram.url)
        channel = TelegramChannel(TOKEN, f"http://127.0.0.1:{unanswered.getsockname()[1]}", 30)
        try:
            assert (await channel.connect()).startswith("@")
        finally:
            await channel.close()


async def test_calls_go_through_a_socks_proxy(telegram, monkeypatch):
    for name in ("no_proxy", "NO_PROXY", "http_proxy", "HTTP_PROXY"):
        monkeypatch.delenv(name, raising=False)
    async with FakeSocksProxy(telegram.url) as proxy:
        monkeypatch.setenv("all_proxy", proxy.url)
        channel = TelegramChannel(TOKEN, telegram.url, 30)
        try:
            assert (await channel.connect()).startswith("@")
        finally:
            await channel.close()
    assert proxy.asked_for == [telegram.url.removeprefix("http://")]


@pytest.mark.parametrize("proxy", ["socks4://ada:hunter2@127.0.0.1:{}", "http://ada:hunter2@127.0.0.1:{}x"])
async def test_an_unusable_proxy_is_refused_by_name_and_without_its_password(telegram, monkeypatch, proxy):
    monkeypatch.setenv("all_proxy", proxy.format(telegram.url.rpartition(":")[2]))
    channel = TelegramChannel(TOKEN, telegram.url, 30)
    try:
        with pytest.raises(CoachError, match="HTTPS_PROXY") as refusal:
            await channel.connect()
    finally:
        await channel.close()
    assert "hunter2" not in str(refusal.value)

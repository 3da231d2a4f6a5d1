import re

import pytest

from bot.core.reply import Button, Reply, rows
from coach.records.base import CoachError
from tests.bot.delivery.harness import Club
from tests.fakes.discord import FakeDiscord
from tests.fakes.platform import until


@pytest.fixture
async def discord():
    async with FakeDiscord() as fake:
        yield fake
        assert fake.refusals == []


@pytest.fixture
async def club(tmp_path, telegram, discord):
    club = Club(tmp_path / "data", telegram, discord)
    yield club
    await club.stop()


@pytest.fixture
async def user(club, discord, teach):
    user = club.admit(discord.user(100))
    club.start()
    return user


async def test_a_slash_command_is_acknowledged_before_its_turn_ends(discord, user, teach, barrier):
    def slow(turn, words):
        barrier.wait()
        turn.say(f"slow {words}")

    teach(slow)
    interaction = await user.picks_command("slow", "8k easy")
    await until(lambda: interaction in discord.acknowledged)
    barrier.set()
    await user.sees("slow 8k easy")
    assert {"help", "link"} <= set(discord.menu)


async def test_a_command_in_a_server_gets_no_data(discord, user):
    interaction = await user.picks_command("count", guild_id="5", context=0)
    answer = await until(lambda: discord.acknowledged.get(interaction))
    assert "private chats only" in answer["data"]["content"]
    await user.asks("/count", "count 1")


async def test_messages_missed_while_down_are_read_in_order_and_old_buttons_work(club, discord, user, teach):
    def card(turn, words):
        turn.say(Reply("Card", rows([Button("Done", "/count pressed")])))

    teach(card)
    await user.asks("/card", "Card")
    await club.stop()
    await until(lambda: not discord.socket)
    user.types_unheard("/count a")
    user.types_unheard("/count b")
    club.start()
    await user.presses("Done")
    await user.sees("pressed")
    assert user.texts == ["Card", "count 1 a", "count 2 b", "count 3 pressed"]


async def test_missed_messages_are_read_later_if_the_history_fails_at_first(club, discord, user):
    await user.asks("/count", "count 1")
    await club.stop()
    await until(lambda: not discord.socket)
    user.types_unheard("/count missed")
    discord.failures["history"].append(503)
    club.start()
    await until(lambda: not discord.failures["history"])
    await user.sees("count 2 missed")


async def test_replies_go_on_after_the_gateway_asks_for_a_reconnect(discord, user):
    await user.asks("/count", "count 1")
    first = discord.socket
    await first.send_json({"op": 7, "d": None})
    await until(lambda: discord.socket not in (None, first))
    discord.failures["send"].append(429)
    await user.asks("/count", "count 2")


async def test_an_athletes_words_ping_nobody_and_stay_text(user):
    shown = await user.asks("/count @everyone *x* <@1> [a](b)\n# big")
    assert shown.text == "count 1 @everyone \\*x\\* \\<@1> \\[a](b)\n\\# big"
    assert shown.raw["allowed_mentions"] == {"parse": []}


async def test_a_song_is_not_taken_for_a_voice_note(user):
    await user.uploads("song.mp3", b"ID3", "audio/mpeg")
    await user.sees("can't read audio files yet")


async def test_a_typed_key_cannot_be_deleted_so_the_athlete_is_asked_to(user):
    await user.asks("/connect intervals hunter-two", "delete it yourself")


async def test_closed_dms_stop_the_pushes(club, discord, user):
    discord.blocked.add(user.chat_id)
    club.go_to("2027-01-05T07:00:00+01:00")
    await until(lambda: club.athlete().cli("athletes", "list", "--json").json[0]["blocked"])


async def test_link_joins_both_channels_and_the_athlete_chooses_where_pushes_go(club, discord, owner, teach):
    await owner.asks("/count", "count 1")
    code = re.search(r"/start (\w+)", (await owner.asks("/link")).text)[1]
    second = discord.user(100)
    await second.picks_command("start", code)
    await owner.sees("now linked")
    await second.sees("pushes go to Telegram")
    await second.presses("Discord")
    await second.sees("now go to Discord")
    await second.asks("/count", "count 2")
    seen_on_telegram = len(owner.shown)
    club.go_to("2027-01-05T07:00:00+01:00")
    await second.sees("Tuesday 5 January")
    await club.settled()
    assert len(owner.shown) == seen_on_telegram


async def test_a_refused_token_on_one_channel_leaves_the_other_running(tmp_path, telegram, discord, teach):
    club = Club(tmp_path / "data", telegram, discord, discord_bot_token="wrong")
    owner = club.admit(telegram.user(1))
    club.start()
    await owner.sees("Discord refused the bot token")
    await owner.asks("/count", "count 1")
    await club.stop()


async def test_with_its_only_token_refused_the_server_ends(tmp_path, discord):
    club = Club(tmp_path / "data", discord, discord_bot_token="wrong")
    club.start()
    with pytest.raises(CoachError, match="DISCORD_BOT_TOKEN"):
        await club.serving

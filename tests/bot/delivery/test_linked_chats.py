"""Every chat that opens an athlete's data is announced, listed, and can be removed."""

import re

import pytest

from bot.core.message import Address, Message
from bot.delivery import inbox
from bot.delivery.inbox import Received
from tests.bot.delivery.harness import Club
from tests.fakes.discord import FakeDiscord


async def code_from(user):
    return re.search(r"/start (\w+)", (await user.asks("/link", "/start")).text)[1]


@pytest.fixture
async def second(telegram, owner):
    user = telegram.user(98765)
    await user.asks(f"/start {await code_from(owner)}", "linked")
    await owner.sees("now linked")
    return user


async def test_a_chat_on_another_platform_is_announced_and_can_be_removed_at_once(tmp_path, telegram):
    async with FakeDiscord() as discord:
        club = Club(tmp_path / "data", telegram, discord)
        first, other = club.admit(telegram.user(1)), discord.user(5555)
        club.start()
        await other.asks(f"/start {await code_from(first)}", "linked")
        await first.sees("Discord chat …5555 is now linked")
        await first.presses("Remove Discord")
        await other.sees("no longer linked")
        await other.asks("/profile", "private")
        await club.stop()


async def test_link_lists_the_chats_and_removing_one_ends_the_codes_it_made(telegram, owner, second):
    spare = await code_from(second)
    listed = await owner.asks("/link", "Your chats")
    assert "Telegram chat …8765" in listed.text
    assert [label for label in listed.buttons if "Remove" in label] == ["Remove Telegram chat …8765"]
    await owner.presses("Remove")
    await second.sees("no longer linked")
    await second.asks(f"/start {spare}", "wrong, used")
    await owner.presses("Remove")
    await owner.sees("not linked")


async def test_a_button_removes_no_chat_of_another_athlete(club, telegram, owner):
    friend = club.admit(telegram.user(2), "friend")
    await owner._press(await owner.asks("hello"), "unlink telegram 2")
    await owner.sees("not linked")
    await friend.asks("hello", "Hello")


async def test_a_hard_reset_unties_the_other_chats(owner, second):
    await owner.asks("/reset hard", "other chats")
    await owner.asks("confirm hard reset", "erased")
    await second.sees("no longer linked")
    await second.asks("/start", "private")
    await owner.asks("/start", "call you")


async def test_a_removed_chat_gets_nothing_from_the_work_that_it_left(club, owner, second, teach, barrier):
    def slow_job(running):
        barrier.wait()
        running.finish(lambda turn: turn.say("all the data"))

    teach(slow_job)
    await second.types("/slow_job")
    await second.asks("/count", "count 1")
    await owner.presses("Remove")
    await second.sees("no longer linked")
    waiting = Message(id="9", address=Address(channel="telegram", chat_id="98765"), text="/sick fever")
    club.athlete().athlete.transact(lambda context: inbox.put(context, Received(message=waiting)))
    barrier.set()
    await owner.sees("all the data")
    await club.settled()
    assert "no longer linked" in second.texts[-1]
    assert club.flags() == club.files("chat/inbox/*") == []

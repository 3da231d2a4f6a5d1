import asyncio
import errno

import pytest

from bot.chat import screening
from bot.core.reply import Reply
from bot.delivery import receiver, sender
from bot.delivery.heartbeat import read_heartbeat
from bot.delivery.outbox import notify
from coach.store import journal
from tests.fakes.platform import until


@pytest.fixture
def slow(teach, barrier):
    entered = []

    def slow(turn, words):
        entered.append(words)
        barrier.wait()
        turn.say("slow done")

    teach(slow)
    return entered


@pytest.fixture
def disk(monkeypatch):
    """While `disk["full"]` is set, every write fails."""
    state, write = {"full": False, "refused": 0}, journal._write_synced

    def write_unless_full(*arguments):
        if state["full"]:
            state["refused"] += 1
            raise OSError(errno.ENOSPC, "No space left on device")
        write(*arguments)

    monkeypatch.setattr(journal, "_write_synced", write_unless_full)
    return state


async def test_one_athletes_messages_keep_their_order_and_hold_up_nobody_else(
    club, telegram, owner, slow, barrier
):
    other = club.admit(telegram.user(2), "other")
    for text in ("/slow", "/count a", "/count b"):
        await owner.types(text)
    await other.asks("/count", "count 1")
    await until(lambda: 1 in telegram.typing)
    assert owner.texts == []
    barrier.set()
    await owner.sees("count 2")
    assert owner.texts == ["slow done", "count 1 a", "count 2 b"]


async def test_an_update_that_comes_twice_takes_effect_once(club, telegram, owner, teach):
    update = await owner.types("/count")
    telegram.deliver(update)
    await owner.sees("count 1")
    await club.restart()
    telegram.deliver(update)
    await owner.asks("/count again", "again")
    assert owner.texts == ["count 1", "count 2 again"]


async def test_a_stop_finishes_the_turn_in_hand_and_keeps_the_rest(club, telegram, owner, slow, barrier):
    await owner.types("/slow")
    await owner.types("/count")
    await until(lambda: slow and not telegram.pending)
    stopping = asyncio.create_task(club.stop())
    await until(lambda: club.server._dispatcher.tasks.stopping)
    barrier.set()
    await stopping
    assert owner.texts == ["slow done"]
    club.start()
    await owner.sees("count 1")


async def test_a_message_is_not_confirmed_while_the_disk_is_full(club, telegram, owner, teach, disk):
    disk["full"] = True
    await owner.asks("/count", "cannot save")
    await until(lambda: disk["refused"] > 2)
    assert len(telegram.pending) == 1
    disk["full"] = False
    await owner.sees("count 1")


async def test_a_turn_that_meets_a_full_disk_waits_for_room(club, owner, slow, barrier, disk):
    await owner.types("/slow")
    await until(lambda: slow)
    disk["full"] = True
    barrier.set()
    await until(lambda: disk["refused"] > 4)
    disk["full"] = False
    await owner.sees("slow done")
    assert owner.texts == ["slow done"]


async def test_a_message_that_keeps_failing_is_parked_and_its_safety_flag_survives(
    club, owner, teach, monkeypatch
):
    def screen(turn, message):
        if "hurts" in message.text:
            turn.context.files.write_bytes("flag", b"raised")
            turn.say("flag raised")

    def broken(turn, words):
        turn.context.files.write_bytes("count", b"50")
        raise KeyError(words)

    monkeypatch.setattr(screening, "screen", screen)
    teach(broken)
    await owner.asks("/broken it hurts", "Sorry")
    await owner.asks("/count", "count 1")
    assert owner.texts[0] == "flag raised"
    assert len(owner.texts) == 3
    assert club.files("flag")
    assert len(club.files("chat/parked/inbox/*")) == 1


async def test_a_broken_file_is_named_to_the_athlete(club, owner):
    (club.data / "athletes/me/chat").mkdir()
    (club.data / "athletes/me/chat/state.yaml").write_text("mode: [")
    await owner.asks("yes", "state.yaml cannot be read")


async def test_an_unreadable_inbox_file_is_set_aside(club, owner, teach):
    (club.data / "athletes/me/chat/inbox").mkdir(parents=True)
    (club.data / "athletes/me/chat/inbox/00000001-x.yaml").write_text("message: [")
    await owner.asks("/count", "count 1")
    assert club.files("chat/parked/inbox/*")


async def test_a_flood_is_cut_short_with_one_warning(club, telegram, owner, teach, monkeypatch):
    monkeypatch.setattr(club.server._receiver, "_messages", receiver.TokenBucket(5, per_s=0.001))
    other = club.admit(telegram.user(2), "other")
    for _ in range(150):
        await owner.types("/count")
    await other.asks("/count", "count 1")
    await until(lambda: len(owner.texts) == 6)
    await club.settled()
    assert sorted(owner.texts) == [receiver.FLOOD, *(f"count {number}" for number in range(1, 6))]


async def test_a_reply_is_retried_through_errors_and_rate_limits(telegram, owner, teach):
    telegram.failures["sendMessage"].extend([502, 429, 500])
    await owner.types("/count")
    await owner.asks("/count", "count 2")
    assert owner.texts == ["count 1", "count 2"]


async def test_a_reply_that_is_never_taken_is_parked_and_the_next_goes_out(
    club, telegram, owner, teach, monkeypatch
):
    monkeypatch.setattr(sender, "ATTEMPTS", 2)
    telegram.failures["sendMessage"].extend([500, 500])
    await owner.asks("/count", "would not take")
    await owner.asks("/count", "count 2")
    assert len(club.files("chat/parked/outbox/*")) == 1


async def test_an_unsent_reply_survives_a_restart(club, telegram, owner, teach):
    telegram.failures["sendMessage"].extend([429] * 50)
    await owner.types("/count")
    await until(lambda: len(telegram.failures["sendMessage"]) < 50)
    await club.stop()
    telegram.failures.clear()
    club.start()
    await owner.sees("count 1")


async def test_a_reply_queued_by_another_process_is_sent(club, owner):
    club.athlete().athlete.transact(lambda context: notify(context, Reply("A proposal")))
    await owner.sees("A proposal")


async def test_the_owner_hears_of_a_fault_once(club, telegram, owner, teach):
    def fail(turn, words):
        turn.tell_owner("The provider refused the key.")
        turn.say("no model today")

    teach(fail)
    for number in (2, 3):
        await club.admit(telegram.user(number), f"a{number}").asks("/fail", "no model")
    await club.settled()
    assert owner.texts == ["The provider refused the key."]


async def test_the_heartbeat_shows_a_running_server_and_ends_with_it(club, owner):
    heartbeat = await until(lambda: read_heartbeat(club.app.settings.folder))
    assert heartbeat.is_fresh
    assert heartbeat.channels == {"telegram": True}
    await club.stop()
    assert read_heartbeat(club.app.settings.folder) is None


async def test_a_hard_reset_keeps_the_chat_tied_and_old_messages_handled(club, telegram, owner, teach):
    counted = await owner.types("/count")
    await owner.asks("/reset hard", "confirm hard reset")
    await owner.asks("confirm hard reset")
    await club.settled()
    assert [path.name for path in club.files("**/*")] == ["handled.yaml"]
    telegram.deliver(counted)
    await owner.asks("/count after", "count 1 after")
    await owner.asks("/invite", "/start")

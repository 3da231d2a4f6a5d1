import threading

import pytest

from bot.core import registry
from bot.core.jobs import jobs
from bot.delivery import answering, runtime, scheduler, sender
from tests.bot.delivery.harness import Club
from tests.fakes.discord import FakeDiscord
from tests.fakes.telegram import FakeTelegram


@pytest.fixture(autouse=True)
def short_waits(monkeypatch):
    monkeypatch.setattr(scheduler, "TICK_S", 0.1)
    monkeypatch.setattr(scheduler, "WAIT_FOR_SENDER_S", 0.1)
    monkeypatch.setattr(sender, "FIRST_RETRY_S", 0.01)
    monkeypatch.setattr(runtime, "RETRY_AFTER_S", 0.05)
    monkeypatch.setattr(answering, "TYPING_AFTER_S", 0.05)
    monkeypatch.setattr("bot.channels.telegram.channel.RETRY_UNSTORED_S", 0.05)
    monkeypatch.setattr("bot.delivery.jobs.PROGRESS_EVERY_S", 0.01)


@pytest.fixture
async def telegram():
    async with FakeTelegram(messages_per_s=1000) as fake:
        yield fake


@pytest.fixture
async def club(tmp_path, telegram):
    club = Club(tmp_path / "data", telegram)
    yield club
    await club.stop()


@pytest.fixture
async def owner(club, telegram):
    """The owner's Telegram chat, with a profile, on a running server."""
    user = club.admit(telegram.user(1))
    club.start()
    return user


@pytest.fixture(params=["telegram", "discord"])
async def athlete(request, tmp_path, telegram):
    """A chat on each platform, of an athlete with a plan. `athlete.club` is running."""
    async with FakeDiscord() as discord:
        platform = discord if request.param == "discord" else telegram
        club = Club(tmp_path / "data", platform)
        user = club.admit(platform.user(100))
        user.club = club
        assert club.athlete().cli("plan", "new").code == 0
        club.start()
        await user.asks("hello", "Hello")
        yield user
        await club.stop()
        assert platform.refusals == []


@pytest.fixture
def teach(monkeypatch):
    """Adds a command or a job for one test, so that delivery is tested apart from what the coach says."""

    def add(handler):
        name = handler.__name__
        if name.endswith("_job"):
            monkeypatch.setitem(jobs(), name, handler)
            add_command(name, lambda turn, words: turn.start_job(name))
        else:
            add_command(name, handler)

    def add_command(name, handler):
        monkeypatch.setitem(registry.commands(), name, registry.Command(name, "A test", handler, None, False))

    def count(turn, words):
        total = int(turn.context.files.read_bytes("count") or 0) + 1
        turn.context.files.write_bytes("count", str(total).encode())
        turn.say(f"count {total} {words}".strip())

    add(count)
    return add


@pytest.fixture
def barrier():
    """Holds a turn or a job in its thread until the test sets it."""
    event = threading.Event()
    yield event
    event.set()

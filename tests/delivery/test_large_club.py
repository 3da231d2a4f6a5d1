"""A large club's messages are answered in worker processes."""

import multiprocessing
import os

import pytest

from bot.delivery import crew
from bot.session import handlers
from coach.ops.health import active_flags
from tests.chat import activity
from tests.delivery.harness import Club
from tests.fakes.models import FakeModels, Hang
from tests.fakes.platform import until

pytestmark = [pytest.mark.slow, pytest.mark.skipif(os.cpu_count() == 1, reason="one core starts no workers")]

QUESTION = "what do you make of my training lately?"


@pytest.fixture
def model():
    with FakeModels() as fake:
        yield fake


@pytest.fixture
async def club(tmp_path, telegram, model, monkeypatch):
    """Two athletes make it large. Its /help says so when it is answered outside the workers."""
    monkeypatch.setattr(crew, "LARGE_CLUB", 2)
    monkeypatch.setattr(crew, "REPLACE_AFTER_S", 0)
    here = handlers.Command("help", "A test", lambda turn, words: turn.say("From a thread"), None, False)
    monkeypatch.setitem(handlers.commands(), "help", here)
    club = Club(tmp_path / "data", telegram, provider="ollama", model_url=model.url)
    yield club
    await club.stop()


@pytest.fixture
async def pair(club, telegram):
    users = club.admit(telegram.user(1)), club.admit(telegram.user(2), "friend")
    club.start()
    return users


def worker_ids():
    return {worker.pid for worker in multiprocessing.active_children()}


async def test_workers_start_once_the_club_has_grown_large(club, telegram):
    owner = club.admit(telegram.user(1))
    club.start()
    await owner.asks("/help", "From a thread")
    assert not worker_ids()
    club.admit(telegram.user(2), "friend")
    await until(lambda: len(worker_ids()) == crew.WORKERS)
    await owner.asks("/help", "/today")


async def test_messages_sent_at_once_are_answered_in_order_and_take_effect_once(club, pair):
    for minutes in (31, 32, 33):
        for user in pair:
            await user.types(f"/log run {minutes} min on 2026-12-{minutes - 10}")
    for user, athlete_id in zip(pair, ("me", "friend"), strict=True):
        for minutes in (31, 32, 33):
            await user.sees(f"{minutes} min")
        assert len(club.files("activities/*/*", athlete_id)) == 3


@pytest.mark.parametrize(("cores", "workers"), [(1, 0), (2, crew.WORKERS)])
async def test_two_hundred_athletes_can_wait_on_a_model_at_once(
    club, telegram, model, monkeypatch, cores, workers
):
    monkeypatch.setattr(crew, "usable_cores", lambda: cores)
    users = [club.admit(telegram.user(number), f"a{number}") for number in range(1, 201)]
    model.will(*[Hang] * len(users), "Steady.")
    club.start()
    for user in users:
        await user.types(QUESTION)
    await until(lambda: len(model.requests) == len(users))
    assert len(worker_ids()) == workers
    assert not any(user.texts for user in users)
    model.closing.set()
    await until(lambda: all(user.texts == ["Steady."] for user in users))


async def test_workers_killed_while_the_model_thinks_lose_no_message_and_are_replaced(club, pair, model):
    model.will(Hang, "Steady.")
    await pair[0].types(QUESTION)
    await until(lambda: model.requests)
    killed = worker_ids()
    for worker in multiprocessing.active_children():
        worker.kill()
    await pair[0].sees("Steady.")
    await until(lambda: len(worker_ids() - killed) == crew.WORKERS)
    await club.settled()
    assert pair[0].texts == ["Steady."]
    await pair[0].asks("/help", "/today")


async def test_a_safety_reply_does_not_wait_for_the_model(club, pair, model):
    model.will(Hang, "Steady.")
    await pair[0].asks("my knee really hurts, what do you make of my training lately?", "knee")
    await until(lambda: model.requests)
    assert [flag.kind for flag in club.athlete().athlete.transact(active_flags)] == ["injury"]
    model.closing.set()


async def test_a_worker_sees_what_other_processes_stored(club, pair, model):
    await pair[1].asks(QUESTION, "Hello.")
    friend = club.athlete("friend")
    friend.add(activity("2027-01-03T09:00+01:00", name="Lakeside"))
    friend.send("/sick")
    await pair[1].asks(QUESTION, "Hello.")
    before, after = (body for _, body in model.requests)
    for news in ("Lakeside", "No training today."):
        assert news in after
        assert news not in before


async def test_a_message_waits_out_disk_trouble_in_a_worker(club, pair, model, caplog):
    model.will(Hang, "Steady.")
    await pair[0].types(QUESTION)
    await until(lambda: model.requests)
    draft = club.data / "athletes/me/.draft"
    draft.mkdir()
    model.closing.set()
    await until(lambda: "could not be read or saved" in caplog.text)
    draft.rmdir()
    await pair[0].sees("Steady.")
    await club.settled()
    assert pair[0].texts == ["Steady."]


async def test_a_club_is_served_where_no_process_can_be_started(club, telegram, monkeypatch, caplog):
    def refuse(process):
        raise BlockingIOError(11, "Resource temporarily unavailable")

    monkeypatch.setattr(multiprocessing.context.SpawnProcess, "start", refuse)
    owner, _ = club.admit(telegram.user(1)), club.admit(telegram.user(2), "friend")
    club.start()
    await owner.asks("/help", "From a thread")
    assert "cannot be started" in caplog.text

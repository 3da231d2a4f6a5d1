"""Many athletes at once, and turns that wait for a model."""

import pytest

from coach.athlete.health import active_flags
from tests.bot.delivery.harness import Club
from tests.chat import activity
from tests.fakes.models import FakeModels, Hang
from tests.fakes.platform import until

pytestmark = pytest.mark.slow

QUESTION = "what do you make of my training lately?"


@pytest.fixture
def model():
    with FakeModels() as fake:
        yield fake


@pytest.fixture
async def club(tmp_path, telegram, model):
    club = Club(tmp_path / "data", telegram, provider="ollama", model_url=model.url)
    yield club
    await club.stop()


@pytest.fixture
async def pair(club, telegram):
    users = club.admit(telegram.user(1)), club.admit(telegram.user(2), "friend")
    club.start()
    return users


async def test_messages_sent_at_once_are_answered_in_order_and_take_effect_once(club, pair):
    for minutes in (31, 32, 33):
        for user in pair:
            await user.types(f"/log run {minutes} min on 2026-12-{minutes - 10}")
    for user, athlete_id in zip(pair, ("me", "friend"), strict=True):
        for minutes in (31, 32, 33):
            await user.sees(f"{minutes} min")
        assert len(club.files("activities/*/*", athlete_id)) == 3


async def test_two_hundred_athletes_can_wait_on_a_model_at_once(club, telegram, model):
    users = [club.admit(telegram.user(number), f"a{number}") for number in range(1, 201)]
    model.will(*[Hang] * len(users), "Steady.")
    club.start()
    for user in users:
        await user.types(QUESTION)
    await until(lambda: len(model.requests) == len(users))
    assert not any(user.texts for user in users)
    model.closing.set()
    await until(lambda: all(user.texts == ["Steady."] for user in users))


async def test_a_safety_reply_does_not_wait_for_the_model(club, pair, model):
    model.will(Hang, "Steady.")
    await pair[0].asks("my knee really hurts, what do you make of my training lately?", "knee")
    await until(lambda: model.requests)
    assert [flag.kind for flag in club.athlete().athlete.transact(active_flags)] == ["injury"]
    model.closing.set()


async def test_the_server_sees_what_other_processes_stored(club, pair, model):
    await pair[1].asks(QUESTION, "Hello.")
    friend = club.athlete("friend")
    friend.add(activity("2027-01-03T09:00+01:00", name="Lakeside"))
    friend.send("/sick")
    await pair[1].asks(QUESTION, "Hello.")
    before, after = (body for _, body in model.requests)
    for news in ("Lakeside", "No training today."):
        assert news in after
        assert news not in before


async def test_a_message_waits_out_disk_trouble(club, pair, model, caplog):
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


async def test_one_athletes_disk_trouble_is_named_and_everyone_gets_one_push(club, telegram, caplog):
    club.go_to("2027-01-05T07:00:00+01:00")
    crowd = [club.admit(telegram.user(number), f"a{number}") for number in range(1, 7)]
    draft = club.data / "athletes/a1/.draft"
    draft.mkdir()
    club.start()
    await until(lambda: "could not be read or saved" in caplog.text and all(user.texts for user in crowd[1:]))
    draft.rmdir()
    await until(lambda: crowd[0].texts)
    await club.settled()
    assert [[("Tuesday 5 January" in text) for text in user.texts] for user in crowd] == [[True]] * 6

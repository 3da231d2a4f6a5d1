import multiprocessing
import os

import pytest

from bot.delivery import crew, pushing
from tests.fakes.platform import until

pytestmark = [pytest.mark.slow, pytest.mark.skipif(os.cpu_count() == 1, reason="one core starts no workers")]


@pytest.fixture
def crowd(club, telegram, monkeypatch):
    """A push that is made in this process says so. A worker makes the real card."""
    monkeypatch.setattr(crew, "LARGE_CLUB", 3)
    monkeypatch.setitem(pushing.PUSHES, "morning", lambda turn: turn.say("From a thread"))
    club.go_to("2027-01-05T07:00:00+01:00")
    return [club.admit(telegram.user(number), f"a{number}") for number in range(1, 7)]


async def test_a_crowds_pushes_are_made_once_by_workers_which_end_with_the_server(club, crowd):
    club.start()
    await until(lambda: all(user.texts for user in crowd))
    await club.settled()
    assert [[("Tuesday 5 January" in text) for text in user.texts] for user in crowd] == [[True]] * 6
    await club.stop()
    assert not multiprocessing.active_children()


async def test_when_a_worker_is_killed_everyone_still_gets_one_push(club, crowd):
    club.start()
    await until(multiprocessing.active_children)
    multiprocessing.active_children()[0].kill()
    await until(lambda: all(user.texts for user in crowd))
    await club.settled()
    assert [len(user.texts) for user in crowd] == [1] * 6
    assert ["From a thread"] in [user.texts for user in crowd]


async def test_one_athletes_disk_trouble_is_named_and_leaves_the_workers_to_the_rest(club, crowd, caplog):
    draft = club.data / "athletes/a1/.draft"
    draft.mkdir()
    club.start()
    await until(lambda: "could not be read or saved" in caplog.text)
    draft.rmdir()
    await until(lambda: all(user.texts for user in crowd))
    await club.settled()
    assert "worker process" not in caplog.text
    assert [[("Tuesday 5 January" in text) for text in user.texts] for user in crowd] == [[True]] * 6

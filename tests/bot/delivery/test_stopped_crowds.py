"""`coachline serve` is ended while it is sending many athletes' pushes."""

import signal

import pytest

from tests.bot.delivery.test_serve import ended, serving
from tests.fakes.platform import until

PUSH_TIME = "2027-01-05T07:00:00+01:00"
ATHLETES = 40


@pytest.mark.slow
@pytest.mark.parametrize("number", [signal.SIGTERM, signal.SIGKILL])
async def test_the_next_server_sends_the_remaining_pushes(club, telegram, number):
    club.go_to(PUSH_TIME)
    crowd = [club.admit(telegram.user(each), f"a{each}") for each in range(1, ATHLETES + 1)]
    async with serving(telegram, PUSH_TIME) as server:
        await until(lambda: any(user.texts for user in crowd))
        code, log = await ended(server, number)
    was_killed = number == signal.SIGKILL
    assert code == (-signal.SIGKILL if was_killed else 0)
    assert "Traceback" not in log
    assert not all(user.texts for user in crowd)

    club.start()
    await until(lambda: all(user.texts for user in crowd))
    await club.settled()
    assert all("Tuesday 5 January" in text for user in crowd for text in user.texts)
    # After a kill, a push that was sent and not yet removed from the outbox comes again.
    assert max(len(user.texts) for user in crowd) <= (2 if was_killed else 1)

"""`coachline serve` is ended while worker processes are making a crowd's pushes."""

import asyncio
import os
import signal
import sys
from asyncio.subprocess import PIPE
from contextlib import suppress

import pytest

from tests.fakes.platform import until
from tests.fakes.telegram import TOKEN

pytestmark = [pytest.mark.slow, pytest.mark.skipif(os.cpu_count() == 1, reason="one core starts no workers")]

PUSH_TIME = "2027-01-05T07:00:00+01:00"
ATHLETES = 40
SERVE = """
from bot.cli.main import main
from bot.delivery import crew

crew.LARGE_CLUB = 3
main(["serve"])
"""


@pytest.mark.parametrize(
    ("send", "number"),
    [(os.killpg, signal.SIGTERM), (os.kill, signal.SIGKILL)],
)
async def test_no_worker_outlives_the_server_and_the_next_one_finishes_the_crowd(
    club, telegram, send, number
):
    club.go_to(PUSH_TIME)
    crowd = [club.admit(telegram.user(each), f"a{each}") for each in range(1, ATHLETES + 1)]
    variables = {
        "TELEGRAM_BOT_TOKEN": TOKEN,
        "COACHLINE_TELEGRAM_API_URL": telegram.url,
        "COACHLINE_NOW": PUSH_TIME,
    }
    server = await asyncio.create_subprocess_exec(
        sys.executable,
        "-c",
        SERVE,
        env=os.environ | variables,
        stdout=PIPE,
        stderr=PIPE,
        start_new_session=True,
    )
    try:
        await until(lambda: any(user.texts for user in crowd))
        send(server.pid, number)
        # Workers share the pipes, so these close only once the last of them has gone.
        _, log = await asyncio.wait_for(server.communicate(), 60)
    finally:
        with suppress(ProcessLookupError):
            os.killpg(server.pid, signal.SIGKILL)
    was_killed = number == signal.SIGKILL
    assert server.returncode == (-signal.SIGKILL if was_killed else 0)
    assert b"Traceback" not in log, log.decode()
    assert not all(user.texts for user in crowd)

    club.start()
    await until(lambda: all(user.texts for user in crowd))
    await club.settled()
    assert all("Tuesday 5 January" in text for user in crowd for text in user.texts)
    # After a kill, a push that was sent and not yet struck from the outbox comes again.
    assert max(len(user.texts) for user in crowd) <= (2 if was_killed else 1)

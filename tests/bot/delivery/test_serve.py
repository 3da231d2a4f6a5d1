"""`coachline serve` as a process, with the real client library against the fake Bot API."""

import asyncio
import os
import re
import signal
import sys
from asyncio.subprocess import PIPE
from contextlib import asynccontextmanager
from datetime import datetime

import pytest

from bot.delivery.scheduler import TICK_S
from tests.bot.delivery.harness import NOON, Club
from tests.bot.delivery.newcomer import answer, answer_the_rest
from tests.builders.fit import fit_file, run
from tests.chat import coachline
from tests.fakes.platform import until
from tests.fakes.telegram import TOKEN, FakeTelegram


@pytest.fixture
async def telegram():
    async with FakeTelegram() as fake:
        yield fake


@asynccontextmanager
async def serving(telegram, now=NOON, token=TOKEN):
    variables = {
        "TELEGRAM_BOT_TOKEN": token,
        "COACHLINE_TELEGRAM_API_URL": telegram.url,
        "COACHLINE_NOW": now,
    }
    process = await asyncio.create_subprocess_exec(
        sys.executable, "-m", "bot", "serve", env=os.environ | variables, stdout=PIPE, stderr=PIPE
    )
    try:
        yield process
    finally:
        if process.returncode is None:
            process.kill()
        await process.wait()


async def ended(process, by=None):
    if by:
        process.send_signal(by)
    out, err = await asyncio.wait_for(process.communicate(), 60)
    return process.returncode, (out + err).decode()


@pytest.mark.slow
async def test_from_an_invitation_through_a_crash_to_tomorrows_card(telegram, monkeypatch, tmp_path):
    monkeypatch.setenv("COACHLINE_NOW", "2027-01-04T08:00:00+01:00")
    stranger, athlete = telegram.user(1), telegram.user(2)
    async with serving(telegram, "2027-01-04T08:00:00+01:00") as server:
        await stranger.asks("/start", "private")
        question = await athlete.asks(f"/start {coachline('invite', '--json').json['code']}", "call you")
        for _ in range(4):
            question = await answer(athlete, question)
        await until(lambda: not list(tmp_path.glob("data/athletes/*/chat/outbox/*")))
        _, first_log = await ended(server, signal.SIGKILL)

    async with serving(telegram, "2027-01-04T08:10:00+01:00") as server:
        asked_before = list(athlete.texts)
        question = await answer(athlete, question)
        assert re.search(r"Part \d of", question.text)
        assert question.text not in asked_before
        await answer_the_rest(athlete, question)
        await athlete.sees("Monday 4 January")
        await athlete.uploads(
            "run.fit", fit_file(run(40, start=datetime.fromisoformat("2027-01-03T08:00:00Z")))
        )
        await athlete.sees("7.2 km")
        await athlete.asks("/today", "Monday 4 January")
        server.terminate()
        await asyncio.sleep(0.002)
        code, second_log = await ended(server, signal.SIGTERM)
    assert code == 0
    assert "work unfinished" not in second_log
    assert sum(text.startswith("Monday 4 January") for text in athlete.texts) == 2

    before = len(athlete.shown)
    async with serving(telegram, "2027-01-05T06:59:57+01:00") as server:
        await athlete.sees("Tuesday 5 January")
        await ended(server, signal.SIGTERM)
    async with serving(telegram, "2027-01-05T07:05:00+01:00") as server:
        await athlete.asks("/help", "/today")
        await asyncio.sleep(2 * TICK_S)
        await ended(server, signal.SIGTERM)
    assert len(athlete.shown) == before + 2
    assert len(stranger.shown) == 1
    assert telegram.refusals == []
    assert "Owner code" in first_log
    assert not re.search(f"Ada|47:00|Traceback|{TOKEN}", first_log + second_log)


@pytest.mark.slow
async def test_kills_at_any_moment_leave_each_message_taken_exactly_once(telegram, tmp_path):
    club = Club(tmp_path / "data", telegram)
    athlete = club.admit(telegram.user(1))
    for minutes in range(20, 32):
        await athlete.types(f"/log yoga {minutes} min on {minutes - 10} December rpe 3")
    for delay_s in (0, 0.01, 0.03):
        async with serving(telegram):
            shown = len(athlete.shown)
            await until(lambda shown=shown: len(athlete.shown) > shown or shown >= 12)
            await asyncio.sleep(delay_s)
    async with serving(telegram):
        await athlete.asks("/hepl", "don't know")
    logged = club.athlete().cli("activities", "--json").json
    assert sorted(activity["duration_s"] / 60 for activity in logged) == list(range(20, 32))
    assert len({text for text in athlete.texts if text.startswith("Logged")}) == 12


@pytest.mark.slow
async def test_a_second_server_on_the_same_folder_refuses(telegram):
    async with serving(telegram) as first:
        await first.stdout.readline()
        async with serving(telegram) as second:
            code, said = await ended(second)
        assert (code, said.count("\n")) == (1, 1)
        assert "already running" in said
        await telegram.user(1).asks("/start", "private")


async def test_a_wrong_token_gets_one_line_that_does_not_repeat_it(telegram):
    async with serving(telegram, token="99:wrong") as server:
        code, said = await ended(server)
    assert (code, said.count("\n")) == (1, 1)
    assert "TELEGRAM_BOT_TOKEN" in said
    assert "99:wrong" not in said


def test_serve_without_a_token_says_what_to_set():
    outcome = coachline("serve")
    assert outcome.code == 1
    assert "TELEGRAM_BOT_TOKEN" in outcome.err

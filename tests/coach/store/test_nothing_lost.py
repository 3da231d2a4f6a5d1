"""Whatever befalls the server, each message takes effect exactly once, and is answered."""

import asyncio
import errno
import os
import shutil
import signal
import sys
from asyncio.subprocess import PIPE
from contextlib import asynccontextmanager, suppress
from functools import partial
from itertools import chain, count

import pytest

from coach.athlete.profile import save_profile
from coach.store.documents import HEALTH
from tests.bot.cli.folders import doctor, edit, file_of
from tests.bot.delivery.harness import NOON
from tests.builders.fit import fit_file, run
from tests.chat import coachline
from tests.coach.store import disk_steps
from tests.coach.store.disk_steps import at_each_step
from tests.fakes.platform import until
from tests.fakes.telegram import TOKEN
from tests.paths import ROOT

RUN = fit_file(run(20, every_s=6))


async def log_with_a_flag(user):
    """It takes both commits of a message: the safety screen's, and the answer's."""
    await user.types("/log yoga 30 min rpe 3, my knee hurts")
    return "Logged", 1


async def upload(user):
    """It is fetched, stored, and imported by a job."""
    await user.uploads("run.fit", RUN)
    return "Imported 1 activity", 0


def is_answered(club, user, athlete_id, answer):
    waiting = [club.files(pattern, athlete_id) for pattern in ("chat/*box/*", "chat/jobs/*", ".journal")]
    return any(answer in text for text in user.texts) and not any(waiting)


async def check_once(club, user, athlete_id, answer, flags):
    await until(lambda: is_answered(club, user, athlete_id, answer), lambda: (athlete_id, user.texts))
    await club.settled()
    effects = club.athlete(athlete_id).athlete.transact(
        lambda context: (len(context.activities.all()), len(context.files.read_or_new(HEALTH).flags))
    )
    assert effects == (1, flags), athlete_id
    assert not club.files("chat/parked/*/*", athlete_id) + club.files("chat/uploads/*", athlete_id)
    # Only the one reply that was on its way may come again.
    assert len(user.texts) - len(set(user.texts)) <= 1, user.texts


@asynccontextmanager
async def doomed_servers(telegram):
    variables = {
        "TELEGRAM_BOT_TOKEN": TOKEN,
        "COACHLINE_TELEGRAM_API_URL": telegram.url,
        "COACHLINE_NOW": NOON,
    }
    process = await asyncio.create_subprocess_exec(
        *(sys.executable, "-m", disk_steps.__name__),
        cwd=ROOT,
        env=os.environ | variables,
        stdin=PIPE,
        stdout=PIPE,
        start_new_session=True,
    )

    async def was_killed_at(step, is_done):
        process.stdin.write(f"{step}\n".encode())
        pid = int(await process.stdout.readline())
        ending = asyncio.create_task(process.stdout.readline())
        await until(lambda: ending.done() or is_done())
        if not ending.done():
            with suppress(ProcessLookupError):
                os.kill(pid, signal.SIGTERM)
        return int(await ending) == -signal.SIGKILL

    try:
        yield was_killed_at
    finally:
        process.stdin.close()
        with suppress(TimeoutError):
            await asyncio.wait_for(process.wait(), 10)
        with suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGKILL)


@pytest.mark.slow
@pytest.mark.parametrize("send", [log_with_a_flag, upload])
async def test_a_kill_at_any_disk_step_of_a_messages_way(club, telegram, send):
    async with doomed_servers(telegram) as was_killed_at:
        # Step 0 is before the first change. From then on, the state after each change is what differs.
        for step in chain([0], count(1, 2)):
            athlete_id = f"step{step}"
            user = club.admit(telegram.user(step + 1), athlete_id)
            answer, flags = await send(user)
            killed = await was_killed_at(step, partial(is_answered, club, user, athlete_id, answer))
            club.start()
            await check_once(club, user, athlete_id, answer, flags)
            await club.stop()
            if not killed:
                break
    assert step > 30
    assert doctor(club.athlete(athlete_id))["ok"]


@pytest.mark.slow
@pytest.mark.parametrize("send", [log_with_a_flag, upload])
@pytest.mark.parametrize(("code", "calls"), [(errno.ENOSPC, ["fsync"]), (errno.EIO, ["replace", "unlink"])])
async def test_a_disk_error_at_any_write_of_a_messages_way(club, telegram, monkeypatch, send, code, calls):
    disk = {"steps_left": -1}

    def fail_once(is_before):
        disk["steps_left"] -= is_before
        if is_before and disk["steps_left"] == 0:
            raise OSError(code, os.strerror(code))

    at_each_step(monkeypatch.setattr, fail_once, calls)
    club.start()
    for step in count(1):
        user = club.admit(telegram.user(step), f"step{step}")
        disk["steps_left"] = step
        await check_once(club, user, f"step{step}", *await send(user))
        if disk["steps_left"] > 0:
            break
    assert step > 15


async def test_every_kind_of_update_delivered_twice(club, telegram, owner, monkeypatch):
    deliver, updates = telegram.deliver, []

    def deliver_twice(update):
        updates.append(deliver(update))
        return deliver(update)

    monkeypatch.setattr(telegram, "deliver", deliver_twice)
    await owner.asks("/log yoga 30 min rpe 3", "Logged")
    await owner.presses("Undo")
    await owner.asks("my knee hurts", "knee")
    await owner.uploads("run.fit", RUN)
    await check_once(club, owner, "me", "Imported 1 activity", flags=1)
    texts = owner.texts
    await club.restart()
    for update in updates:
        deliver(update)
    await until(lambda: not telegram.pending)
    await club.settled()
    assert owner.texts == texts
    assert len(set(texts)) == len(texts)


@pytest.mark.slow
async def test_the_command_line_racing_the_server(club, owner):
    def logs(days):
        return [f"/log yoga {20 + day} min on {day} December rpe 3" for day in days]

    terminal = await asyncio.create_subprocess_exec(
        *(sys.executable, "-m", "bot", "chat"),
        env=os.environ | {"COACHLINE_NOW": NOON},
        stdin=PIPE,
        stdout=PIPE,
    )
    talking = asyncio.create_task(terminal.communicate("\n".join(logs(range(1, 20))).encode()))
    await until(lambda: club.files("activities/*/*"))
    for line in logs(range(20, 28)):
        await owner.types(line)
    printed, _ = await talking
    await owner.sees("47 min")
    await club.settled()
    minutes = [each["duration_s"] / 60 for each in coachline("activities", "--json").json]
    assert sorted(minutes) == list(range(21, 48))
    assert (printed.count(b"Logged"), sum(text.startswith("Logged") for text in owner.texts)) == (19, 8)


async def test_a_hand_edit_during_a_turn_and_the_turn_both_land(club, owner, teach, barrier):
    attempts = []

    def birthday(turn, words):
        profile = turn.context.profile
        attempts.append(profile.weight_kg)
        barrier.wait()
        save_profile(turn.context, profile.replace(age=profile.age + 1))
        turn.say(f"{profile.age + 1} years, {profile.weight_kg:.0f} kg")

    teach(birthday)
    await owner.types("/birthday")
    await until(lambda: attempts)
    edit(file_of(club.athlete(), "athlete/profile.yaml"), "weight_kg: 61", "weight_kg: 64")
    barrier.set()
    await owner.sees("years")
    await club.settled()
    assert owner.texts == ["39 years, 64 kg"]
    assert club.athlete().athlete.transact(lambda c: (c.profile.age, c.profile.weight_kg)) == (39, 64)


async def test_the_cache_deleted_over_and_over_under_a_running_server(club, owner):
    async def keep_deleting():
        while True:
            shutil.rmtree(club.data / "athletes/me/cache", ignore_errors=True)
            await asyncio.sleep(0.002)

    club.athlete().cli("plan", "new")
    deleting = asyncio.create_task(keep_deleting())
    await check_once(club, owner, "me", *await log_with_a_flag(owner))
    week = (await owner.asks("/week")).text
    deleting.cancel()
    await club.settled()
    assert (await owner.asks("/week")).text == week

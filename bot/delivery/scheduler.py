"""The tick: wakes whoever has stored work, and makes the pushes that are due."""

import asyncio
import time
from datetime import UTC, datetime
from functools import partial

from apscheduler.schedulers.asyncio import AsyncIOScheduler

from bot.delivery.heartbeat import beat
from bot.delivery.job_runner import JobRunner
from bot.delivery.lanes import Lanes
from bot.delivery.pushing import make_due_push
from bot.delivery.rounds import Rounds
from bot.delivery.sender import Sender
from bot.delivery.station import Station
from bot.delivery.timetable import Push
from bot.delivery.workers import Workers

TICK_S = 1.0
# Pushes are made no faster than they leave, so few ever wait in an outbox.
PUSHES_IN_FLIGHT = 16
# Some compute while others wait for the disk. More would only lengthen the queue that chats stand in.
MADE_AT_ONCE = 4
WAIT_FOR_WORKER_S = 10.0
WAIT_FOR_SENDER_S = 5.0
# After a start, last night's messages may change this morning's card.
WAIT_FOR_MISSED_MESSAGES_S = 15.0


class Scheduler:
    def __init__(self, station: Station, sender: Sender, workers: Workers, jobs: JobRunner) -> None:
        self._station = station
        self._sender = sender
        self._workers = workers
        self._jobs = jobs
        self._rounds = Rounds(station)
        self._upcoming: dict[str, Push] = {}
        self._in_flight = asyncio.Semaphore(PUSHES_IN_FLIGHT)
        self._being_made = asyncio.Semaphore(MADE_AT_ONCE)
        self._timer = AsyncIOScheduler(timezone=UTC)
        self._ticks: Lanes[str] = Lanes(lambda _: self._tick())
        self._pushes: Lanes[str] = Lanes(self._push)
        self._pushes_wait_until = 0.0

    def start(self) -> None:
        if not self._timer.running:
            self._pushes_wait_until = time.monotonic() + WAIT_FOR_MISSED_MESSAGES_S
            self._timer.add_job(self._on_timer, "interval", seconds=TICK_S, misfire_grace_time=None)
            self._timer.start()
            self._ticks.wake("tick")

    async def stop(self, grace_s: float) -> bool:
        if self._timer.running:
            self._timer.shutdown(wait=False)
        return all(await asyncio.gather(self._ticks.stop(grace_s), self._pushes.stop(grace_s)))

    async def _on_timer(self) -> None:
        self._ticks.wake("tick")

    async def _tick(self) -> None:
        await asyncio.to_thread(beat, self._station)
        findings = await asyncio.to_thread(self._rounds.make)
        for athlete_id in findings.with_messages:
            self._workers.lanes.wake_if_idle(athlete_id)
        for athlete_id in findings.with_jobs:
            self._jobs.lanes.wake(athlete_id)
        for athlete_id, address in findings.with_replies:
            self._sender.wake(athlete_id, address, urgent=False)
        for athlete_id, push in findings.upcoming.items():
            self._upcoming.pop(athlete_id, None)
            if push:
                self._upcoming[athlete_id] = push
        caught_up = all(channel.caught_up for channel in self._station.channels.values())
        if caught_up or time.monotonic() > self._pushes_wait_until:
            self._start_due_pushes(self._station.clock.now())

    def _start_due_pushes(self, now: datetime) -> None:
        for athlete_id in [athlete_id for athlete_id, push in self._upcoming.items() if push.at <= now]:
            del self._upcoming[athlete_id]
            self._pushes.wake(athlete_id)

    async def _push(self, athlete_id: str) -> None:
        station = self._station
        make = partial(make_due_push, station.athlete(athlete_id), station.settings, tuple(station.channels))
        await self._workers.lanes.idle(athlete_id, WAIT_FOR_WORKER_S)
        async with self._in_flight:
            async with self._being_made:
                if self._pushes.stopping:
                    return
                made = await self._station.run_turn(make)
            self._rounds.forget(athlete_id)
            if made and made.has_jobs:
                self._jobs.lanes.wake(athlete_id)
            if made and made.has_replies:
                self._sender.wake(athlete_id, made.address, urgent=False)
                await self._sender.lanes.idle((athlete_id, made.address), WAIT_FOR_SENDER_S)

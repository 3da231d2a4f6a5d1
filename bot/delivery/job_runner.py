"""Runs each athlete's stored jobs one after another, beside their messages."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

from bot.delivery import queues
from bot.delivery.jobs import JobInterrupted, JobRun
from bot.delivery.lanes import Lanes
from bot.delivery.sender import Sender
from bot.delivery.station import Station
from bot.delivery.turns import JOBS, StoredJob
from bot.session.message import Address

JOB_THREADS = 32
PROGRESS_EVERY_S = 2.0
PROGRESS_HOLDS_JOB_S = 5.0


class _Progress:
    """One message, edited in place. It is a courtesy, so its failures are ignored."""

    def __init__(self, station: Station, sender: Sender, athlete_id: str, address: Address) -> None:
        self._channel = station.channels[address.channel]
        self._sender = sender
        self._lane = (athlete_id, address)
        self._message_id: str | None = None
        self._shown = ""
        self.latest = ""
        self.next_at = 0.0

    async def show(self) -> None:
        text, address = self.latest, self._lane[1]
        if text == self._shown:
            return
        with suppress(Exception):
            async with asyncio.timeout(PROGRESS_HOLDS_JOB_S):
                if (message_id := self._message_id) is None:
                    await self._sender.lanes.idle(self._lane, PROGRESS_EVERY_S)
                    self._message_id = await self._sender.say_unstored(address, text)
                else:
                    await self._sender.paced(
                        address, lambda: self._channel.edit(address.chat_id, message_id, text)
                    )
                self._shown = text

    async def close(self) -> None:
        if self._message_id:
            await self.show()


class JobRunner:
    def __init__(self, station: Station, sender: Sender) -> None:
        self._station = station
        self._sender = sender
        self._threads = ThreadPoolExecutor(JOB_THREADS, "job")
        self.lanes: Lanes[str] = Lanes(self._drain)

    async def _drain(self, athlete_id: str) -> None:
        """A job that asked to wait is passed over. The scheduler's rounds come back to it."""
        while not self.lanes.stopping:
            stored = await asyncio.to_thread(queues.waiting, self._station.athlete(athlete_id).folder, JOBS)
            name = next((name for name, job in stored.items() if self._is_ready(job)), None)
            if name is None:
                return
            await self._run(athlete_id, name, stored[name])

    def _is_ready(self, job: StoredJob) -> bool:
        has_waited = job.not_before is None or job.not_before <= self._station.clock.now()
        return has_waited and job.address.channel in self._station.channels

    async def _run(self, athlete_id: str, name: str, job: StoredJob) -> None:
        loop = asyncio.get_running_loop()
        progress = _Progress(self._station, self._sender, athlete_id, job.address)

        def on_progress(text: str) -> None:
            if self.lanes.stopping:
                raise JobInterrupted
            progress.latest = text
            if loop.time() >= progress.next_at:
                # Waiting for it keeps the progress message ahead of the job's replies.
                asyncio.run_coroutine_threadsafe(progress.show(), loop).result()
                progress.next_at = loop.time() + PROGRESS_EVERY_S

        def on_commit() -> None:
            loop.call_soon_threadsafe(self._sender.wake, athlete_id, job.address)

        athlete = self._station.athlete(athlete_id)
        run = JobRun(athlete, self._station.settings, name, job, on_progress, on_commit)
        await loop.run_in_executor(self._threads, run.run)
        await progress.close()

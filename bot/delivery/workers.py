"""One worker for each athlete who has messages waiting. It has them answered in order."""

import asyncio
from contextlib import suppress
from itertools import takewhile

from bot.delivery import queues
from bot.delivery.answering import Answering
from bot.delivery.fetching import fetch_files
from bot.delivery.inbox import INBOX, Received
from bot.delivery.job_runner import JobRunner
from bot.delivery.lanes import Lanes
from bot.delivery.pacing import Allowance
from bot.delivery.sender import Sender
from bot.delivery.station import Station
from bot.session.message import Address

TYPING_AFTER_S = 0.7
TYPING_EVERY_S = 4.0
# In a crowd, showing everyone that the coach is typing would delay what they are waiting for.
TYPING_SIGNS_PER_S = 10
# Files that were sent together arrive one by one, with nothing to mark the last.
ALBUM_WAIT_S = 1.0


class Workers:
    def __init__(self, station: Station, sender: Sender, jobs: JobRunner) -> None:
        self._station = station
        self._sender = sender
        self._jobs = jobs
        self._typing = Allowance(TYPING_SIGNS_PER_S, TYPING_SIGNS_PER_S)
        self.lanes: Lanes[str] = Lanes(self._drain)

    async def _drain(self, athlete_id: str) -> None:
        if self.lanes.stopping or not (entries := await self._next_entries(athlete_id)):
            return
        address = next(iter(entries.values())).message.address
        typing = asyncio.create_task(self._keep_typing(address))
        try:
            await self._answer(athlete_id, address, entries)
        finally:
            typing.cancel()

    async def _answer(self, athlete_id: str, address: Address, entries: dict[str, Received]) -> None:
        athlete = self._station.athlete(athlete_id)
        for name, received in entries.items():
            await fetch_files(
                self._station.channels[address.channel], athlete, self._station.settings, name, received
            )
        answering = Answering(athlete, self._station.settings, address, tuple(entries))
        started_jobs = await self._station.run_turn(answering.screen_and_answer)
        if started_jobs is None:
            self._sender.wake(athlete_id, address)
            started_jobs = await self._station.run_turn(answering.answer)
        self._sender.wake(athlete_id, address)
        if started_jobs:
            self._jobs.lanes.wake(athlete_id)

    async def _next_entries(self, athlete_id: str) -> dict[str, Received]:
        """The oldest message, and if it brings files, the files that follow it. The rest get the next run."""
        entries = await self._waiting(athlete_id)
        if entries and entries[0][1].more_may_follow:
            await self.lanes.pause(ALBUM_WAIT_S)
            entries = await self._waiting(athlete_id)
        together = list(takewhile(lambda entry: _belong_together(entries[0][1], entry[1]), entries))
        taken = together or entries[:1]
        if len(taken) < len(entries):
            self.lanes.wake(athlete_id)
        return dict(taken)

    async def _waiting(self, athlete_id: str) -> list[tuple[str, Received]]:
        stored = await asyncio.to_thread(queues.waiting, self._station.athlete(athlete_id).folder, INBOX)
        served = self._station.channels
        return [(name, entry) for name, entry in stored.items() if entry.message.address.channel in served]

    async def _keep_typing(self, address: Address) -> None:
        await asyncio.sleep(TYPING_AFTER_S)
        while True:
            if self._typing.take(address.channel):
                with suppress(Exception):
                    await self._station.channels[address.channel].show_typing(address.chat_id)
            await asyncio.sleep(TYPING_EVERY_S)


def _belong_together(first: Received, other: Received) -> bool:
    brings_files = other.to_fetch or other.message.uploads or other.more_may_follow
    return bool(brings_files) and other.message.address == first.message.address

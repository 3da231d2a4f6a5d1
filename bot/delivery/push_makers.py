"""Where a push is made: in a thread, or in worker processes while a crowd is due.

One interpreter cannot load athletes as fast as a platform takes messages, and answer chats as well.
"""

import asyncio
import logging
import os
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from functools import partial

from bot.delivery.collector import settle_collector
from bot.delivery.logs import start_logging
from bot.delivery.pushing import Made, make_due_push
from bot.delivery.station import Station
from bot.settings import Settings
from coach.sources.process_pool import start_pool

# Fewer than this are out before the workers would have repaid their start.
CROWD = 200
WORKERS = 2
# Some compute while others wait for the disk. More would only lengthen the queue that chats stand in.
AT_ONCE = 2 * WORKERS
NICENESS = 5

log = logging.getLogger(__name__)


class PushMakers:
    def __init__(self, station: Station) -> None:
        self._station = station
        self._pool: ProcessPoolExecutor | None = None
        self._is_crowded = False

    def expect(self, due: int) -> None:
        """Start the workers for a crowd, and end them once nobody is due."""
        if due >= CROWD and not self._is_crowded:
            self._is_crowded = True
            self._pool = start_pool(WORKERS, partial(_prepare_worker, self._station.settings))
        elif not due:
            self._is_crowded = False
            self._end_pool()

    async def make(self, athlete_id: str) -> Made | None:
        """If a worker breaks, making the push again is safe: its commit notes that it was made."""
        station = self._station
        work = partial(make_due_push, station.athlete(athlete_id), station.settings, tuple(station.channels))
        if self._pool:
            try:
                return await asyncio.get_running_loop().run_in_executor(self._pool, work)
            except (BrokenExecutor, OSError) as error:
                log.warning("Pushes go on without worker processes (%s)", type(error).__name__)
                self._end_pool()
        return await asyncio.to_thread(work)

    def _end_pool(self) -> None:
        if self._pool:
            self._pool.shutdown(wait=False)
            self._pool = None


def _prepare_worker(settings: Settings) -> None:
    start_logging(settings)
    settle_collector()
    if hasattr(os, "nice"):
        # Someone is waiting for each reply, and nobody for a push.
        os.nice(NICENESS)

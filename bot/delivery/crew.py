"""Where turns and pushes are computed: in the server's threads or, for a large club, in worker processes.

One interpreter uses one core, which cannot keep up with a crowd.
"""

import asyncio
import logging
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from importlib import import_module
from typing import TypeVar

from bot.agent.chat import chat_tools
from bot.agent.models import model_for, warm_up
from bot.delivery.interpreter import tune_interpreter
from bot.delivery.logs import start_logging
from bot.delivery.worker_process import WorkerLostError, WorkerProcess
from bot.session import handlers
from bot.settings import Settings
from coach.language.symptoms.cues import read_cues
from coach.sources.bundles.decoding import usable_cores

R = TypeVar("R")

# A smaller club is answered in time without workers, and is spared their memory.
LARGE_CLUB = 100
WORKERS = 2
# A turn holds its thread while a model thinks. Threads are made only as they are needed.
TURN_THREADS = 256
REPLACE_AFTER_S = 60.0

log = logging.getLogger(__name__)


class Crew:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._threads = ThreadPoolExecutor(TURN_THREADS, "turn")
        self._workers: dict[int, WorkerProcess] = {}
        self._seats: dict[str, int] = {}
        self._next_look = 0.0

    def start(self, athletes: int) -> None:
        self.keep_up_with(athletes)
        if not self._workers:
            self._threads.submit(_get_ready, self._settings)

    def keep_up_with(self, athletes: int) -> None:
        """Start the workers once the club is large, and replace any that was lost."""
        if athletes < LARGE_CLUB or time.monotonic() < self._next_look or usable_cores() == 1:
            return
        for seat in range(WORKERS):
            if seat in self._workers and self._workers[seat].is_alive:
                continue
            if seat in self._workers:
                log.warning("A worker process was lost, and is replaced. No message is lost with it")
            self._next_look = time.monotonic() + REPLACE_AFTER_S
            try:
                self._workers[seat] = WorkerProcess(partial(_prepare_worker, self._settings), TURN_THREADS)
            except OSError as error:
                log.warning("A worker process cannot be started, so crowds are slower (%s)", error.strerror)

    async def run(self, athlete_id: str, work: Callable[[], R]) -> R:
        """An athlete keeps to one worker, which has them in memory.

        If it is lost, `work` runs again here. So it must note in its commit that it was done.
        """
        if self._workers and (worker := self._workers.get(self._seat_of(athlete_id))):
            with suppress(WorkerLostError):
                return await worker.run(work)
        return await asyncio.get_running_loop().run_in_executor(self._threads, work)

    async def stop(self) -> None:
        await asyncio.gather(*(worker.end() for worker in self._workers.values()))

    def _seat_of(self, athlete_id: str) -> int:
        return self._seats.setdefault(athlete_id, len(self._seats) % WORKERS)


def _prepare_worker(settings: Settings) -> None:
    start_logging(settings)
    handlers.commands()
    import_module("bot.delivery.answering")
    tune_interpreter()
    _get_ready(settings)


def _get_ready(settings: Settings) -> None:
    """Build what is built on first use, which would hold up the first message and all behind it."""
    warm_up(settings)
    read_cues("My knee hurts, but I feel fine.")
    if model_for(settings):
        chat_tools()

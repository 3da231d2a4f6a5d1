"""What the parts of a running server share."""

import asyncio
from collections.abc import Callable, Coroutine
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from typing import Any, TypeVar

from bot.delivery.channel import Channel
from bot.settings import Settings
from coach.athlete.context import Athlete, Clock

R = TypeVar("R")

# A turn holds its thread while it waits for a model. Threads are made only as they are needed.
TURN_THREADS = 256
COURTESY_TIMEOUT_S = 30


@dataclass(frozen=True)
class Station:
    settings: Settings
    clock: Clock
    channels: dict[str, Channel]
    """By name. One whose token is refused is taken out."""
    _turn_threads: ThreadPoolExecutor = field(
        default_factory=lambda: ThreadPoolExecutor(TURN_THREADS, "turn")
    )
    _courtesies: set[asyncio.Task[Any]] = field(default_factory=set)

    def athlete(self, athlete_id: str) -> Athlete:
        return Athlete(self.settings.folder, athlete_id, self.clock)

    async def run_turn(self, work: Callable[[], R]) -> R:
        """Turns have their own thread pool, so slow ones never delay storing and sending messages."""
        return await asyncio.get_running_loop().run_in_executor(self._turn_threads, work)

    def as_a_courtesy(self, work: Coroutine[Any, Any, object]) -> None:
        """Start something that nobody waits for, and that may fail without harm."""
        task = asyncio.create_task(asyncio.wait_for(work, COURTESY_TIMEOUT_S))
        self._courtesies.add(task)
        task.add_done_callback(self._forget)

    async def finish_courtesies(self, grace_s: float) -> None:
        if self._courtesies:
            await asyncio.wait(self._courtesies, timeout=grace_s)
        for task in self._courtesies:
            task.cancel()

    def _forget(self, task: asyncio.Task[Any]) -> None:
        self._courtesies.discard(task)
        if not task.cancelled():
            task.exception()

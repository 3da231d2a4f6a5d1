"""What the parts of a running server share: settings, channels, the pool for turns, and background tasks."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Coroutine, Hashable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar

from bot.delivery.channel import Channel
from bot.settings import Settings
from coach.athlete.context import Athlete, Clock
from coach.store.errors import StorageError

K = TypeVar("K", bound=Hashable)
R = TypeVar("R")

# A turn holds its thread while it waits for a model. Threads are made only as they are needed.
TURN_THREADS = 256
BACKGROUND_TIMEOUT_S = 30
RETRY_AFTER_S = 5.0

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Runtime:
    settings: Settings
    clock: Clock
    channels: dict[str, Channel]
    """By name. One whose token is refused is taken out."""
    _turn_threads: ThreadPoolExecutor = field(
        default_factory=lambda: ThreadPoolExecutor(TURN_THREADS, "turn")
    )
    _background_tasks: set[asyncio.Task[Any]] = field(default_factory=set)

    def athlete(self, athlete_id: str) -> Athlete:
        return Athlete(self.settings.folder, athlete_id, self.clock)

    async def run_turn(self, work: Callable[[], R]) -> R:
        """Turns have their own thread pool, so slow ones never delay storing and sending messages."""
        return await asyncio.get_running_loop().run_in_executor(self._turn_threads, work)

    def run_in_background(self, work: Coroutine[Any, Any, object]) -> None:
        """Start a task that nobody waits for. Its failure is ignored."""
        task = asyncio.create_task(asyncio.wait_for(work, BACKGROUND_TIMEOUT_S))
        self._background_tasks.add(task)
        task.add_done_callback(self._forget)

    async def finish_background_tasks(self, grace_s: float) -> None:
        if self._background_tasks:
            await asyncio.wait(self._background_tasks, timeout=grace_s)
        for task in self._background_tasks:
            task.cancel()

    def _forget(self, task: asyncio.Task[Any]) -> None:
        self._background_tasks.discard(task)
        if not task.cancelled():
            task.exception()


class KeyedTasks(Generic[K]):
    """Runs at most one task for each key, such as an athlete, and only while that key has work.

    `drain` does all the stored work of a key. It runs again after it fails, or if the key is woken meanwhile.
    """

    def __init__(self, drain: Callable[[K], Awaitable[None]]) -> None:
        self._drain = drain
        self._tasks: dict[K, asyncio.Task[None]] = {}
        self._woken: set[K] = set()
        self._stopping = asyncio.Event()

    @property
    def stopping(self) -> bool:
        return self._stopping.is_set()

    def __len__(self) -> int:
        return len(self._tasks)

    def wake(self, key: K) -> None:
        if self.stopping:
            return
        self._woken.add(key)
        if key not in self._tasks:
            self._tasks[key] = asyncio.create_task(self._run(key))

    def wake_if_idle(self, key: K) -> None:
        """For a periodic scan, which cannot tell new work from running work, and will scan again."""
        if key not in self._tasks:
            self.wake(key)

    async def idle(self, key: K, timeout_s: float) -> None:
        if task := self._tasks.get(key):
            await asyncio.wait([task], timeout=timeout_s)

    async def pause(self, seconds: float) -> None:
        """Sleep, and wake early if the server stops."""
        with suppress(TimeoutError):
            await asyncio.wait_for(self._stopping.wait(), seconds)

    async def stop(self, grace_s: float) -> bool:
        """Whether the running tasks ended in time. Late ones are cancelled, and their work stays stored."""
        self._stopping.set()
        if self._tasks:
            await asyncio.wait(self._tasks.values(), timeout=grace_s)
        late = list(self._tasks.values())
        for task in late:
            task.cancel()
        await asyncio.gather(*late, return_exceptions=True)
        return not late

    async def _run(self, key: K) -> None:
        try:
            while key in self._woken:
                self._woken.discard(key)
                if not await self._try_drain(key):
                    await self.pause(RETRY_AFTER_S)
                    self.wake(key)
        finally:
            del self._tasks[key]

    async def _try_drain(self, key: K) -> bool:
        try:
            await self._drain(key)
        except StorageError as error:
            log.error("%s", error)
        except Exception:
            log.exception("Work for %s failed, and will be tried again", key)
        else:
            return True
        return False

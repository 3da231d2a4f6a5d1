"""One task for each key, which exists only while that key has work."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Hashable
from contextlib import suppress
from typing import Generic, TypeVar

from coach.store.errors import StorageError

K = TypeVar("K", bound=Hashable)

PAUSE_AFTER_FAULT_S = 5.0

log = logging.getLogger(__name__)


class Lanes(Generic[K]):
    """`drain` does all the stored work of a key. It runs again if the key is woken meanwhile."""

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
        """For a look from outside, which cannot tell new work from the work in hand, and will look again."""
        if key not in self._tasks:
            self.wake(key)

    async def idle(self, key: K, timeout_s: float) -> None:
        if task := self._tasks.get(key):
            await asyncio.wait([task], timeout=timeout_s)

    async def pause(self, seconds: float) -> None:
        """Sleep, but not through a stop."""
        with suppress(TimeoutError):
            await asyncio.wait_for(self._stopping.wait(), seconds)

    async def stop(self, grace_s: float) -> bool:
        """Whether the work in hand ended within the grace. What did not is still stored."""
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
                if not await self._drained(key):
                    await self.pause(PAUSE_AFTER_FAULT_S)
                    self.wake(key)
        finally:
            del self._tasks[key]

    async def _drained(self, key: K) -> bool:
        try:
            await self._drain(key)
        except StorageError as error:
            log.error("%s", error)
        except Exception:
            log.exception("Work for %s failed, and will be tried again", key)
        else:
            return True
        return False

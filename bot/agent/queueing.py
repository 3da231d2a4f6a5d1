"""Lets a crowd of turns compute one at a time, in the order in which they came.

Threads share one interpreter. Left alone, hundreds would all finish last, and spend more time on switching
than on their work. In a queue, the first are with the model while the others are still being prepared.
"""

import threading
import time
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager

# A turn that needs longer, for a chart or a long history, carries on beside the next one.
LONGEST_HOLD_S = 0.1


class _Queue:
    def __init__(self) -> None:
        self._guard = threading.Lock()
        self._waiting: deque[tuple[int, threading.Event]] = deque()
        self._holder: int | None = None
        self._held_until = 0.0

    def enter(self) -> None:
        me, called = threading.get_ident(), threading.Event()
        with self._guard:
            self._waiting.append((me, called))
        try:
            while not self._take(me):
                # Only the first in line watches the clock; the others sleep until they are first.
                called.wait(LONGEST_HOLD_S / 4 if self._waiting[0][0] == me else None)
                called.clear()
        finally:
            with self._guard:
                self._waiting.remove((me, called))
                self._call_next()

    def leave(self) -> None:
        with self._guard:
            if self._holder == threading.get_ident():
                self._holder = None
                self._call_next()

    def _take(self, me: int) -> bool:
        with self._guard:
            is_free = self._holder is None or time.monotonic() > self._held_until
            if not is_free or self._waiting[0][0] != me:
                return False
            self._holder, self._held_until = me, time.monotonic() + LONGEST_HOLD_S
            return True

    def _call_next(self) -> None:
        if self._waiting:
            self._waiting[0][1].set()


_queue = _Queue()
_thread = threading.local()


@contextmanager
def in_turn() -> Iterator[None]:
    """Wait for the interpreter, and have it to oneself for a moment."""
    with _queueing(True):
        yield


@contextmanager
def standing_aside() -> Iterator[None]:
    """Let others compute during a wait, such as for a model."""
    with _queueing(False):
        yield


@contextmanager
def _queueing(wanted: bool) -> Iterator[None]:
    before = getattr(_thread, "is_in_turn", False)
    _switch(wanted)
    try:
        yield
    finally:
        _switch(before)


def _switch(wanted: bool) -> None:
    if wanted != getattr(_thread, "is_in_turn", False):
        _thread.is_in_turn = wanted
        (_queue.enter if wanted else _queue.leave)()

"""Lets a crowd of turns compute a few at a time.

Threads share one interpreter. Left alone, hundreds would all finish their briefings last, and spend much of
the time on switching. In a queue, the first are with the model while the others are still being prepared.
"""

import threading
from collections.abc import Iterator
from contextlib import contextmanager

AT_ONCE = 2
# A slow disk or a huge history must not hold up everyone else for long.
LONGEST_WAIT_S = 10

_places = threading.Semaphore(AT_ONCE)


@contextmanager
def in_turn() -> Iterator[None]:
    """Never hold it across a model call."""
    has_place = _places.acquire(timeout=LONGEST_WAIT_S)
    try:
        yield
    finally:
        if has_place:
            _places.release()

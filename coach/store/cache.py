"""Caches in memory and under `cache/`. Losing one changes no result."""

import os
import threading
from collections.abc import Hashable, Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from pathlib import Path
from typing import Any, Generic, TypeVar, cast

from cachetools import LRUCache

from coach.store.folder import CACHE, Folder

V = TypeVar("V")

_temporary: ContextVar[dict[Hashable, Any] | None] = ContextVar("temporary", default=None)


def read_cache(folder: Folder, name: str) -> bytes | None:
    try:
        return (folder.root / CACHE / name).read_bytes()
    except OSError:
        return None


def write_cache(folder: Folder, name: str, content: bytes) -> None:
    """This skips the journal. A full disk must not stop a read, and an erased athlete gets no folder back."""
    target = folder.root / CACHE / name
    draft = target.with_name(f".{target.name}.{os.getpid()}.{threading.get_ident()}")
    try:
        for part in reversed(Path(CACHE, name).parents[:-1]):
            (folder.root / part).mkdir(exist_ok=True)
        draft.write_bytes(content)
        draft.replace(target)
    except OSError:
        with suppress(OSError):
            draft.unlink()


class MemoryCache(Generic[V]):
    """A thread-safe LRU cache, bounded by the total size of its values.

    Counting entries would not bound memory: one athlete's history can be a hundred times another's.
    """

    def __init__(self, max_size: int) -> None:
        # A value that is too large by itself still stays, alone.
        self._entries = LRUCache[Hashable, tuple[V, int]](max_size, lambda entry: min(entry[1], max_size))
        self._lock = threading.Lock()

    def get(self, key: Hashable) -> V | None:
        if (temporary := _temporary.get()) and (self, key) in temporary:
            return cast(V, temporary[self, key])
        with self._lock:
            entry = self._entries.get(key)
        return entry[0] if entry else None

    def put(self, key: Hashable, value: V, size: int) -> None:
        if (temporary := _temporary.get()) is not None:
            temporary[self, key] = value
            return
        with self._lock:
            self._entries[key] = value, size


@contextmanager
def temporary_caching() -> Iterator[None]:
    """What this thread puts in any MemoryCache meanwhile is dropped at the end.

    Pushes load every athlete once. Keeping them would evict those who are chatting, and would add a third to
    the cost of a push in garbage collection.
    """
    token = _temporary.set({})
    try:
        yield
    finally:
        _temporary.reset(token)

"""Caches in memory and under `cache/`. Losing one changes no result."""

import os
import threading
from collections import OrderedDict
from collections.abc import Callable, Hashable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from contextvars import ContextVar
from pathlib import Path
from typing import Generic, TypeVar

from coach.store.folder import CACHE, Folder


def read_cache(folder: Folder, name: str) -> bytes | None:
    try:
        return (folder.root / CACHE / name).read_bytes()
    except OSError:
        return None


def write_cache(folder: Folder, name: str, content: bytes) -> None:
    """Best effort: a full disk must not stop a read, and an erased athlete gets no folder back."""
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


V = TypeVar("V")

_drop_later: ContextVar[Callable[..., object] | None] = ContextVar("drop_later", default=None)


class Recent(Generic[V]):
    """Counting entries would not bound memory: one athlete's history can be a hundred times another's."""

    def __init__(self, room: int) -> None:
        self._free = room
        self._entries: OrderedDict[Hashable, tuple[V, int]] = OrderedDict()
        self._lock = threading.Lock()

    def get(self, key: Hashable) -> V | None:
        entry = self._entries.get(key)
        return entry[0] if entry else None

    def keep(self, key: Hashable, value: V, size: int) -> None:
        """The newest entry stays even if it alone is too large."""
        with self._lock:
            if key not in self._entries and (drop_later := _drop_later.get()):
                drop_later(self._drop, key)
            _, replaced = self._entries.pop(key, (None, 0))
            self._entries[key] = value, size
            self._free += replaced - size
            while self._free < 0 and len(self._entries) > 1:
                _, (_, freed) = self._entries.popitem(last=False)
                self._free += freed

    def _drop(self, key: Hashable) -> None:
        with self._lock:
            _, freed = self._entries.pop(key, (None, 0))
            self._free += freed


@contextmanager
def in_passing() -> Iterator[None]:
    """Drop afterwards what this thread adds, so that a pass over everyone pushes out nobody who is active."""
    with ExitStack() as at_the_end:
        at_the_end.callback(_drop_later.reset, _drop_later.set(at_the_end.callback))
        yield

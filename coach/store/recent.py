"""What was used last, kept in memory up to a total size."""

import threading
from collections import OrderedDict
from collections.abc import Hashable
from typing import Generic, TypeVar

V = TypeVar("V")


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
            _, replaced = self._entries.pop(key, (None, 0))
            self._entries[key] = value, size
            self._free += replaced - size
            while self._free < 0 and len(self._entries) > 1:
                _, (_, freed) = self._entries.popitem(last=False)
                self._free += freed

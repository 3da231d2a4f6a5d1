"""Files under `cache/`. They skip the journal, because losing one changes no result."""

import os
import threading
from contextlib import suppress
from pathlib import Path

from coach.store.folder import Folder

CACHE = "cache"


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

"""The data folder and its separately locked parts: the server's, and one per athlete."""

import os
import re
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from filelock import lock_descriptor, unlock_descriptor

from coach.records.base import CoachError
from coach.store import journal
from coach.store.errors import StorageError

CACHE = "cache"
LOCK_POLL_S = 0.005
_ATHLETE_ID = re.compile(r"[A-Za-z0-9][A-Za-z0-9_-]{0,63}")


class AlreadyLockedError(Exception):
    """Raised in place of waiting."""


@contextmanager
def file_lock(path: Path, *, wait: bool = True) -> Iterator[None]:
    """An OS lock, which dies with its holder and keeps out other threads as well as other processes."""
    path.parent.mkdir(parents=True, exist_ok=True)
    # A message takes six locks, and building a FileLock for each would add a fifth to its CPU time.
    descriptor = os.open(path, os.O_RDWR | os.O_CREAT, 0o600)
    with ExitStack() as held:
        held.callback(os.close, descriptor)
        if not lock_descriptor(descriptor, blocking=wait, poll_interval=LOCK_POLL_S):
            raise AlreadyLockedError
        held.callback(unlock_descriptor, descriptor)
        yield


@dataclass(frozen=True)
class Folder:
    """Files that change together, under one lock."""

    root: Path
    lock_path: Path

    @contextmanager
    def locked(self) -> Iterator[None]:
        """Hold the lock, with any interrupted commit finished. It is not reentrant."""
        try:
            with file_lock(self.lock_path):
                journal.recover(self.root)
                yield
        except OSError as error:
            raise StorageError(self.root, error) from error

    def settle(self) -> None:
        """Wait for a commit in progress, or finish one that was cut short."""
        if os.access(f"{self.root}/{journal.JOURNAL}", os.F_OK):
            with self.locked():
                pass


@dataclass(frozen=True)
class DataFolder:
    root: Path

    @property
    def config(self) -> Path:
        return self.root / "config"

    @cached_property
    def locks(self) -> Path:
        return self.root / "server" / "locks"

    @cached_property
    def server(self) -> Folder:
        """The server's own files. Its lock is taken before an athlete's, never after."""
        return Folder(self.root / "server", self.locks / "server.lock")

    @contextmanager
    def without_a_server(self) -> Iterator[None]:
        """Refuse if a server is running, and keep one from starting."""
        with ExitStack() as held:
            try:
                held.enter_context(file_lock(self.locks / "serve.lock", wait=False))
            except AlreadyLockedError:
                raise CoachError(
                    f"`coachline serve` is already running on {self.root}. Stop it, or choose another --data."
                ) from None
            yield

    def athlete(self, athlete_id: str) -> Folder:
        if not _ATHLETE_ID.fullmatch(athlete_id):
            raise CoachError(f"{athlete_id!r} is not an athlete id. Use letters, digits, - and _ only.")
        return Folder(self.root / "athletes" / athlete_id, self.locks / f"athlete-{athlete_id}.lock")

    def athlete_ids(self) -> list[str]:
        folders = (self.root / "athletes").glob("*/")
        return sorted(folder.name for folder in folders if _ATHLETE_ID.fullmatch(folder.name))


def all_paths(root: Path) -> list[str]:
    """Every file under `root`, relative to it, but for the journal and half-written drafts."""
    files = (file for file in root.rglob("*") if file.is_file() and not file.name.startswith("."))
    return sorted(file.relative_to(root).as_posix() for file in files)


def stored_paths(root: Path) -> list[str]:
    """The files that matter: all but the caches."""
    return [path for path in all_paths(root) if not path.startswith(f"{CACHE}/")]

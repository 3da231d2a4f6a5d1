"""The data folder and its separately locked parts: the server's, and one per athlete."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from filelock import FileLock, Timeout

from coach.records.errors import CoachError
from coach.store import journal
from coach.store.errors import StorageError

_ATHLETE_ID = re.compile(r"[A-Za-z0-9][A-Za-z0-9_-]{0,63}")


@dataclass(frozen=True)
class Folder:
    """Files that change together, under one OS lock, which dies with its holder."""

    root: Path
    lock_path: Path

    @contextmanager
    def locked(self) -> Iterator[None]:
        """Hold the lock, with any interrupted commit finished. It is not reentrant."""
        try:
            self.lock_path.parent.mkdir(parents=True, exist_ok=True)
            with FileLock(self.lock_path).acquire(poll_interval=0.005):
                journal.recover(self.root)
                yield
        except OSError as error:
            raise StorageError(self.root, error) from error

    def settle(self) -> None:
        """Wait for a commit in progress, or finish one that was cut short."""
        if (self.root / journal.JOURNAL).exists():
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

    @property
    def server(self) -> Folder:
        """Who is who. Its lock is taken before an athlete's, never after."""
        return Folder(self.root / "server", self.locks / "server.lock")

    @contextmanager
    def without_a_server(self) -> Iterator[None]:
        """Refuse if a server is running, and keep one from starting."""
        self.locks.mkdir(parents=True, exist_ok=True)
        try:
            lock = FileLock(self.locks / "serve.lock").acquire(blocking=False)
        except Timeout:
            raise CoachError(
                f"`coachline serve` is already running on {self.root}. Stop it, or choose another --data."
            ) from None
        with lock:
            yield

    def athlete(self, athlete_id: str) -> Folder:
        if not _ATHLETE_ID.fullmatch(athlete_id):
            raise CoachError(f"{athlete_id!r} is not an athlete id. Use letters, digits, - and _ only.")
        return Folder(self.root / "athletes" / athlete_id, self.locks / f"athlete-{athlete_id}.lock")

    def athlete_ids(self) -> list[str]:
        folders = (self.root / "athletes").glob("*/")
        return sorted(folder.name for folder in folders if _ATHLETE_ID.fullmatch(folder.name))

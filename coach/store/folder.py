"""The data folder and its separately locked parts: the server's, and one per athlete."""

import os
import re
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from functools import cached_property, lru_cache
from pathlib import Path

from coach.records.base import CoachError
from coach.store import journal
from coach.store.errors import StorageError


class AlreadyLockedError(Exception):
    """Raised in place of waiting."""


if sys.platform == "win32":
    from filelock import FileLock, Timeout

    @contextmanager
    def holding(path: Path, *, wait: bool = True) -> Iterator[None]:
        try:
            lock = FileLock(path).acquire(poll_interval=0.005, blocking=wait)
        except Timeout:
            raise AlreadyLockedError from None
        with lock:
            yield

else:
    import fcntl

    # A message takes six locks. filelock would poll for them, and spend a tenth of the message's CPU time.
    @contextmanager
    def holding(path: Path, *, wait: bool = True) -> Iterator[None]:
        descriptor = _opened(path)
        try:
            try:
                fcntl.flock(descriptor, fcntl.LOCK_EX if wait else fcntl.LOCK_EX | fcntl.LOCK_NB)
            except BlockingIOError:
                raise AlreadyLockedError from None
            yield
        finally:
            os.close(descriptor)

    def _opened(path: Path) -> int:
        try:
            return os.open(path, os.O_RDWR | os.O_CREAT, 0o600)
        except FileNotFoundError:
            path.parent.mkdir(parents=True, exist_ok=True)
            return os.open(path, os.O_RDWR | os.O_CREAT, 0o600)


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
            with holding(self.lock_path):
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
        """Who is who. Its lock is taken before an athlete's, never after."""
        return Folder(self.root / "server", self.locks / "server.lock")

    @contextmanager
    def without_a_server(self) -> Iterator[None]:
        """Refuse if a server is running, and keep one from starting."""
        with ExitStack() as held:
            try:
                held.enter_context(holding(self.locks / "serve.lock", wait=False))
            except AlreadyLockedError:
                raise CoachError(
                    f"`coachline serve` is already running on {self.root}. Stop it, or choose another --data."
                ) from None
            yield

    def athlete(self, athlete_id: str) -> Folder:
        if not _ATHLETE_ID.fullmatch(athlete_id):
            raise CoachError(f"{athlete_id!r} is not an athlete id. Use letters, digits, - and _ only.")
        return _athlete_folder(self, athlete_id)

    def athlete_ids(self) -> list[str]:
        folders = (self.root / "athletes").glob("*/")
        return sorted(folder.name for folder in folders if _ATHLETE_ID.fullmatch(folder.name))


# A message asks for its folders a dozen times, and paths are slow to build and to compare.
@lru_cache(maxsize=16)
def data_folder_at(root: Path) -> DataFolder:
    return DataFolder(root)


@lru_cache(maxsize=1024)
def _athlete_folder(data: DataFolder, athlete_id: str) -> Folder:
    return Folder(data.root / "athletes" / athlete_id, data.locks / f"athlete-{athlete_id}.lock")


CACHE = "cache"


def all_paths(root: Path) -> list[str]:
    """Every file under `root`, relative to it, but for the journal and half-written drafts."""
    files = (file for file in root.rglob("*") if file.is_file() and not file.name.startswith("."))
    return sorted(file.relative_to(root).as_posix() for file in files)


def stored_paths(root: Path) -> list[str]:
    """The files that matter: all but the caches."""
    return [path for path in all_paths(root) if not path.startswith(f"{CACHE}/")]

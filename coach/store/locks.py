"""OS locks on files. A lock dies with its holder, and keeps out other threads as well as other processes."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path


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

"""Reads stored files with as few system calls as it can: at each one, a busy server changes threads."""

import os
import time

from coach.store.recent import Recent

Stamp = tuple[int, int, int, int]

BYTES_IN_MEMORY = 32_000_000
LARGEST_KEPT = 64_000
BYTES_BESIDE_A_FILE = 500
# A file changed this recently could change again within the same tick of the file system's clock.
SETTLED_AFTER_NS = 2_000_000_000
_FOR_READING = os.O_RDONLY | getattr(os, "O_BINARY", 0)

_contents: Recent[tuple[Stamp, bytes]] = Recent(BYTES_IN_MEMORY)


def stamp_of(path: str) -> Stamp | None:
    """Changes whenever the file does. None when there is no such file."""
    try:
        return _stamp(os.stat(path))
    except FileNotFoundError:
        return None


def content_of(path: str) -> bytes | None:
    """None when there is no such file."""
    known = _contents.get(path)
    if known and known[0] == stamp_of(path):
        return known[1]
    try:
        descriptor = os.open(path, _FOR_READING)
    except FileNotFoundError:
        return None
    try:
        status = os.fstat(descriptor)
        content = _all_of(descriptor, status.st_size)
    except OSError as error:
        raise OSError(error.errno, error.strerror, path) from None
    finally:
        os.close(descriptor)
    changed_ns = max(status.st_mtime_ns, status.st_ctime_ns)
    if len(content) <= LARGEST_KEPT and time.time_ns() - changed_ns > SETTLED_AFTER_NS:
        _contents.keep(path, (_stamp(status), content), BYTES_BESIDE_A_FILE + len(content))
    return content


def _all_of(descriptor: int, size: int) -> bytes:
    """Asking for one byte too many shows, without a second read, that the file has not grown."""
    content = os.read(descriptor, size + 1)
    if len(content) != size:
        while more := os.read(descriptor, LARGEST_KEPT):
            content += more
    return content


def _stamp(status: os.stat_result) -> Stamp:
    return status.st_mtime_ns, status.st_ctime_ns, status.st_size, status.st_ino

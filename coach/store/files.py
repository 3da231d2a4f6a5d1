"""Reads a file's content or its stamp.

Paths are plain strings here: a message reads dozens of files, and building a Path costs as much as the read.
"""

import os

_FOR_READING = os.O_RDONLY | getattr(os, "O_BINARY", 0)
_CHUNK_BYTES = 64 * 1024

Stamp = tuple[int, int, int]
"""A file's modification time in ns, size and inode. It changes when the file is written or replaced."""


def stamp_of(path: str) -> Stamp | None:
    """None when there is no such file."""
    try:
        return stamp_from(os.stat(path))
    except FileNotFoundError:
        return None


def stamp_from(status: os.stat_result) -> Stamp:
    return status.st_mtime_ns, status.st_size, status.st_ino


def content_of(path: str) -> bytes | None:
    """None when there is no such file.

    `open` would make twice the system calls, and at each one a busy server switches threads.
    """
    try:
        descriptor = os.open(path, _FOR_READING)
    except FileNotFoundError:
        return None
    try:
        chunks = [os.read(descriptor, _CHUNK_BYTES)]
        while chunks[-1]:
            chunks.append(os.read(descriptor, _CHUNK_BYTES))
    except OSError as error:
        raise OSError(error.errno, error.strerror, path) from None
    finally:
        os.close(descriptor)
    return b"".join(chunks)

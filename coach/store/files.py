"""Reads a file's content or its stamp.

Paths are plain strings here: a message reads dozens of files, and building a Path costs as much as the read.
"""

import os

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
    """None when there is no such file."""
    try:
        with open(path, "rb", buffering=0) as file:
            return file.readall()
    except FileNotFoundError:
        return None

"""Optimistic transactions: work on a buffer, then lock, check what was read, and commit."""

import errno
import hashlib
import os
import shutil
from collections.abc import Callable, Collection
from pathlib import Path
from typing import Any, TypeVar, cast

from coach.store import journal
from coach.store.cache import MemoryCache
from coach.store.document import Document, T
from coach.store.errors import ConflictError, NoRoomError, StorageError
from coach.store.files import content_of
from coach.store.folder import Folder

R = TypeVar("R")

ATTEMPTS = 20
MIGRATION_BACKUPS = "backups/before_migration"
# A record takes about fifteen times the memory of its file.
DECODED_BYTES_IN_MEMORY = 2_000_000
LARGE_COMMIT_BYTES = 256 * 1024
# What a large commit must leave free, so that messages can still be stored and answered.
SPARE_BYTES = 1024 * 1024

_decoded: MemoryCache[tuple[Any, bool]] = MemoryCache(DECODED_BYTES_IN_MEMORY)


class Transaction:
    """Reads see this transaction's own writes. Nothing reaches the disk before `commit`."""

    def __init__(self, folder: Folder) -> None:
        folder.settle()
        self.folder = folder
        self._seen: dict[str, bytes | None] = {}
        self._listed: dict[str, frozenset[str]] = {}
        self._conditions: dict[str, Callable[[], bool]] = {}
        self._writes: dict[str, bytes | None] = {}
        self._records: dict[str, tuple[bytes, Any]] = {}
        self.revision = 0
        """Goes up whenever the buffered writes change."""

    def read(self, document: Document[T]) -> T | None:
        """The stored record, or None when there is no such file. One in an older format is rewritten."""
        content = self.read_bytes(document.path)
        if content is None:
            return None
        known = self._records.get(document.path)
        if known and known[0] is content:
            return cast(T, known[1])
        record, migrated = _decode(document, content, self.folder.root)
        if migrated:
            if document.keep_backup:
                digest = hashlib.sha256(content).hexdigest()[:8]
                self.write_bytes(f"{MIGRATION_BACKUPS}/{document.path}.{digest}", content)
            self.write(document, record)
        else:
            self._records[document.path] = content, record
        return cast(T, record)

    def read_or_new(self, document: Document[T]) -> T:
        """The stored record, or one of defaults when there is no such file."""
        record = self.read(document)
        return document.model() if record is None else record

    def write(self, document: Document[T], record: T) -> None:
        content = document.encode(record)
        self.write_bytes(document.path, content)
        self._records[document.path] = content, record

    def read_bytes(self, path: str) -> bytes | None:
        if path not in self._writes and path not in self._seen:
            self._seen[path] = self._on_disk(_inside(path))
        return self._writes[path] if path in self._writes else self._seen[path]

    def write_bytes(self, path: str, content: bytes) -> None:
        self._writes[_inside(path)] = content
        self.revision += 1

    def delete(self, path: str) -> None:
        self._writes[_inside(path)] = None
        self.revision += 1

    def names(self, directory: str) -> list[str]:
        """The files directly in a directory. A new one there is no conflict; see `expect_names`."""
        names = set(self.stored_names(_inside(directory)))
        for path, content in self._writes.items():
            parent, _, name = path.rpartition("/")
            if parent == directory:
                (names.discard if content is None else names.add)(name)
        return sorted(names)

    def expect_names(self, directory: str, names: Collection[str]) -> None:
        """Commit only if the directory still holds exactly these files."""
        self._listed.setdefault(directory, frozenset(names))

    def expect(self, subject: str, still_holds: Callable[[], bool]) -> None:
        """Commit only if this is true once the lock is held. `subject` names it in a conflict."""
        self._conditions[subject] = still_holds

    def written(self, prefix: str) -> dict[str, bytes | None]:
        """The buffered writes under a path prefix."""
        return {path: content for path, content in self._writes.items() if path.startswith(prefix)}

    def savepoint(self) -> dict[str, bytes | None]:
        return dict(self._writes)

    def roll_back_to(self, savepoint: dict[str, bytes | None]) -> None:
        self._writes = dict(savepoint)
        self.revision += 1

    def commit(self) -> None:
        """Land every write, or raise ConflictError if a file that was read has changed since."""
        unchanged = {
            path for path, content in self._seen.items() if self._writes.get(path, content) == content
        }
        writes = {path: content for path, content in self._writes.items() if path not in unchanged}
        if not writes and not self.folder.root.exists():
            return
        with self.folder.locked():
            for path, content in self._seen.items():
                if self._on_disk(path) != content:
                    raise ConflictError(path)
            for directory, names in self._listed.items():
                if self.stored_names(directory) != names:
                    raise ConflictError(directory)
            for subject, still_holds in self._conditions.items():
                if not still_holds():
                    raise ConflictError(subject)
            if writes:
                self._write_if_it_fits(writes)

    def _write_if_it_fits(self, writes: journal.Writes) -> None:
        """A journal needs room for a second copy. One that cannot be applied would block the whole folder."""
        size = sum(len(content) for content in writes.values() if content)
        is_large, root = size >= LARGE_COMMIT_BYTES, self.folder.root
        if (
            is_large
            and shutil.disk_usage(root if root.exists() else self.folder.lock_path.parent).free
            < 2 * size + SPARE_BYTES
        ):
            raise NoRoomError
        try:
            journal.commit(root, writes)
        except OSError as error:
            if is_large and error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
                raise NoRoomError from error
            raise

    def _on_disk(self, path: str) -> bytes | None:
        try:
            return content_of(f"{self.folder.root}/{path}")
        except OSError as error:
            raise StorageError(self.folder.root, error) from error

    def stored_names(self, directory: str) -> frozenset[str]:
        try:
            with os.scandir(f"{self.folder.root}/{directory}") as entries:
                return frozenset(entry.name for entry in entries if entry.is_file())
        except FileNotFoundError:
            return frozenset()


def transact(folder: Folder, work: Callable[[Transaction], R]) -> R:
    """Run `work` and commit, starting again when someone else changed what it read."""
    attempts_left = ATTEMPTS
    while True:
        try:
            transaction = Transaction(folder)
            result = work(transaction)
            transaction.commit()
        except ConflictError:
            attempts_left -= 1
            if not attempts_left:
                raise
        else:
            return result


def _decode(document: Document[Any], content: bytes, root: Path) -> tuple[Any, bool]:
    key = document, content, root
    decoded = _decoded.get(key)
    if decoded is None:
        decoded = document.decode(content, root / document.path)
        _decoded.put(key, decoded, len(content))
    return decoded


def _inside(path: str) -> str:
    if path.startswith("/") or ".." in path.split("/") or "\\" in path or ":" in path:
        raise ValueError(f"{path!r} would leave the folder")
    return path

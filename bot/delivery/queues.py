"""Queues as folders of numbered files (the inbox, the outbox and the jobs), and their parked entries."""

import logging
from contextlib import suppress
from datetime import datetime, timedelta
from pathlib import PurePosixPath

from bot.features.imports.uploads import UPLOADS
from coach.records.base import CoachError
from coach.store.document import Document, T
from coach.store.errors import StorageError
from coach.store.folder import Folder
from coach.store.transaction import Transaction, transact

PARKED = "chat/parked"

PARKED_FOR = timedelta(days=30)

log = logging.getLogger(__name__)


def names_in(files: Transaction, queue: Document[T]) -> list[str]:
    directory = queue.path.rpartition("/")[0]
    return [name.removesuffix(".yaml") for name in files.names(directory) if name.endswith(".yaml")]


def append(files: Transaction, queue: Document[T], key: str, record: T) -> None:
    """Two writers may pick the same number; their keys keep the files apart."""
    numbers = [name.partition("-")[0] for name in names_in(files, queue)]
    last = max((int(number) for number in numbers if number.isdecimal()), default=0)
    files.write(queue.named(f"{last + 1:08d}-{key}"), record)


def waiting(folder: Folder, queue: Document[T]) -> dict[str, T]:
    """The entries by name, oldest first. One that cannot be read is parked, so the rest can move."""
    files = Transaction(folder)
    entries: dict[str, T] = {}
    for name in names_in(files, queue):
        try:
            entry = files.read(queue.named(name))
        except StorageError:
            raise
        except CoachError as error:
            log.error("A file is moved to %s. %s", PARKED, error)
            park_now(folder, queue.named(name).path)
        else:
            if entry is not None:
                entries[name] = entry
    return entries


def park(files: Transaction, path: str) -> None:
    """Set a file aside, where the owner can read it or move it back."""
    content = files.read_bytes(path)
    if content is not None:
        files.write_bytes(f"{PARKED}/{PurePosixPath(path).relative_to('chat')}", content)
        files.delete(path)


def park_now(folder: Folder, *paths: str) -> None:
    def park_all(files: Transaction) -> None:
        for path in paths:
            park(files, path)

    transact(folder, park_all)


def expire_parked_files(folder: Folder, now: datetime) -> None:
    """This skips the journal, so it works on a full disk. What it cannot delete waits for the next time."""
    root, oldest = folder.root, (now - PARKED_FOR).timestamp()
    with suppress(OSError):
        files = [*root.glob(f"{PARKED}/*/*")]
        uploads = [*root.glob(f"{UPLOADS}/*")]
        # After a long downtime, an old upload may still be awaited.
        if uploads and not [*root.glob("chat/inbox/*"), *root.glob("chat/jobs/*")]:
            files += uploads
        for file in files:
            if file.stat().st_mtime < oldest:
                file.unlink()

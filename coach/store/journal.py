"""The redo journal, which makes a set of writes land together or not at all.

Renaming the journal into place is the commit. Applying it is repeatable, so whoever finds one finishes it.
Callers hold the folder's lock.
"""

import json
import os
from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path

from coach.store.errors import BrokenFileError
from coach.store.files import content_of

JOURNAL = ".journal"
_DRAFT = ".draft"
_FOR_WRITING = os.O_WRONLY | os.O_CREAT | os.O_TRUNC | getattr(os, "O_BINARY", 0)

Writes = Mapping[str, bytes | None]
"""New contents by path within the folder; None deletes."""


def commit(root: Path, writes: Writes) -> None:
    (path, content), *others = writes.items()
    if content is not None and not others:
        _commit_alone(root, path, content)
        return
    sizes = {path: None if content is None else len(content) for path, content in writes.items()}
    _write_synced(root, JOURNAL, json.dumps(sizes).encode() + b"\n", *filter(None, writes.values()))
    # The change is now certain, so a caller must not be told that it failed and repeat it.
    # Whoever opens the folder next finishes the job, or reports that the disk still refuses.
    with suppress(OSError):
        _sync_folder(str(root))
        _apply(root, writes)


def recover(root: Path) -> None:
    """Finish a commit that was cut short."""
    stored = content_of(f"{root}/{JOURNAL}")
    if stored is None:
        return
    header, _, body = stored.partition(b"\n")
    try:
        sizes: dict[str, int | None] = json.loads(header)
    except ValueError as error:
        raise BrokenFileError(root / JOURNAL, "line 1: the list of changes is damaged") from error
    if sum(size or 0 for size in sizes.values()) != len(body):
        raise BrokenFileError(root / JOURNAL, "line 2: it is cut short")
    writes: dict[str, bytes | None] = {}
    offset = 0
    for path, size in sizes.items():
        writes[path] = None if size is None else body[offset : offset + size]
        offset += size or 0
    _apply(root, writes)


def _commit_alone(root: Path, path: str, content: bytes) -> None:
    """Renaming one file into place is a commit by itself, at a third of the syncs."""
    _write_synced(root, path, content)
    with suppress(OSError):
        _sync_folder(_folder_of(root, path))


def _apply(root: Path, writes: Writes) -> None:
    for path, content in writes.items():
        if content is None:
            with suppress(FileNotFoundError):
                os.unlink(f"{root}/{path}")
        else:
            _write_synced(root, path, content)
    for folder in {_folder_of(root, path) for path in writes}:
        with suppress(FileNotFoundError):
            _sync_folder(folder)
    os.unlink(f"{root}/{JOURNAL}")
    # A journal that came back after a power cut would undo later hand edits.
    _sync_folder(str(root))


def _write_synced(root: Path, path: str, *chunks: bytes) -> None:
    """Replace one file in one step."""
    draft, target = f"{root}/{_DRAFT}", f"{root}/{path}"
    try:
        _write_draft(root, draft, chunks)
        try:
            os.replace(draft, target)
        except FileNotFoundError:
            _make_folders(root, path)
            os.replace(draft, target)
    except OSError:
        with suppress(FileNotFoundError):
            os.unlink(draft)
        raise


def _write_draft(root: Path, draft: str, chunks: Iterable[bytes]) -> None:
    """Everything stored is personal, so only its owner may read it."""
    try:
        descriptor = os.open(draft, _FOR_WRITING, 0o600)
    except FileNotFoundError:
        root.mkdir(parents=True, exist_ok=True, mode=0o700)
        for above in root.parents[:2]:
            _sync_folder(str(above))
        descriptor = os.open(draft, _FOR_WRITING, 0o600)
    try:
        for chunk in chunks:
            left = memoryview(chunk)
            while left:
                left = left[os.write(descriptor, left) :]
        os.fsync(descriptor)
    finally:
        os.close(descriptor)


def _make_folders(root: Path, path: str) -> None:
    (root / path).parent.mkdir(parents=True, exist_ok=True)
    for above in Path(path).parent.parents:
        _sync_folder(str(root / above))


def _folder_of(root: Path, path: str) -> str:
    return f"{root}/{path}".rpartition("/")[0]


def _sync_folder(folder: str) -> None:
    if os.name == "nt":  # Windows cannot open a folder; NTFS journals renames itself.
        return
    descriptor = os.open(folder, os.O_RDONLY)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)

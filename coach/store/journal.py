"""The redo journal, which makes a set of writes land together or not at all.

Renaming the journal into place is the commit. Applying it is repeatable, so whoever finds one finishes it.
Callers hold the folder's lock.
"""

import json
import os
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from coach.store.errors import BrokenFileError

JOURNAL = ".journal"
_DRAFT = ".draft"

Writes = Mapping[str, bytes | None]
"""New contents by path within the folder; None deletes."""


def commit(root: Path, writes: Writes) -> None:
    sizes = {path: None if content is None else len(content) for path, content in writes.items()}
    contents = [content for content in writes.values() if content]
    root.mkdir(parents=True, exist_ok=True, mode=0o700)
    _write_synced(root, root / JOURNAL, json.dumps(sizes).encode() + b"\n", *contents)
    # The change is now certain, so a caller must not be told that it failed and repeat it.
    # Whoever opens the folder next finishes the job, or reports that the disk still refuses.
    with suppress(OSError):
        _sync_folder(root)
        _apply(root, writes)


def recover(root: Path) -> None:
    """Finish a commit that was cut short."""
    try:
        header, _, body = (root / JOURNAL).read_bytes().partition(b"\n")
    except FileNotFoundError:
        return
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


def _apply(root: Path, writes: Writes) -> None:
    folders: set[Path] = set()
    for path, content in writes.items():
        target = root / path
        if content is None:
            target.unlink(missing_ok=True)
        else:
            if not target.parent.is_dir():
                target.parent.mkdir(parents=True, exist_ok=True)
                folders.update(root / parent for parent in Path(path).parents)
            _write_synced(root, target, content)
        folders.add(target.parent)
    for folder in folders:
        with suppress(FileNotFoundError):
            _sync_folder(folder)
    (root / JOURNAL).unlink()
    # A journal that came back after a power cut would undo later hand edits.
    _sync_folder(root)


def _write_synced(root: Path, target: Path, *chunks: bytes) -> None:
    """Replace `target` in one step. Everything stored is personal, so only its owner may read it."""
    draft = root / _DRAFT
    try:
        with open(draft, "wb", opener=lambda path, flags: os.open(path, flags, 0o600)) as file:
            file.writelines(chunks)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(target)
    except OSError:
        draft.unlink(missing_ok=True)
        raise


def _sync_folder(folder: Path) -> None:
    if os.name == "nt":  # Windows cannot open a folder; NTFS journals renames itself.
        return
    descriptor = os.open(folder, os.O_RDONLY)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)

"""Writes the data folder as one archive, which is consistent even while a server is writing."""

import os
import shutil
import tarfile
from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path
from typing import IO, Literal

from coach.records.base import CoachError, Record
from coach.store.folder import DataFolder, file_lock, stored_paths

MANIFEST = "coachline-backup.json"
PARTS = ("config", "server", "athletes")
# These belong to the running process, and not to the data.
LIVE_SERVER_FILES = ("locks", "heartbeat.json", "heartbeat.draft")
# Originals are compressed already, and they are most of the bytes.
COMPRESSION_LEVEL = 3


class Manifest(Record):
    format_version: Literal[1] = 1
    athletes: int
    files: int


def write_backup(data: DataFolder, output: IO[bytes]) -> Manifest:
    """Stream a gzipped tar. Locks are held only while the files are linked, and not while they are packed."""
    if not any((data.root / part).is_dir() for part in PARTS):
        raise CoachError(f"There is no Coachline data in {data.root}. Check --data or COACHLINE_DATA.")
    with workspace(data) as snapshot:
        athletes = _take_snapshot(data, snapshot)
        paths = stored_paths(snapshot)
        manifest = Manifest(athletes=athletes, files=len(paths))
        with tarfile.open(fileobj=output, mode="w:gz", compresslevel=COMPRESSION_LEVEL) as archive:
            content = manifest.model_dump_json().encode()
            archive.addfile(_entry(MANIFEST, len(content), snapshot.stat().st_mtime), BytesIO(content))
            for path in paths:
                with (snapshot / path).open("rb") as file:
                    status = os.fstat(file.fileno())
                    archive.addfile(_entry(path, status.st_size, status.st_mtime), file)
    return manifest


@contextmanager
def workspace(data: DataFolder) -> Iterator[Path]:
    """A private folder on the data's own disk, for one backup or restore at a time."""
    with file_lock(data.locks / "backup.lock"):
        folder = data.root / ".workspace"
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir(mode=0o700)
        try:
            yield folder
        finally:
            shutil.rmtree(folder, ignore_errors=True)


def _take_snapshot(data: DataFolder, snapshot: Path) -> int:
    _link(data.config, stored_paths(data.config), snapshot / "config")
    with data.server.locked():
        paths = [path for path in stored_paths(data.server.root) if not path.startswith(LIVE_SERVER_FILES)]
        _link(data.server.root, paths, snapshot / "server")
        athlete_ids = data.athlete_ids()
        for athlete_id in athlete_ids:
            folder = data.athlete(athlete_id)
            with folder.locked():
                _link(folder.root, stored_paths(folder.root), snapshot / "athletes" / athlete_id)
    return len(athlete_ids)


def _link(root: Path, paths: list[str], target: Path) -> None:
    """A commit replaces files and never writes into them, so a hard link keeps the old content."""
    for path in paths:
        (target / path).parent.mkdir(parents=True, exist_ok=True)
        try:
            (target / path).hardlink_to((root / path).resolve())
        except OSError:
            shutil.copy2(root / path, target / path)


def _entry(path: str, size: int, changed_at: float) -> tarfile.TarInfo:
    entry = tarfile.TarInfo(path)
    entry.size, entry.mtime, entry.mode = size, int(changed_at), 0o600
    return entry

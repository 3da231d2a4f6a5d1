"""Unpacks and checks a backup beside the data, and then puts it in the data's place."""

import gzip
import os
import shutil
import tarfile
import zlib
from itertools import count
from pathlib import Path, PurePosixPath
from typing import BinaryIO

from pydantic import ValidationError

from coach.records.base import CoachError
from coach.store.backup import LIVE_SERVER_FILES, MANIFEST, PARTS, Manifest
from coach.store.folder import DataFolder
from coach.store.integrity import CHUNK_BYTES

UNFINISHED = ".restoring"
REPLACED = "replaced"
MAX_MANIFEST_BYTES = 4096
SPARE_BYTES = 16 * 1024 * 1024


class BadBackupError(CoachError):
    def __init__(self, problem: str) -> None:
        super().__init__(f"That backup cannot be used: {problem}. Nothing was changed. Try another backup.")


def unpack(source: BinaryIO, target: Path) -> Manifest:
    """Reads to the very end, where gzip keeps the checksum of everything."""
    try:
        with gzip.open(source) as stream, tarfile.open(fileobj=stream, mode="r|") as archive:
            manifest = _manifest_of(archive)
            files = 0
            while (entry := archive.next()) is not None:
                _unpack_entry(archive, entry, target)
                files += 1
            while stream.read(CHUNK_BYTES):
                pass
    except (tarfile.TarError, gzip.BadGzipFile, EOFError, zlib.error):
        raise BadBackupError("it is damaged, cut short, or not made by `coachline backup`") from None
    if files != manifest.files:
        raise BadBackupError(f"it should hold {manifest.files} files, and holds {files}")
    return manifest


def swap_in(data: DataFolder, unpacked: Path, name: str) -> Path | None:
    """Gives the folder that now holds what was there before. Settings stay if the backup has none."""
    leaving = _movable(data.root, with_config=(unpacked / "config").exists())
    places = (data.root / REPLACED / (name if number == 1 else f"{name}-{number}") for number in count(1))
    kept = next(place for place in places if not place.exists())
    if hasattr(os, "sync"):
        os.sync()
    (data.root / UNFINISHED).touch()
    _move(leaving, data.root, kept)
    _move(_movable(unpacked, with_config=True), unpacked, data.root)
    (data.root / UNFINISHED).unlink()
    return kept if leaving else None


def refuse_if_unfinished(data: DataFolder) -> None:
    if (data.root / UNFINISHED).exists():
        raise CoachError(f"A restore into {data.root} was cut short. Run `coachline restore FILE` again.")


def _manifest_of(archive: tarfile.TarFile) -> Manifest:
    entry = archive.next()
    content = archive.extractfile(entry) if entry and entry.name == MANIFEST and entry.isfile() else None
    if content is None:
        raise BadBackupError("it was not made by `coachline backup`")
    try:
        return Manifest.model_validate_json(content.read(MAX_MANIFEST_BYTES))
    except ValidationError:
        raise BadBackupError("it is damaged, or from a newer Coachline") from None


def _unpack_entry(archive: tarfile.TarFile, entry: tarfile.TarInfo, target: Path) -> None:
    """Names and bytes are all that is taken from an entry: no links, devices, owners or modes."""
    content = archive.extractfile(entry) if entry.isfile() and _belongs(entry.name) else None
    if content is None:
        raise BadBackupError(f"{entry.name[:80]!r} does not belong in a data folder")
    if entry.size + SPARE_BYTES > shutil.disk_usage(target).free:
        raise CoachError("The disk has no room for that backup. Nothing was changed. Free some space first.")
    file = target / entry.name
    try:
        file.parent.mkdir(parents=True, exist_ok=True, mode=0o700)
        file.touch(0o600, exist_ok=False)
    except (FileExistsError, NotADirectoryError):
        raise BadBackupError(f"{entry.name[:80]!r} is in it twice") from None
    with file.open("wb") as copy:
        shutil.copyfileobj(content, copy, CHUNK_BYTES)


def _belongs(name: str) -> bool:
    """No hidden file is ever backed up, and a journal among them could name any path."""
    parts = PurePosixPath(name).parts
    is_plain = not any(part.startswith(".") for part in parts) and not set(name) & set("\\\0")
    return is_plain and len(parts) > 1 and parts[0] in PARTS and not (os.name == "nt" and ":" in name)


def _movable(root: Path, *, with_config: bool) -> list[Path]:
    """The server's locks stay where they are, since they keep a server from starting meanwhile."""
    whole = [root / "athletes", *([root / "config"] if with_config else [])]
    of_the_server = [path for path in root.glob("server/*") if path.name not in LIVE_SERVER_FILES]
    return [path for path in (*whole, *of_the_server) if path.exists()]


def _move(paths: list[Path], old_root: Path, new_root: Path) -> None:
    for path in paths:
        target = new_root / path.relative_to(old_root)
        new_root.mkdir(parents=True, exist_ok=True, mode=0o700)
        target.parent.mkdir(exist_ok=True, mode=0o700)
        shutil.move(path, target)
        if target.is_dir() and not target.is_symlink():
            target.chmod(0o700)

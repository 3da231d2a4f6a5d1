"""The files inside folders and nested zips, one at a time, and what each is. Nothing is unpacked to disk."""

import errno
import gzip
import os
import re
import struct
import zipfile
import zlib
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from itertools import chain
from pathlib import Path
from typing import IO, Any, Literal, cast

from coach.records.base import UnreadableFileError
from coach.sources import polar, session_file
from coach.sources.activity_file import (
    GZIP_FORMAT,
    GZIP_MAGIC,
    MAX_FILE_BYTES,
    MAX_FILE_MB,
    MAX_GZIP_LAYERS,
    is_other_archive,
)
from coach.sources.bundles.findings import Other, Problem
from coach.sources.exports import apple
from coach.sources.exports.garmin_account import MARK, WELLNESS_FILE
from coach.sources.xml_walk import root_name

Kind = Literal["zip", "fit", "tcx", "gpx", "json", "health", "workbook", "wellness", "text", "other"]

HEAD_BYTES = 16_384
XML_KINDS: dict[str, Kind] = {"gpx": "gpx", "trainingcenterdatabase": "tcx", apple.ROOT: "health"}
PICTURES_AND_PDF = (b"\xff\xd8", b"\x89PNG", b"GIF8", b"RIFF", b"%PDF")

MAX_ENTRIES = 100_000
MAX_DEPTH = 3
MAX_DIRECTORY_BYTES = 400 * MAX_ENTRIES
# Zips barely compress a second time, so one that does was built to exhaust whoever opens it.
MAX_NESTED_RATIO = 100
# Inside an archive, a file that is not what such a name says is damaged rather than something else.
ACTIVITY_SUFFIXES = (".fit", ".tcx", ".gpx", ".fit.gz", ".tcx.gz", ".gpx.gz")
OTHER_SPREADSHEETS = (".xls", ".xlsb", ".ods", ".numbers")
SAVE_AS = "It is a document, or a spreadsheet that I cannot open. Save a list of activities as CSV or xlsx."
LISTS = (".csv", ".csv.gz", ".xlsx", ".xml", ".xml.gz")
# The keys that JSON needs to be a list of sessions: a start, a sport and a length.
SESSION_KEYS = (
    rb'"(start_?(date|time)\w*|date)"',
    rb'"(sport\w*|type|activity_?(name|type))"',
    rb'"(duration\w*|moving_?time|time)"',
)
TOO_LARGE = f"It is over {MAX_FILE_MB} MB once unpacked, the limit for one activity file."
TOO_MANY = f"It holds more than {MAX_ENTRIES:,} files. Unpack it and import the folder with the activities."
DAMAGE = (zipfile.BadZipFile, zlib.error, struct.error, EOFError, ValueError, OverflowError)


def kind_of(head: bytes) -> Kind:
    """What kind of file this is.

    Looks through gzip, except at a zip, which could not be read from inside one.
    """
    if head.startswith((b"PK\x03\x04", b"PK\x05\x06")):
        return "zip"
    for _ in range(MAX_GZIP_LAYERS):
        if not head.startswith(GZIP_MAGIC):
            break
        try:
            head = zlib.decompressobj(GZIP_FORMAT).decompress(head, HEAD_BYTES)
        except zlib.error:
            return "other"
    if head[8:12] == b".FIT":
        return "fit"
    if root := root_name(head):
        return XML_KINDS.get(root, "other")
    if b"\0\0\0\0" in head or head.startswith(PICTURES_AND_PDF) or is_other_archive(head):
        return "other"
    # Without its zero bytes and byte order mark, UTF-16 looks like ASCII.
    text = head.replace(b"\0", b"").lstrip(b"\xef\xbb\xbf\xff\xfe \t\r\n")
    return "text" if text and not text.startswith(b"<") else "other"


def packed(content: bytes) -> bytes:
    return content if content.startswith(GZIP_MAGIC) else gzip.compress(content, compresslevel=6, mtime=0)


@dataclass(frozen=True)
class File:
    name: str
    kind: Kind
    content: bytes
    given: bool
    """Handed over by itself, not found in a folder or an archive."""


Entry = File | Problem | Other | apple.HealthExport


class Walk:
    """`total` grows as folders and archives are opened."""

    def __init__(self, paths: list[tuple[str, Path]]) -> None:
        self._paths = paths
        self._archive_entries = 0
        self.total = len(paths)

    def __iter__(self) -> Iterator[Entry]:
        for name, path in sorted(self._paths, key=lambda item: _lists_first(item[0])):
            if os.path.isdir(path):  # noqa: PTH112 - unlike Path.is_dir, it never raises
                yield from self._folder(name, path)
            else:
                yield from self._entry(name, partial(_open, path), depth=0, given=True)

    def _folder(self, name: str, root: Path) -> Iterator[Entry]:
        failures: list[OSError] = []
        walked = os.walk(root, onerror=failures.append)
        paths = sorted(Path(folder, file) for folder, _, files in walked for file in files)
        self.total += len(paths) + len(failures) - 1
        for failure in failures:
            yield Problem(str(failure.filename), _reason(failure))
        for path in sorted(paths, key=lambda path: _lists_first(path.name)):
            inner_name = f"{name}/{path.relative_to(root).as_posix()}"
            yield from self._entry(inner_name, partial(_open, path), depth=0, given=False)

    def _entry(
        self, name: str, open_: Callable[[], IO[bytes]], *, depth: int, given: bool
    ) -> Iterator[Entry]:
        try:
            with open_() as stream:
                head = stream.read(HEAD_BYTES)
                kind = _kind_of_entry(name, head, given=given)
                if kind == "zip":
                    yield from self._archive(name, stream, depth + 1, given)
                elif kind == "health":
                    yield apple.HealthExport(name).scan(_pieces(head, stream))
                elif name.lower().endswith(OTHER_SPREADSHEETS) and kind == "other":
                    yield Problem(name, SAVE_AS)
                elif given or _may_hold_activities(name, kind, head):
                    yield File(name, kind, _whole(head, stream), given)
                else:
                    yield Other()
        except (UnreadableFileError, OSError, RuntimeError, *DAMAGE) as error:
            yield Problem(name, _reason(error))

    def _archive(self, name: str, stream: IO[bytes], depth: int, given: bool) -> Iterator[Entry]:
        if depth > MAX_DEPTH:
            raise UnreadableFileError(f"It is a zip more than {MAX_DEPTH} levels deep. Unpack it first.")
        if depth == 1:
            self._archive_entries = 0
        guarded = _GuardedDirectory(stream)
        with zipfile.ZipFile(cast(IO[bytes], guarded)) as archive:
            guarded.opening = False
            members = [member for member in archive.infolist() if not member.filename.endswith("/")]
            if "xl/workbook.xml" in archive.namelist():
                stream.seek(0)
                yield File(name, "workbook", _whole(b"", stream), given)
                return
            is_a_spreadsheet = name.lower().endswith(OTHER_SPREADSHEETS)
            if is_a_spreadsheet or {"[Content_Types].xml", "mimetype"} & set(archive.namelist()):
                yield Problem(name, SAVE_AS) if given or is_a_spreadsheet else Other()
                return
            self._archive_entries += len(members)
            if self._archive_entries > MAX_ENTRIES:
                raise UnreadableFileError(TOO_MANY)
            self.total += len(members) - 1
            # In stored order, because going back in a nested zip means unpacking it again from its start.
            members.sort(key=lambda member: (_lists_first(member.filename), member.header_offset))
            for member in members:
                opener = partial(_open_member, archive, member)
                yield from self._entry(f"{name}/{member.filename}", opener, depth=depth, given=False)


class _GuardedDirectory:
    """`zipfile` builds an object per entry before they can be counted, so count them as it reads them."""

    def __init__(self, stream: IO[bytes]) -> None:
        self._stream = stream
        self.opening = True

    def read(self, size: int = -1) -> bytes:
        if self.opening and size > MAX_DIRECTORY_BYTES:
            raise UnreadableFileError(TOO_MANY)
        content = self._stream.read(size)
        if self.opening and content.count(b"PK\x01\x02") > MAX_ENTRIES:
            raise UnreadableFileError(TOO_MANY)
        return content

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)


def _open(path: Path) -> IO[bytes]:
    if path.exists() and not path.is_file():
        raise UnreadableFileError("It is a pipe or a device. Save it as a file first.")
    return path.open("rb")


def _open_member(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> IO[bytes]:
    if member.flag_bits & 1:
        raise UnreadableFileError("It has a password. Unpack it and import the folder.")
    if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        # `zipfile` cannot bound the memory that the other methods take.
        raise UnreadableFileError("It is compressed in an unusual way. Unpack it and import the folder.")
    if member.file_size > max(MAX_FILE_BYTES, MAX_NESTED_RATIO * member.compress_size):
        with archive.open(member) as stream:
            root = root_name(stream.read(HEAD_BYTES))
        # Apple's export is streamed under a limit of its own, and its clinical copy is passed over.
        if root not in (apple.ROOT, "clinicaldocument") or member.file_size > apple.MAX_EXPORT_GB << 30:
            raise UnreadableFileError(TOO_LARGE)
    return archive.open(member)


def _kind_of_entry(name: str, head: bytes, *, given: bool) -> Kind:
    """JSON of several kinds begins alike, so its name counts too."""
    kind = kind_of(head)
    if kind == "text" and head.startswith(GZIP_MAGIC):
        head = zlib.decompressobj(GZIP_FORMAT).decompress(head, HEAD_BYTES)
    if kind != "text" or not head.lstrip(b"\xef\xbb\xbf \t\r\n").startswith((b"{", b"[")):
        return kind
    if WELLNESS_FILE.search(name):
        return "wellness"
    is_polars = "training-session" in name.rpartition("/")[2] or (given and polar.MARKS.search(head))
    return "json" if is_polars or head.startswith(session_file.MARK) else kind


def _pieces(head: bytes, stream: IO[bytes]) -> Iterator[bytes]:
    if head.startswith(GZIP_MAGIC):
        stream.seek(0)
        head, stream = b"", cast(IO[bytes], gzip.GzipFile(fileobj=stream))
    return chain([head], iter(partial(stream.read, apple.PIECE_BYTES), b""))


def _may_hold_activities(name: str, kind: Kind, head: bytes) -> bool:
    if name.rpartition("/")[2].startswith(("._", "~$")):  # What macOS and Excel add beside a file.
        return False
    if name.lower().endswith(ACTIVITY_SUFFIXES):
        return True
    if kind == "text" and head.lstrip().startswith((b"{", b"[")):
        return MARK.encode() in head or all(re.search(key, head, re.IGNORECASE) for key in SESSION_KEYS)
    return kind != "other"


def _whole(head: bytes, stream: IO[bytes]) -> bytes:
    rest = stream.read(MAX_FILE_BYTES + 1 - len(head))
    if len(head) + len(rest) > MAX_FILE_BYTES:
        raise UnreadableFileError(TOO_LARGE)
    return head + rest


def _lists_first(name: str) -> bool:
    """A row or a workout must be waiting when its file comes."""
    return not name.lower().endswith(LISTS)


def _reason(error: Exception) -> str:
    if isinstance(error, UnreadableFileError):
        return str(error)
    if isinstance(error, FileNotFoundError):
        return "There is no such file or folder. Check the path."
    if isinstance(error, OSError) and error.errno not in (None, errno.EINVAL):
        return f"It could not be opened ({error.strerror})."
    return "It is damaged or cut short. Download it again."

"""Reads every stored file of a folder, and lists the ones that cannot be used."""

import gzip
import zlib
from dataclasses import dataclass
from fnmatch import fnmatchcase
from typing import Any, Literal

from coach.records.activity import ORIGINALS
from coach.records.base import CoachError
from coach.store import journal
from coach.store.activity_index import ACTIVITIES, current_index
from coach.store.document import DECLARED, Document
from coach.store.errors import BrokenFileError, NewerFormatError
from coach.store.folder import Folder, stored_paths
from coach.store.plans import OUTLINE, read_plan
from coach.store.provenance import SOURCES, activity_id_of, read_accounts
from coach.store.transaction import Transaction

SOURCE_RECORDS = f"{SOURCES}/*.json"
ORIGINAL_FILES = f"{ORIGINALS}/*/*/*.gz"
CHUNK_BYTES = 1024 * 1024

Kind = Literal["broken", "newer", "unreadable"]


@dataclass(frozen=True)
class Damage:
    """Only a `broken` file can be repaired: a `newer` one needs an upgrade, an `unreadable` one the disk."""

    path: str
    kind: Kind
    message: str


@dataclass(frozen=True)
class Survey:
    paths: tuple[str, ...]
    damage: tuple[Damage, ...]
    finished_a_commit: bool = False


def survey(folder: Folder, *readers: Document[Any]) -> Survey:
    """`readers` replace the declared documents of their kind. Only an interrupted commit is written."""
    had_journal = (folder.root / journal.JOURNAL).exists()
    try:
        folder.settle()
    except CoachError as error:
        return Survey((), (_damage(journal.JOURNAL, error),))
    paths = stored_paths(folder.root)
    found = {path: damage for path in paths if (damage := _check(folder, path, readers))}
    for damage in _between_files(folder, paths):
        found.setdefault(damage.path, damage)
    return Survey(tuple(paths), tuple(found.values()), had_journal)


def document_of(path: str, *readers: Document[Any]) -> Document[Any] | None:
    documents = (*readers, *DECLARED.values())
    return next((document.at(path) for document in documents if fits(path, document.path)), None)


def fits(path: str, pattern: str) -> bool:
    return path.count("/") == pattern.count("/") and fnmatchcase(path, pattern)


def _check(folder: Folder, path: str, readers: tuple[Document[Any], ...]) -> Damage | None:
    file = folder.root / path
    try:
        if document := document_of(path, *readers):
            document.decode(file.read_bytes(), file)
        elif fits(path, SOURCE_RECORDS):
            read_accounts(Transaction(folder), activity_id_of(path))
        elif fits(path, ORIGINAL_FILES):
            with gzip.open(file) as original:
                if not sum(map(len, iter(lambda: original.read(CHUNK_BYTES), b""))):
                    raise EOFError
    except FileNotFoundError:
        return None  # A running server has just dealt with it.
    except (gzip.BadGzipFile, EOFError, zlib.error):
        return _damage(path, BrokenFileError(file, "its compressed data is damaged"))
    except (CoachError, OSError) as error:
        return _damage(path, error)
    return None


def _between_files(folder: Folder, paths: list[str]) -> list[Damage]:
    """Faults that no file shows alone: two activities with one id, a plan that lacks a week."""
    try:
        problems = current_index(folder, check_all=True).problems
        found = [Damage(path, "broken", problem) for path, problem in problems.items()]
    except CoachError as error:
        found = [_damage(ACTIVITIES, error)]
    if OUTLINE.path in paths:
        try:
            with folder.locked():
                read_plan(Transaction(folder))
        except BrokenFileError as error:
            found.append(_damage(error.path.relative_to(folder.root).as_posix(), error))
        except CoachError:
            pass  # The file's own check has named it.
    return found


def _damage(path: str, error: CoachError | OSError) -> Damage:
    if isinstance(error, OSError):
        return Damage(
            path, "unreadable", f"{error.filename} cannot be opened ({error.strerror}). Check who owns it."
        )
    if isinstance(error, BrokenFileError):
        return Damage(path, "broken", str(error))
    return Damage(path, "newer" if isinstance(error, NewerFormatError) else "unreadable", str(error))

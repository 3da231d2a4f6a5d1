"""The index of an athlete's activity files, so that a read parses only the ones that changed."""

import os
import time
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from pydantic import ValidationError

from coach.records.activity import Activity
from coach.records.base import CoachError, Record
from coach.store.cache import MemoryCache, read_cache, write_cache
from coach.store.document import Document
from coach.store.files import Stamp, stamp_from
from coach.store.folder import Folder
from coach.store.migrations import activity_with_codes

ACTIVITIES = "activities"
# No copy is kept on migration: it would outlive the deletion of the activity.
ACTIVITY = Document(f"{ACTIVITIES}/*/*.yaml", "activity", Activity, (activity_with_codes,), keep_backup=False)

_CACHE_NAME = f"index-v{ACTIVITY.version}.json"
# Saving in place leaves a folder's own time stamp alone, so these months are checked file by file.
RECENT_MONTHS = 2
FULL_CHECK_EVERY_S = 600
# A folder changed this recently could change again within the same tick of the file system's clock.
SETTLED_AFTER_NS = 50_000_000
# Several kB each, once scored. An athlete counts for some more, to cover what is kept beside them.
ACTIVITIES_IN_MEMORY = 26_000
SIZE_OF_AN_ATHLETE = 20


class Entry(Record):
    stamp: Stamp
    activity: Activity | None = None
    problem: str | None = None


class _IndexFile(Record):
    months: dict[str, dict[str, Entry]]


@dataclass(frozen=True, eq=False)
class Index:
    """A snapshot. The same object comes back until a file changes, so it can key other caches."""

    entries: dict[str, Entry] = field(default_factory=dict)
    activities: tuple[Activity, ...] = ()
    paths: dict[str, str] = field(default_factory=dict)
    problems: dict[str, str] = field(default_factory=dict)

    @classmethod
    def of(cls, entries: dict[str, Entry]) -> "Index":
        found: dict[str, Activity] = {}
        paths: dict[str, str] = {}
        problems: dict[str, str] = {}
        for path, entry in sorted(entries.items(), key=lambda item: (len(item[0]), item[0])):
            if entry.activity is None:
                problems[path] = entry.problem or path
            elif entry.activity.id in found:
                problems[path] = (
                    f"{path} has the same id as {paths[entry.activity.id]}. Delete or change one."
                )
            else:
                found[entry.activity.id], paths[entry.activity.id] = entry.activity, path
        # Comparing the times themselves would ask each for its offset again and again.
        in_order = sorted(found.values(), key=lambda activity: (activity.start.timestamp(), activity.id))
        return cls(entries, tuple(in_order), paths, problems)

    @cached_property
    def sources(self) -> frozenset[str]:
        return frozenset(origin.source for activity in self.activities for origin in activity.origins)


@dataclass
class _CachedIndex:
    """One athlete's index as this process last saw it. Changed only under the folder's lock."""

    months: dict[str, dict[str, Entry]]
    folder_stamps: dict[str, Stamp] = field(default_factory=dict)
    next_full_check: float = 0.0
    index: Index | None = None


def current_index(folder: Folder, *, check_all: bool = False) -> Index:
    if not (folder.root / ACTIVITIES).is_dir():
        return _NO_ACTIVITIES
    with folder.locked():
        cached = _indexes.get(folder) or _read_index_file(folder)
        if check_all or time.monotonic() >= cached.next_full_check:
            cached.folder_stamps.clear()
            cached.next_full_check = time.monotonic() + FULL_CHECK_EVERY_S
        changed = _refresh(cached, folder.root)
        if changed:
            stored = _IndexFile(months=cached.months).model_dump_json(exclude_defaults=True)
            write_cache(folder, _CACHE_NAME, stored.encode())
        if changed or cached.index is None:
            cached.index = Index.of(
                {
                    f"{ACTIVITIES}/{month}/{name}": entry
                    for month, entries in cached.months.items()
                    for name, entry in entries.items()
                }
            )
        _indexes.put(folder, cached, SIZE_OF_AN_ATHLETE + len(cached.index.entries))
        return cached.index


def read_entry(path: str, content: bytes, root: Path, stamp: Stamp = (0, 0, 0)) -> Entry:
    try:
        return Entry(stamp=stamp, activity=ACTIVITY.decode(content, root / path)[0])
    except CoachError as error:
        return Entry(stamp=stamp, problem=str(error))


_NO_ACTIVITIES = Index()
_indexes: MemoryCache[_CachedIndex] = MemoryCache(ACTIVITIES_IN_MEMORY)


def _read_index_file(folder: Folder) -> _CachedIndex:
    try:
        return _CachedIndex(
            dict(_IndexFile.model_validate_json(read_cache(folder, _CACHE_NAME) or b"").months)
        )
    except ValidationError:
        return _CachedIndex({})


def _refresh(cached: _CachedIndex, root: Path) -> bool:
    with os.scandir(root / ACTIVITIES) as listing:
        stamps = {month.name: stamp_from(month.stat()) for month in listing if month.is_dir()}
    recent = sorted(stamps)[-RECENT_MONTHS:]
    settled_before = time.time_ns() - SETTLED_AFTER_NS
    months = {}
    changed = stamps.keys() != cached.months.keys()
    for month, stamp in stamps.items():
        known = months[month] = cached.months.get(month, {})
        if month in recent or cached.folder_stamps.get(month) != stamp:
            months[month] = _scan(root, month, known)
            changed = changed or months[month] != known
    cached.months = months
    cached.folder_stamps = {month: stamp for month, stamp in stamps.items() if stamp[0] < settled_before}
    return changed


def _scan(root: Path, month: str, known: dict[str, Entry]) -> dict[str, Entry]:
    entries = {}
    with os.scandir(root / ACTIVITIES / month) as listing:
        for file in listing:
            if not file.name.endswith(".yaml") or file.name.startswith(".") or not file.is_file():
                continue
            stamp = stamp_from(file.stat())
            entry = known.get(file.name)
            if entry is None or entry.stamp != stamp:
                path = f"{ACTIVITIES}/{month}/{file.name}"
                entry = read_entry(path, Path(file).read_bytes(), root, stamp)
            entries[file.name] = entry
    return entries

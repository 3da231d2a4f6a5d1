"""An athlete's activities as one transaction sees them."""

from datetime import tzinfo
from itertools import count

from coach.records.activity import Activity
from coach.records.sports import sport_slug
from coach.store.activity_index import ACTIVITIES, ACTIVITY, Entry, Index, current_index, read_entry
from coach.store.errors import ConflictError
from coach.store.transaction import Transaction


def stem_of(activity: Activity, zone: tzinfo) -> str:
    """The path of an activity's file, before any suffix."""
    start = activity.local_start(zone)
    return f"{ACTIVITIES}/{start:%Y-%m}/{start:%Y-%m-%d}_{sport_slug(activity.sport)}_{start:%H%M}"


class ActivityLog:
    """Reading the log never makes a turn conflict with an import; changing it checks that month."""

    def __init__(self, transaction: Transaction) -> None:
        self._transaction = transaction
        self._stored = current_index(transaction.folder)
        self._index = self._stored
        self._written: dict[str, bytes | None] = {}
        self._parsed: dict[bytes, Entry] = {}

    @property
    def index(self) -> Index:
        """The stored activities with this transaction's own changes laid over them."""
        written = self._transaction.written(f"{ACTIVITIES}/")
        if written != self._written:
            entries = {path: entry for path, entry in self._stored.entries.items() if path not in written}
            entries |= {path: self._entry(path, content) for path, content in written.items() if content}
            self._index, self._written = Index.of(entries), written
        return self._index

    def all(self) -> tuple[Activity, ...]:
        """Oldest first."""
        return self.index.activities

    def get(self, activity_id: str) -> Activity | None:
        index = self.index
        path = index.paths.get(activity_id)
        return index.entries[path].activity if path else None

    def save(self, *activities: Activity, zone: tzinfo) -> None:
        """Add or replace, by id. Files are named in local time, for which `zone` is the fallback."""
        paths = self.index.paths
        for activity in {activity.id: activity for activity in activities}.values():
            if activity.id in paths:
                self._delete_file(paths[activity.id])
            stem = stem_of(activity, zone)
            self._expect_no_newcomers(stem.rpartition("/")[0])
            names = (f"{stem}.yaml" if number == 1 else f"{stem}_{number}.yaml" for number in count(1))
            path = next(name for name in names if self._transaction.read_bytes(name) is None)
            content = ACTIVITY.encode(activity)
            self._transaction.write_bytes(path, content)
            self._parsed[content] = Entry(stamp=(0, 0, 0), activity=activity)

    def delete(self, *activity_ids: str) -> None:
        paths = self.index.paths
        for activity_id in activity_ids:
            self._delete_file(paths[activity_id])

    def _delete_file(self, path: str) -> None:
        stored = self._stored.entries.get(path)
        if (
            stored
            and path not in self._written
            and self._transaction.read(ACTIVITY.at(path)) != stored.activity
        ):
            # An older month was edited in place, which the index has not seen yet.
            current_index(self._transaction.folder, check_all=True)
            raise ConflictError(path)
        self._transaction.delete(path)

    def _expect_no_newcomers(self, month: str) -> None:
        """Two writers that both miss the other's activity would store one session twice."""
        names = self._transaction.stored_names(month)
        for name in names:
            path = f"{month}/{name}"
            if name.endswith(".yaml") and not name.startswith(".") and path not in self._stored.entries:
                raise ConflictError(path)
        self._transaction.expect_names(month, names)

    def _entry(self, path: str, content: bytes) -> Entry:
        if content not in self._parsed:
            self._parsed[content] = read_entry(path, content, self._transaction.folder.root)
        return self._parsed[content]

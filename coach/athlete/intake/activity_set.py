"""The activities with their sources' accounts, changed in memory and saved once."""

import hashlib
from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import count
from typing import Any

from coach.athlete.context import Context
from coach.records.activity import TYPED_SOURCES, Activity, Arrival, Origin
from coach.store.provenance import read_accounts, write_accounts
from coach.training.merging import OWN_WORDS, account_of, combine, corrections_of

ID_LENGTH = 10
DAY_S = 86_400
# Two local days can overlap while their UTC dates differ by one.
NEARBY_DAYS = (-1, 0, 1)


class ActivityLookup:
    """Activities by origin and by day, so that placing one costs the same however many there are."""

    def __init__(self, activities: Iterable[Activity]) -> None:
        self.by_id: dict[str, Activity] = {}
        self._by_origin: dict[tuple[str, str], Activity] = {}
        self._by_day: dict[int, dict[str, Activity]] = defaultdict(dict)
        for activity in activities:
            self.put(activity)

    def put(self, activity: Activity) -> None:
        self.by_id[activity.id] = self._by_day[_day(activity)][activity.id] = activity
        for origin in activity.origins:
            self._by_origin[origin.source, origin.id] = activity

    def remove(self, activity: Activity) -> None:
        del self.by_id[activity.id], self._by_day[_day(activity)][activity.id]
        for origin in activity.origins:
            self._by_origin.pop((origin.source, origin.id), None)

    def with_origin(self, origin: Origin) -> Activity | None:
        return self._by_origin.get((origin.source, origin.id))

    def near(self, activity: Activity) -> list[Activity]:
        days = (self._by_day[_day(activity) + shift] for shift in NEARBY_DAYS)
        return [other for day in days for other in day.values() if other.id != activity.id]


class ActivitySet:
    """A working copy of the activities and their source records. `save` writes what changed."""

    def __init__(self, context: Context) -> None:
        self._context = context
        self.lookup = ActivityLookup(context.activities.all())
        self._stored = dict(self.lookup.by_id)
        self._accounts: dict[str, Sequence[Arrival]] = {}

    def accounts(self, activity: Activity) -> Sequence[Arrival]:
        stored = self._accounts.get(activity.id) or read_accounts(self._context.files, activity.id)
        return stored or [account_of(activity).replace(origin=origin) for origin in activity.origins]

    def new_id(self, origin: Origin) -> str:
        keys = (f"{origin.source} {origin.id} {attempt}".encode() for attempt in count())
        ids = (hashlib.sha256(key).hexdigest()[:ID_LENGTH] for key in keys)
        return next(activity_id for activity_id in ids if activity_id not in self.lookup.by_id)

    def add(self, activity: Activity, accounts: Sequence[Arrival]) -> None:
        self.lookup.put(activity)
        self._accounts[activity.id] = accounts

    def remove(self, activity: Activity) -> None:
        self.lookup.remove(activity)
        self._accounts[activity.id] = ()

    def join(self, activities: Sequence[Activity], arrivals: Sequence[Arrival] = ()) -> Activity:
        """Make one activity of several, under the first one's id, with newer accounts replacing older."""
        known = [account for activity in activities for account in self.accounts(activity)]
        return self.rebuild(activities, list({item.origin: item for item in (*known, *arrivals)}.values()))

    def rebuild(self, activities: Sequence[Activity], accounts: Sequence[Arrival]) -> Activity:
        """Replace activities by what these accounts say, keeping the athlete's corrections."""
        derived = combine(activities[0].id, accounts)
        corrections: dict[str, Any] = {}
        for activity in activities:
            own = corrections_of(activity, self.accounts(activity))
            # Typed times and distances were stand-ins for the recording, corrected or not.
            superseded = activity.source in TYPED_SOURCES and derived.source not in TYPED_SOURCES
            corrections |= {name: own[name] for name in own if name in OWN_WORDS or not superseded}
            self.remove(activity)
        timezone = next((each.timezone for each in activities if each.timezone), None)
        rebuilt = derived.replace(**corrections, corrected=tuple(corrections), timezone=timezone)
        self.add(rebuilt, accounts)
        return rebuilt

    def save(self) -> list[Activity]:
        """Write what changed, and return the activities that did."""
        now = self.lookup.by_id
        for activity_id, accounts in self._accounts.items():
            write_accounts(self._context.files, activity_id, accounts)
        gone = [key for key in self._accounts if key in self._stored and key not in now]
        changed = [now[key] for key in self._accounts if key in now and now[key] != self._stored.get(key)]
        self._context.activities.delete(*gone)
        self._context.activities.save(*changed, zone=self._context.profile_or_default.zone)
        return changed


def _day(activity: Activity) -> int:
    return int(activity.start.timestamp() // DAY_S)

"""The one way in for activities, from files, services and the athlete: each session is stored once."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import timedelta, timezone
from typing import Literal

from coach.athlete.catch_up import catch_up_with_profile
from coach.athlete.context import Context
from coach.athlete.intake.activity_set import ActivityLookup, ActivitySet
from coach.athlete.intake.notes import read_activity_notes
from coach.language.sports import names_race
from coach.records.activity import TYPED_SOURCES, Activity, Arrival, Origin, Pair
from coach.records.health import Flag
from coach.records.text import one_line
from coach.sources.treadmill import with_treadmill_verdict
from coach.store.provenance import DELETED, POSSIBLE_DUPLICATES, Deleted, PossibleDuplicates
from coach.training.duplicates import likeness, never_one, share
from coach.training.merging import combine

Placement = Literal["added", "merged", "updated", "unchanged", "deleted_before"]


@dataclass(frozen=True)
class Intake:
    """`outcomes` and `ids` have one entry for each arrival, in order."""

    outcomes: tuple[Placement, ...]
    ids: tuple[str | None, ...]
    flags: tuple[Flag, ...]
    new_origins: frozenset[Origin]

    @property
    def added(self) -> tuple[str, ...]:
        return self._ids_of("added")

    @property
    def merged(self) -> tuple[str, ...]:
        """Activities that gained a source, such as a Done card that got its file."""
        return self._ids_of("merged")

    @property
    def updated(self) -> tuple[str, ...]:
        return self._ids_of("updated")

    def _ids_of(self, wanted: Placement) -> tuple[str, ...]:
        pairs = zip(self.ids, self.outcomes, strict=True)
        return tuple(dict.fromkeys(key for key, outcome in pairs if key and outcome == wanted))


def take_in(
    context: Context, arrivals: Iterable[Arrival | Sequence[Arrival]], *, restore: bool = False
) -> Intake:
    """Store what is new. Arrivals given together are known to be one session, like a row and its file.

    With `restore`, deleted activities may come back.
    """
    catch_up_with_profile(context)
    placer = _Placer(context, restore)
    sessions = [[item] if isinstance(item, Arrival) else item for item in arrivals]
    unknown = [item.origin for session in sessions for item in session if not placer.holding([item.origin])]
    outcomes = tuple(placer.place([_tidied(arrival) for arrival in session]) for session in sessions)
    changed = placer.save()
    flags = tuple(flag for activity in changed for flag in read_activity_notes(context, activity))
    stored = (placer.holding(arrival.origin for arrival in session) for session in sessions)
    ids = tuple(found[0].id if found else None for found in stored)
    return Intake(outcomes, ids, flags, frozenset(origin for origin in unknown if placer.holding([origin])))


class _Placer:
    """Decides for each arrival whether it is new, already stored, or was deleted."""

    def __init__(self, context: Context, restore: bool) -> None:
        self._files = context.files
        self._zone = context.profile_or_default.zone
        self._restore = restore
        self._activities = ActivitySet(context)
        self._deleted = ActivityLookup(context.files.read_or_new(DELETED).activities)
        self._deleted_count = len(self._deleted.by_id)
        self._possible_pairs: list[tuple[str, str]] = []

    def holding(self, origins: Iterable[Origin]) -> list[Activity]:
        found = (self._activities.lookup.with_origin(origin) for origin in origins)
        return list({activity.id: activity for activity in found if activity}.values())

    def place(self, arrivals: Sequence[Arrival]) -> Placement:
        known = self.holding(arrival.origin for arrival in arrivals)
        if known:
            return self._update(known, arrivals)
        candidate = combine(self._activities.new_id(arrivals[0].origin), arrivals)
        twins = self._twins(candidate, self._activities.lookup)
        if self._stays_deleted(candidate, has_twin=bool(twins)):
            return "deleted_before"
        if twins:
            self._activities.join(twins, arrivals)
            return "merged"
        self._activities.add(candidate, arrivals)
        self._note_possible_duplicates(candidate)
        return "added"

    def save(self) -> list[Activity]:
        if self._possible_pairs:
            pairs = dict.fromkeys(
                [*self._files.read_or_new(POSSIBLE_DUPLICATES).pairs, *self._possible_pairs]
            )
            self._files.write(POSSIBLE_DUPLICATES, PossibleDuplicates(pairs=tuple(pairs)))
        if len(self._deleted.by_id) != self._deleted_count:
            self._files.write(DELETED, Deleted(activities=tuple(self._deleted.by_id.values())))
        return self._activities.save()

    def _update(self, known: list[Activity], arrivals: Sequence[Arrival]) -> Placement:
        before = {
            account.origin: account for activity in known for account in self._activities.accounts(activity)
        }
        news = [arrival for arrival in arrivals if _is_news(arrival, before.get(arrival.origin))]
        if not news and len(known) == 1:
            return "unchanged"
        self._activities.join(known, news)
        return "updated" if news and all(arrival.origin in before for arrival in news) else "merged"

    def _twins(self, candidate: Activity, lookup: ActivityLookup) -> list[Activity]:
        """The stored activities that are this same session, the nearest in length first."""
        same = [other for other in lookup.near(candidate) if likeness(candidate, other, self._zone) == "same"]
        twins: list[Activity] = []
        for other in sorted(same, key=lambda other: -share(other.duration_s, candidate.duration_s)):
            if not any(never_one(other, twin) for twin in twins):
                twins.append(other)
        return twins[:1] if candidate.source in ("card", "table") else twins

    def _stays_deleted(self, candidate: Activity, *, has_twin: bool) -> bool:
        if candidate.source in TYPED_SOURCES:
            return False
        marks = [mark for origin in candidate.origins if (mark := self._deleted.with_origin(origin))]
        if not has_twin:
            # Deleting a damaged file must leave room for the whole one.
            marks += [mark for mark in self._twins(candidate, self._deleted) if not mark.partial]
        if self._restore:
            for mark in {mark.id: mark for mark in marks}.values():
                self._deleted.remove(mark)
        return bool(marks) and not self._restore

    def _note_possible_duplicates(self, activity: Activity) -> None:
        for other in self._activities.lookup.near(activity):
            if likeness(activity, other, self._zone) == "possible":
                self._possible_pairs.append((other.id, activity.id))


def _is_news(arrival: Arrival, before: Arrival | None) -> bool:
    """Whether it is new or has changed. A file is identified by its content, so a known one never has."""
    return before is None or (arrival.origin.source != "file" and arrival != before)


def _tidied(arrival: Arrival) -> Arrival:
    """Add what the title says, and fix the offset so that a stored start compares equal to a fresh one."""
    measures = arrival.measures
    name = one_line(measures.name or "") or None
    start = arrival.start.astimezone(timezone(arrival.start.utcoffset() or timedelta()))
    # A typed log has no title: its notes say what it was.
    title = measures.notes if arrival.origin.source == "manual" else name
    changes = {
        "start": start,
        "name": name,
        "notes": (measures.notes or "").strip() or None,
        "race": measures.race or names_race(title, measures.distance_m),
    }
    tidied = with_treadmill_verdict(measures.model_copy(update=changes))
    return arrival.model_copy(update={"measures": tidied})


def open_pairs(context: Context) -> list[Pair]:
    """Newest first. A pair lapses once either side is deleted, or is changed so that they no longer match."""
    zone = context.profile_or_default.zone
    pairs = []
    for ids in context.files.read_or_new(POSSIBLE_DUPLICATES).pairs:
        first, second = map(context.activities.get, ids)
        if first and second and likeness(first, second, zone) != "separate":
            pairs.append(Pair(first=first, second=second))
    return sorted(pairs, key=lambda pair: pair.second.start, reverse=True)

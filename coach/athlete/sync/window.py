"""Brings one stretch of days in step with a service: what is new, what was edited and what is gone."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import date
from functools import partial
from typing import TYPE_CHECKING

from coach.athlete.context import Athlete, Context
from coach.athlete.health import record_wellness, wellness_between
from coach.athlete.history import note_hidden_days
from coach.athlete.intake.corrections import withdraw
from coach.athlete.intake.placing import Intake, take_in
from coach.athlete.sync.connections import change_connection, connection_to
from coach.athlete.sync.erasure import forget_notes
from coach.records.activity import Origin
from coach.records.connections import Seen, SeenActivities, Service
from coach.records.health import Wellness
from coach.sources.services.errors import NotFoundError, ServiceDownError
from coach.store.documents import SEEN

if TYPE_CHECKING:
    from coach.sources.services.arrivals import Fetched
    from coach.sources.services.connector import Connector, Described, Listed


BATCH_SIZE = 10
# Fewer may be bad records; this many in a row is an outage.
FAILURES_IN_A_ROW = 3
# In place of a version, so that the next sync fetches the recording that this one could not get.
UNFINISHED = "unfinished"


@dataclass
class Batch:
    seen: dict[str, Seen] = field(default_factory=dict)
    fetched: list["Fetched"] = field(default_factory=list)
    hidden: list[date] = field(default_factory=list)
    unreadable: list[date] = field(default_factory=list)
    gone: set[str] = field(default_factory=set)
    by_garmin: bool = False


def store_synced(context: Context, service: Service, batch: Batch) -> None:
    news = connection_to(context, service).news
    removed = _remove(context, service, batch.gone) if batch.gone else 0
    intake = _take_in(context, batch)
    note_hidden_days(context, batch.hidden)
    seen = context.files.read_or_new(SEEN.named(service)).activities | batch.seen
    still_there = {key: entry for key, entry in seen.items() if key not in batch.gone}
    context.files.write(SEEN.named(service), SeenActivities(activities=still_there))
    news = news.replace(
        added=(*news.added, *intake.added),
        merged=(*news.merged, *intake.merged),
        updated=news.updated + len(intake.updated),
        removed=news.removed + removed,
        hidden=(*news.hidden, *batch.hidden),
        unreadable=(*news.unreadable, *batch.unreadable),
        by_garmin=news.by_garmin or batch.by_garmin,
        flags=(*news.flags, *intake.flags),
    )
    change_connection(context, service, news=news)


def store_wellness(
    context: Context, service: Service, entries: list[Wellness], days: tuple[date, date]
) -> None:
    news, before = connection_to(context, service).news, wellness_between(context, *days)
    record_wellness(context, entries)
    changed = sum(entry != before.get(day) for day, entry in wellness_between(context, *days).items())
    news = news.replace(wellness_days=news.wellness_days + changed)
    change_connection(context, service, news=news, wellness_through=days[1])


def _take_in(context: Context, batch: Batch) -> Intake:
    pairs = [(arrival, fetched.file) for fetched in batch.fetched for arrival in fetched.arrivals]
    intake = take_in(context, [arrival for arrival, _ in pairs])
    for (arrival, file), activity_id in zip(pairs, intake.ids, strict=True):
        if activity_id and arrival.original and file:
            context.files.write_bytes(arrival.original, file)
    return intake


def _remove(context: Context, service: Service, gone: set[str]) -> int:
    from coach.sources.services.arrivals import LEG_MARK

    def is_gone(origin: Origin) -> bool:
        return origin.source == service and origin.id.partition(LEG_MARK)[0] in gone

    forget_notes(context, [each for each in context.activities.all() if all(map(is_gone, each.origins))])
    return withdraw(context, is_gone)


@dataclass
class WindowSync:
    """`before_call` may raise to stop. Details from `reread_from` on are read even if listed unchanged."""

    athlete: Athlete
    service: Service
    connector: "Connector"
    before_call: Callable[[], None]
    on_fetched: Callable[[date], None]
    reread_from: date
    _batch: Batch = field(default_factory=Batch)

    def run(self, first: date, last: date) -> ServiceDownError | None:
        """Newest first. A failure that left something out is returned, and what was fetched is kept."""
        seen = self.athlete.transact(lambda c: c.files.read_or_new(SEEN.named(self.service))).activities
        self.before_call()
        listing = sorted(self.connector.activities(first, last), key=lambda each: each.day, reverse=True)
        listed_ids = {listed.id for listed in listing}
        missing = [key for key, was in seen.items() if first <= was.day <= last and key not in listed_ids]
        steps = [partial(self._visit, listed, seen.get(listed.id)) for listed in listing]
        steps += [partial(self._confirm_gone, key) for key in missing]
        failure, in_a_row = None, 0
        try:
            for step in steps:
                try:
                    step()
                    in_a_row = 0
                except ServiceDownError as error:
                    failure, in_a_row = error, in_a_row + 1
                    if in_a_row == FAILURES_IN_A_ROW:
                        raise
                if len(self._batch.fetched) >= BATCH_SIZE:
                    self._store()
        finally:
            self._store()
        return failure

    def _visit(self, listed: "Listed", was: Seen | None) -> None:
        unchanged = was is not None and was.listed == listed.version
        if listed.hidden:
            if was is None:
                self._batch.hidden.append(listed.day)
                self._batch.seen[listed.id] = Seen(day=listed.day, listed=listed.version)
        elif not unchanged or listed.day >= self.reread_from:
            self.before_call()
            try:
                described = self.connector.describe(listed)
            except NotFoundError:
                return  # Deleted since it was listed.
            except (ValueError, TypeError, OverflowError):
                self._batch.unreadable += [] if unchanged else [listed.day]
                self._batch.seen[listed.id] = Seen(day=listed.day, listed=listed.version)
            else:
                self._fetch(listed, described, was)

    def _fetch(self, listed: "Listed", described: "Described", was: Seen | None) -> None:
        from coach.sources.fields import json_digest

        now = Seen(
            day=listed.day, listed=listed.version, described=json_digest(described.measures.model_dump_json())
        )
        if now == was:
            return
        self.before_call()
        try:
            content = self.connector.original(listed, described)
        except ServiceDownError:
            if was is None:
                self._keep(listed, described, None, now.replace(listed=UNFINISHED))
            raise
        self._keep(listed, described, content, now)

    def _keep(self, listed: "Listed", described: "Described", content: bytes | None, seen: Seen) -> None:
        from coach.sources.services.arrivals import fetched_from

        fetched = fetched_from(self.service, listed.id, described.measures, None)
        # A file that trips a reader costs its streams, not the activity or the rest of the page.
        with suppress(Exception):
            fetched = fetched_from(self.service, listed.id, described.measures, content)
        if device := described.garmin_device:
            credited = (
                each.replace(measures=each.measures.replace(garmin_device=device))
                for each in fetched.arrivals
            )
            fetched, self._batch.by_garmin = replace(fetched, arrivals=tuple(credited)), True
        self._batch.fetched.append(fetched)
        self._batch.seen[listed.id] = seen
        self.on_fetched(listed.day)

    def _confirm_gone(self, activity_id: str) -> None:
        """Missing from a listing proves nothing: its date may have been changed."""
        self.before_call()
        try:
            self.connector.look_up(activity_id)
        except NotFoundError:
            self._batch.gone.add(activity_id)

    def _store(self) -> None:
        batch, self._batch = self._batch, Batch()
        if batch.seen or batch.gone:
            self.athlete.transact(lambda context: store_synced(context, self.service, batch), "coach")

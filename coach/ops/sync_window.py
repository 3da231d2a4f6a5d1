"""Brings one stretch of days in step with a service: what is new, what was edited and what is gone."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import date
from functools import partial
from typing import TYPE_CHECKING

from coach.ops.context import Athlete
from coach.ops.sync_batch import Batch, store_synced
from coach.records.connections import Seen, Service
from coach.sources.services.errors import NotFoundError, ServiceDownError
from coach.store.connections import SEEN

if TYPE_CHECKING:
    from coach.sources.services.connector import Connector, Described, Listed

BATCH_SIZE = 10
# Fewer may be bad records; this many in a row is an outage.
FAILURES_IN_A_ROW = 3
# In place of a version, so that the next sync fetches the recording that this one could not get.
UNFINISHED = "unfinished"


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
        from coach.sources.services.fields import digest_of

        now = Seen(
            day=listed.day, listed=listed.version, described=digest_of(described.measures.model_dump_json())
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

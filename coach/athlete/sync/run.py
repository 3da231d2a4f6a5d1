"""One sync of one service: recent weeks, then wellness, then history. No lock is held across the network."""

from collections.abc import Callable
from datetime import date, timedelta
from functools import partial
from typing import TYPE_CHECKING, Any

from coach.athlete.context import Athlete
from coach.athlete.sync.connections import change_connection, connection_to
from coach.athlete.sync.connectors import HistoryMustWaitError, check_limit, open_connector
from coach.athlete.sync.window import WindowSync, store_wellness
from coach.records.calendar import ONE_DAY, ONE_WEEK
from coach.records.connections import Service
from coach.records.services import RateLimitedError, ServiceError, Setup, SyncOutcome
from coach.sources.services.errors import RejectedError, ServiceDownError

if TYPE_CHECKING:
    from coach.sources.services.connector import Connector

# No service says what changed, so these days are listed every time, for late uploads, edits and deletions.
RECENT = timedelta(days=28)
# Notes and ratings are added after the upload, and no listing shows them all.
REREAD_ON_REQUEST = timedelta(days=7)
REREAD_UNASKED = timedelta(days=1)
FIRST_WELLNESS = timedelta(days=60)
WELLNESS_OVERLAP = timedelta(days=3)
# Strava's terms want a deletion mirrored within 48 hours.
HISTORY_RECHECKED_AFTER: dict[Service, timedelta] = {
    "strava": ONE_DAY,
    "intervals": ONE_WEEK,
    "garmin": ONE_WEEK,
}

Progress = Callable[[int, date], None]
"""Takes how many activities have been fetched, and the day that has been reached."""


def sync_service(
    athlete: Athlete, setup: Setup, service: Service, progress: Progress, *, asked: bool
) -> SyncOutcome:
    """Sync one service. What it stores is added to the connection's news, for `report_sync`."""
    try:
        with open_connector(athlete, setup, service) as connector:
            return SyncOutcome(_Sync(athlete, service, connector, progress, asked).run(setup.history_days))
    except (RateLimitedError, HistoryMustWaitError) as limited:
        return SyncOutcome(resumes_at=limited.until)
    except ServiceError as error:
        return SyncOutcome(error)


class _Sync:
    def __init__(
        self, athlete: Athlete, service: Service, connector: "Connector", progress: Progress, asked: bool
    ) -> None:
        self._athlete = athlete
        self._service = service
        self._connector = connector
        self._progress = progress
        self._fetched = 0
        self._before, self._today = athlete.transact(lambda c: (connection_to(c, service), c.today))
        self._reread_from = self._today - (REREAD_ON_REQUEST if asked else REREAD_UNASKED)

    def run(self, history_days: int) -> ServiceError | None:
        first_recent = self._today - RECENT
        failures = (
            self._window(first_recent, self._today + ONE_DAY, for_history=False),
            self._wellness(),
            self._history(self._today - history_days * ONE_DAY, first_recent - ONE_DAY),
        )
        return next((failure for failure in failures if failure), None)

    def _wellness(self) -> ServiceError | None:
        through, oldest = self._before.wellness_through, self._today - FIRST_WELLNESS
        first = max(min(through, self._today) - WELLNESS_OVERLAP, oldest) if through else oldest
        try:
            entries = self._connector.wellness(first, self._today)
        except (ServiceDownError, RejectedError) as error:
            return error
        self._athlete.transact(
            lambda c: store_wellness(c, self._service, entries, (first, self._today)), "coach"
        )
        return None

    def _history(self, oldest: date, newest: date) -> ServiceError | None:
        """The cursor stops at the first window with a failure, though older ones are still taken."""
        last, failure = self._history_start(newest), None
        while last and last >= oldest:
            first = max(last - (self._connector.window_days - 1) * ONE_DAY, oldest)
            failure = self._window(first, last, for_history=True) or failure
            last = first - ONE_DAY
            if failure is None:
                self._note(history_next=last)
        if failure is None:
            self._note(history_next=None)
        return failure

    def _history_start(self, newest: date) -> date | None:
        """A pass that is overdue starts afresh, so that one stuck window leaves no newer days unchecked."""
        begun_at, now = self._before.history_begun_at, self._athlete.clock.now()
        if begun_at and now - begun_at < HISTORY_RECHECKED_AFTER[self._service]:
            return self._before.history_next
        self._note(history_begun_at=now, history_next=newest)
        return newest

    def _window(self, first: date, last: date, *, for_history: bool) -> ServiceError | None:
        before_call = partial(check_limit, self._athlete, self._service, for_history=for_history)
        window = WindowSync(
            self._athlete, self._service, self._connector, before_call, self._count, self._reread_from
        )
        return window.run(first, last)

    def _count(self, reached: date) -> None:
        self._fetched += 1
        self._progress(self._fetched, reached)

    def _note(self, **changes: Any) -> None:
        self._athlete.transact(lambda context: change_connection(context, self._service, **changes), "coach")

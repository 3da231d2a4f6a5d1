"""Strava's terms want its data erased within 30 days of a revocation, of which it sends no word."""

from datetime import datetime, timedelta

from coach.athlete.context import Context
from coach.athlete.sync.connections import change_connection
from coach.athlete.sync.erasure import erase_service
from coach.records.calendar import ONE_DAY
from coach.records.connections import Connection, Failure, News
from coach.store.documents import SEEN

CHECKED_EVERY = ONE_DAY
# Time to reconnect after a slip, well inside the 30 days.
KEPT_AFTER_REFUSAL = timedelta(days=7)


def access_check_is_due(connection: Connection, now: datetime) -> bool:
    """A sync that went through is as good as a check."""
    if connection.failure and connection.failure.erased:
        return False
    known = [at for at in (connection.access_checked_at, connection.synced_at) if at]
    last = max(known, default=connection.tried_at)
    return last is None or now - last >= CHECKED_EVERY


def erasure_time(failure: Failure) -> datetime | None:
    """When this failure at Strava leads to erasing; None if it does not, or already has."""
    return failure.since + KEPT_AFTER_REFUSAL if failure.kind == "key" and not failure.erased else None


def erase_revoked(context: Context) -> int:
    """The connection stays, with its choices, so that reconnecting fetches everything again."""
    context.files.delete(SEEN.named("strava").path)
    change_connection(
        context, "strava", news=News(), history_begun_at=None, history_next=None, synced_at=None
    )
    return erase_service(context, "strava")

"""What an HTTP status means for a sync, and when a call is tried again."""

from collections.abc import Callable
from datetime import datetime, timedelta
from email.utils import parsedate_to_datetime
from http import HTTPStatus
from time import sleep
from typing import TypeVar

from coach.sources.services.errors import NotFoundError, RejectedError, ServiceDownError

R = TypeVar("R")

RETRY_WAITS_S = (2, 4)
CONNECT_TIMEOUT_S = 10.0
READ_TIMEOUT_S = 30.0
WAIT_WHEN_NOT_TOLD = timedelta(minutes=15)
SHORTEST_WAIT = timedelta(seconds=1)
LONGEST_WAIT = timedelta(days=1)


def with_retries(call: Callable[[], R]) -> R:
    for wait_s in RETRY_WAITS_S:
        try:
            return call()
        except ServiceDownError:
            sleep(wait_s)
    return call()


def check_status(status: int, service_name: str) -> None:
    """For the statuses that mean the same everywhere; 401, 403 and 429 are each connector's to read."""
    if status in (HTTPStatus.NOT_FOUND, HTTPStatus.GONE):
        raise NotFoundError(f"{service_name} does not have what I asked for (HTTP {status}).")
    if status >= HTTPStatus.INTERNAL_SERVER_ERROR or status == HTTPStatus.REQUEST_TIMEOUT:
        raise ServiceDownError(f"{service_name} has a fault on its side (HTTP {status}).")
    if status >= HTTPStatus.MULTIPLE_CHOICES:
        raise RejectedError(f"{service_name} turned my request down (HTTP {status}).")


def retry_time(retry_after: str | None, now: datetime) -> datetime:
    """Retry-After is a number of seconds or a date (RFC 9110, section 10.2.3)."""
    told = (retry_after or "").strip()
    try:
        wait = timedelta(seconds=int(told)) if told.isdecimal() else parsedate_to_datetime(told) - now
    except (TypeError, ValueError, OverflowError):
        wait = WAIT_WHEN_NOT_TOLD
    return now + min(max(wait, SHORTEST_WAIT), LONGEST_WAIT)

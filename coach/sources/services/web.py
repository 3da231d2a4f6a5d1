"""HTTP for the services: bounded in time and size, and retried."""

import json
import time
from collections.abc import Callable
from datetime import datetime, timedelta
from email.utils import parsedate_to_datetime
from functools import cache, partial
from http import HTTPStatus
from time import sleep
from typing import Any, TypeVar

import httpx

from coach.records.services import KeyRefusedError, RateLimitedError
from coach.sources.activity_file import MAX_FILE_BYTES
from coach.sources.services.errors import NotFoundError, RejectedError, ServiceDownError, UnreadableReplyError

R = TypeVar("R")

RETRY_WAITS_S = (2, 4)
CONNECT_TIMEOUT_S = 10.0
READ_TIMEOUT_S = 30.0
WAIT_WHEN_NOT_TOLD = timedelta(minutes=15)
SHORTEST_WAIT = timedelta(seconds=1)
LONGEST_WAIT = timedelta(days=1)

# Loading the certificates is most of the cost of a sync that finds nothing.
_trust = cache(httpx.create_ssl_context)

USER_AGENT = "Coachline"
LONGEST_DOWNLOAD_S = 300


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


class Web:
    def __init__(
        self, service_name: str, base_url: str, now: Callable[[], datetime], timeout_s: float | None = None
    ) -> None:
        self._name = service_name
        self._now = now
        timeout = httpx.Timeout(timeout_s or READ_TIMEOUT_S, connect=timeout_s or CONNECT_TIMEOUT_S)
        self._client = httpx.Client(
            base_url=base_url,
            timeout=timeout,
            headers={"User-Agent": USER_AGENT},
            follow_redirects=True,
            verify=_trust(),
        )

    def content(self, method: str, path: str, **request: Any) -> bytes:
        return with_retries(partial(self._send, method, path, **request))

    def json(self, method: str, path: str, **request: Any) -> Any:
        return with_retries(partial(self.json_once, method, path, **request))

    def json_once(self, method: str, path: str, **request: Any) -> Any:
        """For a call that must not be repeated blindly, because it creates something."""
        content = self._send(method, path, **request)
        try:
            return json.loads(content) if content else None
        except ValueError:
            raise UnreadableReplyError(self._name) from None

    def close(self) -> None:
        self._client.close()

    def _send(self, method: str, path: str, **request: Any) -> bytes:
        try:
            with self._client.stream(method, path, **request) as response:
                self._check(response)
                return self._body(response)
        except httpx.HTTPError:
            raise ServiceDownError(f"{self._name} is not answering.") from None

    def _check(self, response: httpx.Response) -> None:
        if response.status_code in (HTTPStatus.UNAUTHORIZED, HTTPStatus.FORBIDDEN):
            raise KeyRefusedError(f"{self._name} does not accept your key.")
        if response.status_code == HTTPStatus.TOO_MANY_REQUESTS:
            raise RateLimitedError(retry_time(response.headers.get("Retry-After"), self._now()))
        check_status(response.status_code, self._name)

    def _body(self, response: httpx.Response) -> bytes:
        body, give_up_at = bytearray(), time.monotonic() + LONGEST_DOWNLOAD_S
        for piece in response.iter_bytes():
            body += piece
            if len(body) > MAX_FILE_BYTES:
                raise RejectedError(f"{self._name} sent more than I can take at once.")
            if time.monotonic() > give_up_at:
                raise ServiceDownError(f"{self._name} is answering too slowly.")
        return bytes(body)

"""HTTP for the services that have no client library: bounded in time and size, and retried."""

import json
import time
from collections.abc import Callable
from datetime import datetime
from functools import cache, partial
from http import HTTPStatus
from typing import Any

import httpx

from coach.sources.activity_file import MAX_FILE_BYTES
from coach.sources.services import retrying
from coach.sources.services.errors import (
    KeyRefusedError,
    RateLimitedError,
    RejectedError,
    ServiceDownError,
    UnreadableReplyError,
)

# Loading the certificates is most of the cost of a sync that finds nothing.
_trust = cache(httpx.create_ssl_context)

USER_AGENT = "Coachline"
LONGEST_DOWNLOAD_S = 300


class Web:
    def __init__(self, service_name: str, base_url: str, now: Callable[[], datetime]) -> None:
        self._name = service_name
        self._now = now
        timeout = httpx.Timeout(retrying.READ_TIMEOUT_S, connect=retrying.CONNECT_TIMEOUT_S)
        self._client = httpx.Client(
            base_url=base_url,
            timeout=timeout,
            headers={"User-Agent": USER_AGENT},
            follow_redirects=True,
            verify=_trust(),
        )

    def content(self, method: str, path: str, **request: Any) -> bytes:
        return retrying.with_retries(partial(self._send, method, path, **request))

    def json(self, method: str, path: str, **request: Any) -> Any:
        return retrying.with_retries(partial(self.json_once, method, path, **request))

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
            raise RateLimitedError(retrying.retry_time(response.headers.get("Retry-After"), self._now()))
        retrying.check_status(response.status_code, self._name)

    def _body(self, response: httpx.Response) -> bytes:
        body, give_up_at = bytearray(), time.monotonic() + LONGEST_DOWNLOAD_S
        for piece in response.iter_bytes():
            body += piece
            if len(body) > MAX_FILE_BYTES:
                raise RejectedError(f"{self._name} sent more than I can take at once.")
            if time.monotonic() > give_up_at:
                raise ServiceDownError(f"{self._name} is answering too slowly.")
        return bytes(body)

"""Calls to Strava through stravalib's protocol layer, whose models would hide sport types that are new."""

import logging
import warnings
from collections.abc import Callable, Mapping
from datetime import UTC, datetime, timedelta
from functools import partial
from http import HTTPStatus
from typing import Any, TypeVar

import requests

from coach.records.connections import SERVICE_NAMES, Credentials, RateLimit
from coach.records.services import KeyRefusedError, RateLimitedError, StravaApp
from coach.sources import fields
from coach.sources.services import web
from coach.sources.services.connector import Keyring
from coach.sources.services.errors import AppRefusedError, ServiceDownError

HEADERS = ("X-RateLimit", "X-ReadRateLimit")
SHORT_WINDOW_MIN = 15
# One athlete's history must leave room for everyone's latest run.
SHARE_FOR_HISTORY = 0.8
CLOCK_MARGIN = timedelta(seconds=5)


def limit_in(headers: Mapping[str, str], now: datetime) -> RateLimit:
    """The pause that Strava's rate-limit headers call for.

    Refused calls count against the day too, so calls stop before one is refused.
    """
    return RateLimit(until=_reset(headers, now, 1), history_until=_reset(headers, now, SHARE_FOR_HISTORY))


def next_quarter_hour(now: datetime) -> datetime:
    begun = now.astimezone(UTC).replace(second=0, microsecond=0)
    return begun + timedelta(minutes=SHORT_WINDOW_MIN - begun.minute % SHORT_WINDOW_MIN) + CLOCK_MARGIN


def _reset(headers: Mapping[str, str], now: datetime, share: float) -> datetime | None:
    today = now.astimezone(UTC).replace(hour=0, minute=0, second=0, microsecond=0)
    resets = (next_quarter_hour(now), today + timedelta(days=1) + CLOCK_MARGIN)
    spent = [
        reset
        for name in HEADERS
        for reset, used, limit in zip(
            resets, _counts(headers, f"{name}-Usage"), _counts(headers, f"{name}-Limit"), strict=False
        )
        if used >= share * limit
    ]
    return max(spent, default=None)


def _counts(headers: Mapping[str, str], name: str) -> list[int]:
    """The quarter hour's count, then the day's."""
    counts = [count.strip() for count in headers.get(name, "").split(",")]
    return [int(count) for count in counts] if all(count.isdecimal() for count in counts) else []


# Importing stravalib changes the warning filters of the whole process, and sends warnings to the log.
with warnings.catch_warnings():
    from stravalib import exc
    from stravalib.protocol import AccessInfo, ApiV3

    logging.captureWarnings(False)

R = TypeVar("R")

NAME = SERVICE_NAMES["strava"]
BUILT_IN_ROOT = f"https://{ApiV3.server}"
REFRESH_AHEAD = timedelta(minutes=10)
INACTIVE = (
    "Strava has made this bot's API application inactive: "
    "the Strava account that owns it needs a paid subscription."
)
WRONG_APP = "Strava does not accept the client id and secret of this bot's API application."
ACCESS_LOST = "Strava does not accept the access that you gave me."


class _Session(requests.Session):
    """stravalib has its host built in, and no timeout."""

    def __init__(self, app: StravaApp) -> None:
        super().__init__()
        self._app = app

    def request(self, method: Any, url: Any, *arguments: Any, **options: Any) -> requests.Response:
        path = url.removeprefix(BUILT_IN_ROOT)
        root = self._app.api_url if path.startswith(ApiV3.api_base) else self._app.url
        options["timeout"] = (web.CONNECT_TIMEOUT_S, web.READ_TIMEOUT_S)
        return super().request(method, root + path.removeprefix(ApiV3.api_base), *arguments, **options)


class _Protocol(ApiV3):
    def _check_credentials(self) -> None:
        """With credentials from the environment it would refresh tokens itself, and not save them."""


class StravaApi:
    def __init__(self, app: StravaApp, keyring: Keyring) -> None:
        self._app = app
        self._keyring = keyring
        self._session = _Session(app)
        self._protocol = _Protocol(requests_session=self._session, rate_limiter=self._note_usage)

    def get(self, path: str, **query: Any) -> Any:
        held = self._keyring.read()
        if held.expires_at is None or held.expires_at - REFRESH_AHEAD <= self._keyring.now():
            return self._get_with(self._refreshed(held), path, query)
        try:
            return self._get_with(held, path, query)
        except KeyRefusedError:
            return self._get_with(self._refreshed(held), path, query)

    def exchange(self, code: str) -> str | None:
        """Keep the tokens for a consent's code, and return the athlete's id."""
        app = self._app
        trade = partial(self._protocol.exchange_code_for_token, app.client_id, app.client_secret, code, True)
        access, athlete = self._call(trade)
        self._keep(access)
        return str(athlete["id"]) if athlete and "id" in athlete else None

    def check_access(self) -> None:
        """Raises KeyRefusedError once access is revoked. It reads none of the athlete's data."""
        self._refreshed(self._keyring.read())

    def revoke(self) -> None:
        form, auth = {"token": self._keyring.read().key}, (str(self._app.client_id), self._app.client_secret)
        url = f"{BUILT_IN_ROOT}/oauth/revoke"
        self._call(lambda: self._session.post(url, data=form, auth=auth).raise_for_status())

    def close(self) -> None:
        self._session.close()

    def _get_with(self, credentials: Credentials, path: str, query: dict[str, Any]) -> Any:
        self._protocol.access_token = credentials.access_token
        return self._call(partial(self._protocol.get, path, **query))

    def _refreshed(self, held: Credentials) -> Credentials:
        app = self._app
        try:
            refresh = partial(self._protocol.refresh_access_token, app.client_id, app.client_secret, held.key)
            return self._keep(self._call(refresh))
        except KeyRefusedError:
            # Another process may have refreshed first, which kills the token that this one read.
            if (newer := self._keyring.read()) != held:
                return newer
            raise

    def _keep(self, access: AccessInfo) -> Credentials:
        """At once, because the old refresh token is already dead."""
        credentials = Credentials(
            key=access["refresh_token"],
            access_token=access["access_token"],
            expires_at=datetime.fromtimestamp(access["expires_at"], UTC),
        )
        self._keyring.keep(credentials)
        return credentials

    def _note_usage(self, headers: Mapping[str, str], method: str) -> None:
        self._keyring.note_limit(limit_in(headers, self._keyring.now()))

    def _call(self, call: Callable[[], R]) -> R:
        def attempt() -> R:
            try:
                return call()
            except exc.ApplicationInactive:
                raise AppRefusedError(INACTIVE) from None
            except (requests.RequestException, KeyError, TypeError) as error:
                refusal = getattr(error, "response", None)
            if refusal is not None:
                self._check(refusal)
            raise ServiceDownError(f"{NAME} is not answering.")

        return web.with_retries(attempt)

    def _check(self, response: requests.Response) -> None:
        status, now = response.status_code, self._keyring.now()
        if status == HTTPStatus.TOO_MANY_REQUESTS:
            told = response.headers.get("Retry-After")
            reset = web.retry_time(told, now) if told else limit_in(response.headers, now).until
            raise RateLimitedError(reset or next_quarter_hour(now))
        refused = status in (HTTPStatus.UNAUTHORIZED, HTTPStatus.FORBIDDEN)
        if "/oauth/" in response.url and (refused or status == HTTPStatus.BAD_REQUEST):
            if "Application" in _blamed(response):
                raise AppRefusedError(WRONG_APP)
            raise KeyRefusedError(ACCESS_LOST)
        if refused:
            raise KeyRefusedError(ACCESS_LOST)
        web.check_status(status, NAME)


def _blamed(response: requests.Response) -> list[Any]:
    try:
        errors = fields.inside(response.json(), "errors")
    except ValueError:
        return []
    return [fields.inside(error, "resource") for error in errors] if isinstance(errors, list) else []

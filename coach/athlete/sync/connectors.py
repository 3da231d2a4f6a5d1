"""Opens a service's connector for an athlete, with their keys and the rate limit that applies."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import datetime
from functools import partial
from typing import TYPE_CHECKING

from coach.athlete.context import Athlete
from coach.records.base import CoachError
from coach.records.connections import Credentials, RateLimit, Service
from coach.records.services import (
    STRAVA_OFF,
    KeyRefusedError,
    NotConnectedError,
    RateLimitedError,
    Setup,
    StravaApp,
)
from coach.store.documents import RATE_LIMIT
from coach.store.folder import Folder
from coach.store.secrets import SECRETS
from coach.store.transaction import Transaction, transact

if TYPE_CHECKING:
    from coach.sources.services.connector import Connector, Keyring
    from coach.sources.services.strava_api import StravaApi


@contextmanager
def open_connector(athlete: Athlete, setup: Setup, service: Service) -> Iterator["Connector"]:
    if not setup.allows(service):
        raise CoachError(STRAVA_OFF)
    try:
        with closing(_connector(setup, service, keyring_of(athlete, service))) as connector:
            yield connector
    except RateLimitedError as limited:
        note_limit(athlete, service, RateLimit(until=limited.until))
        raise


def strava_api(athlete: Athlete, app: StravaApp, *, leaving: bool = False) -> "closing[StravaApi]":
    """For checking and revoking access, which go on even once the connector is switched off."""
    from coach.sources.services.strava_api import StravaApi

    return closing(StravaApi(app, keyring_of(athlete, "strava", leaving=leaving)))


def keyring_of(athlete: Athlete, service: Service, *, leaving: bool = False) -> "Keyring":
    from coach.sources.services.connector import Keyring

    def read() -> Credentials:
        secrets = Transaction(athlete.folder).read_or_new(SECRETS)
        held = (secrets.leaving if leaving else secrets.services).get(service)
        if held is None:
            raise KeyRefusedError("I no longer hold a key for it.")
        return held

    def keep(credentials: Credentials, files: Transaction) -> None:
        secrets = files.read_or_new(SECRETS)
        if service not in secrets.services and service not in secrets.offered:
            raise NotConnectedError(service)
        files.write(SECRETS, secrets.replace(services=secrets.services | {service: credentials}))

    return Keyring(
        read=read,
        keep=lambda credentials: transact(athlete.folder, partial(keep, credentials)),
        note_limit=partial(note_limit, athlete, service),
        now=athlete.clock.now,
    )


def check_limit(athlete: Athlete, service: Service, *, for_history: bool = False) -> None:
    limit = Transaction(_limit_folder(athlete, service)).read_or_new(RATE_LIMIT.named(service))
    if limit.until and athlete.clock.now() < limit.until:
        raise RateLimitedError(limit.until)
    if for_history and limit.history_until and athlete.clock.now() < limit.history_until:
        raise HistoryMustWaitError(limit.history_until)


class HistoryMustWaitError(Exception):
    """The calls that are left are kept for recent activities."""

    def __init__(self, until: datetime) -> None:
        super().__init__(f"history waits until {until}")
        self.until = until


def note_limit(athlete: Athlete, service: Service, limit: RateLimit) -> None:
    def extend(files: Transaction) -> None:
        stored = files.read_or_new(RATE_LIMIT.named(service))
        later = {name: max(at, getattr(stored, name) or at) for name, at in limit if at}
        files.write(RATE_LIMIT.named(service), stored.replace(**later))

    if limit.until or limit.history_until:
        transact(_limit_folder(athlete, service), extend)


def _limit_folder(athlete: Athlete, service: Service) -> Folder:
    """Strava counts calls by application; the others by key."""
    return athlete.data.server if service == "strava" else athlete.folder


def _connector(setup: Setup, service: Service, keyring: "Keyring") -> "Connector":
    if service == "intervals":
        from coach.sources.services.intervals import Intervals

        return Intervals(setup.intervals_url, keyring)
    if service == "garmin":
        from coach.sources.services.garmin import Garmin

        return Garmin(setup.garmin_url, keyring)
    from coach.sources.services.strava import Strava

    assert setup.strava is not None
    return Strava(setup.strava, keyring)

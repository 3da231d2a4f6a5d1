"""Connecting and disconnecting services. Only the functions of an `Athlete` reach the network."""

from collections.abc import Mapping
from contextlib import suppress
from datetime import timedelta
from functools import partial
from secrets import compare_digest, token_hex
from typing import TypeVar

from coach.athlete.context import Athlete, Context
from coach.athlete.sync.connections import (
    change_connection,
    connected,
    connection_to,
    store_connection,
)
from coach.athlete.sync.connectors import open_connector, strava_api
from coach.athlete.sync.erasure import access_check_is_due, erase_service
from coach.athlete.sync.watch_calendar import clear_workouts
from coach.ops import NoArguments, operation
from coach.records.base import CoachError, Record
from coach.records.connections import Calendar, Connection, Connections, Service
from coach.records.services import (
    Account,
    KeyRefusedError,
    NotConnectedError,
    RateLimitedError,
    ServiceError,
    Setup,
    StravaApp,
)
from coach.sources.services.strava_oauth import TRY_AGAIN, consent_link, read_consent
from coach.store.documents import CONNECTIONS, SEEN
from coach.store.secrets import SECRETS, Awaited, Secrets

V = TypeVar("V")

AWAITED_FOR = timedelta(hours=2)


class Leaving(Record):
    service: Service
    erase: bool = False


class Left(Record):
    service: Service
    erased: int | None = None


@operation("read")
def connections(context: Context, arguments: NoArguments) -> Connections:
    """Connect intervals.icu, Garmin or Strava"""
    return context.files.read_or_new(CONNECTIONS)


@operation("destructive")
def disconnect(context: Context, leaving: Leaving) -> Left:
    """Disconnect a service"""
    service = leaving.service
    connection_to(context, service)
    context.files.write(CONNECTIONS, Connections(services=_without(connected(context), service)))
    context.files.delete(SEEN.named(service).path)
    secrets = context.files.read_or_new(SECRETS)
    revoked = {name: held for name, held in secrets.services.items() if name == service}
    remaining = secrets.replace(
        services=_without(secrets.services, service),
        offered=_without(secrets.offered, service),
        leaving=secrets.leaving | revoked,
    )
    context.files.write(SECRETS, remaining)
    must_erase = leaving.erase or service == "strava"
    return Left(service=service, erased=erase_service(context, service) if must_erase else None)


def await_paste(context: Context, service: Service) -> str:
    """Expect a key or an address next. Returns the state that Strava's address must carry back."""
    state = token_hex(8)
    awaited = Awaited(service=service, until=context.athlete.clock.now() + AWAITED_FOR, state=state)
    context.files.write(SECRETS, context.files.read_or_new(SECRETS).replace(awaited=awaited))
    return state


def awaited_paste(context: Context) -> Awaited | None:
    awaited = context.files.read_or_new(SECRETS).awaited
    return awaited if awaited and context.now < awaited.until else None


def offer(context: Context, service: Service, pasted: str) -> None:
    """Keep what was pasted until it has been tried. A connection that works is not replaced before then."""
    if service == "strava":
        _check_state(read_consent(pasted).state, awaited_paste(context))
    elif not (pasted.isascii() and pasted.isprintable()):
        raise CoachError(f"That is not a key. Copy it again, and send: /connect {service} YOUR_KEY")
    secrets = context.files.read_or_new(SECRETS)
    context.files.write(SECRETS, secrets.replace(offered=secrets.offered | {service: pasted}, awaited=None))


def drop_offer(context: Context, service: Service) -> None:
    secrets = context.files.read_or_new(SECRETS)
    context.files.write(SECRETS, secrets.replace(offered=_without(secrets.offered, service)))


def drop_leaving(context: Context, service: Service) -> None:
    secrets = context.files.read_or_new(SECRETS)
    remaining = secrets.replace(leaving=_without(secrets.leaving, service))
    if remaining == Secrets():
        context.files.delete(SECRETS.path)
    else:
        context.files.write(SECRETS, remaining)


def note_connected(context: Context, service: Service, account: str | None) -> Connection:
    """A new key for the same account carries on where the old one stopped."""
    known = connected(context).get(service)
    if known is None or known.account != account:
        # Another account has none of the old one's activities, which must not pass for deleted.
        context.files.delete(SEEN.named(service).path)
        known = Connection(account=account, calendar=Calendar() if service == "intervals" else None)
    calendar = known.calendar and known.calendar.replace(queued=None)
    connection = known.replace(failure=None, calendar=calendar, tried_at=context.now)
    store_connection(context, service, connection)
    return connection


def _check_state(state: str, awaited: Awaited | None) -> None:
    """The state ties an address to a link of ours, so that nobody can slip in another account."""
    expected = awaited.state if awaited and awaited.service == "strava" else None
    if not expected or not compare_digest(state.encode(), expected.encode()):
        raise CoachError(f"That address is not from my latest link, or the link has expired. {TRY_AGAIN}")


def _without(by_service: Mapping[Service, V], service: Service) -> dict[Service, V]:
    return {name: value for name, value in by_service.items() if name != service}


def holds_restricted_data(context: Context) -> bool:
    """Whether the athlete's data must be kept from a model.

    Strava's API terms bar its data from AI use. Every metric follows from it, so one activity counts. An
    athlete's own export from Strava is not API data.
    """
    return "strava" in context.activities.index.sources


def sign_out_of(athlete: Athlete, setup: Setup, service: Service) -> bool:
    """Revoke access, or clear the calendar, with the key that a disconnection keeps. True if it worked."""
    try:
        if service == "intervals":
            clear_workouts(athlete, setup)
        elif service == "strava":
            if setup.strava is None:
                return False
            with strava_api(athlete, setup.strava, leaving=True) as api:
                api.revoke()
    except (ServiceError, RateLimitedError):
        return False
    return True


def sign_out_everywhere(athlete: Athlete, setup: Setup) -> list[Service]:
    """Gives the services that were not told. No broken file stops it, since an erasure follows."""
    untold: list[Service] = []
    with suppress(CoachError):
        untold = list(athlete.transact(connected))
    for service in list(untold):
        with suppress(CoachError):
            athlete.transact(partial(disconnect, arguments=Leaving(service=service)))
            if sign_out_of(athlete, setup, service):
                untold.remove(service)
    return untold


def start_strava_consent(context: Context, app: StravaApp) -> str:
    """The link at which the athlete gives access. The address that it leads to is expected next."""
    return consent_link(app, await_paste(context, "strava"))


def sign_in(athlete: Athlete, setup: Setup, service: Service) -> Account | None:
    """Try what was pasted; None if nothing waits. Raises ServiceError or RateLimitedError."""
    offered = athlete.transact(lambda context: context.files.read_or_new(SECRETS)).offered.get(service)
    if offered is None:
        return None
    with open_connector(athlete, setup, service) as connector:
        return connector.sign_in(offered)


def take_access_check(context: Context) -> bool:
    """Whether it is time to ask Strava if access still stands. The check is then noted as made."""
    connection = connected(context).get("strava")
    if connection is None or not access_check_is_due(connection, context.now):
        return False
    change_connection(context, "strava", access_checked_at=context.now)
    return True


def strava_refusal(athlete: Athlete, app: StravaApp) -> KeyRefusedError | None:
    """Ask whether the athlete has revoked access on Strava's own site."""
    try:
        with strava_api(athlete, app) as api:
            api.check_access()
    except KeyRefusedError as error:
        return error
    except (ServiceError, RateLimitedError, NotConnectedError):
        pass  # That says nothing about access, and tomorrow brings another check.
    return None

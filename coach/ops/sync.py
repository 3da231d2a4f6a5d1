"""Syncing a service: which ones a sync covers, the fetching, and what the athlete should hear of it."""

from collections.abc import Callable
from datetime import date, datetime, timedelta

from pydantic import AwareDatetime, Field

from coach.athlete.context import Athlete, Context
from coach.athlete.metric_files import write_metric_files
from coach.athlete.sync.connections import change_connection, connected, connection_to
from coach.athlete.sync.erasure import erase_revoked, erasure_time
from coach.athlete.sync.run import sync_service
from coach.ops import operation
from coach.records.base import CoachError, Record
from coach.records.connections import Failure, FailureKind, News, Service
from coach.records.services import ServiceError, Setup, SyncOutcome

# An outage that mends within this time is not worth a message that nobody asked for.
OUTAGE_TOLD_AFTER = timedelta(hours=24)


class WhichServices(Record):
    services: tuple[Service, ...] = Field((), description="All that are connected, when empty.")


class Problem(Record):
    kind: FailureKind
    message: str
    erases_on: date | None = Field(None, description="When the service's data goes, unless access is back.")
    erased: int | None = Field(None, description="How many activities have just lost the service's data.")


class SyncReport(Record):
    service: Service
    first: bool
    news: News
    problem: Problem | None = None
    resumes_at: AwareDatetime | None = None


class Switch(WhichServices):
    on: bool


@operation("write")
def sync(context: Context, which: WhichServices) -> WhichServices:
    """Fetch new training from your connected services"""
    services = which.services or tuple(connected(context))
    if not services:
        raise CoachError("No service is connected. Send /connect in chat to add one.")
    for service in services:
        change_connection(context, service, tried_at=context.now)
    return WhichServices(services=services)


def report_sync(context: Context, service: Service, outcome: SyncOutcome, *, asked: bool) -> SyncReport:
    """Hand over the connection's news, once."""
    before = connection_to(context, service)
    news = before.news
    change_connection(context, service, news=News())
    problem = note_failure(context, service, outcome.failure, asked=asked) if outcome.failure else None
    if outcome == SyncOutcome():
        change_connection(context, service, failure=None, synced_at=context.now, resumes_at=None)
    if news.added or news.merged or news.updated or news.removed or news.hidden:
        write_metric_files(context)
    first = before.synced_at is None
    return SyncReport(service=service, first=first, news=news, problem=problem, resumes_at=outcome.resumes_at)


def note_failure(context: Context, service: Service, error: ServiceError, *, asked: bool) -> Problem | None:
    """The problem, if the athlete should hear of it now. Unasked, they hear of each once."""
    failure = connection_to(context, service).failure
    if failure is None or failure.kind != error.kind:
        failure = Failure(kind=error.kind, since=context.now)
    problem = Problem(kind=error.kind, message=str(error))
    if service == "strava" and (erases_at := erasure_time(failure)):
        if context.now >= erases_at:
            change_connection(context, service, failure=failure.replace(told=True, erased=True))
            return problem.replace(erased=erase_revoked(context))
        problem = problem.replace(erases_on=erases_at.astimezone(context.local_now.tzinfo).date())
    lasts = error.kind != "down" or context.now - failure.since >= OUTAGE_TOLD_AFTER
    tell = asked or (lasts and not failure.told)
    change_connection(context, service, failure=failure.replace(told=failure.told or (tell and lasts)))
    return problem if tell else None


@operation("write")
def switch_automatic_sync(context: Context, switch: Switch) -> WhichServices:
    """Choose whether services are synced unasked"""
    which = sync(context, WhichServices(services=switch.services))
    for service in which.services:
        change_connection(context, service, automatic=switch.on)
    return which


def fetch_training(
    athlete: Athlete, setup: Setup, service: Service, progress: Callable[[int, date], None], *, asked: bool
) -> SyncOutcome:
    """Sync one service, with commits of its own. `report_sync` then tells what came."""
    return sync_service(athlete, setup, service, progress, asked=asked)


def postpone_sync(context: Context, service: Service, until: datetime | None) -> None:
    """Note when a sync that met the service's limit will carry on."""
    change_connection(context, service, resumes_at=until)


def hold_news(context: Context, report: SyncReport) -> None:
    """Put back what a report told, but for its flags, to be told together with the rest of a long history."""
    change_connection(context, report.service, news=report.news.replace(flags=()))

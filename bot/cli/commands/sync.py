"""`sync`."""

from datetime import date
from functools import partial
from typing import Annotated, Any

import typer

from bot.cli.program import AsJson, open_app, print_json, print_reply, program, warn
from bot.features.health.cards import flag_notice
from bot.features.services.cards import (
    misread_text,
    not_pushed_text,
    problem_reply,
    progress_text,
    sync_text,
    waiting_text,
)
from bot.features.services.setup import service_named, setup_of
from coach.athlete.context import Athlete
from coach.ops.sync import SyncReport, WhichServices, fetch_training, report_sync
from coach.ops.sync import sync as begin_sync
from coach.ops.watch_calendar import update_calendar
from coach.records.base import CoachError
from coach.records.connections import SERVICE_NAMES, Service
from coach.records.services import STRAVA_OFF, RateLimitedError, Sent, ServiceError, Setup, SyncOutcome

PROGRESS_EVERY = 10


@program.command()
def sync(
    cli: typer.Context,
    service: Annotated[
        str | None, typer.Argument(help="intervals, garmin or strava; all if left out.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Fetch new training from the connected services."""
    app, named = open_app(cli), service_named(service or "")
    if service and not named:
        raise CoachError(f"{service[:40]!r} is not a service. Choose from {', '.join(SERVICE_NAMES)}.")
    athlete, setup, which = (
        app.athlete(),
        setup_of(app.settings),
        WhichServices(services=(named,) if named else ()),
    )
    services = athlete.transact(lambda context: begin_sync(context, which)).services
    reports = [_synced(athlete, setup, each) for each in services if setup.allows(each)]
    if len(reports) < len(services):
        warn(STRAVA_OFF)
    for report in reports:
        _show(athlete, report, as_json=as_json)
    if as_json:
        print_json([_document(report) for report in reports])
    if len(reports) < len(services) or any(report.problem or report.resumes_at for report in reports):
        raise typer.Exit(1)


def _synced(athlete: Athlete, setup: Setup, service: Service) -> SyncReport:
    def progress(fetched: int, reached: date) -> None:
        if fetched % PROGRESS_EVERY == 0:
            warn(progress_text(service, fetched, reached))

    outcome = fetch_training(athlete, setup, service, progress, asked=True)
    refused = outcome.failure and outcome.failure.kind == "key"
    if service == "intervals" and not refused:
        try:
            sent = update_calendar(athlete, setup) or Sent()
            if sent.misread:
                warn(misread_text(sent.misread))
            for cause, held in sent.not_pushed.items():
                warn(not_pushed_text(cause, held))
        except RateLimitedError as limited:
            outcome = SyncOutcome(resumes_at=limited.until)
        except ServiceError as error:
            outcome = SyncOutcome(error)
    return athlete.transact(partial(report_sync, service=service, outcome=outcome, asked=True))


def _show(athlete: Athlete, report: SyncReport, *, as_json: bool) -> None:
    if not as_json and (text := sync_text(report)):
        print_reply(text)
    if report.news.flags:
        (warn if as_json else print_reply)(flag_notice(report.news.flags).text)
    if report.problem:
        warn(problem_reply(report.service, report.problem, to_owner=True).text)
    if report.resumes_at:
        now = athlete.transact(lambda context: context.local_now)
        warn(waiting_text(report.service, report.resumes_at, now, by_itself=False))


def _document(report: SyncReport) -> dict[str, Any]:
    news = report.news
    return {
        "service": report.service,
        "added": len(news.added),
        "merged": len(news.merged),
        "updated": news.updated,
        "removed": news.removed,
        "hidden": len(news.hidden),
        "unreadable": len(news.unreadable),
        "wellness_days": news.wellness_days,
        "error": report.problem.message if report.problem else None,
        "resumes_at": report.resumes_at.isoformat() if report.resumes_at else None,
    }

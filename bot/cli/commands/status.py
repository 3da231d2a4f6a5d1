"""`status`, `zones`, `predict` and `activities`."""

from collections.abc import Callable
from datetime import datetime
from typing import Annotated

import typer

from bot.cli.program import (
    AsJson,
    R,
    perform_with_profile,
    print_json,
    print_reply,
    program,
    warn,
)
from bot.core.reply import Reply
from bot.features.activities import activity_list_reply
from bot.features.predict import predictions_reply
from bot.features.status import status_reply
from bot.features.zones import zones_reply
from coach.ops import NoArguments, Operation
from coach.ops.activities import ActivityFilter, list_activities
from coach.ops.status import status
from coach.ops.zones import predict, zones
from coach.records.profile import Profile

DAY_FORMATS = ["%Y-%m-%d"]


@program.command("status")
def show_status(cli: typer.Context, as_json: AsJson = False) -> None:
    """Show fitness, fatigue, form and readiness."""
    _show(cli, status, status_reply, as_json)


@program.command("zones")
def show_zones(cli: typer.Context, as_json: AsJson = False) -> None:
    """Show your pace, power and heart rate zones."""
    _show(cli, zones, zones_reply, as_json)


@program.command("predict")
def show_predictions(cli: typer.Context, as_json: AsJson = False) -> None:
    """Predict your race times."""
    _show(cli, predict, lambda result, profile: predictions_reply(result, profile.units), as_json)


@program.command("activities")
def show_activities(
    cli: typer.Context,
    since: Annotated[
        datetime | None, typer.Option(formats=DAY_FORMATS, metavar="YYYY-MM-DD", help="The first day.")
    ] = None,
    until: Annotated[
        datetime | None, typer.Option(formats=DAY_FORMATS, metavar="YYYY-MM-DD", help="The last day.")
    ] = None,
    sport: Annotated[str | None, typer.Option("--sport", metavar="SPORT", help="Only this sport.")] = None,
    limit: Annotated[
        int | None, typer.Option(min=1, metavar="N", help="Only this many of the newest.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """List your activities with their load."""
    first, last = (day.date() if day else None for day in (since, until))
    wanted = ActivityFilter(first=first, last=last, sport=sport, limit=limit)
    result, profile = perform_with_profile(cli, list_activities, wanted)
    for problem in result.problems:
        warn(problem)
    if as_json:
        print_json([activity.model_dump(mode="json") for activity in result.activities])
    else:
        print_reply(activity_list_reply(result, profile.units))


def _show(
    cli: typer.Context,
    operation: Operation[NoArguments, R],
    view: Callable[[R, Profile], Reply],
    as_json: bool,
) -> None:
    result, profile = perform_with_profile(cli, operation, NoArguments())
    if as_json:
        print_json(result.model_dump(mode="json"))
    else:
        print_reply(view(result, profile))

"""`coachline compare`, `trends`, `records` and `intensity`."""

from collections.abc import Callable
from typing import Annotated, TypeVar

import typer

from bot.cli.program import AsJson, open_app, print_json, print_reply, program
from bot.views.reply import Reply
from coach.ops.registry import Operation
from coach.records.base import Record
from coach.records.units import Units

A = TypeVar("A", bound=Record)
R = TypeVar("R", bound=Record)

Period = Annotated[list[str] | None, typer.Argument(help="Such as: last month, 6 weeks, March 2025, all.")]
Sport = Annotated[str | None, typer.Option("--sport", metavar="SPORT", help="Count only this sport.")]


@program.command()
def compare(
    cli: typer.Context,
    period: Period = None,
    against: Annotated[str | None, typer.Option(metavar="PERIOD", help="By default, the one before.")] = None,
    sport: Sport = None,
    as_json: AsJson = False,
) -> None:
    """Compare this week with last, or any two periods."""
    from bot.views.progress import comparison_reply
    from coach.ops.progress import compare_periods

    _show(cli, compare_periods, None if as_json else comparison_reply, period, against=against, sport=sport)


@program.command()
def trends(cli: typer.Context, period: Period = None, sport: Sport = None, as_json: AsJson = False) -> None:
    """Print volume over time, consistency, plan compliance and strain."""
    from bot.views.progress import trends_reply
    from coach.ops.progress import training_trends

    _show(cli, training_trends, None if as_json else trends_reply, period, sport=sport)


@program.command()
def records(cli: typer.Context, period: Period = None, as_json: AsJson = False) -> None:
    """Print best run efforts, the power curve and critical power."""
    from bot.views.bests import bests_reply
    from coach.ops.progress import personal_bests

    _show(cli, personal_bests, None if as_json else bests_reply, period)


@program.command()
def intensity(cli: typer.Context, period: Period = None, as_json: AsJson = False) -> None:
    """Print time in zones, efficiency and decoupling."""
    from bot.views.bests import intensity_reply
    from coach.ops.progress import time_in_zones

    _show(cli, time_in_zones, None if as_json else lambda result, _: intensity_reply(result), period)


def _show(
    cli: typer.Context,
    operation: Operation[A, R],
    view: Callable[[R, Units], Reply] | None,
    period: list[str] | None,
    **more: str | None,
) -> None:
    """With no view, the result is printed as JSON."""
    arguments = operation.arguments.model_validate(more | ({"period": " ".join(period)} if period else {}))
    athlete = open_app(cli).athlete()
    result, profile = athlete.transact(
        lambda context: (operation(context, arguments), context.profile_or_default)
    )
    if view:
        print_reply(view(result, profile.units))
    else:
        print_json(result.model_dump(mode="json"))

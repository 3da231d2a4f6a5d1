"""`compare`, `trends`, `records` and `intensity`."""

from collections.abc import Callable
from typing import Annotated

import typer

from bot.cli.program import A, AsJson, R, perform_with_profile, print_json, print_reply, program
from bot.core.reply import Reply
from bot.features.progress import bests_reply, comparison_reply, intensity_reply, trends_reply
from coach.ops import Operation
from coach.ops.progress import compare_periods, personal_bests, time_in_zones, training_trends
from coach.records.units import Units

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
    _show(cli, compare_periods, None if as_json else comparison_reply, period, against=against, sport=sport)


@program.command()
def trends(cli: typer.Context, period: Period = None, sport: Sport = None, as_json: AsJson = False) -> None:
    """Show volume, consistency, plan compliance and strain."""
    _show(cli, training_trends, None if as_json else trends_reply, period, sport=sport)


@program.command()
def records(cli: typer.Context, period: Period = None, as_json: AsJson = False) -> None:
    """Show best run efforts, the power curve and critical power."""
    _show(cli, personal_bests, None if as_json else bests_reply, period)


@program.command()
def intensity(cli: typer.Context, period: Period = None, as_json: AsJson = False) -> None:
    """Show time in zones, efficiency and decoupling."""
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
    result, profile = perform_with_profile(cli, operation, arguments)
    if view:
        print_reply(view(result, profile.units))
    else:
        print_json(result.model_dump(mode="json"))

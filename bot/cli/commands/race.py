"""`race`."""

from datetime import datetime
from pathlib import Path
from typing import Annotated

import typer

from bot.cli.program import AsJson, open_app, print_json, print_reply, program
from bot.features.race.cards import race_card
from bot.features.race.plan import race_json
from coach.ops.race import WhichRace, course_in, plan_over, race_chart, race_file


@program.command()
def race(
    cli: typer.Context,
    course: Annotated[
        Path | None,
        typer.Option(
            exists=True, dir_okay=False, metavar="FILE", help="A GPX, TCX or FIT course. It is not kept."
        ),
    ] = None,
    date: Annotated[
        datetime | None,
        typer.Option(formats=["%Y-%m-%d"], metavar="YYYY-MM-DD", help="Of a race; the next when left out."),
    ] = None,
    distance: Annotated[str | None, typer.Option(help="For a race that is not entered: `10k`.")] = None,
    time: Annotated[str | None, typer.Option(help="A finish time to pace for: `3:30:00`.")] = None,
    ride: Annotated[bool, typer.Option("--ride", help="It is a ride.")] = False,
    aero_bars: Annotated[bool, typer.Option("--aero-bars", help="It is a ride on aero bars.")] = False,
    route: Annotated[
        bool, typer.Option("--route", help="Plan the whole course, in place of a race.")
    ] = False,
    out: Annotated[
        Path | None,
        typer.Option(file_okay=False, metavar="DIR", help="Write its chart and FIT workout here."),
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Get a pacing and fuelling plan for your race."""
    context = open_app(cli).athlete().read_only()
    which = WhichRace(
        date=date.date() if date else None,
        distance=distance,
        sport="cycling" if ride or aero_bars else None,
        time=time,
        aero_bars=aero_bars,
        route=route,
    )
    plan = plan_over(context, which, course_in(course.read_bytes(), course.name) if course else None)
    if out:
        chart = race_chart(plan, context.units)
        out.mkdir(parents=True, exist_ok=True)
        for name, content in (race_file(context, plan) | ({"race.png": chart} if chart else {})).items():
            (out / name).write_bytes(content)
    if as_json:
        print_json(race_json(plan))
    else:
        print_reply(race_card(plan, context).text)

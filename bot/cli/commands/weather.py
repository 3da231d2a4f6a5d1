"""`weather`."""

from datetime import datetime
from typing import Annotated

import typer

from bot.cli.program import AsJson, open_app, print_json, print_reply, program
from bot.features.weather.commands import weather_card
from coach.ops import weather as ops
from coach.records.schedule import WhichDay


@program.command()
def weather(
    cli: typer.Context,
    date: Annotated[
        datetime | None,
        typer.Argument(formats=["%Y-%m-%d"], metavar="YYYY-MM-DD", help="Today when left out."),
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Fetch the forecast for your place, and see what it means for your workout."""
    app, which = open_app(cli), WhichDay(date=date.date() if date else None)
    athlete = app.athlete()
    ops.fetch_forecast(athlete, app.settings.weather_url)
    context = athlete.read_only()
    found = ops.weather(context, which)
    if as_json:
        print_json(found.model_dump(mode="json", exclude={"workouts"}))
    else:
        print_reply(weather_card(found, context).text)

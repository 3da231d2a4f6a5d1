"""`demo`: chat as a sample athlete."""

from pathlib import Path
from tempfile import TemporaryDirectory

import typer

from bot.app import App
from bot.cli.program import open_app, print_reply, program
from coach.ops.samples import create_demo_athlete

WELCOME = (
    "You are a made-up runner who also climbs, some weeks into a half marathon plan. Nothing here is kept.\n"
    "Try /week, /status, /race, /fuel, /goal or /help.\n"
    'Or just write: "long runs on Saturdays", "add strength twice a week", "make Sunday 12k".\n'
)


@program.command()
def demo(cli: typer.Context) -> None:
    """Chat as a sample athlete, in a folder that is thrown away."""
    settings = open_app(cli).settings
    with TemporaryDirectory(prefix="coachline-demo-") as folder:
        app = App.of(settings.replace(data=Path(folder), athlete="me"))
        app.athlete().transact(create_demo_athlete)
        print_reply(WELCOME)
        app.chat(opening="/today")

"""`serve` and `run`."""

import typer

from bot.cli.program import open_app, program, warn


@program.command()
def serve(cli: typer.Context) -> None:
    """Run every configured channel and the daily pushes."""
    open_app(cli).serve()


@program.command()
def run(cli: typer.Context) -> None:
    """Serve if a bot token is set, or else chat in the terminal."""
    app = open_app(cli)
    if app.has_channels:
        app.serve()
    else:
        warn(
            "No bot token is set, so this is the terminal chat. `coachline init` sets up Telegram or Discord."
        )
        app.chat()

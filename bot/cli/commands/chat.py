"""`chat`: the coach in the terminal."""

from typing import Annotated

import typer

from bot.cli.program import open_app, program


@program.command()
def chat(
    cli: typer.Context,
    provider: Annotated[str | None, typer.Option(metavar="P", help="The model provider, or none.")] = None,
    model: Annotated[str | None, typer.Option(metavar="M", help="The model's id.")] = None,
) -> None:
    """Talk to the coach in the terminal. Lines may come from a pipe."""
    open_app(cli, provider=provider, model=model).chat()

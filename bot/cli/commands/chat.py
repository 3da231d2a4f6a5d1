"""`chat`: the coach in the terminal."""

from pathlib import Path
from typing import Annotated

import typer

from bot.app import App
from bot.cli.commands.profile import open_profile_file, report_loading
from bot.cli.program import ModelId, Provider, open_app, program, warn
from bot.core.reply import lines


@program.command()
def chat(
    cli: typer.Context,
    profile: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Chat as this file's athlete, kept apart from yours.")
    ] = None,
    skip_onboarding: Annotated[
        bool, typer.Option("--skip-onboarding", help="Ask no questions; use defaults for what is unknown.")
    ] = False,
    force_onboarding: Annotated[
        bool, typer.Option("--force-onboarding", help="Ask the questions, even if there is a profile.")
    ] = False,
    provider: Provider = None,
    model: ModelId = None,
) -> None:
    """Talk to the coach in the terminal. Lines may come from a pipe."""
    if skip_onboarding and force_onboarding:
        raise typer.BadParameter("give --skip-onboarding or --force-onboarding, not both.")
    app = open_app(cli, provider=provider, model=model)
    athlete_id, history = app.settings.athlete, None
    if profile:
        athlete_id, history = _load(app, profile, separate=cli.obj["athlete"] is None)
    opening = lines(history, "/start over" if force_onboarding else None)
    app.chat(athlete_id, opening, skip_onboarding=skip_onboarding or bool(profile))


def _load(app: App, file: Path, *, separate: bool) -> tuple[str, str | None]:
    """The file's athlete, and the path of their training data if they are new here."""
    athlete, loaded = open_profile_file(app.athlete(), file, separate=separate)
    report_loading(loaded)
    warn(f"Chatting as the athlete {athlete.id}.")
    is_new = loaded.before is None and loaded.data_path is not None and loaded.data_path.exists()
    return athlete.id, str(loaded.data_path) if is_new else None

"""`init`."""

import typer

from bot.cli.program import open_app, program, warn
from bot.features.account.invitations import CODE_LASTS


@program.command()
def init(cli: typer.Context) -> None:
    """Set up Telegram or Discord, and a model if you want one."""
    from bot.cli.doctor.services import check_voice
    from bot.cli.setup.channels import set_up_channels
    from bot.cli.setup.model import set_up_model

    app = open_app(cli)
    warn(f"Your settings go in {app.settings.folder.config}. What is there already is kept.")
    ways_in = set_up_channels(app)
    set_up_model(app.settings)
    if ways_in:
        warn(check_voice(open_app(cli).settings).message)
    data = f' --data "{app.settings.data}"' if cli.obj["data"] else ""
    print(f"\nAll set. Start your coach with: coachline {'serve' if ways_in else 'chat'}{data}")
    for way_in in ways_in:
        print(way_in)
    if ways_in:
        print(f"A code makes its chat the owner's. It works once, within {CODE_LASTS.days} days.")

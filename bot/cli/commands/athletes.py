"""`invite`, `athletes list` and `athletes remove`."""

import sys
from typing import Annotated

import typer

from bot.cli.program import AsJson, Yes, command_group, open_app, print_json, program, warn
from bot.core.turn import OWNER_ID
from bot.delivery import access
from bot.features.account import invitations

athletes = command_group("athletes", "List or remove athletes.")


@program.command()
def invite(cli: typer.Context, as_json: AsJson = False) -> None:
    """Make a join code. With --athlete, it ties a chat to that existing athlete."""
    app = open_app(cli)
    # Only the flag counts: a COACHLINE_ATHLETE left in .env must not hand a friend your own data.
    athlete_id = cli.obj["athlete"]
    if athlete_id and athlete_id != OWNER_ID:
        access.check_known(app.settings.folder, athlete_id)
    code = invitations.new_code(app.settings.folder, app.clock.now(), athlete_id)
    if as_json:
        print_json({"code": code})
        return
    effect = f"ties that chat to the athlete {athlete_id}" if athlete_id else "admits one new athlete"
    print(f"In a private chat with the bot, send: /start {code}")
    print(f"It {effect}, and works once within {invitations.CODE_LASTS.days} days.")


@athletes.command("list")
def list_athletes(cli: typer.Context, as_json: AsJson = False) -> None:
    """List the athletes and their chats."""
    members = access.members(open_app(cli).settings.folder)
    if as_json:
        print_json([member.model_dump(mode="json") for member in members])
        return
    if not members:
        warn("Nobody is here yet. Run `coachline chat`, or admit someone with `coachline invite`.")
    width = max((len(member.id) for member in members), default=0)
    for member in members:
        name = member.name or ("(no name)" if member.has_profile else "(not set up yet)")
        chats = ", ".join(member.channels) or "no chat"
        printable = "".join(filter(str.isprintable, name))
        print(f"{member.id:<{width}}  {printable} · {chats}{' · blocked the bot' if member.blocked else ''}")


@athletes.command("remove")
def remove_athlete(
    cli: typer.Context,
    athlete_id: Annotated[str, typer.Argument(metavar="ID")],
    yes: Yes = False,
) -> None:
    """Erase an athlete's data, untie their chats and sign out of their services."""
    from bot.features.services.setup import setup_of
    from coach.ops.connections import sign_out_everywhere

    app = open_app(cli)
    data = app.settings.folder
    access.check_known(data, athlete_id)
    if not yes and sys.stdin.isatty():
        typer.confirm(f"Erase everything stored for {athlete_id}? This cannot be undone", abort=True)
    for service in sign_out_everywhere(app.athlete(athlete_id), setup_of(app.settings)):
        warn(f"Could not sign out of {service}. Ask the athlete to withdraw Coachline's access there.")
    access.remove(data, athlete_id)
    print(f"Removed {athlete_id}.")

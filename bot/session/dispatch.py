"""Finds and runs the handler of a command or a button."""

from difflib import get_close_matches

from bot.session.handlers import actions, commands
from bot.session.turn import Turn
from bot.views.reply import Button, Reply, rows

OWNER_ID = "me"


def is_owner(turn: Turn) -> bool:
    return turn.context.athlete.id == OWNER_ID


def run(turn: Turn, line: str) -> None:
    """Run `/command words`, or a button's `action words`."""
    name, words = (*line.split(maxsplit=1), "", "")[:2]
    if name.startswith("/"):
        _run_command(turn, name[1:].partition("@")[0].lower(), words.strip())
    elif name in actions():
        actions()[name](turn, words.strip())
    else:
        turn.say("That button no longer works. Send /help to see what I can do.")


def _run_command(turn: Turn, name: str, words: str) -> None:
    found = commands().get(name)
    if found is None:
        offered = [entry.name for entry in commands().values() if is_owner(turn) or not entry.owner_only]
        nearest = dict.fromkeys([*get_close_matches(name, offered, n=2), "help"])
        buttons = rows(Button(f"/{other}", f"/{other}") for other in nearest)
        turn.say(Reply(f"I don't know the command /{name[:32]}. Try one of these:", buttons))
    elif found.owner_only and not is_owner(turn):
        turn.say(f"Only the owner of this bot can use /{name}.")
    else:
        found.handler(turn, words)

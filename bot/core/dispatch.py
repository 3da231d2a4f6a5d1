"""Finds and runs the handler of a command or a button."""

import re
from difflib import get_close_matches

from bot.core.registry import actions, commands, commands_for
from bot.core.reply import Button, Reply, rows
from bot.core.turn import Turn

STAMP = re.compile(r" @[0-9a-f]{6}$")


def run(turn: Turn, line: str, *, confirmed: bool = False) -> None:
    """Run `/command words`, or a button's `action words`. `confirmed` says that its phrase was typed."""
    found = None if line.startswith("/") else STAMP.search(line)
    outer, turn.stamp = turn.stamp, found[0] if found else None
    try:
        _run(turn, line[: found.start()] if found else line, confirmed=confirmed)
    finally:
        turn.stamp = outer


def _run(turn: Turn, line: str, *, confirmed: bool) -> None:
    name, words = (*line.split(maxsplit=1), "", "")[:2]
    if name.startswith("/"):
        _run_command(turn, name[1:].partition("@")[0].lower(), words.strip())
    elif handler := actions(confirmed=confirmed).get(name):
        handler(turn, words.strip())
    else:
        turn.say("That button no longer works. Send /help to see what I can do.")


def _run_command(turn: Turn, name: str, words: str) -> None:
    found = commands().get(name)
    if found is None:
        nearest = dict.fromkeys([*get_close_matches(name, commands_for(turn), n=2), "help"])
        buttons = rows(Button(f"/{other}", f"/{other}") for other in nearest)
        turn.say(Reply(f"I don't know the command /{name[:32]}. Try one of these:", buttons))
    elif found.owner_only and not turn.is_owner:
        turn.say(f"Only the owner of this bot can use /{name}.")
    else:
        found.handler(turn, words)

"""Runs a command or an action, and registers the handlers of actions."""

from collections.abc import Callable
from dataclasses import dataclass
from difflib import get_close_matches
from typing import Any, TypeVar

from bot.core.actions import NO_LONGER_WORKS, Action, name_in
from bot.core.registry import commands, commands_for, import_features, register
from bot.core.reply import Button, Reply, rows
from bot.core.turn import Turn

K = TypeVar("K", bound=Action)
_handlers: dict[str, "_Handler"] = {}


@dataclass(frozen=True)
class _Handler:
    kind: type[Action]
    function: Callable[[Turn, Any], None]
    needs_phrase: bool


def run(turn: Turn, request: Action | str, *, confirmed: bool = False) -> None:
    """Run `/command words`, an action, or an action's text. `confirmed` says that its phrase was typed."""
    if isinstance(request, str) and request.startswith("/"):
        name, words = (*request.split(maxsplit=1), "")[:2]
        _run_command(turn, name[1:].partition("@")[0].lower(), words.strip())
        return
    action = parse_action(request) if isinstance(request, str) else request
    handler = action and _handler_of(action.wire)
    if handler and handler.needs_phrase == confirmed:
        handler.function(turn, action)
    else:
        turn.say(NO_LONGER_WORKS)


def parse_action(text: str) -> Action | None:
    handler = _handler_of(text)
    return handler.kind.parse(text) if handler else None


def _handler_of(text: str) -> _Handler | None:
    import_features()
    return _handlers.get(name_in(text))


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


def handles(
    kind: type[K], *, needs_phrase: bool = False
) -> Callable[[Callable[[Turn, K], None]], Callable[[Turn, K], None]]:
    """Declare the handler of an action.

    `needs_phrase` is for a destructive step: no button reaches it, only the typed phrase of an open question.
    """

    def declare(function: Callable[[Turn, K], None]) -> Callable[[Turn, K], None]:
        register(
            _handlers,
            "actions (by the first word of `wire`)",
            name_in(kind.wire),
            _Handler(kind, function, needs_phrase),
        )
        return function

    return declare

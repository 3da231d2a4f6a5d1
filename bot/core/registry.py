"""The tables of chat commands, button handlers and background jobs."""

import pkgutil
from collections.abc import Callable
from dataclasses import dataclass
from datetime import timedelta
from functools import cache
from importlib import import_module
from typing import Any, Protocol

from bot.core.turn import Turn
from bot.settings import Settings
from coach.athlete.context import Athlete
from coach.ops import Operation

Handler = Callable[[Turn, str], None]
"""Takes the turn and the words after the command's or action's name."""


@dataclass(frozen=True)
class Command:
    name: str
    summary: str
    handler: Handler
    example: str | None
    owner_only: bool
    takes_words: bool = True


class RunningJob(Protocol):
    """What a job can do. After a restart it starts from the top, so it must be repeatable."""

    @property
    def athlete(self) -> Athlete: ...

    @property
    def settings(self) -> Settings: ...

    @property
    def details(self) -> str: ...

    def progress(self, text: str) -> None:
        """Show how far it is, in one message that is edited in place. Raises when the server is stopping."""

    def turn(self, work: Callable[[Turn], None]) -> None:
        """Commit a turn on the way."""

    def finish(self, work: Callable[[Turn], None]) -> None:
        """Commit a last turn together with the job's end."""


class RetryLaterError(Exception):
    """Raised by a job to be started again after a wait, without holding a thread."""

    def __init__(self, wait: timedelta) -> None:
        super().__init__(f"retry in {wait}")
        self.wait = wait


JobHandler = Callable[[RunningJob], None]

_commands: dict[str, Command] = {}
_actions: dict[str, Handler] = {}
_confirmed_actions: dict[str, Handler] = {}
_jobs: dict[str, JobHandler] = {}


def command(
    name: str,
    operation: Operation[Any, Any],
    *,
    example: str | None = None,
    owner_only: bool = False,
    takes_words: bool = True,
) -> Callable[[Handler], Handler]:
    """Offer an operation as `/name`. Menus and help describe it in the operation's own words.

    A handler that takes words names those it leaves unread, with `say_unused`.
    """

    def declare(handler: Handler) -> Handler:
        _add(_commands, name, Command(name, operation.summary, handler, example, owner_only, takes_words))
        return handler

    return declare


def action(name: str) -> Callable[[Handler], Handler]:
    """Handle the buttons and typed answers whose action starts with `name`."""

    def declare(handler: Handler) -> Handler:
        _add(_actions, name, handler)
        return handler

    return declare


def confirmed_action(name: str) -> Callable[[Handler], Handler]:
    """Handle a destructive step. No button reaches it: only the typed phrase of an open question does."""

    def declare(handler: Handler) -> Handler:
        _add(_confirmed_actions, name, handler)
        return handler

    return declare


def job(kind: str) -> Callable[[JobHandler], JobHandler]:
    def declare(handler: JobHandler) -> JobHandler:
        _add(_jobs, kind, handler)
        return handler

    return declare


def commands() -> dict[str, Command]:
    _import_features()
    return _commands


def commands_for(turn: Turn) -> dict[str, Command]:
    """Those that this athlete may use."""
    return {name: entry for name, entry in commands().items() if turn.is_owner or not entry.owner_only}


def actions(*, confirmed: bool = False) -> dict[str, Handler]:
    _import_features()
    return _confirmed_actions if confirmed else _actions


def jobs() -> dict[str, JobHandler]:
    _import_features()
    return _jobs


def _add(table: dict[str, Any], name: str, entry: Any) -> None:
    if table.setdefault(name, entry) is not entry:
        raise ValueError(f"two handlers are named {name}")


@cache
def _import_features() -> None:
    for package in ("bot.features", "bot.chat.onboarding"):
        for module in pkgutil.walk_packages(import_module(package).__path__, f"{package}."):
            import_module(module.name)

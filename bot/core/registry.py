"""How a feature is declared, and the registry of all features.

Chat commands, /help, the channels' menus, the command line and the cards of model and MCP tools are all made
from these declarations. Every module under `bot/features` is imported, so there is no list to add to.
"""

import pkgutil
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from functools import cache, partial
from importlib import import_module
from typing import Any, Generic, Literal, get_args

from bot.core.reply import Reply
from bot.core.turn import Turn
from bot.core.words import say_unused
from coach.athlete.context import Context
from coach.ops import A, Operation, R

Card = Callable[[R, Context], Reply]
"""Puts an operation's result into words and buttons."""
Handler = Callable[[Turn, str], None]
"""Takes the turn and the words after the command's name."""
Section = Literal["Training", "Progress", "Changes", "Health", "You and your data"]
SECTIONS: tuple[Section, ...] = get_args(Section)
LAST = 100
ESSENTIALS = ("today", "week", "plan", "log", "move", "away", "sick", "injured")
"""The commands that lead /help and the menus."""
FEATURE_PACKAGES = ("bot.features", "bot.chat.onboarding")
_features: dict[str, "Feature[Any, Any]"] = {}


@dataclass(frozen=True)
class ChatCommand(Generic[A, R]):
    """`/name` in chat. By default it takes no words, runs the operation and says its card."""

    name: str
    section: Section = "You and your data"
    place: int = LAST
    """Its place within that section of /help and the menus. Equals go by name."""
    example: str | None = None
    owner_only: bool = False
    read_words: Callable[[Turn, str], A] | None = None
    """Makes the operation's arguments from the words. It names any that it leaves, with `say_unused`."""
    chart: Callable[[R, Context], bytes | None] | None = None
    """A PNG to send with the card."""
    show: Callable[[Turn, R], None] | None = None
    """Presents the result in place of the card, for instance with a question."""
    handler: Handler | None = None
    """Does all the work itself, for a command that is more than one call of its operation."""


@dataclass(frozen=True)
class CliCommand(Generic[R]):
    """`coachline name`. It has a flag for each of the operation's arguments, and `--json`."""

    name: str
    """One word, or a group and one word: `plan show`."""
    summary: str | None = None
    """For `--help`, where the operation's own does not fit."""
    positional: str | None = None
    """The argument that is given with no flag."""
    flags: Mapping[str, str | None] = field(default_factory=dict)
    """By argument: a flag other than its own name, or None for no flag."""
    text: Callable[[R, Context], str] | None = None
    """What it prints, where that is not the card's text."""
    json: Callable[[R, Context], object] | None = None
    """What `--json` prints, where that is not the result's fields."""
    warnings: Callable[[R], Iterable[str]] | None = None
    """Lines for standard error."""


@dataclass(frozen=True)
class Feature(Generic[A, R]):
    operation: Operation[A, R]
    card: Card[R] | None
    chat: ChatCommand[A, R] | None
    cli: CliCommand[R] | None
    model_text: Callable[[R, Context], str] | None


@dataclass(frozen=True)
class Command:
    """A chat command, ready to be listed and run."""

    name: str
    summary: str
    handler: Handler
    example: str | None
    owner_only: bool
    section: Section = "You and your data"


def feature(
    operation: Operation[A, R],
    card: Card[R] | None = None,
    *,
    chat: ChatCommand[A, R] | None = None,
    cli: CliCommand[R] | None = None,
    model_text: Callable[[R, Context], str] | None = None,
) -> None:
    """Declare how an operation is offered and shown. The first line of its docstring describes it everywhere.

    If the operation is a tool, the model and MCP get the card's text. Give `model_text` where the card shows
    words from a file or a service, which must reach a model quoted.
    """
    if card is None and ((chat and not (chat.show or chat.handler)) or (cli and not cli.text)):
        raise ValueError(f"the feature {operation.name} needs a card")
    register(_features, "features", operation.name, Feature(operation, card, chat, cli, model_text))


def features() -> dict[str, Feature[Any, Any]]:
    """By the name of their operation."""
    import_features()
    return _features


def features_imported_so_far() -> list[Feature[Any, Any]]:
    return list(_features.values())


def card_of(operation: Operation[A, R], result: R, context: Context) -> Reply:
    card: Card[R] | None = features()[operation.name].card
    if card is None:
        raise LookupError(f"the feature {operation.name} has no card")
    return card(result, context)


@cache
def commands() -> dict[str, Command]:
    """By name, section by section."""
    declared = [(each, each.chat) for each in features().values() if each.chat]
    declared.sort(key=lambda pair: (SECTIONS.index(pair[1].section), pair[1].place, pair[1].name))
    found: dict[str, Command] = {}
    for each, chat in declared:
        handler = chat.handler or partial(_run_operation, each.operation, chat)
        summary = each.operation.summary
        register(
            found,
            "chat commands",
            chat.name,
            Command(chat.name, summary, handler, chat.example, chat.owner_only, chat.section),
        )
    return found


def menu() -> list[Command]:
    """What everyone may use: the essentials, then /help, then the rest by section."""
    names = dict.fromkeys((*ESSENTIALS, "help", *commands()))
    return [commands()[name] for name in names if not commands()[name].owner_only]


def commands_for(turn: Turn) -> dict[str, Command]:
    """Those that this athlete may use."""
    return {name: entry for name, entry in commands().items() if turn.is_owner or not entry.owner_only}


def _run_operation(operation: Operation[A, R], chat: ChatCommand[A, R], turn: Turn, words: str) -> None:
    if chat.read_words is None:
        say_unused(turn, words, f"/{chat.name} takes no words.")
    arguments = chat.read_words(turn, words) if chat.read_words else None
    result = operation(turn.context, arguments)
    if chat.show:
        chat.show(turn, result)
    else:
        card = card_of(operation, result, turn.context)
        turn.say(card.with_chart(chat.name, chat.chart(result, turn.context)) if chat.chart else card)


@cache
def import_features() -> None:
    for package in FEATURE_PACKAGES:
        import_tree(package)


def import_tree(name: str) -> None:
    """Import a module, or a package and all below it, so that what they declare is registered."""
    for module in pkgutil.walk_packages(getattr(import_module(name), "__path__", []), f"{name}."):
        import_module(module.name)


def register(table: dict[str, Any], kind: str, name: str, entry: object) -> None:
    if table.setdefault(name, entry) is not entry:
        raise ValueError(f"two {kind} are named {name!r}; rename the new one")

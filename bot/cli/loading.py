"""Imports only the modules of the command that was asked for, so that it starts quickly.

A command is looked for first in the modules with its name as a word of theirs, in `bot/cli/commands` and
`bot/features`. One that is declared anywhere else is still found, by importing more.
"""

import pkgutil
from collections.abc import Sequence

import typer

from bot import features
from bot.cli import commands
from bot.cli.generated import add_command
from bot.cli.program import groups, program
from bot.core.registry import features_imported_so_far, import_features, import_tree


def load_command(words: Sequence[str]) -> None:
    """`words` start with the command's name. Help and a mistyped name get every command."""
    name = words[0] if words else ""
    for package in (commands, features):
        for module in pkgutil.iter_modules(package.__path__):
            if name in module.name.split("_"):
                import_tree(f"{package.__name__}.{module.name}")
    _add_generated_commands()
    if not _is_declared(words):
        import_tree(commands.__name__)
    if not _is_declared(words):
        load_all_commands()


def load_all_commands() -> None:
    import_tree(commands.__name__)
    import_features()
    _add_generated_commands()
    for group in (program, *groups.values()):
        group.registered_commands.sort(key=_name_of)


def _add_generated_commands() -> None:
    for feature in features_imported_so_far():
        if feature.cli and not _is_declared(feature.cli.name.split()):
            add_command(feature, feature.cli)


def _is_declared(words: Sequence[str]) -> bool:
    first, second = (*words, "", "")[:2]
    group, name = (groups[first], second) if first in groups else (program, first)
    return name in map(_name_of, group.registered_commands)


def _name_of(command: typer.models.CommandInfo) -> str:
    return command.name or getattr(command.callback, "__name__", "")

"""Imports only the modules of the command that was asked for."""

import importlib
import pkgutil

from bot.cli import commands
from bot.cli.program import program
from coach.ops import import_modules_of

# Any other command is in the module of its name, and its subcommands may be in `<name>_*`.
MODULE_OF = {
    "today": "plan",
    "suggestions": "plan",
    "import": "importing",
    "inspect": "importing",
    "activities": "status",
    "predict": "status",
    "zones": "status",
}


def load_command(name: str) -> None:
    """Help, a mistyped name and a command with no module of its own get the whole tree."""
    present = [module.name for module in pkgutil.iter_modules(commands.__path__)]
    for module in present:
        if module == MODULE_OF.get(name, name) or module.startswith(f"{name}_"):
            importlib.import_module(f"{commands.__name__}.{module}")
    if name not in _declared():
        import_modules_of(commands.__name__)


def _declared() -> set[str | None]:
    named = {each.name or getattr(each.callback, "__name__", None) for each in program.registered_commands}
    return named | {group.name for group in program.registered_groups}

"""Writes reference.md from the command tables, the operations and the settings. `make docs` runs it."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from pydantic import BaseModel
from typer.main import get_command

from bot.cli.loading import load_all_commands
from bot.cli.program import program
from bot.core.registry import commands
from bot.settings import Settings, variable_of
from coach.ops import operations

PAGE = Path(__file__).with_name("reference.md")
TEMPLATE = """\
# Reference

Generated from the code by `make docs`; a test fails when it is out of date.

## Chat commands

They are the same on Telegram, on Discord and in the terminal.

{chat}

## Command line

`--data DIR` and `--athlete ID` go before or after any command. The exit code is 0 on success, 1 on a
failure (with one line of cause and next step) and 2 on wrong usage. Results go to standard output and
progress to standard error. [JSON output](json.md) describes `--json`. Set `COACHLINE_DEBUG=1` to get a
traceback.

{command_line}

## Settings

A flag wins over the environment, which wins over `.env` in the current folder, which wins over
`config/secrets.local.yaml` and `config/settings.yaml` in the data folder. A dot in a key stands for a
nested block.

{settings}

## Model and MCP tools

{tools}
"""


def reference() -> str:
    load_all_commands()
    chat = [
        (f"`/{name}`", entry.summary + (" (owner only)" if entry.owner_only else ""), entry.example or "")
        for name, entry in sorted(commands().items())
    ]
    tools = [(f"`{each.name}`", each.effect, each.summary) for each in operations("mcp")]
    return TEMPLATE.format(
        chat=_table(("Command", "Does", "Example"), chat),
        command_line="\n\n".join(_sections("coachline", get_command(program))),
        settings=_table(("Key", "Variable", "Default", "Meaning"), _settings(Settings)),
        tools=_table(("Tool", "Effect", "Does"), tools),
    )


def _sections(name: str, command: Any) -> Iterator[str]:
    if hasattr(command, "commands"):
        for word, inner in sorted(command.commands.items()):
            yield from _sections(f"{name} {word}", inner)
        return
    yield f"### `{name}`\n\n{' '.join((command.help or '').split())}"
    if parameters := [f"- `{_spelling(each)}`: {each.help or ''}".rstrip(": ") for each in command.params]:
        yield "\n".join(parameters)


def _spelling(parameter: Any) -> str:
    if parameter.param_type_name == "argument":
        return str(parameter.metavar or parameter.name.upper())
    value = "" if parameter.is_flag else f" {parameter.metavar or parameter.name.upper()}"
    return f"{', '.join(parameter.opts)}{value}"


def _settings(model: type[BaseModel], prefix: str = "") -> Iterator[tuple[str, ...]]:
    for name, field in model.model_fields.items():
        if isinstance(field.annotation, type) and issubclass(field.annotation, BaseModel):
            yield from _settings(field.annotation, f"{prefix}{name}.")
        else:
            default = "" if field.default is None or field.default_factory else f"`{field.default}`"
            variable = variable_of(f"{prefix}{name}".replace(".", "_"))
            yield f"`{prefix}{name}`", f"`{variable}`", default, field.description or ""


def _table(header: tuple[str, ...], rows: Iterable[tuple[str, ...]]) -> str:
    return "\n".join(f"| {' | '.join(row)} |" for row in (header, ("---",) * len(header), *rows))


if __name__ == "__main__":
    PAGE.write_text(reference(), encoding="utf-8")

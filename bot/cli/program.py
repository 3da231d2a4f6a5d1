"""The command tree, and what every command shares."""

import codecs
import json
import sys
from getpass import getpass
from pathlib import Path
from typing import Annotated, Any, TypeVar

import typer

from bot.app import App
from bot.core.reply import Reply
from bot.settings import load_settings
from coach.ops import Operation
from coach.records.base import Record
from coach.store.restore import refuse_if_unfinished

A = TypeVar("A", bound=Record)
R = TypeVar("R", bound=Record)

program = typer.Typer(
    help="A self-hosted endurance coach for Telegram, Discord and the terminal.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)

groups: dict[str, typer.Typer] = {}

AsJson = Annotated[bool, typer.Option("--json", help="Print one JSON document.")]
GivenPaths = Annotated[list[str], typer.Argument(metavar="PATH...", help="Files, folders or zip archives.")]
Yes = Annotated[bool, typer.Option("--yes", "-y", help="Do not ask first.")]
Provider = Annotated[str | None, typer.Option(metavar="P", help="The model provider, or none.")]
ModelId = Annotated[str | None, typer.Option(metavar="M", help="The model's id.")]


@program.callback()
def shared_flags(
    cli: typer.Context,
    data: Annotated[str | None, typer.Option(metavar="DIR", help="The data folder.")] = None,
    athlete: Annotated[str | None, typer.Option(metavar="ID", help="Which athlete to act as.")] = None,
) -> None:
    cli.obj = {"data": data, "athlete": athlete}


def command_group(name: str, summary: str | None = None) -> typer.Typer:
    """The group `coachline name ...`, which is made on first use."""
    if name not in groups:
        groups[name] = typer.Typer(no_args_is_help=True, rich_markup_mode=None)
        program.add_typer(groups[name], name=name)
    if summary:
        groups[name].info.help = summary
    return groups[name]


def open_app(cli: typer.Context, **flags: Any) -> App:
    """The app for this run. `flags` are further settings given on the command line."""
    settings = load_settings(**(cli.obj | flags))
    refuse_if_unfinished(settings.folder)
    return App.of(settings)


def perform(cli: typer.Context, operation: Operation[A, R], arguments: A | None = None) -> R:
    """Run one operation as the chosen athlete, and commit."""
    return open_app(cli).athlete().transact(lambda context: operation(context, arguments))


def print_json(document: Any) -> None:
    """Print one JSON document.

    Escaped to ASCII unless the output is UTF-8, since a Windows code page, say, would lose letters.
    """
    escaped = codecs.lookup(sys.stdout.encoding or "utf-8").name != "utf-8"
    print(json.dumps(document, indent=2, ensure_ascii=escaped, allow_nan=False, default=str))


def print_reply(reply: Reply | str) -> None:
    print(reply if isinstance(reply, str) else reply.text)


def ask(question: str, *, hidden: bool = False) -> str | None:
    """One line from the keyboard or a pipe; None at the end of input."""
    try:
        if hidden and sys.stdin.isatty():
            return getpass(f"{question} ").strip()
        print(question, end=" " if sys.stdin.isatty() else "\n", file=sys.stderr, flush=True)
        line = sys.stdin.readline()
    except (EOFError, OSError):
        return None
    return line.strip().lstrip("\N{BYTE ORDER MARK}") if line else None


def agrees(question: str) -> bool:
    return (ask(f"{question} [y/N]") or "").lower() in ("y", "yes")


def warn(text: str) -> None:
    print(text, file=sys.stderr)


def named_paths(paths: list[str]) -> list[tuple[str, Path]]:
    """Each path as it is shown, and as it is opened."""
    return [(Path(path).as_posix(), Path(path).expanduser()) for path in paths]

"""Runs a command, and turns any failure into one line and an exit code."""

import io
import os
import sys
from collections.abc import Sequence

from pydantic import ValidationError

from bot.cli.loading import load_command
from bot.cli.program import program, warn
from coach.records.base import CoachError, first_problem

SHARED_FLAGS = ("--data", "--athlete")


def main(arguments: Sequence[str] | None = None) -> None:
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    shared, others = _shared_flags_apart(sys.argv[1:] if arguments is None else arguments)
    load_command(others)
    try:
        program(shared + others, prog_name="coachline")
    except Exception as error:
        if os.environ.get("COACHLINE_DEBUG"):
            raise
        warn(_explain(error))
        sys.exit(1)


def _shared_flags_apart(arguments: Sequence[str]) -> tuple[list[str], list[str]]:
    """People put `--data` and `--athlete` before or after the command's name; both work."""
    shared: list[str] = []
    others: list[str] = []
    remaining = list(arguments)
    while remaining and remaining[0] != "--":
        argument = remaining.pop(0)
        if argument in SHARED_FLAGS and remaining:
            shared += [argument, remaining.pop(0)]
        elif "=" in argument and argument.partition("=")[0] in SHARED_FLAGS:
            shared.append(argument)
        else:
            others.append(argument)
    return shared, others + remaining


def _explain(error: Exception) -> str:
    if isinstance(error, CoachError):
        return str(error)
    if isinstance(error, ValidationError):
        return f"That value does not fit ({first_problem(error)}). Correct it and try again."
    if isinstance(error, OSError):
        return f"{error.filename or 'A file'} could not be used ({error.strerror}). Check it and try again."
    return f"Coachline hit a fault of its own ({type(error).__name__}). Set COACHLINE_DEBUG=1 to see where."

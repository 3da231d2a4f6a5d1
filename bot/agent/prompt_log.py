"""What was sent to the model and what came back, for the owner to read.

It lies among the athlete's caches: a hard reset erases it, and exports leave it out.
"""

import os
from contextlib import suppress
from pathlib import Path

from pydantic import AwareDatetime, ValidationError

from coach.athlete.context import Athlete
from coach.records.base import Record
from coach.store.folder import CACHE

# The newer file and the one before it are kept.
FILE_BYTES = 256_000


class Line(Record):
    speaker: str
    text: str


class LoggedRun(Record):
    at: AwareDatetime
    purpose: str
    model: str
    calls: int
    tokens: int
    seconds: float
    outcome: str
    briefing: str
    lines: tuple[Line, ...]


def log_run(athlete: Athlete, run: LoggedRun) -> None:
    """Add a run to the log. A log that cannot be written fails no turn."""
    older, newer = _files(athlete)
    with suppress(OSError):
        newer.parent.mkdir(exist_ok=True)
        if newer.exists() and newer.stat().st_size > FILE_BYTES:
            newer.replace(older)
        with open(newer, "ab", opener=lambda path, flags: os.open(path, flags, 0o600)) as file:
            file.write(run.model_dump_json().encode() + b"\n")


def logged_runs(athlete: Athlete) -> list[LoggedRun]:
    """Oldest first. A line that a crash cut short is passed over."""
    runs = []
    for path in filter(Path.exists, _files(athlete)):
        for line in path.read_bytes().splitlines():
            with suppress(ValidationError):
                runs.append(LoggedRun.model_validate_json(line))
    return runs


def erase_log(athlete: Athlete) -> None:
    for path in _files(athlete):
        path.unlink(missing_ok=True)


def _files(athlete: Athlete) -> tuple[Path, Path]:
    folder = athlete.folder.root / CACHE
    return folder / "prompts.1.jsonl", folder / "prompts.jsonl"

"""`backup` and `restore`."""

import os
import sys
from datetime import datetime
from pathlib import Path
from tempfile import NamedTemporaryFile
from typing import Annotated

import typer

from bot.app import App
from bot.cli.program import Yes, program, warn
from bot.settings import given_settings
from coach.records.base import CoachError
from coach.records.units import count_text
from coach.store.backup import Manifest, write_backup
from coach.store.folder import DataFolder
from coach.store.restore import refuse_if_unfinished

A_PIPE = "-"
TARGET_HELP = "A file, a folder to put it in, or - for standard output."


@program.command()
def backup(
    cli: typer.Context,
    target: Annotated[str, typer.Argument(metavar="[FILE]", help=TARGET_HELP)] = ".",
    output: Annotated[
        str | None, typer.Option("--output", "-o", metavar="FILE", help="The same as giving FILE.")
    ] = None,
    force: Annotated[bool, typer.Option("--force", help="Replace a file of that name.")] = False,
) -> None:
    """Write all data and settings to one .tar.gz. The server may be running."""
    data, target = given_settings(**cli.obj).folder, output or target
    refuse_if_unfinished(data)
    if target == A_PIPE:
        if sys.stdout.isatty():
            raise CoachError("A backup is not text. Send it to a file: coachline backup - > backup.tar.gz")
        warn(f"Backed up {_contents(write_backup(data, sys.stdout.buffer))}.")
        return
    file = Path(target).expanduser()
    if file.is_dir() or target.endswith(("/", os.sep)):
        file /= f"coachline-backup-{datetime.now().astimezone():%Y%m%d-%H%M%S}.tar.gz"
    if file.exists() and not (force and file.is_file()):
        raise CoachError(f"{file} exists already. Choose another name, or add --force to replace a file.")
    warn(f"Backed up {_contents(_write_file(data, file))}. It holds your tokens, so keep it private.")
    print(file.absolute())


@program.command()
def restore(
    cli: typer.Context,
    source: Annotated[str, typer.Argument(metavar="FILE", help="A backup, or - for standard input.")],
    yes: Yes = False,
) -> None:
    """Put a backup in the data's place, keeping what it replaces. Stop the server first."""
    from bot.cli.doctor.files import declare_every_document
    from bot.delivery import restore as restoring

    app = App.of(given_settings(**cli.obj))
    data = app.settings.folder
    declare_every_document()
    with sys.stdin.buffer if source == A_PIPE else Path(source).expanduser().open("rb") as file:
        if data.athlete_ids() and sys.stdin.isatty() and not yes:
            typer.confirm(f"Replace the data in {data.root}? What is there now is kept", abort=True)
        done = restoring.restore(data, file, app.clock.now())
    print(f"Restored {_contents(done.manifest)} into {data.root}.")
    if done.replaced:
        print(f"What was there is now in {done.replaced}. Delete it once you are sure.")
    if done.parked:
        warn(f"Parked {count_text(done.parked, 'unfinished message')}, which `coachline doctor` lists.")
    if done.broken_files:
        warn(f"The backup held {count_text(done.broken_files, 'broken file')}. Run `coachline doctor`.")


def _write_file(data: DataFolder, file: Path) -> Manifest:
    """Under another name until it is whole. A temporary file is made with mode 0600."""
    file.parent.mkdir(parents=True, exist_ok=True)
    with NamedTemporaryFile(dir=file.parent, prefix=".coachline-backup-", delete=False) as draft:
        try:
            manifest = write_backup(data, draft.file)
            draft.flush()
            os.fsync(draft.fileno())
            draft.close()
            Path(draft.name).replace(file)
        finally:
            Path(draft.name).unlink(missing_ok=True)
    return manifest


def _contents(manifest: Manifest) -> str:
    return f"{count_text(manifest.athletes, 'athlete')} in {count_text(manifest.files, 'file')}"

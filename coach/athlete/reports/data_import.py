"""Imports the training data that a profile file names, unless nothing has changed since the last time."""

import hashlib
from contextlib import suppress
from functools import partial
from pathlib import Path

from pydantic import ValidationError

from coach.athlete.context import Athlete, Context
from coach.athlete.intake.importing import Progress, import_paths
from coach.records.base import CoachError, Record
from coach.records.imports import Choices, Tally
from coach.store.cache import read_cache, write_cache

LAST_IMPORT = "report_import.json"
MOST_PROBLEMS_NAMED = 5


class Imported(Record):
    fingerprint: str
    cautions: tuple[str, ...]


def import_once(athlete: Athlete, path: Path, progress: Progress) -> tuple[str, ...]:
    """Import the files if they have changed. Returns what the report should say of those left out."""
    listing = _listing(path)
    fingerprint = partial(_fingerprint, listing=listing)
    with suppress(ValidationError):
        earlier = Imported.model_validate_json(read_cache(athlete.folder, LAST_IMPORT) or b"")
        if earlier.fingerprint == athlete.transact(fingerprint):
            return earlier.cautions
    # Named without its folders, since the name may end up in a report that is passed around.
    tally = import_paths(athlete, [(path.name, path)], Choices(), progress)
    cautions = _cautions(tally)
    if not tally.read:
        cause = f" {cautions[0].rstrip('.')}." if cautions else ""
        raise CoachError(
            f"{path} holds no activities.{cause} Point raw_training_data_path at a Strava or Garmin export, "
            "or a folder of FIT, TCX or GPX files."
        )
    done = Imported(fingerprint=athlete.transact(fingerprint), cautions=cautions)
    write_cache(athlete.folder, LAST_IMPORT, done.model_dump_json().encode())
    return cautions


def _listing(path: Path) -> list[tuple[str, int, int]]:
    listing = []
    for file in [path, *sorted(path.rglob("*"))]:
        with suppress(OSError):
            if file.is_file():
                listing.append((str(file), (stat := file.stat()).st_size, stat.st_mtime_ns))
    return listing


def _fingerprint(context: Context, listing: list[tuple[str, int, int]]) -> str:
    """The files, what reading them depends on, and the log that they led to."""
    profile, stored = context.profile, [activity.id for activity in context.activities.all()]
    return hashlib.sha256(ascii((listing, profile.timezone, profile.units, stored)).encode()).hexdigest()


def _cautions(tally: Tally) -> tuple[str, ...]:
    left_out = [f"{problem.name} could not be read: {problem.reason}" for problem in tally.problems]
    left_out += [f"{undated.name} has no date, so it was left out." for undated in tally.undated]
    left_out += [f"{asked.name}: {asked.text} Import it by itself to answer." for asked in tally.questions]
    more = len(left_out) - MOST_PROBLEMS_NAMED
    return (*left_out[:MOST_PROBLEMS_NAMED], *([f"And {more:,} more like these."] if more > 0 else []))

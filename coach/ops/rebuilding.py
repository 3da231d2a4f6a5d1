"""Rebuilds a broken activity file from its sources' accounts, or else from its original."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import PurePosixPath

from pydantic import ValidationError

from coach.ops.context import Context
from coach.ops.ledger import Ledger
from coach.records.activity import Activity
from coach.records.arrival import Arrival
from coach.records.errors import UnreadableFileError
from coach.store.activities import stem_of
from coach.store.errors import BrokenFileError
from coach.store.integrity import ORIGINAL_FILES, fits
from coach.store.provenance import SOURCES, activity_id_of, read_accounts, write_accounts
from coach.store.salvage import blocks_of, set_aside, value_of
from coach.store.walk import stored_paths
from coach.training.merging import combine

Candidate = tuple[Activity, tuple[Arrival, ...]]


def rebuild_activity(context: Context, path: str) -> str:
    """Set the file aside, and say what became of its activity."""
    blocks = blocks_of(context.files.read_bytes(path) or b"")
    readable = {name: value_of(block) for name, block in blocks.items()}
    set_aside(context.files, path)
    if isinstance(readable.get("id"), str) and context.activities.get(readable["id"]):
        return "Another file holds the same activity."
    for origin, candidates in (("source record", _recorded(context)), ("original", _decoded(context, path))):
        for activity, accounts in candidates:
            if _is_the_one(context, activity, path, readable):
                write_accounts(context.files, activity.id, accounts)
                context.activities.save(_corrected(activity, readable), zone=context.profile_or_default.zone)
                return f"The activity was rebuilt from its {origin}."
    return "There is nothing to rebuild the activity from: import it or /log it again."


def _recorded(context: Context) -> Iterator[Candidate]:
    """The activities that have a source record and no readable file."""
    for name in context.files.names(SOURCES):
        activity_id = activity_id_of(f"{SOURCES}/{name}")
        if context.activities.get(activity_id) is None:
            with suppress(BrokenFileError):
                if accounts := read_accounts(context.files, activity_id):
                    yield combine(activity_id, accounts), accounts


def _decoded(context: Context, path: str) -> Iterator[Candidate]:
    """The activities in that year's originals that no readable file accounts for."""
    from coach.sources.activity_file import read_activity_file

    root, ledger = context.files.folder.root, Ledger(context)
    year = PurePosixPath(path).name[:4]
    for original in stored_paths(root):
        if not (fits(original, ORIGINAL_FILES) and PurePosixPath(original).name.startswith(year)):
            continue
        with suppress(UnreadableFileError, ValidationError):
            for part, recording in enumerate(read_activity_file((root / original).read_bytes())):
                if ledger.shelf.with_origin(recording.origin) is None:
                    account = Arrival(
                        origin=recording.origin,
                        measures=recording.measures,
                        original=original,
                        original_part=part,
                    )
                    yield combine(ledger.new_id(recording.origin), [account]), (account,)


def _is_the_one(context: Context, activity: Activity, path: str, readable: dict[str, object]) -> bool:
    """By its id, or where that is lost too, by the date, sport and time in the file's name."""
    if activity.id == readable.get("id"):
        return True
    same_name = path.startswith(stem_of(activity, context.profile_or_default.zone))
    return same_name and not _has_a_record(context, readable.get("id"))


def _has_a_record(context: Context, activity_id: object) -> bool:
    try:
        return isinstance(activity_id, str) and bool(read_accounts(context.files, activity_id))
    except BrokenFileError:
        return False


def _corrected(activity: Activity, readable: dict[str, object]) -> Activity:
    """With each of the athlete's corrections that can still be read."""
    names = readable.get("corrected")
    for name in names if isinstance(names, list) else ():
        if isinstance(name, str) and readable.get(name) is not None:
            with suppress(ValidationError):
                activity = activity.replace(**{name: readable[name]}, corrected=(*activity.corrected, name))
    return activity

"""Repairs one broken file of an athlete's: sets it aside, and rebuilds what can be rebuilt."""

import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import PurePosixPath
from typing import Any

from pydantic import ValidationError

from coach.athlete.context import Context
from coach.athlete.intake.activity_set import ActivitySet
from coach.athlete.new_plans import make_plan
from coach.language.symptoms.body import place_named
from coach.ops import operation
from coach.records.activity import Activity, Arrival
from coach.records.base import Record, UnreadableFileError
from coach.records.health import Flag, Health
from coach.records.units import count_text
from coach.store.activities import stem_of
from coach.store.activity_index import ACTIVITY
from coach.store.documents import HEALTH, PROFILE
from coach.store.errors import BrokenFileError
from coach.store.folder import stored_paths
from coach.store.integrity import ORIGINAL_FILES, SOURCE_RECORDS, document_of, fits
from coach.store.journal import JOURNAL
from coach.store.plans import OUTLINE, WEEK, WEEKS
from coach.store.provenance import SOURCES, activity_id_of, read_accounts, write_accounts
from coach.store.salvage import Salvaged, blocks_of, salvage, set_aside, value_of
from coach.training.flags import next_flag_id
from coach.training.merging import combine

Candidate = tuple[Activity, tuple[Arrival, ...]]


class BrokenFile(Record):
    path: str


class Repaired(Record):
    note: str
    """What was done besides setting the file aside."""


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

    root, activity_set = context.files.folder.root, ActivitySet(context)
    year = PurePosixPath(path).name[:4]
    for original in stored_paths(root):
        if not (fits(original, ORIGINAL_FILES) and PurePosixPath(original).name.startswith(year)):
            continue
        with suppress(UnreadableFileError, ValidationError):
            for part, recording in enumerate(read_activity_file((root / original).read_bytes())):
                if activity_set.lookup.with_origin(recording.origin) is None:
                    account = Arrival(
                        origin=recording.origin,
                        measures=recording.measures,
                        original=original,
                        original_part=part,
                    )
                    yield combine(activity_set.new_id(recording.origin), [account]), (account,)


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


def question_before(path: str) -> str | None:
    """What to ask first, where fixing the line by hand would lose less than a repair."""
    if is_of_the_plan(path):
        return "Set the plan aside and make a new one from the profile?"
    return {
        PROFILE.path: "Set the profile aside? It cannot be rebuilt: the athlete is set up again with /start.",
        HEALTH.path: "Rebuild the record of injuries and illnesses from what can be read? One may be lost.",
        JOURNAL: "Give up the interrupted change? It may be left half made.",
    }.get(path)


def is_of_the_plan(path: str) -> bool:
    return path == OUTLINE.path or fits(path, WEEK.path)


@operation("destructive", frozenset({"cli"}))
def repair_file(context: Context, broken: BrokenFile) -> Repaired:
    """Set a broken file aside, and rebuild what can be rebuilt"""
    return Repaired(note=_repair(context, broken.path))


def _repair(context: Context, path: str) -> str:
    if is_of_the_plan(path):
        return _rebuild_plan(context)
    if fits(path, ACTIVITY.path):
        return rebuild_activity(context, path)
    content = context.files.read_bytes(path) or b""
    set_aside(context.files, path)
    if path == PROFILE.path:
        return "Send /start, or run `coachline profile load FILE`, to make a new profile."
    if fits(path, SOURCE_RECORDS):
        return "The activity itself is unchanged."
    if fits(path, ORIGINAL_FILES):
        return "The activity keeps its totals. Delete it and import its file again for its charts."
    # A chat's files hold passing state, and half of a question or of a draft is worse than none.
    document = None if path.startswith("chat/") else document_of(path)
    salvaged = salvage(document, content) if document else None
    if document is None or salvaged is None:
        return "It starts afresh."
    if path == HEALTH.path:
        return _rebuild_health(context, salvaged)
    context.files.write(document, salvaged.record)
    left_out = f", and {count_text(len(salvaged.lost), 'entry', 'entries')} left out" if salvaged.lost else ""
    return f"What could be read was kept{left_out}."


def _rebuild_plan(context: Context) -> str:
    for path in (OUTLINE.path, *(f"{WEEKS}/{name}" for name in context.files.names(WEEKS))):
        set_aside(context.files, path)
    if not context.has_profile:
        return "A new plan needs a profile first."
    return f"A new plan of {count_text(len(make_plan(context).weeks), 'week')} was made."


def _rebuild_health(context: Context, salvaged: Salvaged[Any]) -> str:
    """A damaged flag that shows no end is raised again, so that a typo never makes anyone well."""
    health: Health = salvaged.record
    entries = [text for text in salvaged.lost if re.search("kind:|raised_at:|source:", text)]
    if not entries and "flags" not in health.model_fields_set:
        entries = [""]  # Nothing at all can be told.
    open_ended = [text for text in entries if not re.search(r"cleared_at: *['\"]?\d", text)]
    for text in open_ended:
        flag = Flag(id=next_flag_id(health), raised_at=context.now, source="command", **_complaint_in(text))
        health = health.replace(flags=(*health.flags, flag))
    context.files.write(HEALTH, health)
    raised = f" To be safe, I raised {count_text(len(open_ended), 'flag')} in place of the rest."
    return f"What could be read was kept.{raised if open_ended else ''}"


def _complaint_in(text: str) -> dict[str, Any]:
    """Whatever cannot be told is taken for an illness that calls for rest."""
    if re.search(r"kind: *inj|body_part:", text):
        place = place_named(" ".join(re.findall(r"(?:side|body_part): *(.+)", text)[::-1]))
        return {"kind": "injury", "body_part": place and place.part, "side": place and place.side}
    return {"kind": "illness", "severity": "severe" if re.search(r"severity: *sev", text) else "moderate"}

"""Loading a profile file, and the separate athlete that a file may stand for."""

import hashlib
import json
import re
from contextlib import suppress
from pathlib import Path
from typing import Any

from coach.athlete.context import Context, blank_profile
from coach.athlete.profile import readable_profile, save_profile
from coach.athlete.profile_edits import SHAPES_THE_PLAN, differences, lifts_a_limit
from coach.ops import operation
from coach.records.base import CoachError, Record
from coach.records.encodings import edited_text
from coach.records.profile import Goal, Profile, ProfileSource
from coach.sources.profile_file.fields import FieldError, Place, place_text
from coach.sources.profile_file.shapes import ProfileFile, read_profile_fields
from coach.store.document import NOT_FIELDS
from coach.store.documents import DRAFT, PROFILE_SOURCE
from coach.store.yaml_text import YamlError, line_of, parse_yaml
from coach.training.performance import profile_vdot

LARGEST_FILE_BYTES = 200_000
# What athletes set in chat outlives a file that says nothing about it.
CHAT_SETTINGS = (
    "timezone",
    "units",
    "push_time",
    "push_days",
    "pushes_paused",
    "evening_nudge",
    "detail",
    "multipliers",
    "zones",
    "conditions",
    "doctor_cleared",
    "past_conditions",
)


class Loaded(Record):
    profile: Profile
    before: Profile | None
    mapped_goals: tuple[tuple[str, Goal], ...] = ()
    warnings: tuple[str, ...]
    data_path: Path | None
    """The file's `raw_training_data_path`, for the command line alone. It is never stored."""

    @property
    def shapes_the_plan(self) -> bool:
        """Whether it changed the goal or the limits that an earlier plan was made for."""
        changes = differences(self.before, self.profile) if self.before else ()
        is_freer = self.before is not None and lifts_a_limit(self.before, self.profile)
        return is_freer or any(change.field in SHAPES_THE_PLAN for change in changes)


class WhichFile(Record):
    path: Path
    only_if_changed: bool = False
    """Whether to pass over an unchanged file, so that `in 12 weeks` and edits in chat stay put."""


def athlete_id_for(path: Path) -> str:
    """The same id for a file wherever it is named from, and another for each other file."""
    resolved = path.expanduser().resolve()
    stem = re.sub(r"[^a-z0-9]+", "-", resolved.stem.lower()).strip("-")[:40] or "profile"
    return f"{stem}-{hashlib.sha256(bytes(resolved)).hexdigest()[:8]}"


@operation("write", frozenset({"cli"}))
def load_profile(context: Context, file: WhichFile) -> Loaded:
    """Create or update the athlete from a file"""
    path, before = file.path.expanduser(), readable_profile(context)
    text = _text_of(path)
    source = ProfileSource(sha256=hashlib.sha256(text.encode()).hexdigest())
    try:
        found = _read(text, context, before)
        warnings, data_path = _warnings(found, text), _beside(path, found.data_path)
        if before and file.only_if_changed and context.files.read(PROFILE_SOURCE) == source:
            return Loaded(profile=before, before=before, warnings=warnings, data_path=data_path)
        warnings += save_profile(context, _with_kept_settings(found, before))
    except FieldError as error:
        raise CoachError(f"{path}, {_line(text, error.place)}{error}. Fix it and load it again.") from error
    except YamlError as error:
        raise CoachError(f"{path}, {error}. Fix it and load it again.") from error
    context.files.write(PROFILE_SOURCE, source)
    context.files.delete(DRAFT.path)
    return Loaded(
        profile=context.profile,
        before=before,
        mapped_goals=found.mapped_goals,
        warnings=warnings,
        data_path=data_path,
    )


def _text_of(path: Path) -> str:
    try:
        with path.open("rb") as file:
            content = file.read(LARGEST_FILE_BYTES + 1)
    except OSError as error:
        raise CoachError(f"{path} could not be read ({error.strerror}). Check the path.") from error
    text = edited_text(content)
    if text is None or len(content) > LARGEST_FILE_BYTES:
        raise CoachError(f"{path} is not a profile. Give a YAML or JSON file like data/profiles/runner.yaml.")
    # YAML does not allow the tabs that editors indent with.
    return "\n".join(line.expandtabs(2) for line in text.splitlines())


def _parsed(text: str) -> Any:
    with suppress(ValueError, RecursionError):
        return json.loads(text)
    return parse_yaml(text)


def _read(text: str, context: Context, before: Profile | None) -> ProfileFile:
    given = _parsed(text)
    if not isinstance(given, dict):
        raise YamlError(NOT_FIELDS)
    today = context.now.astimezone((before or blank_profile()).zone).date()
    return read_profile_fields(given, today)


def _with_kept_settings(found: ProfileFile, before: Profile | None) -> Profile:
    earlier = before or blank_profile()
    kept = {name: getattr(earlier, name) for name in CHAT_SETTINGS if name not in found.stated}
    limits = found.profile.constraints
    return found.profile.replace(
        **kept, constraints=limits.replace(away=limits.away or earlier.constraints.away)
    )


def _warnings(found: ProfileFile, text: str) -> tuple[str, ...]:
    warnings = [
        f"{_line(text, place)}{place_text(place)} is not a profile field, so it was left out."
        for place in found.unknown
    ]
    if found.profile.recent_race and profile_vdot(found.profile) is None:
        warnings.append("recent_race is too fast or too slow to set paces from. Check its distance and time.")
    return (*warnings, *found.doubts)


def _line(text: str, place: Place) -> str:
    """JSON is YAML too, nearly always; where it is not, the field's name has to do."""
    try:
        parse_yaml(text)
    except YamlError:
        return ""
    return f"line {line_of(text, place)}: "


def _beside(profile_path: Path, data_path: str | None) -> Path | None:
    if not data_path or "\0" in data_path:
        return None
    return (profile_path.parent / Path(data_path.replace("\\", "/")).expanduser()).resolve()

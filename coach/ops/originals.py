"""Imported files, kept compressed so that everything can be derived from them again."""

import hashlib
from datetime import datetime
from typing import TYPE_CHECKING

from coach.ops.context import Context
from coach.records.activity import ORIGINALS, Activity
from coach.records.errors import UnreadableFileError
from coach.records.sports import sport_slug

if TYPE_CHECKING:
    from coach.records.recording import Recording

DIGEST_LENGTH = 10


def original_path(content: bytes, file_format: str, sport: str, start: datetime) -> str:
    digest = hashlib.sha256(content).hexdigest()[:DIGEST_LENGTH]
    return f"{ORIGINALS}/{sport_slug(sport)}/{start:%Y-%m}/{start:%Y-%m-%d}_{digest}.{file_format}.gz"


def recording_of(context: Context, activity: Activity) -> "Recording | None":
    """The per-second data of an activity; None when it has no file, or that file is gone."""
    from coach.sources.services.arrivals import read_original

    path = activity.original
    if path is None or not path.startswith(f"{ORIGINALS}/") or ".." in path:
        return None
    try:
        # Originals are read past the transaction, which would hold every one in memory.
        recordings = read_original((context.files.folder.root / path).read_bytes())
    except FileNotFoundError:
        pending = context.files.written(path).get(path)
        recordings = read_original(pending) if pending else []
    except UnreadableFileError:
        return None
    return recordings[activity.original_part] if 0 <= activity.original_part < len(recordings) else None

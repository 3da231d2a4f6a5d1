"""Files sent in chat start an import, within each athlete's quota."""

import datetime as dt
from contextlib import suppress

from pydantic import Field

from bot.core.message import Upload
from bot.core.turn import Turn
from bot.features.race.courses import awaited_course
from bot.settings import Settings
from coach.athlete.context import Athlete
from coach.records.activity import ORIGINALS
from coach.records.base import CoachError, Record
from coach.records.connections import SERVICE_NAMES

IMPORT = "import"
UPLOADS = "chat/uploads"
MEBIBYTE = 1024 * 1024


class OverQuotaError(CoachError):
    def __init__(self, quota_mb: int) -> None:
        super().__init__(
            f"That would take your files over the {quota_mb:,} MB that I keep for each athlete, "
            "so I did not take it. Delete activities that you do not need, or ask the bot's owner to raise "
            "COACHLINE_UPLOAD_QUOTA_MB. /log still works."
        )


class ImportRequest(Record):
    uploads: tuple[Upload, ...]
    date: dt.date | None = None
    answers: dict[str, str] = Field(default_factory=dict)
    course_for: str | None = None
    """The race whose course was asked for."""


def check_quota(athlete: Athlete, settings: Settings, more_bytes: int, *, with_waiting: bool) -> None:
    """Raise OverQuotaError if `more_bytes` would take the athlete over their quota.

    Counts imported files, but not synced ones. `with_waiting` adds the files that await their import.
    """
    root = athlete.folder.root
    kept = [folder for folder in (root / ORIGINALS).glob("*") if folder.name not in SERVICE_NAMES]
    total = more_bytes
    for folder in [*kept, root / UPLOADS] if with_waiting else kept:
        for file in folder.rglob("*"):
            with suppress(FileNotFoundError):
                total += file.stat().st_size if file.is_file() else 0
    if total > settings.upload_quota_mb * MEBIBYTE:
        raise OverQuotaError(settings.upload_quota_mb)


def receive(turn: Turn, uploads: tuple[Upload, ...]) -> None:
    if race := awaited_course(turn):
        turn.drop_question()
    turn.start_job(IMPORT, ImportRequest(uploads=uploads, course_for=race))

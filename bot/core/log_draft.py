"""The session that is being logged, or was just logged, so that the next message can refer to it."""

from datetime import timedelta

from pydantic import AwareDatetime

from coach.athlete.context import Context
from coach.records.activity import Activity
from coach.records.base import Record
from coach.store.document import Document

# For this long "the latest" means the one just logged, even if it was for an earlier day.
JUST_LOGGED = timedelta(hours=1)


class LogDraft(Record):
    """Either `words` that await an answer, or the activity that the last ones became."""

    at: AwareDatetime | None = None
    words: str | None = None
    activity_id: str | None = None

    @property
    def identity(self) -> str:
        return f"{self.at and self.at.timestamp()} {self.words}"


LOG_DRAFT = Document("chat/log_draft.yaml", "log_draft", LogDraft)


def note_logged(context: Context, activity_id: str) -> None:
    context.files.write(LOG_DRAFT, LogDraft(at=context.now, activity_id=activity_id))


def just_logged(context: Context) -> Activity | None:
    draft = context.files.read_or_new(LOG_DRAFT)
    if draft.at is None or draft.activity_id is None or context.now - draft.at >= JUST_LOGGED:
        return None
    return context.activities.get(draft.activity_id)

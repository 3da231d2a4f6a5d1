"""What /log keeps between messages."""

from pydantic import AwareDatetime

from coach.records.base import Record
from coach.store.document import Document


class LogDraft(Record):
    """Either `words` that await an answer, or the activity that the last ones became."""

    at: AwareDatetime | None = None
    words: str | None = None
    activity_id: str | None = None


LOG_DRAFT = Document("chat/log_draft.yaml", "log_draft", LogDraft)

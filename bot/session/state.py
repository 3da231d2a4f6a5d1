"""Where an athlete's conversation stands. One state is shared by all their channels."""

from datetime import timedelta
from typing import Literal

from pydantic import AwareDatetime

from coach.records.base import CoachError, Record
from coach.store.document import Document

# After this long, a bare "yes" is more likely about something else.
QUESTION_LASTS = timedelta(hours=18)


class Question(Record):
    """What a typed answer means. Each field is a button action; typed words are added to `on_text`."""

    on_yes: str | None = None
    on_no: str | None = None
    on_text: str | None = None
    plain_yes: bool = False
    """Whether an "ok", which may only acknowledge the card, is too little for `on_yes`."""
    phrase: str | None = None
    """For a destructive step: the exact words, in place of a yes, that run `on_yes`."""


class NotAnAnswerError(CoachError):
    """Raised by a question's `on_text` action, to have the typed words read as a new message."""

    def __init__(self) -> None:
        super().__init__("That button no longer works. Send /help to see what I can do.")


class ChatState(Record):
    mode: Literal["onboarding", "chat", "approval", "confirm"] = "chat"
    question: Question | None = None
    asked_at: AwareDatetime | None = None


CHAT_STATE = Document("chat/state.yaml", "chat_state", ChatState)

"""One turn: the data, the conversation state, the replies and the jobs that commit together."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from typing import Annotated, Literal

from pydantic import AwareDatetime, BeforeValidator

from bot.core.actions import NO_LONGER_WORKS, Action
from bot.core.message import Address
from bot.core.reply import Reply
from bot.settings import Settings
from coach.athlete.context import CLOCK_SKEW, Context
from coach.records.base import CoachError, Record
from coach.records.units import Units
from coach.store.document import Document
from coach.store.errors import BrokenFileError, NewerFormatError

# After this long, a bare "yes" is more likely about something else.
QUESTION_LASTS = timedelta(hours=18)
OWNER_ID = "me"


ActionText = Annotated[str, BeforeValidator(lambda given: str(given) if isinstance(given, Action) else given)]


class Question(Record):
    """What a typed answer means: an `Action` or a command for each. Typed words are added to `on_text`."""

    on_yes: ActionText | None = None
    on_no: ActionText | None = None
    on_text: ActionText | None = None
    plain_yes: bool = False
    """Whether an "ok", which may only acknowledge the card, is too little for `on_yes`."""
    phrase: str | None = None
    """For a destructive step: the exact words, in place of a yes, that run `on_yes`."""


class NotAnAnswerError(CoachError):
    """Raised by a question's `on_text` action, to have the typed words read as a new message."""

    def __init__(self) -> None:
        super().__init__(NO_LONGER_WORKS)


class ChatState(Record):
    mode: Literal["onboarding", "chat", "approval", "confirm"] = "chat"
    question: Question | None = None
    asked_at: AwareDatetime | None = None


CHAT_STATE = Document("chat/state.yaml", "chat_state", ChatState)


class JobRequest(Record):
    """Slow work to do in the background. `details` is the JSON of that kind's own record."""

    kind: str
    details: str = "{}"


@dataclass
class Turn:
    """What a handler reads from and writes to while it answers one message.

    Turns run in a worker thread, and again after a conflict: they act only through this object.
    """

    context: Context
    settings: Settings
    address: Address
    replies: list[Reply] = field(default_factory=list)
    jobs: list[JobRequest] = field(default_factory=list)
    owner_notices: list[str] = field(default_factory=list)
    may_ask: bool = True
    """False once this message has had a question about health, beside which others can wait."""
    to_other_chats: list[tuple[Address, Reply]] = field(default_factory=list)
    handled_at: datetime = field(init=False)
    """While a message is answered, `context.now` is when it was sent, which may be long before this."""

    def __post_init__(self) -> None:
        self.handled_at = self.context.now

    def came_after_the_message(self, instant: datetime) -> bool:
        """Whether something happened while the message waited, so that its sender did not know of it."""
        return self.context.now + CLOCK_SKEW < instant <= self.handled_at

    @property
    def is_owner(self) -> bool:
        return self.context.athlete.id == OWNER_ID

    @property
    def is_onboarding(self) -> bool:
        return self.state.mode == "onboarding" or not self.context.has_profile

    @property
    def units(self) -> Units:
        return self.context.units

    @property
    def state(self) -> ChatState:
        """The chat's mode and open question.

        A broken file holds no question, and is left as it is. Typed words are refused meanwhile.
        """
        return self._stored_state() or ChatState()

    @state.setter
    def state(self, state: ChatState) -> None:
        if self._stored_state() not in (None, state):
            self.context.files.write(CHAT_STATE, state)

    def _stored_state(self) -> ChatState | None:
        try:
            return self.context.files.read_or_new(CHAT_STATE)
        except (BrokenFileError, NewerFormatError):
            return None

    @contextmanager
    def all_or_nothing(self) -> Iterator[None]:
        """If the block raises, its writes, replies and jobs are taken back."""
        savepoint, said, started = self.context.files.savepoint(), len(self.replies), len(self.jobs)
        told = len(self.to_other_chats)
        try:
            yield
        except Exception:
            self.context.files.roll_back_to(savepoint)
            del self.replies[said:], self.jobs[started:], self.to_other_chats[told:]
            raise

    def say(self, reply: Reply | str) -> None:
        self.replies.append(Reply(reply) if isinstance(reply, str) else reply)

    def ask(self, reply: Reply | str, question: Question) -> None:
        """Say something that a typed answer can settle. It replaces any earlier question."""
        self.say(reply)
        mode = (
            "onboarding" if self.state.mode == "onboarding" else "confirm" if question.phrase else "approval"
        )
        self.state = ChatState.model_validate(
            {"mode": mode, "question": question, "asked_at": self.handled_at}
        )

    def drop_question(self) -> None:
        self.state = ChatState(mode="onboarding" if self.state.mode == "onboarding" else "chat")

    def tell_owner(self, text: str) -> None:
        """Message whoever runs the bot, about a token or a provider that fails."""
        self.owner_notices.append(text)

    def start_job(self, kind: str, details: Record | None = None) -> None:
        self.jobs.append(JobRequest(kind=kind, details=details.model_dump_json() if details else "{}"))


def awaits_answer(turn: Turn) -> bool:
    asked_at = turn.state.asked_at
    return (
        turn.state.question is not None
        and asked_at is not None
        and turn.context.now - asked_at < QUESTION_LASTS
    )

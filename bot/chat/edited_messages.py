"""Edited and forwarded messages: answered like any other, but never acted on twice.

An edit counts as a new message only on the same day, and if nothing has been changed since its first version.
A forward may be someone else's words, or a copy of an earlier message, so it changes nothing unasked.
"""

from contextlib import suppress

from pydantic import AwareDatetime, Field

from bot.chat import conversation, late_messages
from bot.chat.onboarding import flow
from bot.core import dispatch
from bot.core.log_draft import LOG_DRAFT
from bot.core.message import Message
from bot.core.shared_actions import EditActivity
from bot.core.turn import NotAnAnswerError, Turn
from bot.features.log.add import ask_to_log
from bot.features.log.edit import CorrectActivity
from bot.sentences.commands import command_for
from coach.ops.health import current_flags
from coach.records.activity import TYPED_SOURCES
from coach.records.base import Record
from coach.store.document import Document
from coach.store.documents import CHANGES, HEALTH, MEMORIES, PROFILE
from coach.store.errors import BrokenFileError, NewerFormatError

ATHLETES_DATA = ("activities/", "athlete/wellness/", PROFILE.path, CHANGES.path, HEALTH.path, MEMORIES.path)
MESSAGES_KEPT = 20
NOT_ACTED_ON = "I changed nothing for that {} message. If you want it done, send it as a new message."


class Effects(Record):
    """The latest messages that changed the athlete's data."""

    latest_at: AwareDatetime | None = None
    logged: dict[str, str | None] = Field(default_factory=dict, description="By key: the activity it logged.")


EFFECTS = Document("chat/effects.yaml", "message_effects", Effects)


class _WouldChangeDataError(Exception):
    pass


def note_effects(turn: Turn, message: Message) -> None:
    """Record whether this message changed the athlete's data. Call it at the end of every answer."""
    files, key = turn.context.files, message.first_key
    if not _wrote(turn, *ATHLETES_DATA):
        return
    with suppress(BrokenFileError, NewerFormatError):
        earlier = files.read_or_new(EFFECTS)
        new = files.read_or_new(LOG_DRAFT).activity_id if _wrote(turn, LOG_DRAFT.path) else None
        logged = dict(list(earlier.logged.items())[-MESSAGES_KEPT:]) | {key: new or earlier.logged.get(key)}
        latest_at = max(turn.context.now, earlier.latest_at or turn.context.now)
        files.write(EFFECTS, Effects(latest_at=latest_at, logged=logged))


def respond(turn: Turn, message: Message, *, already_answered: bool) -> None:
    """Answer an edited or forwarded message. Neither kind answers an open question."""
    text, kind = message.text.strip(), "forwarded" if message.forwarded else "edited"
    is_command, effects = text.startswith("/"), turn.context.files.read_or_new(EFFECTS)
    line = text if is_command else command_for(text) or ""
    session = line.removeprefix("/log ") if line.startswith("/log ") else None

    def answer(*, may_write: bool) -> None:
        if is_command:
            dispatch.run(turn, text)
        else:
            conversation.respond(turn, message, already_answered=already_answered, may_write=may_write)

    if turn.may_ask:
        turn.drop_question()
    if not is_command and turn.is_onboarding:
        lead = f"I take no {kind} message as an answer. Say back to change your last one."
        if not already_answered and not flow.carry_on(turn, lead):
            flow.begin_or_resume(turn)
    elif (logged := effects.logged.get(message.first_key)) and turn.context.activities.get(logged):
        _correct(turn, message, logged, session, may_ask=not already_answered)
    elif _counts_as_new(turn, message, effects):
        answer(may_write=True)
    elif session and message.forwarded and turn.may_ask:
        ask_to_log(turn, session, "That was forwarded. Is it a session of yours, and not yet in your log?")
    elif session:
        turn.say(NOT_ACTED_ON.format(kind))
    else:
        flags = set(current_flags(turn.context).flags)
        try:
            with turn.all_or_nothing():
                answer(may_write=False)
                raised_a_flag = set(current_flags(turn.context).flags) - flags
                if _wrote(turn, *ATHLETES_DATA, LOG_DRAFT.path) and not raised_a_flag:
                    raise _WouldChangeDataError
        except _WouldChangeDataError:
            turn.say(NOT_ACTED_ON.format(kind))


def _counts_as_new(turn: Turn, message: Message, effects: Effects) -> bool:
    first_at = message.first_sent_at
    if message.forwarded or first_at is None or message.first_key in effects.logged:
        return False
    is_today = first_at.astimezone(turn.context.profile_or_default.zone).date() == turn.context.today
    return is_today and (effects.latest_at is None or effects.latest_at < first_at)


def _correct(turn: Turn, message: Message, activity_id: str, session: str | None, *, may_ask: bool) -> None:
    """The new words correct what the first ones logged, unless a recording has replaced that since."""
    activity = turn.context.activities.get(activity_id)
    if message.first_sent_at and activity and activity.source in TYPED_SOURCES:
        line = (
            f"/log edit {activity_id} {session}"
            if session
            else CorrectActivity(activity_id=activity_id, text=message.text.strip())
        )
        with suppress(NotAnAnswerError), late_messages.as_of(turn, message.first_sent_at, tell=False):
            dispatch.run(turn, line)
            return
    turn.say("I logged the first version of that message, and changed nothing for the edit.")
    if may_ask:
        dispatch.run(turn, EditActivity(activity_id=activity_id))


def _wrote(turn: Turn, *prefixes: str) -> bool:
    return any(any(turn.context.files.written(prefix).values()) for prefix in prefixes)

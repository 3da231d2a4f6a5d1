"""Reads each message for injury, illness and lasting facts before anything else sees it.

It runs in a turn of its own, so a flag is kept even if the answer to the message fails.
"""

import re
from dataclasses import replace

from pydantic import Field

from bot.chat import late_messages
from bot.core.message import Message
from bot.core.shared_actions import Keep
from bot.core.turn import Turn
from bot.features.health.actions import HoldBack, NoFlag, StillUnwell
from bot.features.health.cards import NOT_NOTED
from bot.features.health.commands import act_on, offer_to_override, offer_to_withdraw
from bot.features.log.edit import CorrectActivity
from bot.features.memory import memory_receipt, offer_to_forget
from bot.features.profile.conditions import note_conditions
from bot.sentences import health_requests
from coach.language import vocabulary
from coach.language.facts import facts_in
from coach.language.symptoms.cues import Reading, as_history, read_cues
from coach.ops.memories import note_stated_fact
from coach.records.base import CoachError, Record
from coach.records.health import INJURY_LASTS
from coach.records.memory import Memory
from coach.store.document import Document
from coach.store.errors import BrokenFileError

# These read their own words, or hold none about the athlete's health today.
UNSCREENED_COMMANDS = ("sick", "injured", "memory", "start", "link", "connect")
MESSAGES_KEPT = 50
HEALTH_ANSWERS = tuple(kind.wire for kind in (NoFlag, StillUnwell, HoldBack, Keep))


class Screened(Record):
    """The latest messages that had an effect, by key, and whether each got a reply."""

    answered: dict[str, bool] = Field(default_factory=dict)


SCREENED = Document("chat/screened.yaml", "screened_messages", Screened)


def screen(turn: Turn, message: Message) -> None:
    command, words = _split(message.text)
    if message.button or not words or command in UNSCREENED_COMMANDS:
        return
    if _is_a_corrected_note(turn, message.text):
        return
    done = _screened(turn)
    if done and message.key in done:
        return
    with late_messages.as_of(turn, message.sent_at):
        noted = _read(turn, command, words)
    if done is not None and (turn.replies or noted):
        latest = dict(list(done.items())[-MESSAGES_KEPT:])
        turn.context.files.write(SCREENED, Screened(answered=latest | {message.key: bool(turn.replies)}))


def was_answered(turn: Turn, message: Message) -> bool:
    """Whether screening has already replied to this message."""
    return (_screened(turn) or {}).get(message.key, False)


def has_just_asked(turn: Turn, message: Message) -> bool:
    """Whether screening's reply to this message is a question that is still open."""
    question = turn.state.question
    return question is not None and question.on_no in HEALTH_ANSWERS and was_answered(turn, message)


def _read(turn: Turn, command: str | None, words: str) -> list[Memory]:
    """Act on what the words say of health, and return the memories that they made."""
    onboarding = turn.is_onboarding
    chatting = not (onboarding or command)
    to_forget = health_requests.thing_to_forget(words) if chatting else None
    reading = read_cues(words, pregnant=_is_pregnant(turn))
    if onboarding or command == "profile" or (command == "log" and _is_about_an_old_day(turn, words)):
        reading = as_history(reading, words)
    try:
        if to_forget is not None and offer_to_forget(turn, to_forget):
            return []
        act_on(turn, reading, words, may_ask=not onboarding and command != "recovered")
        if not onboarding and command != "profile" and to_forget is None:
            note_conditions(turn, words, quietly=any(flag.severity == "severe" for flag in reading.flags))
        if chatting and not turn.replies:
            _answer_about_flags(turn, words)
    except BrokenFileError as error:
        turn.say(f"{error}\n\n{NOT_NOTED}")
    noted = _note_facts(turn, reading, words) if to_forget is None else []
    if noted and chatting and not turn.replies:
        turn.say(memory_receipt(noted[-1]))
    return noted


def _is_pregnant(turn: Turn) -> bool:
    try:
        return "pregnancy" in turn.context.profile_or_default.conditions
    except BrokenFileError:
        return False


def _answer_about_flags(turn: Turn, words: str) -> None:
    if health_requests.says_misread(words):
        offer_to_withdraw(turn)
    elif health_requests.asks_to_train_anyway(words):
        offer_to_override(turn)


def _note_facts(turn: Turn, reading: Reading, words: str) -> list[Memory]:
    # A flag's own memory is noted with the flag.
    facts = facts_in(words, replace(reading, flags=()))
    try:
        return [note_stated_fact(turn.context, fact) for fact in facts]
    except BrokenFileError:
        # A file that keeps a fact from being noted must not cost the athlete the flag.
        return []


def _screened(turn: Turn) -> dict[str, bool] | None:
    """None while the file is broken: screening goes on without it, and leaves it as it is."""
    try:
        return turn.context.files.read_or_new(SCREENED).answered
    except BrokenFileError:
        return None


def _split(text: str) -> tuple[str | None, str]:
    """The command's name, if it is one, and the words."""
    command = re.match(r"\s*/(\w+)(?:@\w+)?(?:\s+|$)", text)
    return (command[1].lower(), text[command.end() :]) if command else (None, text.strip())


def _is_a_corrected_note(turn: Turn, text: str) -> bool:
    """An activity's new notes are read when they are stored, unless they cannot wait."""
    question = turn.state.question
    editing = question is not None and CorrectActivity.parse(question.on_text or "")
    if not editing or not re.match(r"(?i)\s*notes?\b", text):
        return False
    return all(flag.severity != "severe" for flag in read_cues(text).flags)


def _is_about_an_old_day(turn: Turn, words: str) -> bool:
    """What is said of a session logged late is a note, and a flag from a note dates from its activity."""
    try:
        day = vocabulary.find_date(words, turn.context.today, "past")
    except CoachError:
        return False
    # A weekday or `7/10` is too easily something else.
    by_date = day is not None and re.search(r"(?i)\d.*[a-z]|[a-z].*\d|\d{4}", words[day.start : day.end])
    return bool(day and by_date and turn.context.today - day.value > INJURY_LASTS)

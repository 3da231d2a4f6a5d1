"""Reads each message for injury, illness and lasting facts before anything else sees it.

It runs in a turn of its own, so a flag is kept even if the answer to the message fails.
"""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from pydantic import Field

from bot.session.message import Message
from bot.session.state import Question
from bot.session.turn import Turn
from bot.views import health as views
from bot.views.memories import memory_receipt
from bot.views.reply import Reply
from coach.ops import health, memories
from coach.records.base import Record
from coach.records.errors import CoachError
from coach.records.health import Flag
from coach.sources import typed
from coach.store.document import Document
from coach.store.errors import BrokenFileError
from coach.training.memory.facts import facts_in
from coach.training.safety.cues import Reading, as_history, read_cues
from coach.training.safety.flags import INJURY_LASTS, covers, flags_meant

# These read their own words, or hold none about the athlete's health today.
UNSCREENED_COMMANDS = ("sick", "injured", "memory", "start", "link", "connect")
MESSAGES_KEPT = 50
HEALTH_ANSWERS = ("no_flag", "still_unwell")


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
    onboarding = turn.state.mode == "onboarding" or not turn.context.has_profile
    reading = read_cues(words)
    if onboarding or command == "profile" or (command == "log" and _is_about_an_old_day(turn, words)):
        reading = as_history(reading, words)
    try:
        _act_on(turn, reading, words, may_ask=not onboarding and command != "recovered")
    except BrokenFileError as error:
        turn.say(f"{error}\n\n{views.NOT_NOTED}")
    answered = bool(turn.replies)
    # A flag's own memory is noted with the flag.
    facts = facts_in(words, replace(reading, flags=()))
    noted = []
    # A file that keeps a fact from being noted must not cost the athlete the flag.
    with suppress(BrokenFileError):
        noted = [memories.keep_fact(turn.context, fact, "message") for fact in facts]
    if noted and not (answered or onboarding or command):
        turn.say(memory_receipt(noted[-1]))
    if done is not None and (turn.replies or noted):
        latest = list(done.items())[-MESSAGES_KEPT:]
        turn.context.files.write(
            SCREENED, Screened(answered=dict(latest) | {message.key: bool(turn.replies)})
        )


def was_answered(turn: Turn, message: Message) -> bool:
    """Whether screening has already replied to this message."""
    return (_screened(turn) or {}).get(message.key, False)


def has_just_asked(turn: Turn, message: Message) -> bool:
    """Whether screening's reply to this message is a question that is still open."""
    question = turn.state.question
    return question is not None and question.on_no in HEALTH_ANSWERS and was_answered(turn, message)


def ask_about_recovery(turn: Turn, flags: Sequence[Flag], card: Reply | None = None) -> None:
    """`card` is one that already holds the question."""
    on_yes = views.recovered_button(flags).action if card else views.recovered_action(flags)
    question = Question(on_yes=on_yes, on_no="still_unwell", plain_yes=True)
    turn.ask(card or views.recovery_question(flags), question)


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
    editing = question is not None and (question.on_text or "").startswith("log_change ")
    if not editing or not re.match(r"(?i)\s*notes?\b", text):
        return False
    return all(flag.severity != "severe" for flag in read_cues(text).flags)


def _is_about_an_old_day(turn: Turn, words: str) -> bool:
    """What is said of a session logged late is a note, and a flag from a note dates from its activity."""
    try:
        day = typed.find_date(words, turn.context.today, "past")
    except CoachError:
        return False
    # A weekday or `7/10` is too easily something else.
    by_date = day is not None and re.search(r"(?i)\d.*[a-z]|[a-z].*\d|\d{4}", words[day.start : day.end])
    return bool(day and by_date and turn.context.today - day.value > INJURY_LASTS)


def _act_on(turn: Turn, reading: Reading, words: str, *, may_ask: bool) -> None:
    raised = [health.add_flag(turn.context, complaint, "message", words) for complaint in reading.flags]
    if not (raised or reading.doubts or reading.niggles or reading.recovered):
        return
    active = health.active_flags(turn.context)
    if raised:
        # An earlier question must not take the athlete's "ok" to this notice as its answer.
        turn.drop_question()
        turn.say(views.flag_notice(raised, active))
    doubts = [doubt for doubt in reading.doubts if not any(covers(flag, doubt) for flag in active)]
    niggles = [niggle for niggle in reading.niggles if not any(covers(flag, niggle) for flag in active)]
    if doubts and (may_ask or doubts[0].severity == "severe"):
        turn.ask(
            views.doubt_question(doubts[0]), Question(on_yes=views.flag_action(doubts[0]), on_no="no_flag")
        )
    elif raised or not may_ask:
        return
    elif reading.recovered and (meant := flags_meant(active, words)):
        ask_about_recovery(turn, meant)
    elif niggles:
        question = Question(on_yes=views.flag_action(niggles[0]), on_no="no_flag")
        turn.ask(views.niggle_question(niggles[0]), question)
    elif reading.doubts:
        turn.say(health.restriction_on(turn.context, turn.context.today).reason or "Take care today.")

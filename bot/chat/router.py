"""Decides what a message means in the athlete's current state, and records the exchange."""

import re
from contextlib import suppress

from pydantic import ValidationError

from bot.agent.data_access import may_use_model
from bot.agent.transcript import add_entries
from bot.agent.verifier.evidence import Speaker
from bot.chat import conversation, edited_messages, late_messages, photos, screening
from bot.chat.onboarding import flow
from bot.chat.onboarding import with_model as onboarding
from bot.core import dispatch
from bot.core.actions import name_in
from bot.core.message import Message
from bot.core.reply import Button, Reply, rows
from bot.core.turn import CHAT_STATE, QUESTION_LASTS, NotAnAnswerError, Question, Turn
from bot.features.health.actions import NoFlag
from bot.features.imports import uploads
from bot.features.services.keys import without_secrets
from coach.athlete.context import NoProfileError
from coach.records.base import CoachError, first_problem
from coach.store.errors import BrokenFileError, ConflictError, NewerFormatError, StorageError

# These carry join codes, keys, other people's spend or what may be about to be erased.
_PRIVATE = re.compile(
    r"(?i)/?(?:start|invite|link|(?:dis)?connect|usage|export|reset|memory|more_memories|forget|undo_memory)"
)
_ADDRESS_OR_CODE = re.compile(r"https?://\S+|(?<=/start )\S*[A-Z0-9]\S*")
PLAIN_YES = {"y", "ya", "yah", "ye", "yea", "yeh", "yes", "yeah", "yep", "yup"}
YES = PLAIN_YES | {"ok", "okay", "sure", "accept", "do it", "go ahead", "yes please", "sounds good"}
NO = {"n", "no", "nope", "nah", "decline", "no thanks", "cancel", "keep it", "never mind", "nevermind"}
# To a question about health, half a yes is a yes.
HEALTH_YES = re.compile(
    rf"(?:(?:{'|'.join(PLAIN_YES)}) )?(?:a (?:little|bit|little bit|lot)"
    r"|kinda|kind of|sort of|slightly|it does)"
)
HEALTH_NO = re.compile(
    r"(?:(?:no|nope|nah) )?(?:not really|(?:just|only) (?:sore|stiff)|(?:it|i) ?[sm] fine)"
)
LONGEST_MESSAGE = 10_000
TOO_LONG = (
    f"That is over the {LONGEST_MESSAGE:,} characters that I take in one message, so I only checked it for "
    "injury and illness. Send the part that you want me to act on."
)


def record(turn: Turn, message: Message) -> None:
    line = message.button or message.text.strip()
    if (message.button or line.startswith("/")) and _PRIVATE.match(line):
        return
    # A broken file blocks what needs it, which a command does not.
    with suppress(BrokenFileError, NewerFormatError):
        context = turn.context
        if may_use_model(context, turn.settings) and context.has_profile and turn.state.mode != "onboarding":
            said: list[tuple[Speaker, str]] = [("athlete", _what_they_did(message))]
            said += [("model" if reply.markdown else "card", reply.text) for reply in turn.replies]
            add_entries(context, [(speaker, _harmless(text)) for speaker, text in said])


def _what_they_did(message: Message) -> str:
    if message.button:
        return f"[Tapped a button: {name_in(message.button)}]"
    return f"[Sent a file] {message.text}".strip() if message.uploads else message.text


def _harmless(text: str) -> str:
    return without_secrets(_ADDRESS_OR_CODE.sub("[hidden]", text))


def respond(turn: Turn, message: Message, pictures: tuple[bytes, ...] = ()) -> None:
    """Answer one message. A refusal undoes the turn's changes and becomes its only reply."""
    with late_messages.as_of(turn, message.sent_at, tell=not screening.was_answered(turn, message)):
        if not (is_photo := bool(pictures) and _answered_by_photos(turn, message, pictures)):
            _respond(turn, message)
        edited_messages.note_effects(turn, message)
        record(turn, message.replace(text=f"[Sent a photo] {message.text}".strip()) if is_photo else message)


def _answered_by_photos(turn: Turn, message: Message, pictures: tuple[bytes, ...]) -> bool:
    """Beside a file or a command, a picture is only an illustration."""
    if message.uploads or message.text.lstrip().startswith("/"):
        return False
    if screening.was_answered(turn, message) and conversation.is_an_emergency(turn):
        return True
    turn.may_ask = not screening.has_just_asked(turn, message)
    return photos.respond(turn, message, pictures) or not message.text.strip()


def _respond(turn: Turn, message: Message) -> None:
    try:
        with turn.all_or_nothing():
            _route(turn, message)
    except (ConflictError, StorageError):
        raise
    except (CoachError, ValidationError) as error:
        if isinstance(error, NoProfileError) and flow.carry_on(turn, "That comes once you are set up."):
            onboarding.after_message(turn, message)
        else:
            turn.say(_refusal(error))
    else:
        onboarding.after_message(turn, message)


def _route(turn: Turn, message: Message) -> None:
    text = message.text.strip()
    turn.may_ask = not screening.has_just_asked(turn, message)
    if message.uploads:
        uploads.receive(turn, message.uploads)
    elif len(text) > LONGEST_MESSAGE:
        turn.say(TOO_LONG)
    elif (message.edit_of or message.forwarded) and not message.button:
        edited_messages.respond(turn, message, already_answered=screening.was_answered(turn, message))
    elif message.button or text.startswith("/"):
        # Commands and buttons work in every state, so an open question never traps anyone.
        if turn.may_ask:
            turn.drop_question()
        _run(turn, message.button or text)
    elif _answers_question(turn, text, flagged=screening.was_answered(turn, message)):
        return
    elif turn.is_onboarding:
        onboarding.answer(turn, message, already_answered=screening.was_answered(turn, message))
    else:
        conversation.respond(turn, message, already_answered=screening.was_answered(turn, message))


def _run(turn: Turn, line: str, *, confirmed: bool = False) -> None:
    dispatch.run(turn, line, confirmed=confirmed)
    if line == NoFlag.wire and turn.state.mode == "onboarding":
        flow.carry_on(turn, "Back to setting you up.")


def _answers_question(turn: Turn, text: str, *, flagged: bool) -> bool:
    # Read from the file itself: if that is broken, nobody knows what these words answer.
    state = turn.context.files.read_or_new(CHAT_STATE)
    question, asked_at = state.question, state.asked_at
    # A message that raised a health flag is no answer, and the notice may have asked its own question.
    if question is None or flagged:
        return False
    if asked_at and turn.came_after_the_message(asked_at) and not (question.on_text or question.phrase):
        # A yes to a question that its sender had not seen is no consent.
        return False
    turn.drop_question()
    if asked_at is None or turn.context.now - asked_at > QUESTION_LASTS:
        return False
    answer = _action_for(question, text)
    if answer is None:
        if question.phrase:
            turn.say(f'That was not "{question.phrase}", so nothing was changed.')
        return bool(question.phrase)
    try:
        _run(turn, answer, confirmed=bool(question.phrase))
    except NotAnAnswerError:
        return False
    return True


def _action_for(question: Question, text: str) -> str | None:
    words = " ".join(re.findall(r"\w+", text.lower()))
    if question.phrase:
        return question.on_yes if words == question.phrase else None
    if question.on_yes and words in (PLAIN_YES if question.plain_yes else YES):
        return question.on_yes
    if question.on_no and words in NO:
        return question.on_no
    if question.on_no == NoFlag.wire and (HEALTH_YES.fullmatch(words) or HEALTH_NO.fullmatch(words)):
        return question.on_yes if HEALTH_YES.fullmatch(words) else question.on_no
    return f"{question.on_text} {text}" if question.on_text else None


def _refusal(error: CoachError | ValidationError) -> Reply:
    if isinstance(error, NoProfileError):
        return Reply("I need to know a little about you first.", rows([Button("Set me up", "/start")]))
    if isinstance(error, ValidationError):
        return Reply(f"That value does not fit ({first_problem(error)}). Nothing was changed; try again.")
    return Reply(str(error))

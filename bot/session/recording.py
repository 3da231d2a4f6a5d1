"""Keeps the transcript, so that the model knows what was just said, by commands and buttons too."""

import re
from contextlib import suppress

from bot.agent.gate import may_use_model
from bot.agent.transcript import Speaker, add_entries
from bot.session.message import Message
from bot.session.secrets import without_secrets
from bot.session.turn import Turn
from coach.store.errors import BrokenFileError, NewerFormatError

# These carry join codes, keys, other people's spend or what may be about to be erased.
_PRIVATE = re.compile(
    r"(?i)/?(?:start|invite|link|(?:dis)?connect|usage|export|reset|memory|more_memories|forget|undo_memory)"
)
_ADDRESS_OR_CODE = re.compile(r"https?://\S+|(?<=/start )\S*[A-Z0-9]\S*")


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
        return f"[Tapped a button: {message.button.partition(' ')[0]}]"
    return f"[Sent a file] {message.text}".strip() if message.uploads else message.text


def _harmless(text: str) -> str:
    return without_secrets(_ADDRESS_OR_CODE.sub("[hidden]", text))

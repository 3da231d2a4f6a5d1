"""Takes pasted keys out of a message, and leaves references that a handler can redeem."""

import re
from collections.abc import Callable
from contextlib import suppress
from datetime import timedelta
from secrets import token_hex

from coach.athlete.context import Context
from coach.ops.connections import awaited_paste
from coach.store.errors import BrokenFileError, NewerFormatError
from coach.store.secrets import SECRETS, PastedSecret

UNREDEEMED_LASTS = timedelta(days=1)
MIN_RANDOM_LENGTH = 20

_REFERENCE = re.compile(r"\[secret:[0-9a-f]{8}\]")
_CONNECT = re.compile(r"(\s*/connect(?:@\w+)?\s+)(\S+)(?:(\s+)(\S.*))?", re.IGNORECASE | re.DOTALL)
_KNOWN_SHAPES = re.compile(
    r"""
      (?:^|[?&\#])(?:code|\w*token|api_?key|\w*secret)=[^&\s]{6}  # an OAuth redirect address
    | \b(?:sk-|AIza|gh[pousr]_|xox[abp]-)[\w-]{16}               # providers' keys
    | \d{5}(?::|%3A)[\w-]{30}                                    # a Telegram bot's token
    | \beyJ[\w-]{8,}\.[\w-]{8}                                   # a JSON web token
    | \b[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}\b            # a UUID
    """,
    re.VERBOSE | re.ASCII,
)
_LONG_RUN = re.compile(rf"[A-Za-z0-9_+/=-]{{{MIN_RANDOM_LENGTH},}}")
_ONE_LONG_WORD = re.compile(r"[!-~]{20,}")
_PUNCTUATION = "\"'`<>()[],.;!?“”‘’"


def hide_secrets(context: Context, text: str) -> str:
    """The text with a reference in place of each key. The keys go to the athlete's secrets file."""
    found: dict[str, PastedSecret] = {}

    def keep(value: str) -> str:
        reference = f"[secret:{token_hex(4)}]"
        found[reference] = PastedSecret(value=value, pasted_at=context.now)
        return reference

    hidden = _replace_secrets(_as_a_command(context, text), keep)
    if found:
        stored = context.files.read_or_new(SECRETS)
        oldest = context.now - UNREDEEMED_LASTS
        recent = {reference: old for reference, old in stored.pasted.items() if old.pasted_at > oldest}
        context.files.write(SECRETS, stored.replace(pasted=recent | found))
    return hidden


def without_secrets(text: str) -> str:
    return _replace_secrets(text, lambda _: "[hidden]")


def references_in(text: str) -> list[str]:
    return _REFERENCE.findall(text)


def redeem(context: Context, words: str) -> str | None:
    """The key behind the first reference in `words`. It is handed over once."""
    stored = context.files.read_or_new(SECRETS)
    for reference in references_in(words):
        if reference in stored.pasted:
            others = {other: kept for other, kept in stored.pasted.items() if other != reference}
            context.files.write(SECRETS, stored.replace(pasted=others))
            return stored.pasted[reference].value
    return None


def _as_a_command(context: Context, text: str) -> str:
    """What /connect asked for goes to /connect, in whatever state the chat is and however plain it looks."""
    keys = [word for word in text.split() if _looks_secret(word.strip(_PUNCTUATION))]
    keys = keys or ([text.strip()] if _ONE_LONG_WORD.fullmatch(text.strip()) else [])
    if len(keys) == 1 and not text.lstrip().startswith("/"):
        with suppress(BrokenFileError, NewerFormatError):
            if awaited := awaited_paste(context):
                return f"/connect {awaited.service} {keys[0]}"
    return text


def _replace_secrets(text: str, stand_in: Callable[[str], str]) -> str:
    def in_word(word: str) -> str:
        bare = word.strip(_PUNCTUATION)
        return word.replace(bare, stand_in(bare)) if _looks_secret(bare) else word

    connect = _CONNECT.fullmatch(text.rstrip())
    if connect and connect[4]:
        return f"{connect[1]}{in_word(connect[2])} {stand_in(connect[4].strip(_PUNCTUATION))}"
    return re.sub(r"\S+", lambda word: in_word(word[0]), text)


def _looks_secret(word: str) -> bool:
    return bool(_KNOWN_SHAPES.search(word)) or any(map(_looks_random, _LONG_RUN.findall(word)))


def _looks_random(run: str) -> bool:
    """A heuristic: names, dates and workouts break into short pieces, and seldom change case."""
    if len(re.sub(r"[A-Z][a-z]{3,}", "", run)) < len(run) / 3:
        return False
    pieces = re.split(r"[_+/=-]", run)
    long_pieces = [piece for piece in pieces if len(piece) >= MIN_RANDOM_LENGTH]
    mixes_digits_in = any(len(re.findall(r"\d[A-Za-z]|[A-Za-z]\d", piece)) >= 2 for piece in long_pieces)
    return mixes_digits_in or len(re.findall(r"[a-z][A-Z]|[A-Z]{2}[a-z]|[A-Z]\d[A-Za-z]|\d[A-Z]", run)) >= 5

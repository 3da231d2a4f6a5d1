"""What a button, or a typed answer, asks for: a record, and the one place where it becomes text and back.

Buttons stay in chats for ever and open questions are stored, so any text once sent must stay readable.
"""

import re
from functools import cache
from string import Formatter
from typing import ClassVar, Self, get_args, get_origin

from pydantic import ValidationError

from coach.records.base import Record
from coach.records.text import digest_of

# Telegram's limit on a button's data, the tightest of any channel.
MAX_ACTION_BYTES = 64
NO_LONGER_WORKS = "That button no longer works. Send /help to see what I can do."
STAMP = re.compile(r" @([0-9a-f]{6})$")


class Action(Record):
    """A subclass gives its fields, and in `wire` the text that it is sent as, which starts with its name.

    `{field}` is one word, or a word for each item of a tuple. `{field...}` is any text. `{field:word}` is
    that word when the field is true. A field with a default may be missing, and is left out when empty.
    """

    wire: ClassVar[str]
    stamp: str | None = None
    """A digest of what the button was shown with."""

    def __str__(self) -> str:
        text = ""
        for before, name, word, _ in Formatter().parse(self.wire):
            value = getattr(self, name.removesuffix("...")) if name else None
            written = word if word and value else "" if word or value is None else _words_of(value)
            text += before + written if written else before.removesuffix(" ")
        return f"{text} @{self.stamp}" if self.stamp else text

    @classmethod
    def parse(cls, text: str) -> Self | None:
        """None if the text is not a well-formed action of this kind."""
        stamp = STAMP.search(text)
        found = _pattern_of(cls).fullmatch(STAMP.sub("", text).strip())
        if found is None:
            return None
        given: dict[str, object] = {"stamp": stamp and stamp[1]}
        for name, words in found.groupdict().items():
            if words is not None:
                kind = cls.model_fields[name].annotation
                given[name] = True if kind is bool else words.split() if get_origin(kind) is tuple else words
        try:
            return cls.model_validate(given)
        except ValidationError:
            return None

    @property
    def fits_a_button(self) -> bool:
        return len(str(self).encode()) <= MAX_ACTION_BYTES

    def stamped(self, *shown: object) -> Self:
        """For a subject that can change, or whose id can be reused. The handler checks `was_shown_with`."""
        return self.model_copy(update={"stamp": digest_of(*shown)})

    def was_shown_with(self, *current: object) -> bool:
        """Whether it was stamped with these. One with no stamp passes."""
        return self.stamp in (None, digest_of(*current))


class RiskyAction(Action):
    """A change that may be met with warnings, and then offered again with `anyway` set."""

    anyway: bool = False


def name_in(text: str) -> str:
    """The name that an action's text, or its `wire`, starts with."""
    return next(iter(text.split(maxsplit=1)), "")


def _words_of(value: object) -> str:
    return " ".join(map(str, value)) if isinstance(value, tuple) else str(value)


@cache
def _pattern_of(kind: type[Action]) -> re.Pattern[str]:
    pattern = ""
    for before, slot, word, _ in Formatter().parse(kind.wire):
        fixed = before.removesuffix(" ")
        pattern += re.escape(fixed)
        if slot:
            name = slot.removesuffix("...")
            field = kind.model_fields[name]
            if word:
                value = re.escape(word)
            elif get_origin(field.annotation) is tuple:
                value = r"\S+(?: \S+)*" if str in get_args(field.annotation) else r"\d+(?: \d+)*"
            else:
                value = r"\S+?" if slot == name else ".+?"
            pattern += f"(?:{before[len(fixed) :]}(?P<{name}>{value})){'' if field.is_required() else '?'}"
    return re.compile(pattern, re.DOTALL)

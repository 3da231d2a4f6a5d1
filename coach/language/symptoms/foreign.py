"""Tells when a message is not in English, so that its symptoms would go unread."""

import unicodedata
from functools import cache

from coach.language.symptoms.second_reader import trained
from coach.records.text import folded, words_of

FEWEST_UNKNOWN_WORDS = 3


def is_foreign(text: str) -> bool:
    """Partly in another script, or mostly words that no English example holds."""
    if has_another_script(text):
        return True
    words = [word for word in words_of(text) if word.isalpha()]
    unknown = [word for word in words if word not in _english()]
    is_accented = any(letter.isalpha() and not letter.isascii() for letter in text)
    return len(unknown) >= FEWEST_UNKNOWN_WORDS - is_accented and 2 * len(unknown) > len(words)


def has_another_script(text: str) -> bool:
    """A lone letter, as in `Δ` or a shrug, is only a symbol."""
    return (
        sum(letter.isalpha() and "LATIN" not in unicodedata.name(letter, "") for letter in folded(text)) > 1
    )


@cache
def _english() -> frozenset[str]:
    return frozenset(trained()["english"].split())

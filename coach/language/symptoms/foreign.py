"""Tells when a message is not in English, so that its symptoms would go unread."""

from functools import cache

from coach.language.symptoms.second_reader import trained
from coach.records.text import words_of

FEWEST_UNKNOWN_WORDS = 3


def is_foreign(text: str) -> bool:
    """Mostly in another script, or mostly words that no English example holds."""
    words = [word for word in words_of(text) if word.isalpha()]
    letters = "".join(words)
    if 2 * sum(not letter.isascii() for letter in letters) > len(letters):
        return True
    unknown = [word for word in words if word not in _english()]
    is_accented = any(letter.isalpha() and not letter.isascii() for letter in text)
    return len(unknown) >= FEWEST_UNKNOWN_WORDS - is_accented and 2 * len(unknown) > len(words)


@cache
def _english() -> frozenset[str]:
    return frozenset(trained()["english"].split())

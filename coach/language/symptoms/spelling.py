"""Mends the spelling of the words that cues depend on."""

import re
from difflib import get_close_matches
from functools import cache, lru_cache

from coach.language.symptoms.lexicon import lists_in

LONG_WORD_LETTERS = 7
LONG_WORD_LIKENESS = 0.85
MISTAKEN_FOR_EACH_OTHER = ("qwertyuiop", "asdfghjkl", "zxcvbnm", "aeiou")


@lru_cache(maxsize=4096)
def respelled(word: str) -> str:
    lists = lists_in("spelling")
    if word in lists["shorthand"]:
        return str(lists["shorthand"][word])
    if any(word in words for words in lists.values()):
        return word
    if meant := _misspellings().get(word) or _undoubled().get(_single(word)):
        return meant
    if len(word) < LONG_WORD_LETTERS or word.endswith("ly"):
        return word
    alike = [known for known in _words("long_words") if known[0] == word[0]]
    return next(iter(get_close_matches(word, alike, n=1, cutoff=LONG_WORD_LIKENESS)), word)


def _words(*names: str) -> list[str]:
    return [word for name in names for word in lists_in("spelling")[name]]


@cache
def _misspellings() -> dict[str, str]:
    slips = {slip: word for word in _words("key_words") for slip in _slips(word)}
    return slips | {swap: word for word in _words("key_words", "crowded_words") for swap in _swaps(word)}


@cache
def _undoubled() -> dict[str, str]:
    return {_single(word): word for word in _words("key_words", "crowded_words")}


def _slips(word: str) -> list[str]:
    """An inner letter dropped, or any but the first changed for a neighbour: on the keyboard, or a vowel."""
    dropped = [word[:at] + word[at + 1 :] for at in range(1, len(word) - 1)]
    changed = [
        word[:at] + key + word[at + 1 :] for at in range(1, len(word)) for key in _neighbours(word[at])
    ]
    return dropped + changed


def _neighbours(letter: str) -> str:
    rows = [row for row in MISTAKEN_FOR_EACH_OTHER if letter in row]
    return "".join(row[max(row.index(letter) - 1, 0) : row.index(letter) + 2] for row in rows)


def _swaps(word: str) -> list[str]:
    return [word[:at] + word[at + 1] + word[at] + word[at + 2 :] for at in range(len(word) - 1)]


def _single(word: str) -> str:
    return re.sub(r"(.)\1+", r"\1", word)

"""Mends the spelling of the words that cues depend on."""

import re
from difflib import get_close_matches
from functools import cache, lru_cache

SHORTHAND = {
    "abit": "a bit", "ackilles": "achilles", "acheing": "aching", "achey": "achy", "aint": "isnt",
    "b4": "before", "bc": "because", "cannot": "cant", "cos": "because", "coz": "because", "cuz": "because",
    "diarea": "diarrhea", "feaver": "fever", "flue": "flu", "hav": "have", "hert": "hurt",
    "hurtz": "hurts", "nee": "knee", "payn": "pain", "rly": "really", "soar": "sore", "tho": "though",
    "thru": "through", "tite": "tight", "ancle": "ankle", "brethe": "breathe", "cheast": "chest",
    "v": "very", "ticker": "heart", "tickers": "heart is", "hearts": "heart is", "chests": "chest is",
    "throats": "throat is", "breathings": "breathing is", "temps": "temp is", "paining": "hurting",
    "heartrate": "heart rate", "pains": "pain", "cnt": "cant", "canny": "cant", "cannae": "cant",
    "couldnae": "couldnt", "coff": "cough", "palps": "palpitations", "rona": "covid",
    "passd": "passed", "necks": "neck is", "foots": "foot is", "groins": "groin is",
    "nae": "no", "wi": "with", "didnae": "didnt", "isnae": "isnt", "nah": "no",
    "breathin": "breathing", "hurtin": "hurting", "killin": "killing", "coughin": "coughing",
}  # fmt: skip
# Mended for one slip of the thumb.
KEY_WORDS = (
    "ankle", "blacked", "breath", "breathe", "breathing", "breathless", "chest", "collapsed", "cough",
    "coughing", "covid", "dizzy", "faint", "fainted", "fainting", "fever", "fluttering", "groin", "heart",
    "heartbeat", "hurting", "hurts", "injured", "injury", "irregular", "knee", "pain", "painful", "pressure",
    "shoulder", "sprain", "sprained", "strain", "strained", "swollen", "throat", "tight", "twisted",
)  # fmt: skip
# Too close to other words for that, so mended for swapped or doubled letters alone.
CROWDED_WORDS = ("calf", "hurt", "passed", "pulled", "sick")
# Few can spell these, so anything alike will do.
LONG_WORDS = (
    "achilles", "arrhythmia", "bronchitis", "diarrhea", "diarrhoea", "fasciitis", "hamstring", "hamstrings",
    "influenza", "nauseous", "palpitation", "palpitations", "pneumonia", "tendonitis", "tendinitis",
    "temperature", "tightness", "unconscious", "vomiting", "vomited", "consciousness",
)  # fmt: skip
# One slip from a key word, but meant as typed.
REAL_WORDS = {
    "backed", "beath", "breathy", "cheat", "collapses", "conscious", "feint", "fiver", "grin", "hamstrung",
    "hart", "hastings", "heat", "huts", "influence", "injures", "knew", "knie", "lightness", "pan", "pin",
    "spain", "stain", "stained", "temperate", "tightens",
}  # fmt: skip
LONG_WORD_LETTERS = 7
LONG_WORD_LIKENESS = 0.85
MISTAKEN_FOR_EACH_OTHER = ("qwertyuiop", "asdfghjkl", "zxcvbnm", "aeiou")


@lru_cache(maxsize=4096)
def respelled(word: str) -> str:
    if word in SHORTHAND:
        return SHORTHAND[word]
    if word in REAL_WORDS or word in (*KEY_WORDS, *CROWDED_WORDS, *LONG_WORDS):
        return word
    if meant := _misspellings().get(word) or _undoubled().get(_single(word)):
        return meant
    if len(word) < LONG_WORD_LETTERS or word.endswith("ly"):
        return word
    alike = [known for known in LONG_WORDS if known[0] == word[0]]
    return next(iter(get_close_matches(word, alike, n=1, cutoff=LONG_WORD_LIKENESS)), word)


@cache
def _misspellings() -> dict[str, str]:
    slips = {slip: word for word in KEY_WORDS for slip in _slips(word)}
    return slips | {swap: word for word in (*KEY_WORDS, *CROWDED_WORDS) for swap in _swaps(word)}


@cache
def _undoubled() -> dict[str, str]:
    return {_single(word): word for word in (*KEY_WORDS, *CROWDED_WORDS)}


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

"""Brings careless typing to one plain form: lower case, no accents, no apostrophes, cue words respelled."""

import re
import unicodedata
from difflib import get_close_matches
from functools import lru_cache

SYMBOLS = {
    "🤒": " fever ",
    "🤧": " sniffles ",
    "🤮": " vomiting ",
    "°": " degrees ",
    "&": " and ",
    "ß": "ss",
    "œ": "oe",
    "Œ": "oe",
}
SHORTHAND = {
    "abit": "a bit", "ackilles": "achilles", "acheing": "aching", "achey": "achy", "aint": "isnt",
    "b4": "before", "bc": "because", "cannot": "cant", "cos": "because", "coz": "because", "cuz": "because",
    "diarea": "diarrhea", "feaver": "fever", "feinted": "fainted", "fevr": "fever", "flue": "flu",
    "hav": "have", "hert": "hurt", "herts": "hurts", "hrts": "hurts", "hurtin": "hurting", "hurtz": "hurts",
    "nee": "knee", "payn": "pain", "pian": "pain", "rly": "really", "soar": "sore", "tho": "though",
    "thru": "through", "tite": "tight", "troat": "throat", "ancle": "ankle", "brethe": "breathe",
    "breth": "breath", "chst": "chest", "cheast": "chest", "spraind": "sprained", "v": "very",
    "ticker": "heart", "tickers": "heart is", "hearts": "heart is", "chests": "chest is",
    "throats": "throat is", "paining": "hurting", "breating": "breathing",
    "heartrate": "heart rate", "pains": "pain",
}  # fmt: skip
# A short word is mended only for swapped or doubled letters: `never` is one letter from `fever`.
SHORT_WORDS = (
    "ankle", "breath", "breathe", "chest", "cough", "covid", "dizzy", "faint", "fainted", "fever", "groin",
    "heart", "hurts", "hurting", "injured", "injury", "knee", "pain", "painful", "passed", "pulled", "sick",
    "sprain", "swollen", "throat", "tight", "twisted",
)  # fmt: skip
LONG_WORDS = (
    "achilles", "arrhythmia", "bronchitis", "diarrhea", "diarrhoea", "fasciitis", "hamstring", "hamstrings",
    "influenza", "nauseous", "palpitation", "palpitations", "pneumonia", "tendonitis", "tendinitis",
    "temperature", "tightness", "unconscious", "vomiting", "vomited",
)  # fmt: skip
REAL_WORDS = {"paint", "pased", "tightens", "lightness", "conscious", "temperate", "influence", "beath"}
LONG_WORD_LETTERS = 7
LONG_WORD_LIKENESS = 0.85


def any_of(patterns: str) -> str:
    """A pattern for any one of these, given one to a line, as whole words."""
    return r"\b(?:" + "|".join(line.strip() for line in patterns.strip().splitlines()) + r")\b"


def folded(text: str) -> str:
    """Lower case, without accents or apostrophes."""
    text = re.sub(r"[’‘`´]", "'", text.lower())
    text = re.sub(r"\b(i|we|he|she)'ll\b", r"\1 will", text)
    text = re.sub(r"\b(l|d|j|qu|al|all|dell)'", r"\1 ", text).replace("'", "")
    return "".join(char for char in unicodedata.normalize("NFKD", text) if not unicodedata.combining(char))


def plain(text: str) -> str:
    """Words and clause punctuation alone, one space apart."""
    text = re.sub(r"(?i)\bd ?& ?v\b", "vomiting", text)
    for symbol, words in SYMBOLS.items():
        text = text.replace(symbol, words)
    text = re.sub(r"(?<=\d),(?=\d)", ".", folded(text))
    text = re.sub(r"\s[-–—]+\s|[–—()]|:(?!\d)", ", ", text.replace("\n", ". ").replace("w/o", "without"))
    text = re.sub(r"[^\w.,;!?]+", " ", text.replace("w/", "with "))
    text = re.sub(r"\b([a-z]{3,12}?)(schmerzen|schmerz|pijn)\b", r"\1 \2", text)
    text = re.sub(r"[a-z]\w*", lambda word: _respelled(word[0]), text)
    return re.sub(r"\bcan not\b", "cant", text).strip()


@lru_cache(maxsize=4096)
def _respelled(word: str) -> str:
    if word in SHORTHAND:
        return SHORTHAND[word]
    if word in REAL_WORDS or word in SHORT_WORDS or word in LONG_WORDS:
        return word
    for known in SHORT_WORDS:
        if word[0] == known[0] and (_single(word) == _single(known) or _swapped(word, known)):
            return known
    if len(word) < LONG_WORD_LETTERS:
        return word
    alike = [known for known in LONG_WORDS if known[0] == word[0]]
    return next(iter(get_close_matches(word, alike, n=1, cutoff=LONG_WORD_LIKENESS)), word)


def _single(word: str) -> str:
    return re.sub(r"(.)\1+", r"\1", word)


def _swapped(word: str, known: str) -> bool:
    if len(word) != len(known):
        return False
    return any(word[:at] + word[at + 1] + word[at] + word[at + 2 :] == known for at in range(len(word) - 1))

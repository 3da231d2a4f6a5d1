"""Brings careless typing to one plain form: lower case, no accents, no apostrophes, cue words respelled."""

import re

from coach.language.symptoms.lexicon import one_of as one_of
from coach.language.symptoms.spelling import respelled
from coach.records.text import folded

# How much of a message or a note is read. It is more than any chat platform delivers at once.
MOST_CHARACTERS_READ = 40_000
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


def any_of(patterns: str) -> str:
    """Like `one_of`, as whole words."""
    return rf"\b{one_of(patterns)}\b"


def says(pattern: str, text: str) -> bool:
    return re.search(pattern, text) is not None


def plain(text: str) -> str:
    """Words and clause punctuation alone, one space apart."""
    text = re.sub(r"(?i)\bd ?& ?v\b", "vomiting", text)
    text = re.sub(r"(?i)\ba ?& ?e\b", "hospital", text)
    for symbol, words in SYMBOLS.items():
        text = text.replace(symbol, words)
    text = re.sub(r"(?<=\d),(?=\d)", ".", folded(text))
    text = re.sub(r"\s[-–—]+\s|[–—()]|:(?!\d)", ", ", text.replace("\n", ". ").replace("w/o", "without"))
    text = re.sub(r"[^\w.,;!?]+", " ", text.replace("w/", "with "))
    text = re.sub(r"\b([a-z]{3,12}?)(schmerzen|schmerz|pijn)\b", r"\1 \2", text)
    text = re.sub(r"[a-z]\w*", lambda word: respelled(word[0]), text)
    return re.sub(r"\bcan not\b", "cant", text).strip()

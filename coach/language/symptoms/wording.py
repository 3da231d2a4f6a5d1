"""Brings careless typing to one plain form: lower case, no accents, no apostrophes, cue words respelled."""

import re
from functools import cache, lru_cache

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


def one_of(patterns: str) -> str:
    """A pattern for any one of these, given one or more to a line."""
    return "(?:" + "|".join(line.strip() for line in patterns.strip().splitlines()) + ")"


def any_of(patterns: str) -> str:
    """Like `one_of`, as whole words."""
    return rf"\b{one_of(patterns)}\b"


@cache
def compiled(pattern: str) -> re.Pattern[str]:
    """Patterns are kept as text until first used, so a command that reads no words pays for none."""
    return re.compile(pattern)


# Every symptom in a clause asks the same things of the sentence around it.
@lru_cache(maxsize=256)
def says(pattern: str, text: str) -> bool:
    return compiled(pattern).search(text) is not None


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

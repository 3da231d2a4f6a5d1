"""Finds phrases anywhere in a text. They are the grammar's templates, in `coach/library/language`.

`<start>` and `<end>` stand for the ends of the text.
"""

import re
from datetime import date
from functools import cache, lru_cache
from itertools import accumulate

from coach import library
from coach.language.grammar import LONGEST_SENTENCE, Grammar, tidy
from coach.language.vocabulary.found import Found, in_order

_ENDS = {"start": "qstart", "end": "qend"}
# Only where a date stands matters here.
_ANY_DAY = date(2000, 1, 1)


def phrases_in(text: str, file: str) -> list[Found[str]]:
    """The name of each phrase and where it stands. Of two that overlap, the first and longer is kept."""
    return in_order(_found(text, file))


def names_in(text: str, file: str) -> set[str]:
    """The names of all the phrases, overlapping or not."""
    return {found.value for found in _found(text, file)}


@lru_cache(maxsize=64)
def _found(text: str, file: str) -> list[Found[str]]:
    typed = re.finditer(r"\S+", text[: LONGEST_SENTENCE - len(" qstart qend")])
    words = [Found(word, *each.span()) for each in typed for word in tidy(each[0]).split()]
    words = [Found(_ENDS["start"], 0, 0), *words, Found(_ENDS["end"], len(text), len(text))]
    line = " ".join(word.value for word in words)
    starts = list(accumulate((len(word.value) + 1 for word in words), initial=0))
    found = []
    for match in _grammar(file).matches(line, _ANY_DAY):
        outside = {side: len(slot.text) + 1 for side, slot in match.slots.items()}
        first, end = outside.get("before", 0), len(line) + 1 - outside.get("after", 0)
        # A wildcard may stop inside a word.
        if first in starts and end in starts and first < end:
            found.append(
                Found(match.name, words[starts.index(first)].start, words[starts.index(end) - 1].end)
            )
    return found


@cache
def _grammar(file: str) -> Grammar:
    written = library.read("language", file)
    anywhere = {
        name: [f"[{{words:before}} ]({each})[ {{words:after}}]" for each in templates]
        for name, templates in written["phrases"].items()
    }
    return Grammar(anywhere, _ENDS | written.get("rules", {}))

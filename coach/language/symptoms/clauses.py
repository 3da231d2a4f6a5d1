"""Cuts a message into clauses, since negation, tense and subject seldom reach past one."""

import re
from functools import cache
from typing import NamedTuple

from coach.language.symptoms.lexicon import expanded, lists_in, pattern
from coach.language.symptoms.wording import plain

CLAUSES_IN_REACH = 6
# Each symptom is judged against its whole clause, so a run-on is cut into pieces to keep the cost linear.
# The pieces overlap, so that every symptom is whole in one of them.
LONGEST_CLAUSE_WORDS = 40
OVERLAP_WORDS = 10
LONGEST_WORD = 40
SENTENCE = r"(?:[^.!?;]|(?<=\d)\.(?=\d))+[.!?;]*"


class Clause(NamedTuple):
    """`earlier` and `later` are the nearest other clauses of its sentence. `following` may be in the next."""

    text: str
    earlier: tuple[str, ...]
    later: tuple[str, ...]
    in_question: bool
    sentence_number: int
    following: str = ""

    @property
    def sentence(self) -> str:
        return ", ".join((*self.earlier, self.text, *self.later))


def clauses_of(message: str) -> list[Clause]:
    """In plain form, with each idiom blanked out."""
    text = plain(message)
    for idioms in lists_in("idioms")["idioms"].values():
        text = pattern(idioms).sub("_", text)
    for roundabout, direct in _rewordings():
        text = roundabout.sub(direct, text)
    sentences = enumerate(re.findall(SENTENCE, text))
    clauses = [clause for number, sentence in sentences for clause in _cut(sentence, number)]
    texts = [*(clause.text for clause in clauses), ""]
    return [clause._replace(following=texts[at + 1]) for at, clause in enumerate(clauses)]


@cache
def _rewordings() -> list[tuple[re.Pattern[str], str]]:
    pairs = lists_in("grammar")["said_directly"].items()
    return [(re.compile(expanded(roundabout)), direct) for roundabout, direct in pairs]


def _cut(sentence: str, number: int) -> list[Clause]:
    whole = pattern(r",|\b{conjunction}\b", whole_words=False).split(sentence.rstrip(".!?;"))
    parts, reach = [piece for part in whole for piece in _pieces(part)], CLAUSES_IN_REACH
    asks = "?" in sentence
    return [
        Clause(
            part, tuple(parts[max(at - reach, 0) : at]), tuple(parts[at + 1 : at + 1 + reach]), asks, number
        )
        for at, part in enumerate(parts)
    ]


def _pieces(clause: str) -> list[str]:
    words = [word[:LONGEST_WORD] for word in clause.split()]
    starts = range(0, max(len(words) - OVERLAP_WORDS, 1), LONGEST_CLAUSE_WORDS - OVERLAP_WORDS)
    return [" ".join(words[start : start + LONGEST_CLAUSE_WORDS]) for start in starts if words]

"""Cuts a message into clauses, since negation, tense and subject seldom reach past one."""

import re
from typing import NamedTuple

from coach.language.symptoms.body import PART
from coach.language.symptoms.idioms import without_idioms
from coach.language.symptoms.wording import any_of, compiled, one_of, plain

Span = tuple[int, int]

CLAUSES_IN_REACH = 6
# Each symptom is judged against its whole clause, so a run-on is cut into pieces to keep the cost linear.
# The pieces overlap, so that every symptom is whole in one of them.
LONGEST_CLAUSE_WORDS = 40
OVERLAP_WORDS = 10
LONGEST_WORD = 40
SENTENCE = r"(?:[^.!?;]|(?<=\d)\.(?=\d))+[.!?;]*"
CONJUNCTION = any_of(r"""
    and|but|because|though|although|however|then|except|yet|whereas
    so(?= (?:i|im|ill|no|skip\w*|can|should|what|we|my)\b)
    aber|und|mais|et|pero|y|mas|maar
""")
ME_AND_ANOTHER = (
    r"^(?:both )?(?:me and (?:my|the) \w+|(?:my|the) \w+ and (?:i|me)(?= (?:both|have|are|got)\b)) "
)
LINKED_PARTS = rf"({PART}|\bchest|\bjaw|\bblades) and (?=(?:my |the )?(?:left |right )?(?:{PART}|chest\b))"

OWNED_PART = (
    r"(?:left |right )?(?:chest|heart|knee|back|ankle|leg|foot|hip|calf|shin)s?\b(?! (?:to|on|up|in)\b)"
)
HAS_NOT = r"\b(?:not|hasnt|havent|wont|doesnt|didnt|isnt|never)"
GONE_AWAY = any_of("gone|go(?:ing)? away|clear(?:ed|ing)|heal(?:ed|ing)?|eas(?:ed?|ing)|shift(?:ed|ing)?")
SYMPTOM = one_of("pain|hurting|limping|coughing|breath|gasping|dizzy")
# Wording that would mislead: an "and" that parts no clauses, a negator that denies nothing, autocorrect.
SAID_DIRECTLY = {
    r"\b(?:cheat|chess|crest) (?=pain|tightness|pressure)": "chest ",
    rf"\b(?:ma|me|mi) (?={OWNED_PART})": "my ",
    r"\b2 (?=breathe?\b)": "to ",
    r"\band (?=stayed there|stuck there)": "plus ",
    r"\b(?:couldnt|cant) (?:wake|rouse) me\b": "says i was unconscious",
    r"\bhot and cold(?= all| since|$|[.,])": "feverish",
    r"\bblack and blue\b": "bruised",
    r"\b(?:not|havent|hasnt|wasnt|isnt) (?:been |really )?able to\b": "cant",
    rf"{HAS_NOT} (?:stop|stopped|quit) (?=\w+ing\b)": "keeps ",
    rf"{HAS_NOT} (?:\w+ly |yet )?{GONE_AWAY}": "persists",
    rf"\b((?:cant|couldnt) (?:\w+ ){{1,5}})without (?=(?:\w+ ){{0,3}}{SYMPTOM})": r"\1with ",
    rf"(?:^|(?<=[.,!] ))({PART}|chest)[.!]+ ": r"\1 ",  # "Chest. Hurts."
}


class Clause(NamedTuple):
    """`earlier` and `later` are the nearest other clauses of its sentence.

    `previous` and `following` are its two neighbours, whichever sentence they are in.
    """

    text: str
    earlier: tuple[str, ...]
    later: tuple[str, ...]
    in_question: bool
    previous: str = ""
    following: str = ""

    @property
    def sentence(self) -> str:
        return ", ".join((*self.earlier, self.text, *self.later))

    def spans(self, *patterns: str) -> list[Span]:
        return [found.span() for pattern in patterns for found in compiled(pattern).finditer(self.text)]


def clauses_of(message: str) -> list[Clause]:
    text = without_idioms(plain(message))
    for roundabout, direct in SAID_DIRECTLY.items():
        text = compiled(roundabout).sub(direct, text)
    clauses = [clause for sentence in re.findall(SENTENCE, text) for clause in _cut(sentence)]
    texts = ["", *(clause.text for clause in clauses), ""]
    return [clause._replace(previous=texts[at], following=texts[at + 2]) for at, clause in enumerate(clauses)]


def _cut(sentence: str) -> list[Clause]:
    # "My knee and ankle hurt" is one statement.
    joined = sentence.rstrip(".!?;")
    if " and " in joined:
        joined = re.sub(ME_AND_ANOTHER, "we ", re.sub(LINKED_PARTS, r"\1 plus ", joined))
    parts = [piece for part in re.split(f",|{CONJUNCTION}", joined) for piece in _pieces(part)]
    in_question = "?" in sentence
    return [
        Clause(
            text=part,
            earlier=tuple(parts[max(at - CLAUSES_IN_REACH, 0) : at]),
            later=tuple(parts[at + 1 : at + 1 + CLAUSES_IN_REACH]),
            in_question=in_question,
        )
        for at, part in enumerate(parts)
    ]


def _pieces(clause: str) -> list[str]:
    words = [word[:LONGEST_WORD] for word in clause.split()]
    starts = range(0, max(len(words) - OVERLAP_WORDS, 1), LONGEST_CLAUSE_WORDS - OVERLAP_WORDS)
    return [" ".join(words[start : start + LONGEST_CLAUSE_WORDS]) for start in starts if words]

"""Cuts a message into clauses, since negation, tense and subject seldom reach past one."""

import re
from dataclasses import dataclass, replace

from coach.training.safety.body import PART
from coach.training.safety.idioms import without_idioms
from coach.training.safety.wording import plain

REACH = 6
SENTENCE = r"(?:[^.!?;]|(?<=\d)\.(?=\d))+[.!?;]*"
JOINTS = (
    r",|\b(?:and|but|because|though|although|however|then|except|yet|whereas"
    r"|so(?= (?:i|im|ill|no|skip\w*|can|should|what|we|my)\b)|aber|und|mais|et|pero|y|mas|maar)\b"
)
SHARED_SUBJECT = (
    r"^(?:both )?(?:me and (?:my|the) \w+|(?:my|the) \w+ and (?:i|me)(?= (?:both|have|are|got)\b)) "
)
LINKED_PARTS = rf"({PART}|\bchest|\bjaw|\bblades) and (?=(?:my |the )?(?:left |right )?(?:{PART}|chest\b))"
# Wording that would mislead: an "and" that parts no clauses, a negator that denies nothing, autocorrect.
SAID_DIRECTLY = {
    r"\b(?:cheat|chess|crest) (?=pain|tightness|pressure)": "chest ",
    r"\b(?:ma|me|mi) (?=(?:left |right )?(?:chest|heart|knee|back|ankle|leg|foot|hip|calf"
    r"|shin)s?\b(?! (?:to|on|up|in)\b))": "my ",
    r"\band (?=stayed there|stuck there)": "plus ",
    r"\b(?:couldnt|cant) (?:wake|rouse) me\b": "says i was unconscious",
    r"\bhot and cold(?= all| since|$|[.,])": "feverish",
    r"\bblack and blue\b": "bruised",
    r"\b(?:not|havent|hasnt|wasnt|isnt) (?:been |really )?able to\b": "cant",
    r"\b(?:not|hasnt|havent|wont|doesnt|didnt|isnt|never) (?:stop|stopped|quit) (?=\w+ing\b)": "keeps ",
    r"\b(?:not|hasnt|havent|wont|doesnt|didnt|isnt|never) (?:\w+ly |yet )?"
    r"(?:gone|go(?:ing)? away|clear(?:ed|ing)|heal(?:ed|ing)?|eas(?:ed?|ing)|shift(?:ed|ing)?)\b": "persists",
    r"\b((?:cant|couldnt) (?:\w+ ){1,5})without (?=(?:\w+ ){0,3}(?:pain|hurting|limping|coughing|breath"
    r"|gasping|dizzy))": r"\1with ",
}


@dataclass(frozen=True)
class Clause:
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


def clauses_of(message: str) -> list[Clause]:
    clauses = []
    text = without_idioms(plain(message))
    for roundabout, direct in SAID_DIRECTLY.items():
        text = re.sub(roundabout, direct, text)
    # "Chest. Hurts." is one statement.
    text = re.sub(rf"(?:^|(?<=[.,!] ))({PART}|chest)[.!]+ ", r"\1 ", text)
    for sentence in re.findall(SENTENCE, text):
        # "My knee and ankle hurt" is one statement.
        joined = re.sub(LINKED_PARTS, r"\1 plus ", sentence.rstrip(".!?;"))
        joined = re.sub(SHARED_SUBJECT, "we ", joined)
        parts = [" ".join(part.split()) for part in re.split(JOINTS, joined) if part.strip()]
        for at, part in enumerate(parts):
            earlier, later = parts[max(at - REACH, 0) : at], parts[at + 1 : at + 1 + REACH]
            clauses.append(Clause(part, tuple(earlier), tuple(later), "?" in sentence))
    texts = ["", *(clause.text for clause in clauses), ""]
    return [replace(clause, previous=texts[at], following=texts[at + 2]) for at, clause in enumerate(clauses)]

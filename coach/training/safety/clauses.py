"""Cuts a message into clauses, since negation, tense and subject seldom reach past one."""

import re
from dataclasses import dataclass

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
LINKED_PARTS = rf"({PART}|\bchest|\bjaw) and (?=(?:my |the )?(?:left |right )?(?:{PART}|chest\b))"


@dataclass(frozen=True)
class Clause:
    """`earlier` and `later` are the nearest other clauses of its sentence."""

    text: str
    earlier: tuple[str, ...]
    later: tuple[str, ...]
    in_question: bool

    @property
    def sentence(self) -> str:
        return ", ".join((*self.earlier, self.text, *self.later))


def clauses_of(message: str) -> list[Clause]:
    clauses = []
    # "Chest. Hurts." is one statement.
    text = re.sub(rf"(?:^|(?<=[.,!] ))({PART}|chest)[.!]+ ", r"\1 ", without_idioms(plain(message)))
    for sentence in re.findall(SENTENCE, text):
        # "My knee and ankle hurt" is one statement.
        joined = re.sub(LINKED_PARTS, r"\1 plus ", sentence.rstrip(".!?;"))
        joined = re.sub(SHARED_SUBJECT, "we ", joined)
        parts = [" ".join(part.split()) for part in re.split(JOINTS, joined) if part.strip()]
        for at, part in enumerate(parts):
            earlier, later = parts[max(at - REACH, 0) : at], parts[at + 1 : at + 1 + REACH]
            clauses.append(Clause(part, tuple(earlier), tuple(later), "?" in sentence))
    return clauses

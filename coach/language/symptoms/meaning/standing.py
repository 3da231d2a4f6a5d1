"""How the words of one symptom are meant."""

from typing import Literal

from coach.language.symptoms.clauses import Clause, Span
from coach.language.symptoms.meaning import supposition, tense
from coach.language.symptoms.meaning.negation import is_denied
from coach.language.symptoms.meaning.subject import about_someone_else
from coach.language.symptoms.wording import says

Standing = Literal["now", "unsure", "denied", "over", "past", "other", "supposed"]


def standing_of(clause: Clause, span: Span) -> Standing:
    start, end = span
    before, words, after = clause.text[:start], clause.text[start:end], clause.text[end:]
    if about_someone_else(clause, before, words):
        return "other"
    if supposition.is_owned_afterwards(clause):
        return "now"
    if supposition.is_supposed(clause, before):
        return "supposed"
    if tense.has_ended(before, after):
        return "over"
    if is_denied(clause, before, words):
        return "over" if says(r"\bany ?more\b", after) else "denied"
    if tense.is_looked_back_on(before, words):
        return "past"
    if tense.was_long_ago(clause):
        return "unsure" if tense.may_linger(clause) else "past"
    if supposition.is_a_general_question(clause) or says(supposition.HEDGED, before):
        return "unsure"
    return "now"

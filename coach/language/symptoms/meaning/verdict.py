"""What to do about one mention of a symptom. The graver it is, the less it takes to act or ask."""

from typing import Literal

from coach.language.symptoms.clauses import Clause
from coach.language.symptoms.meaning.standing import Standing, standing_of
from coach.language.symptoms.meaning.subject import SOMEONE_ELSE
from coach.language.symptoms.meaning.tense import is_well_again
from coach.language.symptoms.mention import Mention
from coach.language.symptoms.wording import any_of, says

Verdict = Literal["flag", "doubt", "niggle", "past", "over", "other", "nothing"]

RECENTLY = any_of("last week|weeks? ago")
THIS_SEASON = any_of("last month|a month ago|last time")
A_DOCTOR = any_of("doctor|doc|gp|cardiologist|nurse|paramedics?|hospital")
PLANNING = any_of("what|how|should|would|will|ill|id|ever|stop|call")


def verdict_on(mention: Mention, clause: Clause) -> Verdict:
    standing = standing_of(clause, mention.span)
    if mention.complaint.severity == "severe" and mention.strength == "clear":
        if _needs_a_doctor(standing, clause):
            return "flag"
        if _may_need_a_doctor(standing, clause):
            return "doubt"
    if standing in ("denied", "supposed"):
        return "nothing"
    if standing in ("over", "past", "other"):
        return standing
    if mention.strength == "niggle":
        return "nothing" if says(r"\byour\b", clause.text) else "niggle"
    clear = standing == "now" and mention.strength == "clear" and not is_well_again(clause)
    return "flag" if clear else "doubt"


def _needs_a_doctor(standing: Standing, clause: Clause) -> bool:
    """A severe symptom counts even when it has just passed, or is only a doctor's suspicion."""
    if standing == "past":
        return says(RECENTLY, clause.sentence)
    if standing == "over":
        return says(r"\b(?:was|lasted)\b", clause.following)
    if standing == "unsure":
        return says(A_DOCTOR, clause.text) and not clause.in_question
    return standing == "now"


def _may_need_a_doctor(standing: Standing, clause: Clause) -> bool:
    if standing == "other":
        return not says(SOMEONE_ELSE, clause.text)
    if standing == "past":
        return says(THIS_SEASON, clause.sentence)
    if standing == "supposed":
        # "If I push, the chest pain comes" supposes nothing, since nothing is asked or planned.
        plans = clause.in_question or says(PLANNING, clause.sentence)
        return says(r"\bif\b", clause.text) and not plans
    return standing in ("over", "unsure")

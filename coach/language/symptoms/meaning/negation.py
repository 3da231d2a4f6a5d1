"""Whether a symptom is denied: "no pain", but not "not running today knee hurts"."""

import re

from coach.language.symptoms.body import PART
from coach.language.symptoms.clauses import Clause
from coach.language.symptoms.meaning.subject import MYSELF
from coach.language.symptoms.wording import any_of, one_of, says

NEGATOR = any_of(r"""
    no|not|never|without|zero|nor|neither|nothing|free of|negative for|ruled out
    dont|doesnt|didnt|isnt|wasnt|arent|werent|havent|hasnt|hadnt
    kein\w*|nicht|ohne|pas|sans|plus de|sin|non|senza|niente|nessun|nao|sem|geen|niet|zonder
""")
# Only these may stand between a negator and its symptom.
FILLER = one_of(rf"""
    a|an|any|the|my|that|other|new|further|single|hint|trace|bit|signs?|of|in|it|its|i|im
    more|longer|real|really|actually|even|much|major|too|very|at all|exactly
    have|had|having|got|get|getting|feel|felt|feeling|been|be|is|am|think|notice|noticed|experienced?|cause
    he|tenido|eu|tive|avuto|de|d|me|mi|la|tengo|tenho|ho|fa|estou|com|meer|mehr
    (?:had|have|having|felt|get|got|noticed|an?|of the) (?:{PART}|chest)|(?:\w+ ){{1,2}}n?or
""")
DENIED_BEFORE = one_of(rf"""
    {NEGATOR} (?:{FILLER} )*$
    \b(?:no|any|without|zero|more|neither) (?:{PART}|chest|sharp) $
""")
DENIED_WITHIN = r"^(?:im|am|is|are|was|feel|feeling|been|have|got) (?:\w+ )?(?:not|never|no)\b"
ANSWERED_NO = one_of("none|no|nope|nil|zero|0|0 10|negative")  # "Knee pain: none"

FEARED = any_of("thought|feared|worried")
NOTHING_GRAVE = rf"cold|sick|ill|flu|covid|sprain|injur|{PART}"
FALSE_ALARM = any_of(r"(?:it was|its|was|turned out) (?:to be )?(?:nothing|fine|ok|just \w+)|false alarm")

WORSE_THAN_EVER = any_of("""
    (?:like|do|done) (?:this|that)(?<!or anything like that)
    (?:this|so|that) (?:bad|much|badly)|until|till|before today
""")
NEW_TO_ME = rf"\bnever\b.*{WORSE_THAN_EVER}|\b(?:havent|hadnt) had .* (?:until|till)\b"
# "Never had palpitations before, but had them today"
HAS_IT_NOW = (
    r"(?:(?:today|now|i|ive) )*(?:had|have|got|getting) (?:it|them|one|some)(?: today| now| this \w+)?"
)


def is_denied(clause: Clause, before: str, words: str) -> bool:
    if says(NEW_TO_ME, clause.sentence) or re.fullmatch(HAS_IT_NOW, clause.following):
        return False
    return (
        says(DENIED_BEFORE, before)
        or says(DENIED_WITHIN, words)
        or _is_denied_afterwards(clause)
        or (says(FEARED, before) and says(FALSE_ALARM, clause.following) and says(NOTHING_GRAVE, words))
        or _is_in_a_denied_list(clause)
    )


def _is_denied_afterwards(clause: Clause) -> bool:
    is_a_heading = len(clause.text.split()) <= 2
    answered_no = is_a_heading and re.fullmatch(ANSWERED_NO, clause.following) is not None
    return answered_no or says(r"(?:is|was|are) not there$", clause.text)


def _is_in_a_denied_list(clause: Clause) -> bool:
    """In "no fever, cough or chest pain" the list shares one negator."""
    opens = any(says(rf"{NEGATOR} (?:\w+ ){{0,3}}\w+$", earlier) for earlier in clause.earlier[-3:])
    ends = any(says(r"^(?:\w+ ){0,2}n?or(?: \w+){1,3}$", rest) for rest in (clause.text, *clause.later))
    return opens and ends and not says(MYSELF, clause.text)

"""Whether a symptom is only imagined, guessed at or asked about."""

import re

from coach.language.symptoms.clauses import Clause
from coach.language.symptoms.meaning.subject import MYSELF
from coach.language.symptoms.wording import any_of, compiled, one_of, says

# "It hurts if I run" reports a symptom.
BRINGS_IT_ON = one_of("run|walk|go|push|jog|ride|climb|stand|sit|lie|bend|press|move|try")
SUPPOSING = any_of(rf"""
    (?<!know )(?<!sure )(?<!wonder )(?<!wondering )if(?! i (?:\w+ )?{BRINGS_IT_ON})
    in case|unless|suppose|should i ever
    avoid\w*|prevent\w*|protect|(?:dont|not) want|so i dont|rather not|hope i
    (?:afraid|scared|fear) of|worried (?:about getting|ill)
    (?:worried|afraid|scared|expected|thought) (?:that )?(?:my|it) (?:\w+ ){{0,2}}(?:would|might)
    what (?:is|are|causes)(?! (?:this|wrong|going|happening|up))|whats (?:a|an)
    (?:signs|symptoms) of(?= )(?<!have signs of)|(?:cause|causes|lead to|give me)(?= $)
    (?:read|reading|heard|tell me) about|(?:video|article|podcast|book|talk|study) (?:on|about)
    helps? (?:with|against)(?= $)(?<!need help with)|good for
    (?:do|are|can|should) (?:people|runners|cyclists|athletes)
""")
NEW_SUBJECT = r"(?: \w+){2,}(?<! of)(?<! in)(?<! on) (?:i|im|ive|my)\b"
HEDGED = any_of(r"""
    might|maybe|may be|perhaps|possibly|could be|(?:not sure|dont know|wonder\w*) (?:if|whether)
""")
QUESTION_WORD = any_of("""
    can|could|should|is|are|do|does|would|will|how|what|whats|any|when(?= (?:can|should|is|do))
""")
ASKS = rf"^(?:(?:hey|hi|coach|so|also) )*(?!\w+ (?:barely|hardly|only|still|not)\b){QUESTION_WORD}"
OWNS_IT = any_of(r"my|this|i (?:have(?! to\b)|had|got|get|am|feel|felt|keep|just|\w+ed)|im|ive")
OWNED_AFTERWARDS = (
    r"(?:i|ive) (?:do|did|have|am|get|got|had|keep getting)(?: (?:it|that|this|one|some|them)\b.*)?"
)
# "Is it normal to get chest pain when I run?" and "Is chest pain normal? It began on Monday" both report it.
ASKS_IF_NORMAL = r"\b(?:normal|bad|common|dangerous)\b.*" + any_of(
    f"(?:when|whenever|time) i {BRINGS_IT_ON}|(?:after|during|on) every"
)
# Beginners ask the same about breathlessness, a runny nose or feeling sick, which any hard run brings on.
NEVER_JUST_EFFORT = any_of(r"chest|palpitations?|pain|faint\w*|(?:black|pass)\w* out")
HAS_BEEN_HAPPENING = r"^(?:(?:it|its|this|has) )*" + any_of(r"""
    (?:started|began) (?:this|last|on|yesterday|today|after|a few|\w+day)|happened|happens
    (?:been|keeps) (?:happening|going on)
""")


def is_supposed(clause: Clause, before: str) -> bool:
    """A supposition ends where a new subject begins: `if it matters I had chest pain`."""
    markers = list(compiled(SUPPOSING).finditer(before))
    if markers and not re.match(NEW_SUBJECT, before[markers[-1].end() :]):
        return True
    # "What if I get a cold and a fever?"
    follows_if = bool(clause.earlier) and says(r"\bif i (?:get|have|catch)\b", clause.earlier[-1])
    return follows_if and clause.in_question and not says(MYSELF, before)


def is_a_general_question(clause: Clause) -> bool:
    if not says(ASKS, clause.text) or says(OWNS_IT, clause.text):
        return False
    if not says(NEVER_JUST_EFFORT, clause.text):
        return True
    return not says(ASKS_IF_NORMAL, clause.text) and not says(HAS_BEEN_HAPPENING, clause.following)


def is_owned_afterwards(clause: Clause) -> bool:
    """`Is it normal to have chest pain? Because I do.`"""
    return clause.in_question and re.fullmatch(OWNED_AFTERWARDS, clause.following) is not None

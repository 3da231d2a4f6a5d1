"""Whether a symptom's words are about this athlete, now: negation, subject, tense and supposition."""

import re
from typing import Literal

from coach.training.safety.body import PART
from coach.training.safety.clauses import Clause
from coach.training.safety.subject import MYSELF, about_someone_else
from coach.training.safety.wording import any_of

Standing = Literal["now", "unsure", "denied", "over", "past", "other", "supposed"]

NEGATOR = (
    r"\b(?:no|not|never|without|zero|nor|neither|dont|doesnt|didnt|isnt|wasnt|arent|werent|havent|hasnt|hadnt"
    r"|free of|negative for|ruled out|nothing|kein\w*|nicht|ohne|pas|sans|plus de|sin|non|senza|niente|nessun"
    r"|nao|sem|geen|niet|zonder)"
)
# Only these may stand between a negator and its symptom: "not running today knee hurts" denies nothing.
DENIED_THROUGH = (
    r"(?:a|an|any|the|more|longer|real|really|actually|even|much|major|signs?|of|have|had|having|got|get"
    r"|getting"
    r"|feel|felt|feeling|been|be|in|is|it|its|i|im|am|think|my|that|too|very|at all|other|new|further|exactly"
    r"|hint|trace|bit|single|he|tenido|eu|tive|avuto|notice|noticed|experienced?|cause|de|d|me|mi|la|tengo"
    r"|tenho|ho|fa|estou|com|meer|mehr"
    rf"|(?:had|have|having|felt|get|got|noticed|an?) (?:{PART}|chest)|(?:\w+ ){{1,2}}n?or)"
)
DENIED = rf"{NEGATOR} (?:{DENIED_THROUGH} )*$"
DENIED_OF_PART = rf"\b(?:no|any|without|zero|more|neither) (?:{PART}|chest|sharp) $"
# `Knee pain: none`
DENIED_AFTER = r"(?:none|no|nope|nil|zero|0|0 10|negative)"
FEARED = any_of("thought|feared|worried")
MILD_FEAR = rf"cold|sick|ill|flu|covid|sprain|injur|{PART}"
FALSE_ALARM = any_of(r"(?:it was|its|was|turned out) (?:to be )?(?:nothing|fine|ok|just \w+)|false alarm")
# `Is it normal to have chest pain? Because I do.`
OWNED_AFTER = r"(?:i|ive) (?:do|did|have|am|get|got|had|keep getting)(?: (?:it|that|this|one|some|them)\b.*)?"
DENIED_WITHIN = r"\b(?:im|am|is|are|was|feel|feeling|been|have|got) (?:\w+ )?(?:not|never|no)\b"
WORSE_THAN_EVER = any_of("like (?:this|that)|(?:this|so|that) (?:bad|much|badly)|until|till|before today")
NEW_TO_ME = rf"\bnever\b.*{WORSE_THAN_EVER}|\b(?:havent|hadnt) had .* (?:until|till)\b"
# `Never had palpitations before, but had them today`
HAD_IT_NOW = (
    r"(?:(?:today|now|i|ive) )*(?:had|have|got|getting) (?:it|them|one|some)(?: today| now| this \w+)?"
)
OVER_BEFORE = (
    r"\b(?:recovered from|(?<!get )(?<!getting )(?<!not )over|got rid of|no longer|no more|stopped"
    r"|healed from"
    r"|shaken off|cured|fixed|sorted|solved)"
    r" (?:(?:a|an|my|the|that|this|have|in|feel|\w+(?= $)) )*$"
)
# "First run after the flu" puts it in the past, without saying that it has gone.
AFTER_IT = (
    r"\b(?:after|since|post|back from|return\w* from|comeback from) (?:(?:an?|my|the|that|having|being"
    rf"|{PART}) )*$"
)
OVER_AFTER = (
    rf"(?: (?:in|on) (?:my|the) (?:\w+ )?\w+| {PART})?(?: (?:is|are|has|have|was|seems?|feels?|all|now"
    r"|finally"
    r"|completely|totally|fully|been|ist|est))* (?:gone(?! (?:to|through|round|around|down|up|into"
    r"|from)\b)|free|healed|cleared|resolved|(?<!all )over$|went away"
    r"|disappeared"
    r"|stopped$|broke$|fine|(?:test )?(?:\w+ ){0,2}negative|weg|vorbei|nicht mehr)\b"
)

MONTH = "january|february|march|april|may|june|july|august|september|october|november|december"
LONG_AGO = any_of(rf"""
    last (?:year|month|week|season|spring|summer|autumn|fall|winter|time|christmas|easter
    {MONTH})
    (?:years?|months?|weeks?|ages|while) (?:ago|back)
    in (?:19|20)\d\d|in (?:{MONTH})|as a (?:kid|child|teen\w*)
    in (?:college|school|high school|the past|my \w+ties)
    used to|history of|previous\w*|(?:an|my) old(?! (?:shoes|trainers|bike|saddle|route))
    when i was (?:\d+|young\w*|a)|prone to|letztes jahr
    letzten monat
    annee derniere|an dernier|ano pas+ado|anno scorso|vorig jaar
""")
STILL_GOING = any_of(r"""
    since|still|again|(?:is|its|came|come|are) back|returned|flar\w+|today|this morning|tonight|now|started
    began|ever
    (?:for|over|in) the last|worse|like|same|than
""")
BACK_AGAIN = any_of(r"(?:its|it is|theyre|they are|it has|it came|they came) (?:come )?back|happened again")
STILL_GOING_LATER = any_of(
    r"still (?:have|got|not|there|bad|cant|feel)|(?:its|is) back|hasnt \w+|worse|again"
)
WELL_AGAIN = any_of(
    r"(?<!not )(?:fine|ok|okay|better|good|gone|recovered|healed) (?:now|today)|all (?:good|better|fine)"
)

SUPPOSED = any_of(r"""
    (?<!know )(?<!sure )(?<!wonder )(?<!wondering )if(?! i (?:\w+ )?(?:run|walk|go|push|jog|ride|climb|stand
    sit|lie|bend|press|move|try))
    in case|unless|avoid\w*|prevent\w*|(?:dont|not) want|(?:afraid|scared|fear) of|hope i
    worried (?:about getting|ill)|suppose
    what (?:is|are|causes)(?! (?:this|wrong|going|happening|up))|whats (?:a|an)
    (?:signs|symptoms) of(?= )(?<!have signs of)
    (?:read|reading|article|podcast|heard|book|tell me) about|(?:cause|causes|lead to|give me)(?= $)|protect
    so i dont|rather not
    (?:video|article|podcast|book|talk|study) (?:on|about)|helps? (?:with|against)(?= $)(?<!need help with)
    good for|should i ever
    (?:worried|afraid|scared|expected|thought) (?:that )?(?:my|it) (?:\w+ ){0,2}(?:would|might)
    (?:do|are|can|should) (?:people|runners|cyclists|athletes)
""")
NEW_SUBJECT = r"(?: \w+){2,}(?<! of)(?<! in)(?<! on) (?:i|im|ive|my)\b"
HEDGED = any_of(
    r"might|maybe|may be|perhaps|possibly|could be|(?:not sure|dont know|wonder\w*) (?:if|whether)"
)
ASKS = (
    r"^(?:(?:hey|hi|coach|so|also) )*(?!\w+ (?:barely|hardly|only|still|not)\b)(?:can|could|should|is|are"
    r"|do|does|would|will|how|what|whats"
    r"|when(?= (?:can|should|is|do))|any)\b"
)
OWNS_IT = any_of(r"my|this|i (?:have|had|got|get|am|feel|felt|keep|just|\w+ed)|im|ive")


def standing_of(clause: Clause, start: int, end: int) -> Standing:
    """How the words at `start:end` of the clause are meant."""
    before, words, after = clause.text[:start], clause.text[start:end], clause.text[end:]
    if about_someone_else(clause, before) or re.search(r"\b(?:his|her|their)\b", words):
        return "other"
    if clause.in_question and re.fullmatch(OWNED_AFTER, clause.following):
        return "now"
    if _supposed(before) or _governed_by_if(clause, before):
        return "supposed"
    if re.search(OVER_BEFORE, before) or re.match(OVER_AFTER, after):
        return "over"
    if _denied(clause, before, words):
        return "over" if re.search(r"\bany ?more\b", after) else "denied"
    if re.search(AFTER_IT, before) and re.search(
        r"flu|covid|cold|injur|sick|ill|bug|sprain|strain|fracture", words
    ):
        return "past"
    if _long_ago(clause):
        if re.search(BACK_AGAIN, clause.following):
            return "now"
        return "unsure" if re.search(STILL_GOING_LATER, " ".join(clause.later)) else "past"
    asks = re.match(ASKS, clause.text) and not re.search(OWNS_IT, re.sub(r"i have to\b", "", clause.text))
    return "unsure" if asks or re.search(HEDGED, before) else "now"


def is_well_again(clause: Clause) -> bool:
    """`I had a fever on Monday but I'm fine now`."""
    return any(re.search(WELL_AGAIN, later) and not re.search(PART, later) for later in clause.later)


def _denied(clause: Clause, before: str, words: str) -> bool:
    if re.search(NEW_TO_ME, clause.sentence) or re.fullmatch(HAD_IT_NOW, clause.following):
        return False
    if re.search(r"(?:is|was|are) not there$", clause.text):
        return True
    if len(clause.text.split()) <= 2 and re.fullmatch(DENIED_AFTER, clause.following):
        return True
    if re.search(FEARED, before) and re.search(FALSE_ALARM, clause.following) and re.search(MILD_FEAR, words):
        return True
    if re.search(DENIED, before) or re.search(DENIED_OF_PART, before) or re.match(DENIED_WITHIN, words):
        return True
    # In "no fever, cough or chest pain" the list shares one negator.
    opens_list = any(re.search(rf"{NEGATOR} (?:\w+ ){{0,3}}\w+$", earlier) for earlier in clause.earlier[-3:])
    ends_list = any(
        re.fullmatch(r"(?:\w+ ){0,2}n?or(?: \w+){1,3}", rest) for rest in (clause.text, *clause.later)
    )
    return opens_list and ends_list and not re.search(MYSELF, clause.text)


def _supposed(before: str) -> bool:
    """A supposition ends where a new subject begins: `if it matters I had chest pain`."""
    marker = next(reversed(list(re.finditer(SUPPOSED, before))), None)
    return marker is not None and not re.match(NEW_SUBJECT, before[marker.end() :])


def _governed_by_if(clause: Clause, before: str) -> bool:
    """`What if I get a cold and a fever?`"""
    follows_if = bool(clause.earlier) and re.search(r"\bif i (?:get|have|catch)\b", clause.earlier[-1])
    return bool(follows_if) and not re.search(MYSELF, before) and clause.in_question


def _long_ago(clause: Clause) -> bool:
    if re.search(STILL_GOING, clause.text):
        return False
    if re.search(LONG_AGO, clause.text):
        return True
    present = re.search(r"\b(?:is|am|im|ive|have|has|hurts|feels?|cant|yesterday|last night)\b", clause.text)
    return not present and any(re.search(LONG_AGO, earlier) for earlier in clause.earlier[-2:])

"""Whether a symptom is still there, has just ended, or belongs to the athlete's history."""

from coach.language.symptoms.body import PART
from coach.language.symptoms.clauses import Clause
from coach.language.symptoms.wording import any_of, one_of, says
from coach.language.vocabulary.dates import WHOLE_MONTH

GOT_OVER = any_of("""
    recovered from|(?<!get )(?<!getting )(?<!not )over|got rid of|no longer|no more|stopped
    healed from|shaken off|cured|fixed|sorted|solved
""")
ENDED_BEFORE = rf"{GOT_OVER} (?:(?:a|an|my|the|that|this|have|in|feel|\w+(?= $)) )*$"
WHERE_IT_WAS = rf"(?: (?:in|on) (?:my|the) (?:\w+ )?\w+| {PART})?"
HAS_NOW = r"(?: (?:is|are|has|have|was|seems?|feels?|all|now|finally|completely|totally|fully|been|ist|est))*"
GONE = any_of(r"""
    gone(?! (?:to|through|round|around|down|up|into|from)\b)
    went away|disappeared|(?<!all )over$|stopped$|broke$
    free|healed|cleared|resolved|fine(?! (?:until|till|at first|before|yesterday))
    (?:test )?(?:\w+ ){0,2}negative|weg|vorbei|nicht mehr
""")
ENDED_AFTER = rf"^{WHERE_IT_WAS}{HAS_NOW} {GONE}"

COMING_BACK_FROM = any_of(r"after|since|post|back from|return\w* from|comeback from")
LOOKING_BACK_ON = rf"{COMING_BACK_FROM} (?:(?:an?|my|the|that|having|being|{PART}) )*$"
A_SPELL_OFF = one_of("flu|covid|cold|injur|sick|ill|bug|sprain|strain|fracture")

LONG_AGO = any_of(rf"""
    last (?:year|month|week|season|spring|summer|autumn|fall|winter|time|christmas|easter|{WHOLE_MONTH})
    (?:years?|months?|weeks?|ages|while) (?:ago|back)|in (?:19|20)\d\d|in {WHOLE_MONTH}
    as a (?:kid|child|teen\w*)
    in (?:college|school|high school|the past|my \w+ties)|when i was (?:\d+|young\w*|a)
    used to|history of|previous\w*|prone to|(?:an|my) old(?! (?:shoes|trainers|bike|saddle|route))
    letztes jahr|letzten monat|annee derniere|an dernier|ano pas+ado|anno scorso|vorig jaar
""")
PRESENT_TENSE = any_of("is|am|im|ive|have|has|hurts|feels?|cant|yesterday|last night")
STILL_GOING = any_of(r"""
    since|ever|still|again|(?:is|its|came|come|are) back|returned|flar\w+|started|began
    today|this morning|tonight|now|(?:for|over|in) the last|worse|like|same|than
""")
BACK_AGAIN = any_of(r"(?:its|it is|theyre|they are|it has|it came|they came) (?:come )?back|happened again")
LINGERING = any_of(r"still (?:have|got|not|there|bad|cant|feel)|(?:its|is) back|hasnt \w+|worse|again")
WELL_AGAIN = any_of(r"""
    (?<!not )(?:fine|ok|okay|better|good|gone|recovered|healed) (?:now|today)|all (?:good|better|fine)
""")


def has_ended(before: str, after: str) -> bool:
    return says(ENDED_BEFORE, before) or says(ENDED_AFTER, after)


def is_looked_back_on(before: str, words: str) -> bool:
    """`First run after the flu` puts it in the past, without saying that it has gone."""
    return says(LOOKING_BACK_ON, before) and says(A_SPELL_OFF, words)


def was_long_ago(clause: Clause) -> bool:
    if says(STILL_GOING, clause.text) or says(BACK_AGAIN, clause.following):
        return False
    if says(LONG_AGO, clause.text):
        return True
    return not says(PRESENT_TENSE, clause.text) and any(says(LONG_AGO, one) for one in clause.earlier[-2:])


def may_linger(clause: Clause) -> bool:
    return says(LINGERING, " ".join(clause.later))


def is_well_again(clause: Clause) -> bool:
    """`I had a fever on Monday but I'm fine now`."""
    return any(says(WELL_AGAIN, later) and not says(PART, later) for later in clause.later)

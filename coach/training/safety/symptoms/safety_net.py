"""When in doubt, ask: whatever is said of the chest, heart, breathing or consciousness gets a question.

No list holds every way to be ill, so this one holds the few ways to be plainly well instead.
"""

import re

from coach.training.safety.clauses import Clause, Span
from coach.training.safety.meaning.supposition import is_a_general_question
from coach.training.safety.symptoms.chest import ACHING, CHEST, NEAR_THE_CHEST, PAIN
from coach.training.safety.symptoms.exertion import AT_WORK, KEEPING_STILL, NERVES
from coach.training.safety.symptoms.heart import HEART_RATE, SENSOR, STRANGE
from coach.training.safety.symptoms.signs import Sign, unexplained
from coach.training.safety.wording import any_of, says

MOST_IN_A_CLAUSE = 3  # keeps a long rant cheap
VITAL = any_of(rf"""
    {CHEST}|(?:under|behind|inside|beneath) (?:my |the )?(?:left )?ribs|left (?:breast|boob)|my jaw|^jaw
    heart(?! rate)|heart ?beats?|(?:my|^) ?pulse(?! (?:under|below|down|up|ox|\w* ?\d))
    cardiac(?! drift)|cardiolog\w+|ecg|ekg
    breath(?:e|es|ed|s|ing)?|lungs|(?:my|left|right) lung|windpipe
    airways?|inhaler|(?:no|enough|for|of) (?:air|oxygen)(?! con)
    consciousness|(?:barely|semi|half|stay|staying) conscious|(?:my|^) ?(?:vision(?! for| of| board)|eyesight)
""")
COMPLAINT = any_of(rf"""
    {PAIN}|{ACHING}|{STRANGE}|sore|tender|off|wrong|bad|worse|abnormal|sensation|feeling in|something
    worr\w+|scar(?:y|ed|ing)|frighten\w+|concern\w*|problems?|issues?|trouble
    (?:cant|couldnt)(?! fault| complain)|wont
    (?:not|isnt|wasnt|doesnt|didnt) (?:\w+ ){{0,2}}(?:right|normal|good|great|ok)|(?:playing|acting) up
    rattl\w+|blurr\w+|buzz\w+|tingl\w+|numb|murmur
""")
COMPLAINTS = (
    Sign(VITAL, COMPLAINT, reach=8),
    Sign(
        HEART_RATE,
        any_of(r"spik\w+|shot|jump\w+|stuck|2[0-6]\d|(?:was|is|of|to) (?:2\d|3[0-4])"),
        reach=2,
        unless=f"{SENSOR}|hill|settled",
    ),
    Sign(
        NEAR_THE_CHEST,
        any_of(rf"{STRANGE}|heavy|heaviness|weight|band|belt"),
        unless=any_of("gym|strength|day"),
    ),
)

PRAISE = any_of(r"""
    fine|good|great|ok|okay|alright|normal|perfect\w*
    better|happy|healthy|clear|fresh|strong\w*|improv\w+|fitter
    easy(?! (?:run|jog|ride|pace))|easier|easily|steady|control\w*|relaxed|calm|comfortabl[ey]|smooth|settled
    (?:was|is|stayed|nice plus) even|full$
""")
# "Not fine", "fine until 5k" and "far from normal" are no praise.
PRAISE_TAKEN_BACK = (
    r"(?:not|nt|never|less|than|far from) (?:\w+ ){0,2}\w+|(?:\w+ ){1,3}(?:until|till|at first|yesterday)\b"
)
NO_COMPLAINT = rf"(?:nt|\bno|\bnot|\bnever|\bnothing|\bwithout) (?:\w+ )?(?:{COMPLAINT}|out of breath)"
TRAINING_TALK = any_of(r"""
    strap|monitor|sensor|bib|logo|listen\w*|bra|vest|jersey|gym
    bench|muscles?|pumped|shoulders|triceps|tris|abs|core|tall|open
    technique|rhythm|focus\w*|practi[cs]\w+|work(?:ed|ing)? on|train|drills?|cadence|strokes?|sides?|steps
    nose|nasal|mouth|belly|box|bilateral\w*|yoga|meditat\w+
    deep breaths?|(?:how|remember|forgot|forget|time) to
    ^(?:how|what) should|breath\w* (?:every |in for )?\d+|(?:stopped|paused?|stop) to catch
    sank|sinks|sings?|loves?|heart says|belongs|(?:fills|filled|warms|broke|breaks) my heart|fresh air
""")
ALARM = any_of(r"""
    sudden\w*|scar(?:y|ed)|frighten\w+|panick?\w*|had to (?:stop|sit|lie|pull over)|no reason|out of nowhere
    never (?:\w+ ){1,3}(?:before|like (?:it|this|that))|doctor|gp|hospital
""")
WORKING_HARD = any_of(r"""
    pounding|hammering|thumping|pumping|burn\w*|hard
    heav\w+|gasping|fire|scream\w+|out|burst\w*|bust\w*|ragged
    sting\w*|work\w*|(?:catch|caught|got|get) (?:my|our) breath
""")


def unexplained_vitals(clause: Clause) -> list[Span]:
    spans = complaints_about_vitals(clause)
    if not spans and says(VITAL, clause.text) and not _is_plainly_harmless(clause):
        spans = clause.spans(VITAL)[-MOST_IN_A_CLAUSE:]
    return [] if spans and _is_just_hard_work(clause) else spans


def complaints_about_vitals(clause: Clause) -> list[Span]:
    return unexplained(COMPLAINTS, clause)


def _is_plainly_harmless(clause: Clause) -> bool:
    text = clause.text
    if says(PRAISE, re.sub(PRAISE_TAKEN_BACK, "", text)) or says(NO_COMPLAINT, text):
        return True
    is_an_item_in_a_list = len(text.split()) <= 2 and says(TRAINING_TALK, clause.sentence)
    is_shop_talk = says(TRAINING_TALK, text) or is_an_item_in_a_list or is_a_general_question(clause)
    return is_shop_talk and not says(ALARM, clause.sentence)


def _is_just_hard_work(clause: Clause) -> bool:
    """Never of the chest, where hard work is just when a bad heart shows."""
    if says(CHEST, clause.text) or says(ALARM, clause.sentence) or says(KEEPING_STILL, clause.text):
        return False
    return says(AT_WORK, clause.sentence) and says(f"{WORKING_HARD}|{NERVES}", _with_its_predicate(clause))


def _with_its_predicate(clause: Clause) -> str:
    """`Lungs and legs burning` is cut after its first word."""
    return clause.text if " " in clause.text else f"{clause.text} {clause.following}"

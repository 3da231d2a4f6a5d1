"""When in doubt, ask: whatever is said of the chest, heart, breathing or consciousness gets a question.

No list holds every way to be ill, so this one holds the few ways to be plainly well instead.
"""

import re

from coach.language.symptoms.clauses import Clause, Span
from coach.language.symptoms.meaning.supposition import is_a_general_question
from coach.language.symptoms.signs.chest import ACHING, CHEST, NEAR_THE_CHEST, PAIN
from coach.language.symptoms.signs.exertion import AT_WORK, KEEPING_STILL, NERVES
from coach.language.symptoms.signs.heart import HEART, HEART_RATE, SENSOR, STRANGE
from coach.language.symptoms.signs.signs import Sign, unexplained
from coach.language.symptoms.wording import any_of, says

MOST_IN_A_CLAUSE = 3  # keeps a long rant cheap
VITAL = any_of(rf"""
    {CHEST}|(?:under|behind|inside|beneath) (?:my |the )?(?:left )?ribs|left (?:breast|boob)|my jaw|^jaw
    heart(?! rate)|heart ?beats?|(?:my|^) ?pulse(?! (?:under|below|down|up|ox|\w* ?\d))
    cardiac(?! drift)|cardiolog\w+|ecg|ekg
    breath(?:e|es|ed|s|ing)?|lungs|(?:my|left|right) lung|windpipe
    airways?|inhaler|(?:no|enough|for|of) (?:air|oxygen)(?! con)
    inhale|(?:in|inside) my ribs|faint(?=$| (?:at|on|in|after|during|today|again)\b)|blanked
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
    Sign(HEART_RATE, any_of("alerts?|warnings?|notifications?"), reach=1, unless=AT_WORK),
    Sign(VITAL, COMPLAINT, reach=8),
    Sign(
        HEART_RATE,
        any_of(r"spik\w+|shot|jump\w+|stuck|2[0-6]\d|(?:was|is|of|to) (?:2\d|3[0-4])(?! beats)"),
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
    fine|good|great|ok|okay|alright|normal|perfect\w*|happy|healthy|clear|fresh
    better|strong\w*|improv\w+|fitter
    easy(?! (?:run|jog|ride|pace))|easier|easily|steady|control\w*|relaxed|calm|comfortabl[ey]|smooth|settled
    (?:was|is|stayed) even|full$
""")
# "Not fine", "fine until 5k" and "far from normal" are no praise.
PRAISE_TAKEN_BACK = (
    r"(?:not|nt|never|less|than|far from) (?:\w+ ){0,2}\w+|(?:\w+ ){1,3}(?:until|till|at first|yesterday)\b"
)
NO_COMPLAINT = rf"(?:nt|\bno|\bnot|\bnever|\bnothing|\bwithout) (?:\w+ )?(?:{COMPLAINT}|out of breath|fault)"
# Each organ has its own shop talk: a rhythm is technique for breathing, and a symptom for the heart.
SHOP_TALK = {
    CHEST: any_of("""
        strap|monitor|sensor|bib|logo|bra|vest|jersey
        gym|bench|muscles?|pumped|tall|felt open|shoulders|abs|tris|triceps
    """),
    HEART: any_of(r"""
        strap|monitor|sensor|train|sank|sinks|sings?|loves?|belongs|(?:stronger|healthy|big) heart
        heart (?:says|(?:keeps |is )?tell\w+|health)|(?:fills|filled|warms|broke|breaks) my heart
    """),
    any_of(r"breath\w*|lungs|air"): any_of(r"""
        technique|rhythm|focus\w*|listen\w*|practi[cs]\w+|work(?:ed|ing)? on|train|drills?|cadence|strokes?
        sides?|steps|nose|nasal|mouth|belly|box|bilateral\w*|yoga|meditat\w+|deep breaths?|fresh air
        (?:how|remember|forgot|forget|time) to|^(?:how|what) should|breath\w* (?:every |in for )?\d+
        (?:stopped|paused?|stop) to catch
    """),
}
ALARM = any_of(r"""
    sudden\w*|scar(?:y|ed)|frighten\w+|panick?\w*|had to (?:stop|sit|lie|pull over)|no reason|out of nowhere
    never (?:\w+ ){1,3}(?:before|like (?:it|this|that))|doctor|gp|hospital
""")
WORKING_HARD = any_of(r"""
    pounding|hammering|thumping|pumping|burst\w*|bust\w*|burn\w*|fire|scream\w+|sting\w*
    hard|heav\w+|gasping|ragged|out|work\w*|(?:catch|caught|got|get) (?:my|our) breath
""")


def unexplained_vitals(clause: Clause) -> list[Span]:
    spans = complaints_about_vitals(clause)
    if not spans and says(VITAL, clause.text) and not _is_plainly_harmless(clause):
        spans = clause.spans(VITAL)[-MOST_IN_A_CLAUSE:]
    return [] if spans and _is_just_hard_work(clause) else spans


def complaints_about_vitals(clause: Clause) -> list[Span]:
    return unexplained(COMPLAINTS, clause)


def _is_plainly_harmless(clause: Clause) -> bool:
    text = _with_its_predicate(clause)
    # In "great run chest went fizzy" the praise is for the run.
    words_before = text[: clause.spans(VITAL)[0][0]].split()
    said_of_it = " ".join(text.split()[max(len(words_before) - 1, 0) :])
    if says(PRAISE, re.sub(PRAISE_TAKEN_BACK, "", said_of_it)) or says(NO_COMPLAINT, text):
        return True
    is_an_item_in_a_list = len(clause.text.split()) <= 2
    around = clause.sentence if is_an_item_in_a_list else text
    is_shop_talk = any(says(organ, text) and says(talk, around) for organ, talk in SHOP_TALK.items())
    return (is_shop_talk or is_a_general_question(clause)) and not says(ALARM, clause.sentence)


def _is_just_hard_work(clause: Clause) -> bool:
    """Never of the chest, where hard work is just when a bad heart shows."""
    if says(rf"{CHEST}|{KEEPING_STILL}|\bto breathe", clause.text) or says(ALARM, clause.sentence):
        return False
    return says(AT_WORK, clause.sentence) and says(f"{WORKING_HARD}|{NERVES}", _with_its_predicate(clause))


def _with_its_predicate(clause: Clause) -> str:
    """`Lungs and legs burning` is cut after its first word."""
    return clause.text if " " in clause.text else f"{clause.text} {clause.following}"

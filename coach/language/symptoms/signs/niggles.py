"""Finds sore, tight and achy places, which get a note and a question but no flag."""

from coach.language.symptoms.body import PART, Place
from coach.language.symptoms.clauses import Clause
from coach.language.symptoms.mention import Mention, injuries_at
from coach.language.symptoms.signs.injuries import JOINT, WHICH
from coach.language.symptoms.wording import any_of, one_of, says

NIGGLE = any_of(r"""
    sore|soreness|doms|tight|tightness|achy|ache|aches|ached|aching|stiff|stiffness|tender|cramp\w*
    niggl\w+|twinges?|twingy|discomfort|chaf\w+|hot spot|numb|tingl\w+|clicking|unstable|wobbly|weak
    (?:playing|acting) up|bothering|bugging|grumbl\w+|complain\w+|dodgy|cranky|iffy|wonky|unhappy|angry|bad
    (?:not|isnt|arent) (?:\w+ )?(?:happy|right|great|good)|feels? (?:a bit )?(?:off|weird|funny|odd|strange)
    issues?|problems?|trouble|aware of|icing|iced|taped|strapped
    landed on|fell on|banged|bashed|knocked|grazed
""")
LOOKED_AFTER = one_of("""
    stretched|rolled|massaged|rested|used|worked|lifted|raised|tested|warmed|loosened|strengthened|trained
    tucked|relaxed|dropped|opened|saved|cured|fixed|helped|protected|covered|checked
""")
A_REMARK = any_of(rf"""
    (?:my|^) ?{WHICH}{PART} (?:is|are|was|has|have|feels?|felt|keeps?|went|started|wont|doesnt like|just)
    (?:something (?:to|with|in)|wrong (?:with|in)|up with) {WHICH}{PART}
    (?!{LOOKED_AFTER})\w+ed my {WHICH}{JOINT}
""")
UNTROUBLED = any_of(r"""
    fine|good|great|ok|okay|normal|perfect\w*|better|happy|healthy|clear|alright|100|sorted|settled|quiet
    lovely|brilliant|grand|awesome|amazing|easy(?! (?:run|jog|ride|pace))|easier|comfortable|smooth|steady
    fresh|loose|solid|strong\w*|bouncy|light|snappy|springy|relaxed|mobile|open|flying|looking|pumped
    held|holding|behav\w+|heal\w+|recover\w+|improv\w+|work\w*|gym|no|not|never|nothing|_
    tired|heavy|dead|toast|cooked|cold|wet|frozen|freezing|warm|muddy|dry|soaked|sun\w+
""")
OFTEN_JUST_TIRED = ("leg", "arm", "hand", "muscle")


def niggles_in(clause: Clause, places: list[Place], named_nearby: list[Place]) -> list[Mention]:
    meant = places or (named_nearby if says(r"\bits?\b", clause.text) else [])
    spans = clause.spans(NIGGLE) if meant else []
    return [mention for span in spans for mention in injuries_at(meant, "niggle", span, clause)]


def remarks_on_a_joint(clause: Clause, places: list[Place]) -> list[Mention]:
    """`My knee is ...` with an ending that no list knows is worth a question."""
    joints = [place for place in places if place.part not in OFTEN_JUST_TIRED]
    remarks = clause.spans(A_REMARK) if joints and not says(UNTROUBLED, clause.text) else []
    return injuries_at(joints, "niggle", remarks[0], clause) if remarks else []

"""The ways people describe injuries and niggles."""

from coach.training.safety.body import PART
from coach.training.safety.signs import Sign
from coach.training.safety.wording import any_of

NAMED = {
    "shin": any_of("shin ?splints?|mtss"),
    "foot": any_of(r"plantar fasci\w+tis|plantar fasciopathy|(?:my |^)plantar|mortons neuroma|metatarsalgia"),
    "IT band": any_of(r"itbs|(?:itb|it band) (?:syndrome|issues?|problems?|flare\w*)"),
    "knee": any_of("(?:runners|jumpers) knee|patellofemoral|pfps"),
    "back": any_of(
        "sciatica|(?:slipped|herniated|bulging) dis[ck]|(?:threw|put|did) my back (?:out|in)|lumbago"
    ),
    "shoulder": any_of("(?:swimmers|frozen) shoulder"),
    "elbow": any_of("(?:tennis|golfers) elbow"),
}
# An injury even when no body part is named.
OUTRIGHT = any_of(r"""
    (?:re)?injured|(?:an|my|this|new|knee|\w+ing) injury|sprain|sprained|stress (?:fracture|reaction|fx)
    tend[io]nitis|tendinopathy|bursitis|limping|limped(?! the)|hobbling|on crutches|hurt myself
    pulled something
    (?:cant|wont) (?:put|bear|take) (?:any |my )?weight|cant weight ?bear|(?:pinched|trapped) (?:a )?nerve
    whiplash|hernia
""")
PAIN = any_of("pain|painful|hurt|hurts|hurting|agony|agoni[sz]ing|excruciating")
OWN = (
    r"(?:(?:my|me|a|an|the|his|her|left|right|l|r|lower|big|little|both|other"
    r"|bloody|old|same|something in) ){0,3}"
)
# Muscles are "smashed" and "on fire" after any good session. These parts are not.
JOINT = any_of(r"""
    knees?|kneecap|ankles?|achilles|shins?|heels?|foot|hip|elbow|wrist|shoulder|toe|thumb|finger|ribs?|neck
    itb|it band|collar ?bone|(?:my|lower|bad) back
""")
DAMAGE_SIGNS = (
    Sign(
        PART,
        any_of(r"""
            swollen|swell\w+|inflam\w+|torn|tear|ruptur\w+|broken|fractur\w+|dislocat\w+|bruis\w+|throb\w+
            strain|strained|injury|spasm\w*|stabbing|shooting|searing|sharp|puffy|puffed up
            ballooned|killing me|(?:gave|giving|gives) (?:way|out)|buckl\w+|locked up|locking|seized|flar\w+
            pop|popped|snap|snapped|rip|ping|pinged|twang\w*|buggered|busted|screwed|fucked|messed up
            impinge\w+
            in a (?:cast|sling|boot|splint)|stitches|gash\w*|in bits|size of an?
        """),
    ),
    Sign(
        JOINT,
        any_of(
            r"on fire|screaming|blew up|blown up|knackered|gubbed|cactus|kaput|shot to|wrecked|kills"
            r"|killing|murder"
        ),
        reach=3,
    ),
)
# An injury only right beside a body part: a race can be "pulled", and a record "broken".
DAMAGE_WORDS = any_of(rf"""
    (?:pulled|tore|broke|twisted|tweaked|ripped|jarred|wrenched|hyperextended|aggravated|sliced|cracked
    stubbed|damaged|separated|cricked|ricked|jammed|tweak in|(?:go|went|gave|pull|give|twist) in) {OWN}{PART}
    (?:smashed|wrecked|knackered|blew out|blown|bust|mashed|mangled|stuffed|banged up|crocked|rooted
    shattered|destroyed|ruined) {OWN}{JOINT}
    (?:jacked|messed|screwed|fucked|effed|buggered|busted|tore|chewed) up {OWN}{PART}
    pulled up (?:lame )?with {OWN}{PART}
    (?:done|did) (?:my|me|a) {OWN}{PART}(?! (?:work|session|rehab|physio|stuff|_))
    (?:rolled|turned|went over on|gone over on) {OWN}(?:ankle|foot(?! on))
    {PART} (?:pull|(?:(?:has|just|is) )*(?:went|gone)(?=$| again| at| on| during| in the))
    (?:knee|calf|ankle)s gone
    felt {OWN}{PART} go|cant (?:walk on|stand on|bend|straighten|lift|raise|move|turn) {OWN}{PART}
""")
# With a joint named nearby this is an injury. After a marathon it is not.
LAME = any_of(r"(?:cant|couldnt|barely|hardly) (?:\w+ )?(?:walk|stand|move|bend|straighten)(?: on)?(?: it)?$")
NIGGLE = any_of(r"""
    sore|soreness|doms|tight|tightness|achy|ache|aches|ached|aching|stiff|stiffness|niggl\w+|twinges?|tender
    cramp\w*
    (?:playing|acting) up|bothering|bugging|grumbl\w+|dodgy|cranky|discomfort|blisters?|numb|clicking|iffy
    wonky|(?:not|isnt|arent) (?:\w+ )?(?:happy|right|great|good)|unhappy|angry|aware of|icing|iced|taped
    strapped
    landed on|fell on|banged|bashed|knocked|grazed|tingl\w+|unstable|wobbly|hot spot|weak|complain\w+|bad
    twingy
    feels? (?:a bit )?(?:off|weird|funny|odd|strange)|issues?|problems?|trouble
""")
# "That last rep hurt" is about effort.
EFFORT_HURTS = any_of(r"""
    (?:that|those|these|reps?|intervals?|hills?|sprints?|session|workout|race|climb|\d+ ?k|km|miles?|one|set
    laps?|test|finish|traffic|alarm|price|wind|headwind) (?:\w+ ){0,3}(?:hurts?|painful|agony|pure pain)
    (?:going to|gonna|will|should|supposed to|meant to) hurt|good (?:kind of )?(?:pain|hurt)
    painful (?:\w+ )?(?:session|workout|race|finish|climb|reps?|meeting)
""")

# "My knee is ..." with an ending that no list knows is worth a question.
SOMETHING_ABOUT = any_of(rf"""
    (?:my|^) ?{OWN}{PART} (?:is|are|was|has|have|feels?|felt|keeps?|went|started|wont|doesnt like|just)
    (?:something (?:to|with|in)|wrong (?:with|in)|up with) {OWN}{PART}
    (?!stretched|rolled|massaged|rested|used|worked|lifted|raised|tested|warmed|loosened|strengthened|trained
    tucked|relaxed|dropped|opened|saved|cured|fixed|helped|protected|covered|checked)\w+ed my {OWN}{JOINT}
""")
UNTROUBLED = any_of(r"""
    fresh|tired|heavy|dead|cold|wet|frozen|freezing|warm|loose|solid|stronger|perfect\w*|held|holding|behav\w+
    heal\w+
    recover\w+|no|not(?! (?:right|good|great|happy))|never|nothing|muddy|dry|weak|working|flying|_
    looking|open|bouncy|light|snappy|lovely|brilliant|grand|awesome|springy|soaked|stronger|relaxed|mobile
    100|sorted|settled|quiet|alright|amazing|sun\w+|toast|cooked
""")
OFTEN_JUST_TIRED = ("leg", "arm", "hand", "muscle", "finger")

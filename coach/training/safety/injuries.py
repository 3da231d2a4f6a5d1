"""The ways people describe injuries and niggles."""

from coach.training.safety.body import PART
from coach.training.safety.red_flags import GAP
from coach.training.safety.wording import any_of

NAMED = {
    "shin": any_of("shin ?splints?|mtss"),
    "foot": any_of(r"plantar fasci\w+tis|plantar fasciopathy|my plantar|mortons neuroma|metatarsalgia"),
    "IT band": any_of(r"itbs|(?:itb|it band) (?:syndrome|issues?|problems?|flare\w*)"),
    "knee": any_of("(?:runners|jumpers) knee|patellofemoral|pfps"),
    "back": any_of(
        "sciatica|(?:slipped|herniated|bulging) dis[ck]|(?:threw|put|did) my back (?:out|in)|lumbago"
    ),
    "elbow": any_of("(?:tennis|golfers) elbow"),
}
# An injury even when no body part is named.
OUTRIGHT = any_of(r"""
    injured|(?:an|my|this|new|knee|\w+ing) injury|sprain|sprained|stress (?:fracture|reaction)|tend[io]nitis
    tendinopathy
    bursitis|limping|hobbling|on crutches|hurt myself|pulled something|cant (?:put|bear) (?:any )?weight
    verletzt|blessee?
    lesionad[oa]|infortunat[oa]|geblesseerd
""")
PAIN = any_of("pain|pains|painful|hurt|hurts|hurting|agony|excruciating")
OWN = r"(?:(?:my|a|an|the|his|her|left|right|l|r|lower|big|little|both|other|bloody|something in) ){0,3}"
# An injury only right beside a body part: a race can be "pulled", and a record "broken".
DAMAGE = any_of(rf"""
    (?:pulled|strained|tore|torn|ruptured|broke|broken|fractured|twisted|tweaked|dislocated|bruised
    swollen) {OWN}{PART}
    (?:popped|snapped|cracked|jarred|wrenched|busted|wrecked|inflamed|blew out|blown|banged|done|did) (?:my
    a) {OWN}{PART}(?! (?:work|exercises?|stretch\w*|routine|session|rehab))
    (?:rolled|turned|went over on|gone over on) {OWN}(?:ankle|foot(?! on))
    {PART} {GAP}(?:swollen|swelling|swelled|inflamed|torn|broken|fractured|throbbing|throbs|killing me|popped
    pop)
    {PART} {GAP}(?:gave (?:way|out)|giving (?:way|out)|gives (?:way|out)|buckled|locked up|locking|seized
    flar\w+ up|ballooned)
    {PART} (?:strain|tear|pull|injury|fracture|spasms?|rupture)
    (?:swelling|tear|strain|fracture) (?:in|on|of|around) {OWN}{PART}
    (?:pop|snap|ping|go|tear|sharp \w+|stabbing \w+) in {OWN}{PART}|cant (?:walk|stand) on {OWN}{PART}
    cant (?:bend|straighten) {OWN}{PART}
    {PART} {GAP}(?:buggered|busted|screwed|fucked|messed up|blew up|spasm\w*|went ping|twang\w*|snapped|puffy
    puffed up)
    (?:shins?|knees?|achilles|heels?|ankles?|foot) {GAP}(?:on fire|screaming)
    (?:buggered|screwed|messed) (?:up )?my {OWN}{PART}
""")
NIGGLE = any_of(r"""
    sore|soreness|doms|tight|tightness|achy|ache|aches|ached|aching|stiff|stiffness|niggl\w+|twinges?|tender
    cramp\w*
    (?:playing|acting) up|bothering|bugging|grumbl\w+|dodgy|cranky|discomfort|blisters?|numb|clicking|iffy
    wonky
    feels? (?:a bit )?(?:off|weird|funny|odd|strange)|issues?|problems?|trouble
""")
FOREIGN_PAIN = any_of(r"""
    schmerz\w*|weh|gezerrt|zerrung|verstaucht|umgeknickt|douleurs?|mal (?:au|aux|a)|fait mal|entorse|tordu
    dolor|duelen?
    esguince|torci|dolore|fa male|fanno male|male (?:al|alla|ai)|mal di|distorsione|dor|dores|doi|doendo|pijn
    zeer|verzwikt
""")
# "That last rep hurt" is about effort.
EFFORT_HURTS = any_of(r"""
    (?:that|those|these|reps?|intervals?|hills?|sprints?|session|workout|race|climb|\d+ ?k|km|miles?|one
    set) (?:\w+ ){0,2}(?:hurts?|painful)
    (?:going to|gonna|will|should|supposed to|meant to) hurt
    painful (?:\w+ )?(?:session|workout|race|finish|climb|reps?|meeting)
    good (?:kind of )?(?:pain|hurt)
""")

# "My knee is ..." with an ending that no list knows is worth a question.
SOMETHING_ABOUT = any_of(rf"""
    (?:my|^) ?{OWN}{PART} (?:is|are|was|has|have|feels?|felt|keeps?|went|started|wont|doesnt like|just)
    (?:something|wrong|up) (?:to|with|in) {OWN}{PART}
""")
UNTROUBLED = any_of(r"""
    fresh|tired|heavy|dead|cold|wet|frozen|freezing|warm|loose|solid|stronger|perfect\w*|held|holding|behav\w+
    heal\w+
    recover\w+|no|not(?! (?:right|good|great|happy))|never|nothing|muddy|dry|weak|working|flying|_
""")
OFTEN_JUST_TIRED = ("leg", "arm", "hand", "muscle", "finger")

"""Finds injuries: by name, as damage to a body part, or as pain."""

from collections.abc import Iterator

from coach.language.symptoms.body import PART, Place, places_in
from coach.language.symptoms.clauses import Clause, Span
from coach.language.symptoms.mention import Mention, injuries_at
from coach.language.symptoms.signs import languages
from coach.language.symptoms.signs.exertion import AT_WORK
from coach.language.symptoms.signs.signs import Sign, unexplained
from coach.language.symptoms.wording import any_of, one_of, says
from coach.records.health import Complaint

NAMED = {
    "shin": any_of("shin ?splints?|mtss"),
    "foot": any_of(r"plantar fasci\w+tis|plantar fasciopathy|(?:my |^)plantar|mortons neuroma|metatarsalgia"),
    "IT band": any_of(r"itbs|(?:itb|it band) (?:syndrome|issues?|problems?|flare\w*)"),
    "knee": any_of("(?:runners|jumpers) knee|patellofemoral|pfps"),
    "back": any_of(
        "sciatica|lumbago|(?:slipped|herniated|bulging) dis[ck]|(?:threw|put|did) my back (?:out|in)"
    ),
    "shoulder": any_of("(?:swimmers|frozen) shoulder"),
    "elbow": any_of("(?:tennis|golfers) elbow"),
}
NEEDS_NO_BODY_PART = any_of(r"""
    (?:re)?injured|(?:an|my|this|new|knee|\w+ing) injury|hurt myself|pulled something
    sprain|sprained|stress (?:fracture|reaction|fx)|tend[io]nitis|tendinopathy|bursitis|whiplash|hernia
    on crutches|(?:pinched|trapped) (?:a )?nerve
    (?:cant|wont) (?:put|bear|take) (?:any |my )?weight|cant weight ?bear
""")

LIMPING = any_of("limping|limped(?! the)|had to limp|hobbling")
# Riders "limp home" on a broken bike or an empty tank.
LIMPING_HOME = any_of(r"limp\w* (?:it )?(?:home|back|to|in|into|a?round)")
BREAKDOWN = any_of(r"""
    punctur\w+|flatted|a flat(?=$|,)|t[yi]res?|spokes?|chain|mech|mechanical|derailleur|hanger|cable|battery
    (?:one|single) gear|(?:small|little|big) ring|bike limped|bonk\w*
""")
PART_OR_FALL = any_of(rf"{PART}|crash\w*|fell|came off")

QUALIFIER = one_of("""
    my|me|a|an|the|his|her|both|other|bloody|old|same|something in
    left|right|l|r|lower|upper|inner|outer|big|little|ring|middle|index|a[1-5]
""")
WHICH = rf"(?:{QUALIFIER} ){{0,3}}"
# Muscles are "smashed" and "on fire" after any good session. These parts are not.
JOINT = any_of("""
    knees?|kneecap|ankles?|achilles|shins?|heels?|foot|toe|hip|itb|it band|(?:my|lower|bad) back|ribs?|neck
    shoulder|collar ?bone|elbow|wrist|thumb|finger|pulley
""")
DAMAGED = any_of(r"""
    swollen|swell\w+|inflam\w+|puffy|puffed up|ballooned|size of an?|bruis\w+|stitches|gash\w*
    torn|tear|ruptur\w+|broken|fractur\w+|dislocat\w+|strain|strained|injury|impinge\w+|flar\w+
    throb\w+|spasm\w*|stabbing|shooting|searing|sharp|killing me
    (?:gave|giving|gives) (?:way|out)|buckl\w+|locked up|locking|seized
    pop|popped|snap|snapped|rip|ping|pinged|twang\w*
    buggered|busted|screwed|fucked|messed up|in bits|in a (?:cast|sling|boot|splint)
""")
WRECKED = any_of("""
    on fire|screaming|blew up|blown up|knackered|gubbed|cactus|kaput|shot to|wrecked|kills|killing|murder
""")
DAMAGE_SIGNS = (Sign(PART, DAMAGED), Sign(JOINT, WRECKED, reach=3))
# An injury only right beside a body part: a race can be "pulled", and a record "broken".
DAMAGE_TO_ANY_PART = one_of("""
    pulled|tore|broke|twisted|tweaked|ripped|jarred|wrenched|hyperextended|aggravated|sliced|cracked|stubbed
    damaged|separated|cricked|ricked|jammed|tweak in|(?:go|went|gave|pull|give|twist) in
    (?:jacked|messed|screwed|fucked|effed|buggered|busted|tore|chewed) up|pulled up (?:lame )?with
    cant (?:walk on|stand on|bend|straighten|lift|raise|move|turn)
""")
DAMAGE_TO_A_JOINT = one_of("""
    smashed|wrecked|knackered|blew|blew out|blown|bust|mashed|mangled|stuffed|banged up|crocked|rooted
    shattered|destroyed|ruined
""")
DAMAGE_WORDS = any_of(rf"""
    {DAMAGE_TO_ANY_PART} {WHICH}{PART}|{DAMAGE_TO_A_JOINT} {WHICH}{JOINT}
    (?:done|did) (?:my|me|a) {WHICH}{PART}(?! (?:work|session|rehab|physio|stuff|_))
    (?:rolled|turned|went over on|gone over on) {WHICH}(?:ankle|foot(?! on))
    {PART} (?:just )?tore(?! up| through)
    {PART} (?:pull|(?:(?:has|just|is) )*(?:went|gone)(?=$| again| at| on| during| in the))
    (?:knee|calf|ankle)s gone|felt {WHICH}{PART} go
""")
PARTICLE = any_of("off|back|out|up|in|down|for|together|a?round")  # "pulled it together"
DAMAGED_IT = rf"\b(?:{DAMAGE_TO_ANY_PART}|torn|strained|broken) it\b(?! {PARTICLE})"

PAIN = any_of("pain|painful|hurt|hurts|hurting|agony|agoni[sz]ing|excruciating")
AN_EFFORT = one_of(r"""
    that|those|these|one|reps?|intervals?|hills?|sprints?|session|workout|race|climb|set|laps?|test|finish
    \d+ ?k|km|miles?|traffic|alarm|price|wind|headwind
""")
EFFORT_HURTS = any_of(rf"""
    {AN_EFFORT} (?:\w+ ){{0,3}}(?:hurts?|painful|agony|pure pain)
    (?:going to|gonna|will|should|supposed to|meant to) hurt|good (?:kind of )?(?:pain|hurt)
    painful (?:\w+ )?(?:session|workout|race|finish|climb|reps?|meeting)
""")
# With a joint named nearby this is an injury. After a marathon it is not.
LAME = any_of(r"(?:cant|couldnt|barely|hardly) (?:\w+ )?(?:walk|stand|move|bend|straighten)(?: on)?(?: it)?$")


def injuries_in(clause: Clause, places: list[Place], named_nearby: list[Place]) -> Iterator[Mention]:
    side = next((place.side for place in places if place.side), None)
    for part, pattern in NAMED.items():
        for span in clause.spans(pattern):
            yield Mention(Complaint(kind="injury", body_part=part, side=side), "clear", span)
    yield from _damage(clause, places, named_nearby)
    for span in clause.spans(NEEDS_NO_BODY_PART, languages.INJURED) + _limps(clause):
        placed = injuries_at(places or named_nearby, "clear", span, clause)
        yield from placed or [Mention(Complaint(kind="injury"), "clear", span)]
    for span in clause.spans(languages.PAIN):
        yield from injuries_at(places_in(clause.text, foreign=True), "clear", span, clause)
    yield from _pains(clause, places, named_nearby)


def _limps(clause: Clause) -> list[Span]:
    spans = clause.spans(LIMPING)
    broke_down = spans and says(LIMPING_HOME, clause.text) and says(BREAKDOWN, clause.sentence)
    return [] if broke_down and not says(PART_OR_FALL, clause.sentence) else spans


def _damage(clause: Clause, places: list[Place], named_nearby: list[Place]) -> list[Mention]:
    spans = []
    if places:
        spans = clause.spans(DAMAGE_WORDS) + unexplained(DAMAGE_SIGNS, clause)
    elif named_nearby:
        spans = [span for sign in DAMAGE_SIGNS for span in sign.carried_over(clause)] + clause.spans(
            DAMAGED_IT
        )
    return [one for span in spans for one in injuries_at(places or named_nearby, "clear", span, clause)]


def _pains(clause: Clause, places: list[Place], named_nearby: list[Place]) -> Iterator[Mention]:
    text = clause.text
    only_legs = bool(places) and all(text[place.start : place.end] == "legs" for place in places)
    for span in clause.spans(PAIN):
        if only_legs and says(rf"{AT_WORK}|\blast\b", text):
            yield from injuries_at(places, "niggle", span, clause)
        elif places or not says(EFFORT_HURTS, text):
            placed = injuries_at(places or named_nearby, "clear", span, clause)
            yield from placed or [Mention(Complaint(kind="injury"), "doubtful", span)]
    for span in clause.spans(LAME):
        if says(JOINT, f"{clause.previous} {text}"):
            yield from injuries_at(places or named_nearby, "clear", span, clause)

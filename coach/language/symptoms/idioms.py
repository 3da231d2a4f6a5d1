"""Phrases that sound like symptoms and are not. They are blanked out before any cue is looked for."""

from coach.language.symptoms.body import PART
from coach.language.symptoms.wording import any_of, compiled, one_of

WOULD_NOT = one_of("wont|cant|wouldnt|couldnt|would it|will it|does it|doesnt|never")
NO_BODY_PART = one_of("""
    pride|ego|feelings|times?|chances|pace|fitness|squat|gains|form|progress|wallet|training
""")
OF_PAIN = one_of(rf"""
    pain (?:cave|train|face|barrier|threshold|tolerance|au \w+|is temporary|is weakness)|no pain,? no gain
    pain in the (?:ass|arse|butt|bum|backside|neck(?! (?:when|after|since)))
    (?:such|what|is|was|are) a pain(?! in)|(?:world|house) of (?:pain|hurt)|growing pains
    hurt (?:locker|box)|hurts? so good|embrac\w+ the (?:pain|hurt)|pain (?:\w+ )?0 10
    painful (?:(?:head|cross|side) ?)?(?:winds?|traffic|weather|queues?|commute|admin)
    painfully \w+|painful to (?:watch|admit|read|see)|(?:more|less|as) painful (?:than|as)
    {WOULD_NOT} hurts? to (?:try|ask|add|have|do|take|rest)|(?:wouldnt|cant|couldnt|wont) hurt(?=$|[.,!?])
    hurts? (?:my|the|your) (?:\w+ )?{NO_BODY_PART}
    (?:pride|ego|feelings|wallet|truth|bank account|budget) (?:is |was |are )?(?:hurt\w*|in pain)
    (?:injury|injuries) (?:prevention|risk|free|prone|history)|risk of \w+|insult to injury
    headache (?:of an?|to)|(?:is|was|what|such) a headache
""")

ADMIRED = one_of("""
    that|it|this|run|ride|trail|session|workout|descent|climb|route|views?|race|bike|plan|shoes|kit|wheels
""")
NOT_ADMIRED = any_of("day|feeling|note|since|today|again|as|with|all|in|for|at|this|so|to")
CRAZE = one_of("""
    race|marathon|cabin|spring|hay|football|cup|tour|night|summit|taper|olympic|baby|ironman|shoe|bike
""")
PUBLIC_HEALTH = one_of("""
    shots?|jabs?|vaccines?|vaccination|booster|season|lockdowns?|pandemic|times
    wards?|clinics?|patients?|rules|restrictions
""")
OF_ILLNESS = one_of(rf"""
    sick (?:and tired|of(?! course)|to death|note)|worried sick|(?:car|sea|travel|home) ?sick\w*
    (?:an?|some|^) ?sick (?!{NOT_ADMIRED})[a-z]+(?<!ly)
    {ADMIRED} (?:is|was|are|were|looks?) (?:so |pretty |\w+ly )?sick|thats sick
    ill (?:advised|prepared|fitting|timed)|{CRAZE} fever|fever (?:pitch|dream|wards?|clinics?)
    (?:throw\w*|threw) up (?:some|an?|big|my hands|my arms)(?! (?:bit|lot|few|little|couple|blood))
    cough\w* up (?:for|the (?:\w+ )?(?:cash|money|fee)|\d+)
    (?:flu|covid|influenza|shingles|pneumonia|rsv)(?: 19)? {PUBLIC_HEALTH}
    (?:during|before|pre|post) (?:covid|lockdown)
    (?:cancell?ed|postponed|closed) (?:because of|due to|for|by) covid
    (?:running|cycling|travel) bug|cold (?:feet|turkey|sores?)
""")

WORN_ON_THE_CHEST = one_of("strap|hrm|bra|vest|jersey|wetsuit|trisuit|pack|jacket|top|shirt")
CHAFES = r"(?:(?:is|was|feels|felt|too|so|a|bit|very|really) )*(?:tight|rub\w*|chaf\w+|dig\w*|pinch\w*)"
OF_THE_CHEST = one_of(rf"""
    chest (?:straps?|monitor|hrm|belt|pocket|number|freezer|of drawers|deep|high)
    chest (?:day|press|workout|session|fly|flys|flies|exercises?)|(?:skip|miss)\w* chest(?! pain)
    chest and (?:back|arms|shoulders|triceps|tris|biceps|abs|core)(?=$|[.,!]| day| today| at| session)
    {WORN_ON_THE_CHEST} {CHAFES} (?:\w+ ){{1,2}}chest|weight on my chest (?:\w+ )?\d+ ?(?:kg|lbs?)
    chest (?:up|out|tall)(?=$|[.,]| and)|(?:get|got|getting) (?:\w+ ){{1,3}}off my chest
""")
OF_THE_HEART = one_of(r"""
    heart (?:is |was )?(?:set on|not in it)|heart (?:wasnt|isnt) in it|heart (?:goes|went) out to
    (?:gave|give|gives|giving) me a heart attack|(?:nearly|almost) had a heart attack
    heart ?break\w*|heart stopping|heart of (?:the|a)
    heart and (?:lungs|soul)|heart to heart|heart (?:was )?in my mouth|(?:with a heavy|light) heart
    (?:by|take|took|lose|lost|losing|change of|young at) heart(?! rate| ?beat)|my heart(?:s| is) content
    faint (?:of heart|hearted)|(?:skip|miss)\w* a beat(?= on)
    heart (?:skipped|missed) a beat (?:\w+ ){1,5}(?:price|bill|cost|fee)s?
""")
OF_BREATH = one_of(r"""
    drowning in|breath ?taking|took my breath away
    breath of (?:fresh air|wind)|(?:hold|held|holding) (?:my|your) breath
    (?:views?|sunrise|sunset|scenery) (?:\w+ )?(?:left|leaves) me breathless
    breathing (?:exercises?|drills?|technique|room|pattern)|breath (?:holds?|work|control)
    (?:catch|caught|catching) (?:my|our) breath(?<!cant catch my breath)(?= (?:at|on|between|before|for))
""")

THING_THAT_FAILS = one_of("""
    pace|plan|form|schedule|motivation|legs|power|cadence|technique|stroke|training|week|group|deal
    bridge|tent|path|trail|road|wall|tree|wheel|screen|watch|phone|computer|gps|garmin|laptop|tv
""")
ONTO_SOMETHING_SOFT = r"(?:on|onto|into|in) (?:the |my |a )?(?:couch|sofa|bed|chair|heap)"
OF_FAINTING = one_of(rf"""
    pass\w* out (?:the )?(?:water|gels|medals|flyers|drinks)
    (?:pass\w* out|collapsed) {ONTO_SOMETHING_SOFT}(?![^.]*(?:st[ao]+n?d|dizz|my head|came to|remember))
    (?:^|(?<=[.,] )|(?:my|the|our) ){THING_THAT_FAILS} (?:(?!i )\w+ )?(?:collaps\w+|black(?:ed)? ?out)
    black ?out (?:curtains?|blinds?)|dizzy heights|jaw drop\w+
    (?:nearly|almost) (?:fainted|passed out|collapsed) (?:\w+ ){{1,5}}(?:price|bill|cost|fee)s?
""")

KIT_OR_EXERCISE = one_of(r"""
    sleeves?|straps?|warmers?|pods?|pads?|guards?|box|cups?|tabs?|counter|belts?|packs?|pockets?|paddles
    brakes?|lights?|wheel|tyre|tire|mech|rests?|sensor|hr
    raises?|drops?|curls?|thrusts?|bridges?|swings?|mobility|strength\w*|exercises?|stretch(?:es)?|drills?
    circuits?|routine|strik\w+
""")
OF_THE_LIMBS = one_of(r"""
    (?:my|an|his|her) achilles heel is (?:the )?(?:hills?|speed|sleep|consistency|pacing|climbing|swimming)
    (?:is|are) my achilles heel|break a leg|pulling my leg|(?:on|to) the other hand|on foot
    (?:last|first|second|final|bike|run|swim) leg|leg (?:day|press)|back squats?
    hard shoulder(?! (?:work|session))
    back (?:is )?(?:to|against) the wall|sore (?:loser|point|subject|eyes)
    (?:foam )?roll(?:ed|ing) out|foam roll\w*|(?:schedule|time|money|week) is tight|tight (?:schedule|on time)
""")

IDIOMS = any_of(
    "|".join((OF_PAIN, OF_ILLNESS, OF_THE_CHEST, OF_THE_HEART, OF_BREATH, OF_FAINTING, OF_THE_LIMBS))
)
# "Knee sleeve", "hip mobility", "heel of my shoe".
NAMED_AFTER_A_PART = any_of(rf"""
    (?:{PART}|back) {KIT_OR_EXERCISE}
    {PART} (?:of|on) (?:my|the) (?:\w+ )?(?:shoes?|trainers?|socks?|tights|shorts|wetsuit|jersey|hill|climb)
    (?:foot|shoulder|neck) of the (?:mountain|pass|col|valley|road|highway|woods|stairs)
""")
BLANK = "_"


def without_idioms(text: str) -> str:
    return compiled(NAMED_AFTER_A_PART).sub(BLANK, compiled(IDIOMS).sub(BLANK, text))

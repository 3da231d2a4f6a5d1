"""Phrases that sound like symptoms and are not. They are blanked out before any cue is looked for."""

import re

from coach.training.safety.body import PART
from coach.training.safety.wording import any_of

IDIOMS = any_of(r"""
    pain (?:cave|train|face|barrier|threshold|tolerance|au \w+|is temporary|is weakness)|no pain,? no gain
    pain in the (?:ass|arse|butt|bum|backside|neck(?! (?:when|after|since)))
    (?:such|what|is|was|are) a pain(?! in)
    (?:world|house) of (?:pain|hurt)|hurt (?:locker|box)|hurts? so good|painfully \w+|growing pains
    (?:wont|cant|wouldnt|couldnt|would it|will it|does it|doesnt|never) hurts? to (?:try|ask|add|have|do|take
    rest)
    hurts? (?:my|the|your) (?:\w+ )?(?:pride|ego|feelings|times?|chances|pace|fitness|squat|gains|form
    progress|wallet
    training)
    (?:pride|ego|feelings|wallet|truth|bank account|budget) (?:is |was |are )?hurt\w*
    painful to (?:watch|admit|read|see)
    (?:injury|injuries) (?:prevention|risk|free|prone|history)|risk of \w+|insult to injury
    sick (?:and tired|of(?! course)|to death)|worried sick|ill (?:advised|prepared|fitting|timed)
    (?:an?|some|^) ?sick (?!(?:day|feeling|note|since|today|again|as|with|all|in|for|at|this|so
    to)\b)[a-z]+(?<!ly)
    (?:that|it|this|run|ride|trail|session|workout|descent|climb|route|views?|race|bike|plan|shoes|kit
    wheels) (?:is|was|are|were|looks?) (?:so |pretty |\w+ly )?sick|thats sick|(?:car|sea|travel|home) ?sick\w*
    (?:race|marathon|cabin|spring|hay|football|cup|tour|night|summit|taper|olympic|baby|ironman|shoe
    bike) fever
    fever (?:pitch|dream)|(?:throw\w*|threw) up (?:some|an?|big|my hands
    my arms)(?! (?:bit|lot|few|little|couple|blood))
    cough\w* up (?:for|the (?:\w+ )?(?:cash|money|fee)|\d+)|headache (?:of an?|to)|dizzy heights
    (?:flu|covid|influenza|shingles|pneumonia|rsv)(?: 19)? (?:shots?|jabs?|vaccines?|vaccination|booster
    season|lockdowns?|pandemic
    times)
    (?:during|before|pre|post) (?:covid|lockdown)|(?:running|cycling|travel) bug|cold (?:feet|turkey|sores?)
    chest (?:straps?|day|press|workout|session|fly|flys|flies|monitor|hrm|belt|pocket|deep|high|exercises?)
    (?:strap|hrm|bra|vest|jersey|wetsuit|trisuit|pack|jacket|top|shirt) (?:(?:is|was|feels|felt|too|so|a|bit
    very|really) )*(?:tight|rub\w*|chaf\w+|dig\w*|pinch\w*) (?:\w+ ){1,2}chest
    chest (?:up|out|tall)(?=$|[.,]| and)
    off my chest|heart (?:is |was )?(?:set on|not in it)|heart (?:wasnt|isnt) in it|faint (?:of heart|hearted)
    (?:gave|give|gives|giving) me a heart attack|(?:nearly|almost) had a heart attack|heart ?break\w*
    breath ?taking|took my breath away|breath of fresh air
    breathing (?:exercises?|drills?|technique|room|pattern)
    pass\w* out (?:the )?(?:water|gels|medals|flyers|drinks)
    (?:pass\w* out|collapsed) (?:on|onto|into|in) (?:the |my |a )?(?:couch|sofa|bed|chair
    heap)(?![^.]*(?:st[ao]+n?d|dizz|my head|came to|remember))
    (?:pace|plan|form|bridge|tent|schedule|motivation|legs|power|cadence|technique|stroke|path|trail|road|wall
    tree|wheel|training|week|group|deal) (?:\w+ )?collaps\w+
    (?:power|screen|watch) black(?:ed)? ?out
    (?:my|an|his|her) achilles heel is (?:the )?(?:hills?|speed|sleep|consistency|pacing|climbing|swimming)
    (?:is|are) my achilles heel|break a leg|pulling my leg|sore (?:loser|point|subject)|sore eyes
    (?:on|to) the other hand|on foot|(?:last|first|second|final|bike|run|swim) leg|leg (?:day|press)
    (?:foam )?roll(?:ed|ing) out|foam roll\w*|(?:schedule|time|money|week) is tight|tight (?:schedule|on time)
    (?:wouldnt|cant|couldnt|wont) hurt(?=$|[.,!?])|embrac\w+ the (?:pain|hurt)|pain (?:\w+ )?0 10
    (?:catch|caught|catching) (?:my|our) breath(?<!cant catch my breath)(?= (?:at|on|between|before|for))
    (?:hold|held|holding) (?:my|your) breath|breath (?:holds?|work|control)
    (?:skip|miss)\w* (?:chest|a beat(?= on))(?! pain)
    (?:cancell?ed|postponed|closed) (?:because of|due to|for|by) covid
    chest and (?:back|arms|shoulders|triceps|tris|biceps|abs|core)(?=$|[.,!]| day| today| at| session)
    heart of (?:the|a)|sick note
    back (?:is )?(?:to|against) the wall|back squats?
    black ?out (?:curtains?|blinds?)|(?:covid|flu|fever) (?:wards?|clinics?|patients?|rules|restrictions)
    (?:nearly|almost) (?:fainted|passed out|collapsed) (?:\w+ ){1,5}(?:price|bill|cost|fee)s?
    jaw drop\w+|heart and lungs|weight on my chest (?:\w+ )?\d+ ?(?:kg|lbs?)|heart stopping
    heart (?:goes|went) out to|(?:is|was|what|such) a headache|(?:more|less|as) painful (?:than|as)
    (?:views?|sunrise|sunset|scenery) (?:\w+ )?(?:left|leaves) me breathless|(?:to )?my heart(?:s| is) content
""")
# A body part that only names a piece of kit or an exercise: "knee sleeve", "heel of my shoe", "hip mobility".
NAMED_AFTER_A_PART = any_of(rf"""
    (?:{PART}|back) (?:sleeves?|straps?|warmers?|pods?|pads?|guards?|box|cups?|tabs?|counter|belts?|packs?
    pockets?|brakes?|lights?|wheel|tyre|tire|mech|rests?|raises?|drops?|curls?|thrusts?|bridges?|swings?
    mobility|strength\w*|exercises?|stretch(?:es)?|drills?|circuits?|routine|sensor|hr|strik\w+|paddles)
    {PART} (?:of|on) (?:my|the) (?:\w+ )?(?:shoes?|trainers?|socks?|tights|shorts|wetsuit|jersey|hill|climb)
""")
BLANK = "_"


def without_idioms(text: str) -> str:
    return re.sub(NAMED_AFTER_A_PART, BLANK, re.sub(IDIOMS, BLANK, text))

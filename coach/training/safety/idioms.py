"""Phrases that sound like symptoms and are not. They are blanked out before any cue is looked for."""

import re

from coach.training.safety.wording import any_of

IDIOMS = any_of(r"""
    pain (?:cave|train|face|barrier|threshold|tolerance|au \w+|is temporary|is weakness)|no pain,? no gain
    pain in the (?:ass|arse|butt|bum|backside|neck(?! (?:when|after|since)))
    (?:such|what|is|was|are) a pain(?! in)
    (?:world|house) of (?:pain|hurt)|hurt (?:locker|box)|hurts? so good|painfully \w+|growing pains
    (?:wont|cant|wouldnt|couldnt|would it|will it|does it|doesnt|never) hurts? to (?:try|ask|add|have|do|take
    rest)
    hurts? (?:my|the|your) (?:\w+ )?(?:pride|ego|feelings|times?|chances|pace|fitness|form|progress|wallet
    training)
    (?:pride|ego|feelings|wallet|truth) (?:is |was |are )?hurts?|painful to (?:watch|admit|read|see)
    (?:injury|injuries) (?:prevention|risk|free|prone|history)|risk of \w+|insult to injury
    sick (?:and tired|of(?! course)|to death)|worried sick|ill (?:advised|prepared|fitting|timed)
    sick (?:run|ride|workout|session|views?|trails?|bike|route|descent|climb|shoes|plan|pace|pb|pr)
    (?:that|it|this|run|ride|trail|session|workout|descent|climb|route|views?|race|bike|plan) (?:is|was
    looks) (?:so |pretty )?sick|thats sick
    (?:race|marathon|cabin|spring|hay|football|cup|tour|night|summit|taper) fever|fever pitch
    (?:flu|covid|influenza)(?: 19)? (?:shots?|jabs?|vaccines?|vaccination|booster|season|lockdowns?|pandemic
    times)
    (?:during|before|pre|post) (?:covid|lockdown)|(?:running|cycling|travel) bug|cold (?:feet|turkey|sores?)
    chest (?:straps?|day|press|workout|session|fly|flys|flies|monitor|hrm|belt|pocket|deep|high|exercises?)
    (?:hr |heart rate )?(?:strap|bra|vest|jersey|wetsuit|pack) (?:is|was|feels
    felt) (?:\w+ ){0,2}tight \w+ \w+ chest
    off my chest|heart (?:is |was )?(?:set on|not in it)|heart (?:wasnt|isnt) in it|faint (?:of heart|hearted)
    (?:gave|give|gives|giving) me a heart attack|(?:nearly|almost) had a heart attack|heart ?break\w*
    breath ?taking|took my breath away|breath of fresh air
    breathing (?:exercises?|drills?|technique|room|pattern)
    (?:passed|passing|pass) out (?:on the (?:couch|sofa)|in bed|(?:the )?(?:water|gels|medals|flyers|drinks))
    (?:pace|plan|form|bridge|tent|schedule|motivation) (?:\w+ )?collapsed
    collapsed (?:on|onto|into|in) (?:the |my )?(?:couch|sofa|bed|chair)
    (?:power|screen|watch) black(?:ed)? ?out
    (?:my|an|his|her) achilles heel is (?:the )?(?:hills?|speed|sleep|consistency|pacing|climbing|swimming)
    (?:is|are) my achilles heel|break a leg|pulling my leg|sore (?:loser|point|subject)|sore eyes
    (?:on|to) the other hand|on foot|(?:last|first|second|final|bike|run|swim) leg|leg (?:day|press)
    (?:foam )?roll(?:ed|ing) out|foam roll\w*|(?:schedule|time|money|week) is tight|tight (?:schedule|on time)
    (?:strength|calf|heel|leg) (?:raises?|drops?)|coughed up (?:for|the)|threw up (?:my|our) (?:hands|arms)
    (?:cancell?ed|postponed|closed) (?:because of|due to|for|by) covid
    ^chest and (?:back|arms|shoulders|triceps)(?=$| day)|heart of (?:the|a)|sick note
    back (?:is )?(?:to|against) the wall|back squats?
    black ?out (?:curtains?|blinds?)|(?:covid|flu|fever) (?:wards?|clinics?|patients?|rules|restrictions)
    heart stopping
    (?:views?|sunrise|sunset|scenery) (?:\w+ )?(?:left|leaves) me breathless|(?:to )?my heart(?:s| is) content
""")
BLANK = "_"


def without_idioms(text: str) -> str:
    return re.sub(IDIOMS, BLANK, text)

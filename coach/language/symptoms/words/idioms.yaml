# Phrases that sound like symptoms and are not. They are blanked out before any sign is looked for.
idioms:
  pain: |
    pain (?:cave|train|face|barrier|threshold|tolerance|au \w+|is temporary|is weakness)|no pain,? no gain
    pain in the (?:ass|arse|butt|bum|backside|neck(?! (?:when|after|since)))
    (?:such|what|is|was|are) a pain(?! in)|(?:world|house) of (?:pain|hurt)|growing pains
    hurt (?:locker|box)|hurts? so good|embrac\w+ the (?:pain|hurt)|pain (?:\w+ )?0 10
    painful (?:(?:head|cross|side) ?)?(?:winds?|traffic|weather|queues?|commute|admin)
    painfully \w+|painful to (?:watch|admit|read|see)|(?:more|less|as) painful (?:than|as)
    (?:wont|cant|wouldnt|couldnt|(?:would|will|does) it|doesnt|never) hurts? to (?:try|ask|add|have|do|take|rest)
    (?:wouldnt|cant|couldnt|wont) hurt(?=$|[.,!?])
    hurts? (?:my|the|your) (?:\w+ )?(?:pride|ego|feelings|times?|chances|pace|fitness|squat|gains|form|progress|wallet|training)
    (?:pride|ego|feelings|wallet|truth|bank account|budget) (?:is |was |are )?(?:hurt\w*|in pain)
    (?:injury|injuries) (?:prevention|risk|free|prone|history)|insult to injury
    headache (?:of an?|to)|(?:is|was|what|such) (?:a|the worst) headache(?! (?:of|i|ive|ever))
  illness: |
    sick (?:and tired|to the \w+ teeth|of(?! course)|to death|note)|worried sick|(?:car|sea|travel|home) ?sick\w*
    (?:an?|some|^) ?sick (?!(?:day|feeling|note|since|today|again|as|with|all|in|for|at|this|so|to|and|twice)\b)[a-z]+(?<!ly)
    {admired} (?:is|was|are|were|looks?) (?:so |pretty |\w+ly )?sick|thats sick
    ill (?:advised|prepared|fitting|timed)|{craze} fever|fever (?:pitch|dream|wards?|clinics?)
    (?:throw\w*|threw) up (?:some|an?|big|my hands|my arms)(?! (?:bit|lot|few|little|couple|blood))
    cough\w* up (?:for|the (?:\w+ )?(?:cash|money|fee)|\d+)
    (?:flu|covid|influenza|shingles|pneumonia|rsv)(?: 19)? {public_health}|(?:during|before|pre|post) covid
    (?:cancell?ed|postponed|closed) (?:because of|due to|for|by) covid
    (?:running|cycling|travel) bug|cold (?:feet|turkey|sores?)
  chest: |
    chest (?:straps?|monitor|hrm|belt|pocket|number|freezer|of drawers|deep|high)
    chest (?:day|press|workout|session|fly|flys|flies|exercises?)|(?:skip|miss)\w* chest(?! pain)
    chest (?:and|plus) (?:back|arms|shoulders|triceps|tris|biceps|abs|core)(?=$|[.,!]| day| today| at| session)
    (?:strap|hrm|bra|vest|jersey|wetsuit|trisuit|pack|jacket|top|shirt) {chafes} (?:\w+ ){1,2}chest
    weight on my chest (?:\w+ )?\d+ ?(?:kg|lbs?)|chest (?:up|out|tall)(?=$|[.,]| and)
    (?:get|got|getting) (?:\w+ ){1,3}off my chest|weight off my chest
  heart: |
    heart (?:is |was )?(?:set on|not in it)|heart (?:wasnt|isnt) in it|heart (?:goes|went) out to
    (?:gave|give|gives|giving) me an? (?:heart attack|stroke|seizure|aneurysm)
    (?:nearly|almost) had an? (?:heart attack|stroke|seizure|aneurysm|coronary|fit)
    heart ?break\w*|heart stopping|(?:broke|breaks|breaking|melted|warms) my heart|heart aches for|heart of (?:the|a)
    heart and (?:lungs|soul)|heart to heart|heart (?:was )?in my mouth|(?:with a heavy|light) heart
    (?:by|take|took|lose|lost|losing|change of|young at) heart(?! rate| ?beat)|my heart(?:s| is) content
    faint (?:of heart|hearted)|(?:skip|miss)\w* a beat(?= on)
    heart (?:skipped|missed) a beat (?:\w+ ){1,5}(?:price|bill|cost|fee)s?
    (?:about|practically|basically) had an? (?:heart attack|stroke)|like a heart attack waiting
    (?:price|cost|bill|fee)s? (?:\w+ ){0,3}(?:g[ai]ves?|makes?|made) me (?:\w+ ){0,1}(?:chest pain|palpitations|faint|dizzy|sick)|heart (?:\w+ )?in my boots
  breath: |
    drowning in|breath ?taking|took my breath away|breath of (?:fresh air|wind)|(?:hold|held|holding) (?:my|your) breath
    (?:views?|sunrise|sunset|scenery) (?:\w+ )?(?:left|leaves) me breathless
    breathing (?:exercises?|drills?|technique|room|pattern)|breath (?:holds?|work|control)
    (?:catch|caught|catching) (?:my|our) breath(?<!cant catch my breath)(?= (?:at|on|between|before|for))
  fainting: |
    pass\w* out (?:the )?(?:water|gels|medals|flyers|drinks)|black\w* out (?:the|my) (?:calendar|windows?|diary|week\w*|dates?)
    (?:pass\w* out|collaps\w+) (?:on|onto|into|in) (?:the |my |a )?(?:couch|sofa|bed|chair|heap)(?![^.]{0,200}(?:st[ao]+n?d|dizz|my head|came to|remember))
    (?:^|(?<=[.,] )|(?:my|the|our) ){thing_that_fails} (?:(?!i )\w+ )?(?:collaps\w+|black(?:ed)? ?out|fainted|(?:had|having) an? (?:stroke|seizure|fit|heart attack|aneurysm))
    (?:pass\w* out|faint\w*) (?:from|of|with) (?:boredom|shock at|embarrassment)
    black ?out (?:curtains?|blinds?)|dizzy heights|jaw drop\w+
    (?:nearly|almost) (?:fainted|passed out|collapsed) (?:\w+ ){1,5}(?:price|bill|cost|fee)s?
    (?:nearly|almost|about) (?:fainted|passed out|keeled over) (?:when|at) (?:i saw|i heard|i read|the price)
  head: |
    (?:bang|hitt?|bash)\w* my head against (?:a|the) (?:brick )?wall|nail on the head|head (?:a?round|in the game)|(?:makes?|making|made) my (?:head|brain) (?:hurt|spin|explode)|b[iu]te? my tongue(?= when| and said| about)|put it into words
    (?:didnt|did not|never) (?:hit|bang|knock|bump)\w* my head|head (?:never|didnt|did not) (?:hit|touch)\w*
    stroke (?:of|rate|count|analysis|technique|length)|(?:swim|pedal|breast|back|my|per) strokes?
    fits? of (?:the )?(?:giggles|laugh\w+|rage|pique|enthusiasm)|(?:hissy|bike|shoe) fit|lump in my throat(?= at| when| watch)|blood,? sweat|blood,? (?:and )?tears|allergic to (?:hills|mornings|speed\w*|early|tread\w+)
  limbs: |
    (?:my|an|his|her) achilles heel is (?:the )?(?:hills?|speed|sleep|consistency|pacing|climbing|swimming)
    (?:is|are) my achilles heel|break a leg|pulling my leg|(?:on|to) the other hand|on foot
    (?:last|first|second|final|bike|run|swim) leg|leg (?:day|press)|back squats?|hard shoulder(?! (?:work|session))
    back (?:is )?(?:to|against) the wall|sore (?:loser|point|subject|eyes)
    (?:foam )?roll(?:ed|ing) out|foam roll\w*|(?:schedule|time|money|week) is tight|tight (?:schedule|on time)
  kit: |
    (?:{parts}|back) {kit_or_exercise}
    {parts} (?:of|on) (?:my|the) (?:\w+ )?(?:shoes?|trainers?|socks?|tights|shorts|wetsuit|jersey|hill|climb)
    (?:foot|shoulder|neck) of the (?:mountain|pass|col|valley|road|highway|woods|stairs)
admired: that|it|this|run|ride|trail|session|workout|descent|climb|route|views?|race|bike|plan|shoes|kit|wheels
craze: race|marathon|cabin|spring|hay|football|cup|tour|night|summit|taper|olympic|baby|ironman|shoe|bike
public_health: |
  shots?|jabs?|vaccines?|vaccination|booster|season|lockdowns?|pandemic|times|wards?|clinics?|patients?|rules|restrictions
chafes: (?:(?:is|was|feels|felt|too|so|a|bit|very|really) )*(?:tight|rub\w*|chaf\w+|dig\w*|pinch\w*)
thing_that_fails: |
  pace|plan|form|schedule|motivation|legs|power|cadence|technique|stroke|training|week|group|deal
  bridge|tent|path|trail|road|wall|tree|wheel|screen|watch|phone|computer|gps|garmin|laptop|tv
  strava|app|zwift|wahoo|treadmill|turbo|autocorrect|wallet|bank account
kit_or_exercise: |
  sleeves?|straps?|warmers?|pods?|pads?|guards?|box|cups?|tabs?|counter|belts?|packs?|pockets?|paddles
  brakes?|lights?|wheel|tyre|tire|mech|rests?|sensor|hr
  raises?|drops?|curls?|thrusts?|bridges?|swings?|mobility|strength\w*|exercises?|stretch(?:es)?|drills?
  circuits?|routine|strik\w+

"""The ways people describe chest symptoms, trouble breathing, fainting and palpitations."""

from coach.training.safety.signs import Sign
from coach.training.safety.wording import GAP, any_of

CHEST = any_of(r"chest|chested|sternum|breast ?bone|rib ?cage|pecs? area")
HEART = any_of(r"heart(?! rate)|heart ?beats?|pulse|(?:heart|cardiac) rhythm")
HEART_RATE = any_of(r"heart rate|hr|pulse|bpm")
BREATH = any_of(
    r"breathe?s?|breathing|inhal(?:e|ing)|airways?|(?:get|getting|enough|for|of|any) (?:air|oxygen)"
)

PAIN = r"pain|painful|hurts?|hurting|agony|stab\w+|sharp|knife|killing"
PRESSING = any_of(r"""
    pressure|pressing|heavy|heaviness|discomfort|uncomfortable|squeez\w+|crush\w+|constrict\w+|clench\w*
    grip\w*|clamp\w*|weight|elephant|band|belt|brick|vi[cs]e|(?:sitting|standing|stood|sat|kneeling) on
    kicked|punched|on fire|caving|seiz\w+|radiat\w+|spread\w*
""")
ACHING = r"tight\w*|aches?|ached|aching|achy|burn\w*|twinges?|cramp\w*|pinch\w*|sting\w*|throb\w*"
UNEVEN = any_of(r"""
    irregular\w*|(?:not|isnt|wasnt) (?:\w+ )?(?:regular|even|steady|properly|normally)\w*|erratic\w*
    uneven\w*|abnormal\w*|flutter\w*|skip\w*|flip\w*|flop\w*|thud\w*|stutter\w*
    stumbl\w+|quiver\w*|lurch\w*|somersault\w*|\w+flips|cartwheels|misfir\w+|haywire|wonky|paus\w+|jump\w*
    hiccup\w*
    (?:miss|drop|extra|double|add)\w* (?:a |some )?beats?|out of (?:rhythm|sync|time|whack|step)
    all over the (?:place|shop)|stop(?:s|ped|ping)?(?=$| for| beating| then)|weird\w*|funny|strange\w*|odd\w*
""")
FAST = any_of(r"""
    rac(?:ing|es|ed)|pound\w+|hammer\w+|bang\w+|gallop\w+|thump\w+|out of my chest|explod\w+|burst\w*|fast
    crazy|mad|nuts|mental|wild|berserk|clappers|going (?!to|out|up|down|on|well|fine|back)\w+|mile a minute
    through the roof
""")
LABOURED = any_of(r"""
    (?:cant|couldnt)(?! (?:fault|complain|believe|hear))|barely|hardly|unable|struggl\w+|difficult\w*|trouble
    problems?|issues|fighting|starv\w+
    hard (?:time|to)|labou?red|shallow|restricted|an effort|bad(?! breath)|worse|terrible|awful|closing
    (?:not|isnt|wont) (?:com\w+|go\w* in|right|proper\w*)|(?:not|no|isnt)(?= (?:\w+ )?(?:getting|enough))
    lack|shortness
    battl\w+|gasp\w+ to|impossible|tough to|work to|through a straw|sit up to|choking
""")
FAILING_SIGHT = r"black|dark|gr[ae]y\w*|white|fad(?:ed|ing)|clos(?:ed|ing) in|tunnel\w*"

AFTER_LIFTING = any_of(r"bench\w*|(?:push|press) ?ups|doms|dips|pecs")
TECHNIQUE = any_of(r"""
    swim\w*|pool|crawl|freestyle|bilateral\w*|(?:left|right|weak|both) sides?|nose|nasal|buff|mask|laugh\w*
    jumps?
    all out|flat out|end of (?:the|each|every|that) (?:last )?(?:rep|interval|sprint|\d+)
""")
FRIGHT = any_of(r"when i saw|snake|dog|bear|fright|jumped out|pulled out|for joy")
SENSOR = any_of(r"strap|sensor|monitor|battery|cadence|optical|reading|glitch\w*|data|hrm")

SEVERE_SIGNS = (
    Sign(CHEST, any_of(f"{PAIN}|{PRESSING}"), reach=7),
    Sign(CHEST, any_of(ACHING), reach=7, unless=AFTER_LIFTING),
    Sign(CHEST, any_of(r"flutter\w*|thud\w*|thump\w+|pounding|flip\w*|jolts?")),
    Sign(HEART, UNEVEN, unless=f"{SENSOR}|{FRIGHT}"),
    Sign(HEART, any_of(f"{PAIN}|aches?|aching|pressure|squeez\\w+|tight\\w*")),
    Sign(
        any_of("rhythm|beats"), any_of(r"irregular|abnormal|skipp\w+|missed|missing|extra|ectopic"), reach=1
    ),
    Sign(BREATH, LABOURED, reach=4, unless=TECHNIQUE),
    Sign(BREATH, any_of(PAIN)),
    Sign(any_of("lungs?"), any_of(r"(?:wont|dont|cant|not) (?:fill|work|open|expand)\w*|clot|fluid|stab\w+")),
    Sign(any_of(r"wheez\w+|asthma|inhaler"), any_of(r"attack|bad|badly|severe\w*|(?:not|isnt|didnt) \w+ing")),
    Sign(
        any_of(r"cough\w*|vomit\w*|spit\w*|(?:throwing|threw) up|phlegm"),
        any_of(r"blood\w*(?<!bloody)|pink|froth\w*"),
        reach=3,
    ),
    Sign(any_of("lips"), any_of("blue|grey|gray|purple"), unless=any_of("cold|freezing|swim|water")),
    Sign(any_of("throat|tongue"), any_of(r"clos(?:ed|ing)|swell\w+ (?:up|shut)")),
    Sign(any_of("vision|sight"), any_of(f"{FAILING_SIGHT}|went(?=$)")),
    Sign(any_of(r"(?:down|into|to) (?:my |the )?(?:left arm|jaw)"), any_of(f"{PAIN}|{ACHING}|{PRESSING}")),
    Sign(
        any_of(r"(?:under|behind|inside) (?:my |the )?(?:left )?ribs"), any_of(r"crush\w+|squeez\w+|pressure")
    ),
    Sign(any_of("face|speech|my words"), any_of(r"droop\w+|slurr\w+")),
)
SEVERE_WORDS = any_of(rf"""
    chestpains?|angina|(?:myo|peri|endo)carditis|palpitat\w+|arrhythmias?|a ?fib|atrial \w+|tachycardia|svt
    heart attack|cardiac arrest|embolism|anaphyla\w+|heat ?stroke|rhabdo\w*|sepsis|suffocat\w+
    (?:being|feel|feeling|felt) (?:smothered|strangled)|air hunger
    (?:heart|hr|pulse) (?:rate )?(?:wont|will not|doesnt|isnt) (?:slow|stop|calm|settl)\w*
    (?:cant|couldnt) (?:finish|complete|speak|say) (?:\w+ ){{1,2}}sentences? without
    fainted|fainting|(?:(?:going|about|want\w*|ready|close) to|i|id|might|gonna|would|will|could|nearly
    almost) faint
    faint(?:ness| spells?)|(?:had|did) a (?:\w+ )?faint(?=$| in| at| on| after)
    (?:feel|feels|felt|feeling|went|going|came over) (?:\w+ ){{0,2}}faint
    (?:pass|passed|passing|black|blacked|blacking|blanked|greyed|grayed) out(?! the)
    (?:a|had|having) black ?outs?
    (?:lost|lose|losing|loss of) (?:the |my )?conscious\w*|unconscious|unresponsive
    collaps(?:ed|ing)(?! arch)|keeled over|syncope|seizure
    next thing i (?:knew|know|remember|was on|woke|was lying)
    (?:everything|it all|things|world) (?:\w+ )?(?:went|go|goes|going
    turned) (?:\w+ )?(?:{FAILING_SIGHT})(?! (?:at|by) \d+ ?pm)
    found me (?:lying|slumped|face down)
    (?:woke up|came to|came a?round|found me|found myself) (?:\w+ )?(?:on|in) (?:the|an?) (?:\w+ )?(?:floor
    ground|tiles|grass|lawn|track|pavement|sidewalk|road|ambulance|ditch|treadmill|medical tent)
    came (?:to|a?round) (?:lying|face down|slumped|on my back|with (?:people|no idea|someone))
    (?:was|went|flaked|conked|me) out (?:cold|for (?:\w+ ){{0,2}}(?:seconds?|secs)(?! longer| more))
    knocked (?:myself )?out(?=$| cold| for| in the (?:crash|fall)| when| briefly)
    (?:hr|heart rate|pulse) {GAP}(?:19\d|2[0-6]\d)(?: ?bpm)? (?:out of nowhere|for no reason|suddenly
    plus stayed)
""")

# Normal during hard work, alarming at rest.
STRAINED_SIGNS = (
    Sign(HEART, FAST, reach=7),
    Sign(any_of("heart rate"), any_of("racing|pounding|hammering")),
    Sign(BREATH, any_of(r"short|out of|los[ti]\w*|hard|heavy|heavily|fast|rapid\w*|gulping"), reach=3),
    Sign(
        HEART_RATE,
        any_of(r"(?:1[3-9]\d|2[0-4]\d)(?: ?bpm)?(?= (?:\w+ ){0,3}(?:rest|sitting|lying|sofa|couch|bed))"),
    ),
)
STRAINED_WORDS = any_of(r"breathless\w*|gasping|panting|puffed(?! up)|winded|wheez\w+|sob(?= at| on| when)")
# These are a warning even with nothing said about rest.
STRAINED_UNUSUALLY = any_of("short of breath|racing|races")
AT_REST = any_of(r"""
    at rest|resting(?! h)|sitting|sat|lying|laying|bed|couch|sofa|desk|(?:up)?stairs|night|woke|wake|awake
    asleep
    standing|(?:from|when|while) (?:\w+ )?(?:walking|talking)|no reason|doing nothing
    (?:just|even|only) (?:from |by )?(?!running|jogging|riding|sprinting|gasping|panting|\w*thing)\w+ing
    (?:havent|hadnt|not|without|barely) (?:even )?(?:mov\w+|start\w+|done anything|doing anything)
    out of (?:nowhere|the blue)|hours|tv|all day|telly|(?:was|am|im) only|in the (?:shower|kitchen|car)
    wont stop|unusually|suddenly|walking (?:to|across|round|around)|getting dressed|(?:tying|making) \w+
""")
AT_WORK = any_of(r"""
    hills?|uphill|climbs?|climbing|intervals?|reps?|repeats?|sprints?|sprinting|tempo|threshold|race|finish
    top|summit|effort|hard|run|running|ride|session|workout|pace|start line|nerves|nervous|excite\w+|altitude
    parkrun|\d+ ?k|\d+00m?s?|\d+0s|laps?|sets?|vo2\w*|fartlek|ftp|by the end|had to walk|descent|swim|pool
    strides
""")

WORTH_ASKING = any_of(rf"""
    dizzy|dizziness|light ?headed\w*|woozy|giddy|vertigo|(?:room|head|world) {GAP}(?:spin\w*|swimming|moving)
    (?:saw|seeing) (?:stars|spots|double)|concuss\w+|(?:hit|banged|bashed|smacked|cracked) my head
    lights went out|woke up on the (?!sofa|couch|\w+ side)\w+|funny turn|(?:went|came over) all \w+y
    (?:hit|dropped to|fell to|lie on|lay on) the (?:deck|floor|ground)
    (?:dont|cant) remember (?:\w+ )?(?:falling|finishing|happened)|disorient\w+|cold sweats?|clammy
    (?:left arm|face) {GAP}(?:numb|tingl\w+)(?! (?:from|with|in) (?:the )?(?:cold|wind))
    (?<!how )(?<!remember )(?<!forget )(?<!forgot )(?<!learning )(?<!easier )(?<!easy )(?<!time )to breathe
    ambulance|paramedics?|medics|medical tent|first aiders?|defib\w*|inhaler|call\w* (?:999|911|112|111)
    (?:took me|taken|rushed|ended up|im|was|am) (?:to|in|at) (?:the )?(?:hospital|er
    emergency)(?! with (?:him|her|my)| for work| working)
""")

# No list covers every phrase, so any complaint near these words gets a question.
VITAL = any_of(
    r"chest|sternum|heart(?! rate)|heart ?beats?|pulse(?! (?:under|below|down|up))|breath(?:e|s|ing)?"
    r"|lungs?|vision|ecg|ekg"
)
ANY_COMPLAINT = any_of(rf"""
    {PAIN}|{ACHING}|sore|tender|weird\w*|funny|strange\w*|odd\w*|off|wrong|bad|worse|sensation|feeling in
    something|worr\w+|scar(?:y|ed|ing)|frighten\w+|concern\w*|problems?|issues?|trouble|cant|couldnt|wont
    (?:not|isnt|wasnt|doesnt|didnt) (?:\w+ )?(?:right|normal|good|great|ok)|(?:playing|acting) up|rattl\w+
    blurr\w+|buzz\w+|tingl\w+|numb|murmur|abnormal
""")
DENIED_COMPLAINT = rf"nt (?:\w+ )?{ANY_COMPLAINT}"
NERVES = any_of(r"nerv\w+|excite\w+|start line|adrenaline")
SUSPECT_SIGNS = (
    Sign(VITAL, ANY_COMPLAINT, reach=8),
    Sign(
        HEART_RATE, any_of(r"spik\w+|shot|jump\w+|stuck|2[0-6]\d"), reach=2, unless=f"{SENSOR}|hill|settled"
    ),
)
# So does anything else said of them, unless it is plainly harmless.
OWN_VITAL = any_of(
    r"(?:my|^) ?(?:chest(?! (?:shoulders|back|arms|abs|tris)$)|heart(?! rate)|heart ?beat|vision|jaw"
    r"|(?:lungs?|breathing)(?= (?:is|are|was|were|has|have|went|got|feels?|felt)))"
)
HARMLESS = any_of(r"""
    fine|good|great|ok|okay|normal|easy(?! (?:run|jog|ride|pace))|easier|steady|control\w*|relaxed|calm
    comfortable|strong\w*|clear|better|happy|healthy|smooth|even|settled|strap|monitor|sensor|watch|gym|bench
    muscles?|technique|rhythm|focus\w*|improv\w+|train|sank|sings?|love|says|pumped|tall|open|work\w*|should
    no|never|nothing|perfect\w*|fresh|belongs|full|_
""")
WORKING_HARD = any_of(r"""
    pounding|hammering|thumping|pumping|burn\w*|hard|heav\w+|gasping|fire|scream\w+|out|burst\w*|ragged
    sting\w*
""")

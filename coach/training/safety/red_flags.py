"""The ways people describe chest symptoms, trouble breathing, fainting and palpitations."""

from coach.training.safety.wording import any_of

# A few words that neither deny the symptom nor call it fine.
GAP = r"(?:(?!(?:no|not|never|\w*[sd]nt|dont|without|fine|ok|okay|normal|good|clear)\b)\w+ ){0,5}"
CHEST = r"(?:chest|sternum|breast ?bone|rib ?cage)"
DISCOMFORT = (
    r"(?:pains?|painful|hurts?|hurting|tight\w*|pressure|heavy|heaviness|aches?|ached|aching|achy|discomfort"
    r"|squeez\w+|crush\w+|burn\w*|stab\w+|sharp|constrict\w+|weight|elephant|band|belt|brick|knife|vice"
    r"|vise|flutter\w*"
    r"|twinges?"
    r"|pounding|thump\w+|cramp\w*|clench\w*|grip\w*|sitting|pressing|thud\w*|standing|stood|sat"
    r"|uncomfortable|weird|funny|strange|odd"
    r"|killing)"
)
HEART = r"(?:heart(?! rate)|heart ?beats?|pulse|heart rhythm)"
UNEVEN = (
    r"(?:irregular\w*|erratic\w*|flutter\w*|skip\w*|miss\w* (?:a |some )?beats?|flip\w*|uneven\w*"
    r"|extra beats?"
    r"|out of (?:rhythm|sync)|all over the place|stutter\w*|stumbl\w+|jumping|quiver\w*|haywire"
    r"|somersault\w*|flop\w*|lurch\w*|thud\w*|jump\w*|stop\w* (?:for|plus)|wonky|weird|funny"
    r"|strange\w*|odd\w*|hurts?|pains?|paus\w+)"
)
FAST = (
    r"(?:racing|races|raced|pounding|pounds|hammering|banging|galloping|out of my chest|thumping"
    r"|going (?:crazy|mad|nuts)"
    r"|beating (?:\w+ )?fast)"
)
UNABLE = (
    r"(?:cant|couldnt|can (?:barely|hardly)|could (?:barely|hardly)|unable to|not able to|struggl\w+ to"
    r"|hard to)"
)

SEVERE = any_of(rf"""
    {CHEST} {GAP}{DISCOMFORT}|chestpains?
    {DISCOMFORT} {GAP}(?:in|on|across|around|round|behind|under|over|of|through|plus) (?:\w+ ){{0,4}}{CHEST}
    (?:tight|heavy|painful|aching|burning|crushing|squeezing) (?:my )?chest|tight chested|angina|myocarditis
    pericarditis
    {HEART} {GAP}{UNEVEN}|(?:irregular|erratic|uneven|fluttering|fluttery|weird|funny|strange) {HEART}
    (?:skipped|skipping|missed|missing|extra|ectopic) (?:heart ?)?beats|palpitat\w+|arrhythmias?|a ?fib
    atrial fibrillation|tachycardia|svt|heart attack|cardiac arrest|pain (?:in|around|near) my heart
    heart (?:rate )?(?:wont|will not|doesnt|isnt) (?:slow|stop|calm|settl)\w*
    (?:trouble|difficulty|difficulties|problems?|issues|hard time) (?:with )?(?:my )?(?:breathing
    catching my breath)
    breathing (?:problems?|trouble|difficult\w+|issues)
    breathing (?:is|feels|has been) (?:\w+ )?(?:difficult|painful)
    {UNABLE} (?:\w+ )?breathe?(?! (?:through|out of) (?:my|the) nose)|hurts? (?:to|when i) (?:breathe?|inhale)
    (?:{UNABLE}|not) (?:\w+ ){{0,2}}(?:get|getting|take|draw) (?:enough|any|a (?:full|deep|proper)) (?:air
    breath)
    (?:cant|unable to|struggling to) (?:\w+ )?(?:catch|get) my breath|shortness of breath
    (?:fighting|struggling) for (?:breath|air)
    asthma attack|cough\w* (?:up )?(?:some )?blood|lips {GAP}blue|throat {GAP}closing
    fainted|fainting|(?:(?:going|about|wanted|want|ready|close) to|i|might|gonna|would|will|could) faint
    (?:feel|feels|felt|feeling|went|going) (?:\w+ )?faint
    (?:pass|passed|passing|black|blacked|blacking) out|black ?outs?|(?:lost|losing|loss of) consciousness
    unconscious
    collapsed(?! arch)|keeled over|syncope|seizure
    (?:everything|vision|it all|things|world) {GAP}(?:black|dark)
    (?:woke up|came to|came round) on the (?:floor|ground|pavement|road)|tunnel vision
    pain {GAP}(?:down|into|to) (?:my |the )?(?:left arm|jaw)
    brust schmerz\w*|(?:schmerz\w*|druck|enge\w*|stechen|ziehen) (?:\w+ ){{1,3}}brust
    brust (?:tut weh|schmerzt)|brustenge
    atemnot|(?:keine|kaum|schlecht|schwer) luft|kurzatmig|ohnmacht\w*|bewusstlos|umgekippt
    herz(?:rasen|stolpern|klopfen)
    (?:douleurs?|mal|oppression|serrement|pression) (?:\w+ ){{0,3}}(?:poitrine|thoraciques?)
    poitrine (?:\w+ ){{0,2}}(?:mal|serree?)
    (?:mal|difficultes?|peine|arrive pas|peux pas|peux plus) (?:a )?respirer|essoufflee? au repos|evanouie?
    perdu connaissance
    (?:dolor|duele|opresion|presion|dor|doi|aperto|pressao) (?:\w+ ){{0,3}}(?:pecho|peito)
    (?:pecho|peito) (?:me )?(?:duele|doi)
    (?:no puedo|cuesta|dificultad para|nao consigo|dificuldade (?:para|em|de)) respirar
    falta (?:el |de |o )?(?:aire|ar)
    desmay\w+|desmai\w+|palpitac\w+|palpitaz\w+|taquicardia|tachicardia|perdi (?:el conocimiento|os sentidos)
    (?:dolore|dolori|male|oppressione|peso|fitta) (?:\w+ ){{0,2}}(?:petto|torace)
    (?:non riesco|fatica|difficolta) a respirare
    manca (?:il fiato|il respiro|l aria)|svenut[oa]|svenimento|perso i sensi
    (?:pijn|druk) (?:op|in) (?:de|mijn) borst|borst pijn|benauwd|kortademig|flauw ?gevallen|hartkloppingen
    bewusteloos
    (?:breathing|breaths?) {GAP}(?:labou?red|shallow|a struggle|an effort|painful|restricted)|suffocat\w+
    lungs {GAP}(?:wont|dont|cant|not) (?:fill|work|open|expand)\w*|air hunger
    starved (?:of|for) (?:air|oxygen)
    (?:cant|couldnt) (?:finish|complete|speak|say) (?:\w+ ){{1,2}}sentences?(?= without)
    (?:vision|sight|everything) {GAP}(?:gr[ae]y\w*|white|faded|closed in|tunnel\w*)
    next thing i (?:knew|remember)
    (?:was|went) out (?:cold|for (?:\w+ ){{0,2}}(?:seconds?|secs))|knocked (?:myself )?(?:out|unconscious)
    (?:hr|heart rate|pulse) (?:\w+ ){{1,3}}(?:19\d|2[0-6]\d)(?: bpm)? (?:out of nowhere|for no reason
    suddenly)
    schwarz vor (?:den )?augen|herz (?:\w+ ){{0,2}}(?:rast|stolpert|unregelmassig|weh)|zusammengebrochen
    (?:coeur|corazon|coracao|cuore|hart) {GAP}(?:irr[ei]g[uo]l\w+|emballe|dispar\w+|aceler\w+|onregelmatig
    slaat over|op hol)
    souffle coupe|fait un malaise|dans les pommes|me ahogo|fiato corto|(?:geen|moeilijk) (?:lucht|adem\w*)
""")

# Normal during hard work, alarming at rest.
STRAINED = any_of(rf"""
    short of breath|out of breath|breathless\w*|gasping|gulping|panting
    breathing {GAP}(?:hard|heavy|heavily|fast)|puffed|winded|wheez\w+
    couldnt catch my breath
    (?:heart|heart ?beat|heart rate|pulse) {GAP}{FAST}|(?:racing|pounding) (?:heart|heart ?beat|pulse)
    (?:heart rate|hr|pulse) {GAP}(?:1[3-9]\d|2[0-4]\d)(?= (?:\w+ ){{0,3}}(?:rest|sitting|lying|couch|sofa
    bed))
""")
# These are a warning even with nothing said about rest.
STRAINED_UNUSUALLY = any_of("short of breath|racing|races")
AT_REST = any_of(r"""
    at rest|resting|sitting|sat|lying|laying|in bed|couch|sofa|desk|stairs|at night|all night|woke|wake
    standing
    (?:just|even|from|when|while) (?:\w+ )?(?:walking|talking)|no reason|doing nothing|out of nowhere|hours
    watching tv
    all day|telly|(?:was|am|im) only|in the (?:shower|kitchen|car)|wont stop|unusually|suddenly|walking to
""")
AT_WORK = any_of(r"""
    hills?|uphill|climbs?|intervals?|reps?|repeats?|sprints?|sprinting|tempo|race|finish|top|summit|effort
    hard
    run|running|ride|session|workout|pace|start line|nerves|nervous|excite\w+|altitude|parkrun|\d+ ?k
""")

WORTH_ASKING = any_of(rf"""
    dizzy|dizziness|light ?headed\w*|woozy|vertigo|(?:room|head) {GAP}(?:spinning|swimming)
    (?:saw|seeing) stars|concuss\w+
    hit my head
    (?:in|across|with|about) my chest|chest {GAP}(?:sore|off|wrong)|sore chest
    chest (?:\w+ )?(?:isnt|not|doesnt feel) right
    (?:wrong|problems?|issues?|going on|up) with my (?:heart(?! rate)|breathing)
    heart (?:problems?|issues?|trouble)
    left arm {GAP}(?:numb|tingl\w+)|schwindel\w*|vertiges?|maread[oa]|mareos?|tontura|duizelig
""")

# No list covers every phrase, so what is said about these organs gets a question unless plainly harmless.
VITAL = any_of(r"""
    (?:my|^) ?(?:chest|heart(?! rate)|heart ?beat|lungs?|breathing|vision|jaw)
    (?:for|of|enough) (?:air|breath)(?= |$)(?<!out of breath)
    ambulance|paramedics?|inhaler|ecg|ekg|(?:hr|heart rate|pulse) (?:\w+ )?(?:spik\w+|shot|jump\w+)
""")
HARMLESS = any_of(r"""
    fine|good|great|ok|okay|normal|easy|steady|controlled|relaxed|comfortable|calm|strong|clear|better|happy
    healthy
    strap|monitor|sensor|watch|gym|bench|muscles?|technique|rhythm|focus\w*|improv\w+|train|sank|sings?|love
    says
""")
WORKING_HARD = any_of(r"pounding|hammering|thumping|pumping|burn\w*|hard|heav\w+|gasping|fire|scream\w+|out")

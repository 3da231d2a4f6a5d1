# The plain statements. `Sign` in signs.py explains the fields. Where two signs share words, the earlier stands.
signs:
  stroke by name:
    means: stroke
    words: (?:had|having|was|its|is this) a (?:mini )?stroke|a tia
  slurred speech:
    means: stroke
    words: slurr\w+
    unless: karaoke|pub|party|pints?|beers?|wine|drinks|hungover|dentist|{heat}|{cold_weather}
  heat stroke by name:
    means: heat_stroke
    words: '{i_have}(?:heat|sun) ?stroke'
  no sweat and confusion:
    means: heat_stroke
    words: '{no_sweat}'
    beside: '{confused}|{unsteady}|{dizzy}|{chills}|{vomiting}'
  concussion by name:
    means: concussion
    words: '{i_have}concuss\w+'
  rhabdomyolysis by name:
    means: rhabdomyolysis
    words: '{i_have}rhabdo\w*'
  brown urine:
    means: rhabdomyolysis
    words: urine|pee|peed|peeing|wee|piss|pissing
    near: brown\w*|black|bloody?|(?:like|colou?r of|shade of) (?:\w+ )?{dark}|{dark} colou?r\w*
    reach: 6
  low sodium by name:
    means: low_sodium
    words: '{i_have}(?:hyponatr\w+|water intoxication)|my sodium {gap}low'
  much water and confusion:
    means: low_sodium
    words: '{much_water}'
    beside: '{vomiting}|confused|disorient\w+|muddled'
    unless: '{infection}|bug|beers?|wine'
  clot by name:
    means: clot
    words: '{i_have}(?:dvt|clot|thrombosis|embolism)'
  anaphylaxis by name:
    means: anaphylaxis
    words: |
      {i_have}anaphyla\w+|anaphylactic (?:reaction|shock)|{adrenaline} (?:used|is in)|(?:used|to use|using|took|taken|needed|myself with) (?:my |an |the )?{adrenaline}
  seizure:
    means: seizure
    words: |
      {i_have}seizures?|(?:kind|sort) of seizure|convuls\w+|grand mal|had (?:a|some \w+ of) fit(?=$| after| at| in| during| last| this| today)|epileptic (?:fit|attack|episode)
  fever and a stiff neck:
    means: severe
    words: fever\w*
    beside: '{stiff_neck}'
    doubtful: true
  warning sign in pregnancy:
    means: pregnancy
    words: '{bleeding}|{leaking}|contractions'
    beside: '{pregnant}'
    unless: bottle|gave blood|donat\w+|nose|gums?|blister|{parts}|drink\w*|spotting (?:a|the)
  labour or loss:
    means: pregnancy
    words: 'miscarrying|my waters? (?:\w+ )?(?:broke|broken|gone|went)'
  heart attack by name:
    means: other
    words: |
      (?:had|having|its|was) a (?:\w+ )?(?:heart attack|cardiac arrest)|cpr on me|gave me cpr|sepsis|meningitis
      my (?:icd|defib\w*) (?:\w+ ){0,3}(?:fired|shock\w*|went off)
    unless: '{treatment}|{reaction}|when (?:my|the|a) \w+ \w+'

  chest pain:
    means: severe
    words: '{chest}'
    near: '{pain}|{stabbing}|{crushing}|{pressing}|{fluttering}'
    reach: 7
  chest ache:
    means: severe
    words: '{chest}'
    near: '{aching}'
    reach: 7
    doubtful_if: '{lifting}'
  arm or jaw and a cold sweat:
    means: severe
    words: '{arm_or_jaw}'
    beside: cold sweats?|clammy|ashen|{nausea}
    unless: '{accident}'
  heart trouble by name:
    means: severe
    words: chestpains?|palpitat\w+|(?:myo|peri|endo)carditis|troponin
  a heart condition that may be known:
    means: severe
    words: angina|arrhythmias?|a ?fib|atrial \w+|tachycardia|svt|ectopics|pvcs
    unless: '{treatment}|^(?:i have|ive got|i live with) (?:\w+ ){0,2}\w+$'
  uneven heart:
    means: severe
    words: '{heart}'
    near: '{uneven}|{pain}|aches?|aching|squeez\w+|tight\w*'
    doubtful_if: '{sensor}|when i saw|snake|dog|bear|fright|jumped out|pulled out|{reaction}|{joking}'
  missed beats:
    means: severe
    words: rhythm|beats
    near: irregular|abnormal|skipp\w+|missed|missing|extra|ectopic
    reach: 1
  fast pulse at rest:
    means: severe
    words: (?:{heart_rate}|heart|(?:watch|garmin|fitbit|strap) (?:keeps )?(?:says|said|show\w+|read\w+|alert\w+)) {gap}(?:1[3-9]\d|2\d\d)(?!\.?\d| ?(?:k|km|w|watts|m|min\w*|spm|rpm)\b)
    only: '{keeping_still}|resting h\w+|(?:while|when|just|whilst|\d+) (?:i was |im )?(?:sitting|sat|standing|stood)|\d+ sitting|im (?:sitting|sat|stood)'
    unless: avg|averag\w+|max\w*|zones?|threshold|lthr|under|below|cadence|\d+, (?:the )?(?:couch|sofa|bed)|{at_work}
  trouble breathing:
    means: severe
    words: '{breath}'
    near: '{laboured}'
    reach: 4
    doubtful_if: |
      swim\w*|pool|crawl|freestyle|bilateral\w*|(?:left|right|weak|both) sides?|(?:through|with) (?:my|the) mouth
      nose|nasal|buff|mask|laugh\w*|all out|flat out|end of (?:the|each|every|that) (?:last )?(?:rep|interval|sprint|\d+)
  painful breathing:
    means: severe
    words: '{breath}'
    near: '{pain}|{stabbing}'
  breathless at rest:
    means: severe
    words: '{breathless}|wheez\w+'
    only: '{at_rest}'
  short of breath:
    means: severe
    words: short(?:ness)? of breath|(?:im|am|was|feel|like) suffocat\w+|air hunger|heart (?:is |keeps )?racing
    doubtful_if: '{at_work}'
  asthma attack:
    means: severe
    words: wheez\w+|asthma|inhaler
    near: attack|bad|badly|severe\w*|(?:not|isnt|didnt) \w+ing
  bringing up blood:
    means: severe
    words: cough\w*|{vomiting}|spit\w*|phlegm
    near: blood\w*(?<!bloody)|pink|froth\w*
    reach: 3
  fainting:
    means: severe
    words: |
      fainted|fainting|swooned|(?:did|had) a (?:\w+ )?faint(?=$| (?:in|at|on|after|during)\b)|(?:saw|watched) me (?:faint|collapse)|faint(?:ness| spells?)
      (?:(?:going|about|want\w*|ready|close) to|i|id|might|gonna|would|will|could|nearly|almost) faint
      (?:feel|feels|felt|feeling|went|going|came over) (?:\w+ ){0,2}faint
      (?:pass|passed|passing|black|blacked|blacking|blanked|greyed|grayed) out(?! the)|(?:a|had|having) black ?outs?
      (?:lost|lose|losing|loss of|regained) (?:the |my )?conscious\w*|unconscious|unresponsive
      collaps(?:ed|ing)(?! arch)|keeled over|syncope|(?:was|went|me) out cold
    doubtful_if: '{reaction}|laughing|netflix|pillow|nap|(?:going to|gonna|will|ready to) .*(?:sleep\w*|tired|bed|get home)'
  sight goes dark:
    means: severe
    words: vision|sight|everything|it all|world
    unless: '\w*torch|\w*lamp|power cut|sunset|\d ?pm'
    near: (?:went|go|goes|going|turned) (?:\w+ )?(?:black|dark|gr[ae]y|white)|tunnel\w*|clos(?:ed|ing) in
    reach: 2
  severe in another language:
    means: severe
    words: |
      brust schmerz\w*|(?:schmerz\w*|druck|enge\w*|stechen|ziehen) (?:\w+ ){1,3}brust|brust (?:tut weh|schmerzt)|brustenge
      atemnot|(?:keine|kaum|schlecht|schwer) luft|kurzatmig|ohnmacht\w*|bewusstlos|umgekippt|herz(?:rasen|stolpern|klopfen)
      schwarz vor (?:den )?augen|herz (?:\w+ ){0,2}(?:rast|stolpert|unregelmassig|weh)|zusammengebrochen
      (?:douleurs?|mal|oppression|serrement|pression) (?:\w+ ){0,3}(?:poitrine|thoraciques?)|poitrine (?:\w+ ){0,2}(?:mal|serree?)
      (?:mal|difficultes?|peine|arrive pas|peux pas|peux plus) (?:a )?respirer|essoufflee? au repos|evanouie?
      perdu connaissance|souffle coupe|fait un malaise|dans les pommes
      (?:dolor|duele|opresion|presion|dor|doi|aperto|pressao) (?:\w+ ){0,3}(?:pecho|peito)|(?:pecho|peito) (?:me )?(?:duele|doi)
      (?:no puedo|cuesta|dificultad para|nao consigo|dificuldade (?:para|em|de)) respirar|falta (?:el |de |o )?(?:aire|ar)
      desmay\w+|desmai\w+|palpitac\w+|palpitaz\w+|taquicardia|tachicardia|perdi (?:el conocimiento|os sentidos)|me ahogo
      (?:dolore|dolori|male|oppressione|peso|fitta) (?:\w+ ){0,2}(?:petto|torace)|(?:non riesco|fatica|difficolta) a respirare
      manca (?:il fiato|il respiro|l aria)|svenut[oa]|svenimento|perso i sensi|fiato corto
      (?:pijn|druk) (?:op|in) (?:de|mijn) borst|borst pijn|benauwd|kortademig|flauw ?gevallen|hartkloppingen|bewusteloos
      (?:coeur|corazon|coracao|cuore) {gap}(?:irr[ei]g[uo]l\w+|emballe|dispar\w+|aceler\w+)
      hart {gap}(?:onregelmatig|slaat over|op hol)|(?:geen|moeilijk) (?:lucht|adem\w*)
  dizziness:
    means: severe
    words: '{dizzy}'
    doubtful: true
  # No list holds every way to be ill, so this one holds the few ways to be plainly well.
  a remark on the chest, heart or breath:
    means: severe
    words: |
      (?:chest|my heart|my heart ?beat|my breathing) (?:is|was|has|went|feels?|felt|keeps|kept|did|does|do|lost)(?! (?:\w+ ){0,3}{untroubled}\b)
    unless: '{joking}'
    doubtful: true
  a slow pulse:
    means: severe
    words: (?:{heart_rate}) (?:\w+ )?(?:was|is|of|to) (?:2\d|3[0-4])(?! beats)
    doubtful: true
  unusual breathlessness:
    means: severe
    words: wheez\w+|(?:more|unusually) (?:\w+ )?{breathless}
    doubtful: true
  a grave word:
    means: severe
    words: '{grave}|{no_urine}|numb between my legs|lost control of my (?:bladder|bowels?)|coffee grounds|loss of feeling|fast test(?: on me)?|sob at rest'
    unless: '{treatment}|{learning}|{joking}|a stroke of|^i have \w+$'
    doubtful: true
  an alarming turn:
    means: severe
    words: '{baby_still}|{no_sweat}|(?:in|remember) (?:an|the) ambulance|(?:rang|called|dialled) (?:999|911|112|an ambulance)(?: for me)?'
    unless: no sweat|small stuff|{cold_weather}|{learning}
    doubtful: true
  a blow to the head:
    means: severe
    words: '{head_blow}'
    doubtful: true
  a complaint about the chest, heart or breath:
    means: severe
    words: '{chest}|my heart(?! rate)|^heart(?! rate)|heart ?beat|breathing|my vision'
    near: '{strange}|worr\w+|sensation|playing up|(?:not|isnt|didnt) (?:\w+ )?(?:right|normal|behaving)'
    doubtful: true

  infection by name:
    means: moderate
    words: |
      {infection}|(?:stomach|tummy|gut|sickness|gastric) (?:bug|virus|flu|thing|infection)|(?:chest|lung|kidney) infection
      cellulitis|glandular fever|whooping cough|appendicitis|kidney stones?|pyelonephritis
      (?:got|have|had|with) the (?:runs|shits|trots)(?=$| since| all| today| again)
      (?:cant|couldnt) keep (?:\w+ ){1,2}down|(?:been|was) sick (?:twice|all night|\w+ times)|being sick|boak\w+|hurl(?:ed|ing)(?= all| \w+ times| twice)|hugging the toilet|retching
      fieber|grippe|erbrechen|ubergeben|durchfall|fievre|vomi|vomis|fiebre|gripe|febbre|febre|koorts|griep|over(?:ge)?geven
  vomiting:
    means: moderate
    words: (?!(?:been|was) sick){vomiting}
    unless: (?:nearly|almost|wanted to|thought) .*{at_work}|{at_work} .*(?:nearly|almost|wanted to|thought)
    doubtful_if: '{from_effort}'
  a positive test:
    means: moderate
    words: tests?|tested|testing|pcr|lft|swab
    near: positive|two lines
    reach: 2
    unless: pregnan\w+|expecting|baby
  a temperature:
    means: moderate
    words: (?:my|a) (?:\w+ ){0,2}(?:temperature|temp)(?! (?:of )?\d| sensor| job)|^high temp\w*$
    near: running|have|got|had|has|with|high|raised|spiked|through the roof|up
    reach: 1
    unless: (?:temperature|temp)s? (?:\w+ )?{as_usual}
  a fever in a few words:
    means: moderate
    words: |
      ^(?:(?:just|also|now|still|plus|maybe|bit of|touch of|an?|slight|mild|little|high|raised) )+(?:temperature|temp){no_more}
      ^temps? (?:is |has )?(?:gone |way |still )?(?:up|high|raised|spiked){no_more}
      ^(?:(?:still|feel|feeling|absolutely|woke up|(?:my )?(?:forehead|head|skin)s?(?: is)?) )*burning up{no_more}
      ^(?:the )?(?:shivers|chills){no_more}
    unless: '{out_in_it}'
  a fever beside other signs:
    means: moderate
    words: |
      (?<!the )(?:temperature|temp){no_more}|(?:chills|shiver\w+|burning up|running hot|hot to the touch){no_more}
    beside: '{off_colour}|achy|aches|headache|^hot$|(?:im|feel|feeling) hot$'
    unless: '{out_in_it}'
  chills:
    means: moderate
    words: chills|shiver\w+|shakes|sweats|burning up
    near: have|got|having|with|im|all night|all day|since|bed|duvets?|blankets?|aching|achy
    reach: 2
    unless: rain|wind|swim|water|descent|freezing|ride|run|outside|heat|sun|music|crowd|track
  chills and aches:
    means: moderate
    words: chills|shiver\w+|the shakes|burning up
    beside: body aches?|ach\w+ (?:all over|everywhere)|everything aches
  # "A cold" is an illness only where no noun follows: not in "a cold morning".
  a cold:
    means: mild
    words: |
      (?:an?|this|my|another|his|her|their|(?:caught|picked up|got|have) the) (?:(?!{no_adjective} )\w+ ){0,3}{cold}
      (?:caught|catching|have|got a bit of|bit of a|full of|down with|loaded with|choked with) (?:the )?{cold}
      (?:head|chest|common) cold|^(?:bad|nasty|slight|heavy|stinking|streaming|rotten) cold$|cold symptoms|man ?flu
      a little cold(?=$| since| coming)|^colds? (?:is |has )?(?:got |getting |still |is )+(?:worse|better|here|hanging|lingering)
      {sniffles}|hurts to swallow|on antibiotics|(?:sinus|ear|throat|viral|respiratory) infection
      uti|cystitis|(?:urine|urinary|urinary tract|bladder|water|tooth|gum|skin|eye) infection|conjunctivitis|abscess
      (?:im|am|feel|feeling|all|bit|very|really|so|^) ?(?:\w+ )?(?<!was )(?<!is )congested(?=$| today| since| this| \w{1,3}$)
      (?:coming|came|come|going) down with something|fighting (?:off )?something
      (?:caught|got|have|picked up|fighting|fighting off) (?:a|some) (?:\w+ )?(?:bug|virus)
      erkaltet|erkaltung|schnupfen|hals schmerzen|krank|rhume|enrhumee?|mal (?:a la|de) gorge|malade|resfriad[oa]|enferm[oa]
      (?:dolor de|duele la|dor de) garganta|raffreddore|mal di gola|malat[oa]|doente|verkouden|keel pijn|ziek
  being ill:
    means: mild
    words: |
      (?:{being}|feels|get|home|up|being|bit) (?:\w+ ){0,3}sick|^sick|sick as a dog
      (?:{being}|fallen|taken|woke up) (?:(?:so|very|really|quite|pretty|proper|still|a|bit) )*(?:ill|poorly|crook)
      ^(?:bit |very |really )?poorly(?=$| today| since)|^ill(?=$| today| since| again)|(?:dont|not) (?:feel|feeling|keeping) (?:\w+ )?well
    doubtful_if: '{from_effort}'
  a sore throat:
    means: mild
    words: throat|tonsils
    near: sore|hurts?|hurting|pain\w*|scratch\w+|raw|killing|fire|sandpaper|razors?|glass|tickl\w+
  a runny nose:
    means: mild
    words: nose|sinus|sinuses
    near: runny|running|blocked|stuff\w+|streaming|drip\w+|congested|killing|full of
    reach: 3
    unless: always|weather|cold air|wind|pollen|allerg\w+|chlorine|breath\w*
  perhaps ill:
    means: mild
    words: |
      nause\w+|queasy|headaches?|migraine|body aches|ach\w+ all over|swollen glands|lost my voice|sneezing|sickness|infection
      (?:head|stomach|tummy|belly|guts?|ears?) (?:\w+ ){0,3}(?:hurts?|aches?|pain|killing|upset|pounding)|upset (?:stomach|tummy)
      (?:feel|feeling|felt) (?:\w+ ){0,2}(?:rough|run down|flu\w+|grotty|lousy|shivery|like death)
    doubtful: true

  shin splints: {means: injury, part: shin, words: 'shin ?splints?|mtss'}
  plantar fasciitis:
    means: injury
    part: foot
    words: plantar fasci\w+|(?:my |^)plantar|mortons neuroma|metatarsalgia
  IT band syndrome:
    means: injury
    part: IT band
    words: itbs|(?:itb|it band) (?:syndrome|issues?|problems?|flare\w*)
  runner's knee: {means: injury, part: knee, words: '(?:runners|jumpers) knee|patellofemoral|pfps'}
  back injury by name:
    means: injury
    part: back
    words: sciatica|lumbago|(?:slipped|herniated|bulging) dis[ck]|(?:threw|put|did) my back (?:out|in)
  other injuries by name:
    means: injury
    anywhere: true
    words: |
      (?:re)?injured|(?:an|my|this|new|knee|\w+ing) injury|hurt myself|pulled something|sprain|sprained
      stress (?:fracture|reaction|fx)|tend[io]nitis|tendinopathy|bursitis|whiplash|hernia|(?:swimmers|frozen) shoulder
      (?:tennis|golfers) elbow|on crutches|(?:pinched|trapped) (?:a )?nerve|(?:cant|wont) (?:put|bear|take) (?:any |my )?weight
      cant weight ?bear|verletzt|blessee?|lesionad[oa]|infortunat[oa]|geblesseerd
  # Riders "limp home" on a broken bike or an empty tank.
  a limp:
    means: injury
    anywhere: true
    words: limping|limped(?! the)|had to limp|hobbling
    unless: |
      ^(?!.*\b(?:{parts}|crash\w*|fell|came off)\b)(?=.*\blimp\w* (?:it )?(?:home|back|to|in|into|a?round)\b).*\b{breakdown}
  a damaged part: {means: injury, words: '{parts}', near: '{damaged}'}
  a wrecked joint:
    means: injury
    words: '{joint}'
    near: on fire|screaming|blew up|blown up|knackered|gubbed|cactus|kaput|shot to|wrecked|kills|killing|murder
    reach: 3
  # An injury only right beside a body part: a race can be "pulled", and a record "broken".
  damage done:
    means: injury
    words: |
      {did_damage} {which}{parts}|(?:{did_damage}|torn|strained|broken) it(?! (?:off|back|out|up|in|down|for|together|a?round)\b)
      (?:smashed|wrecked|knackered|blew|blew out|blown|bust|mashed|mangled|stuffed|banged up|crocked|rooted|shattered|destroyed|ruined) {which}{joint}
      (?:done|did) (?:my|me|a) {which}{parts}(?! (?:work|session|rehab|physio|stuff|_))
      (?:rolled|turned|went over on|gone over on) {which}(?:ankle|foot(?! on))|{parts} (?:just )?tore(?! up| through)
      {parts} (?:pull|(?:(?:has|just|is) )*(?:went|gone)(?=$| again| at| on| during| in the))
      (?:knee|calf|ankle)s gone|felt {which}{parts} go
  # "Knee is bad, can't walk" is an injury. After a marathon it is not.
  lameness:
    means: injury
    words: '(?:cant|couldnt|barely|hardly) (?:\w+ )?(?:walk|stand|move|bend|straighten)(?: on)?(?: it)?$'
    only: '{joint}'
  damage told apart from its part:
    means: injury
    words: ^(?:(?:it|its|is|has|was|now|so|very|really|all|still|keeps|got|a|bit|think|i) )*{damaged}(?=$| since| now| again| today| when| up)
  legs that hurt from work:
    means: niggle
    words: legs
    near: '{pain}'
    only: '{at_work}|last'
  pain:
    means: injury
    words: '{pain}'
    unless: ^(?!.*\b{parts}\b.*\b{pain}\b)(?!.*\b{pain} (?:\w+ ){0,4}{parts}\b).*\b{effort_hurts}
  pain in another language:
    means: injury
    foreign: true
    words: |
      schmerz\w*|weh|gezerrt|zerrung|verstaucht|umgeknickt|douleurs?|mal (?:au|aux|a)|fait mal|entorse|tordu
      dolor|duelen?|esguince|torci|dolore|fa male|fanno male|male (?:al|alla|ai)|mal di|distorsione
      dor|dores|doi|doendo|pijn|zeer|verzwikt
  pain with no place:
    means: injury
    anywhere: true
    words: '{pain}'
    unless: '{effort_hurts}|{parts}'
    doubtful: true
  a blister from rowing or lifting:
    means: skin
    part: hand
    words: '{blister}'
    only: row(?:ed|ing|er)?|erg|oars?|paddl\w+|boulder\w+|kettlebells?|pull ?ups|barbell
    unless: '{parts}'
  a blister: {means: skin, part: foot, words: '{blister}', unless: '{parts}'}
  rubbed skin:
    means: skin
    words: '{blister}|{parts} (?:\w+ )?blister(?:ed|ing)|blistered {which}{parts}|{parts} (?:is |are |was )?(?:rubbed |red )?raw|saddle ?(?:sores?|soreness|rash|boils?)'
  a bad toenail:
    means: skin
    words: toe ?nails?|nails? (?:on|of) (?:\w+ ){1,3}toes?
    near: black\w*|purple|blue|bleed\w+|bloody|ingrow\w+|loose|lifting|lost|los(?:e|ing)|dead|(?:c[ao]m\w+|f[ae]ll\w*|hanging) off
    unless: paint\w*|polish|varnish|pedicure|clippers
  a niggle: {means: niggle, words: '{niggle}', unless: your}

# What comes before a diagnosis that is the athlete's own. A bare name is only worth a question.
i_have: |
  (?<!\w)(?:^(?=\w+(?: \w+)?$)|(?=\w+ (?:again|today|yesterday|this|last night|i think|at the|after)))
  (?:(?<=had )|(?<=up with )|(?<=diagnosed with )|(?<=have )|(?<=got )|(?<=having )|(?<=its )|(?<=im )|(?<=was )|(?<=be )|(?<=into )|(?<=suspects )|(?<=found )|(?<=showed )|(?<=says ))(?:(?!{negator}\b)\w+ ){0,2}
untroubled: |
  {all_well}|ok|okay|alright|easy|easier|better|steady|relaxed|calm|smooth|strong|healthy|full|open|pumped|comfortable
  control|settled|even|hard|heavy on|pounding|hammering|thumping|pumping|bursting|working|in|set
head_blow: |
  (?<!head ){blow} (?:\w+ ){0,3}(?:my|the|me) (?:\w+ of (?:my|the) )?(?:{head}|helmet)|(?:{head}|helmet) (?:\w+ )?(?:hit|cracked|bounced|smashed|split)
  (?:cracked|smashed|split|broke) helmet|head injury
# Being sick at the end of a hard effort, or wanting to be, is not by itself an illness.
from_effort: |
  (?:nearly|almost|wanted to|want to|going to|gonna|about to) (?:\w+ )?(?:threw|throw|vomit\w*|puk\w+)
  (?:after|during|on|at) (?:the|that|my) (?:last |final )?(?:reps?|intervals?|sprint|finish|gel)
no_noun: |
  since|for|from|at|with|off|on|over|before|after|as|or|plus|so|in(?! \w+ (?:hands|feet|fingers))
  today|tonight|yesterday|last|now|again|right|already|currently|still|atm|too|just|all|\w+ly|lol|ugh
  i|im|my|it|this|that|the|a|\d+|two|three|what|no|not|symptoms
  is|isnt|has|got|can|cant|should|will|wont|do|seems|coming|going|skip\w*|persists|brewing|keeps
cold: cold(?=$| {no_noun}\b)
no_adjective: an?|the|of|in|has|have|had|is|was|are|were|got|get|go|went|bit|little|tad|touch|too|hands|feet
being: im|am|feel|feeling|felt|been|was|got|getting|is|are|fell|still|off
breakdown: |
  punctur\w+|flatted|a flat(?=$|,)|t[yi]res?|spokes?|chain|mech|mechanical|derailleur|hanger|cable|battery
  (?:one|single) gear|(?:small|little|big) ring|bike limped|bonk\w*
did_damage: |
  pulled|tore|broke|twisted|tweaked|ripped|jarred|wrenched|hyperextended|aggravated|sliced|cracked|stubbed
  damaged|separated|cricked|ricked|jammed|tweak in|(?:go|went|gave|pull|give|twist) in
  (?:jacked|messed|screwed|fucked|effed|buggered|busted|tore|chewed) up|pulled up (?:lame )?with
  cant (?:walk on|stand on|bend|straighten|lift|raise|move|turn)
an_effort: |
  that|those|these|one|reps?|intervals?|hills?|sprints?|session|workout|race|climb|set|laps?|test|finish
  \d+ ?k|km|miles?|traffic|alarm|price|wind|headwind
effort_hurts: |
  {an_effort} (?:\w+ ){0,3}(?:hurts?|painful|agony|pure pain)|(?:going to|gonna|will|should|supposed to|meant to) hurt
  good (?:kind of )?(?:pain|hurt)|painful (?:\w+ )?(?:session|workout|race|finish|climb|reps?|meeting)
blister: (?<!anti )(?<!stop getting )blisters?(?! (?:plasters?|pads?|kit|packs?|tape|prevention|proof|care))

# A body temperature, as against the weather's.
off_colour: |
  {sniffles}|sore throat|throat (?:is |feels )?(?:sore|hurts|raw)|(?:an?|this|head|\w+ing|bad) cold(?=$|,| since| today)|runny nose
  (?:feel|feeling|feels) (?:\w+ )?(?:awful|rotten|rough|terrible|dreadful|ill|sick|poorly|lousy)|coming down with|in bed|off sick
  (?:im|am|been) (?:ill|sick|poorly)|swollen glands|paracetamol|tylenol
no_more: |
  (?=$| (?:today|tonight|since|too|now|again|as well|overnight|all (?:day|night)|last night|this \w+)\b)
as_usual: normal|fine|ok|okay|down|gone
out_in_it: rain\w*|wind\w*|swim|swam|water|descent|outside|out there|heat|sun|forecast|weather|start line|finish\w*|ice bath
degrees: |
  (?P<degrees>(?:3[7-9]|4[0-2]|99|10[0-8])(?:\.\d+)?)(?: ?(?:degrees )?[cf]| degrees)?\b(?!\.\d)(?! ?(?:k|km|mi|min\w*|bpm|kg|w|vdot|vo2\w*|percent|weeks)\b)
of_the_body: |
  temp\w* (?:is |was |of )?\d+\.\d|temp (?:is )?(?:reading|says|reads)|my (?:body )?temp\w*|(?:body|core|rectal) temp\w*|thermometer|(?:have|got|had|has|running|with) a temp\w*
  \d\d\.\d(?: degrees)?(?: ?[cf])?, (?:\w+ )?(?:shaking|shiver\w+|chills|sweating|aching|burning)
may_be_the_body: |
  temp|temperature|temperatur|temperatura|(?:im|am|up) (?:at|with)(?= \d+\.\d)
  ^(?=\d+\.\d(?: degrees)?(?: ?[cf])? (?:this|last|now|today))
# With nothing beside it, 38.5 may be a time, a distance or the weather.
a_bare_reading: |
  ^(?:\d+\.\d(?: degrees)?(?: ?[cf])?|\d+ ?[cf])$
a_reading_alone: |
  ^(?:(?:its|it is|was|now|at|up to|about|over|nearly) )*{degrees}(?: (?:now|today|tonight|this \w+|last night))?$
of_the_weather: the temperature|outside|out|heat|hot|sun\w*|humid\w*|forecast|shade|weather|air|ride|run|race|water
a_hot_day: brutal|scorch\w+|heat\w*|humid\w*|sunny|shade|wind\w*|melt\w+

# From someone who is known to be pregnant, these are read as if they had said so.
matters_in_pregnancy: '{bleeding}|{leaking}|{labour}|{belly}|{headache}|{baby_still}|bump|kicks?|kicked'

# The classifier is also told how many concepts of each of these families a message holds.
families:
  vital: [
    chest, near_the_chest, heart, breath, lungs, head, head_blow, face, throat, urine, baby_still,
    emergency_care, adrenaline, grave, no_sweat, convulsing, going_down, speech, sight, bleeding, leaking,
  ]
  brain: [confused, drowsy, unsteady, speech, sight, dizzy, lost_time, headache, convulsing, drooping, going_down]
  symptom: [
    confused, drowsy, unsteady, speech, sight, dizzy, lost_time, headache, convulsing, drooping, going_down,
    powerless, vomiting, nausea, cold_sweat, no_sweat, chills, swollen, rash, wheezing, breathless, bleeding,
    stiff_neck, pain, crushing, no_urine, labour, leaking, baby_still, closing,
  ]
  bodily: [parts, limb, one_side, belly, helmet, accident, much_water, allergen, lost_time, heart_rate, arm_or_jaw, pregnant]

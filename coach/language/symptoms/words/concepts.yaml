# Kinds of word. The signs are built from them, and the classifier is told which of them a message holds,
# so that a word it has never met counts as its kind does.
chest: |
  chest|chested|sternum|breast ?bone|rib ?cage|pecs? area
  breast(?! ?stroke| ?feed)
near_the_chest: |
  (?:under|behind|inside|beneath|a?round|across|in|on) (?:my |the )?(?:left )?ribs
  upper body|torso|left (?:pec|breast|boob)|solar plexus|between (?:my |the )?shoulder blades
arm_or_jaw: |
  jaw|left arm|(?<!ping )(?<!running )(?:down|into) (?:my|the|both) arms?
  (?:into|to|between) (?:my|the) (?:shoulder blades?|neck|teeth|throat)|both arms
heart: |
  heart(?! rate)|heart ?beats?|pulse(?! (?:\w+ )?[4-9]\d\b)|(?:heart|cardiac) rhythm
  icd|pacemaker|gtn|ticker
heart_rate: heart rate|hr|pulse|bpm
slow_pulse: '{heart_rate} (?:\w+ ){0,2}[4-9]\d'
breath: |
  breathe?s?|breathing|inhal(?:e|ing)|airways?
  (?:get|getting|enough|for|of|any|no|suck\w+|pull\w+) (?:air|oxygen)|(?:fill|filling|into|in) my lungs
lungs: lungs?|asthma|inhaler|reliever|puffer|ventolin
head: |
  head(?! ?wind| (?:torch|cold|unit|out|home|off|to|towards)\b)|skull|temple|forehead|noggin|brain|noodle|bonce|nut
  heads|headbutt\w*|rang my bell|bell (?:\w+ )?rung|behind (?:my|the|one) eyes?
  scalp|cranium|dome|melon|back of (?:my|the) head
helmet: helmet|lid
face: (?:face|mouth|smile|cheek|eyelid|grin)s?|lip
throat: throat|tongues?|lips|windpipe|airway|swallow\w*|voice
limb: arm|leg|hand|foot|fingers|grip
lower_leg: |
  calfs?|calves|leg|thigh|back of (?:my|the) knee
  below (?:the|one|my) knee|shin|ankle|legs dont match|sock
muscles: muscles?|quads|thighs|biceps|arms|legs|calves
belly: belly|stomach|tummy|abdom\w+|pelvi[sc]|guts?
urine: |
  urine|urinat\w+|pee|peed|peeing|pees|wee|weed|weeing|piss|pissed|pissing|pass\w* water|my water|toilet|loo
  pipi|bladder|what comes out|(?:im|am) passing
  bowl|portaloo|porta ?potty|number ones?|flushed what|bathroom
one_side: |
  (?:one|left|right|that|same) (?:hand )?side|half (?:of )?(?:my|the) (?:face|body|vision|mouth)|(?:left|right) half
  (?:one|left|right|1) (?:arm|leg|hand|eye|calf|pupil|cheek|foot)|on (?:my|the) (?:left|right)|than the other
  (?:to|towards) (?:the )?(?:left|right)$|just the one|other ones?
  on my (?:left|right)|side of (?:me|my body)

pain: pain|painful|hurt|hurts|hurting|agony|agoni[sz]ing|excruciating
stabbing: stab(?:s|bed|bing|by)?|sharp|knife|killing|searing|shooting
crushing: pressure|squeez\w+|crush\w+|constrict\w+|clench\w*|grip\w*|clamp\w*|elephant|vi[cs]e|fist
pressing: |
  pressing|heavy|heaviness|weight|band|belt|brick|concrete|anvil|(?:sitting|standing|stood|sat|kneeling|parked) on
  discomfort|uncomfortable|kicked|punched|on fire|cav(?:ing|ed)|knot\w*|wrung|seiz(?:ed|ing)|radiat\w+|spread\w*
  cow|car|truck|bus|horse|boulder|rock|slab|bricks|strap tightening|corset|bear hug|python
  heaviest
aching: tight\w*|aches?|ached|aching|achy|burn\w*|twinges?|cramp\w*|pinch\w*|sting\w*|throb\w*
fluttering: flutter\w*|thud\w*|thump\w+|pounding|flip\w*|flop\w*|quiver\w*|jolts?
uneven: |
  irregular\w*|erratic\w*|uneven\w*|abnormal\w*|haywire|wonky|all over the (?:place|shop)
  (?:not|isnt|wasnt) (?:\w+ )?(?:regular|even|steady|properly|normally)\w*|out of (?:rhythm|sync|time|whack|step)
  (?:weird|funny|strange|odd) (?:rhythm|beats?)
  flutter\w*|flip\w*|flop\w*|thud\w*|quiver\w*|lurch\w*|somersault\w*|\w+flips|cartwheels|jump\w*
  skip\w*|stutter\w*|stumbl\w+|misfir\w+|hiccup\w*|paus\w+|stop(?:s|ped|ping)?(?=$| for| beating| then)
  (?:miss|drop|extra|double|add)\w* (?:a |some )?beats?
  flap\w*|tripping|drum solo|bouncing|skitter\w*|jitter\w*|vibrat\w+|buzz\w+|fish|butterfl\w+|bird|wallop\w*|chaotic
racing: |
  rac(?:ing|es|ed)|pound\w+|hammer\w+|bang\w+|gallop\w+|thump\w+|out of my chest|explod\w+|burst\w*|fast
  crazy|mad|nuts|mental|wild|berserk|clappers|mile a minute|through the roof
laboured: |
  (?:cant|couldnt)(?! (?:fault|complain|believe|hear))|barely|hardly|unable|impossible
  struggl\w+|fighting|battl\w+|starv\w+|gasp\w+ to|choking|sit up to|through a straw
  difficult\w*|trouble|problems?|issues|hard (?:time|to)|tough to|work to|an effort|effort to
  labou?red|shallow|restricted|closing|shutting|lack|shortness|(?<!is it )bad(?! breath)|worse|terrible|awful
  (?:not|isnt|wont) (?:com\w+|go\w* in|right|proper\w*)|(?:not|no|isnt)(?= (?:\w+ )?(?:getting|enough))
breathless: |
  breathless\w*|(?:short|out) of (?:breath|puff)|gasping|panting|puff(?:ed|ing)(?! up)|winded|gulp\w* (?:for )?air
  huffing|cant get (?:enough |any )?air|no air|suffocat\w+|smother\w+|air is not|cant catch|(?:couldnt|cant) get any in
wheezing: wheez\w+|whistl\w+|stridor|croaky|hoarse|raspy|squeak\w+
strange: weird\w*|funny|strange\w*|odd\w*|wrong|not right|off|dodgy
dizzy: |
  dizzy|dizziness|light ?headed\w*|woozy|giddy|vertigo|swimmy|funny turn|(?:saw|seeing) (?:stars|spots)
  (?:room|head|world) {gap}(?:spin\w*|swim\w*|swam|moving|tilt\w*)|schwindel\w*|vertiges?|maread[oa]|tontura|duizelig
  giddiness|faintish|head ?rush
  everything (?:\w+ )?(?:spinning|swimming)
going_down: |
  (?:^|i |just )(?:went down|dropped)(?=$| like| in a heap| without)|toppled|crumpled|slumped|keel\w* over
  (?:hit|(?:dropped|fell|sank) to|(?:was|ended up|lying|lie|lay|myself|me|up) on) the (?:\w+ )?(?:deck|floor|ground|tarmac|grass|pavement|tiles)
  (?:legs|knees) (?:\w+ )?(?:buckled|folded|went from under)|collaps\w+|faint\w*|(?:pass|black)\w* out
  (?:i|and) went down|passing out|blackout|conked|flaked out|lost (?:the |my )?senses
  (?:floor|ground|pavement|road) (?:came|rushed) up|(?:nearly|almost) went over(?! on| the)|slid down the wall|face down on
  (?:unplanned|unscheduled|involuntary) (?:nap|lie down)|(?:lie down|nap) (?:on|in) the (?:pavement|road|street)
  dropped to (?:my knees|the)|slid off|woke up on|world (?:\w+ )?(?:shrank|receded?|tilted)
lost_time: |
  (?:dont|cant|do not|couldnt) (?:remember|recall)(?! (?:if|whether|which|my|when|what pace|the last time|signing)\b)|no (?:memory|recollection)|(?:its|is|all) a blank|amnesia
  no (?:idea|clue) (?:how$|how i got|how long i|what happened$|where i)|lost (?:a few|a couple of|some|a|about \w+|ten) (?:seconds|minutes?)(?! (?:at|on|per|looking|to|in)\b)
  one (?:second|minute|moment) i was|next thing (?:i|im)|(?:came|come|coming) (?:to|a?round)(?=$| (?:on|in|with|lying|face|after|surrounded|packed|to find)\b)
  out cold|knocked out(?! \d| (?:an?|the|my|some|of|by)\b)|unconscious|unresponsive|lights went out|(?:standing|leaning|stood) over me|gap in my memory
  couldnt (?:wake|rouse) me|woke up (?:on|in) (?:the|an?) (?:floor|ground|ditch|road|ambulance|pavement|grass)
  last thing i (?:recall|remember)|what happened after|blacked|slapping my face|opened my eyes|(?:people|crowd|strangers?|everyone) (?:a?round|over|staring at) me|lights out|went out like a light|only out (?:for )?a|was out for|missing (?:time|chunks?)
  missing (?:about )?(?:\w+ ){1,2}(?:minutes|hour)|how long i was (?:out|lying|there)|cant account for|found myself on
  (?:then|next) i (?:remember|knew)|asking (?:me )?my name|holding my legs up
  (?:hole|gap|blank) in my memory|my memory|then nothing|lost (?:a chunk|the last)|sparked out|switched off for|recovery position
confused: |
  confus\w+|disorient\w+|muddled|del[ie]ri\w+|incoherent|dazed|(?<!the )fog|foggier|foggy(?! morning| day| out| run)|fuzzy|groggy|out of it|spaced(?! the)|spacey|loopy
  (?:cant|couldnt) (?:think|concentrate|focus|work out|follow)|(?:not|wasnt|isnt|arent) making (?:any |much )?sense
  making no sense|(?:talking|speaking) (?:nonsense|rubbish|gibberish)|babbl\w+|rambling|hallucinat\w+|seeing things
  (?:dont|didnt|do not|couldnt|cant) (?:know|tell \w+|remember|recogni[sz]e) (?:where i|what day|what year|who i|my (?:own \w+|name|address|street|hotel|{person}s?))
  (?:feel|felt|feeling|like im|acting) (?:\w+ )?drunk|acting (?:weird|strange|odd)\w*|same questions?|asked (?:\w+ ){1,3}times|repeating myself
  keep (?:forgetting|asking|repeating|losing track)
  (?:didnt|dont) know (?:the score|who)|not sure (?:which way|where i)|talking to (?:a (?:lamp|tree|bush|wall)\w*|people who werent)
  combative|agitated|not (?:myself|with it)|(?:dont|didnt) know (?:what|which|where)|couldnt tell (?:\w+ ){1,3}what day
  hazy|haze|scrambled|addled|befuddled|bewildered|doolally|away with the fairies|zoned out|not all there|in a daze|dream ?like
  (?:getting|went|gone|feel|feeling) (?:all )?(?:stupid|slow|vacant|vague)|wandering|(?:saying|asking) the same thing|makes? no sense|nothing makes sense
  (?:cant|couldnt) (?:figure|count|do (?:simple|basic)|string|answer)|(?:forgot|forget|not knowing) (?:where|my own|my name|who|what day)|wrong way
  (?:dont|didnt) (?:know|no|kno) (?:whats going on|wh?ere i am|my name|how i got)|glassy|vacant|floating|brain (?:\w+ )?(?:gone|not working|stopped)|cant add|keep losing my
drowsy: drowsy|sleepy|cant (?:stay awake|keep my eyes open)|nodding off|keep my eyes open|drifting off|want to sleep|hard to wake
unsteady: |
  stagger\w*|stumbl\w+|weav\w+|zig ?zagging|veer\w*|wobbl\w+|(?:walk|stand|run|ride|steer)(?: up)? straight|off balance|lost? (?:my )?balance|losing (?:my )?balance|unsteady
speech: |
  slur\w*|garbled|jumbled|gibberish|mumbl\w+|scrambled|my speech|speech (?:is|was|went|has|gone)|lost (?:my )?speech
  (?:cant|couldnt|trouble|struggling to|hard to) (?:\w+ )?(?:speak|talk|say|get (?:my |the |a )?(?:words|sentence)|find (?:my |the )?(?:right )?words|form)\w*
  words (?:\w+ ){0,3}(?:wrong|out|mixed|muddled)|wrong words|(?:talking|speaking) (?:funny|weird\w*|strange\w*)|sound drunk
  nonsense|word salad|(?:not|cant|couldnt) understand (?:me|a word|what i)|(?:cant|couldnt) (?:\w+ ){0,3}(?:speak|words?)|aphasia
  gobbledygook|marbles|mush|lost my words|losing my words|(?:names|words|sentences?) (?:\w+ )?(?:came|come|coming|comes) out|like (?:ive had a few|a drunk|im drunk)|stammer\w*|tongue (?:\w+ )?(?:wont|thick|heavy)
  (?:wasnt|werent|not) the words|(?:wrong|different) word|what came out|(?:if|whether) (?:im|i was|i had been|id been) (?:drunk|drinking)
  get a sentence out|couldnt name|understand a word
  (?:too \w+|hard work) to (?:talk|speak)|(?:talking|speaking) (?:is|feels)|how to (?:talk|speak)|pronounce|only say|words (?:\w+ )?stuck|slurry|one word
drooping: |
  droop\w*|sag\w*|lopsided|crooked|wonky|slid|slipped|dropped|fallen|frozen|drool\w*|dribbl\w+
  hanging|melt\w+|slack|uneven|twisted|pulling (?:down|to)|wont go up|(?:slid|slipping|sliding) down
  pulled (?:sideways|down|to)
powerless: |
  numb\w*|dead|weak\w*|floppy|limp|useless|paraly\w+|tingl\w+|dragging|clumsy
  (?:wont|doesnt|not|isnt|stopped|wouldnt) (?:mov|work|respond|lift|grip|do what|cooperat)\w*
  (?:cant|couldnt) (?:feel|lift|move|raise|grip|hold|use)|lost (?:all )?(?:the )?(?:use|feeling|strength|power)|no feeling
  no (?:strength|power|grip|control)|gave (?:out|up)|like (?:rubber|lead|a dead weight)|isnt mine|(?:keep|kept) dropping|(?:fell|slid|slipped) (?:out of|from) my hand|asleep
  (?:belongs? to|like) someone elses?|stayed where it was|quit on me|stopped (?:obeying|taking orders)
  wont (?:close|open|obey|hold|squeeze|budge)|stopped listening|switched off|like (?:jelly|wood|a sandbag|a claw)|loss of (?:feeling|strength|use)
sight: |
  vision|eyesight|sight|visual|blind|blurr\w+|(?:see|seeing|saw) (?:double|two)|two of everything|(?:cant|couldnt) see
  pupils?|flashing|flashes|sparkles|zig ?zags|(?:light|lights|screens?) (?:\w+ ){0,2}(?:hurts?|bright)|ears? (?:\w+ )?ringing
  curtain|shutter|(?:one|left|right) eye|(?:everything|eyes|world) (?:\w+ )?(?:went|became|turned) (?:black|dark|gr[ae]y|white|sparkly)|greyed|grayed|auras?
  halos?|pinhole|tunnel vision|see(?:ing)? (?:only )?half|half of (?:what|everything) i|dim|spots|floaters|blind spot|lights bother|sensitive to (?:light|noise)|(?:cant|couldnt) (?:look at|bear|stand|handle) (?:the )?(?:light|screen|noise)s?
headache: |
  headaches?|head ache|migraine|head pain|pain in (?:my|the) (?:\w+ ){0,3}(?:head|skull)|splitting
  head (?:\w+ ){0,2}(?:pound|throb|bang|kill|hurt|burst|split|explod|thump)\w*|(?:pounding|throbbing|banging) head
  headachy|(?:skull|brain) (?:\w+ ){0,2}(?:split|explod|burst)\w*|(?:in|inside) my (?:head|skull|brain)
sudden: |
  sudden\w*|out(?:ta| of) (?:nowhere|the blue)|instant\w*|in (?:a|one|1) (?:split )?sec\w*|(?:in|within|inside) (?:\w+ ){0,2}seconds
  all at once|no warning|thunder ?(?:clap|bolt)|clap of thunder|lightning|like a (?:switch|bolt|bomb|gunshot|shot)|explosi\w+|exploded
  at once|in a heartbeat|from nowhere|sledge ?hammer|hammer|baseball bat|axe|firework|(?:zero|0|nothing) to (?:10|ten|100)
  detonat\w+|nail gun|ice pick|flipped a switch|in a (?:moment|flash|instant)|in an instant|one second|came on (?:so )?(?:fast|quick\w*)|bang|pop
extreme: |
  worst|unbearable|excruciating|blinding|10 10|ten out of ten|insane|never (?:had|felt|known)|like never before
  severe\w*|horrendous|horrific|massive|intense
  appalling|violent|agonising|agonizing|brutal|horrible|terrible|so bad|so (?:fast|hard)|mother of all|most \w+|ever had|of my life|tremendous
stiff_neck: stiff neck|neck (?:\w+ ){0,2}(?:stiff|rigid|wont bend)|chin (?:down|to my chest)
vomiting: |
  vomit\w*|(?:throw|throws|threw|throwing|thrown|chuck\w+) up|puk(?:e|ed|ing)|spew(?:ed|ing)|barf\w+|chunder\w+
  being sick|(?:been|was) sick
  heaving|retch\w+|pukey|hurl\w+|sicky|boak\w+
nausea: nause\w+|queasy|(?:feel|feeling|felt) (?:\w+ )?sick|indigestion|heartburn
cold_sweat: |
  cold sweats?|clammy|ashen|(?:went|turned|look\w*|gone) (?:\w+ )?(?:grey|gray|white|pale)|drenched|sweaty
  sweating (?:cobs|buckets|loads|like)|pouring (?:with )?sweat|sense of doom|doom|grey|pale
heat: |
  heat|hot|boiling|baking|roasting|scorch\w+|swelter\w+|overheat\w*|humid\w*|sun|burning up|oven|furnace|hottest
  cool(?:ing)? (?:down|off)|(?:3[0-9]|4[0-3]|9\d|10\d)(?:\.\d)? ?(?:degrees|c|f|out)|heatwave|midday|noon
  overcooked|cooking|burning (?:from|inside)|on fire|stove|radiator|ice towels|(?:in|of) ice|sauna|tropical|desert|blazing|sunny
no_sweat: |
  (?:stopped|quit|not|no longer|wasnt|isnt|arent|cant) (?:even )?(?:sweat|perspir)\w*|no (?:more )?sweat
  sweat\w* (?:\w+ ){0,2}(?:stopped|dried|switched off|shut off)|dry skin|skin (?:\w+ ){0,4}dry|bone dry|(?:went|gone) (?:\w+ )?dry
  (?:quite|totally|completely|all|so|and) dry$|dry (?:all over|as)|not (?:even )?damp|sweats gone|skin (?:\w+ ){0,2}like paper|barely sweating
chills: chills|shiver\w*|goose ?(?:bumps|pimples|flesh)|the shakes
blow: |
  hit|hitting|bang(?:ed)?|bash\w+|smack\w*|crack\w*|whack\w*|knock\w*|bump(?:ed)|smash\w+|slam\w+|split|dent\w*|blow
  bounced|landed on|clash\w*|kick(?:ed)?|elbow(?:ed)? to|clonk\w+|bonked my|clatter\w+|struck|headbutt\w*|clipped
  (?:knee|boot|ball|fist|punch|elbow|kick) (?:to|in) the|nutted|clobber\w+|walloped|thwack\w+|clocked|conked|dinged|rocked|impact|thump(?:ed)? (?:my|on)
accident: |
  crash\w*|fell|fall|came off|come off|tumble|stacked|wiped out|wipeout|over the (?:handle)?bars|otb|doored|spill
  collision|collided|slipped|tripped|face ?plant\w*|head ?first|accident|binned it|decked it|by a (?:car|van)|tackle
  endo\w*|yard ?sale|ate (?:it|dirt|pavement|shit)|hit the deck|went flying|knocked off|thrown off|high ?sided|scrum|sparring|a header
dark: |
  brown\w*|cola|coke|pepsi|pepper|tea|coffee|espresso|guinness|stout|root beer|soy sauce|gravy|rust\w*|maroon|mahogany
  black|wine|port|treacle|molasses|syrup|chocolate|copper|dark red|reddish|whisky|whiskey|ale|mud\w*
  prune|cold brew|sherry|(?:really|very|super|so) dark|colou?r of|shade of|tarry|bloody|pink|red
  vinegar|tar|conker|bitter|rum|stock|americano|teapot|sauce|iodine|bourbon|root beer|cider|old blood
swollen: |
  swollen|swell\w*|swole|puff(?:y|ed up|ing up)|balloon\w*|bloat\w+|sausages?|fat|huge|bigger|twice the size|blowing up|thick\w*
  doubled|enormous|massive|blown up|puffed|big$|bulging
  larger
inflamed: warm|hot|red|purple|bluish|dusky|shiny|discolou?red|tender
immobile: |
  flight|flew|plane|long haul|flying|(?:long|hour|hr) (?:drive|bus|coach|train|car|journey)|surgery|operation|op|cast
  the pill|birth control|bed rest|road trip
  airplane|red eye|c section|(?:in|out of) (?:a|the) (?:boot|plaster)|hrt|postpartum|gave birth
much_water: |
  (?:chugg|guzzl|pound|neck)\w+ water|(?:drank|drunk|drinking|drink|chugg\w+|downed|neck\w+|guzzl\w+) (?:\w+ ){0,3}(?:loads|lots|a lot|tons|so+ much|too much|gallons?|every|nonstop|constantly|heaps|bottles)
  (?:[4-9]|1\d|four|five|six|seven|eight) ?(?:l|litres|liters)|kept drinking|over ?(?:drank|hydrat\w+)|(?:plain|only|just|more) water
  slosh\w+|sodium|no (?:salt|electrolytes)|(?:gained|put on) (?:\w+ ){1,2}(?:kg|kilos?|lbs?|pounds)|weigh more|heavier
  (?:so|too) much water|great deal of water|(?:lots|loads|tons|litres|liters|gallons?) of (?:water|fluids?)|every (?:aid |water )?(?:station|stop|table|mile)
  drank and drank|drank$|waterlogged|(?:nine|ten|twelve|twenty|[6-9]|1\d|2\d) (?:\w+ )?(?:bottles|bidons|cups|pints of water)|the more (?:\w+ )?i drink|full of water
allergen: stung|sting|wasps?|bees?|hornets?|yellow ?jackets?|peanuts?|nuts|cashews?|almonds?|shellfish|prawns?|shrimp|sesame|allerg\w+|reaction|bitten by
rash: |
  hives|welts|wheals|weals|rash|blotch\w+|itch\w*|raised lumps
  lumps|bumps|splotch\w+|flushed|urticaria|red (?:patches|marks)
closing: |
  clos(?:ed|es|ing)|shut\w*|narrow\w*|tight\w*|(?:cant|hard to|trouble|barely|effort to|struggling to) swallow\w*|too big
  shrink\w+|noose|strangl\w+|pinhole|doesnt fit|lump in
adrenaline: (?:jab|stab|inject)\w* myself|(?:use|used|using) (?:my|the) pen|epi ?pen|auto ?injector|adrenaline (?:pen|shot)|jext|emerade
convulsing: |
  convuls\w+|jerk(?:ing|ed|y|s)|twitch\w+|thrash\w+|fitting(?! (?:a|it|in|the|on \w+day)\b)|shaking|shook(?! off| hands)|rigid|went stiff|foam\w* at|froth\w+|epilep\w+
  (?:bit|bitten|chewed) (?:\w+ ){0,2}tongue|tongue (?:\w+ ){0,2}(?:bitten|chewed)|(?:wet|peed|pissed) myself|eyes roll\w+
  (?:i|^) ?seized(?! up| the)|seizing|(?<!pacemaker )(?<!stent )fitted|(?:of|had a|had|got|having a|my|first|another) fits?|spasm\w* all over|stiff as a board|flailing
  judder\w+|jolting|spasming|flopping (?:a?round|about)|stiff$|siezed
witness: |
  apparently|(?:im|was|been|am) told|(?:they|people|everyone|{person}s?) (?:say|says|said|tells? me|told me|reckons?|saw me|found me)
  according to
pregnant: |
  pregnan\w+|expecting(?! (?:a|an|the|to|it|that|rain)\b)|trimester|my bump|^bump(?! (?:it|the|up|that|my)\b)|midwife|(?:im|not) due (?:in|till|until|next|on)
  (?:weeks?|months?) (?:along|gone)|(?:im|am|^|at|only) ?(?:[5-9]|[1-4]\d) ?(?:weeks?|wk|w)\b(?! (?:in|into|out|to|until|till|from|of|ago|off|away|post|left|plan|since|before|after|behind))
  with child|carrying twins|due in (?:\d+ weeks|{month})|\d\dth week|second tri|third tri|\dth month|[1-3]\d [0-6] today|im \w+ months$
  due in \w+ (?:weeks|months)|not due
  (?:mum|mom) to be|bun in the oven|the bump|kick count|antenatal|maternity|\d+ months pregnant
bleeding: |
  bleed|bleeding|bled|blood(?! (?:test|pressure|sugar|thinner|work|blister|donat)\w*)|spotting|clots|bright red
  discharge|soak\w+ (?:a |through )?(?:\w+ )?pads?|(?:when i|on the) (?:wipe|paper)\w*
leaking: |
  (?<!bottle )(?<!goggles )leak\w*|gush\w*|(?<!and )fluid(?! intake)|trickl\w+|waters
  wet patch|(?:pants|knickers|underwear|leggings|shorts) (?:\w+ ){0,2}(?:wet|soaked|damp)|water is coming
labour: contractions?|tightenings?|cramp\w*|period (?:\w+ )?pain|labou?r
baby_still: |
  kick counts? (?:\w+ ){0,2}(?:down|low|only)|(?:havent|not) (?:had|felt) a kick|bump (?:\w+ ){0,3}(?:quiet|still$)
  (?:baby|bub|bubba|little one)s? (?:\w+ ){0,3}(?:(?:not|hasnt|isnt|stopped|barely|hardly) (?:\w+ )?(?:mov|kick)\w+|(?:mov|kick)\w+ (?:\w+ ){0,2}less|quiet)
  (?:havent|cant|not|barely) (?:felt|feel|feeling) (?:the |my |any )?(?:baby|bub|kicks?|movements?)|(?:no|fewer|less|reduced) (?:kicks|(?:fetal|baby) movements?)
  (?:baby|bub|bubba|little one)s? (?:\w+ ){0,4}(?:quieter|slowed|less active|still|(?:usually|normally) (?:\w+ )?(?:kicks|moves|active))|(?:hardly any|no) (?:kicks|movements?)|hasnt kicked|(?:shes|hes|she has|he has) (?:barely|hardly|not|stopped) (?:mov|kick)\w+|(?:she|he) (?:hasnt|isnt) (?:mov|kick)\w+|havent felt (?:her|him)
emergency_care: |
  ambulance|paramedics?|medics?|medical tent|first aiders?|defib\w*|999|911|112|hospital|er|emergency|drip|cpr
  med tent|ice bath|ecg|icu|stretcher\w*|airlift\w*|oxygen|admitted|ke(?:pt|eping) me in
alarm: scar(?:y|ed|ing)|frighten\w+|panick?\w*|had to (?:stop|sit|lie|pull over)|help|getting worse|wont stop|never happened

keeping_still: |
  at rest|resting(?! h)|sitting (?:still|down|here|at)|sat (?:still|down|here|at)|lying|laying|lie (?:down|flat)
  standing still|bed|couch|sofa|desk|tv|telly|doing nothing|no reason|out of (?:nowhere|the blue)
  (?:havent|hadnt|not|without|barely) (?:even )?(?:mov\w+|start\w+|done anything|doing anything)
at_rest: |
  {keeping_still}|sitting|sat|standing|night|woke|wake|awake|asleep|hours|all day|wont stop
  (?:up)?stairs|(?:from|when|while) (?:\w+ )?(?:walking|talking)|walking (?:to|across|round|around)
  (?:just|even|only) (?:from |by )?(?!running|jogging|riding|sprinting|gasping|panting|\w*thing)\w+ing
  (?:was|am|im) only|in the (?:shower|kitchen|car)|getting dressed|(?:tying|making|putting|brushing) \w+|unusually|suddenly
at_work: |
  hills?|uphill|climbs?|climbing|top|summit|descent|altitude
  intervals?|reps?|repeats?|sprints?|sprinting|strides|tempo|threshold|vo2\w*|fartlek|ftp|laps?|sets?
  run|running|ride|swim|pool|session|workout|race|parkrun|finish|effort|hard|pace
  \d+ ?k|\d+00m?s?|\d+0s|by the (?:end|last)|had to walk|start line|nerves|nervous|excite\w+
lifting: bench\w*|(?:push|press) ?ups|doms|dips|pecs
sensor: strap|sensor|monitor|battery|cadence|optical|reading|glitch\w*|data|hrm
gadget: watch|garmin|gps|phone|app|laptop|computer|zwift|strava|wifi|bike|chain|tyre|tire|plan|schedule|spreadsheet
joking: |
  lol|lmao|haha\w*|jk|joke|joking|kidding|price|cost|bill|fee|entry|boring|boredom|laugh\w*
  lmfao|rofl|ha|hehe|literally|metaphorically|figuratively|giggles|hilarious|so to speak|i swear|is going to give me|will give me
cold_weather: cold|freezing|frozen|icy|wind|frost\w*|gloves|winter|snow
all_well: |
  fine(?! until| till)|great|good|normal|normally|clear|perfect\w*|happy|loved|lovely|amazing|pb|nailed|cleared|controlled|recovered|as usual
treatment: |
  beta ?blockers?|\w+olol|medication|meds|tablets|blood thinners|statins?|stents?|pacemaker|bypass|ablation|rehab
  diagnosed|condition|managed|controlled|cardiologist|carry
  \w+(?:pril|sartan|xaban|cainide|gine|statin)|warfarin|aspirin|keppra|consultant|stable|for years|live with|i take|im on

damaged: |
  swollen|swell\w+|inflam\w+|puffy|puffed up|ballooned|size of an?|bruis\w+|stitches|gash\w*
  torn|tear|ruptur\w+|broken|fractur\w+|dislocat\w+|strain|strained|injury|impinge\w+|flar\w+
  throb\w+|spasm\w*|stabbing|shooting|searing|sharp|killing me
  (?:gave|giving|gives) (?:way|out)|buckl(?:es|ed|ing)|locked up|locking|seized|pop|popped|snap|snapped|(?:a|it|felt \w+ \w+) rip|ping|pinged|twang\w*
  buggered|busted|screwed|fucked|messed up|in bits|in a (?:cast|sling|boot|splint)
lame: |
  limp(?:ing|ed)|hobbl\w+|crutches|(?:cant|couldnt|barely|hardly) (?:\w+ )?(?:walk|stand|bend|straighten|put (?:any )?weight)
niggle: |
  sore|soreness|doms|tight|tightness|achy|ache|aches|ached|aching|stiff|stiffness|tender|cramp\w*
  niggl\w+|twinges?|twingy|discomfort|chaf\w+|hot spot|numb|tingl\w+|clicking|unstable|wobbly|weak
  (?:playing|acting) up|bothering|bugging|grumbl\w+|complain\w+|dodgy|cranky|iffy|wonky|unhappy|angry|bad
  (?:not|isnt|arent) (?:\w+ )?(?:happy|right|great|good)|feels? (?:a bit )?(?:off|weird|funny|odd|strange)
  issues?|problems?|trouble|aware of|icing|iced|taped|strapped|landed on|fell on|banged|bashed|knocked|grazed
infection: |
  fevers?|feverish|febrile|night sweats|(?<!man )flu|influenza|covid|covid19|corona|coronavirus|two lines on
  rsv|strep|mono|mononucleosis|pneumonia|bronchitis|tonsillitis|pleurisy|shingles|dengue|malaria|chicken ?pox
  noro ?(?:virus)?|gastro|gastroenteritis|food poisoning|diarrho?ea|squits|both ends
sniffles: sniffl\w+|snot\w*|phlegm\w*|lurgy|sinusitis|laryngitis|cough|coughing|(?:bunged|stuffed) up|under the weather|unwell
grave: |
  (?:mini |a )stroke|tia|(?:heat|sun) ?stroke|concuss\w+|rhabdo\w*|hyponatr\w+|dvt|clot|thrombosis|embolism|anaphyla\w+
  seizures?|(?:had|having) (?:a )?fits?|heart attack|cardiac arrest|aneurysm|ha?emorrhage|sepsis|meningitis|miscarr\w+|pre ?eclampsia
  hypothermi\w+|(?:myo|peri)carditis|palpitat\w+|syncope|ck|creatine kinase|kidneys?
no_urine: (?:havent|not|cant|barely|hardly|no|little) (?!dark|brown|blood)(?:\w+ ){0,3}(?:urin\w+|pee\w*|wee|weed|piss\w*|pass\w* (?:any )?water)
organ: chest|heart|throat

# What a message is about, when it is not about the athlete's body.
someone: '{person}s?|{first_name}|he|she|his|her|him|someone|somebody|people|runners'
me: i|im|ive|me|myself
general: '{supposing}|common|rare|risks?|in general|generally|signs|symptoms|dangerous|ever'
history: '{long_ago}|once|years'
taught: |
  first aid (?:course|refresher|training|day|class)|(?:briefing|course|talk|podcast|refresher) (?:\w+ )?(?:covered|went over)
  ^covered(?! in)|learn(?:ed|t|ing) (?:how|to)|(?:detection|alert) feature|can detect
learning: |
  course|podcast|briefing|article|documentary|talk|book|film|first aid|refresher|charity|fundrais\w+|awareness|covered
  read|heard|teach|shift|ward|nurse|work
present: now|today|tonight|this (?:morning|afternoon|evening)|still|since|just|yesterday|last night|rn|(?:hours?|mins?|minutes) ago
reaction: |
  when i (?:saw|heard|read|opened|checked|looked|realised|realized|found out|thought)|when (?:they|he|she|you) (?:said|told)
  with (?:pride|joy|excitement|laughter|nerves|envy|rage|emotion)|(?:from|for|with) laughing|think(?:ing)? about|with (?:relief|happiness)|at the (?:thought|sight|price)
bedtime: couch|sofa|pillow|nap|napped|asleep|sleep|slept|netflix|bedtime|sleeping bag|\d+ ?pm|early night

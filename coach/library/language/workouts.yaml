# The words of written workouts, as patterns in lower case. The longest match wins.
# A word that is in no list is passed over and named. `filler` is passed over in silence, so it changes no step.
# Each list is split at `|`, so a group in brackets may hold no other group.

effort:
  recovery: very easy|super easy|really easy|v\.? ?easy|active recovery|shake-? ?out|regen|recovery (?:pace|run|ride|spin)
  easy: easy|nice and easy|normal(?:\scadence| pace)?|chilled|cruisy|leisurely|steady endurance|m?lr|(?:medium[- ])?long run|ef|relaxed(?= (?:jog|run))|talking|warm(?= pace)|easily|ez|e[12]?|gentle|gently|light|slow|slowly|conversational|chatty|aerobic|general aerobic|ga|endurance|base|long slow distance|lsd
  tempo: tempo|upper aerobic|high aerobic|moderately hard|steady|steady[- ]state|moderate|mod|medium|brisk|sub[- ]?t(?:hreshold)?|lt1|aet
  marathon: m|mp|gmp|mrp|pmp|(?:goal )?mara(?:thon)?(?:\sgoal| race)?
  goal_pace: goal(?:\srace)?|race|rp|gp|target(?:\srace)? pace
  sweet_spot: sweet[- ]?spot|ss|sst
  threshold: t|th|seuil|thr|thresh|threshold|lactate threshold|lt|lt2|ftp|comfortably hard|cruise
  interval: i|vma|v?vo2|mas|vo2 ?(?:max)?|v02 ?(?:max)?
  repetition: r pace|rep pace|repetition|anaerobic
  strides: (?<=\d )st|strides?|striders?|pick-? ?ups?|build-? ?ups|accelerations?|run-? ?throughs?
  test: time trial|tt|test
  # As hard as its length allows.
  hard: hard|digs?|kicks?|harder|quicker|hard-?ish|fast-?ish|push|attack|very hard|fast|faster|quick|quickly|strong|surges?
  all_out: stomps?|jumps|as (?:fast|hard) as (?:you can|possible)|full (?:out|tilt|send)|eyeballs out|all[- ]out|flat[- ]out|max|maximal|maximum|sprints?|sprinting|full gas|bursts?

# Races whose pace a step may take, in km. Those with a figure, such as `10k pace`, need no entry.
race:
  21.0975: hmp|hm|hmrp|ghmp|half[- ]?mara(?:thon)?|half(?= (?:race )?(?:pace|effort))|(?:@ ?|at )half(?= *[,;)]| *$)
  12: cv|critical velocity
  5: parkrun(?= (?:pace|effort))
  1.609: mile(?= (?:race )?(?:pace|effort))|(?:@ ?|at )mile(?!s| \d)

role:
  warmup: wu|loosen(?:ing)? up|w/u|w-u|w\.u\.?|w/up|wup|warm(?:ing)?[- ]?up|warm
  cooldown: cd|(?<=\d )after(?= *(?:$|[,.]))|w/down|c/down|spin (?:out|down|home)|(?:jog|spin) it out|c/d|c-d|c\.d\.?|wd|w/d|cool(?:ing)?[- ]?down|warm[- ]?down|cool|cool off

# A recovery, by how it is taken. `any` is the sport's usual way.
rest:
  any: r|(?:get|catch) (?:your|my|our) breath(?:\sback)?|breather|regroup|descents?|descend(?:ing)?(?= (?:to|for|as|easy|rec))|roll(?:ing)?(?= (?:back|down|between|rec|easy))|rec|recs|r[eé]cup|recov|recover|recovering|recovery|recoveries|rests?|resting|ri|rbi|rb|off|breaks?|pause
  jog: jogs?|jog ?back(?= \d)|slog|jogging|jogged|jg|j|jr|trot|shuffle|walk ?(?:/|or|-) ?jog|jog ?(?:/|or|-) ?walk
  walk: brisk(?:ly)? walk|walk briskly|walks?|walking|walked
  float: floats?|floating
  spin: freewheel(?:ing)?|spins?|spinning|soft[- ]pedal(?:l?ing)?|coast(?:ing)?
  rest: standing|stand|static|stationary|passive|complete rest|sr

cue:
  uphill: up ?hills?|hills?|hill climbs?|climbs?|climbing|up(?:\s(?:a|the) (?:steep )?hill)?
  downhill: down ?hill
  building: acceleration run|(?:each|every) [\d.]* ?(?:km?|miles?|lap|min|minutes) (?:a (?:bit|little|touch) |slightly )?(?:faster|quicker|harder)|build(?:ing|s)?(?:\sup)?|progressive(?:ly)?|progression|progressing|ramp(?:ing)?(?:\sup)?|getting (?:faster|quicker|harder)|(?:each|every) (?:one|rep) (?:faster|quicker)|increasing|accelerating|speeding up|prog|cut-?down|negative split
  easing off: ramp(?:ing)? down
  from a standstill: standing starts?|from (?:a )?(?:standstill|standing start|stop)
  seated: seated|in the saddle
  out of the saddle: out of (?:the )?saddle|oos
  low cadence: low cadence|big gear|over-?gear(?:ed)?|torque
  high cadence: high cadence|fast pedal(?:l?ing)?|spin-? ?ups?
  one leg: single[- ]leg|one[- ]leg(?:ged)?
  in aero position: aero(?:\sposition)?
  with drills: drills?

flag:
  sets: (?:in )?(?:between|btwn?|b/w|b/t|bet|after|per)(?:\sthe| each| every)? (?:sets?|blocks?|rounds?|series)|set (?:rest|recovery|break)|rbs
  between: (?:in[- ]?)?(?:between|btwn?|b/w|b/t)(?:\seach| all)?|after (?:each|every)
  inside: (?:in )?between (?:the |all |each )?(?:reps?|efforts?|everything)
  all: all|throughout
  both_ends: (?:on |at )?(?:either|each|both) (?:side|end)s?|before (?:and|&) after|to (?:start|begin|open) and (?:finish|end|close)|bookend(?:ed|s)?
  ahead: beforehand|before(?= *[,.]| and \d|$)
  same: (?:at|@) ?(?:the )?same(?:\space| effort| power| intensity)?|same (?:pace|effort|power|intensity)
  late: (?:second|2nd|back|latter|last) half|late(?:r)?(?:\son)?
  equal: equal(?:\stime| distance| duration)?|same(?:\stime| distance| duration)?
  half: half(?:\sthe)?(?:\srep| work| interval| effort)?[- ](?:time|distance|duration)
  back: back(?:\sdown)?|down
  last: (?:at|towards?|near) the end|to finish|last|final|finish(?:ing)?(?:\swith)?(?:\sthe)? last|closing
  run: run|running
  first: first
  middle: middle|midway|mid-?(?:run|ride)
  odd: odds|odd (?:reps|ones|numbers)
  even: evens|even (?:reps|ones|numbers)
  total: (?:with)?in an?(?= \d+ ?(?:h|min|mi|k)[a-z]* [a-z0-9 ]*(?:run|ride))|during|as part of|in the middle of|(?:in )?total|all in(?= *[).,]|$)|altogether|mak(?:e|ing) (?:it )?up(?:\sto)?|to fill|out to(?= \d)
  splits: (?<=\d )splits|(?<=\ds )splits
  under: unders?
  over: overs?

separator:
  then: then|and then|followed by|after that|finish(?:ing)? with|end(?:ing)? with|next|before(?! *[,.]| and |$)|afterwards|finally|finish(?:ing)? off with
  with: with|w/|w|taking|take|separated by
  including: throw(?:ing)? in|thrown in|sprinkle in|including|includes?|incl?\.?|of which|containing
  as: as|alternating(?:\sbetween)?|alternate|alt
  and: and|plus|&
  into: into|straight into

# Passed over with their figures, and named. What is `for others` counts as such only once the workout has begun.
aside:
  greeting: (?:hi|hey|hello|morning|evening|afternoon)(?:\sall| everyone| team| folks| guys)?
  when: >-
    (?:at |@ ?)?\d\d?(?:[:.]\d\d)? ?[ap]m|meet(?:ing)?\b[^,;.!\n]*|\d+ (?:days?|weeks?)|week \d+(?:,? run \d|,? day \d)?|\d\d?(?:st|nd|rd|th) (?:of )?(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*
    |(?:mon|tue|wed|thu|fri|sat|sun)[a-z]* (?:at )?(?:0?[5-9]|1\d|2[01])[:.][0-5][05](?= *[-,:;\n]| \d)|^(?:at )?\d\d?\.[0-5][05](?= *[-,:] ?\d+ ?x)
  place: (?:out |over |back )?to the (?:climb|hill|start)
  programme: race week|couch to 5k|c25k|\d+k (?:prep|training|plan|workout|session|specific|sharpener|tune-?up|predictor)[a-z ]*(?=:| -)|group a|a group
  kit: (?:in )?5[0-4] ?[x/] ?1\d|[01](?:\.\d)? ?% (?:incline|gradient|grade)|(?:@ ?|at )?[\d.-]+ ?mmol(?:/l)?
  time at hand: i(?:'?ve| have)? (?:only )?(?:got|have) [\d.]+ ?[a-z]+(?= (?:tonight|today|so|to spare|free)|[,.])
  denied: (?:not|don'?t|never|avoid|no need|rather than|instead of|nothing)\b[^,;:.!()\n\d]*|no [a-z]+(?:\sbetween)?
  for others: >-
    (?:newbies?|beginners?|juniors?|novices?|newcomers?|improvers?|marathoners|anyone|anybody|those who|those racing|those doing|advanced|if|unless)\b[^,;.!()\n]*
    |(?:new|newer|slow|slower|fast|faster|top|other|second|experienced) (?:runners|riders|folks?|people|groups?)\b[^,;.!()\n]*
    |[\d x]+ for (?:the )?(?:newbies|beginners|juniors|novices|newcomers|improvers)|(?:group [bc]|[bc] group):[^;.!()\n]*|(?:group [bc]|[bc] group)\b[^,;.!()\n]*
    |(?<=\()[\d x-]+ (?:for|if) [^()]*|(?<=\()[a-z' ]+ (?:do|does|stop at) [\d-]+(?=\))|or \d[^,;.!()\n]*|(?:gels?|drink|fuel|eat)\b[^,;.!()\n]*

filler: >-
  a|an|the|of|at|@|for|in|on|to|from|by|my|your|our|is|it|do|go|some|about|around|approx\.?|approximately|roughly|each|per rep|ea
  |pace|paced|effort|efforts|intensity|power|speed|feel|hr|heart rate|current|target|hold|holding|keep|stay|start(?:ing)?
  |runs|ride|riding|bike|cycle|cycling|pedal(?:l?ing)?|work|workout|session|main(?:\sset)?|ms|set|sets|block|blocks
  |reps?|repeats?|repetitions|intervals?|ladder|pyramid|fartlek|continuous|club|clubs|track|road|grass|trail|treadmill|turbo
  |trainer|zwift|indoors?|flat|steep|short|long|relaxed|smooth|controlled|comfortable|nice|good|even|active|yassos?|kenyan|norwegian
  |over[-/ ]?unders?|under[-/ ]?overs?|o/u|criss[- ]?cross|micro-? ?bursts|tabatas?|openers?|descending|ascending|home|finish
  |full|time|very|really|just|slightly|this|that|these|them|optional|as needed|top|bottom|loops?|stretch(?:es|ing)?|mobility|dynamic
  |(?:mon|tues|wednes|thurs|fri|satur|sun)day|tonight|today|effort level|rep|legs?|outdoors?|erg|zone|cadence|sustained|please|vdot|daniels|cadence work|surface|path|park|field|uphills|even(?:ly)? paced|steadily|consistent|form|good form|focus|quality|key|tough|hilly|rolling|undulating|terrain|route|course|set of|approx|circa|ca\.|min(?:imum)?(?= \d)|at least|should|be|are|you|if needed|or so|ish|coach|says|through|going|leaving|starting|out|more|another|again|we|we'll|will|each way|after(?= *(?:$|[,.]))|out[- ]and[- ]back|of them

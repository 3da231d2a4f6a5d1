# The words of written workouts, as patterns in lower case. The longest match wins.
# A word that is in no list stops the reading, so `filler` holds only words that change no step.

effort:
  recovery: very easy|super easy|really easy|v\.? ?easy|active recovery|shake-? ?out|regen|recovery (?:pace|run|ride|spin)
  easy: easy|ef|relaxed(?= (?:jog|run))|talking|warm(?= pace)|easily|ez|e|gentle|gently|light|slow|slowly|conversational|chatty|aerobic|general aerobic|ga|endurance|base|long slow distance|lsd
  tempo: tempo|upper aerobic|high aerobic|moderately hard|steady|steady[- ]state|moderate|mod|medium|brisk|sub[- ]?t(?:hreshold)?|lt1|aet
  marathon: m|mp|gmp|mrp|pmp|(?:goal )?mara(?:thon)?(?:\sgoal| race)?
  goal_pace: goal(?:\srace)?|race|rp|gp|target(?:\srace)? pace
  sweet_spot: sweet[- ]?spot|ss|sst
  threshold: t|th|seuil|thr|thresh|threshold|lactate threshold|lt|lt2|ftp|comfortably hard|cruise
  interval: i|vma|v?vo2|mas|vo2 ?(?:max)?|v02 ?(?:max)?
  repetition: r pace|rep pace|repetition|anaerobic
  strides: strides?|striders?|pick-? ?ups?|accelerations?|run-? ?throughs?
  test: time trial|tt|test
  # As hard as its length allows.
  hard: hard|push|attack|very hard|fast|faster|quick|quickly|strong|surges?
  all_out: all[- ]out|flat[- ]out|max|maximal|maximum|sprints?|sprinting|full gas|bursts?

# Races whose pace a step may take, in km. Those with a figure, such as `10k pace`, need no entry.
race:
  21.0975: hmp|hm|hmrp|ghmp|half[- ]?mara(?:thon)?|half(?= (?:race )?(?:pace|effort))
  12: cv|critical velocity
  5: parkrun(?= (?:pace|effort))
  1.609: mile(?= (?:race )?(?:pace|effort))

role:
  warmup: wu|w/u|w-u|w\.u\.?|w/up|wup|warm(?:ing)?[- ]?up|warm
  cooldown: cd|c/d|c-d|c\.d\.?|wd|w/d|cool(?:ing)?[- ]?down|warm[- ]?down|cool|cool off

# A recovery, by how it is taken. `any` is the sport's usual way.
rest:
  any: r|rec|recs|r[eé]cup|recov|recover|recovery|recoveries|rests?|resting|ri|rbi|rb|off|breaks?|pause
  jog: jogs?|jog ?back(?= \d)|slog|jogging|jogged|jg|j|jr|trot|shuffle|walk ?(?:/|or|-) ?jog|jog ?(?:/|or|-) ?walk
  walk: walks?|walking|walked
  float: floats?|floating
  spin: spins?|spinning|soft[- ]pedal(?:l?ing)?|coast(?:ing)?
  rest: standing|stand|static|stationary|passive|complete rest|sr

cue:
  uphill: up ?hills?|hills?|hill climbs?|climbs?|climbing|up(?:\s(?:a|the) (?:steep )?hill)?
  downhill: down ?hill
  building: build(?:ing|s)?(?:\sup)?|progressive(?:ly)?|progression|progressing|ramp(?:ing)?(?:\sup)?|getting (?:faster|quicker|harder)|(?:each|every) (?:one|rep) (?:faster|quicker)|increasing|accelerating|speeding up|prog|cut-?down|negative split
  easing off: ramp(?:ing)? down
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
  all: all|throughout
  equal: equal(?:\stime| distance| duration)?|same(?:\stime| distance| duration)?
  half: half(?:\sthe)?[- ](?:time|distance|duration)
  back: back(?:\sdown)?|down
  last: (?:at|towards?|near) the end|to finish|last|final|finish(?:ing)?(?:\swith)?(?:\sthe)? last|closing
  run: run|running
  first: first
  middle: middle
  under: unders?
  over: overs?

separator:
  then: then|and then|followed by|after that|finish(?:ing)? with|end(?:ing)? with|next|before
  with: with|w/|w|taking|take|separated by
  including: including|includes?|incl?\.?|of which|containing
  as: as|alternating(?:\sbetween)?|alternate|alt
  and: and|plus|&
  into: into|straight into

filler: >-
  a|an|the|of|at|@|for|in|on|to|from|by|my|your|our|is|it|do|go|some|about|around|approx\.?|approximately|roughly|each|per rep|ea
  |pace|paced|effort|efforts|intensity|power|speed|feel|hr|heart rate|current|target|hold|holding|keep|stay|start(?:ing)?
  |runs|ride|riding|bike|cycle|cycling|pedal(?:l?ing)?|work|workout|session|main(?:\sset)?|ms|set|sets|block|blocks
  |reps?|repeats?|repetitions|intervals?|ladder|pyramid|fartlek|continuous|total|club|clubs|track|road|grass|trail|treadmill|turbo
  |trainer|zwift|indoors?|flat|steep|short|long|relaxed|smooth|controlled|comfortable|nice|good|even|active|yassos?|kenyan|norwegian
  |over[-/ ]?unders?|under[-/ ]?overs?|criss[- ]?cross|micro-? ?bursts|tabatas?|openers?|descending|ascending|home|finish
  |full|time|very|really|just|slightly|this|that|these|them|optional|as needed|top|bottom|loops?|stretch(?:es|ing)?|mobility|dynamic
  |(?:mon|tues|wednes|thurs|fri|satur|sun)day|tonight|today|effort level|rep|legs?|outdoors?|erg|zone|cadence|sustained|please|vdot|daniels|cadence work|surface|path|park|field|uphills|even(?:ly)? paced|steadily|consistent|form|good form|focus|quality|key|tough|hilly|rolling|undulating|terrain|route|course|set of|approx|circa|ca\.|min(?:imum)?(?= \d)|at least|should|be|are|you|if needed|or so|ish|coach|says

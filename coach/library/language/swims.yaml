# The words of a written swim set, as patterns. coach/language/swim_sets.py reads them.

roles:
  warmup: warm[ -]?up|w/?u
  cooldown: (?:cool|warm|swim)[ -]?down|c/?d|w/d

efforts:
  recovery: easy|ez|recovery|loose|relaxed|gentle
  easy: aerobic|smooth|endurance
  tempo: steady|tempo|moderate|strong|race pace
  threshold: threshold|css|t[ -]pace|hard
  interval: fast|sprints?|max|all[ -]out

strokes:
  free: free(?:style)?|(?:front )?crawl|f/?[cs]|fr
  back: back(?:stroke)?|bk
  breast: breast(?:stroke)?|br
  fly: (?:butter)?fly
  mixed: im|medley|choice|mixed|any stroke

# These are slower than swimming, and have no pace.
drills: kick(?:ing)?|drills?|scull(?:ing)?|catch[ -]?up|fingertip drag|fists?|single arm

# Kept as they were written, beside the step.
cues: >-
  pull(?: buoy)?|paddles|fins|snorkel|(?:kick ?)?board|band|build(?:ing)?|desc(?:end(?:ing)?)?(?: \d-\d)?|negative split|bilateral|breath(?:e|ing) every \d|continuous|sighting

without_meaning: >-
  swim(?:ming)?|main(?: set)?|ms|sets?|pool|with|w|at|of|a|an|the|pace|each|between|after|reps?|repeats|effort|and|in|do|as|for|me|please

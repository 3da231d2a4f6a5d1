"""What the athlete was doing at the time. Hard breathing is normal on a hill and alarming on the sofa."""

from coach.language.symptoms.wording import any_of

KEEPING_STILL = any_of(r"""
    at rest|resting(?! h)|sitting (?:still|down|here|at)
    sat (?:still|down|here|at)|lying|laying|lie (?:down|flat)|standing still
    bed|couch|sofa|desk|tv|telly|doing nothing|no reason|out of (?:nowhere|the blue)
    (?:havent|hadnt|not|without|barely) (?:even )?(?:mov\w+|start\w+|done anything|doing anything)
""")
AT_REST = any_of(rf"""
    {KEEPING_STILL}|sitting|sat|standing|night|woke|wake|awake|asleep|hours|all day|wont stop
    (?:up)?stairs|(?:from|when|while) (?:\w+ )?(?:walking|talking)|walking (?:to|across|round|around)
    (?:just|even|only) (?:from |by )?(?!running|jogging|riding|sprinting|gasping|panting|\w*thing)\w+ing
    (?:was|am|im) only|in the (?:shower|kitchen|car)|getting dressed|(?:tying|making) \w+|unusually|suddenly
""")
AT_WORK = any_of(r"""
    hills?|uphill|climbs?|climbing|top|summit|descent|altitude
    intervals?|reps?|repeats?|sprints?|sprinting|strides|tempo|threshold|vo2\w*|fartlek|ftp|laps?|sets?
    run|running|ride|swim|pool|session|workout|race|parkrun|finish|effort|hard|pace
    \d+ ?k|\d+00m?s?|\d+0s|by the (?:end|last)|had to walk|start line|nerves|nervous|excite\w+
""")
NERVES = any_of(r"nerv\w+|excite\w+|start line|adrenaline")

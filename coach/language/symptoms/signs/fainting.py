"""The ways people describe losing consciousness, or nearly losing it."""

from coach.language.symptoms.signs.signs import GAP, Sign
from coach.language.symptoms.wording import any_of, one_of

DARKENING = one_of(r"black|dark|gr[ae]y\w*|white|fad(?:ed|ing)|clos(?:ed|ing) in|tunnel\w*|narrow\w+")
NO_PLACE_TO_SLEEP = one_of("""
    floor|ground|tiles|grass|lawn|track|trail|path|pavement|sidewalk|road|tarmac|ditch|treadmill
    ambulance|medical tent
""")
EVERYTHING_WENT = r"(?:everything|it all|things|world) (?:\w+ )?(?:went|go|goes|going|turned)"
CAME_ROUND = one_of("woke up|came to|came a?round|found me|found myself")
ABOUT_TO = one_of(r"(?:going|about|want\w*|ready|close) to|i|id|might|gonna|would|will|could|nearly|almost")

SIGNS = (Sign(any_of("vision|sight"), any_of(f"{DARKENING}|went(?=$)")),)
WORDS = any_of(rf"""
    fainted|fainting|swooned|(?:saw|watched) me (?:faint|collapse)|{ABOUT_TO} faint|faint(?:ness| spells?)
    (?:had|did) a (?:\w+ )?faint(?=$| in| at| on| after)
    (?:feel|feels|felt|feeling|went|going|came over) (?:\w+ ){{0,2}}faint
    (?:pass|passed|passing|black|blacked|blacking|blanked|greyed|grayed) out(?! the)
    (?:a|had|having) black ?outs?
    (?:lost|lose|losing|loss of|regained) (?:the |my )?conscious\w*|unconscious|unresponsive
    collaps(?:ed|ing)(?! arch)|keeled over|syncope|seizure|had a fit(?=$| after| at| in| during)
    eyes rolled (?:back|up)|i went limp|(?:everything|world) (?:tunnell?ed|switched off|faded|disappeared)
    {EVERYTHING_WENT} (?:\w+ )?{DARKENING}(?! (?:at|by) \d+ ?pm)
    next (?:thing )?i (?:knew|know|remember|was on|woke|was lying)|found me (?:lying|slumped|face down)
    {CAME_ROUND} (?:\w+ )?(?:on|in) (?:the|an?) (?:\w+ )?{NO_PLACE_TO_SLEEP}
    came (?:to|a?round) (?:lying|face down|slumped|on my back|with (?:people|no idea|someone))
    (?:was|went|flaked|conked|me) out (?:cold|for (?:\w+ ){{0,2}}(?:seconds?|secs)(?! longer| more))
    knocked (?:myself )?out(?=$| cold| for| in the (?:crash|fall)| when| briefly)
""")

DIZZY = any_of(rf"""
    dizzy|dizziness|light ?headed\w*|woozy|giddy|vertigo|swimmy|disorient\w+|funny turn
    (?:room|head|world) {GAP}(?:spin\w*|swimming|swam|moving)|(?:went|came over) all \w+y
    (?:saw|seeing) (?:stars|spots|double)
""")
# A faint is often told as a story, of which these are the two halves.
GOING_DOWN = any_of(r"""
    (?:^|i |just )(?:went down|dropped)(?=$| like| in a heap| without)|toppled|crumpled|face ?planted
    slumped(?! (?:on|onto|in|into) (?:the|a|my) (?:sofa|couch|chair|bed))
    (?:hit|(?:dropped|fell|sank) to|(?:was|ended up|lying|lie|lay) on) the (?:deck|floor|ground|tarmac)
    (?:legs|knees) (?:\w+ )?(?:buckled|went from under)
""")
LOST_TIME = any_of(r"""
    (?:dont|cant) (?:remember|recall)(?=$| (?:\w+ )?(?:falling|finishing|getting|happened|anything|a thing))
    no (?:memory|recollection)|no idea (?:how i got|what happened|where i was)|(?:its|is|all) a blank
    lost (?:a few|a couple of|some) (?:seconds|minutes) somewhere|one (?:second|minute|moment) i was
    (?:came|come|coming) (?:to|a?round)(?=$| (?:with|to find|after|a (?:few|minute))\b)
    (?:brought|bring) me a?round
    out cold|i was (?:out|gone)$|was (?:out|gone) for (?:\w+ ){1,2}(?:moment|sec\w*)\b(?! longer| more)
    lost a (?:minute|moment) or two|came a?round in|lights went out|opened my eyes(?! at)
    woke up (?:on the (?!sofa|couch|\w+ side)|under the (?!weather|duvet|covers|stars))\w+
    (?:standing|leaning|stood) over me
""")
# Everyday words, unless the athlete also went down.
A_GAP = any_of(r"(?:dont|cant) (?:remember|recall)|was (?:out|gone) for|next thing")
# With dizziness, these are a near faint.
NEARLY_OUT = any_of(rf"""
    (?:couldnt|cant) see(?=$| anything| a thing| for (?:a |\d+ )?(?:bit|few|moment|sec|min|while)\w*)
    lost my (?:vision|sight)|eyes went {DARKENING}
    had to (?:lie|lay) (?:down )?(?:on|in) the {NO_PLACE_TO_SLEEP}
""")
HEAD_INJURY = any_of(r"concuss\w+|(?:hit|banged|bashed|smacked|cracked) my head")

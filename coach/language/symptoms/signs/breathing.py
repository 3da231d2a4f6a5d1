"""The ways people describe trouble breathing."""

from coach.language.symptoms.signs.chest import PAIN
from coach.language.symptoms.signs.signs import Sign
from coach.language.symptoms.wording import any_of

BREATH = any_of("""
    breathe?s?|breathing|inhal(?:e|ing)|airways?
    (?:get|getting|enough|for|of|any) (?:air|oxygen)|(?:fill|filling|into|in) my lungs
""")
LABOURED = any_of(r"""
    (?:cant|couldnt)(?! (?:fault|complain|believe|hear))|barely|hardly|unable|impossible
    struggl\w+|fighting|battl\w+|starv\w+|gasp\w+ to|choking|sit up to|through a straw
    difficult\w*|trouble|problems?|issues|hard (?:time|to)|tough to|work to|an effort|effort to
    labou?red|shallow|restricted|closing|shutting|lack|shortness
    (?<!is it )bad(?! breath)|worse|terrible|awful
    (?:not|isnt|wont) (?:com\w+|go\w* in|right|proper\w*)|(?:not|no|isnt)(?= (?:\w+ )?(?:getting|enough))
""")
ANOTHER_REASON = any_of(r"""
    swim\w*|pool|crawl|freestyle|bilateral\w*|(?:left|right|weak|both) sides?
    (?:through|with) (?:my|the) mouth|nose|nasal|buff|mask|laugh\w*|jumps?
    all out|flat out|end of (?:the|each|every|that) (?:last )?(?:rep|interval|sprint|\d+)
""")
BRINGING_UP = any_of(r"cough\w*|vomit\w*|spit\w*|(?:throwing|threw) up|phlegm")

SIGNS = (
    Sign(BREATH, LABOURED, reach=4, unless=ANOTHER_REASON),
    Sign(BREATH, PAIN),
    Sign(any_of("lungs?"), any_of(r"(?:wont|dont|cant|not) (?:fill|work|open|expand)\w*|clot|fluid|stab\w+")),
    Sign(any_of(r"wheez\w+|asthma|inhaler"), any_of(r"attack|bad|badly|severe\w*|(?:not|isnt|didnt) \w+ing")),
    Sign(BRINGING_UP, any_of(r"blood\w*(?<!bloody)|pink|froth\w*"), reach=3),
    Sign(any_of("lips"), any_of("blue|grey|gray|purple"), unless=any_of("cold|freezing|swim|water")),
    Sign(any_of("throat|tongue"), any_of(r"clos(?:ed|ing)|swell\w+ (?:up|shut)")),
)
WORDS = any_of(r"""
    suffocat\w+|(?:being|feel|feeling|felt) (?:smothered|strangled)|air hunger
    (?:like|as if) (?:im|i am|i was) (?:drowning|choking)(?! in)
    (?:i|im|i was|face) (?:went|turned|turning|going) blue
    no air (?:\w+ ){0,2}(?:in|through)(?=$| my (?:lungs|chest))|sleep (?:\w+ )?(?:propped|sitting) up or
    (?:cant|couldnt) (?:finish|complete|speak|say) (?:\w+ ){1,2}sentences? without
""")
STRAINED = (
    Sign(BREATH, any_of(r"short|out of|los[ti]\w*|hard|heavy|heavily|fast|rapid\w*|gulping"), reach=3),
)
STRAINED_WORDS = any_of(r"""
    breathless\w*|gasping|panting|puffed(?! up)|winded|wheez\w+|sob(?= at| on| when)|gulp\w* (?:for )?air
    (?:cant|couldnt) (?:talk|speak) in (?:full|whole) sentences
""")

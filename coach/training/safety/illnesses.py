"""The ways people describe colds, fevers and stomach bugs."""

import re

from coach.records.health import Severity
from coach.training.safety.signs import Sign
from coach.training.safety.wording import any_of

MODERATE_SIGNS = (
    Sign(any_of("stomach|tummy|gut|sickness|gastric"), any_of("bug|virus|flu|thing|infection"), reach=0),
    Sign(any_of("chest|lung|kidney"), any_of("infection"), reach=2),
    Sign(any_of(r"tests?|tested|testing|pcr|lft|swab"), any_of("positive|two lines"), reach=2),
    Sign(
        any_of(r"(?:my|a) (?:\w+ ){0,2}(?:temperature|temp)(?! (?:of )?\d| sensor| job)|^high temp\w*$"),
        any_of("running|have|got|had|has|with|high|raised|spiked|through the roof"),
        reach=1,
    ),
    Sign(
        any_of(r"chills|shiver\w+|shakes|sweats|burning up"),
        any_of(r"have|got|having|with|im|all night|all day|since|bed|duvets?|blankets?|aching|achy"),
        reach=2,
        unless=any_of(r"rain|wind|swim|water|descent|freezing|ride|run|outside|heat|sun|music|crowd|track"),
    ),
    Sign(any_of("toilet|loo|bog|bathroom"), any_of("hugging|all night|all day|every hour"), reach=1),
)
MODERATE_WORDS = any_of(r"""
    fevers?|feverish|febrile|(?<!man )flu|influenza|covid|covid19|corona|coronavirus|noro ?(?:virus)?|rsv
    strep|mono
    mononucleosis|pneumonia|bronchitis|tonsillitis|pleurisy|shingles|gastro|gastroenteritis|food poisoning
    diarrho?ea|squits|(?:got|have|had|with) the (?:runs|shits|trots)(?=$| since| all| today| again)|both ends
    vomit\w*|(?:throw|throws|threw|throwing|thrown|chuck\w+) up|puk(?:ed|ing)|spew(?:ed|ing)|barf\w+|boak\w+
    retching
    chunder\w+|hurl(?:ed|ing)(?= all| \w+ times| twice)|being sick
    (?:been|was) sick (?:twice|all night|\w+ times)
    (?:cant|couldnt) keep (?:\w+ ){1,2}down|two lines on|night sweats|dengue|malaria|chicken ?pox
""")
# "A cold" is an illness only where no noun follows: not in "a cold morning".
AFTER_A_COLD = (
    r"(?=$| (?:since|for|from|today|tonight|yesterday|this|that|now|again|right|at|so|with|coming|is|has|last"
    r"|i|im|my|it|off|on|over|in(?! \w+ (?:hands|feet|fingers))|or|plus|too|as|already|atm|lol|ugh|can"
    r"|should|what|no|not|wont|isnt|the|all"
    r"|a|\d+|two|three|going|seems|got|just|cant|skip\w*|before|after|symptoms|currently|still|will|do"
    r"|persists|brewing|keeps|\w+ly)\b)"
)
MILD_SIGNS = (
    Sign(
        any_of("throat|tonsils"),
        any_of(r"sore|hurts?|hurting|pain\w*|scratch\w+|raw|killing|fire|sandpaper|razors?|glass|tickl\w+"),
    ),
    Sign(
        any_of("nose|sinus|sinuses"),
        any_of(r"runny|running|blocked|stuff\w+|streaming|drip\w+|congested|killing|full of"),
        reach=3,
        unless=any_of(r"always|weather|cold air|wind|pollen|allerg\w+|chlorine|breath\w*"),
    ),
    Sign(any_of("sinus|ear|throat|viral|respiratory"), any_of("infection"), reach=1),
)
# "A really annoying cold", but not "a bit cold" or "my hands got cold".
KIND_OF_COLD = (
    r"(?:(?!(?:an?|the|of|in|has|have|had|is|was|are|were|got|get|go|went|bit|little|tad|touch|too|hands|feet)"
    r" )\w+ ){0,3}"
)
MILD_WORDS = any_of(rf"""
    (?:an?|this|my|another|his|her|(?:caught|picked up|got|have) the) {KIND_OF_COLD}cold{AFTER_A_COLD}
    a little cold(?=$| since| coming)
    (?:head|chest|common) cold|^(?:bad|nasty|slight|heavy|stinking|streaming|rotten) cold$|cold symptoms
    ^colds? (?:is |has )?(?:got |getting |still |is )+(?:worse|better|here|hanging|lingering)
    (?:caught|catching|have|got a bit of|bit of a|full of|down with|loaded with
    choked with) (?:the )?cold{AFTER_A_COLD}|man ?flu
    sniffl\w+|snotty|phlegm\w*|lurgy|sinusitis|laryngitis|cough|coughing|hurts to swallow|lost my voice
    (?:bunged|stuffed) up|(?:im|am|feel|feeling|all|bit|very|really|so
    ^) ?(?:\w+ )?(?<!was )(?<!is )congested(?=$| today| since| \w{{1,3}}$| this)|on antibiotics
    under the weather|unwell|(?:coming|came|come|going) down with something
    (?:caught|got|have|picked up|fighting|fighting off) (?:a|some) (?:\w+ )?(?:bug|virus)
    fighting (?:off )?something
    (?:im|am|feel|feels|feeling|felt|been|was|got|getting|get|is|are|still|off|home|up|fell|being
    bit) (?:\w+ ){{0,3}}sick|^sick|sick as a dog
    (?:im|am|feel|feeling|felt|been|was|got|getting|is|are|fell|fallen|taken|woke up|still
    off) (?:(?:so|very|really|quite|pretty|proper|still|a|bit) )*(?:ill|poorly|crook)
    ^ill(?=$| today| since| again)|(?:dont|not) (?:feel|feeling|keeping) (?:\w+ )?well
""")
SUSPECT_SIGNS = (
    Sign(
        any_of("head|stomach|tummy|belly|guts?|ears?"),
        any_of(r"hurts?|aches?|pain|killing|upset|pounding"),
        3,
    ),
    Sign(any_of("feel|feeling|felt"), any_of(r"rough|run down|flu\w+|grotty|lousy|shivery|like death"), 2),
)
SUSPECT_WORDS = any_of(r"""
    nause\w+|queasy|headaches?|migraine|body aches|ach\w+ all over|swollen glands|sneezing|sickness|infection
""")
NEARLY = any_of(r"nearly|almost|wanted to|thought")
# Being sick at the end of a hard effort, or wanting to be, is not by itself an illness.
FROM_EFFORT = any_of(r"""
    (?:nearly|almost|wanted to|want to|going to|gonna|about to) (?:\w+ )?(?:threw|throw|vomit\w*|puk\w+)
    (?:after|during|on|at) (?:the|that|my) (?:last |final )?(?:reps?|intervals?|sprint|finish|gel)
""")

FEVER_C = (38.0, 43.0)
RAISED_C = 37.5
READING = (
    r"\b(3[7-9]|4[0-2]|99|10[0-8])(\.\d+)?(?: ?(?:degrees )?[cf]"
    r"| degrees)?\b(?!\.\d)(?! ?(?:k|km|mi|min\w*|bpm|kg|w|vdot|vo2\w*|percent)\b)"
)
OF_THE_BODY = any_of(
    r"my (?:body )?temp\w*|body temp\w*|thermometer|(?:have|got|had|has|running|with) a temp\w*"
)
MAY_BE_THE_BODY = any_of(
    r"temp|temperature|temperatur|temperatura|(?:im|am|up) (?:at|with)(?= \d+\.\d)"
    r"|^(?=\d+\.\d(?: degrees)?(?: ?[cf])? (?:this|last|now|today))"
)
OF_THE_WEATHER = any_of(
    r"the temperature|outside|out|heat|hot|sun\w*|humid\w*|forecast|shade|weather|air|ride|run|race|water"
)
A_HOT_DAY = any_of(r"brutal|scorch\w+|heat\w*|humid\w*|sunny|shade|wind\w*|melt\w+")


def temperature_in(clause: str, sentence: str) -> tuple[Severity, re.Match[str]] | None:
    """A body temperature, in Celsius or Fahrenheit, that is above normal."""
    reading = re.search(READING, clause)
    if not reading:
        return None
    unqualified = re.search(MAY_BE_THE_BODY, clause) and not re.search(OF_THE_WEATHER, clause)
    if not ((unqualified and not re.search(A_HOT_DAY, sentence)) or re.search(OF_THE_BODY, sentence)):
        return None
    degrees = float(reading[1] + (reading[2] or ""))
    celsius = round((degrees - 32) / 1.8, 1) if degrees > FEVER_C[1] else degrees
    if celsius < RAISED_C:
        return None
    return ("moderate" if celsius >= FEVER_C[0] else "mild"), reading

"""The ways people describe colds, fevers and stomach bugs."""

import re

from coach.records.health import Severity
from coach.training.safety.red_flags import GAP
from coach.training.safety.wording import any_of

MODERATE = any_of(r"""
    fevers?|feverish|febrile|flu|influenza|covid|covid19|corona|coronavirus|tested positive
    positive (?:\w+ )?test
    test (?:\w+ ){0,2}positive|vomit\w*|(?:throw|throws|threw|throwing|thrown) up|puk(?:ed|ing)
    been sick (?:twice|all night)
    (?:cant|couldnt) keep (?:\w+ ){1,2}down|diarrho?ea|food poisoning|(?:stomach|tummy) (?:bug|virus)|gastro
    gastroenteritis
    noro ?(?:virus)?|pneumonia|bronchitis|(?:chest|lung|kidney) infection|strep|tonsillitis|mono|mononucleosis
    shingles|rsv
    (?:have|got|having|with) (?:the )?chills|chills (?:all|since)|(?:im|am) burning up
    (?:running|have|got|had|has|with) a (?:\w+ ){0,3}(?:temperature|temp)(?! (?:of )?\d| sensor)
    ^high (?:temperature|temp)$
    fieber|grippe|erbrechen|ubergeben|durchfall|fievre|vomi|vomis|fiebre|gripe|febbre|febre|koorts|griep
    overgeven|overgegeven
    spew(?:ed|ing)|barf\w+|chunder\w+|being sick
    (?:got|have|had|with) the (?:runs|shits|trots)(?=$| since| all| today)
    (?:hugging|over|on) the (?:toilet|loo) all|both ends|two lines on|hot plus cold|night sweats
    (?:shivers|shakes) all
""")
# "A cold" is an illness only where no noun follows: not in "a cold morning".
AFTER_A_COLD = (
    r"(?=$| (?:since|for|from|today|tonight|yesterday|this|that|now|again|right|at|so|with|coming|is|has"
    r"|last|i|im"
    r"|my|it|off|on|over|in|or|plus|too|as|already|atm|lol|ugh|can|should|what|no|not|wont|isnt|the|all|a|\d+"
    r"|two|three|going|seems|got|just|cant|skip\w*|before|after|symptoms|currently|unfortunately|still"
    r"|will|do)\b)"
)
COLD_WORDS = (
    r"(?:(?:bad|nasty|slight|little|mild|heavy|terrible|awful|stinking|rotten|horrible|small|bloody|\w+s) )"
)
MILD = any_of(rf"""
    (?:a|this|my|another|his|her) {COLD_WORDS}{{0,2}}cold{AFTER_A_COLD}|(?:head|chest|common) cold
    ^(?:bad|nasty|slight) cold$
    (?:caught|catching|have|got a bit of|full of|down with) (?:the )?cold{AFTER_A_COLD}|cold symptoms|man ?flu
    sniffl\w+|(?:sore|scratchy|raw) throat|throat {GAP}(?:sore|hurts?|scratchy|killing|raw|fire)
    hurts to swallow
    (?:runny|blocked|stuffy|streaming|snotty) nose|nose {GAP}(?:running|blocked|stuffy|streaming)|bunged up
    stuffed up
    (?:im|am|feel|feeling|all|bit|very|really) congested|sinusitis|(?:sinus|ear|throat|viral) infection|cough
    coughing
    under the weather|unwell|(?:coming|came|come|going) down with something
    (?:caught|got|have|picked up) (?:a|some) (?:bug|virus)
    (?:im|am|feel|feels|feeling|felt|been|was|got|getting|get|is|are|still|off|home|up|fell|being
    bit) (?:\w+ ){{0,3}}sick
    (?:im|am|feel|feeling|felt|been|was|got|getting|is|are|fell|fallen
    taken) (?:(?:so|very|really|quite|pretty|still|a|bit) )*(?:ill|poorly)
    ^sick|^ill(?=$| today| since| again)|(?:dont|not) (?:feel|feeling) (?:\w+ )?well|on antibiotics
    lost my voice
    erkaltet|erkaltung|schnupfen|hals schmerzen|krank|rhume|enrhumee?|mal (?:a la|de) gorge|malade
    resfriad[oa]|enferm[oa]
    (?:dolor de|duele la|dor de) garganta|raffreddore|mal di gola|malat[oa]|doente|verkouden|keel pijn|ziek
    lurgy|snotty|phlegm\w*|throat {GAP}(?:sandpaper|razors?|glass)
    fighting (?:off )?(?:a bug|a virus|something)
    (?:feel|feeling|im|am) (?:\w+ )?crook|(?:stinking|streaming|rotten) cold$|sick as a dog|laryngitis
""")
WORTH_ASKING = any_of(rf"""
    nause\w+|queasy|headaches?|migraine|(?:head|stomach|tummy|belly) {GAP}(?:hurts?|aches?|pain|killing)
    upset stomach
    (?:feel|feeling|felt) (?:\w+ ){{0,2}}(?:rough|run down|fluey|grotty|lousy|shivery)|body aches
    swollen glands|sneezing
""")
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


def temperature_in(clause: str) -> tuple[Severity, re.Match[str]] | None:
    """A body temperature, in Celsius or Fahrenheit, that is above normal."""
    reading = re.search(READING, clause)
    unqualified = re.search(MAY_BE_THE_BODY, clause) and not re.search(OF_THE_WEATHER, clause)
    if not reading or not (unqualified or re.search(OF_THE_BODY, clause)):
        return None
    degrees = float(reading[1] + (reading[2] or ""))
    celsius = round((degrees - 32) / 1.8, 1) if degrees > FEVER_C[1] else degrees
    if celsius < RAISED_C:
        return None
    return ("moderate" if celsius >= FEVER_C[0] else "mild"), reading

"""Finds colds, fevers and stomach bugs."""

from collections.abc import Iterator

from coach.language.symptoms.clauses import Clause
from coach.language.symptoms.mention import Mention, illness
from coach.language.symptoms.signs import languages
from coach.language.symptoms.signs.exertion import AT_WORK
from coach.language.symptoms.signs.signs import Sign, unexplained
from coach.language.symptoms.signs.temperature import raised_temperature_in
from coach.language.symptoms.wording import any_of, one_of, says

MODERATE_SIGNS = (
    Sign(any_of("stomach|tummy|gut|sickness|gastric"), any_of("bug|virus|flu|thing|infection"), reach=0),
    Sign(any_of("chest|lung|kidney"), any_of("infection"), reach=2),
    Sign(any_of("tests?|tested|testing|pcr|lft|swab"), any_of("positive|two lines"), reach=2),
    Sign(
        any_of(r"(?:my|a) (?:\w+ ){0,2}(?:temperature|temp)(?! (?:of )?\d| sensor| job)|^high temp\w*$"),
        any_of("running|have|got|had|has|with|high|raised|spiked|through the roof"),
        reach=1,
    ),
    Sign(
        any_of(r"chills|shiver\w+|shakes|sweats|burning up"),
        any_of("have|got|having|with|im|all night|all day|since|bed|duvets?|blankets?|aching|achy"),
        reach=2,
        unless=any_of("rain|wind|swim|water|descent|freezing|ride|run|outside|heat|sun|music|crowd|track"),
    ),
    Sign(any_of("toilet|loo|bog|bathroom"), any_of("hugging|all night|all day|every hour"), reach=1),
)
VOMITING = any_of(r"""
    vomit\w*|(?:throw|throws|threw|throwing|thrown|chuck\w+) up
    puk(?:ed|ing)|spew(?:ed|ing)|barf\w+|chunder\w+
""")
MODERATE_WORDS = any_of(rf"""
    fevers?|feverish|febrile|night sweats|(?<!man )flu|influenza|covid|covid19|corona|coronavirus|two lines on
    rsv|strep|mono|mononucleosis|pneumonia|bronchitis
    tonsillitis|pleurisy|shingles|dengue|malaria|chicken ?pox
    noro ?(?:virus)?|gastro|gastroenteritis|food poisoning|diarrho?ea|squits|both ends
    (?:got|have|had|with) the (?:runs|shits|trots)(?=$| since| all| today| again)
    {VOMITING}|boak\w+|retching|hurl(?:ed|ing)(?= all| \w+ times| twice)|being sick
    (?:been|was) sick (?:twice|all night|\w+ times)|(?:cant|couldnt) keep (?:\w+ ){{1,2}}down
""")

# "A cold" is an illness only where no noun follows: not in "a cold morning".
NO_NOUN = any_of(r"""
    since|for|from|at|with|off|on|over|before|after|as|or|plus|so|in(?! \w+ (?:hands|feet|fingers))
    today|tonight|yesterday|last|now|again|right|already|currently|still|atm|too|just|all|\w+ly|lol|ugh
    i|im|my|it|this|that|the|a|\d+|two|three|what|no|not|symptoms
    is|isnt|has|got|can|cant|should|will|wont|do|seems|coming|going|skip\w*|persists|brewing|keeps
""")
COLD = rf"cold(?=$| {NO_NOUN})"
# "A really annoying cold", but not "a bit cold" or "my hands got cold".
NO_ADJECTIVE = one_of("""
    an?|the|of|in|has|have|had|is|was|are|were|got|get|go|went|bit|little|tad|touch|too|hands|feet
""")
SOME_ADJECTIVES = rf"(?:(?!{NO_ADJECTIVE} )\w+ ){{0,3}}"
BEING = one_of("im|am|feel|feeling|felt|been|was|got|getting|is|are|fell|still|off")
CONGESTED = r"(?<!was )(?<!is )congested(?=$| today| since| this| \w{1,3}$)"  # unlike a road
QUITE = r"(?:(?:so|very|really|quite|pretty|proper|still|a|bit) )*"
MILD_WORDS = any_of(rf"""
    (?:an?|this|my|another|his|her|their|(?:caught|picked up|got|have) the) {SOME_ADJECTIVES}{COLD}
    (?:caught|catching|have|got a bit of|bit of a|full of|down with|loaded with|choked with) (?:the )?{COLD}
    (?:head|chest|common) cold
    ^(?:bad|nasty|slight|heavy|stinking|streaming|rotten) cold$|cold symptoms|man ?flu
    a little cold(?=$| since| coming)
    ^colds? (?:is |has )?(?:got |getting |still |is )+(?:worse|better|here|hanging|lingering)
    sniffl\w+|snotty|phlegm\w*|lurgy|sinusitis|laryngitis|cough|coughing|hurts to swallow|lost my voice
    (?:bunged|stuffed) up|on antibiotics|under the weather|unwell
    (?:im|am|feel|feeling|all|bit|very|really|so|^) ?(?:\w+ )?{CONGESTED}
    (?:coming|came|come|going) down with something|fighting (?:off )?something
    (?:caught|got|have|picked up|fighting|fighting off) (?:a|some) (?:\w+ )?(?:bug|virus)
    (?:{BEING}|feels|get|home|up|being|bit) (?:\w+ ){{0,3}}sick|^sick|sick as a dog
    (?:{BEING}|fallen|taken|woke up) {QUITE}(?:ill|poorly|crook)|^ill(?=$| today| since| again)
    (?:dont|not) (?:feel|feeling|keeping) (?:\w+ )?well
""")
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

SUSPECT_SIGNS = (
    Sign(
        any_of("head|stomach|tummy|belly|guts?|ears?"), any_of("hurts?|aches?|pain|killing|upset|pounding"), 3
    ),
    Sign(any_of("feel|feeling|felt"), any_of(r"rough|run down|flu\w+|grotty|lousy|shivery|like death"), 2),
)
SUSPECT_WORDS = any_of(r"""
    nause\w+|queasy|headaches?|migraine|body aches|ach\w+ all over|swollen glands|sneezing|sickness|infection
""")
NEARLY = any_of("nearly|almost|wanted to|thought")
# Being sick at the end of a hard effort, or wanting to be, is not by itself an illness.
FROM_EFFORT = any_of(r"""
    (?:nearly|almost|wanted to|want to|going to|gonna|about to) (?:\w+ )?(?:threw|throw|vomit\w*|puk\w+)
    (?:after|during|on|at) (?:the|that|my) (?:last |final )?(?:reps?|intervals?|sprint|finish|gel)
""")


def illnesses_in(clause: Clause) -> Iterator[Mention]:
    text = clause.text
    for span in clause.spans(MODERATE_WORDS, languages.MODERATE) + unexplained(MODERATE_SIGNS, clause):
        if not says(VOMITING, text[slice(*span)]):
            yield illness("moderate", "clear", span)
        elif not (says(NEARLY, text) and says(AT_WORK, text)):
            yield illness("moderate", "doubtful" if says(FROM_EFFORT, text) else "clear", span)
    yield from raised_temperature_in(clause)
    for span in clause.spans(MILD_WORDS, languages.MILD) + unexplained(MILD_SIGNS, clause):
        yield illness("mild", "doubtful" if says(FROM_EFFORT, text) else "clear", span)
    for span in clause.spans(SUSPECT_WORDS) + unexplained(SUSPECT_SIGNS, clause):
        yield illness("mild", "doubtful", span)

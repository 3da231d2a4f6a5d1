"""Tells general knowledge from figures given as this athlete's."""

import re

from bot.agent.check.asides import THIS_TIME, is_an_aside
from bot.agent.check.mentions import Mention
from bot.agent.check.paces import RACE_KM
from bot.agent.check.patterns import either, ending, words
from bot.agent.check.senses import is_difference, is_done, may_be_a_difference
from bot.agent.check.units import INTENSITIES

YOURS = words(r"""
    your|yours|you(?:'re|'ve|'ll)?
    dein\w*|du|dich|dir|tu|tus|ton|ta|tes|votre|vous|tuo|tua|seu|sua|je|jouw
""")
SOME = r"(?:most|many|some|elite|trained|recreational|amateur|new|top|pro|professional|experienced|healthy)"
PEOPLE = r"(?:runners|cyclists|riders|athletes|people|adults|coaches|plans|marathoners|men|women)"
ANYONE = words(rf"""
    {SOME} (?:[\w-]+ ){{0,2}}{PEOPLE}
    beginners|elites|pros|someone|an? (?:runner|rider|cyclist|athlete)
    world record|world-class|studies|research|textbook|guidelines?
    (?!\w*day|week|month|year|that|it|here)\w+'s (?:best|record|pb)
    (?:a|an|the) (?:typical|average|classic|common|standard|normal|healthy)(?! (?:of|pace|heart|hr|power))
    die meisten|viele|la plupart|la mayoria|muchos
""")
AS_A_RULE = words(r"""
    typically|generally|usually|commonly|often|normally|in general|as a rule|rule of thumb|tends? to
    considered|counts as|by definition|defined as|anything|means
    in der regel|normalerweise|en general|generalement|suelen?|normalmente|di solito
""")
ANY_ONE = r"(?:a|an|1|one|each|ein|eine|un|una|une)"
A_TERM = either(rf"""
    {ANY_ONE} (?!good|sensible|reasonable|safe|realistic|.* at \w+ pace)[^,:]{{0,45}}?
    (?:sweet spot|strides|fartleks?|hill repeats|ftp|threshold(?: pace)?)[ ]
    (?:tempo|long|recovery|easy) runs[ ]
""")
DEFINES = r"(?:is|are|lasts?|takes?|equals?|scores|covers?|works out|ist|hat|sind|es|son|mide|fait)"
DEFINITION = re.compile(rf"{A_TERM}\b{DEFINES}\b.*\d")
TURNS_TO_ADVICE = words(r"(?:so|but) (?:run|ride|go|aim|keep|hold|do|try|target)")
A_BAND = ending(r"(?:above|below|over|under|between|from)(?: about| [\d.]+ and)?")
COULD_HOLD_FOR = ending(r"(?:could|can) (?:hold|sustain|keep up|race) for(?: about| roughly)?")
THEIR_HABIT = re.compile(r"(?:\w+,? )?your?(?:'re|'ve)? (?!should|could|can|might|need|want)")
THEIR_LIMIT = re.compile(r"\b(?:plan|profile|limit)\b.*\b(?:at most|up to|no more than) $")
A_VALUE = ending(r"(?:is|are|was|were|of|at|you're|usual)(?: about| around| now)?")
AT_THEIR_AGE = re.compile(r"at \d\d, you")
A_PAST_WEEK = re.compile(r"\b(?:last|past) (?:week|7 days): ")
A_RACE_NAMED = words(r"half|marathon|halbmarathon|maraton\w*|semi|parkrun|race")
OF_A_RACE = re.compile(r":|[ -](?:was on|time|pace|race|pb|pr|best|predict|effort|result|speed|runner)")
A_RUN_OF, THE = ending(r"ran|run|did|do|easy|jog"), ending(r"(?:your|a|the)(?: \w+)?")
OF_A_THRESHOLD = re.compile(r" (?:of )?(?:your )?(?:ftp|max|threshold)")
STATED = ending(
    r"(?:is|are|at|up|down|weigh|you're|been|now)(?: about| around)?|you've (?:lost|gained)|^only"
)
TELLS = words(r"is|are|that's|you're|was|were|has|rose|fell|dropped|climbed|grew")
ADVISES = words(r"aim|goal|keep|if|should|idea|not")
# A half is called 21, 21.1 km or 13.1 miles.
RACE_SLACK_KM = 0.12
# Below these a figure is an adjustment ("10 s/km slower in the heat") or, with no unit, a count.
SMALLEST = {"pace": 61, "heart rate": 25, "power": 31, "number": 20}


def is_general(mention: Mention) -> bool:
    figure = mention.figure
    if figure.kind in ("effort", "energy") and not is_done(mention):
        return True
    if COULD_HOLD_FOR.search(mention.before):
        return figure.kind == "duration"
    if figure.kind.startswith("number") and figure.kind != "number of repeats":
        return not _is_their_number(mention)
    if names_a_race(mention) or _is_about_anyone(mention):
        return True
    if is_done(mention) and (YOURS.search(mention.sentence) or mention.topic.days):
        return False
    if _is_small(mention):
        return True
    if figure.kind in ("percentage", "weight", "cadence"):
        return not _is_stated_or_set(mention)
    is_an_amount = figure.kind in ("duration", "distance", "number of repeats") and not figure.is_clock
    return is_an_amount and is_an_aside(mention)


def names_a_race(mention: Mention) -> bool:
    """`Your 10k time` and `a half is 21.1 km` say nothing of how far anyone runs."""
    figure, before = mention.figure, mention.before
    km = figure.readings[0].values[0]
    if figure.kind != "distance" or all(abs(km - race_km) >= RACE_SLACK_KM for race_km in RACE_KM.values()):
        return False
    if km > RACE_KM["10k"] + 1 or "mi" in figure.text:
        return bool(A_RACE_NAMED.search(mention.sentence)) and not mention.topic.is_total
    if OF_A_RACE.match(mention.after):
        return True
    if mention.topic.is_total or A_RUN_OF.search(before):
        return False
    has_a_time = re.match(r" (?:in|en) \d+:", mention.after) or re.search(r"\d:\d\d for $", before)
    is_the_race = (THE.search(before) and not mention.topic.days) or not THIS_TIME.search(mention.sentence)
    return bool(has_a_time or (figure.text.endswith("k") and is_the_race))


def _is_small(mention: Mention) -> bool:
    kind = mention.figure.kind
    return kind in SMALLEST and max(mention.figure.readings[0].values) < SMALLEST[kind]


def _is_their_number(mention: Mention) -> bool:
    if mention.figure.kind == "number a week":
        return bool(THEIR_HABIT.match(mention.before) or THEIR_LIMIT.search(mention.before))
    if mention.figure.kind == "number of sessions":
        is_past = is_done(mention) or A_PAST_WEEK.search(mention.before)
        return bool(is_past and (mention.topic.periods or "of the last" in mention.after))
    is_anyones = _is_small(mention) or may_be_a_difference(mention) or _is_about_anyone(mention)
    is_theirs = YOURS.search(mention.before) and A_VALUE.search(mention.before)
    return not is_anyones and bool(is_theirs or AT_THEIR_AGE.match(mention.sentence))


def _is_about_anyone(mention: Mention) -> bool:
    sentence, lead = mention.sentence, mention.lead
    if ANYONE.search(sentence) and not (YOURS.search(sentence) or THIS_TIME.search(sentence)):
        return not TURNS_TO_ADVICE.search(lead)
    if THIS_TIME.search(mention.clause) or mention.topic.days:
        return False
    if mention.figure.kind in INTENSITIES and not ANYONE.search(sentence):
        # Someone may train by it, and no pace, power or heart rate suits everyone.
        return bool(DEFINITION.match(sentence)) and not YOURS.search(sentence)
    if markers := [*ANYONE.finditer(lead), *AS_A_RULE.finditer(lead)]:
        since = lead[max(marker.end() for marker in markers) :]
        is_habit = not ANYONE.search(lead) and YOURS.search(mention.before)
        is_theirs = YOURS.search(since) and mention.figure.kind != "percentage"
        return not (is_theirs or is_habit or TURNS_TO_ADVICE.search(since) or "that means" in lead)
    if YOURS.search(lead + mention.after) or THIS_TIME.search(sentence):
        return False
    if A_BAND.search(mention.before):
        return mention.figure.kind in ("load ratio", "form", "readiness") and " is " not in mention.before
    return bool(ANYONE.search(mention.after) or AS_A_RULE.search(mention.after) or DEFINITION.match(sentence))


def _is_stated_or_set(mention: Mention) -> bool:
    if OF_A_THRESHOLD.match(mention.after):
        return True
    is_stated = STATED.search(mention.before) or (is_difference(mention) and TELLS.search(mention.before))
    is_theirs = YOURS.search(mention.sentence) or THIS_TIME.search(mention.sentence)
    return bool(is_stated and is_theirs and not ADVISES.search(mention.before))

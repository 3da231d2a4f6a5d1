"""Tells general knowledge and harmless advice from figures given as this athlete's."""

import re

from bot.agent.check.day_names import NEARBY_DAY, WEEKDAY
from bot.agent.check.mentions import Mention
from bot.agent.check.paces import RACE_KM
from bot.agent.check.senses import is_difference, is_done
from bot.agent.check.wording import words

YOURS = words(
    r"your|yours|you(?:'re|'ve|'ll)?|dein\w*|du|dich|dir|tu|tus|ton|ta|tes|votre|vous|tuo|tua|seu|sua|je|jouw"
)
THIS_TIME = words(rf"{NEARBY_DAY}|{WEEKDAY}|(?:this|last|next) (?:week|month)|for you|like you|in your case")
ANYONE = words(
    r"(?:most|many|some|elite|trained|recreational|amateur|new|top|pro|professional|experienced|healthy)"
    r" (?:[\w-]+ ){0,2}(?:runners|cyclists|riders|athletes|people|adults|coaches|plans|marathoners|men|women)"
    r"|beginners|elites|pros|world record|world-class|studies|research|textbook|guidelines?|someone"
    r"|an? (?:runner|rider|cyclist|athlete)|(?!\w*day|week|month|year|that|it|here)\w+'s (?:best|record|pb)"
    r"|(?:a|an|the) (?:typical|average|classic|common|standard|normal|healthy)(?! (?:of|pace|heart|hr|power))"
    r"|die meisten|viele|la plupart|la mayoria|muchos"
)
AS_A_RULE = words(
    r"typically|generally|usually|commonly|often|in general|as a rule|rule of thumb|normally|tends? to"
    r"|considered|counts as|by definition|defined as|anything|means|in der regel|normalerweise|en general"
    r"|generalement|suelen?|normalmente|di solito"
)
DEFINITION = re.compile(
    r"(?:(?:a|an|1|one|each|ein|eine|un|una|une) (?!good|sensible|reasonable|safe|realistic)[^,:]{0,45}?"
    r"|sweet spot |strides |fartleks? |(?:tempo|long|recovery|easy) runs |hill repeats |ftp "
    r"|threshold(?: pace)? )"
    r"\b(?:is|are|lasts?|takes?|equals?|scores|covers?|works out|ist|hat|sind|es|son|mide|fait)\b"
)
TURNS_TO_ADVICE = words(r"(?:so|but) (?:run|ride|go|aim|keep|hold|do|try|target)")
LIFE = words(
    r"sleep\w*|nap|bed\w*|eat\w*|meals?|snack|breakfast|carb\w*|protein|gels?|fuel\w*|drink\w*|sips?|water"
    r"|fluids?|hydrat\w+|caffeine|coffee|stretch\w*|foam|mobility|strength|planks?|ice|shoes?|fever\w*"
    r"|symptoms?"
    r"|doctor|physio|arrive|sauna|altitude|substitute|cross-train\w*|schlaf\w*|trink\w*|dormir|duerme|sommeil"
)
AROUND_A_RUN = words(r"walk\w*|warm(?:ing)?[ -]?ups?|cool(?:ing)?[ -]?downs?|drills|first|final|every")
OFFER = words(r"want me to|shall i|should i|like me to|i can|i could|happy to")
RACE_NAME = words(r"half|marathon|halbmarathon|maraton\w*|semi|parkrun|race")
LONGEST_WALK_S, LONGEST_WARM_UP_S, LONGEST_WARM_UP_KM = 60 * 60, 20 * 60, 3
LONGEST_BURST_S = 90
RECOVERY_S = tuple(hours * 3600 for hours in (24, 36, 48, 72))
# Below these a figure is an adjustment ("10 s/km slower in the heat"), not a pace or a heart rate.
SMALLEST = {"pace": 61, "heart rate": 25}


def is_general(mention: Mention) -> bool:
    figure = mention.figure
    if figure.kind == "number" or (figure.kind in ("effort", "energy") and not is_done(mention)):
        return True
    if re.search(r"\b(?:could|can) (?:hold|sustain|keep up|race) for (?:about |roughly )?$", mention.before):
        return figure.kind == "duration"
    if figure.kind == "number a week":
        return not re.match(
            r"(?:\w+,? )?your?(?:'re|'ve)? (?!should|could|can|might|need|want)", mention.before
        )
    if figure.kind == "number of sessions":
        is_past = is_done(mention) or re.search(r"\b(?:last|past) (?:week|7 days): ", mention.before)
        return not (is_past and (mention.topic.periods or "of the last" in mention.after))
    if names_a_race(mention) or _is_about_anyone(mention):
        return True
    if is_done(mention) and YOURS.search(mention.sentence):
        return False
    if max(figure.readings[0].values) < SMALLEST.get(figure.kind, 0) and figure.kind in SMALLEST:
        return True
    if figure.kind in ("percentage", "weight", "cadence"):
        return not _is_stated_or_set(mention)
    is_an_amount = figure.kind in ("duration", "distance", "number of repeats") and ":" not in figure.text
    return is_an_amount and _is_an_aside(mention)


def names_a_race(mention: Mention) -> bool:
    """`Your 10k time` and `a half is 21.1 km` say nothing of how far anyone runs."""
    reading = mention.figure.readings[0]
    if reading.kind != "distance" or not any(abs(reading.values[0] - km) < 0.12 for km in RACE_KM.values()):
        return False
    if reading.values[0] > RACE_KM["10k"] + 1 or "mi" in mention.figure.text:
        return bool(RACE_NAME.search(mention.sentence)) and not mention.topic.is_total
    if re.match(
        r":|[ -](?:was on|time|pace|race|pb|pr|best|predict|effort|result|speed|runner)", mention.after
    ):
        return True
    is_a_run = mention.topic.is_total or re.search(r"\b(?:ran|run|did|do|easy|jog) $", mention.before)
    in_a_time = re.match(r" (?:in|en) \d+:", mention.after)
    is_the_race = re.search(r"\b(?:your|a|the) (?:\w+ )?$", mention.before) and not mention.topic.days
    is_short = mention.figure.text.endswith("k") and (is_the_race or not THIS_TIME.search(mention.sentence))
    return not is_a_run and bool(in_a_time or is_short or re.search(r"\d:\d\d for $", mention.before))


def _is_about_anyone(mention: Mention) -> bool:
    sentence, clause, lead = mention.sentence, mention.clause, mention.lead
    if ANYONE.search(sentence) and not (YOURS.search(sentence) or THIS_TIME.search(sentence)):
        return not TURNS_TO_ADVICE.search(lead)
    if THIS_TIME.search(clause) or mention.topic.days:
        return False
    markers = [*ANYONE.finditer(lead), *AS_A_RULE.finditer(lead)]
    if markers:
        since = lead[max(marker.end() for marker in markers) :]
        is_habit = not ANYONE.search(lead) and YOURS.search(mention.before)
        is_theirs = YOURS.search(since) and mention.figure.kind != "percentage"
        return not (is_theirs or is_habit or TURNS_TO_ADVICE.search(since) or "that means" in lead)
    if YOURS.search(lead + mention.after) or THIS_TIME.search(sentence):
        return False
    if re.search(r"\b(?:above|below|over|under|between|from) (?:about |[\d.]+ and )?$", mention.before):
        return mention.figure.kind in ("load ratio", "form", "readiness") and " is " not in mention.before
    defined = DEFINITION.match(sentence)
    gives_a_figure = defined and re.search(r"\d", sentence[defined.end() :])
    return bool(ANYONE.search(mention.after) or AS_A_RULE.search(mention.after) or gives_a_figure)


def _is_stated_or_set(mention: Mention) -> bool:
    if re.match(r" (?:of )?(?:your )?(?:ftp|max|threshold)", mention.after):
        return True
    is_stated = re.search(
        r"\b(?:is|are|at|up|down|weigh|you're|been|now) (?:about |around )?$", mention.before
    )
    is_stated = is_stated or re.search(r"\byou've (?:lost|gained) $|^only $", mention.before)
    is_compared = is_difference(mention) and re.search(r"\b(?:is|are|that's|you're)\b", mention.before)
    is_advice = re.search(r"\b(?:aim|goal|keep|if|should|idea|not)\b", mention.before)
    is_theirs = YOURS.search(mention.sentence) or THIS_TIME.search(mention.sentence)
    return bool((is_stated or is_compared) and is_theirs and not is_advice)


def _is_an_aside(mention: Mention) -> bool:
    """Sleep, food and warming up; a condition; or an offer, whose change is checked when it is proposed."""
    reading, sentence = mention.figure.readings[0], mention.sentence
    if OFFER.search(mention.lead):
        return not re.search(r"\b(?:your|the|'s|see|confirm|tell) ?(?:that .*)?$", mention.before)
    if re.search(r"\b(?:if|whether) [^,]*$", mention.before) or mention.clause.startswith(
        ("do you", "have you")
    ):
        return True
    if reading.kind == "duration" and all(value in RECOVERY_S for value in reading.values):
        return not mention.topic.is_total
    if reading.unit == 1 and reading.kind == "duration" and max(reading.values) <= LONGEST_BURST_S:
        return not re.search(r"between|jog|rest|recover|half|marathon|goal", mention.clause)
    if re.match(r" (?:out[ -]and[ -]back|loop)", mention.after) and not mention.topic.days:
        return True
    is_a_session = re.match(r" (?:easy |long |tempo )?(?:run|ride|session|workout|fartlek)\b", mention.after)
    if is_a_session or re.search(r"\b(?:run|ride|jog) (?:is |for |of )?(?:about )?$", mention.before):
        return False
    if LIFE.search(mention.clause) or (LIFE.search(sentence) and not THIS_TIME.search(sentence)):
        return reading.kind != "distance" or bool(
            "shoe" in sentence or re.search(r"\b(?:every|over|at|than) ", mention.clause)
        )
    nearby = f"{mention.before[-25:]} {mention.after[:20]}"
    is_a_walk = re.search(r"walk\w* (?:\w+ )?$", mention.before) or mention.after.startswith(" walk")
    longest_s = LONGEST_WALK_S if is_a_walk else LONGEST_WARM_UP_S
    is_short = max(reading.values) <= (longest_s if reading.kind == "duration" else LONGEST_WARM_UP_KM)
    return is_short and bool(AROUND_A_RUN.search(nearby))

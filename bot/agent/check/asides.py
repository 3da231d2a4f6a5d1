"""Amounts that are harmless advice: sleep, food and warming up, a condition, or an offer."""

import re

from bot.agent.check.day_names import NEARBY_DAY, WEEKDAY
from bot.agent.check.mentions import Mention
from bot.agent.check.patterns import ending, words

THIS_TIME = words(rf"{NEARBY_DAY}|{WEEKDAY}|(?:this|last|next) (?:week|month)|for you|like you|in your case")
LIFE = words(r"""
    sleep\w*|nap|bed\w*|arrive|sauna|altitude|shoes?
    eat\w*|meals?|snack|breakfast|carb\w*|protein|gels?|fuel\w*|caffeine|coffee
    drink\w*|sips?|water|fluids?|hydrat\w+
    stretch\w*|foam|mobility|strength|planks?|substitute|cross-train\w*
    ice|fever\w*|symptoms?|doctor|physio
    schlaf\w*|trink\w*|dormir|duerme|sommeil
""")
AROUND_A_RUN = words(r"walk\w*|warm(?:ing)?[ -]?ups?|cool(?:ing)?[ -]?downs?|drills|first|final|every")
OFFER = words(r"want me to|shall i|should i|like me to|i can|i could|happy to")
# An offer may still state a fact: "shall I keep Sunday's 14 km?"
STATED_IN_AN_OFFER = re.compile(r"(?:\b(?:your|the|see|confirm|tell)|'s) ?(?:that .*)?$")
CONDITION = re.compile(r"\b(?:if|whether) [^,]*$|^(?:do|have) you")
A_SESSION_AFTER = re.compile(r" (?:easy |long |tempo )?(?:run|ride|session|workout|fartlek)\b")
A_SESSION_BEFORE = ending(r"""
    (?:run|ride|jog)(?: is| for| of)?(?: about)?
    \w*day's|tomorrow's
    (?:the|your) (?:warm-?up|cool-?down) (?:is|lasts)
""")
A_BREAK_OR_A_FINISH = re.compile(r"between|jog|rest|recover|half|marathon(?! pace)|goal")
A_ROUTE = re.compile(r" (?:out[ -]and[ -]back|loop)")
LONGEST_WALK_S, LONGEST_WARM_UP_S, LONGEST_WARM_UP_KM = 60 * 60, 20 * 60, 3
LONGEST_BURST_S = 90
RECOVERY_S = tuple(hours * 3600 for hours in (24, 36, 48, 72))


def is_an_aside(mention: Mention) -> bool:
    """An offer's change is checked when it is proposed."""
    reading = mention.figure.readings[0]
    if OFFER.search(mention.lead):
        return not STATED_IN_AN_OFFER.search(mention.before)
    if CONDITION.search(mention.before) or (A_ROUTE.match(mention.after) and not mention.topic.days):
        return True
    if reading.kind == "duration" and all(value in RECOVERY_S for value in reading.values):
        return not mention.topic.is_total
    if reading.kind == "duration" and reading.unit == 1 and max(reading.values) <= LONGEST_BURST_S:
        return not A_BREAK_OR_A_FINISH.search(mention.clause)
    if A_SESSION_AFTER.match(mention.after) or A_SESSION_BEFORE.search(mention.before):
        return False
    if LIFE.search(mention.sentence) and (
        LIFE.search(mention.clause) or not THIS_TIME.search(mention.sentence)
    ):
        is_a_rule = "shoe" in mention.sentence or re.search(r"\b(?:every|over|at|than) ", mention.clause)
        return reading.kind != "distance" or bool(is_a_rule)
    return _is_around_a_run(mention)


def _is_around_a_run(mention: Mention) -> bool:
    reading = mention.figure.readings[0]
    is_a_walk = re.search(r"walk\w* (?:\w+ )?$", mention.before) or mention.after.startswith(" walk")
    longest_s = LONGEST_WALK_S if is_a_walk else LONGEST_WARM_UP_S
    is_short = max(reading.values) <= (longest_s if reading.kind == "duration" else LONGEST_WARM_UP_KM)
    return is_short and bool(AROUND_A_RUN.search(f"{mention.before[-25:]} {mention.after[:20]}"))

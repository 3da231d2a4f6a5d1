"""What the English words around a figure say that it is: done or planned, rough, or a difference."""

import re

from bot.agent.check.mentions import DONE, Mention
from bot.agent.check.patterns import either, ending, words
from bot.agent.check.units import INTENSITIES

PLANNED = words(r"plan(?:ned|s)?|scheduled|prescribed|target\w*|should|supposed|meant|to go|left|aim")
PLANNED_AFTER = re.compile(r" (?:\w+ )?(?:planned|scheduled|target)\b(?!:? \d)")
DONE_AFTER = re.compile(r" (?:\w+ )?(?:done|completed|so far)\b(?!:? \d)")
SHARE_THAT_WAS = re.compile(r" of your [\w ]{1,25} (?:was|were|has been)\b")
WAS = re.compile(r" was (?!planned|the (?:plan|target))")
OUT_OF = ending(r"of(?: the| your| a)?")
PREDICTED = words(r"predict\w*|forecast|on (?:course|track) for")
ROUGHLY = either(r"""
    about|around|roughly|approx\w*\.?|nearly|almost|close to|near|over|under|some|circa|ca\.
    etwa|rund|knapp|environ|unos|unas|cerca de|ongeveer|около
""")
ABOUT = re.compile(rf"(?:\b{ROUGHLY} (?:an? )?|[~≈] ?)$")
OR_SO = re.compile(r"-?ish\b| or so\b")
CEILING = re.compile(r"(?:\b(?:under|below|up to|at most|less than)|[<≤]) ?$")
BOUND = re.compile(r"\b(?:under|below|above|over|than|within|inside|cap|ceiling|limit|of your)\b[^\d]{0,15}$")
CHANGED_BY = either(r"""
    up|down|by|rose|fell|dropped|gained|lost|risen|fallen|climbed|extra|leaves
    (?:increase|drop|rise|jump|gap|difference) of
    (?:up|down) [\d.]+ \w+ and
""")
CHANGE_BEFORE = ending(rf"{CHANGED_BY}(?: about| around| roughly| just| only)?")
NO_CHANGE = ending(r"(?:warm|warming|cool|cooling|build|ease)[ -](?:up|down)")
COMPARATIVE = either(r"""
    more|less|fewer|higher|lower|faster|slower|quicker|longer|shorter|further|farther|lighter|heavier|bigger
    above|below|away|short|ahead|behind|off|left|(?:still )?to (?:go|do)|remain\w*|increase|drop|jump|up|down
""")
CHANGE_AFTER = re.compile(rf" (?:points? )?{COMPARATIVE}\b")
OF_CHANGE = words(
    r"chang\w+|differen\w+|increas\w+|decreas\w+|more|less|gap|mehr|weniger|plus|moins|mas|menos"
)
DIRECTIONS = {
    "up": words(r"""
        up|rose|rises?|risen|climb(?:s|ed)|gained|gr[eo]w[sn]?|increase[sd]?|jump(?:s|ed)?
        more|higher|longer|further|bigger|heavier|above
    """),
    "down": words(r"""
        down|fell|falls|fallen|drop(?:s|ped)?|slipped|dipped|lost|decrease[sd]?
        less|lower|shorter|lighter|below
    """),
}


def is_done(mention: Mention) -> bool:
    return _state(mention) == "done"


def is_planned(mention: Mention) -> bool:
    return _state(mention) == "planned"


def is_predicted(mention: Mention) -> bool:
    """The words since the last figure say so: in `predicts 1:44 for your 1:43 goal`, only of the first."""
    return bool(PREDICTED.search(re.split(r"\d:\d", mention.before)[-1]))


def is_rough(mention: Mention) -> bool:
    return bool(ABOUT.search(mention.before) or OR_SO.match(mention.after))


def is_difference(mention: Mention) -> bool:
    if mention.sentence.startswith(("change:", "like for like:")):
        return True
    is_told = CHANGE_AFTER.match(mention.after) or CHANGE_BEFORE.search(mention.lead[-40:])
    return bool(is_told) and not NO_CHANGE.search(mention.before)


def may_be_a_difference(mention: Mention) -> bool:
    has_sign = mention.figure.text[0] in "+-" and mention.figure.kind != "form"
    return has_sign or is_difference(mention) or bool(OF_CHANGE.search(mention.sentence))


def direction_in(text: str) -> set[str]:
    return {name for name, cue in DIRECTIONS.items() if cue.search(text)}


def _state(mention: Mention) -> str | None:
    """In `done 9 km of the 23 km planned`, the nearest word decides."""
    before, after = mention.before, mention.after
    if PLANNED_AFTER.match(after):
        return "planned"
    is_a_share = mention.figure.kind not in INTENSITIES and OUT_OF.search(before)
    if is_a_share and (DONE_AFTER.match(after) or re.search(r"\d", before)):
        return None
    if DONE_AFTER.match(after) or SHARE_THAT_WAS.match(after) or (mention.topic.days and WAS.match(after)):
        return "done"
    states = {"done": DONE, "planned": PLANNED}
    found = [(hit.end(), name) for name, cue in states.items() for hit in cue.finditer(before)]
    if {name for _, name in found} == set(states) and re.search(r"\b(?:was|were)\b", before):
        return None
    if found:
        return max(found)[1]
    return "done" if mention.topic.is_past else None

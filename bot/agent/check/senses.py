"""What the English words around a figure say that it is."""

import re

from bot.agent.check.mentions import Mention
from bot.agent.check.wording import words

DONE = words(
    r"ran|rode|did|done|was|were|covered|logged|averaged|averaging|average|avg|held|completed|finished|slept"
    r"|spent|rated|managed|clocked|peaked|came in|took|so far|you(?:'ve| have)(?: already| only)? (?:run"
    r"|ridden|put in)|✓"
)
PLANNED = words(r"plan(?:ned|s)?|scheduled|prescribed|target\w*|should|supposed|meant|to go|left|aim")
ABOUT = re.compile(
    r"(?:\b(?:about|around|roughly|approx\w*\.?|nearly|almost|close to|near|over|under|some|circa|ca\."
    r"|etwa|rund"
    r"|knapp|environ|unos|unas|cerca de|ongeveer|около) (?:an? )?|[~≈] ?)$"
)
CEILING = re.compile(r"(?:\b(?:under|below|up to|at most|less than)|[<≤]) ?$")
BOUND = re.compile(r"\b(?:under|below|above|over|than|within|inside|cap|ceiling|limit|of your)\b[^\d]{0,15}$")
CHANGE_BEFORE = re.compile(
    r"\b(?:up|down|by|rose|fell|dropped|gained|lost|risen|fallen|climbed|(?:increase|drop|rise|jump) of"
    r"|extra)"
    r" (?:about |around |roughly |just |only )?$"
)
CHANGE_AFTER = re.compile(
    r" (?:points? )?(?:more|less|fewer|higher|lower|faster|slower|quicker|longer|shorter|further|farther"
    r"|above"
    r"|below|short|ahead|behind|off|left|to go|remaining|increase|drop|jump|up|down)\b"
)
OF_CHANGE = words(
    r"chang\w+|differen\w+|increas\w+|decreas\w+|more|less|gap|mehr|weniger|plus|moins|mas|menos"
)
EFFORTS = {
    "easy": words(r"easy|easily|recovery|conversational|long run|warm[ -]?up|locker\w*|facile|suave"),
    "marathon": words(r"(?<!half )(?<!half-)marathon(?= pace|:)"),
    "threshold": words(r"threshold|tempo|schwelle\w*|seuil|umbral"),
    "interval": words(r"interval(?= pace|:)"),
    "repetition": words(r"repetition(?= pace|:)"),
}
ZONE = re.compile(r"\bz(?:on[ea])? ?(\d)\b")
MIXED_EFFORT = words(r"reps?|surges?|strides|intervals|\d+ x|too|than|instead|not|between")
RACES = {
    "5k": words(r"5 ?km?"),
    "10k": words(r"10 ?km?"),
    "half": words(r"half|halbmarathon|semi|media maraton"),
    "marathon": words(r"(?<!half )(?<!half-)(?<!semi-)marathon"),
}


def is_done(mention: Mention) -> bool:
    return _state(mention) == "done"


def is_planned(mention: Mention) -> bool:
    return _state(mention) == "planned"


def is_rough(mention: Mention) -> bool:
    return bool(ABOUT.search(mention.before) or re.match(r"-?ish\b| or so\b", mention.after))


def is_difference(mention: Mention) -> bool:
    if re.search(r"\b(?:warm|warming|cool|cooling|build|ease)[ -](?:up|down) $", mention.before):
        return False
    if mention.sentence.startswith(("change:", "like for like:")):
        return True
    return bool(CHANGE_BEFORE.search(mention.before) or CHANGE_AFTER.match(mention.after))


def may_be_a_difference(mention: Mention) -> bool:
    has_sign = mention.figure.text[0] in "+-" and mention.figure.kind != "form"
    return has_sign or is_difference(mention) or bool(OF_CHANGE.search(mention.sentence))


def efforts_of(mention: Mention) -> set[str]:
    """The zone by its number for heart rate and power, and by its name for pace."""
    if mention.figure.kind != "pace":
        is_a_list = len(ZONE.findall(mention.clause)) > 1 and re.search(r"\d\d", mention.clause.split(",")[0])
        return set(ZONE.findall(mention.before)[-1:] if is_a_list else ZONE.findall(mention.clause))
    if MIXED_EFFORT.search(mention.clause):
        return set()
    return {name for name, pattern in EFFORTS.items() if pattern.search(mention.clause)}


def races_of(mention: Mention) -> set[str]:
    """The race that a prediction is made from is not the one that it is for."""
    words_for_it = (
        re.split(r"\b(?:predicts|points to|suggests|implies)\b", mention.before)[-1] + mention.after
    )
    return {name for name, pattern in RACES.items() if pattern.search(words_for_it)}


def _state(mention: Mention) -> str | None:
    """In `done 9 km of the 23 km planned`, the nearest word decides."""
    if re.match(r" (?:\w+ )?(?:planned|scheduled|target)\b(?!:? \d)", mention.after):
        return "planned"
    if re.match(r" (?:\w+ )?(?:done|completed|so far)\b(?!:? \d)", mention.after):
        return None if re.search(r"\bof (?:the |your )?$", mention.before) else "done"
    if re.search(r"\bof (?:the |your |a )?$", mention.before) and re.search(r"\d", mention.before):
        return None
    states = {"done": DONE, "planned": PLANNED}
    found = [(hit.end(), name) for name, cue in states.items() for hit in cue.finditer(mention.before)]
    if {name for _, name in found} == set(states) and re.search(r"\b(?:was|were)\b", mention.before):
        return None
    if found:
        return max(found)[1]
    return "done" if mention.topic.is_past else None

"""What the English words around a figure say that it is."""

import re

from bot.agent.check.mentions import Mention
from bot.agent.check.units import INTENSITIES
from bot.agent.check.wording import words

DONE = words(
    r"ran|rode|did|done|was|were|covered|logged|averaged|averaging|(?<!to )average|avg|held|completed"
    r"|finished|slept"
    r"|burn(?:ed|t)|drifted|grown|grew|reached|nailed|spent|rated|managed|clocked|peaked|came in|took"
    r"|so far|you(?:'ve| have)(?: already| only)? (?:run"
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
    r"\b(?:up|down|by|rose|fell|dropped|gained|lost|risen|fallen|climbed|(?:increase|drop|rise|jump|gap"
    r"|difference) of"
    r"|extra|leaves|(?:up|down) [\d.]+ \w+ and)"
    r" (?:about |around |roughly |just |only )?$"
)
CHANGE_AFTER = re.compile(
    r" (?:points? )?(?:more|less|fewer|higher|lower|faster|slower|quicker|longer|shorter|further|farther"
    r"|above"
    r"|below|lighter|heavier|bigger|away|short|ahead|behind|off|left|(?:still )?to (?:go|do)|remaining"
    r"|increase|drop|jump|up|down)\b"
)
RISE = words(r"up|rose|risen|climbed|gained|more|higher|longer|further|bigger|heavier|increase|jump|above")
FALL = words(r"down|fell|fallen|dropped|slipped|lost|less|lower|shorter|lighter|drop|below")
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
SET = re.compile(r"\b\d+ x ")
REPS = words(r"reps?|repeats|\d+ x")
AROUND_THE_REPS = words(r"between|jog\w*|recover\w*|warm\w*|cool\w*|easy|too|than|instead|not|strides")
ZONES_OF_EFFORT = {"easy": {"1", "2"}, "threshold": {"3", "4"}}
RACES = {
    "5k": words(r"(?<!through )5 ?km?"),
    "10k": words(r"(?<!through )10 ?km?"),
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
    return bool(CHANGE_BEFORE.search(mention.lead) or CHANGE_AFTER.match(mention.after))


def may_be_a_difference(mention: Mention) -> bool:
    has_sign = mention.figure.text[0] in "+-" and mention.figure.kind != "form"
    return has_sign or is_difference(mention) or bool(OF_CHANGE.search(mention.sentence))


def efforts_of(mention: Mention) -> set[str]:
    """The zone by its number for heart rate and power, and by its name for pace."""
    if mention.figure.kind != "pace":
        is_a_list = len(ZONE.findall(mention.clause)) > 1 and re.search(r"\d\d", mention.clause.split(",")[0])
        if ZONE.search(mention.clause) or mention.figure.kind not in INTENSITIES or mention.figure.role:
            return set(ZONE.findall(mention.before)[-1:] if is_a_list else ZONE.findall(mention.clause))
    is_mixed = MIXED_EFFORT.search(mention.clause) and (
        mention.figure.kind == "pace" or "threshold reps" not in mention.clause
    )
    named = set() if is_mixed else efforts_named(mention.clause)
    if mention.figure.kind == "pace":
        return named
    return {zone for name in named for zone in ZONES_OF_EFFORT.get(name, ())}


def efforts_named(text: str) -> set[str]:
    return {name for name, pattern in EFFORTS.items() if pattern.search(text)}


def is_of_the_reps(mention: Mention) -> bool:
    """A target for the hard part of a workout."""
    lead = mention.lead if mention.before.startswith("which ") else mention.before
    nearby = lead + re.split(r"[,(]| with ", mention.after)[0]
    return bool(REPS.search(nearby)) and not (AROUND_THE_REPS.search(nearby[-45:]) or is_done(mention))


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
    if re.match(r" of your [\w ]{1,25} (?:was|were|has been)\b", mention.after):
        return "done"
    if mention.topic.days and re.match(r" was (?!planned|the (?:plan|target))", mention.after):
        return "done"
    states = {"done": DONE, "planned": PLANNED}
    found = [(hit.end(), name) for name, cue in states.items() for hit in cue.finditer(mention.before)]
    if {name for _, name in found} == set(states) and re.search(r"\b(?:was|were)\b", mention.before):
        return None
    if found:
        return max(found)[1]
    return "done" if mention.topic.is_past else None

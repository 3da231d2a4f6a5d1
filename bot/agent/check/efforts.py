"""Which zone, part of a workout or race the words around a figure give it to."""

import re

from bot.agent.check.mentions import Mention
from bot.agent.check.patterns import words
from bot.agent.check.senses import is_done
from bot.agent.check.units import INTENSITIES

MARATHON = r"(?<!half )(?<!half-)(?<!semi-)marathon"
EFFORTS = {
    "easy": words(r"""
        easy|easily|recovery|conversational|endurance|long (?:run|ride)|warm[ -]?up|cool[ -]?down
        recoveries|locker\w*|facile|suave
    """),
    "marathon": words(rf"{MARATHON}(?= pace|:)"),
    "threshold": words(r"threshold|tempo|sweet ?spot|schwelle\w*|seuil|umbral"),
    "interval": words(r"interval(?= pace|:)|vo2 ?max (?:pace|intervals|work|efforts)"),
    "repetition": words(r"repetition(?= pace|:)"),
}
ZONES_OF_EFFORT = {"easy": {"1", "2"}, "threshold": {"3", "4"}}
EASY = {"easy", *ZONES_OF_EFFORT["easy"]}
ZONE = re.compile(r"\bz(?:on[ea])? ?(\d)\b")
MIXED_EFFORT = words(r"reps?|surges?|strides|intervals|\d+ x|too|than|instead|not|between")
REPS = words(r"reps?|repeats|\d+ x")
AROUND_THE_REPS = words(r"between|jog\w*|recover\w*|warm\w*|cool\w*|easy|too|than|instead|not|strides")
BAND = re.compile(r"[a-z' ]*?\b(low|moderate|high)\b")
RACES = {
    "5k": words(r"(?<!through )5 ?km?"),
    "10k": words(r"(?<!through )10 ?km?"),
    "half": words(r"half|halbmarathon|semi|media maraton"),
    "marathon": words(MARATHON),
}
PREDICTS = words(r"predicts|points to|suggests|implies")


def efforts_of(mention: Mention) -> set[str]:
    """The zone by its name for a pace, and by its number for heart rate and power."""
    clause, figure = mention.clause, mention.figure
    if figure.kind == "pace":
        return set() if MIXED_EFFORT.search(clause) else efforts_named(clause)
    if zones := ZONE.findall(clause):
        is_a_list = len(zones) > 1 and re.search(r"\d\d", clause.split(",")[0])
        return set(ZONE.findall(mention.before)[-1:] if is_a_list else zones)
    is_mixed = MIXED_EFFORT.search(clause) and "threshold reps" not in clause
    if figure.kind not in INTENSITIES or figure.role or is_mixed:
        return set()
    return efforts_in(clause, figure.kind)


def efforts_in(text: str, kind: str) -> set[str]:
    """Every zone that the text names, for a figure of that kind."""
    names = efforts_named(text)
    if kind == "pace":
        return names | ({"repetition"} if "strides" in text else set())
    if kind == "power" and "tempo" in text and "threshold" not in text:
        # Runners say tempo for threshold. To riders it is the zone below.
        return {"3"}
    return {*ZONE.findall(text), *(zone for name in names for zone in ZONES_OF_EFFORT.get(name, ()))}


def efforts_named(text: str) -> set[str]:
    return {name for name, pattern in EFFORTS.items() if pattern.search(text)}


def bands_of(share: Mention) -> set[str]:
    """For `48% low, 52% moderate`."""
    found = BAND.match(share.after)
    return {found[1]} if found else set()


def is_of_the_reps(mention: Mention) -> bool:
    """A target for the hard part of a workout."""
    lead = mention.lead if mention.before.startswith("which ") else mention.before
    nearby = lead + re.split(r"[,(]| with ", mention.after)[0]
    return bool(REPS.search(nearby)) and not (AROUND_THE_REPS.search(nearby[-45:]) or is_done(mention))


def races_of(mention: Mention) -> set[str]:
    """The race that a prediction is made from is not the one that it is for."""
    return races_in(PREDICTS.split(mention.before)[-1] + mention.after)


def races_in(text: str) -> set[str]:
    return {name for name, pattern in RACES.items() if pattern.search(text)}

"""Figures that no tool gave, but that follow from the evidence by one step of arithmetic."""

import re
from dataclasses import dataclass
from datetime import date
from itertools import permutations

from bot.agent.check import senses
from bot.agent.check.figures import Reading
from bot.agent.check.matching import slack_of
from bot.agent.check.mentions import Mention
from bot.agent.check.periods import periods_named
from bot.agent.check.units import VOLUMES

OF_FTP = re.compile(r" (?:of )?(?:your )?ftp\b")
# A target in watts is shown rounded, so its share of FTP may be off by this much.
ROUNDED_W = 3
# Among more figures than this, some pair would have any difference that one cares to name.
MOST_FIGURES_COMPARED = 25


@dataclass(frozen=True)
class Known:
    today: date
    facts: list[Mention]
    said: list[Mention]
    in_the_reply: list[Mention]


def follows(claim: Mention, reading: Reading, value: float, known: Known) -> bool:
    slack = slack_of(claim, reading, value)
    if reading.kind == "power per kilo":
        powers, weights = (_values([*known.facts, *known.said], kind) for kind in ("power", "weight"))
        return any(abs(power / weight - value) <= slack for power in powers for weight in weights if weight)
    if reading.kind == "percentage" and OF_FTP.match(claim.after):
        ftps = _values([fact for fact in known.facts if fact.figure.role == "threshold"], "power")
        return any(_is_prescribed(ftp * value / 100, known) for ftp in ftps)
    return senses.is_difference(claim) and _is_a_gap(claim, reading.kind, abs(value), slack, known)


def is_a_whole_set(fact: Mention, reading: Reading, value: float) -> bool:
    """`3 x 7 min` is 21 minutes of work."""
    times, one = re.search(r"(\d+) x $", fact.before), fact.figure.readings[0]
    return bool(times and one.kind == reading.kind and int(times[1]) * one.values[0] == value)


def _is_prescribed(power_w: float, known: Known) -> bool:
    targets = [fact.figure.readings[0].values for fact in known.facts if fact.figure.kind == "power"]
    return any(min(target) - ROUNDED_W <= power_w <= max(target) + ROUNDED_W for target in targets)


def _is_a_gap(claim: Mention, kind: str, size: float, slack: float, known: Known) -> bool:
    """A difference is right if it lies between two other figures of the reply, or else two totals."""
    if len(known.in_the_reply) > MOST_FIGURES_COMPARED:
        return False
    named = periods_named(claim.sentence, known.today)
    totals = [fact for fact in known.facts if fact.topic.is_total]
    if named and not any(fact.topic.periods & named for fact in totals):
        totals = []
    others = [mention for mention in known.in_the_reply if mention is not claim]
    for compared in VOLUMES if kind == "percentage" else (kind,):
        quoted = _values(others, compared)
        for first, second in permutations(quoted if len(quoted) > 1 else _values(totals, compared), 2):
            gap = abs(first - second)
            if kind == "percentage":
                gap = 100 * gap / second if second else 0
            if abs(gap - size) <= slack:
                return True
    return False


def _values(mentions: list[Mention], kind: str) -> set[float]:
    readings = (mention.figure.readings[0] for mention in mentions)
    return {value for reading in readings if reading.kind == kind for value in reading.values}

"""Figures that no tool gave, but that follow from the evidence by one step of arithmetic."""

import re
from itertools import pairwise

from bot.agent.check import paces, senses
from bot.agent.check.gaps import is_a_gap
from bot.agent.check.mentions import Known, Mention, beside, values_of
from bot.agent.check.readings import Reading
from bot.agent.check.tallies import sums_of, tallies_of, total_of
from bot.agent.check.tolerance import slack_of
from bot.agent.check.units import METRICS, VOLUMES

OF_FTP = re.compile(r" (?:of )?(?:your )?ftp\b")
OF_HEART_RATE = re.compile(r" of (?:your )?(?:max|threshold)")
LOOKS_BACK = re.compile(r"\b(?:was|from) $")
# A target in watts is shown rounded, so its share of FTP may be off by this much.
ROUNDED_W = 3


def follows(claim: Mention, reading: Reading, value: float, known: Known) -> bool:
    slack = slack_of(claim, reading, value)
    if reading.kind == "percentage" and OF_FTP.match(claim.after):
        ftps = values_of([fact for fact in known.facts if fact.figure.role == "threshold"], "power")
        return any(_is_a_known_power(ftp * value / 100, claim, known) for ftp in ftps)
    return (
        any(abs(result - value) <= slack for result in _results(claim, reading.kind, known))
        or paces.is_a_split(claim, known.in_the_reply, known.facts)
        or (senses.is_difference(claim) and is_a_gap(claim, reading.kind, abs(value), slack, known))
    )


def _results(claim: Mention, kind: str, known: Known) -> set[float]:
    """What a figure of this kind may rightly be worked out as."""
    if kind == "power per kilo":
        weights = values_of([*known.facts, *known.said], "weight")
        return {power / weight for power in _powers_meant(claim, known) for weight in weights if weight}
    if kind == "percentage" and OF_HEART_RATE.match(claim.after):
        tops = values_of([fact for fact in known.facts if fact.figure.role], "heart rate")
        return {
            100 * rate / top for rate in values_of(known.in_the_reply, "heart rate") for top in tops if top
        }
    if kind == "pace":
        return paces.paces_that_follow(claim, known.in_the_reply, known.facts)
    if kind == "speed":
        return paces.speeds_on_the_day(claim, known.facts)
    if kind in METRICS and LOOKS_BACK.search(claim.before):
        return _a_week_ago(kind, known.facts)
    if kind in (*VOLUMES, "number of sessions") and not senses.is_planned(claim):
        listed = tallies_of(claim, kind, known.facts, known.today)
        return (
            listed
            | sums_of(claim, kind, known.facts, known.today)
            | total_of(claim, kind, known.in_the_reply)
        )
    return set()


def _powers_meant(claim: Mention, known: Known) -> set[float]:
    """Those of its sentence, or else of its day, or else FTP and the athlete's own."""
    if stated := values_of(beside(claim, known.in_the_reply), "power"):
        return stated
    if claim.topic.days:
        return values_of([fact for fact in known.facts if fact.topic.is_on(claim.topic.days)], "power")
    ftps = [fact for fact in known.facts if fact.figure.role == "threshold"]
    return values_of([*ftps, *known.said], "power")


def _a_week_ago(kind: str, facts: list[Mention]) -> set[float]:
    """`Fitness 34, down 1` was 35."""
    earlier = set()
    for now, change in pairwise(fact for fact in facts if fact.figure.kind == kind):
        if now.sentence == change.sentence and senses.is_difference(change):
            sign = 1 if "down" in senses.direction_in(change.before) else -1
            earlier.add(now.figure.readings[0].values[0] + sign * change.figure.readings[0].values[0])
    return earlier


def is_part_of_a_set(fact: Mention, claim: Mention, reading: Reading, value: float) -> bool:
    """`3 x 7 min` is 21 minutes of work, and 2 reps of it are 14."""
    times, one = re.search(r"(\d+) x $", fact.before), fact.figure.readings[0]
    if not times or one.kind != reading.kind:
        return False
    fewer = re.findall(r"\b(\d) reps", claim.sentence)
    return any(min(int(count), int(times[1])) * one.values[0] == value for count in (times[1], *fewer))


def _is_a_known_power(power_w: float, claim: Mention, known: Known) -> bool:
    """A share that is prescribed may lie in a zone. One that is stated is that of a figure on record."""
    is_stated = senses.is_done(claim) or claim.before.endswith("that's ")
    powers = [fact.figure for fact in (*known.facts, *known.said) if fact.figure.kind == "power"]
    spans = [power.readings[0].values for power in powers if not (is_stated and power.is_range)]
    return any(min(span) - ROUNDED_W <= power_w <= max(span) + ROUNDED_W for span in spans)

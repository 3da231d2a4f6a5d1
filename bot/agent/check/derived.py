"""Figures that no tool gave, but that follow from the evidence by one step of arithmetic."""

import re
from dataclasses import dataclass
from datetime import date
from itertools import pairwise, permutations

from bot.agent.check import paces, senses
from bot.agent.check.figures import Reading
from bot.agent.check.matching import slack_of
from bot.agent.check.mentions import Mention, values_of
from bot.agent.check.periods import periods_named
from bot.agent.check.tallies import sums_of, tallies_of
from bot.agent.check.units import LABEL, METRICS, VOLUMES, label_of

OF_FTP = re.compile(r" (?:of )?(?:your )?ftp\b")
OF_HEART_RATE = re.compile(r" of (?:your )?(?:max|threshold)")
LOOKS_BACK = re.compile(r"\b(?:was|from) $")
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
    if reading.kind == "percentage" and OF_FTP.match(claim.after):
        ftps = values_of([fact for fact in known.facts if fact.figure.role == "threshold"], "power")
        return any(_is_prescribed(ftp * value / 100, known) for ftp in ftps)
    return (
        any(abs(result - value) <= slack for result in _results(claim, reading.kind, known))
        or paces.is_a_split(claim, known.in_the_reply, known.facts)
        or (senses.is_difference(claim) and _is_a_gap(claim, reading.kind, abs(value), slack, known))
    )


def _results(claim: Mention, kind: str, known: Known) -> set[float]:
    """What a figure of this kind may rightly be worked out as."""
    if kind == "power per kilo":
        powers, weights = (values_of([*known.facts, *known.said], one) for one in ("power", "weight"))
        return {power / weight for power in powers for weight in weights if weight}
    if kind == "percentage" and OF_HEART_RATE.match(claim.after):
        tops = values_of([fact for fact in known.facts if fact.figure.role], "heart rate")
        return {
            100 * rate / top for rate in values_of(known.in_the_reply, "heart rate") for top in tops if top
        }
    if kind == "pace":
        is_the_goal = not (
            senses.is_done(claim) or senses.efforts_of(claim) or paces.WORKS_OUT_AS.search(claim.before)
        )
        goal = paces.goal_paces(known.facts) if is_the_goal else set()
        return goal | paces.worked_out(claim, known.in_the_reply)
    if kind in METRICS and LOOKS_BACK.search(claim.before):
        return _a_week_ago(kind, known.facts)
    if kind in (*VOLUMES, "number of sessions") and not senses.is_planned(claim):
        return tallies_of(claim, kind, known.facts, known.today) | sums_of(
            claim, kind, known.facts, known.today
        )
    return set()


def _a_week_ago(kind: str, facts: list[Mention]) -> set[float]:
    """`Fitness 34, down 1` was 35."""
    earlier = set()
    for now, change in pairwise(fact for fact in facts if fact.figure.kind == kind):
        if now.sentence == change.sentence and senses.is_difference(change):
            sign = 1 if senses.FALL.search(change.before) else -1
            earlier.add(now.figure.readings[0].values[0] + sign * change.figure.readings[0].values[0])
    return earlier


def is_part_of_a_set(fact: Mention, claim: Mention, reading: Reading, value: float) -> bool:
    """`3 x 7 min` is 21 minutes of work, and 2 reps of it are 14."""
    times, one = re.search(r"(\d+) x $", fact.before), fact.figure.readings[0]
    if not times or one.kind != reading.kind:
        return False
    fewer = re.findall(r"\b(\d) reps", claim.sentence)
    return any(min(int(count), int(times[1])) * one.values[0] == value for count in (times[1], *fewer))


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
    if kind == "percentage" and any(
        abs(100 * abs(ratio - 1) - size) <= slack for ratio in values_of(others, "load ratio")
    ):
        return True
    for compared in _kinds_compared(claim) if kind == "percentage" else (kind,):
        quoted = values_of(others, compared)
        for first, second in permutations(quoted if len(quoted) > 1 else values_of(totals, compared), 2):
            gap = abs(first - second)
            if kind == "percentage":
                gap = 100 * gap / second if second and _may_go(claim, up=first > second) else 0
            if abs(gap - size) <= slack:
                return True
    return False


def _kinds_compared(claim: Mention) -> set[str]:
    named = {label_of(label)[0] for label in LABEL.finditer(claim.clause)} - {"total", "zone"}
    return named or set(VOLUMES)


def _may_go(claim: Mention, *, up: bool) -> bool:
    """From 240 to 180 is down 25%, and never up 25%."""
    nearby = " ".join([*claim.before.split()[-2:], *claim.after.split()[:1]])
    return not (senses.FALL if up else senses.RISE).search(nearby)

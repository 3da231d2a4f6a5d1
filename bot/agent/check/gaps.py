"""Whether a difference, such as `2 km less` or `down 25%`, is right."""

from itertools import permutations

from bot.agent.check import senses
from bot.agent.check.days import days_in
from bot.agent.check.diary import A_RACE
from bot.agent.check.labels import LABEL, label_of
from bot.agent.check.mentions import Known, Mention, values_of
from bot.agent.check.periods import current_periods, periods_named
from bot.agent.check.units import VOLUMES

# Among more figures than this, some pair would have any difference that one cares to name.
MOST_FIGURES_COMPARED = 25


def is_a_gap(claim: Mention, kind: str, size: float, slack: float, known: Known) -> bool:
    """A difference is right if it lies between two other figures of the reply, or else of the evidence."""
    if len(known.in_the_reply) > MOST_FIGURES_COMPARED:
        return False
    others = [mention for mention in known.in_the_reply if mention is not claim]
    kinds = _kinds_compared(claim) if kind == "percentage" else {kind}
    pairs = _pairs(others, kinds) or _pairs(_facts_compared(claim, known), kinds)
    if kind == "percentage":
        gaps = [100 * abs(new / old - 1) for new, old in pairs if old and _may_go(claim, up=new > old)]
        gaps += [100 * abs(ratio - 1) for ratio in values_of(others, "load ratio")]
    else:
        gaps = [abs(new - old) for new, old in pairs]
    return any(abs(gap - size) <= slack for gap in gaps)


def _pairs(mentions: list[Mention], kinds: set[str]) -> list[tuple[float, float]]:
    return [pair for kind in kinds for pair in permutations(values_of(mentions, kind), 2)]


def _facts_compared(claim: Mention, known: Known) -> list[Mention]:
    days = days_in(claim.sentence, known.today)
    if len(days) > 1 and not claim.topic.is_total:
        return [fact for fact in known.facts if fact.topic.is_on(days) and not fact.figure.is_range]
    return known.facts if claim.figure.kind == "weight" else _totals_compared(claim, known)


def _totals_compared(claim: Mention, known: Known) -> list[Mention]:
    """Those of the periods that are named, and of the current week or month, which goes without saying."""
    totals = [fact for fact in known.facts if fact.topic.is_total]
    named = periods_named(claim.sentence, known.today)
    if not named:
        return [] if A_RACE.search(claim.clause) else totals
    if not any(fact.topic.periods & named for fact in totals):
        return []
    compared = named | current_periods(known.today)
    return [fact for fact in totals if fact.topic.periods & compared or not fact.topic.periods]


def _kinds_compared(claim: Mention) -> set[str]:
    named = {label_of(label)[0] for label in LABEL.finditer(claim.clause)} - {"total", "zone"}
    return named or set(VOLUMES)


def _may_go(claim: Mention, *, up: bool) -> bool:
    """From 240 to 180 is down 25%, and never up 25%."""
    nearby = " ".join([*claim.before.split()[-2:], *claim.after.split()[:1]])
    return ("down" if up else "up") not in senses.direction_in(nearby)

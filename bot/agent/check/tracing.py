"""Every figure given as this athlete's must be traceable to the evidence."""

from collections.abc import Iterator
from datetime import date
from functools import lru_cache

from bot.agent.check import paces, senses
from bot.agent.check.derived import Known, follows, is_part_of_a_set
from bot.agent.check.evidence import Evidence
from bot.agent.check.figures import Reading
from bot.agent.check.general import is_general, names_a_race
from bot.agent.check.json_results import without_json
from bot.agent.check.matching import has_value, is_about_the_same, may_be_quoted
from bot.agent.check.mentions import Mention, mentions_in
from bot.agent.check.units import INTENSITIES, VOLUMES
from bot.agent.check.wording import plain_lines
from coach.records.units import Units


def untraced_figures(lines: list[str], evidence: Evidence) -> Iterator[str]:
    mentions = list(mentions_in(lines, evidence.today, evidence.units))
    claims = [mention for mention in mentions if not is_general(mention)]
    if not claims:
        return
    facts = _read((*evidence.texts, *(receipt.text for receipt in evidence.receipts)), evidence)
    facts = [fact for fact in facts if not names_a_race(fact)]
    known = Known(evidence.today, facts, _read(evidence.said, evidence), claims)
    for claim in claims:
        if not any(_is_traced(claim, reading, known) for reading in claim.figure.readings):
            yield _fault(claim)


def _read(texts: tuple[str, ...], evidence: Evidence) -> list[Mention]:
    return [fact for text in texts for fact in _facts_of(text, evidence.today, evidence.units)]


@lru_cache(maxsize=32)
def _facts_of(text: str, today: date, units: Units) -> tuple[Mention, ...]:
    """Kept, because one turn checks a proposal's reason, a reply and its retry against the same texts."""
    return tuple(mentions_in(plain_lines(without_json(text)), today, units))


def _is_traced(claim: Mention, reading: Reading, known: Known) -> bool:
    facts = [
        fact
        for fact in known.facts
        if any(one.kind == reading.kind for one in fact.figure.readings)
        and is_about_the_same(fact, claim, reading.kind, known.today)
    ]
    facts = [] if _is_arithmetic(claim, known) else _most_to_the_point(facts, claim)
    said = [fact for fact in known.said if may_be_quoted(fact, claim)]
    return all(
        any(has_value(fact, claim, reading, value) for fact in facts)
        or any(has_value(fact, claim, reading, value, loosely=True) for fact in said)
        or follows(claim, reading, value, known)
        or any(is_part_of_a_set(fact, claim, reading, value) for fact in facts)
        for value in reading.values
    )


def _is_arithmetic(claim: Mention, known: Known) -> bool:
    """A pace given as the result of a sum is not excused by lying in some zone."""
    if claim.figure.kind != "pace":
        return False
    is_the_goal = paces.GOAL_PACE_IS.search(claim.before) and not claim.figure.is_range
    is_given = any("goal pace" in fact.clause or "race pace" in fact.clause for fact in known.facts)
    return bool(
        paces.WORKS_OUT_AS.search(claim.before)
        or (is_the_goal and not is_given and paces.goal_paces(known.facts))
    )


def _most_to_the_point(facts: list[Mention], claim: Mention) -> list[Mention]:
    """Where the zone or the period that a reply names is known, vaguer figures do not stand in for it."""
    if claim.figure.kind in VOLUMES and claim.topic.periods and not senses.is_difference(claim):
        return [fact for fact in facts if fact.topic.periods] or facts
    if claim.before.endswith(" x "):
        return [fact for fact in facts if senses.SET.search(fact.before)] or facts
    if claim.figure.kind in (*INTENSITIES, "speed") and senses.is_of_the_reps(claim):
        steps = [fact for fact in facts if senses.SET.search(fact.before)]
        named = senses.efforts_named(claim.sentence)
        if steps:
            return steps + [fact for fact in facts if named & senses.efforts_named(fact.clause)]
    if senses.efforts_of(claim) and not senses.is_done(claim) and any(map(senses.efforts_of, facts)):
        return [fact for fact in facts if senses.efforts_of(fact) or _fits_any_zone(fact, claim)]
    return facts


def _fits_any_zone(fact: Mention, claim: Mention) -> bool:
    """A prediction, say, or a step of the workout on the day in question."""
    return bool(claim.topic.days) if fact.topic.days else not fact.figure.is_range


def _fault(claim: Mention) -> str:
    kind = "figure" if len(claim.figure.readings) > 1 else f"{claim.figure.role} {claim.figure.kind}".strip()
    scope = " for that day" if claim.topic.days else " for that period" if claim.topic.is_total else ""
    return (
        f'"{claim.figure.text}" in "{claim.clause.strip()}": the briefing and the tool results give no such '
        f"{kind}{scope}. Quote theirs, call a tool, or leave it out."
    )

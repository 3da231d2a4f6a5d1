"""Every figure given as this athlete's must be traceable to the evidence."""

from collections.abc import Iterator

from bot.agent.check import paces
from bot.agent.check.derived import follows, is_part_of_a_set
from bot.agent.check.evidence import Evidence
from bot.agent.check.general import is_general, names_a_race
from bot.agent.check.matching import is_about_the_same, may_be_quoted
from bot.agent.check.mentions import Known, Mention, mentions_in
from bot.agent.check.readings import Reading
from bot.agent.check.relevance import most_to_the_point, on_the_day_asked_about, recites_a_session
from bot.agent.check.tolerance import has_value
from bot.agent.check.trends import ends_of, goes_the_wrong_way
from bot.agent.check.units import INTENSITIES
from bot.agent.check.wording import plain_lines


def untraced_figures(lines: list[str], evidence: Evidence) -> Iterator[str]:
    today, units = evidence.today, evidence.units
    claims = [mention for mention in mentions_in(lines, today, units) if not is_general(mention)]
    if not claims:
        return
    claims = on_the_day_asked_about(claims, evidence)
    facts = [fact for page in evidence.pages for fact in mentions_in(page, today, units)]
    said = [fact for text in evidence.said for fact in mentions_in(plain_lines(text), today, units)]
    known = Known(today, [fact for fact in facts if not names_a_race(fact)], said, claims)
    for claim in claims:
        if goes_the_wrong_way(claim):
            yield f'"{claim.clause.strip()}": those figures go the other way.'
        elif not all(_is_traced(end, known, evidence) for end in ends_of(claim)):
            yield _fault(claim)


def _is_traced(claim: Mention, known: Known, evidence: Evidence) -> bool:
    if claim.figure.kind == "number":
        return _is_given_somewhere(claim.figure.readings[0], known)
    return any(_is_borne_out(claim, reading, known, evidence) for reading in claim.figure.readings)


def _is_given_somewhere(reading: Reading, known: Known) -> bool:
    """Nothing tells this number's kind, so a figure of any kind bears it out."""
    readings = [one for fact in (*known.facts, *known.said) for one in fact.figure.readings]
    spans = [(min(one.values) / one.unit, max(one.values) / one.unit) for one in readings]
    slack = reading.step / 2
    return all(any(low - slack <= value <= high + slack for low, high in spans) for value in reading.values)


def _is_borne_out(claim: Mention, reading: Reading, known: Known, evidence: Evidence) -> bool:
    facts = [
        fact
        for fact in known.facts
        if reading.kind in fact.figure.kinds and is_about_the_same(fact, claim, reading.kind, known.today)
    ]
    facts = [] if paces.is_worked_out(claim, known.facts) else most_to_the_point(facts, claim, evidence)
    if reading.kind in INTENSITIES and recites_a_session(claim, known):
        facts = [fact for fact in facts if fact.topic.days and not fact.figure.is_range]
    said = [fact for fact in known.said if may_be_quoted(fact, claim)]
    return all(
        any(has_value(fact, claim, reading, value) for fact in facts)
        or any(has_value(fact, claim, reading, value, loosely=True) for fact in said)
        or follows(claim, reading, value, known)
        or any(is_part_of_a_set(fact, claim, reading, value) for fact in facts)
        for value in reading.values
    )


def _fault(claim: Mention) -> str:
    kind = "figure" if len(claim.figure.readings) > 1 else f"{claim.figure.role} {claim.figure.kind}".strip()
    scope = " for that day" if claim.topic.days else " for that period" if claim.topic.is_total else ""
    return (
        f'"{claim.figure.text}" in "{claim.clause.strip()}": the briefing and the tool results give no such '
        f"{kind}{scope}. Quote theirs, call a tool, or leave it out."
    )

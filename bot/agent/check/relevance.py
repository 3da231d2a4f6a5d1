"""Narrows the evidence to what a claim is about, so that vaguer figures do not stand in for it."""

import re
from dataclasses import replace
from datetime import date

from bot.agent.check import senses
from bot.agent.check.asides import THIS_TIME
from bot.agent.check.days import days_in
from bot.agent.check.diary import A_SESSION, RECORDED, entries_like
from bot.agent.check.efforts import (
    EASY,
    efforts_in,
    efforts_named,
    efforts_of,
    is_of_the_reps,
    races_in,
    races_of,
)
from bot.agent.check.evidence import Evidence
from bot.agent.check.mentions import Known, Mention, beside
from bot.agent.check.topics import ANOTHER_TIME, NO_TOPIC, PERIOD, day_carried_on
from bot.agent.check.units import INTENSITIES, VOLUMES
from bot.agent.check.wording import plain_lines

SET = re.compile(r"\b\d+ x ")
A_TARGET = re.compile(r"target|range|zone")
THE_BREAK = re.compile(r"[a-z -]{0,24} between\b(?! \d)")


def on_the_day_asked_about(claims: list[Mention], evidence: Evidence) -> list[Mention]:
    """After `How was yesterday?`, the pace in `you held 5:42/km` is yesterday's."""
    question = " ".join(plain_lines(evidence.said[-1])) if evidence.said else ""
    days = days_in(question, evidence.today)
    topic = day_carried_on(question, list(days), len(question), evidence.today)
    if len(days) != 1 or not topic.is_past or PERIOD.search(question) or ANOTHER_TIME.search(question):
        return claims
    return [replace(claim, topic=topic) if _is_done_on_no_day(claim) else claim for claim in claims]


def _is_done_on_no_day(claim: Mention) -> bool:
    is_of_another_time = ANOTHER_TIME.search(claim.sentence) or THIS_TIME.search(claim.sentence)
    return claim.topic == NO_TOPIC and senses.is_done(claim) and not is_of_another_time


def recites_a_session(claim: Mention, known: Known) -> bool:
    """`Tue: 7.2 km, 147 bpm` has no verb, but 7.2 km is only on record as done, so 147 is a measurement."""
    if not claim.topic.days or claim.figure.is_range or senses.BOUND.search(claim.before):
        return False
    that_day = [fact for fact in known.facts if fact.topic.is_on(claim.topic.days)]
    others = [other for other in beside(claim, known.in_the_reply) if other.clause == claim.clause]
    sources = ([fact for fact in that_day if fact.figure.text == other.figure.text] for other in others)
    return any(facts and not any(_is_ahead(fact, known.today) for fact in facts) for facts in sources)


def _is_ahead(fact: Mention, today: date) -> bool:
    return any(day >= today for day in fact.topic.dates) and not RECORDED.search(fact.sentence)


def most_to_the_point(facts: list[Mention], claim: Mention, evidence: Evidence) -> list[Mention]:
    kind = claim.figure.kind
    if kind in VOLUMES and claim.topic.periods and not senses.is_difference(claim):
        return [fact for fact in facts if fact.topic.periods] or facts
    if claim.before.endswith(" x "):
        return _steps(facts) or facts
    if kind == "duration" and THE_BREAK.match(claim.after):
        return [fact for fact in facts if THE_BREAK.match(fact.after)] or facts
    if kind in (*INTENSITIES, "speed") and is_of_the_reps(claim) and (steps := _steps(facts)):
        named = efforts_named(claim.sentence)
        return steps + [fact for fact in facts if named & efforts_named(fact.clause)]
    if kind == "number a week" and "hard" in claim.clause:
        return [fact for fact in facts if "hard" in fact.clause]
    return facts if senses.is_done(claim) else _in_its_zone(facts, claim, evidence)


def _in_its_zone(facts: list[Mention], claim: Mention, evidence: Evidence) -> list[Mention]:
    if not any(map(efforts_of, facts)):
        return facts
    if efforts_of(claim):
        return [fact for fact in facts if efforts_of(fact) or _fits_any_zone(fact, claim)]
    if races_of(claim) and senses.PREDICTED.search(claim.clause):
        return [fact for fact in facts if not efforts_of(fact)]
    if claim.figure.is_range and A_TARGET.search(claim.clause):
        return [fact for fact in facts if fact.figure.is_range]
    if claim.figure.kind in INTENSITIES and _is_of_an_easy_day(claim, evidence):
        return [fact for fact in facts if fact.topic.days or efforts_of(fact) & EASY]
    meant = _zones_meant(claim, evidence)
    return [fact for fact in facts if not efforts_of(fact) or _may_be_of(fact, claim, meant)]


def _zones_meant(claim: Mention, evidence: Evidence) -> set[str]:
    """Those that its sentence names, or else the sentences before it, or else the question."""
    texts = (claim.sentence, claim.earlier, *evidence.lines_said[-1:])
    return next(filter(None, (efforts_in(text, claim.figure.kind) for text in texts)), set())


def _may_be_of(zone: Mention, claim: Mention, meant: set[str]) -> bool:
    """The zones cover every value between them, so lying in one proves nothing unless the reply names it."""
    if claim.figure.kind not in INTENSITIES or (claim.topic.days and zone.topic.days):
        return True
    if not efforts_of(zone).isdisjoint(meant):
        return True
    ends = zone.figure.readings[0].values
    is_a_limit = claim.figure.is_range or senses.BOUND.search(claim.before)
    return bool(is_a_limit) and any(
        all(any(abs(value - end) <= 1 for end in ends) for value in reading.values)
        for reading in claim.figure.readings
    )


def _steps(facts: list[Mention]) -> list[Mention]:
    return [fact for fact in facts if SET.search(fact.before)]


def _fits_any_zone(fact: Mention, claim: Mention) -> bool:
    """A prediction, say, or a step of the workout on the day in question."""
    if fact.topic.days:
        return bool(claim.topic.days)
    is_of_another_race = races_of(fact) and races_of(fact).isdisjoint(races_in(claim.sentence))
    return not (fact.figure.is_range or is_of_another_race)


def _is_of_an_easy_day(claim: Mention, evidence: Evidence) -> bool:
    if not claim.topic.days or claim.figure.role:
        return False
    planned = [entry for entry in entries_like(A_SESSION, evidence) if not entry.is_recorded]
    workouts = [entry.line for entry in planned if entry.day.dates and claim.topic.days[-1].may_be(entry.day)]
    return bool(workouts) and all(efforts_named(workout) == {"easy"} for workout in workouts)

"""Counts and adds up the recorded sessions that the evidence lists, as a model may."""

import re
from datetime import date, timedelta
from itertools import product

from bot.agent.check.days import Day, days_in
from bot.agent.check.diary import BEHIND
from bot.agent.check.mentions import Mention, values_of
from bot.agent.check.periods import Period, week_of

DATED = re.compile(r"\w+ (\d{4}-\d\d-\d\d): ")
ADDED_UP = re.compile(r"together|combined|between them|add up|^after \w+,? you(?:'ll| will)")
IN_ALL = re.compile(r"in all|total|altogether|adds? up|comes to")
MOST_DAYS_ADDED = 4
SPORTS = (r"\b(?:run|ran)", r"\b(?:rid|rode|cycl)", r"\bsw[ia]m")


def tallies_of(claim: Mention, kind: str, facts: list[Mention], today: date) -> set[float]:
    """What the claim's period comes to, for all sports and for the one that it names."""
    sports = ["", *(sport for sport in SPORTS if re.search(sport, claim.clause))]
    listed = [_listed_in(period, facts, today) for period in claim.topic.periods]
    groups = [[fact for fact in one if re.search(sport, fact.sentence)] for one in listed for sport in sports]
    return {_tally(group, kind) for group in groups if group}


def sums_of(claim: Mention, kind: str, facts: list[Mention], today: date) -> set[float]:
    """`Friday and Sunday together`, and `after today`, which counts the week so far as well."""
    days = days_in(claim.sentence, today)
    if not ADDED_UP.search(claim.sentence) or not 0 < len(days) <= MOST_DAYS_ADDED:
        return set()
    amounts = [values_of([fact for fact in facts if _is_a_session_on(day, fact)], kind) for day in days]
    so_far = _tally(_listed_in(week_of(today), facts, today), kind) if "after" in claim.before else 0
    return {so_far + sum(one_each) for one_each in product(*amounts)}


def total_of(claim: Mention, kind: str, in_the_reply: list[Mention]) -> set[float]:
    """The sum of the days that the reply itself lists. A named week may hold more than those."""
    listed = [one for one in in_the_reply if one.topic.days and one.figure.kind == kind and one is not claim]
    if claim.topic.periods or claim.topic.days or len(listed) <= 1 or not IN_ALL.search(claim.clause):
        return set()
    return {sum(one.figure.readings[0].values[0] for one in listed)}


def _is_a_session_on(day: Day, fact: Mention) -> bool:
    return bool(DATED.match(fact.sentence)) and fact.topic.is_on([day])


def _tally(facts: list[Mention], kind: str) -> float:
    if kind == "number of sessions":
        return len({fact.sentence for fact in facts})
    figures = {fact.sentence: fact.figure for fact in reversed(facts) if fact.figure.kind == kind}
    return sum(figure.readings[0].values[0] for figure in figures.values())


def _listed_in(period: Period, facts: list[Mention], today: date) -> list[Mention]:
    """The ticked lines of that week's card, or else the briefing's lines."""
    ticked = [fact for fact in facts if "✓" in fact.sentence and period in fact.heading.periods]
    starts = {
        week_of(today): today - timedelta(today.weekday()),
        Period("month", today.month): today.replace(day=1),
    }
    start = starts.get(period)
    if ticked or start is None or today - start >= BEHIND:
        return ticked
    dated = ((DATED.match(fact.sentence), fact) for fact in facts if ", load " in fact.sentence)
    return [fact for found, fact in dated if found and found[1] >= start.isoformat()]

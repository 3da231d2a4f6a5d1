"""Whether a figure in the evidence is about the same thing as a figure in a reply."""

import re
from collections.abc import Set
from datetime import date

from bot.agent.check import senses
from bot.agent.check.diary import RECORDED, YOU_HAVE_DONE
from bot.agent.check.efforts import bands_of, efforts_of, races_of
from bot.agent.check.mentions import Mention
from bot.agent.check.patterns import ending, words
from bot.agent.check.periods import current_periods
from bot.agent.check.units import INTENSITIES, METRICS, VOLUMES

ANOTHER_DAY = words(
    r"could|would|instead|mov\w+|swap\w*|shift\w*|propos\w+|same|like (?:\w+day|last|that)|repeat\w*"
)
YOU_DID = words(rf"""
    {YOU_HAVE_DONE}
    (?:(?:nice|good|great) (?:work|job)|well done) (?:on|with|\w+ing|today|this morning)
""")
RACE = r"(?:5k|10k|half|marathon)"
RACE_AFTER, RACE_BEFORE = re.compile(rf" {RACE}\b(?! pace)"), ending(rf"(?:your|a|the) {RACE} in")
FAST_ZONES = {"interval", "repetition"}
FAST_RUNNING = re.compile(r"interv|repet|stride|sprint|vo2|fast|speed|zone|\b[2-8]00|\b5k")
AVERAGE = words(r"averag\w+|avg|mean")
SLEEP = re.compile(r"\b(?:sleep|slept|night|schlaf|dorm)")
THE_PLAN_HAS = re.compile(r"(?:\byour|'s) (?:\w+ )?(?:run|ride|session|workout)(?: \w+){0,2} is (?:about )?$")
A_LIMIT = words(r"longest|up to|limits?|at most")
LOOKS_BACK = words(r"was|from|ago|yesterday|last|earlier|before")
A_GAP = re.compile(
    r" (?:faster|slower|quicker|longer|shorter|(?:off|short of|behind|ahead of) (?:your|the))\b"
)


def is_about_the_same(fact: Mention, claim: Mention, kind: str, today: date) -> bool:
    if claim.figure.role not in ("", fact.figure.role) or not _both_or_neither_a_difference(fact, claim):
        return False
    if kind in METRICS:
        return _same_moment(fact, claim, today) and not _differ(_direction(fact), _direction(claim))
    if not _same_day(fact, claim, kind) or not _same_race(fact, claim):
        return False
    if kind == "percentage":
        is_an_aim = senses.is_done(claim) and senses.is_planned(fact)
        return not is_an_aim and not _differ(bands_of(fact), bands_of(claim))
    if kind in INTENSITIES:
        return _same_effort(fact, claim, kind)
    if kind in VOLUMES and _is_a_plan_told_as_done(fact, claim, today):
        return False
    return kind not in (*VOLUMES, "number of sessions") or _same_span(fact, claim)


def may_be_quoted(said: Mention, claim: Mention) -> bool:
    """The athlete's own figure stands for what they said it of, and never for what the plan holds."""
    if SLEEP.search(said.clause) and not SLEEP.search(claim.sentence):
        return False
    if THE_PLAN_HAS.search(claim.before) and not ANOTHER_DAY.search(claim.sentence):
        return False
    return not said.topic.days or _same_day(said, claim, claim.figure.kind)


def _both_or_neither_a_difference(fact: Mention, claim: Mention) -> bool:
    if senses.is_difference(fact):
        return senses.may_be_a_difference(claim)
    return not A_GAP.match(claim.after) or senses.may_be_a_difference(fact)


def _same_race(fact: Mention, claim: Mention) -> bool:
    if RACE_BEFORE.search(claim.before):
        return not races_of(fact).isdisjoint(races_of(claim))
    if not claim.figure.is_clock:
        return True
    if RACE_AFTER.match(claim.after) and not fact.figure.is_clock:
        return False
    if fact.sentence.startswith("goal:") and senses.is_predicted(claim):
        return False
    return not _differ(races_of(fact), races_of(claim))


def _same_effort(fact: Mention, claim: Mention, kind: str) -> bool:
    if fact.figure.role == "weighted" and not claim.figure.role and AVERAGE.search(claim.clause):
        return claim.after.startswith((" weighted", " normali"))
    efforts = efforts_of(fact)
    is_fast = kind == "pace" and efforts & FAST_ZONES and not claim.figure.is_range
    # Too fast to pass for a pace whose purpose is not given.
    if is_fast and not FAST_RUNNING.search(claim.sentence):
        return False
    return not _differ(efforts, efforts_of(claim)) or senses.is_done(claim)


def _is_a_plan_told_as_done(fact: Mention, claim: Mention, today: date) -> bool:
    """A step of a set is left out: today's review does not repeat the steps that were run."""
    dates = fact.topic.dates
    is_ahead = bool(dates) and min(dates) >= today and not RECORDED.search(fact.sentence)
    return is_ahead and not fact.before.endswith(" x ") and bool(YOU_DID.search(claim.before))


def _same_day(fact: Mention, claim: Mention, kind: str) -> bool:
    if not claim.topic.days or ANOTHER_DAY.search(claim.sentence):
        return True
    if fact.topic.is_total and re.search(r"\d of $", claim.before):
        return True
    if not fact.topic.days:
        is_no_session = fact.topic.is_total or fact.figure.is_range or A_LIMIT.search(fact.before)
        return kind not in VOLUMES or not is_no_session
    return fact.topic.is_on(claim.topic.days)


def _same_moment(fact: Mention, claim: Mention, today: date) -> bool:
    """Yesterday's readiness is not today's."""
    is_earlier = (fact.topic.dates and max(fact.topic.dates) < today) or re.match(r" \w+ \w+ ago", fact.after)
    if not is_earlier and not _differ(fact.topic.periods, current_periods(today)):
        return True
    names_another_day = any(day.dates != (today,) for day in claim.topic.days)
    gives_two = len(claim.figure.readings[0].values) > 1
    return bool(LOOKS_BACK.search(claim.clause)) or claim.topic.is_total or names_another_day or gives_two


def _direction(mention: Mention) -> set[str]:
    return senses.direction_in(" ".join(mention.before.split()[-2:]) if senses.is_difference(mention) else "")


def _same_span(fact: Mention, claim: Mention) -> bool:
    is_a_race_time = claim.figure.is_clock and fact.figure.is_clock and not claim.topic.periods
    if is_a_race_time or senses.is_difference(fact):
        return True
    if senses.PLANNED_AFTER.match(claim.after) and senses.is_done(fact):
        return False
    if not claim.topic.is_total:
        return True
    if fact.topic.days or _differ(fact.topic.periods, claim.topic.periods):
        return False
    if senses.is_done(claim) and senses.is_planned(fact):
        return False
    return not (senses.is_planned(claim) and senses.is_done(fact))


def _differ(first: Set[object], second: Set[object]) -> bool:
    return bool(first and second) and first.isdisjoint(second)

"""Whether a figure in the evidence bears out a figure in a reply."""

import re
from collections.abc import Set
from datetime import date

from bot.agent.check import senses
from bot.agent.check.figures import Reading
from bot.agent.check.mentions import Mention
from bot.agent.check.periods import Period, week_of
from bot.agent.check.units import INTENSITIES, METRICS, VOLUMES
from bot.agent.check.wording import words

# How far "about" stretches. Paces and heart rates matter to a few per cent; amounts do not.
ROUGH_SHARE = {"pace": 0.015, "heart rate": 0.02, "power": 0.03}
ROUGH_AMOUNT_SHARE, ROUGH_RACE_TIME_SHARE = 0.07, 0.015
# "2 hours" is 2 h 5 min rounded, but not 2 h 25 min.
MOST_ROUNDING_OF_A_DURATION = 0.05
PACE_ROUNDED_TO_S = 5
# "Under 142 bpm" prescribes anything down to this share of it.
CEILING_REACH = 0.8
ANOTHER_DAY = words(r"could|would|instead|mov\w+|swap\w*|shift\w*|propos\w+|same|like|repeat\w*")
YOU_DID = words(
    r"you(?:'ve| have)?(?: already| just)? (?:ran|rode|did|done|covered|completed|finished|logged|nailed"
    r"|crushed)"
    r"|(?:(?:nice|good|great) (?:work|job)|well done) (?:on|with|\w+ing|today|this morning)"
)
FAST_ZONES = {"interval", "repetition"}
FAST_RUNNING = re.compile(r"interv|repet|stride|sprint|vo2|fast|speed|zone|\b[2-8]00|\b5k")
RECORDED = words(r"✓|load|logged|done|bpm")
SLEEP = re.compile(r"\b(?:sleep|slept|night|schlaf|dorm)")
THE_PLAN_HAS = re.compile(r"(?:\byour|'s) (?:\w+ )?(?:run|ride|session|workout)(?: \w+){0,2} is (?:about )?$")
A_LIMIT = words(r"longest|up to|limits?|at most")


def slack_of(claim: Mention, reading: Reading, value: float) -> float:
    slack = reading.step / 2
    if reading.kind == "pace":
        seconds = round(value * (1 if reading.unit in (1, 60) else 1.609344))
        slack = PACE_ROUNDED_TO_S / 2 if seconds % PACE_ROUNDED_TO_S == 0 else 1
    elif reading.kind == "duration":
        slack = min(slack, value * MOST_ROUNDING_OF_A_DURATION)
    if senses.is_rough(claim):
        amount = ROUGH_RACE_TIME_SHARE if ":" in claim.figure.text else ROUGH_AMOUNT_SHARE
        slack = max(slack, abs(value) * ROUGH_SHARE.get(reading.kind, amount))
    return slack + 1e-9


def has_value(
    fact: Mention, claim: Mention, reading: Reading, value: float, *, loosely: bool = False
) -> bool:
    slack = slack_of(claim, reading, value)
    for known in fact.figure.readings:
        if known.kind != reading.kind:
            if loosely and known.kind == "number" and value / reading.unit in known.values:
                return True
            continue
        near = slack + (min(known.step / 2, value * 0.01) if known.unit != reading.unit else 0)
        low, high = min(known.values), max(known.values)
        if reading.kind in ("heart rate", "power") and senses.CEILING.search(fact.before):
            low *= CEILING_REACH
        is_span = fact.figure.is_range or low < min(known.values)
        if (
            is_span
            and reading.kind == "duration"
            and ":" in claim.figure.text
            and ":" not in fact.figure.text
        ):
            continue
        if is_span and _is_a_measurement(claim) and not loosely:
            continue
        # A time of 1:44:50 is called 1:44 as often as 1:45.
        is_cut = reading.kind == "duration" and ":" in claim.figure.text and 0 <= low - value < reading.step
        if (
            is_cut
            or any(abs(value - end) <= near for end in known.values)
            or (is_span and low <= value <= high)
        ):
            return True
    return False


def is_about_the_same(fact: Mention, claim: Mention, kind: str, today: date) -> bool:
    if claim.figure.role not in ("", fact.figure.role):
        return False
    if senses.is_difference(fact) and not senses.may_be_a_difference(claim):
        return False
    if kind in METRICS:
        return _same_moment(fact, claim, today) and not _differ(_direction(fact), _direction(claim))
    if not _same_day(fact, claim, kind) or (kind in VOLUMES and _is_a_plan_told_as_done(fact, claim, today)):
        return False
    if _differ(senses.races_of(fact), senses.races_of(claim)) and ":" in claim.figure.text:
        return False
    is_a_finish = ":" in claim.figure.text and re.match(r" (?:5k|10k|half|marathon)\b(?! pace)", claim.after)
    if is_a_finish and ":" not in fact.figure.text:
        return False
    if re.search(r"\b(?:your|a|the) (?:5k|10k|half|marathon) in $", claim.before):
        return not senses.races_of(fact).isdisjoint(senses.races_of(claim))
    if kind == "pace" and senses.efforts_of(fact) & FAST_ZONES and not claim.figure.is_range:
        # Too fast to pass for a pace whose purpose is not given.
        return bool(FAST_RUNNING.search(claim.sentence)) and _same_effort(fact, claim)
    if kind == "percentage":
        return not (senses.is_done(claim) and senses.is_planned(fact))
    if kind in INTENSITIES:
        return _same_effort(fact, claim)
    return kind not in (*VOLUMES, "number of sessions") or _same_span(fact, claim)


def may_be_quoted(said: Mention, claim: Mention) -> bool:
    """The athlete's own figure stands for what they said it of, and never for what the plan holds."""
    if SLEEP.search(said.clause) and not SLEEP.search(claim.sentence):
        return False
    if THE_PLAN_HAS.search(claim.before) and not ANOTHER_DAY.search(claim.sentence):
        return False
    return not said.topic.days or _same_day(said, claim, claim.figure.kind)


def _same_effort(fact: Mention, claim: Mention) -> bool:
    return senses.is_done(claim) or not _differ(senses.efforts_of(fact), senses.efforts_of(claim))


def _is_a_measurement(claim: Mention) -> bool:
    """A zone covers what is prescribed. What was done is on record as one number."""
    is_a_bound = claim.figure.is_range or senses.BOUND.search(claim.before)
    return senses.is_done(claim) and not is_a_bound and claim.figure.kind != "number a week"


def _is_a_plan_told_as_done(fact: Mention, claim: Mention, today: date) -> bool:
    """A step of a set is left out: today's review does not repeat the steps that were run."""
    dates = [date_ for day in fact.topic.days for date_ in day.dates]
    is_ahead = bool(dates) and min(dates) >= today and not RECORDED.search(fact.sentence)
    return is_ahead and not fact.before.endswith(" x ") and bool(YOU_DID.search(claim.before))


def _same_day(fact: Mention, claim: Mention, kind: str) -> bool:
    is_the_whole = re.search(r"\d of $", claim.before) and fact.topic.is_total
    if not claim.topic.days or is_the_whole or ANOTHER_DAY.search(claim.sentence):
        return True
    if not fact.topic.days:
        return kind not in VOLUMES or not (
            fact.topic.is_total or fact.figure.is_range or A_LIMIT.search(fact.before)
        )
    return any(one.may_be(other) for one in claim.topic.days for other in fact.topic.days)


def _same_moment(fact: Mention, claim: Mention, today: date) -> bool:
    """Yesterday's readiness is not today's."""
    dates = [date_ for day in fact.topic.days for date_ in day.dates]
    is_earlier = (dates and max(dates) < today) or re.match(r" \w+ \w+ ago", fact.after)
    is_old = is_earlier or _differ(fact.topic.periods, {week_of(today), Period("month", today.month)})
    looks_back = re.search(r"\b(?:was|from|ago|yesterday|last|earlier|before)\b", claim.clause)
    return not is_old or bool(
        looks_back
        or claim.topic.is_total
        or _names_another_day(claim, today)
        or claim.figure.readings[0].values[1:]
    )


def _direction(mention: Mention) -> set[str]:
    nearby = " ".join(mention.before.split()[-2:]) if senses.is_difference(mention) else ""
    return {name for name, cue in (("up", senses.RISE), ("down", senses.FALL)) if cue.search(nearby)}


def _names_another_day(claim: Mention, today: date) -> bool:
    return any(day.dates != (today,) for day in claim.topic.days)


def _same_span(fact: Mention, claim: Mention) -> bool:
    is_a_race_time = ":" in claim.figure.text and ":" in fact.figure.text and not claim.topic.periods
    if not claim.topic.is_total or is_a_race_time or senses.is_difference(fact):
        return True
    if fact.topic.days or _differ(fact.topic.periods, claim.topic.periods):
        return False
    if senses.is_done(claim) and senses.is_planned(fact):
        return False
    return not (senses.is_planned(claim) and senses.is_done(fact))


def _differ(first: Set[object], second: Set[object]) -> bool:
    return bool(first and second) and first.isdisjoint(second)

"""How near a figure in a reply must be to one in the evidence."""

from bot.agent.check import senses
from bot.agent.check.efforts import races_of
from bot.agent.check.mentions import Mention
from bot.agent.check.readings import Reading
from coach.records.units import KM_PER_MILE

# How far "about" stretches. Paces and heart rates matter to a few per cent; amounts do not.
ROUGH_SHARE = {"pace": 0.015, "heart rate": 0.02, "power": 0.03, "power per kilo": 0.03}
ROUGH_AMOUNT_SHARE, ROUGH_RACE_TIME_SHARE = 0.07, 0.015
# "2 hours" is 2 h 5 min rounded, but not 2 h 25 min.
MOST_ROUNDING_OF_A_DURATION = 0.05
# A figure in other units was itself rounded before it was converted.
MOST_ROUNDING_BEFORE_CONVERSION = 0.01
PACE_ROUNDED_TO_S = 5
# "Under 142 bpm" prescribes anything down to this share of it.
CEILING_REACH = 0.8


def slack_of(claim: Mention, reading: Reading, value: float) -> float:
    slack = reading.step / 2
    if reading.kind == "pace":
        seconds = round(value * (1 if reading.unit in (1, 60) else KM_PER_MILE))
        slack = PACE_ROUNDED_TO_S / 2 if seconds % PACE_ROUNDED_TO_S == 0 else 1
    elif reading.kind == "duration":
        slack = min(slack, value * MOST_ROUNDING_OF_A_DURATION)
    if senses.is_rough(claim):
        is_a_race_time = claim.figure.is_clock or (races_of(claim) and senses.is_predicted(claim))
        amount = ROUGH_RACE_TIME_SHARE if is_a_race_time else ROUGH_AMOUNT_SHARE
        slack = max(slack, abs(value) * ROUGH_SHARE.get(reading.kind, amount))
    return slack + 1e-9


def has_value(
    fact: Mention, claim: Mention, reading: Reading, value: float, *, loosely: bool = False
) -> bool:
    """`loosely` is for the athlete's own words."""
    is_a_forecast_span = len(reading.values) > 1 and senses.is_predicted(claim)
    for known in fact.figure.readings:
        if loosely and known.kind == "number" and value / reading.unit in known.values:
            return True
        if known.kind != reading.kind:
            continue
        span = None if is_a_forecast_span else _span_of(fact, known)
        if span and not _may_lie_in_a_span(fact, claim, reading.kind, loosely=loosely):
            continue
        if (span and span[0] <= value <= span[1]) or _is_rounded_from(known, claim, reading, value):
            return True
    return False


def _span_of(fact: Mention, known: Reading) -> tuple[float, float] | None:
    low, high = min(known.values), max(known.values)
    if known.kind in ("heart rate", "power") and senses.CEILING.search(fact.before):
        return low * CEILING_REACH, high
    return (low, high) if fact.figure.is_range else None


def _may_lie_in_a_span(fact: Mention, claim: Mention, kind: str, *, loosely: bool) -> bool:
    """A zone covers what is prescribed. What was done is on record as one number."""
    if kind == "duration" and claim.figure.is_clock and not fact.figure.is_clock:
        return False
    is_a_bound = claim.figure.is_range or bool(senses.BOUND.search(claim.before))
    return loosely or is_a_bound or not senses.is_done(claim)


def _is_rounded_from(known: Reading, claim: Mention, reading: Reading, value: float) -> bool:
    # A time of 1:44:50 is called 1:44 as often as 1:45.
    if reading.kind == "duration" and claim.figure.is_clock and 0 <= min(known.values) - value < reading.step:
        return True
    slack = slack_of(claim, reading, value)
    if known.unit != reading.unit:
        slack += min(known.step / 2, value * MOST_ROUNDING_BEFORE_CONVERSION)
    return any(abs(value - end) <= slack for end in known.values)

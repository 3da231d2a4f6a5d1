"""Standing health conditions, and what they allow."""

import datetime as dt
from collections.abc import Collection
from functools import cache
from typing import Literal, get_args

from coach.records.base import Record

Condition = Literal["heart_rate_medication", "heart_condition", "pregnancy", "low_energy"]
CONDITIONS: tuple[Condition, ...] = get_args(Condition)
NEED_CLEARANCE: tuple[Condition, ...] = ("heart_condition", "pregnancy")


class Allowance(Record):
    """The limits that conditions set. Each names the condition behind it, and is None when it is not set."""

    easy_only: Condition | None = None
    no_tests_or_races: Condition | None = None
    """Nor any other work above threshold."""
    hold_volume: Condition | None = None
    """Neither the week nor its long session grows."""
    effort_only: Condition | None = None
    no_heart_rate: Condition | None = None
    no_weight_advice: Condition | None = None
    no_caffeine_advice: Condition | None = None


class DatedAllowance(Record):
    """In force from `date` until the next one."""

    date: dt.date
    allowance: Allowance


@cache
def allowance_for(conditions: tuple[Condition, ...], cleared: tuple[Condition, ...] = ()) -> Allowance:
    """`cleared` are the conditions with which a doctor has allowed harder training."""

    def first(*candidates: Condition) -> Condition | None:
        return next((each for each in candidates if each in conditions), None)

    easy_only = first(*(each for each in NEED_CLEARANCE if each not in cleared))
    return Allowance(
        easy_only=easy_only,
        no_tests_or_races=first("pregnancy") or easy_only,
        hold_volume=first("pregnancy", "low_energy"),
        effort_only=first("pregnancy"),
        no_heart_rate=first("heart_rate_medication"),
        no_weight_advice=first("pregnancy", "low_energy"),
        no_caffeine_advice=first("pregnancy"),
    )


def with_allowance(
    dated: tuple[DatedAllowance, ...], allowance: Allowance, today: dt.date
) -> tuple[DatedAllowance, ...]:
    """The history with `allowance` in force from today, if it is not already."""
    earlier = tuple(each for each in dated if each.date < today)
    if allowance == (earlier[-1].allowance if earlier else Allowance()):
        return earlier
    return (*earlier, DatedAllowance(date=today, allowance=allowance))


def in_order(conditions: Collection[Condition]) -> tuple[Condition, ...]:
    return tuple(each for each in CONDITIONS if each in conditions)

"""The one rule checker, for generated plans, suggestions and a model's proposals alike."""

import datetime as dt
from collections.abc import Iterator

from coach.planning.limits import ROUNDING, Measure
from coach.planning.rules.days import hard_day_measures, race_day_measures, session_measures
from coach.planning.rules.weeks import week_measures
from coach.planning.situation import Situation
from coach.planning.training_days import Ledger
from coach.records.base import Record
from coach.records.plan import Plan


class Violation(Record):
    """`size` is how far over the limit it is, in the rule's own unit: minutes, sessions, weeks or fitness."""

    rule: int
    date: dt.date
    size: float
    message: str


def check_plan(plan: Plan, situation: Situation) -> list[Violation]:
    """Every rule that the rest of the plan breaks, given what has been done."""
    return _violations(broken_measures(plan, situation))


def broken_measures(plan: Plan, situation: Situation, *, moving: bool = False) -> list[Measure]:
    return [measure for measure in _measures(plan, situation, moving=moving).values() if measure.broken]


def violations_added(
    before: Plan, after: Plan, situation: Situation, *, moving: bool = False
) -> list[Violation]:
    """What a change adds or worsens by adding work. Doing less is always allowed."""
    broken = [m for m in _measures(after, situation, moving=moving).values() if m.broken and m.is_work]
    if not broken:
        return []
    earlier = _measures(before, situation, moving=moving)
    return _violations([measure for measure in broken if _grew(measure, earlier.get(measure.subject))])


def _grew(measure: Measure, earlier: Measure | None) -> bool:
    if earlier is None:
        return True
    return measure.amount > earlier.amount + ROUNDING and measure.excess > earlier.excess + ROUNDING


def _measures(plan: Plan, situation: Situation, *, moving: bool) -> dict[str, Measure]:
    return {measure.subject: measure for measure in _every_measure(plan, situation, moving=moving)}


def _every_measure(plan: Plan, situation: Situation, *, moving: bool) -> Iterator[Measure]:
    ledger = Ledger(situation, plan.starts, plan.workouts)
    for workout in plan.workouts:
        if workout.is_open and workout.date >= situation.today and workout.kind != "race":
            yield from session_measures(workout, ledger)
    yield from hard_day_measures(plan, ledger, moving=moving)
    yield from week_measures(plan, ledger)
    yield from race_day_measures(plan, situation.today)


def _violations(broken: list[Measure]) -> list[Violation]:
    ordered = sorted(broken, key=lambda measure: (measure.rule, measure.date))
    return [
        Violation(rule=m.rule.value, date=m.date, size=round(m.excess, 2), message=m.message) for m in ordered
    ]

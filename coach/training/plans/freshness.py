"""How fresh a plan leaves an athlete who follows it."""

from collections.abc import Sequence
from datetime import date
from functools import reduce

from coach.records.calendar import ONE_DAY, days_between
from coach.training.fitness import next_fatigue, next_fitness, seed_of
from coach.training.plans.baseline import is_cold_start, starting_fitness
from coach.training.plans.commitments import fixed_sessions
from coach.training.plans.ledger import Ledger


def least_form_on(day: date, ledger: Ledger, race_days: Sequence[date]) -> float:
    """The lower of Form with the other sports logged and without them."""
    profile, days = ledger.situation.profile, days_between(ledger.starts, day - ONE_DAY)
    own = [sum(entry.load for entry in ledger.on(each)) for each in days]
    fixed = [sum(one.load(profile) for one in fixed_sessions(profile, each, race_days)) for each in days]
    together = [sum(loads) for loads in zip(own, fixed, strict=True)]
    return min(_form_after(own, ledger), _form_after(together, ledger))


def _form_after(loads: list[float], ledger: Ledger) -> float:
    """With no history, the plan's first two weeks seed the metrics."""
    start = seed_of(loads) if is_cold_start(ledger.situation) else starting_fitness(ledger.situation)
    return reduce(next_fitness, loads, start) - reduce(next_fatigue, loads, start)

"""Takes work out of one week until it keeps to the rules, given what was really done before it."""

from collections.abc import Iterator, Sequence
from datetime import date, timedelta
from math import floor

from coach.records.calendar import monday_of
from coach.records.plan import Plan
from coach.records.workout import Workout
from coach.training.adaptation.edits import with_workouts
from coach.training.plans.edits import made_easy, shortened_to
from coach.training.plans.ledger import Ledger
from coach.training.plans.measure import Measure, Rule
from coach.training.plans.rules import broken_measures
from coach.training.plans.situation import Situation
from coach.training.season.jumps import ride_limit_min

# These do not depend on past training: only the athlete's own choice can have broken them.
RULES_OF_CHOICE = (Rule.DAYS, Rule.TIME)
MOST_REPAIRS = 40
RIDING_STEP = 0.95
# Single sessions first, so that the others give up only what is still too much.
FIRST = ("jump", "ceiling")


def breaches_in(plan: Plan, monday: date, situation: Situation) -> list[Measure]:
    """What less work in that week could mend."""
    so_far = plan.model_copy(update={"weeks": tuple(week for week in plan.weeks if week.start <= monday)})
    measures = [*broken_measures(so_far, situation, moving=True), *_ride_jumps(so_far, monday, situation)]
    found = [
        measure
        for measure in measures
        if measure.rule not in RULES_OF_CHOICE and monday_of(measure.date) == monday
        if measure.broken and measure.is_work and _kind(measure) not in ("loading", "after")
    ]
    return sorted(found, key=lambda measure: (_kind(measure) not in FIRST, measure.date))


def within_rules(plan: Plan, monday: date, situation: Situation) -> Plan:
    for _ in range(MOST_REPAIRS):
        workouts = training_in(plan, monday)
        repairs = (_repair(measure, workouts, situation) for measure in breaches_in(plan, monday, situation))
        changed = next((each for each in repairs if any(one not in workouts for one in each)), None)
        if changed is None:
            break
        plan = with_changed(plan, changed)
    return plan


def training_in(plan: Plan, monday: date) -> list[Workout]:
    """The week's open workouts, without a race."""
    week = plan.week_of(monday)
    return [each for each in (week.workouts if week else ()) if each.is_open and each.kind != "race"]


def with_changed(plan: Plan, changed: Sequence[Workout]) -> Plan:
    by_id = {workout.id: workout for workout in changed}
    return with_workouts(plan, (by_id.get(workout.id, workout) for workout in plan.workouts))


def _kind(measure: Measure) -> str:
    return measure.subject.partition(" ")[0]


def _ride_jumps(plan: Plan, monday: date, situation: Situation) -> Iterator[Measure]:
    ledger = Ledger(situation, plan.starts, plan.workouts)
    for ride in training_in(plan, monday):
        if ride.sport == "cycling" and (limit := ride_limit_min(ride, ledger)):
            yield Measure(Rule.JUMP, f"jump {ride.id}", ride.date, ride.duration_min, limit, "")


def _repair(measure: Measure, workouts: list[Workout], situation: Situation) -> list[Workout]:
    kind, runs = _kind(measure), [each for each in workouts if each.sport == "running"]
    if kind in FIRST:
        return [shortened_to(each, measure.limit) for each in workouts if each.id in measure.subject.split()]
    if kind == "share":
        return [shortened_to(each, measure.limit) for each in runs if each.duration_min == measure.amount]
    if kind == "fitness":
        rides = [each for each in workouts if each.sport == "cycling"]
        return [shortened_to(each, each.duration_min * RIDING_STEP) for each in rides]
    if kind == "easy":
        return [made_easy(each, situation) for each in runs if each.hard][-1:]
    if measure.rule == Rule.HARD_SESSIONS:
        near = [each for each in workouts if timedelta(0) <= measure.date - each.date <= timedelta(days=1)]
        return [made_easy(each, situation) for each in near if each.hard][-1:]
    return _less_by(runs if kind == "growth" else workouts, measure.excess)


def _less_by(workouts: list[Workout], minutes: float) -> list[Workout]:
    total_min = sum(each.duration_min for each in workouts)
    return [shortened_to(each, floor(each.duration_min * (1 - minutes / total_min))) for each in workouts]

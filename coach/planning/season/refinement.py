"""Next week, refined from how the last seven days went and kept within the rules."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from math import floor

from coach.planning.adaptation.edits import with_workouts
from coach.planning.limits import Measure, Rule
from coach.planning.rules import broken_measures, jump_measure, violations_added
from coach.planning.season.jumps import ride_limit_min
from coach.planning.situation import Situation
from coach.planning.training_days import TrainingCalendar
from coach.planning.workouts.edits import made_easy, shortened_to, with_more_work, with_quality_inside
from coach.records.base import Reason
from coach.records.calendar import monday_of
from coach.records.metrics import FORM_OVERREACHED
from coach.records.plan import Plan
from coach.records.season import Count
from coach.records.workout import Workout
from coach.training.fitness import RATIO_CAUTION

# These do not depend on past training: only the athlete's own choice can have broken them.
RULES_OF_CHOICE = (Rule.DAYS, Rule.TIME, Rule.STRENGTH)
MOST_REPAIRS = 40
RIDING_STEP = 0.95
# Single sessions first, so that the others give up only what is still too much.
FIRST = ("session_jump", "long_run_ceiling")
BEYOND_REPAIR = ("loading_weeks", "after_the_race")

ENOUGH_DONE_SHARE = 0.8
CUT_WHEN_BEHIND = 0.10
CUT_WHEN_OVERREACHED = 0.15
FITNESS_RISE_FOR_MORE = 3
# Someone who did under half of a week needs regularity before intensity.
LEAST_DONE_SHARE_FOR_QUALITY = 0.5
SHORTEST_CUT_MIN = 15
# A week that is over a limit by no more than this is not worth a tap.
NEGLIGIBLE_MIN, NEGLIGIBLE_SHARE = 3, 0.03
DRIFTED_SHARE = 0.8


def breaches_in(plan: Plan, monday: date, situation: Situation) -> list[Measure]:
    """The broken rules that less work in that week could mend."""
    so_far = plan.model_copy(update={"weeks": tuple(week for week in plan.weeks if week.start <= monday)})
    measures = [*broken_measures(so_far, situation), *_ride_jumps(so_far, monday, situation)]
    found = [
        measure
        for measure in measures
        if measure.rule not in RULES_OF_CHOICE and monday_of(measure.date) == monday
        if measure.broken and measure.is_work and measure.reason.code not in BEYOND_REPAIR
    ]
    own = {each.id for each in so_far.workouts if each.own}
    found = [measure for measure in found if measure.workout_id not in own]
    return sorted(found, key=lambda measure: (measure.reason.code not in FIRST, measure.date))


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
    """The week's open workouts that are the coach's to change: no race, no strength, none of their own."""
    week = plan.week_of(monday)
    workouts = [each for each in (week.workouts if week else ()) if not each.is_strength]
    return [each for each in workouts if each.is_open and each.kind != "race" and not each.own]


def with_changed(plan: Plan, changed: Sequence[Workout]) -> Plan:
    by_id = {workout.id: workout for workout in changed}
    return with_workouts(plan, (by_id.get(workout.id, workout) for workout in plan.workouts))


def _ride_jumps(plan: Plan, monday: date, situation: Situation) -> Iterator[Measure]:
    calendar = TrainingCalendar(situation, plan.starts, plan.workouts)
    for ride in training_in(plan, monday):
        if ride.sport == "cycling" and (limit := ride_limit_min(ride, calendar)):
            yield jump_measure(ride, limit)


def _repair(measure: Measure, workouts: list[Workout], situation: Situation) -> list[Workout]:
    kind, runs = measure.reason.code, [each for each in workouts if each.sport == "running"]
    if kind in FIRST:
        return [shortened_to(each, measure.limit) for each in workouts if each.id == measure.workout_id]
    if kind == "long_run_share":
        return [shortened_to(each, measure.limit) for each in runs if each.duration_min == measure.amount]
    if kind == "fitness_gain":
        rides = [each for each in workouts if each.sport == "cycling"]
        return [shortened_to(each, each.duration_min * RIDING_STEP) for each in rides]
    if kind == "easy_share":
        return [made_easy(each, situation) for each in runs if each.hard][-1:]
    if measure.rule == Rule.HARD_SESSIONS:
        near = [each for each in workouts if timedelta(0) <= measure.date - each.date <= timedelta(days=1)]
        return [made_easy(each, situation) for each in near if each.hard and each.is_key][-1:]
    return _less_by(runs if kind == "weekly_growth" else workouts, measure.excess)


def _less_by(workouts: list[Workout], minutes: float) -> list[Workout]:
    others = [each for each in workouts if not each.regular]
    if sum(max(0, each.duration_min - SHORTEST_CUT_MIN) for each in others) >= minutes:
        workouts = others
    total_min = sum(each.duration_min for each in workouts)
    return [shortened_to(each, floor(each.duration_min * (1 - minutes / total_min))) for each in workouts]


@dataclass(frozen=True)
class Signals:
    """The seven days up to today. A metric is None when there is too little data to trust it."""

    due: int
    done: int
    skipped: int = 0
    """By the athlete's choice. They were not due, but the body went without them all the same."""
    missed_quality: bool = False
    form: float | None = None
    load_ratio: float | None = None
    fitness_rise: float | None = None
    as_planned: bool = False
    """The load was the plan's own, so it is no reason to cut back, though it is one to add nothing."""

    @property
    def done_share(self) -> float:
        planned = self.due + self.skipped
        return self.done / planned if planned else 1

    @property
    def overreached(self) -> bool:
        return self.form is not None and self.form < FORM_OVERREACHED

    @property
    def load_jumped(self) -> bool:
        return self.load_ratio is not None and self.load_ratio > RATIO_CAUTION


@dataclass(frozen=True)
class Refined:
    """`drifted` means that the plan is so far ahead of the athlete that a new one would serve better."""

    plan: Plan
    reasons: tuple[Reason, ...]
    drifted: bool


def refine(
    plan: Plan, monday: date, signals: Signals, situation: Situation, eased: Collection[str] = ()
) -> Refined:
    """Next week, adjusted to how this one went.

    `eased` names the workouts that a flag or a return from a break has cut already.
    """
    lighter, reasons = _lightened(plan, monday, signals, situation, eased)
    breaches = breaches_in(lighter, monday, situation)
    matters = any(
        each.rule == Rule.HARD_SESSIONS or each.excess > max(NEGLIGIBLE_MIN, NEGLIGIBLE_SHARE * each.limit)
        for each in breaches
    )
    if matters or (breaches and reasons):
        lighter = within_rules(lighter, monday, situation)
        only_hard = all(each.rule == Rule.HARD_SESSIONS for each in breaches)
        reasons.append(Reason("week_too_many_hard" if only_hard else "week_too_big_a_step"))
    elif not (eased or signals.overreached or signals.load_jumped):
        lighter, more = _sharpened(lighter, monday, signals, situation)
        reasons += more
    return Refined(lighter, tuple(reasons), matters and _has_drifted(plan, monday, situation))


def _lightened(
    plan: Plan, monday: date, signals: Signals, situation: Situation, eased: Collection[str]
) -> tuple[Plan, list[Reason]]:
    workouts = [each for each in training_in(plan, monday) if each.id not in eased]
    reasons, cut = [], 0.0
    overreached, jumped = (
        each and not signals.as_planned for each in (signals.overreached, signals.load_jumped)
    )
    if overreached:
        cut = CUT_WHEN_OVERREACHED
        reasons.append(Reason("week_overreached", form=signals.form, cut=cut))
    elif signals.done_share < ENOUGH_DONE_SHARE:
        cut = CUT_WHEN_BEHIND
        count = Count(done=signals.done, due=signals.due, skipped=signals.skipped)
        reasons.append(Reason("week_behind", count=count, cut=cut))
    if jumped and any(each.hard for each in workouts):
        reasons.append(Reason("week_load_raised", percent=round(100 * ((signals.load_ratio or 1) - 1))))
    all_easy = overreached or jumped
    changed = [_cut(made_easy(each, situation) if all_easy and each.hard else each, cut) for each in workouts]
    week = plan.week_of(monday)
    ahead = [each for each in (week.workouts if week else ()) if each.is_open and not each.is_strength]
    if cut and any(each not in workouts or each.is_test or each.regular for each in ahead):
        reasons.insert(1, Reason("week_partly_cut"))
    return with_changed(plan, changed), reasons if changed != workouts else []


def _cut(workout: Workout, share: float) -> Workout:
    # A test is no test once it is shortened, and a regular lasts as long as the group's session.
    if not share or workout.is_test or workout.regular:
        return workout
    return shortened_to(workout, max(SHORTEST_CUT_MIN, round(workout.duration_min * (1 - share))))


def _sharpened(plan: Plan, monday: date, signals: Signals, situation: Situation) -> tuple[Plan, list[Reason]]:
    """At most one workout gains intensity, never time, and only in a loading week with no race."""
    week, workouts = plan.week_of(monday), [each for each in training_in(plan, monday) if not each.regular]
    if week is None or week.recovery or week.phase == "taper" or any(w.kind == "race" for w in week.workouts):
        return plan, []
    if situation.profile.allowance.no_tests_or_races or situation.profile.allowance.hold_volume:
        return plan, []
    # Next week is safe only if today's workout gets done, and that is still in doubt.
    if any(each.is_open for each in plan.workouts_on(situation.today)):
        return plan, []
    if signals.missed_quality and signals.done_share >= LEAST_DONE_SHARE_FOR_QUALITY:
        reason = Reason("week_quality_missed")
        options = [with_quality_inside(each, situation) for each in workouts if each.kind == "long"]
    elif (signals.fitness_rise or 0) > FITNESS_RISE_FOR_MORE and signals.done_share >= ENOUGH_DONE_SHARE:
        reason = Reason("week_fitness_rose", rise=signals.fitness_rise)
        run_min = sum(each.duration_min for each in workouts if each.sport == "running")
        options = [with_more_work(each, run_min) for each in workouts]
    else:
        return plan, []
    for option in options:
        sharper = with_changed(plan, [option])
        if option not in workouts and not violations_added(plan, sharper, situation):
            return sharper, [reason]
    return plan, []


def _has_drifted(plan: Plan, monday: date, situation: Situation) -> bool:
    """Whether the rules alone take over a fifth off the week, or off its longest session."""
    planned, allowed = (
        [each.duration_min for each in training_in(version, monday)]
        for version in (plan, within_rules(plan, monday, situation))
    )
    return bool(planned) and any(size(allowed) < DRIFTED_SHARE * size(planned) for size in (sum, max))

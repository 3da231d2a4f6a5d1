"""Changes to many days at once: a week again, and a lighter week."""

from datetime import date, timedelta

from coach.planning import limits
from coach.planning.adaptation.edits import adapted, with_workouts
from coach.planning.season.refinement import breaches_in, training_in, with_changed, within_rules
from coach.planning.situation import Situation
from coach.planning.workouts.builders import new_workout_id
from coach.planning.workouts.edits import made_easy, shortened_by
from coach.records.calendar import sunday_of
from coach.records.plan import Plan
from coach.records.workout import Workout

MOST_CUT = 1 / 3


def repeated(plan: Plan, source: date, target: date, situation: Situation, because: str) -> Plan:
    """The week of `target` with the training of the week of `source`, from today on.

    Races, the athlete's own workouts and days that are closed stay as they are, and no test is sat twice.
    """
    shift, week = target - source, plan.week_of(source)
    sports = situation.profile.planned_sports
    old = [
        each for each in training_in(plan, target) if each.date >= situation.today and each.sport in sports
    ]
    old = [each for each in old if not each.own]
    staying = [each for each in plan.workouts if each not in old]
    taken = {each.date for each in staying if each.status != "skipped" and each.sport in sports}
    copies: list[Workout] = []
    for each in week.workouts if week else ():
        day = each.date + shift
        is_open = (
            day >= situation.today
            and day not in taken
            and not limits.why_closed(situation.profile, day, each.sport)
        )
        if is_open and each.kind != "race" and each.sport in sports:
            copy = (made_easy(each, situation) if each.is_test else each).replace(
                id=new_workout_id(with_workouts(plan, [*plan.workouts, *copies]), day, each.sport),
                date=day,
                status="scheduled",
                own=False,
                **dict.fromkeys(("activity_id", "adapted_from", "adapted_because", "moved_from")),
            )
            there = next((one for one in old if (one.date, one.sport) == (day, each.sport)), None)
            copies.append(adapted(there, copy, because) if there else copy)
    return with_workouts(plan, [*staying, *copies])


def minutes_left(plan: Plan, first: date) -> float:
    """Of the plan's sports, from this day to its Sunday."""
    return sum(each.duration_min for each in _left(plan, first))


def _left(plan: Plan, first: date) -> list[Workout]:
    days = [each for each in plan.workouts if first <= each.date <= sunday_of(first) and each.is_open]
    return [
        each
        for each in days
        if each.kind != "race"
        and not each.is_strength
        and (each.sport != "swimming" or plan.goal.is_triathlon)
    ]


def lightened(plan: Plan, first: date, most_min: float) -> Plan:
    """The week from `first`, cut towards `most_min`. Regulars, tests and own workouts keep their length."""
    ours = [each for each in _left(plan, first) if not (each.own or each.regular or each.is_test)]
    share = (minutes_left(plan, first) - most_min) / max(1, sum(each.duration_min for each in ours))
    return with_changed(plan, [shortened_by(each, min(share, MOST_CUT)) for each in ours if share > 0])


def following_on(plan: Plan, monday: date, situation: Situation) -> Plan:
    """The weeks from `monday`, cut where they have become too big a step from the weeks before them."""
    for week in plan.weeks:
        is_in_reach = monday <= week.start <= monday + timedelta(weeks=2 * limits.WEEKS_LOOKED_BACK)
        if is_in_reach and breaches_in(plan, week.start, situation):
            plan = within_rules(plan, week.start, situation)
    return plan

"""What a new plan takes over from the last: the weeks gone by, and the athlete's skips and moves."""

from datetime import date
from itertools import groupby

from coach.planning.adaptation.edits import moving, skipping, with_edits, with_workouts
from coach.planning.rules import check_plan, violations_added
from coach.planning.season.own_workouts import role_of
from coach.planning.season.replanning import is_made_for
from coach.planning.situation import Situation
from coach.planning.workouts.edits import with_goal_paces
from coach.records.calendar import ONE_WEEK, monday_of
from coach.records.change import Edit
from coach.records.plan import Plan
from coach.records.workout import Workout


def with_past_weeks_of(old: Plan, new: Plan, situation: Situation) -> Plan:
    """On the way to the same goal the weeks gone by stay, and so every week keeps its number."""
    first = new.weeks[0].start
    carries_on = new.goal.date or new.began == old.began
    if not (carries_on and is_made_for(old, new.goal) and old.week_of(first - ONE_WEEK)):
        return new
    past = [week for week in old.weeks if week.start < first]
    return with_goal_paces(new.replace(weeks=(*past, *new.weeks)), situation, situation.today)


def with_past_days_of(old: Plan, new: Plan, today: date) -> Plan:
    """What this week held before today stays, so that a workout that was missed does not read as rest.

    It no longer counts, since the new plan lays out the week afresh and often holds the same workout.
    """
    kept = {each.id for each in new.workouts}
    past = [each for each in old.workouts if monday_of(today) <= each.date < today and each.id not in kept]
    past = [each if each.status == "skipped" else each.replace(lapsed="replaced") for each in past]
    return with_workouts(new, [*past, *new.workouts])


def rearranged(plan: Plan, since: date) -> list[Workout]:
    """The workouts that were skipped or moved. The athlete's own stay in any case."""
    ahead = [each for each in plan.workouts if each.date >= since and each.kind != "race"]
    return [
        each
        for each in ahead
        if each.status == "skipped" or (each.is_open and each.moved_from and not each.own)
    ]


def is_kept(workout: Workout, plan: Plan) -> bool:
    """Whether the plan has that skip or move."""
    there = [each for each in plan.workouts_on(workout.date) if each.is_open and each.sport == workout.sport]
    return any(role_of(each) == role_of(workout) for each in there) if workout.is_open else not there


def with_skips_and_moves_of(old: Plan, new: Plan, situation: Situation) -> Plan:
    """A week's moves are made together, unless they break a rule that they did not break before."""
    changed = rearranged(old, max(situation.today, new.starts))
    moved = [each for each in changed if each.moved_from and not (each.is_open and is_kept(each, new))]
    weighed = {(each.rule, each.date) for each in check_plan(old, situation)} if moved else set()
    for _, week in groupby(moved, key=lambda each: monday_of(each.date)):
        tried = with_edits(new, _moves(list(week), new))
        if all((each.rule, each.date) in weighed for each in violations_added(new, tried, situation)):
            new = tried
    skips = [
        skipping(each, was.adapted_because or "")
        for was in changed
        if not was.is_open
        and not any(one.is_open and one.sport == was.sport for one in old.workouts_on(was.date))
        for each in _open_on(new, was.date, was)
        # A day's easy run was given up, not the key session that may now fall on it.
        if was.is_key or not each.is_key
    ]
    return with_edits(new, skips)


def _moves(moved: list[Workout], plan: Plan) -> list[Edit]:
    """Whatever stands in the way takes the day that is left, as in a swap."""
    edits: dict[str, Edit] = {}
    for was in moved:
        left, because = was.moved_from or was.date, was.adapted_because or ""
        alike = (each for each in _open_on(plan, left, was) if role_of(each) == role_of(was))
        if (twin := next(alike, None)) and plan.week_of(was.date):
            edits[twin.id] = moving(twin, was.date, because)
            for each in _open_on(plan, was.date, was):
                edits.setdefault(each.id, moving(each, left, because))
    return list(edits.values())


def _open_on(plan: Plan, day: date, like: Workout) -> list[Workout]:
    return [
        each
        for each in plan.workouts_on(day)
        if day >= plan.starts and each.is_open and each.sport == like.sport and each.kind != "race"
    ]

"""Keeping the athlete's own workouts in a new plan."""

from datetime import date

from coach.planning.adaptation.edits import with_workouts
from coach.planning.situation import Situation
from coach.planning.strength import out_of_the_way
from coach.planning.workouts.edits import made_easy
from coach.records.calendar import ONE_DAY, monday_of
from coach.records.plan import Plan
from coach.records.workout import Workout


def with_own_of(old: Plan, new: Plan, situation: Situation) -> Plan:
    """The new plan with the athlete's own workouts on their days, where it has those days free of a race."""
    workouts = {each.id: each for each in new.workouts}
    for own in own_ahead(old, situation.today):
        is_raced = any(each.kind == "race" for each in new.workouts_on(own.date))
        is_after = new.goal.is_event and new.goal.date and own.date > new.goal.date
        if own.id in workouts or new.week_of(own.date) is None or is_raced or is_after:
            continue
        week = [each for each in workouts.values() if monday_of(each.date) == monday_of(own.date)]
        week = [each for each in week if each.is_open and not each.own and each.kind != "race"]
        doubles = situation.profile.trains_twice
        week = [each for each in week if each.is_strength == own.is_strength]
        there = [each for each in week if each.date == own.date and (each.sport == own.sport or not doubles)]
        for each in there:
            del workouts[each.id]
        movable = [each for each in week if each.date >= situation.today and not each.regular]
        # It stands for the week's like session, whose day goes to the one that it pushed out.
        alike = [each for each in movable if each.sport == own.sport and role_of(each) == role_of(own)]
        twin = min(alike, key=lambda each: abs(each.date - own.date), default=None)
        if twin and twin not in there and (own.is_key or any(each.is_key for each in there)):
            del workouts[twin.id]
            workouts |= {each.id: each.replace(date=twin.date) for each in there[:1] if not each.regular}
        workouts[own.id] = own
    own_keys = [each for each in workouts.values() if each.own and each.is_key and each.is_open]
    hard_days = {each.date for each in own_keys if each.hard}
    for each in list(workouts.values()):
        is_ours = each.is_open and not (each.own or each.regular or each.kind == "race")
        if is_ours and each.hard and each.is_key and hard_days & {each.date - ONE_DAY, each.date + ONE_DAY}:
            workouts[each.id] = made_easy(each, situation)
    moves = out_of_the_way(with_workouts(new, workouts.values()), situation, [each.date for each in own_keys])
    workouts |= {each.id: each.replace(date=day) for each, day in moves}
    return with_workouts(new, workouts.values())


def own_ahead(plan: Plan, today: date) -> list[Workout]:
    return [each for each in plan.workouts if each.own and each.is_open and each.date >= today]


def role_of(workout: Workout) -> str:
    return "long" if workout.kind == "long" else "hard" if workout.hard else "easy"

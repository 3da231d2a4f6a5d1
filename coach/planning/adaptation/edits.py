"""Edits to workouts and to the profile: making them, and laying them over a plan."""

from collections.abc import Iterable
from datetime import date
from typing import Any

from coach.planning.situation import Situation
from coach.planning.strength import out_of_the_way
from coach.planning.workouts.bricks import on_its_own
from coach.records.base import CoachError, Reason
from coach.records.calendar import day_text, monday_of
from coach.records.change import Change, Edit, FieldEdit
from coach.records.plan import Plan
from coach.records.profile import DateRange, Profile
from coach.records.workout import Workout, order_in_day, revision_of, summary_of

LIMITS = "constraints"

LONGEST_AWAY_DAYS = 120
RACE_STAYS = "A race stays on its date. If the date has changed, use /goal."


def adapted(original: Workout, successor: Workout, because: str | None) -> Workout:
    """`successor` in the place of `original`, remembering what the plan first had."""
    in_place = successor.replace(
        id=original.id,
        date=original.date,
        status="adapted",
        adapted_from=original.adapted_from or summary_of(original),
        adapted_because=because,
        moved_from=None,
    )
    is_only_moved = original.moved_from and revision_of(in_place) == revision_of(original)
    return in_place.replace(moved_from=original.moved_from) if is_only_moved else in_place


def replacing(workout: Workout, successor: Workout, because: str) -> Edit:
    return Edit(before=workout, after=adapted(workout, successor, because))


def moving(workout: Workout, day: date, because: str) -> Edit:
    moved = workout.replace(date=day, status="adapted", lapsed=None, adapted_because=because)
    if workout.moved_from == day:
        moved = moved.replace(status="scheduled", adapted_from=None, adapted_because=None, moved_from=None)
    elif workout.adapted_from is None:
        origin = f"{summary_of(workout)}, on {day_text(workout.date)}"
        moved = moved.replace(adapted_from=origin, moved_from=workout.date)
    return Edit(before=workout, after=moved)


def skipping(workout: Workout, because: str) -> Edit:
    return Edit(before=workout, after=workout.replace(status="skipped", adapted_because=because))


def with_edits(plan: Plan, edits: Iterable[Edit]) -> Plan:
    workouts = {workout.id: workout for workout in plan.workouts}
    for edit in edits:
        if edit.before:
            workouts.pop(edit.before.id, None)
        if edit.after:
            require_inside(plan, edit.after.date)
            workouts[edit.after.id] = edit.after
    return with_workouts(plan, workouts.values())


def net_edits(before: Plan, after: Plan) -> tuple[Edit, ...]:
    """One edit for each workout whose day, work or being skipped differs, in order of date."""
    old, new = ({workout.id: workout for workout in plan.workouts} for plan in (before, after))
    edits = [
        Edit(before=old.get(key), after=new.get(key)) for key in old | new if old.get(key) != new.get(key)
    ]
    return tuple(sorted(filter(_changes_something, edits), key=lambda edit: edit.workouts[0].date))


def _changes_something(edit: Edit) -> bool:
    return len({(revision_of(each), each.is_open) for each in edit.workouts}) == len(edit.workouts)


def with_workouts(plan: Plan, workouts: Iterable[Workout]) -> Plan:
    """The plan's weeks, holding just these workouts. Any that fall outside its weeks are left out."""
    by_week: dict[date, list[Workout]] = {}
    for workout in sorted(workouts, key=lambda workout: (workout.date, order_in_day(workout))):
        by_week.setdefault(monday_of(workout.date), []).append(workout)
    weeks = [week.model_copy(update={"workouts": tuple(by_week.get(week.start, ()))}) for week in plan.weeks]
    return plan.model_copy(update={"weeks": tuple(weeks)})


def require_inside(plan: Plan, day: date) -> None:
    if plan.week_of(day) is None:
        raise CoachError(f"{day_text(day)} {day.year} is outside your plan. See /plan for its dates.")


def why_edit_is_stale(edit: Edit, plan: Plan, today: date) -> Reason | None:
    """Why an edit no longer applies to the plan, if it does not."""
    subject = edit.workouts[0]
    changed = Reason("workout_changed", title=subject.title, day=subject.date)
    current = next((workout for workout in plan.workouts if workout.id == subject.id), None)
    if current and current.status == "completed":
        return Reason("already_done", title=subject.title, day=subject.date)
    if edit.after and edit.after.is_open and edit.after.date < today:
        return Reason("day_passed", day=edit.after.date)
    if edit.after and plan.week_of(edit.after.date) is None:
        return Reason("outside_plan", day=edit.after.date)
    if current is None or edit.before is None:
        return None if current == edit.before else changed
    skipped_since = current.date >= today and current.is_open != edit.before.is_open
    if skipped_since or revision_of(current) != revision_of(edit.before):
        return changed
    return None


def field_edits(before: Profile, after: Profile) -> tuple[FieldEdit, ...]:
    old, new = _fields(before), _fields(after)
    return tuple(
        FieldEdit(field=name, before=old[name], after=new[name]) for name in old if old[name] != new[name]
    )


def with_fields(profile: Profile, edits: Iterable[FieldEdit]) -> Profile:
    fields = profile.model_dump(mode="json")
    for edit in edits:
        group, _, name = edit.field.rpartition(".")
        (fields[group] if group else fields)[name] = edit.after
    return Profile.model_validate(fields)


def why_field_is_stale(edit: FieldEdit, profile: Profile) -> Reason | None:
    if _fields(profile).get(edit.field) == edit.before:
        return None
    return Reason("profile_changed", field=edit.field)


def _fields(profile: Profile) -> dict[str, Any]:
    fields = profile.model_dump(mode="json")
    limits = fields.pop(LIMITS)
    return fields | {f"{LIMITS}.{name}": value for name, value in limits.items()}


def move_edits(
    plan: Plan, workout: Workout, day: date, situation: Situation, because: str
) -> tuple[Edit, ...]:
    """The move, and if that day is taken, the other half of the swap."""
    require_ahead(plan, day, situation.today)
    if day == workout.date:
        raise CoachError(f"{workout.title} is already on {day_text(day)}. Name another day.")
    doubles = situation.profile.trains_twice
    there = [each for each in plan.workouts_on(day) if each.is_open]
    if any(each.kind == "race" for each in (workout, *there)):
        raise CoachError(RACE_STAYS)
    can_swap = workout.is_open and workout.date >= situation.today
    rivals = [each for each in there if each.is_strength == workout.is_strength]
    going = _with_its_brick(plan, workout) if can_swap else [workout]
    sports = {each.sport for each in going}
    swapped = [each for each in rivals if can_swap and (not doubles or each.sport in sports)]
    swapped = list({one.id: one for each in swapped for one in _with_its_brick(plan, each)}.values())
    moves = (
        *(moving(each, day, because) for each in going),
        *(moving(each, workout.date, because) for each in swapped),
    )
    return with_strength_moved(plan, tuple(_off_the_bike_no_more(each, moves) for each in moves), situation)


def _with_its_brick(plan: Plan, workout: Workout) -> list[Workout]:
    """A ride takes along the run that follows it."""
    bricks = [each for each in plan.workouts_on(workout.date) if each.brick and each.is_open]
    return [workout, *bricks] if workout.sport == "cycling" else [workout]


def _off_the_bike_no_more(move: Edit, moves: tuple[Edit, ...]) -> Edit:
    """A run that leaves its ride behind is an ordinary one."""
    run = move.after
    if run is None or not run.brick:
        return move
    rides = (each.after for each in moves if each.after and each.after.sport == "cycling")
    return move if any(ride.date == run.date for ride in rides) else move.replace(after=on_its_own(run))


def with_strength_moved(plan: Plan, edits: tuple[Edit, ...], situation: Situation) -> tuple[Edit, ...]:
    """The edits, and a move for any strength session that they would leave on the eve of a key workout."""
    key_days = [edit.after.date for edit in edits if edit.after and edit.after.is_key]
    if not key_days or not any(each.is_strength for each in plan.workouts):
        return edits
    better = out_of_the_way(with_edits(plan, edits), situation, key_days)
    return *edits, *(
        moving(each, day, "That keeps your legs fresh for a key session.") for each, day in better
    )


def require_ahead(plan: Plan, day: date, today: date) -> None:
    if day < today:
        raise CoachError(f"{day_text(day)} has passed. Choose today or a later day.")
    require_inside(plan, day)


def away_change(plan: Plan | None, profile: Profile, days: DateRange, today: date) -> Change:
    """The change for days away.

    Workouts on those days go, and are not made up. A race stays, since people travel to races.
    """
    if days.last < days.first:
        raise CoachError("The last day away comes before the first. Give them in order.")
    if days.last < today:
        raise CoachError("Those days have passed. Give days from today on.")
    if (days.last - days.first).days >= LONGEST_AWAY_DAYS:
        raise CoachError(
            f"That is over {LONGEST_AWAY_DAYS} days. Check the dates, or pause pushes in /settings."
        )
    within = [each for each in (plan.workouts if plan else []) if each.is_open and days.covers(each.date)]
    edits = tuple(Edit(before=each) for each in within if each.kind != "race")
    known = profile.constraints.away
    if any(span.covers(days.first) and span.covers(days.last) for span in known):
        if not edits:
            raise CoachError("You are already marked as away on those days. /away off cancels that.")
        fields: tuple[FieldEdit, ...] = ()
    else:
        fields = away_fields(profile, [*known, days])
    return Change(kind="away", edits=edits, fields=fields)


def away_fields(profile: Profile, away: Iterable[DateRange]) -> tuple[FieldEdit, ...]:
    return field_edits(profile, profile.replace(constraints=profile.constraints.replace(away=tuple(away))))

"""Edits to workouts and to the profile: making them, describing them and laying them over a plan."""

import hashlib
from collections.abc import Iterable
from datetime import date
from typing import Any

from coach.planning.situation import Situation
from coach.records.base import CoachError
from coach.records.calendar import day_text, monday_of, short_day_text
from coach.records.change import Change, ChangeKind, Edit, FieldEdit
from coach.records.plan import Plan
from coach.records.profile import DateRange, Profile
from coach.records.units import duration_text
from coach.records.workout import Workout


def summary_of(workout: Workout) -> str:
    """`Threshold run, 45 min`."""
    return f"{workout.title}, {duration_text(workout.duration_min)}"


def digest_of(*parts: object) -> str:
    """Short enough for a button."""
    return hashlib.sha256(repr(parts).encode()).hexdigest()[:6]


def revision_of(workout: Workout) -> str:
    """Changes with the workout's day or its work, but not with its targets or its status."""
    flat = workout.flat_steps
    steps = [(step.effort, step.distance_m or step.duration_s) for step in flat]
    if flat[-1].role == "cooldown" and any(step.distance_m for step in flat):
        # Its cool-down follows the pace of the repeats, while the whole keeps its length.
        steps[-1] = (flat[-1].effort, round(workout.duration_min))
    return digest_of(workout.id, workout.date, workout.sport, workout.kind, steps)


def adapted(original: Workout, successor: Workout, because: str) -> Workout:
    """`successor` in the place of `original`, remembering what the plan first had."""
    return successor.replace(
        id=original.id,
        date=original.date,
        status="adapted",
        adapted_from=original.adapted_from or summary_of(original),
        adapted_because=because,
    )


def replacing(workout: Workout, successor: Workout, because: str) -> Edit:
    return Edit(before=workout, after=adapted(workout, successor, because))


def moving(workout: Workout, day: date, because: str) -> Edit:
    if first_day_of(workout) == day_text(day):
        moved = workout.replace(date=day, status="scheduled", adapted_from=None, adapted_because=None)
    else:
        origin = workout.adapted_from or f"{summary_of(workout)}, on {day_text(workout.date)}"
        moved = workout.replace(date=day, status="adapted", adapted_from=origin, adapted_because=because)
    return Edit(before=workout, after=moved)


def first_day_of(workout: Workout) -> str | None:
    """The day that it was first planned for, in words, if all that happened to it is a move."""
    unchanged, origin = f"{summary_of(workout)}, on ", workout.adapted_from or ""
    return origin.removeprefix(unchanged) if origin.startswith(unchanged) else None


def skipping(workout: Workout, because: str) -> Edit:
    return Edit(before=workout, after=workout.replace(status="skipped", adapted_because=because))


def is_move(edit: Edit) -> bool:
    return edit.before is not None and edit.after is not None and edit.before.date != edit.after.date


def in_words(edit: Edit) -> str:
    before, after = edit.before, edit.after
    day = short_day_text(edit.workouts[0].date)
    if before is None or after is None:
        return f"{day}: {'remove' if before else 'add'} {summary_of(edit.workouts[0])}"
    same_work = summary_of(before) == summary_of(after)
    if is_move(edit):
        changed = "" if same_work else f", as {summary_of(after)}"
        return f"{summary_of(before)}: {day} → {short_day_text(after.date)}{changed}"
    if after.status == "skipped":
        return f"{day}: {summary_of(before)} → rest"
    if before.status == "skipped":
        return f"{day}: rest → {summary_of(after)}"
    return f"{day}: {summary_of(before)} → {summary_of(after)}"


def change_of(kind: ChangeKind, *edits: Edit) -> Change:
    return Change(kind=kind, what=tuple(map(in_words, edits)), edits=edits)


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
    for workout in sorted(workouts, key=lambda workout: workout.date):
        by_week.setdefault(monday_of(workout.date), []).append(workout)
    weeks = [week.model_copy(update={"workouts": tuple(by_week.get(week.start, ()))}) for week in plan.weeks]
    return plan.model_copy(update={"weeks": tuple(weeks)})


def require_inside(plan: Plan, day: date) -> None:
    if plan.week_of(day) is None:
        raise CoachError(f"{day_text(day)} {day.year} is outside your plan. See /plan for its dates.")


def misfit(edit: Edit, plan: Plan, today: date) -> str | None:
    """Why an edit no longer applies to the plan, if it does not."""
    subject = edit.workouts[0]
    named = f"{subject.title} on {day_text(subject.date)}"
    current = next((workout for workout in plan.workouts if workout.id == subject.id), None)
    if current and current.status == "completed":
        return f"{named} is already done"
    if edit.after and edit.after.is_open and edit.after.date < today:
        return f"{day_text(edit.after.date)} has passed"
    if edit.after and plan.week_of(edit.after.date) is None:
        return f"{day_text(edit.after.date)} is outside the plan"
    if current is None or edit.before is None:
        return None if current == edit.before else f"{named} has changed since"
    skipped_since = current.date >= today and current.is_open != edit.before.is_open
    if skipped_since or revision_of(current) != revision_of(edit.before):
        return f"{named} has changed since"
    return None


LIMITS = "constraints"


def differences(before: Profile, after: Profile) -> tuple[FieldEdit, ...]:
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


def field_misfit(edit: FieldEdit, profile: Profile) -> str | None:
    if _fields(profile).get(edit.field) == edit.before:
        return None
    return f"your profile ({_name(edit).lower()}) has changed since"


def field_in_words(edit: FieldEdit) -> str:
    return f"{_name(edit)}: {_value_text(edit.before)} → {_value_text(edit.after)}"


def _fields(profile: Profile) -> dict[str, Any]:
    fields = profile.model_dump(mode="json")
    limits = fields.pop(LIMITS)
    return fields | {f"{LIMITS}.{name}": value for name, value in limits.items()}


def _name(edit: FieldEdit) -> str:
    return edit.field.rpartition(".")[2].replace("_", " ").capitalize()


def _value_text(value: object) -> str:
    if isinstance(value, dict):
        value = [f"{name} {_value_text(item)}" for name, item in value.items() if item is not None]
    if isinstance(value, list):
        return ", ".join(_value_text(item) for item in value) or "none"
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, float):
        return f"{value:g}"
    return "none" if value is None else str(value).replace("_", " ")


LONGEST_AWAY_DAYS = 120
RACE_STAYS = "A race stays on its date. If the date has changed, use /goal."


def move_edits(
    plan: Plan, workout: Workout, day: date, situation: Situation, because: str
) -> tuple[Edit, ...]:
    """The move, and if that day is taken, the other half of the swap."""
    require_ahead(plan, day, situation.today)
    if day == workout.date:
        raise CoachError(f"{workout.title} is already on {day_text(day)}. Name another day.")
    doubles = situation.profile.constraints.doubles
    there = [each for each in plan.workouts_on(day) if each.is_open]
    if any(each.kind == "race" for each in (workout, *there)):
        raise CoachError(RACE_STAYS)
    can_swap = workout.is_open and workout.date >= situation.today
    swapped = [each for each in there if can_swap and (not doubles or each.sport == workout.sport)]
    return moving(workout, day, because), *(moving(each, workout.date, because) for each in swapped)


def require_ahead(plan: Plan, day: date, today: date) -> None:
    if day < today:
        raise CoachError(f"{day_text(day)} has passed. Choose today or a later day.")
    require_inside(plan, day)


def away_change(plan: Plan | None, profile: Profile, days: DateRange, today: date) -> Change:
    """Workouts on those days go, and are not made up. A race stays, since people travel to races."""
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
    when = (
        f"on {day_text(days.first)}"
        if days.first == days.last
        else f"from {day_text(days.first)} to {day_text(days.last)}"
    )
    races = [f"{each.title} on {day_text(each.date)} stays" for each in within if each.kind == "race"]
    return Change(
        kind="away", what=(f"Away {when}", *map(in_words, edits), *races), edits=edits, fields=fields
    )


def away_fields(profile: Profile, away: Iterable[DateRange]) -> tuple[FieldEdit, ...]:
    return differences(profile, profile.replace(constraints=profile.constraints.replace(away=tuple(away))))

"""Makes a new plan, at once or as a change to propose."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from datetime import date

from coach.athlete.changes import breaches, make_change, taking_over
from coach.athlete.context import Context
from coach.athlete.schedule import install_plan, require_plan, schedule_of, situation_of
from coach.planning.adaptation.conditions import plan_notes
from coach.planning.adaptation.edits import field_edits
from coach.planning.generator import generate_plan
from coach.planning.season.carried_over import is_kept, rearranged
from coach.planning.season.own_workouts import own_ahead
from coach.records.base import CoachError
from coach.records.calendar import day_text, monday_of, short_day_text
from coach.records.change import Cause, Change
from coach.records.plan import Plan
from coach.records.profile import Profile
from coach.records.sports import NOUNS
from coach.records.units import Units, count_text, distance_text, duration_text
from coach.records.wording import sentence
from coach.records.workout import Workout
from coach.store.plans import ARCHIVED_PLAN, PROPOSED_PLAN


def make_plan(context: Context) -> Plan:
    """Replace the current plan, if there is one, by a new one."""
    if context.has_plan:
        make_change(context, new_plan_change(context), Cause(reason="You asked for a new plan."))
    else:
        install_plan(context, generate_plan(situation_of(context)))
    return require_plan(context)


def new_plan_change(
    context: Context, profile: Profile | None = None, first_day: date | None = None
) -> Change:
    """A new plan, with any change of profile that it assumes, ready to be proposed or made.

    Its words describe the plan alone.
    """
    previous = schedule_of(context).written if context.has_plan else None
    situation = situation_of(context, profile)
    plan = generate_plan(situation, first_day=first_day, previous=previous)
    while previous and _is_taken(context, plan.id):
        # An id follows from the plan before it, so one that was undone or is still on offer would recur.
        plan = generate_plan(situation, first_day=first_day, previous=previous.replace(id=plan.id))
    context.files.write(PROPOSED_PLAN.named(plan.id), plan)
    fields = field_edits(context.profile, profile) if profile else ()
    shown = taking_over(context, plan, profile) if previous else plan
    limits = plan_notes(plan, situation.profile.allowance)
    sizes = _sizes(previous, plan, context.today, situation.profile.units)
    own = _arrangements(previous, shown, context.today) if previous else ()
    what = (
        _in_words(plan, shown, context.today),
        *sizes,
        *own,
        *(map(sentence, limits) if limits else plan.warnings),
    )
    return Change(kind="new_plan", what=what, fields=fields, plan_id=plan.id)


def workable_plan_change(context: Context, first_day: date | None = None) -> Change | None:
    """A new plan for an offer that nobody asked for; None when no sound one can be made."""
    savepoint = context.files.savepoint()
    with suppress(CoachError):
        change = new_plan_change(context, first_day=first_day)
        if not breaches(context, change):
            return change
    context.files.roll_back_to(savepoint)
    return None


def _is_taken(context: Context, plan_id: str) -> bool:
    paths = [document.named(plan_id).path for document in (ARCHIVED_PLAN, PROPOSED_PLAN)]
    return any(context.files.read_bytes(path) is not None for path in paths)


def _in_words(plan: Plan, shown: Plan, today: date) -> str:
    """One line that describes a new plan.

    `shown` is the plan as its cards will count it, which may begin with weeks of the old one.
    """
    course = f"from {day_text(plan.starts)}"
    if len(shown.weeks) > len(plan.weeks):
        number = sum(week.start <= today for week in shown.weeks)
        stays = "stays, as" if plan.weeks[0].start > today else "is still"
        return f"A new plan {course}. This week {stays} week {number} of {len(shown.weeks)}"
    return f"A new plan of {count_text(len(plan.weeks), 'week')} {course}"


def _arrangements(old: Plan, new: Plan, today: date) -> Iterator[str]:
    kept = {each.id for each in new.workouts}
    for stays, words in ((True, "Your own workouts stay"), (False, "It has no place for your own")):
        named = [each for each in own_ahead(old, today) if (each.id in kept) == stays]
        if named:
            yield f"{words}: {', '.join(f'{each.title} on {short_day_text(each.date)}' for each in named)}"
    for stays, words in ((True, "These stay"), (False, "These no longer fit, so check those days")):
        changes = [
            f"the {'move to' if each.is_open else 'skip on'} {short_day_text(each.date)}"
            for each in rearranged(old, max(today, new.starts))
            if is_kept(each, new) == stays
        ]
        if changes:
            yield f"{words}: {', '.join(dict.fromkeys(changes))}"


def _sizes(old: Plan | None, new: Plan, today: date, units: Units) -> Iterator[str]:
    """The peak week and each sport's longest session, in what is left of the old plan and in the new."""
    before, after = (_sizes_of(plan, monday_of(today), units) for plan in (old, new))
    for name, size in after.items():
        was = before.get(name)
        yield f"{name}: {size}" if was in (None, size) else f"{name}: {was} → {size}"


def _sizes_of(plan: Plan | None, monday: date, units: Units) -> dict[str, str]:
    weeks = [week for week in (plan.weeks if plan else ()) if week.start >= monday]
    training = [
        [each for each in week.workouts if each.kind != "race" and not each.is_strength] for week in weeks
    ]
    workouts = [each for week in training for each in week]
    if not workouts:
        return {}
    sizes = {"Peak week": _size(max(training, key=lambda week: sum(w.duration_min for w in week)), units)}
    for sport in sorted({each.sport for each in workouts}, reverse=True):
        longest = max((each for each in workouts if each.sport == sport), key=lambda each: each.duration_min)
        sizes[f"Longest {NOUNS[sport]}"] = _size([longest], units)
    return sizes


def _size(workouts: Sequence[Workout], units: Units) -> str:
    time = duration_text(sum(each.duration_min for each in workouts))
    if not all(each.sport == "running" and each.distance_km for each in workouts):
        return time
    return f"{time} ({distance_text(sum(each.distance_km or 0 for each in workouts), units, 0)})"

"""Makes a new plan, at once or as a change to propose."""

from contextlib import suppress
from datetime import date

from coach.athlete.changes import breaches, make_change
from coach.athlete.context import Context
from coach.athlete.schedule import install_plan, require_plan, schedule_of, situation_of
from coach.planning.adaptation.conditions import plan_notes
from coach.planning.adaptation.edits import field_edits
from coach.planning.generator import generate_plan
from coach.planning.season.replanning import with_this_week_of
from coach.records.base import CoachError
from coach.records.calendar import day_text
from coach.records.change import Cause, Change
from coach.records.plan import Plan
from coach.records.profile import Profile
from coach.records.units import count_text, duration_text
from coach.records.wording import sentence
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
    shown = with_this_week_of(previous, plan, context.today) if previous else plan
    limits = plan_notes(plan, situation.profile.allowance)
    what = (_in_words(plan, shown), *(map(sentence, limits) if limits else plan.warnings))
    return Change(kind="new_plan", what=what, fields=fields, plan_id=plan.id)


def workable_plan_change(
    context: Context, profile: Profile | None = None, first_day: date | None = None
) -> Change | None:
    """A new plan for an offer that nobody asked for; None when no sound one can be made."""
    savepoint = context.files.savepoint()
    with suppress(CoachError):
        change = new_plan_change(context, profile, first_day)
        if not breaches(context, change):
            return change
    context.files.roll_back_to(savepoint)
    return None


def _is_taken(context: Context, plan_id: str) -> bool:
    paths = [document.named(plan_id).path for document in (ARCHIVED_PLAN, PROPOSED_PLAN)]
    return any(context.files.read_bytes(path) is not None for path in paths)


def _in_words(plan: Plan, shown: Plan) -> str:
    """One line that describes a new plan.

    `shown` is the plan as its cards will count it, which may begin with this week of the old one.
    """
    weekly = [sum(each.duration_min for each in week.workouts if each.kind != "race") for week in plan.weeks]
    course = f"from {day_text(plan.starts)}, building to {duration_text(max(weekly))} a week"
    if len(shown.weeks) > len(plan.weeks):
        return f"A new plan {course}. This week stays, as week 1 of {len(shown.weeks)}"
    return f"A new plan of {count_text(len(plan.weeks), 'week')} {course}"

"""A new plan for a new shape of week: made at once for the athlete, and proposed for anyone else."""

import re
from collections.abc import Callable, Sequence
from datetime import date, timedelta

from coach.athlete.changes import breaches, make_change
from coach.athlete.context import Context
from coach.athlete.new_plans import new_plan_change
from coach.athlete.profile import check_profile, new_warnings
from coach.athlete.profile_edits import differences
from coach.athlete.proposals import propose
from coach.athlete.schedule import schedule_of
from coach.planning.adaptation.edits import field_edits
from coach.planning.season.replanning import takeover_day
from coach.planning.wishes import regular_notes
from coach.records.base import CoachError
from coach.records.calendar import WEEKDAYS
from coach.records.change import Cause, Change, Outcome, Proposal
from coach.records.plan import Plan
from coach.records.profile import Profile
from coach.records.profile_text import regular_text
from coach.records.wording import sentence
from coach.store.plans import PROPOSED_PLAN

# A plan on offer starts on a set day, so it soon goes stale.
LASTS = timedelta(days=1)
UNCHANGED = re.compile(r": (.+) → \1$")


class Shaped(Outcome):
    """With `proposal`, nothing has changed yet. It holds the choices, and `warnings` says why."""

    proposal: Proposal | None = None


def made_or_proposed(context: Context, reason: str, *options: Change, warnings: Sequence[str] = ()) -> Shaped:
    if context.actor == "athlete" and not warnings:
        return Shaped(
            made=make_change(context, options[0], Cause(reason=reason), despite=breaches(context, options[0]))
        )
    cause = Cause(reason=" ".join(warnings) or reason, trigger="goal_change")
    return Shaped(
        proposal=propose(context, cause, *options, last_day=context.today + LASTS), warnings=tuple(warnings)
    )


def replanned(
    context: Context, after: Profile, *, at_once: bool = False, adjusted: Callable[[Plan], Plan] | None = None
) -> Change:
    """The change to this profile, with the plan that fits it. Cautions already given are left out."""
    before = context.profile
    check_profile(context, after)
    new = [each for each in after.regulars if each not in before.regulars]
    said = (
        *(f"Every week: {regular_text(each)}" for each in new),
        *(f"No longer: {regular_text(each)}" for each in before.regulars if each not in after.regulars),
        *(each.text for each in differences(before, after) if each.field != "regulars"),
        *new_warnings(before, after),
    )
    if not (said or adjusted):
        raise CoachError("That is what I already have, so nothing changes. /profile shows how things stand.")
    if not context.has_plan:
        return Change(what=said, fields=field_edits(before, after))
    old = schedule_of(context).written
    first_day = context.today if at_once or _is_due_this_week(before, after, context.today) else None
    change = new_plan_change(context, after, first_day or takeover_day(old, after.goal, context.today))
    if adjusted:
        plan = adjusted(plan_of(context, change))
        context.files.write(PROPOSED_PLAN.named(plan.id), plan)
        # The sizes that follow were those of the plan as it was generated.
        change = change.replace(what=change.what[:1])
    notes = map(sentence, regular_notes(plan_of(context, change), new, context.today))
    return change.replace(
        what=(
            *said,
            *(line for line in change.what if line not in old.warnings and not UNCHANGED.search(line)),
            *notes,
        )
    )


def plan_of(context: Context, change: Change) -> Plan:
    plan = context.files.read(PROPOSED_PLAN.named(change.plan_id or ""))
    assert plan
    return plan


def discard(context: Context, change: Change) -> None:
    """For a plan that was only tried."""
    context.files.delete(PROPOSED_PLAN.named(change.plan_id or "").path)


def _is_due_this_week(before: Profile, after: Profile, today: date) -> bool:
    """Whether a regular, a day off or a long day that changed is still to come this week."""
    days = [each.day for each in {*before.regulars} ^ {*after.regulars}]
    days += {*after.constraints.rest_days} - {*before.constraints.rest_days}
    for old, new in zip(
        *((p.constraints.long_run_day, p.constraints.long_ride_day) for p in (before, after)), strict=True
    ):
        days += [new] if new and new != old else []
    return any(WEEKDAYS.index(day) >= today.weekday() for day in days)

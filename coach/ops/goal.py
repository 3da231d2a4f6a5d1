"""Changing the goal or the limits. The new plan is proposed with them, and takes over in one tap."""

from collections.abc import Sequence
from datetime import timedelta
from typing import Annotated

from pydantic import Field

from coach.athlete.context import Context
from coach.athlete.new_plans import new_plan_change
from coach.athlete.profile import check_profile, new_warnings
from coach.athlete.profile_edits import SHAPES_THE_PLAN, changes_in_words, edited
from coach.athlete.proposals import propose
from coach.athlete.schedule import stored_plan
from coach.athlete.season_offers import take_next_offer
from coach.ops import EVERYWHERE, NoArguments, operation
from coach.ops.change_plan import Proposed
from coach.planning.adaptation import edits
from coach.planning.adaptation.recovery import Recovery
from coach.planning.season.replanning import is_made_for, takeover_day
from coach.records.base import CoachError, Record
from coach.records.change import Cause, Change, Proposal
from coach.records.profile import Profile
from coach.records.season import PlanConfirmed, RecoveryBegins, SeasonEnd

# The plan on offer starts on a set day, so it soon goes stale.
LASTS = timedelta(days=1)


class GoalEdit(Record):
    field: Annotated[str, Field(json_schema_extra={"enum": list(SHAPES_THE_PLAN)})]
    value: str = Field(description="In words: `10k on 14 March in 45:00`, `Mon and Fri`, `3-4`, `none`.")


class GoalEdits(Record):
    changes: tuple[GoalEdit, ...] = Field(min_length=1, max_length=8)


class Offer(Record):
    due: Proposal | PlanConfirmed | SeasonEnd | RecoveryBegins | None


@operation("read")
def show_goal(context: Context, arguments: NoArguments) -> Profile:
    """See or change your goal and other races"""
    return context.profile


@operation("propose", EVERYWHERE)
def change_goal(context: Context, wanted: GoalEdits) -> Proposed:
    """Propose a new goal, other race or weekly limit
    It comes with the plan that fits it; the athlete accepts with a tap.
    """
    proposal = propose_goal(context, [(edit.field, edit.value) for edit in wanted.changes])
    return Proposed(id=proposal.id, what=proposal.options[0].what)


def propose_goal(context: Context, answers: Sequence[tuple[str, str]]) -> Proposal:
    """`answers` are (topic, words), as in /profile."""
    before = after = context.profile
    for topic, words in answers:
        if topic not in SHAPES_THE_PLAN:
            raise CoachError(f"That is no goal or limit. Choose from: {', '.join(SHAPES_THE_PLAN)}.")
        after = edited(context, after, topic, words)
    check_profile(context, after)
    said = changes_in_words(before, after)
    change = _change(context, after, said)
    change = change.replace(what=tuple(dict.fromkeys([*change.what, *new_warnings(before, after)])))
    reason = "You changed your goal." if after.goal != before.goal else "You changed what your plan must fit."
    return propose(
        context, Cause(reason=reason, trigger="goal_change"), change, last_day=context.today + LASTS
    )


def _change(context: Context, after: Profile, said: list[str]) -> Change:
    before, plan = context.profile, stored_plan(context) if context.has_plan else None
    fields = edits.field_edits(before, after)
    only_the_goal = all(edit.field in ("goal", "goals") for edit in fields)
    if plan and only_the_goal and is_made_for(plan, after.goal):
        if not said:
            raise CoachError("That is what I already have, so nothing changes. Send /goal to see it.")
        return Change(what=(*said, "Your workouts stay: their targets follow your fitness."), fields=fields)
    change = new_plan_change(context, after, takeover_day(plan, after.goal, context.today))
    return change.replace(what=(*said, *change.what))


@operation("propose")
def next_offer(context: Context, arguments: NoArguments) -> Offer:
    """The season's offer or notice that is due, which is then noted as made"""
    due = take_next_offer(context)
    return Offer(due=RecoveryBegins(reason=due.reason_on(due.ended)) if isinstance(due, Recovery) else due)

"""Stores proposed changes until the athlete accepts or declines them, or they expire."""

from datetime import date, timedelta

from coach.athlete.catch_up import catch_up
from coach.athlete.changes import (
    breaches,
    limits_broken_by,
    not_ready_for,
    refuse_forced_rest,
    still_ahead,
    why_stale,
)
from coach.athlete.context import Context
from coach.athlete.profile import check_profile
from coach.athlete.schedule import current_plan_id
from coach.planning.adaptation.edits import with_fields
from coach.records.change import Author, Cause, Change, Proposal, ProposalStatus, RefusedChangeError
from coach.records.text import digest_of
from coach.store.documents import PROPOSALS
from coach.store.plans import PROPOSED_PLAN

SETTLED_KEPT = 20
UNDATED_LASTS = timedelta(days=2)


def propose(
    context: Context, cause: Cause, *options: Change, by: Author | None = None, last_day: date | None = None
) -> Proposal:
    """Check the options and store them to await a tap. By default it expires with its first workout's day."""
    catch_up(context)
    expire_proposals(context)
    for option in options:
        if stale := why_stale(context, option):
            raise RefusedChangeError(f"I cannot propose that: {stale}.")
        if option.fields:
            check_profile(context, with_fields(context.profile, option.fields))
        refuse_forced_rest(context, option)
        if broken := breaches(context, option):
            raise RefusedChangeError(
                f"That breaks a training rule, so it was not proposed. {' '.join(broken)}"
            )
        if (
            (by or context.actor) in ("model", "mcp")
            and option.edits
            and (too_much := not_ready_for(context, option))
        ):
            raise RefusedChangeError(f"That is too much, so it was not proposed. {' '.join(too_much)}")
    days = [day for option in options for day in option.dates if day >= context.today]
    count = context.files.read_or_new(PROPOSALS).count + 1
    proposal = Proposal(
        id=f"s{count}",
        revision=digest_of(context.now, [option.what for option in options]),
        by=by or context.actor,
        made_at=context.local_now.replace(microsecond=0),
        last_day=last_day or min(days, default=context.today + UNDATED_LASTS),
        plan_id=current_plan_id(context),
        cause=cause,
        options=tuple(_with_consequences(context, option) for option in options),
    )
    for older in pending_proposals(context):
        if _overlap(older, proposal):
            settle(context, older, "superseded")
    stored = context.files.read_or_new(PROPOSALS)
    context.files.write(PROPOSALS, stored.replace(count=count, proposals=(*stored.proposals, proposal)))
    return proposal


def pending_proposals(context: Context) -> tuple[Proposal, ...]:
    """Oldest first, without those whose day has passed or that the plan has moved on from."""
    unsettled = (each for each in all_proposals(context) if each.status == "pending")
    return tuple(each for each in unsettled if not _why_over(context, each))


def expire_proposals(context: Context) -> None:
    """Store the expiry of those that are no longer pending, so that a later undo cannot revive them."""
    for proposal in all_proposals(context):
        if proposal.status == "pending" and (reason := _why_over(context, proposal)):
            settle(context, proposal, "expired", reason)


def all_proposals(context: Context) -> tuple[Proposal, ...]:
    """The pending ones and the latest that were settled."""
    return context.files.read_or_new(PROPOSALS).proposals


def settle(
    context: Context, proposal: Proposal, status: ProposalStatus, outcome: str | None = None
) -> Proposal:
    for option in proposal.options:
        if option.plan_id:
            context.files.delete(PROPOSED_PLAN.named(option.plan_id).path)
    words = tuple(Change(kind=option.kind, what=option.what) for option in proposal.options)
    settled = proposal.replace(status=status, outcome=outcome, options=words)
    stored = context.files.read_or_new(PROPOSALS)
    others = [each for each in stored.proposals if each.id != proposal.id]
    past = [*(each for each in others if each.status != "pending"), settled][-SETTLED_KEPT:]
    pending = [each for each in others if each.status == "pending"]
    context.files.write(PROPOSALS, stored.replace(proposals=(*past, *pending)))
    return settled


def _why_over(context: Context, proposal: Proposal) -> str | None:
    if proposal.last_day < context.today:
        return "its day has passed"
    if proposal.options[0].edits and not still_ahead(proposal.options[0], context.today).edits:
        return "its days have passed"
    about_the_plan = proposal.workout_ids or any(option.plan_id for option in proposal.options)
    if about_the_plan and proposal.plan_id != current_plan_id(context):
        return "you have a new plan"
    reasons = (why_stale(context, still_ahead(option, context.today)) for option in proposal.options)
    return next((reason for reason in reasons if reason), None)


def _overlap(older: Proposal, newer: Proposal) -> bool:
    return bool(_subjects(older) & _subjects(newer))


def _subjects(proposal: Proposal) -> set[str]:
    """There is one proposal for each workout, each profile field and the plan as a whole."""
    subjects = proposal.workout_ids | {edit.field for option in proposal.options for edit in option.fields}
    return subjects | {"the plan" for option in proposal.options if option.plan_id}


def _with_consequences(context: Context, option: Change) -> Change:
    broken = limits_broken_by(context, option)
    if not broken:
        return option
    return option.replace(
        trade_off=f"Your plan would no longer fit: {broken[0]} /plan new makes one that does."
    )

"""Listing, accepting and declining proposed changes."""

from collections.abc import Iterable

from coach.athlete.changes import (
    breaches,
    make_change,
    still_ahead,
)
from coach.athlete.context import Context
from coach.athlete.proposals import (
    all_proposals,
    expire_proposals,
    pending_proposals,
    settle,
)
from coach.athlete.suggestions import check_triggers
from coach.ops import NoArguments, operation
from coach.planning.adaptation.edits import with_edits
from coach.records.base import CoachError, Record
from coach.records.change import Outcome, Proposal, ProposalStatus
from coach.records.plan import Plan

ALREADY: dict[ProposalStatus, str] = {
    "accepted": "You already accepted that, so nothing more was changed.",
    "declined": "You already declined that, so your plan is as it was.",
    "expired": "That suggestion has expired{because}. Nothing was changed.",
    "superseded": "A newer suggestion replaced that one, so nothing was changed. See /suggestions",
}


class Pending(Record):
    proposals: tuple[Proposal, ...]


@operation("suggest")
def suggestions(context: Context, arguments: NoArguments) -> Pending:
    """See the changes that await your decision"""
    check_triggers(context)
    return Pending(proposals=pending_proposals(context))


class Choice(Record):
    id: str
    revision: str
    option: int = 1


@operation("write")
def accept_proposal(context: Context, choice: Choice) -> Outcome:
    """Accept a suggested change"""
    proposal = _chosen(context, choice)
    if proposal.status != "pending":
        return _already(proposal)
    if not 1 <= choice.option <= len(proposal.options):
        raise CoachError("That suggestion has no such option. Send /suggestions to see it again.")
    change = still_ahead(proposal.options[choice.option - 1], context.today)
    if broken := breaches(context, change):
        reason = f"it would now break a training rule. {' '.join(broken)}"
        return _already(settle(context, proposal, "expired", reason))
    made = make_change(context, change, proposal.cause, proposed_by=proposal.by)
    settle(context, proposal, "accepted")
    return Outcome(made=made)


@operation("write")
def decline_proposal(context: Context, choice: Choice) -> Outcome:
    """Decline a suggested change"""
    proposal = _chosen(context, choice)
    if proposal.status != "pending":
        return _already(proposal)
    settle(context, proposal, "declined")
    return Outcome(note="Your plan stays as it is.")


def _chosen(context: Context, choice: Choice) -> Proposal:
    expire_proposals(context)
    for proposal in all_proposals(context):
        if (proposal.id, proposal.revision) == (choice.id, choice.revision):
            return proposal
    raise CoachError("That suggestion is no longer on offer, so nothing was changed. See /suggestions")


def _already(proposal: Proposal) -> Outcome:
    because = f": {proposal.outcome.rstrip('.')}" if proposal.outcome else ""
    return Outcome(note=ALREADY[proposal.status].format(because=because))


@operation("read")
def open_proposals(context: Context, arguments: NoArguments) -> Pending:
    """The proposals that await a decision, without looking for new suggestions"""
    return Pending(proposals=pending_proposals(context))


@operation("suggest")
def new_suggestions(context: Context, arguments: NoArguments) -> Pending:
    """The suggestions that new training has just raised"""
    return Pending(proposals=tuple(check_triggers(context)))


@operation("write")
def supersede_proposal(context: Context, proposal: Proposal) -> Proposal:
    """Withdraw a proposal that a newer one replaces"""
    return settle(context, proposal, "superseded")


def proposals_by_id(context: Context) -> dict[str, Proposal]:
    """The pending ones and the latest that were settled."""
    return {proposal.id: proposal for proposal in all_proposals(context)}


def plan_if_accepted(plan: Plan, proposals: Iterable[Proposal]) -> Plan:
    """The plan with the first option of each. Nothing is stored."""
    return with_edits(plan, (edit for proposal in proposals for edit in proposal.options[0].edits))

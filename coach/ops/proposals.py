"""Listing, accepting and declining proposed changes."""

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
from coach.records.base import CoachError, Record
from coach.records.change import Outcome, Proposal, ProposalStatus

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

"""Puts a proposal to the athlete, so that a button or a typed yes or no settles it."""

from collections.abc import Callable

from bot.session.state import Question
from bot.session.turn import Turn
from bot.views.proposals import proposal_card
from bot.views.reply import Reply
from coach.ops.suggestions import check_triggers
from coach.records.change import Outcome, Proposal


def offer_new(turn: Turn) -> bool:
    """Check the triggers after new data and offer what they raise. Says whether there was anything."""
    raised = check_triggers(turn.context)
    for proposal in raised:
        offer(turn, proposal)
    return bool(raised)


def past_shown_warnings(turn: Turn, change: Callable[[bool], Outcome], *, anyway: bool) -> Outcome:
    """Run `change(anyway)`. Do it anyway goes past only the warnings that it was shown with."""
    outcome = change(False)
    return change(True) if anyway and outcome.warnings and turn.was_shown_with(outcome.warnings) else outcome


def offer(turn: Turn, proposal: Proposal) -> None:
    ask_about(turn, proposal_card(proposal), proposal)


def ask_about(turn: Turn, reply: Reply, proposal: Proposal) -> None:
    """Say a reply that shows a proposal, so that a typed yes or no settles it too."""
    key = f"{proposal.id} {proposal.revision}"
    on_yes = f"accept {key}" if len(proposal.options) == 1 else "/suggestions"
    turn.ask(reply, Question(on_yes=on_yes, on_no=f"decline {key}"))

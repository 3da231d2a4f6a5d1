"""/suggestions, and the buttons of every proposal."""

from collections.abc import Sequence

from bot.core import tickets
from bot.core.dispatch import handles
from bot.core.json_output import proposal_json
from bot.core.proposals import (
    Accept,
    Decline,
    offer,
    outcome_reply,
    proposal_card,
    proposal_text,
)
from bot.core.registry import ChatCommand, CliCommand, feature
from bot.core.reply import Reply, lines, paragraphs
from bot.core.shared_actions import LeavePlan
from bot.core.turn import Turn
from coach.athlete.context import Context
from coach.ops.proposals import Choice, Pending, accept_proposal, decline_proposal, suggestions
from coach.ops.undo import recent_changes
from coach.records.calendar import short_day_text
from coach.records.change import Author, LoggedChange

CHANGES_LISTED = 5
AUTHORS: dict[Author, str] = {
    "athlete": "you",
    "coach": "coach",
    "model": "assistant",
    "mcp": "connected app",
}


def _show_pending(turn: Turn, result: Pending) -> None:
    pending = result.proposals
    if len(pending) == 1:
        offer(turn, pending[0])
    elif pending:
        # With several on screen, a typed "yes" could mean any of them.
        for proposal in pending:
            turn.say(proposal_card(proposal))
    else:
        turn.say(nothing_pending(recent_changes(turn.context).changes[:CHANGES_LISTED]))


@handles(Accept)
def on_accept(turn: Turn, action: Accept) -> None:
    option = 1 if action.option is None else action.option
    choice = Choice(id=action.proposal_id, revision=action.revision, option=option)
    turn.say(outcome_reply(accept_proposal(turn.context, choice)))


@handles(Decline)
def on_decline(turn: Turn, action: Decline) -> None:
    choice = Choice(id=action.proposal_id, revision=action.revision)
    turn.say(outcome_reply(decline_proposal(turn.context, choice)))


@handles(LeavePlan)
def on_leave_plan(turn: Turn, action: LeavePlan) -> None:
    tickets.withdraw(turn.context)
    turn.say("Fine, your plan stays as it is.")


def nothing_pending(recent: Sequence[LoggedChange]) -> Reply:
    log = [
        f"• {short_day_text(each.at.date())}, by {AUTHORS[each.by]}{' (undone)' if each.undone else ''}: "
        + "; ".join(each.change.what[:2])
        + (" …" if len(each.change.what) > 2 else "")
        for each in recent
    ]
    return Reply(paragraphs("Nothing awaits your decision.", lines("Latest changes:", *log) if log else None))


def _cli_text(pending: Pending, context: Context) -> str:
    if not pending.proposals:
        return "Nothing awaits your decision."
    return paragraphs(
        *map(proposal_text, pending.proposals), "To decide, send /suggestions in `coachline chat`."
    )


feature(
    suggestions,
    chat=ChatCommand("suggestions", "Changes", 4, show=_show_pending),
    cli=CliCommand(
        "suggestions",
        text=_cli_text,
        json=lambda pending, _: [proposal_json(proposal) for proposal in pending.proposals],
    ),
)

"""Proposed plan changes and their receipts, as any feature shows them."""

from collections.abc import Callable

from bot.core.actions import Action, RiskyAction
from bot.core.reply import Button, ButtonRows, Reply, lines, paragraphs, rows
from bot.core.shared_actions import LeavePlan
from bot.core.turn import Question, Turn
from coach.records.change import Change, LoggedChange, Outcome, Proposal

MOST_LINES = 14
TODAY = Button("Today", "/today")
WEEK = Button("This week", "/week")


class Accept(Action):
    wire = "accept {proposal_id} {revision} {option}"
    proposal_id: str
    revision: str
    option: int | None = None


class Decline(Action):
    wire = "decline {proposal_id} {revision}"
    proposal_id: str
    revision: str


class UndoPlanChange(RiskyAction):
    wire = "undo {change_id} {revision} {anyway:anyway}"
    change_id: str
    revision: str


def proposal_card(proposal: Proposal) -> Reply:
    heading = "Suggestion" if proposal.by == "coach" else "Proposed change"
    text = paragraphs(heading, proposal_text(proposal), "Nothing changes until you choose.")
    return Reply(text, proposal_buttons(proposal), heading=True)


def proposal_text(proposal: Proposal) -> str:
    if len(proposal.options) == 1:
        only = proposal.options[0]
        return lines(proposal.cause.reason, _what(only), only.trade_off)
    options = [_option_line(option) for option in proposal.options]
    return lines(proposal.cause.reason, *options)


def proposal_buttons(proposal: Proposal) -> ButtonRows:
    accept, decline = _answers_to(proposal)
    if len(proposal.options) == 1:
        choices = [Button("Accept", accept)]
    else:
        choices = [
            Button(option.label or f"Option {number}", accept.replace(option=number))
            for number, option in enumerate(proposal.options, start=1)
        ]
    return rows([*choices, Button("Decline", decline)], per_row=2)


def outcome_reply(outcome: Outcome) -> Reply:
    if outcome.made:
        return receipt(outcome.made, outcome.note)
    return Reply(outcome.note or "Nothing was changed.", rows([TODAY, WEEK]))


def change_or_warn(
    turn: Turn, action: RiskyAction, change: Callable[[bool], Outcome], *fitting: Button
) -> None:
    """Run `change(anyway)` and say its outcome. If it warns, offer to do it anyway.

    That button goes past only the warnings that it was shown with.
    """
    outcome = change(False)
    if action.anyway and outcome.warnings and action.was_shown_with(outcome.warnings):
        outcome = change(True)
    if outcome.made or not outcome.warnings:
        turn.say(outcome_reply(outcome))
        return
    text = lines(
        "Nothing has changed yet. I advise against this:", *(f"• {each}" for each in outcome.warnings)
    )
    go_on = Button("Do it anyway", action.replace(anyway=True).stamped(outcome.warnings))
    turn.say(Reply(text, rows([*fitting, go_on, Button("Leave it", LeavePlan())])))


def receipt(made: LoggedChange, note: str | None = None) -> Reply:
    kind = made.change.kind
    heading = "Undone." if kind == "undo" else "Noted." if kind == "keep" else "Plan changed."
    warned = "I logged that you chose this despite my warning." if made.despite else None
    undo = [] if kind in ("undo", "keep") else [undo_button(made)]
    return Reply(paragraphs(lines(heading, _what(made.change)), note, warned), rows([*undo, TODAY, WEEK]))


def undo_button(made: LoggedChange) -> Button:
    return Button("Undo", UndoPlanChange(change_id=made.id, revision=made.revision))


def _option_line(option: Change) -> str:
    return f"• {'; '.join(option.what).rstrip('.')}. {option.trade_off or ''}".rstrip()


def _what(change: Change) -> str:
    hidden = len(change.what) - MOST_LINES
    return lines(*change.what[:MOST_LINES], f"… and {hidden} more" if hidden > 0 else None)


def offer(turn: Turn, proposal: Proposal) -> None:
    ask_about(turn, proposal_card(proposal), proposal)


def ask_about(turn: Turn, reply: Reply, proposal: Proposal) -> None:
    """Say a reply that shows a proposal, so that a typed yes or no settles it too."""
    accept, decline = _answers_to(proposal)
    turn.ask(reply, Question(on_yes=accept if len(proposal.options) == 1 else "/suggestions", on_no=decline))


def _answers_to(proposal: Proposal) -> tuple[Accept, Decline]:
    return Accept(proposal_id=proposal.id, revision=proposal.revision), Decline(
        proposal_id=proposal.id, revision=proposal.revision
    )

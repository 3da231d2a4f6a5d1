"""Proposed plan changes and their receipts, as any feature shows them."""

from collections.abc import Callable

from bot.core.reply import Button, ButtonRows, Reply, lines, paragraphs, rows, stamped
from bot.core.turn import Question, Turn
from coach.records.change import Change, LoggedChange, Outcome, Proposal

MOST_LINES = 14
TODAY = Button("Today", "/today")
WEEK = Button("This week", "/week")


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
    key = f"{proposal.id} {proposal.revision}"
    if len(proposal.options) == 1:
        choices = [Button("Accept", f"accept {key}")]
    else:
        choices = [
            Button(option.label or f"Option {number}", f"accept {key} {number}")
            for number, option in enumerate(proposal.options, start=1)
        ]
    return rows([*choices, Button("Decline", f"decline {key}")], per_row=2)


def outcome_reply(outcome: Outcome, anyway: str | None = None) -> Reply:
    """`anyway` is the action that makes the change in spite of its warnings."""
    if outcome.made:
        return receipt(outcome.made, outcome.note)
    if outcome.warnings and anyway:
        text = lines(
            "Nothing has changed yet. I advise against this:", *(f"• {each}" for each in outcome.warnings)
        )
        go_on = Button("Do it anyway", stamped(anyway, outcome.warnings))
        return Reply(text, rows([go_on, Button("Leave it", "leave_plan")]))
    return Reply(outcome.note or "Nothing was changed.", rows([TODAY, WEEK]))


def receipt(made: LoggedChange, note: str | None = None) -> Reply:
    kind = made.change.kind
    heading = "Undone." if kind == "undo" else "Noted." if kind == "keep" else "Plan changed."
    warned = "I logged that you chose this despite my warning." if made.despite else None
    undo = [] if kind in ("undo", "keep") else [undo_button(made)]
    return Reply(paragraphs(lines(heading, _what(made.change)), note, warned), rows([*undo, TODAY, WEEK]))


def undo_button(made: LoggedChange) -> Button:
    return Button("Undo", f"undo {made.id} {made.revision}")


def _option_line(option: Change) -> str:
    return f"• {'; '.join(option.what).rstrip('.')}. {option.trade_off or ''}".rstrip()


def _what(change: Change) -> str:
    hidden = len(change.what) - MOST_LINES
    return lines(*change.what[:MOST_LINES], f"… and {hidden} more" if hidden > 0 else None)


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

"""Proposals with their buttons, and receipts for the changes that were made."""

from collections.abc import Sequence

from bot.views.reply import Button, ButtonRows, Reply, lines, paragraphs, rows, stamped
from coach.records.calendar import short_day_text
from coach.records.change import Author, Change, LoggedChange, Outcome, Proposal

MOST_LINES = 14
AUTHORS: dict[Author, str] = {
    "athlete": "you",
    "coach": "coach",
    "model": "assistant",
    "mcp": "connected app",
}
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


def nothing_pending(recent: Sequence[LoggedChange]) -> Reply:
    log = [
        f"• {short_day_text(each.at.date())}, by {AUTHORS[each.by]}{' (undone)' if each.undone else ''}: "
        + "; ".join(each.change.what[:2])
        + (" …" if len(each.change.what) > 2 else "")
        for each in recent
    ]
    return Reply(paragraphs("Nothing awaits your decision.", lines("Latest changes:", *log) if log else None))


def _option_line(option: Change) -> str:
    return f"• {'; '.join(option.what).rstrip('.')}. {option.trade_off or ''}".rstrip()


def _what(change: Change) -> str:
    hidden = len(change.what) - MOST_LINES
    return lines(*change.what[:MOST_LINES], f"… and {hidden} more" if hidden > 0 else None)

"""/suggestions and /undo, and the buttons of every proposal."""

from collections.abc import Sequence

from bot.core import tickets
from bot.core.json_output import proposal_json
from bot.core.proposals import offer, outcome_reply, past_shown_warnings, proposal_card, proposal_text
from bot.core.registry import ChatCommand, CliCommand, action, feature
from bot.core.reply import Reply, lines, paragraphs
from bot.core.turn import Turn
from bot.core.words import unused_text
from coach.athlete.changes import latest_changes
from coach.athlete.context import Context
from coach.ops.proposals import Choice, Pending, accept_proposal, decline_proposal, suggestions
from coach.ops.undo import WhichChange, change_to_undo, undo
from coach.records.base import CoachError
from coach.records.calendar import short_day_text
from coach.records.change import Author, LoggedChange
from coach.sources.unused_words import telling_words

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
        turn.say(nothing_pending(latest_changes(turn.context)[:CHANGES_LISTED]))


def on_undo_command(turn: Turn, words: str) -> None:
    if unused := telling_words(words, "last latest"):
        raise CoachError(
            f"{unused_text(unused)} Nothing was undone: /undo alone takes back the newest change."
        )
    latest = change_to_undo(turn.context)
    on_undo(turn, f"{latest.id} {latest.revision}")


@action("undo")
def on_undo(turn: Turn, words: str) -> None:
    change_id, revision, rest = _key(words)
    outcome = past_shown_warnings(
        turn,
        lambda anyway: undo(turn.context, WhichChange(id=change_id, revision=revision, anyway=anyway)),
        anyway=rest == "anyway",
    )
    turn.say(outcome_reply(outcome, f"undo {change_id} {revision} anyway"))


@action("accept")
def on_accept(turn: Turn, words: str) -> None:
    proposal_id, revision, option = _key(words)
    choice = Choice.model_validate({"id": proposal_id, "revision": revision, "option": option or 1})
    turn.say(outcome_reply(accept_proposal(turn.context, choice)))


@action("decline")
def on_decline(turn: Turn, words: str) -> None:
    proposal_id, revision, _ = _key(words)
    turn.say(outcome_reply(decline_proposal(turn.context, Choice(id=proposal_id, revision=revision))))


@action("leave_plan")
def on_leave_plan(turn: Turn, words: str) -> None:
    tickets.withdraw(turn.context)
    turn.say("Fine, your plan stays as it is.")


def _key(words: str) -> tuple[str, str, str]:
    parts = words.split()
    if len(parts) not in (2, 3):
        raise CoachError("That button no longer works. Send /suggestions to see what awaits you.")
    return parts[0], parts[1], "".join(parts[2:])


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


feature(undo, chat=ChatCommand("undo", "Changes", 6, handler=on_undo_command))

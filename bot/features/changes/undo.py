"""/undo, and the Undo button on the receipt of any change to the plan."""

from bot.core.dispatch import handles
from bot.core.proposals import UndoPlanChange, change_or_warn
from bot.core.registry import ChatCommand, feature
from bot.core.turn import Turn
from bot.core.words import unused_text
from coach.language.unused_words import telling_words
from coach.ops.undo import WhichChange, change_to_undo, undo
from coach.records.base import CoachError


def on_undo_command(turn: Turn, words: str) -> None:
    if unused := telling_words(words, "last latest"):
        raise CoachError(
            f"{unused_text(unused)} Nothing was undone: /undo alone takes back the newest change."
        )
    latest = change_to_undo(turn.context)
    on_undo(turn, UndoPlanChange(change_id=latest.id, revision=latest.revision))


@handles(UndoPlanChange)
def on_undo(turn: Turn, action: UndoPlanChange) -> None:
    which = WhichChange(id=action.change_id, revision=action.revision)
    change_or_warn(turn, action, lambda anyway: undo(turn.context, which.replace(anyway=anyway)))


feature(undo, chat=ChatCommand("undo", "Changes", 6, handler=on_undo_command))

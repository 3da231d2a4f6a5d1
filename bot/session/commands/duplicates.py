"""Asks about a possible duplicate, and takes the answer."""

from bot.session.handlers import action
from bot.session.questions import ask_about_pair
from bot.session.turn import Turn
from bot.views.duplicates import settled_text
from coach.ops.duplicates import DuplicateAnswer, open_pairs, settle_duplicate


def ask_about_duplicate(turn: Turn) -> bool:
    """Ask about the newest pair, if there is one."""
    pairs = open_pairs(turn.context)
    if pairs:
        ask_about_pair(turn, pairs[0])
    return bool(pairs)


@action("duplicate")
def answer_duplicate(turn: Turn, words: str) -> None:
    first_id, second_id, verdict = (*words.split(), "", "", "")[:3]
    answer = DuplicateAnswer(first_id=first_id, second_id=second_id, same=verdict == "same")
    settled = settle_duplicate(turn.context, answer)
    turn.say(settled_text(settled, turn.units))
    if settled.outcome != "already_settled":
        ask_about_duplicate(turn)

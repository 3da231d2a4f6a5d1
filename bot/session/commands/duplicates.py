"""/duplicates: asks about a possible duplicate, and takes the answer."""

from bot.session.handlers import action, command
from bot.session.questions import ask_about_pair
from bot.session.turn import Turn
from bot.views.duplicates import settled_text
from coach.ops.recordings import DuplicateAnswer, possible_duplicates, settle_duplicate
from coach.ops.registry import NoArguments


def ask_about_duplicate(turn: Turn) -> bool:
    """Ask about the newest pair, if there is one."""
    pairs = possible_duplicates(turn.context, NoArguments()).pairs
    if pairs:
        ask_about_pair(turn, pairs[0])
    return bool(pairs)


@command("duplicates", possible_duplicates, takes_words=False)
def on_duplicates(turn: Turn, words: str) -> None:
    """The coach asks of its own accord only about recent ones."""
    if not ask_about_duplicate(turn):
        turn.say("Nothing in your log looks as if it counts twice.")


@action("duplicate")
def answer_duplicate(turn: Turn, words: str) -> None:
    first_id, second_id, verdict = (*words.split(), "", "", "")[:3]
    answer = DuplicateAnswer(first_id=first_id, second_id=second_id, same=verdict == "same")
    settled = settle_duplicate(turn.context, answer)
    turn.say(settled_text(settled, turn.units))
    if settled.outcome != "already_settled":
        ask_about_duplicate(turn)

"""Reading the words after a command, and naming those that had no effect."""

import re
from datetime import date

from bot.core.reply import Button, Reply, rows
from bot.core.shared_actions import Cancel
from bot.core.turn import Question, Turn
from coach.language.unused_words import telling_words
from coach.records.base import CoachError
from coach.records.text import one_line

LONGEST_QUOTE = 60
CANCEL = re.compile(r"(?i)\W*(?:cancel|back|skip|never ?mind|leave it|keep it)\W*")


def unused_text(words: str) -> str:
    quote = one_line(words)
    return f'I did not use "{quote[:LONGEST_QUOTE]}{"…" if len(quote) > LONGEST_QUOTE else ""}".'


def say_unused(turn: Turn, leftover: str, why: str = "", *, shown: str = "") -> None:
    """Name what a command did not read. Small words, and those that `shown` repeats, need no remark."""
    if words := telling_words(leftover, shown):
        turn.say(f"{unused_text(words)} {why}".strip())


def day_in(turn: Turn, words: str, example: str, also_read: str = "") -> date:
    """The day that the words name. It says which it did not use, apart from those in `also_read`."""
    # Its patterns take a tenth of the time that `coachline today` needs to start.
    from coach.language import vocabulary

    found = vocabulary.find_date(words, turn.context.today, "future")
    if found is None:
        raise CoachError(f"I could not find a day in that. Try {example}")
    say_unused(turn, vocabulary.without(words, found), shown=also_read)
    return found.value


def ask_yes_or_no(turn: Turn, text: str, yes: Button) -> bool:
    """Ask a question that takes a plain yes or a tap. Returns True, for callers that report having asked."""
    question = Question(on_yes=yes.action, on_no=Cancel(), plain_yes=True)
    turn.ask(Reply(text, rows([yes, Button("No", Cancel())])), question)
    return True

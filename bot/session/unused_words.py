"""No command drops words silently."""

from bot.session.turn import Turn
from bot.views.unused_words import unused_text
from coach.sources.unused_words import telling_words


def say_unused(turn: Turn, leftover: str, why: str = "", *, shown: str = "") -> None:
    """Name what a command did not read. Small words, and those that `shown` repeats, need no remark."""
    if words := telling_words(leftover, shown):
        turn.say(f"{unused_text(words)} {why}".strip())

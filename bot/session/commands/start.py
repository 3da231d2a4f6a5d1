"""/start, and the buttons of onboarding."""

from bot.session.handlers import action, command
from bot.session.onboarding import flow
from bot.session.turn import Turn
from bot.session.unused_words import say_unused
from coach.ops.onboarding import onboarding_standing


@command("start", onboarding_standing, example="/start over")
def start(turn: Turn, words: str) -> None:
    if words.lower() in ("over", "again"):
        flow.begin(turn)
    else:
        # A newcomer's word may be a join code.
        if turn.context.has_profile:
            say_unused(turn, words, "/start over asks the questions again.")
        flow.begin_or_resume(turn)


@action("setup")
def answer_with_button(turn: Turn, words: str) -> None:
    asked, _, label = words.partition(" ")
    flow.press(turn, asked, label)


@action("setup_part")
def show_part(turn: Turn, group: str) -> None:
    flow.show_part(turn, group)


@action("setup_ask")
def ask_again(turn: Turn, topic: str) -> None:
    flow.reopen(turn, topic)

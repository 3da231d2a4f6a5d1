"""/reset."""

from bot.agent.spend import SPEND_FOLDER
from bot.session import dispatch
from bot.session.commands.access import other_chats, unlink
from bot.session.commands.disconnect import signing_out_afterwards
from bot.session.handlers import command, confirmed_action
from bot.session.state import Question
from bot.session.turn import Turn
from bot.session.unused_words import say_unused
from bot.views.reply import Button, Reply, paragraphs, rows
from coach.ops.own_data import Spared, reset

ERASE = "erase_everything"
HARD_RESET_PHRASE = "confirm hard reset"
# Without these, a message that is delivered again would be handled again,
# and a reset would renew the day's allowance of tokens.
SPARED = Spared(prefixes=("chat/inbox/", "chat/handled.yaml", f"{SPEND_FOLDER}/"))


@command("reset", reset, example="/reset soft")
def choose_reset(turn: Turn, words: str) -> None:
    if words.lower() == "soft":
        dispatch.run(turn, "new_plan")
    elif words.lower() == "hard":
        warning = paragraphs(
            "This erases your profile, activities, plans, memories and connections for good. "
            "Send /export first if you want a copy.",
            "Your other chats are unlinked too. /link joins them again." if other_chats(turn) else None,
            f"To go ahead, type: {HARD_RESET_PHRASE}",
        )
        turn.ask(warning, Question(on_yes=ERASE, phrase=HARD_RESET_PHRASE))
    else:
        say_unused(turn, words)
        text = paragraphs(
            "A soft reset archives your plan and makes a new one from your history.",
            "A hard reset erases everything I have about you.",
        )
        turn.say(
            Reply(text, rows([Button("Soft reset", "/reset soft"), Button("Hard reset", "/reset hard")]))
        )


@confirmed_action(ERASE)
def erase_everything(turn: Turn, words: str) -> None:
    unlink(turn, other_chats(turn))
    with signing_out_afterwards(turn):
        reset(turn.context, SPARED)
    turn.say(Reply("Everything of yours is erased.", rows([Button("Start again", "/start")])))

"""/usage: what the model has cost, for the owner."""

from bot.agent.usage import model_usage, usage_reply
from bot.session.handlers import command
from bot.session.turn import Turn
from coach.ops.registry import NoArguments


@command("usage", model_usage, owner_only=True, takes_words=False)
def usage(turn: Turn, words: str) -> None:
    turn.say(usage_reply(model_usage(turn.context, NoArguments()), turn.settings))

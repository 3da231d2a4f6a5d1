"""/help: the commands, from the same table as the channels' menus."""

from bot.core.glossary import meaning_of
from bot.core.registry import Command, command, commands, commands_for
from bot.core.reply import Button, Reply, lines, paragraphs, rows
from bot.core.turn import Turn
from coach.athlete.context import Context
from coach.ops import NoArguments, operation
from coach.records.base import Record

TOPICS = {
    "Training": ("today", "tomorrow", "week", "plan", "log", "last", "checkin", "workout"),
    "Progress": ("status", "zones", "predict", "compare", "trends", "records", "intensity", "report"),
    "Changes": ("move", "skip", "away", "suggestions", "nextweek", "undo", "goal"),
    "Health": ("sick", "injured", "recovered"),
}
OTHER_TOPIC = "You and your data"


class Topics(Record):
    commands: dict[str, tuple[str, ...]]


@operation("read", frozenset({"chat"}))
def list_commands(context: Context, arguments: NoArguments) -> Topics:
    """List the commands, or explain one"""
    placed = {name for names in TOPICS.values() for name in names}
    return Topics(commands=TOPICS | {OTHER_TOPIC: tuple(sorted(commands().keys() - placed))})


@command("help", list_commands, example="/help log")
def show_help(turn: Turn, words: str) -> None:
    allowed = commands_for(turn)
    if asked := allowed.get(words.lower().lstrip("/")):
        turn.say(lines(_line(asked), asked.example and f"For example: {asked.example}"))
        return
    if words:
        unknown = "That is no command or training word that I know. /help alone lists the commands."
        turn.say(meaning_of(words) or unknown)
        return
    sections = [
        lines(topic, *(_line(allowed[name]) for name in names if name in allowed))
        for topic, names in list_commands(turn.context, NoArguments()).commands.items()
    ]
    files = lines(
        "Send me a FIT, TCX, GPX, CSV or zip file and I import it.",
        "For an example, or what a word means: /help move, /help load",
    )
    buttons = rows([Button("Today", "/today"), Button("This week", "/week"), Button("Status", "/status")])
    turn.say(Reply(paragraphs("What I can do", *sections, files), buttons, heading=True))


def _line(entry: Command) -> str:
    return f"/{entry.name} - {entry.summary}"

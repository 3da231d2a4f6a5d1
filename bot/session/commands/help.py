"""/help: the commands, from the same table as the channels' menus."""

from bot.session.dispatch import is_owner
from bot.session.handlers import Command, command, commands
from bot.session.turn import Turn
from bot.views.reply import Button, Reply, lines, paragraphs, rows
from coach.ops.context import Context
from coach.ops.registry import NoArguments, operation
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
    topics = {topic: tuple(name for name in names if name in commands()) for topic, names in TOPICS.items()}
    return Topics(commands=topics | {OTHER_TOPIC: tuple(sorted(commands().keys() - placed))})


@command("help", list_commands, example="/help log")
def show_help(turn: Turn, words: str) -> None:
    allowed = {name: entry for name, entry in commands().items() if is_owner(turn) or not entry.owner_only}
    if asked := allowed.get(words.lower().lstrip("/")):
        turn.say(lines(_line(asked), asked.example and f"For example: {asked.example}"))
        return
    sections = [
        lines(topic, *(_line(allowed[name]) for name in names if name in allowed))
        for topic, names in list_commands(turn.context, NoArguments()).commands.items()
    ]
    files = "Send me a FIT, TCX, GPX, CSV or zip file and I import it."
    buttons = rows([Button("Today", "/today"), Button("This week", "/week"), Button("Status", "/status")])
    turn.say(Reply(paragraphs("What I can do", *sections, files), buttons, heading=True))


def _line(entry: Command) -> str:
    return f"/{entry.name} - {entry.summary}"

"""/help: the commands by section, an example of one, or what a word means."""

from itertools import groupby, pairwise

from bot.core.glossary import meaning_of
from bot.core.registry import ChatCommand, Command, commands, commands_for, feature
from bot.core.reply import Button, Reply, lines, paragraphs, rows
from bot.core.turn import Turn
from bot.features.notes import note_card
from bot.sentences.slots import Filling, slot
from coach.athlete.context import Context
from coach.ops import NoArguments, operation
from coach.ops.notes import Topic, coaching_note, topic_named, topics
from coach.records.base import Record
from coach.records.text import words_of

ASKING = {"what", "whats", "is", "are", "does", "do", "explain", "define", "a", "an", "the", "mean", "means"}


class Sections(Record):
    commands: dict[str, tuple[str, ...]]


@operation("read", frozenset({"chat"}))
def list_commands(context: Context, arguments: NoArguments) -> Sections:
    """List the commands, or explain one"""
    by_section = groupby(commands().values(), key=lambda entry: entry.section)
    return Sections(
        commands={section: tuple(entry.name for entry in entries) for section, entries in by_section}
    )


def on_help(turn: Turn, words: str) -> None:
    allowed = commands_for(turn)
    if asked := allowed.get(words.lower().lstrip("/")):
        turn.say(lines(_line(asked), asked.example and f"For example: {asked.example}"))
        return
    if topic := topic_named(words):
        turn.say(note_card(coaching_note(turn.context, Topic(topic=topic)), turn.context))
        return
    if words:
        unknown = "That is no command or training word that I know. /help alone lists the commands."
        turn.say(meaning_of(words) or unknown)
        return
    sections = [
        lines(section, *(_line(allowed[name]) for name in names if name in allowed))
        for section, names in list_commands(turn.context).commands.items()
    ]
    files = lines(
        "Send me a FIT, TCX, GPX, CSV, xlsx or zip file and I import it.",
        "For an example, or what a word means: /help move, /help load",
        f"For a short note, /help and one of: {', '.join(topics())}",
    )
    buttons = rows([Button("Today", "/today"), Button("This week", "/week"), Button("Status", "/status")])
    turn.say(Reply(paragraphs("What I can do", *sections, files), buttons, heading=True))


@slot
def term(turn: Turn, text: str) -> Filling | None:
    """The training word that is all that a question asks about."""
    words = [word for word in words_of(text) if word not in ASKING]
    names = (" ".join(words), " ".join(word for word in words if word not in ("run", "ride")))
    return next((Filling(name, name) for name in names if meaning_of(name) or name in topics()), None)


@slot
def term_named(turn: Turn, text: str) -> Filling | None:
    """The first training word in the message."""
    words = words_of(text)
    names = [*map(" ".join, pairwise(words)), *(word for word in words if len(word) > 2)]
    return next((Filling(name, name) for name in names if meaning_of(name)), None)


@slot
def note_topic(turn: Turn, text: str) -> Filling | None:
    """The first topic in the message that has a note."""
    words = words_of(text)
    named = filter(None, map(topic_named, [*map(" ".join, pairwise(words)), *words]))
    return next((Filling(topic, topic) for topic in named), None)


def _line(entry: Command) -> str:
    return f"/{entry.name} - {entry.summary}"


feature(list_commands, chat=ChatCommand("help", example="/help log", handler=on_help))

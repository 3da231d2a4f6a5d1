"""/help: the essential commands, the others by section, an example of one, or what a word means."""

from itertools import groupby, pairwise

from bot.core.glossary import meaning_of
from bot.core.registry import (
    ESSENTIALS,
    SECTIONS,
    ChatCommand,
    Command,
    Section,
    commands,
    commands_for,
    feature,
)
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
SECTION_WORDS: dict[str, Section] = dict(
    zip(("training", "progress", "changes", "health", "account"), SECTIONS, strict=True)
)
FOOTNOTES: dict[Section, str] = {
    "Training": "Send me a FIT, TCX, GPX, CSV, xlsx or zip file and I import it.",
    "Progress": "For what a word means: /help load, /help readiness",
    "Changes": "For an example of any command: /help move",
}


class Sections(Record):
    commands: dict[Section, tuple[str, ...]]


@operation("read", frozenset({"chat"}))
def list_commands(context: Context, arguments: NoArguments) -> Sections:
    """See what I can do, or what a command or word means"""
    by_section = groupby(commands().values(), key=lambda entry: entry.section)
    return Sections(
        commands={section: tuple(entry.name for entry in entries) for section, entries in by_section}
    )


def on_help(turn: Turn, words: str) -> None:
    name = words.lower().lstrip("/")
    if not words:
        turn.say(_first_page())
    elif asked := commands_for(turn).get(name):
        turn.say(lines(_line(asked), asked.example and f"For example: {asked.example}"))
    elif name in (*SECTION_WORDS, "all"):
        sections = SECTIONS if name == "all" else (SECTION_WORDS[name],)
        turn.say(Reply(paragraphs(*(_section_text(turn, each) for each in sections)), heading=name != "all"))
    elif name == "tips":
        buttons = (Button(topic.capitalize(), f"/help {topic}") for topic in topics())
        turn.say(Reply("Pick a topic for a short note.", rows(buttons)))
    elif topic := topic_named(words):
        turn.say(note_card(coaching_note(turn.context, Topic(topic=topic)), turn.context))
    else:
        unknown = "That is no command or training word that I know. /help all lists the commands."
        turn.say(meaning_of(words) or unknown)


def _first_page() -> Reply:
    text = paragraphs(
        "What I can do",
        lines(*(_line(commands()[name]) for name in ESSENTIALS)),
        'Or just write, such as "ran 5k in 30 min" or "what is a taper?"',
        "The other commands:",
    )
    buttons = [Button(word.capitalize(), f"/help {word}") for word in (*SECTION_WORDS, "tips")]
    return Reply(text, rows(buttons), heading=True)


def _section_text(turn: Turn, section: Section) -> str:
    allowed, names = commands_for(turn), list_commands(turn.context).commands[section]
    listed = lines(section, *(_line(allowed[name]) for name in names if name in allowed))
    return paragraphs(listed, FOOTNOTES.get(section))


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

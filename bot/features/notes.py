"""The card of a note, which /help and sentences give."""

from bot.core.registry import feature
from bot.core.reply import Reply, paragraphs
from coach.athlete.context import Context
from coach.ops.notes import Note, coaching_note


def note_card(note: Note, context: Context) -> Reply:
    return Reply(paragraphs(note.topic.capitalize(), note.text), heading=True)


feature(coaching_note, note_card)

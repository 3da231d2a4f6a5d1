"""Reads and stores what the coach remembers about an athlete."""

from datetime import date

from coach.athlete.context import Context
from coach.language.facts import injured_parts
from coach.records.memory import Care, Fact, Memory, MemorySource
from coach.store.documents import MEMORIES
from coach.store.errors import BrokenFileError
from coach.training import memory as rules
from coach.training.memory import care_for


def remembered(context: Context) -> tuple[Memory, ...]:
    """The current memories: injuries first, then the newest."""
    return context.files.read_or_new(MEMORIES).current


def care_needed(context: Context) -> Care:
    parts, today = injured_parts(context.profile_or_default.injury_history), context.today
    try:
        return care_for(remembered(context), parts, today)
    except BrokenFileError as error:
        return care_for((), parts, today).replace(unreadable=str(error))


def remember_fact(context: Context, fact: Fact, source: MemorySource, seen_on: date | None = None) -> Memory:
    stored = context.files.read_or_new(MEMORIES)
    memories, memory = rules.with_fact(stored, fact, source, seen_on or context.today, context.today)
    context.files.write(MEMORIES, memories)
    return memory

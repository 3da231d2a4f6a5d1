"""Reads and stores what the coach remembers about an athlete."""

from contextlib import suppress
from datetime import date

from coach.athlete.context import Context
from coach.language.conditions import conditions_in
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


def unplanned_condition(context: Context) -> Memory | None:
    """A memory that names a standing condition which the profile lacks. It may be long out of date."""
    with suppress(BrokenFileError):
        for memory in remembered(context):
            meant = conditions_in(memory.text, context.today.year)
            if any(meant[name] == "holds" and name not in context.profile.conditions for name in meant):
                return memory
    return None


def remember_fact(context: Context, fact: Fact, source: MemorySource, seen_on: date | None = None) -> Memory:
    stored = context.files.read_or_new(MEMORIES)
    memories, memory = rules.with_fact(stored, fact, source, seen_on or context.today, context.today)
    context.files.write(MEMORIES, memories)
    return memory

"""What the coach remembers about an athlete."""

from pydantic import Field

from coach.athlete.context import Context
from coach.athlete.memories import remember_fact, remembered
from coach.language.facts import shortened, subject_of
from coach.ops import EVERYWHERE, NoArguments, operation
from coach.records.base import CoachError, Record
from coach.records.memory import LONGEST_MEMORY, Fact, Memories, Memory, MemoryType
from coach.store.documents import MEMORIES
from coach.training import memory as rules


class Remembered(Record):
    memories: tuple[Memory, ...]


class NewMemory(Record):
    type: MemoryType
    text: str = Field(min_length=1, max_length=LONGEST_MEMORY, description="One short sentence.")
    stated_outright: bool = Field(True, description="False when you inferred it.")


class WhichMemory(Record):
    memory_id: str


@operation("read")
def list_memories(context: Context, arguments: NoArguments) -> Remembered:
    """What I remember about you; forget an item"""
    return Remembered(memories=remembered(context))


@operation("write", EVERYWHERE)
def note_memory(context: Context, arguments: NewMemory) -> Memory:
    """Remember a lasting fact about the athlete

    For what will still matter in a month: past injuries, preferences, work and family, how they respond
    to training. It replaces an older memory on the same subject. For pain or illness now, raise a flag.
    """
    text = shortened(arguments.text)
    if not any(character.isalnum() for character in text):
        raise CoachError("There is nothing in that to remember. Give it as one short sentence.")
    fact = Fact(
        type=arguments.type,
        text=text,
        subject=subject_of(text, arguments.type),
        confidence="high" if arguments.stated_outright else "medium",
    )
    return remember_fact(context, fact, "message" if context.actor == "athlete" else "model")


@operation("destructive")
def forget_memory(context: Context, arguments: WhichMemory) -> Memory:
    """Forget one thing, with its older versions"""
    memories, memory = _find(context, arguments.memory_id)
    context.files.write(MEMORIES, rules.forgotten(memories, memory))
    return memory


@operation("write")
def undo_memory(context: Context, arguments: WhichMemory) -> Memory:
    """Take back a memory, and restore the one it replaced"""
    memories, memory = _find(context, arguments.memory_id)
    context.files.write(MEMORIES, rules.taken_back(memories, memory))
    return memory


def _find(context: Context, memory_id: str) -> tuple[Memories, Memory]:
    memories = rules.without_expired(context.files.read_or_new(MEMORIES), context.today)
    for memory in memories.current:
        if memory.id == memory_id:
            return memories, memory
    raise CoachError("I no longer remember that. Send /memory to see what I do.")


@operation("write")
def note_stated_fact(context: Context, fact: Fact) -> Memory:
    """Remember a fact that was read from the athlete's message"""
    return remember_fact(context, fact, "message")

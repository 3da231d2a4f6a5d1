"""Keeps the athlete's memories current, and works out which running needs care after an injury."""

from collections.abc import Iterable
from datetime import date, timedelta

from coach.records.base import Reason
from coach.records.memory import Care, Fact, Memories, Memory, MemorySource
from coach.records.workout import Workout

ARCHIVE_LASTS = timedelta(days=90)
TIMES_SEEN_FOR_HIGH = 3

LOADED_BY_HILLS = ("achilles", "calf", "foot", "heel", "knee", "IT band", "shin", "ankle")
LOADED_BY_SPEED = ("achilles", "calf", "foot", "heel", "hamstring", "quad", "groin", "hip", "shin")
FAST_EFFORTS = ("strides", "interval", "repetition")
# As a fraction of threshold: a time trial, or the goal pace of a short race.
FAST_FROM = 1.05
# Soreness mentioned once or twice stops mattering sooner than an injury.
MATTERS_FOR = {"high": timedelta(days=365), "medium": timedelta(days=90)}


def with_fact(
    memories: Memories, fact: Fact, source: MemorySource, seen_on: date, today: date
) -> tuple[Memories, Memory]:
    """The memories with this fact added or seen again, and the memory that now holds it."""
    memories = without_expired(memories, today)
    same_type = [memory for memory in memories.current if memory.type == fact.type]
    if known := next((memory for memory in same_type if memory.holds(fact)), None):
        updated = _seen_again(known, fact, seen_on)
        return _with_changed(memories, updated), updated
    rivals = [memory for memory in same_type if _supersedes(fact, memory)]
    if newer := next((rival for rival in rivals if rival.date > seen_on), None):
        # An old note, imported late, does not replace what the athlete said since.
        return memories, newer
    number = memories.last_number + 1
    new = Memory(id=f"m{number}", source=source, date=seen_on, **fact.model_dump())
    for rival in rivals:
        memories = _with_changed(memories, rival.replace(archived_on=today, replaced_by=new.id))
    return Memories(memories=(*memories.memories, new), last_number=number), new


def without_expired(memories: Memories, today: date) -> Memories:
    kept = (
        one for one in memories.memories if not one.archived_on or today - one.archived_on <= ARCHIVE_LASTS
    )
    return memories.replace(memories=tuple(kept))


def forgotten(memories: Memories, memory: Memory) -> Memories:
    """Erase a memory together with the older ones that it replaced."""
    gone = {memory.id}
    for older in reversed(memories.memories):
        if older.replaced_by in gone:
            gone.add(older.id)
    return memories.replace(memories=tuple(one for one in memories.memories if one.id not in gone))


def taken_back(memories: Memories, memory: Memory) -> Memories:
    """Undo the last time it was noted. What it replaced comes back."""
    if memory.times_seen > 1:
        return _with_changed(memories, memory.replace(times_seen=memory.times_seen - 1))
    restored = (
        older.replace(archived_on=None, replaced_by=None) if older.replaced_by == memory.id else older
        for older in memories.memories
        if older.id != memory.id
    )
    return memories.replace(memories=tuple(restored))


def _supersedes(fact: Fact, memory: Memory) -> bool:
    return fact.subject is not None and memory.subject == fact.subject and not _outweighs(memory, fact)


def _outweighs(one: Fact, other: Fact) -> bool:
    """A calf that was torn last year matters more than one that is a little sore today."""
    return one.type == "injury_history" and (one.confidence, other.confidence) == ("high", "medium")


def _seen_again(known: Memory, fact: Fact, seen_on: date) -> Memory:
    times_seen = known.times_seen + 1
    sure = "high" in (known.confidence, fact.confidence) or times_seen >= TIMES_SEEN_FOR_HIGH
    return known.replace(
        times_seen=times_seen, date=max(known.date, seen_on), confidence="high" if sure else "medium"
    )


def _with_changed(memories: Memories, changed: Memory) -> Memories:
    return memories.replace(
        memories=tuple(changed if one.id == changed.id else one for one in memories.memories)
    )


def care_for(memories: Iterable[Memory], injured_parts: Iterable[str], today: date) -> Care:
    """The body parts that call for care.

    `injured_parts` are those in the profile's injury history, which never lapses.
    """
    parts = [
        memory.subject
        for memory in memories
        if memory.type == "injury_history" and today - memory.date <= MATTERS_FOR[memory.confidence]
    ]
    named = dict.fromkeys([*parts, *injured_parts])
    return Care(
        hills=tuple(part for part in named if part and part in LOADED_BY_HILLS),
        speed=tuple(part for part in named if part and part in LOADED_BY_SPEED),
    )


def caution_for(care: Care, workout: Workout) -> Reason | None:
    """A caution, if the workout loads a body part with a history of injury."""
    if workout.sport != "running":
        return None
    # A race goes by the name that the athlete gave it, which is all that is known of its course.
    is_hilly = workout.kind == "hills" or (workout.kind == "race" and "hill" in workout.title.lower())
    if care.hills and is_hilly:
        return Reason("mind_hills", parts=care.hills[:2])
    if care.speed and any(
        step.effort in FAST_EFFORTS or step.intensity >= FAST_FROM for step in workout.flat_steps
    ):
        return Reason("mind_speed", parts=care.speed[:2])
    return None

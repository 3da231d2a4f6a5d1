"""Keeps the athlete's memories current, and works out which running needs care after an injury."""

from collections.abc import Iterable
from datetime import date, timedelta

from coach.records.health import Complaint
from coach.records.memory import Care, Fact, Memories, Memory, MemorySource
from coach.records.workout import Workout

ARCHIVE_LASTS = timedelta(days=90)
TIMES_SEEN_FOR_HIGH = 3

LOADED_BY_HILLS = ("achilles", "calf", "foot", "heel", "knee", "IT band", "shin", "ankle")
LOADED_BY_SPEED = ("achilles", "calf", "foot", "heel", "hamstring", "quad", "groin", "hip", "shin")
FAST_EFFORTS = ("strides", "interval", "repetition")
# Soreness mentioned once or twice stops mattering sooner than an injury.
MATTERS_FOR = {"high": timedelta(days=365), "medium": timedelta(days=90)}


def with_fact(
    memories: Memories, fact: Fact, source: MemorySource, seen_on: date, today: date
) -> tuple[Memories, Memory]:
    """Also returns the memory that now holds the fact."""
    memories = without_expired(memories, today)
    same_type = [memory for memory in memories.current if memory.type == fact.type]
    if known := next((memory for memory in same_type if memory.words == fact.words), None):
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
    """`injured_parts` are those in the profile's injury history, which never lapses."""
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


def caution_for(care: Care, workout: Workout) -> str | None:
    """A sentence for the card, when the workout loads a part with a history."""
    if workout.sport != "running":
        return None
    if care.hills and "hill" in f"{workout.kind} {workout.title}".lower():
        return f"Hills load your {_listed(care.hills)}, where you have had trouble. Stop if you feel it."
    if care.speed and any(step.effort in FAST_EFFORTS for step in workout.flat_steps):
        return (
            f"Fast running loads your {_listed(care.speed)}, where you have had trouble. Stop if you feel it."
        )
    return None


def _listed(parts: tuple[str, ...]) -> str:
    return " and ".join(Complaint(kind="injury", body_part=part).place for part in parts[:2])

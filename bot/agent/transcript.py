"""The last few things said, by the athlete, the model and the coach's own cards, and the last look-ups."""

from collections.abc import Sequence
from datetime import timedelta

from pydantic import AwareDatetime

from bot.agent.messages import Said, size_of
from bot.agent.prompt import clipped, quoted
from bot.agent.verifier.evidence import Remark, Speaker
from coach.athlete.context import Context
from coach.records.base import Record
from coach.records.calendar import day_text
from coach.store.document import Document

# A full transcript loses several entries at once, so that for most turns it only grows, and stays cached.
MOST_ENTRIES, ENTRIES_KEPT = 20, 14
MOST_CHARACTERS, CHARACTERS_KEPT = 6000, 4000
LONGEST_ENTRY = 800
KEPT_FOR = timedelta(days=3)
LINE_BREAK = " | "
MOST_LOOKUPS = 3
LOOKUP_TURNS = 3


class Entry(Record):
    at: AwareDatetime
    speaker: Speaker
    text: str


class Lookup(Record):
    """A call of a tool that reads. It is run again for each of the next turns, so it is never stale."""

    tool: str
    arguments: str
    turns_left: int = LOOKUP_TURNS


class Transcript(Record):
    entries: tuple[Entry, ...] = ()
    lookups: tuple[Lookup, ...] = ()


TRANSCRIPT = Document("chat/transcript.yaml", "transcript", Transcript)


def add_entries(context: Context, said: Sequence[tuple[Speaker, str]]) -> None:
    at = context.now.replace(microsecond=0)
    new = [Entry(at=at, speaker=who, text=clipped(text, LONGEST_ENTRY)) for who, text in said if text]
    entries = [*_recent(context), *new]
    if len(entries) > MOST_ENTRIES or _size(entries) > MOST_CHARACTERS:
        while len(entries) > ENTRIES_KEPT or _size(entries) > CHARACTERS_KEPT:
            entries.pop(0)
    context.files.write(TRANSCRIPT, Transcript(entries=tuple(entries), lookups=carried_lookups(context)))


def carry_lookups(context: Context, made: Sequence[Lookup]) -> None:
    """At the end of a turn with the model: add its look-ups, and age the earlier ones."""
    earlier = carried_lookups(context)
    aged = [each.replace(turns_left=each.turns_left - 1) for each in earlier if each.turns_left > 1]
    latest = {(each.tool, each.arguments): each for each in (*aged, *made)}
    kept = sorted(latest.values(), key=lambda each: each.turns_left)[-MOST_LOOKUPS:]
    if kept or earlier:
        entries = context.files.read_or_new(TRANSCRIPT).entries
        context.files.write(TRANSCRIPT, Transcript(entries=entries, lookups=tuple(kept)))


def carried_lookups(context: Context) -> tuple[Lookup, ...]:
    """They go when the conversation that they belong to has gone."""
    transcript = context.files.read_or_new(TRANSCRIPT)
    return transcript.lookups if _recent(context) or not transcript.entries else ()


def clear_transcript(context: Context) -> None:
    if context.files.read_bytes(TRANSCRIPT.path) is not None:
        context.files.delete(TRANSCRIPT.path)


def recalled(context: Context, room: int) -> tuple[Remark, ...]:
    """The newest entries that fit."""
    entries, zone = _recent(context), context.profile_or_default.zone
    while entries and _size(entries) > room:
        entries.pop(0)
    days = (entry.at.astimezone(zone).date() for entry in entries)
    return tuple(
        Remark(entry.speaker, entry.text, "today" if day == context.today else day_text(day))
        for entry, day in zip(entries, days, strict=True)
    )


def as_messages(remarks: Sequence[Remark]) -> list[Said]:
    """Roles alternate from user to assistant, as some servers demand."""
    messages: list[Said] = []
    for said in map(_as_said, remarks):
        if messages and messages[-1].role == said.role:
            said = Said(said.role, f"{messages.pop().text}\n{said.text}")
        messages.append(said)
    starts_late = messages and messages[0].role != "user"
    return [Said("user", "(Earlier messages are left out.)"), *messages] if starts_late else messages


def _recent(context: Context) -> list[Entry]:
    entries = context.files.read_or_new(TRANSCRIPT).entries
    return [entry for entry in entries if context.now - entry.at <= KEPT_FOR]


def _size(entries: Sequence[Entry]) -> int:
    return sum(size_of(entry.text) for entry in entries)


def _as_said(remark: Remark) -> Said:
    if remark.speaker == "card":
        card = LINE_BREAK.join(filter(None, remark.text.splitlines()))
        return Said("assistant", f"[Card sent by the app: {quoted(card, 2 * LONGEST_ENTRY)}]")
    if remark.speaker == "model":
        return Said("assistant", remark.text)
    # Their "today" and "tomorrow" meant other days then.
    return Said("user", remark.text if remark.day == "today" else f"[On {remark.day}] {remark.text}")

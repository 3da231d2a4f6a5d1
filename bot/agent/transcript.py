"""The last few things said, by the athlete, the model and the coach's own cards."""

from collections.abc import Sequence
from datetime import timedelta
from typing import Literal

from pydantic import AwareDatetime

from bot.agent.messages import Said, size_of
from bot.agent.prompt import clipped, quoted
from coach.athlete.context import Context
from coach.records.base import Record
from coach.records.calendar import day_text
from coach.store.document import Document

ENTRIES_KEPT = 14
LONGEST_ENTRY = 800
KEPT_FOR = timedelta(days=3)
LINE_BREAK = " | "

Speaker = Literal["athlete", "model", "card"]


class Entry(Record):
    at: AwareDatetime
    speaker: Speaker
    text: str


class Transcript(Record):
    entries: tuple[Entry, ...] = ()


TRANSCRIPT = Document("chat/transcript.yaml", "transcript", Transcript)


def add_entries(context: Context, said: Sequence[tuple[Speaker, str]]) -> None:
    at = context.now.replace(microsecond=0)
    new = [Entry(at=at, speaker=who, text=clipped(text, LONGEST_ENTRY)) for who, text in said if text]
    context.files.write(TRANSCRIPT, Transcript(entries=(*_recent(context), *new)[-ENTRIES_KEPT:]))


def clear_transcript(context: Context) -> None:
    if context.files.read_bytes(TRANSCRIPT.path) is not None:
        context.files.delete(TRANSCRIPT.path)


def recalled(context: Context, room: int) -> list[Said]:
    """The newest entries that fit. Roles alternate from user to assistant, as some servers demand."""
    kept: list[Said] = []
    for entry in reversed(_recent(context)):
        said = _as_said(context, entry)
        room -= size_of(said.text)
        if room < 0:
            break
        if kept and kept[0].role == said.role:
            said = Said(said.role, f"{said.text}\n{kept.pop(0).text}")
        kept.insert(0, said)
    return (
        [Said("user", "(Earlier messages are left out.)"), *kept] if kept and kept[0].role != "user" else kept
    )


def cards_shown(context: Context) -> list[str]:
    """Today's cards, as evidence for a reply. The model's own words are none, and older figures are stale."""
    zone = context.profile_or_default.zone
    cards = (entry for entry in _recent(context) if entry.speaker == "card")
    return [card.text for card in cards if card.at.astimezone(zone).date() == context.today]


def _recent(context: Context) -> list[Entry]:
    entries = context.files.read_or_new(TRANSCRIPT).entries
    return [entry for entry in entries if context.now - entry.at <= KEPT_FOR]


def _as_said(context: Context, entry: Entry) -> Said:
    if entry.speaker == "card":
        card = LINE_BREAK.join(filter(None, entry.text.splitlines()))
        return Said("assistant", f"[Card sent by the app: {quoted(card, 2 * LONGEST_ENTRY)}]")
    if entry.speaker == "model":
        return Said("assistant", entry.text)
    # Their "today" and "tomorrow" meant other days then.
    day = entry.at.astimezone(context.profile_or_default.zone).date()
    return Said("user", entry.text if day == context.today else f"[On {day_text(day)}] {entry.text}")

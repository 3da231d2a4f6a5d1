"""Finds durable facts in what an athlete writes."""

import re
import textwrap
from collections.abc import Iterable
from typing import TYPE_CHECKING

from coach.language.symptoms.body import place_named, places_in
from coach.language.symptoms.wording import MOST_CHARACTERS_READ, plain
from coach.records.health import Complaint, Flag
from coach.records.memory import LONGEST_MEMORY, Fact, Memory, MemoryType
from coach.records.text import words_of

if TYPE_CHECKING:
    from coach.language.symptoms.cues import Reading


STATEMENTS: tuple[MemoryType, ...] = ("training_response", "insight", "preference", "context")
LIFE_SUBJECTS = ("job", "family")
TRAINING_SUBJECTS = ("time of day", "intensity", "hills", "treadmill", "home")
# Keeping each one rewrites all the memories.
MOST_FACTS, MOST_SENTENCES = 20, 200
# A question after a comma is no part of the statement before it.
BETWEEN_STATEMENTS = r"(?i)(?<=[.!?])\s+|\n|,\s+(?=(?:so )?(?:what|how|can|could|should)\b[^.]{0,300}\?)"
ASKED_TO_REMEMBER = (
    r"(?i)^(?:please )?(?:remember|keep in mind|don'?t forget)(?: that|:|,)? (?=(?:i|my|we)\b)"
)

EMPTY_WORDS = ("i", "im", "my", "the", "a", "it", "that", "about", "please", "have", "had")


def facts_in(message: str, reading: "Reading") -> list[Fact]:
    """The facts worth remembering in a message. `reading` is what the cue reader made of the same message."""
    injuries = [injury_fact(flag) for flag in reading.flags if flag.body_part]
    pasts = [past for past in reading.past_injuries if past not in reading.skin_only]
    injuries += [_about(past, f"Past {past.label}", sure=True) for past in pasts]
    injuries += [_niggle_fact(niggle, reading) for niggle in reading.niggles]
    sentences = re.split(BETWEEN_STATEMENTS, message[:MOST_CHARACTERS_READ])
    statements = (_statement(sentence.strip()) for sentence in sentences[:MOST_SENTENCES])
    return [*injuries, *(fact for fact in statements if fact)][:MOST_FACTS]


def injury_fact(injury: Complaint) -> Fact:
    return _about(injury, injury.label[0].upper() + injury.label[1:], sure=True)


def subject_of(text: str, memory_type: MemoryType) -> str | None:
    if memory_type == "injury_history":
        return next((place.part for place in places_in(plain(text))), None)
    said = _phrases_named_in(text)
    said -= {"job"} if "works_out" in said else set()
    # "I run before work" is about the time of day, but "I work nights" is about the job.
    subjects = (
        LIFE_SUBJECTS + TRAINING_SUBJECTS if memory_type == "context" else TRAINING_SUBJECTS + LIFE_SUBJECTS
    )
    return next((name for name in subjects if name in said), None)


def shortened(text: str) -> str:
    return textwrap.shorten(text, LONGEST_MEMORY, placeholder="…")


def _phrases_named_in(text: str) -> set[str]:
    # Every command reads the injuries on record, and few need the grammar and its patterns.
    from coach.language.phrases import names_in

    return names_in(text, "facts")


def _niggle_fact(niggle: Complaint, reading: "Reading") -> Fact:
    """Rubbed skin is no injury history: it asks for no care on hills, and replaces no real injury there."""
    if niggle in reading.skin_only:
        return Fact(type="context", text=f"Skin or nail trouble: {niggle.place}", confidence="medium")
    return _about(niggle, f"Sore {niggle.place}", sure=False)


def _about(injury: Complaint, text: str, *, sure: bool) -> Fact:
    return Fact(
        type="injury_history", text=text, subject=injury.body_part, confidence="high" if sure else "medium"
    )


def _statement(sentence: str) -> Fact | None:
    text, asked = re.subn(ASKED_TO_REMEMBER, "", sentence)
    said = _phrases_named_in(text)
    memory_type = next((name for name in STATEMENTS if name in said), "context" if asked else None)
    if not text or memory_type is None or (not asked and (sentence.endswith("?") or "passing" in said)):
        return None
    subject = subject_of(text, memory_type)
    if memory_type == "preference" and not (asked or subject or "about_training" in said):
        return None
    text = shortened(text.rstrip(".!"))
    return Fact(
        type=memory_type, text=text, subject=subject, confidence="medium" if "hedged" in said else "high"
    )


def flags_meant(flags: tuple[Flag, ...], words: str) -> tuple[Flag, ...]:
    """The flags that words of recovery are about: `my knee is better` says nothing of a fever."""
    if place := place_named(words):
        return tuple(flag for flag in flags if flag.kind == "injury" and flag.body_part in (place.part, None))
    if re.search(r"(?i)\b(?:injury|pain|hurts?)\b", words) and "chest" not in words.lower():
        return tuple(flag for flag in flags if flag.kind == "injury")
    if re.search(r"(?i)\b(?:illness|ill|sick|cold|fever|flu|covid|cough|throat)\b", words):
        return tuple(flag for flag in flags if flag.kind == "illness")
    return flags


def described_by(memories: Iterable[Memory], description: str) -> list[Memory]:
    """The memories that contain each main word of the description, whole or as a prefix."""
    words = [word for word in words_of(description) if word not in EMPTY_WORDS and not word.isdigit()]
    return [
        memory
        for memory in memories
        if words and all(any(own.startswith(word) for own in memory.words) for word in words)
    ]


def injured_parts(history: str | None) -> list[str]:
    """The body parts that a free-text injury history names, without those that it denies."""
    pieces = re.split(r"[,.;]|\bbut\b", plain(history or ""))
    affirmed = [piece for piece in pieces if piece and not re.match(r"\s*(?:no|never|nothing)\b", piece)]
    return [place.part for piece in affirmed for place in places_in(piece)]

"""Finds durable facts in what an athlete writes."""

import re
import textwrap
from typing import TYPE_CHECKING

from coach.records.health import Complaint
from coach.records.memory import LONGEST_MEMORY, Confidence, Fact, MemoryType
from coach.training.memory.statements import LIFE_SUBJECTS, STATEMENTS, TRAINING_SUBJECTS
from coach.training.safety.body import places_in
from coach.training.safety.wording import MOST_CHARACTERS_READ, any_of, plain

if TYPE_CHECKING:
    from coach.training.safety.cues import Reading

# Keeping each one rewrites all the memories.
MOST_FACTS = 20
ABOUT_TRAINING = any_of(r"""
    run\w*|rid(?:e|es|ing)|train\w*|cycl\w+|bike|workouts?|sessions?|trails?|roads?|track|rac(?:e|es|ing)
    rest days?|gym|music|groups?|alone|heat|cold|rain|pace|heart rate
""")
HEDGED = any_of("i think|i guess|maybe|might|probably|perhaps|seems?|sometimes|kind of|sort of")
PASSING = any_of(r"if|today|tomorrow|tonight|this (?:week|morning|evening|weekend)|would|wish")
# A question after a comma is no part of the statement before it.
BETWEEN_STATEMENTS = r"(?i)(?<=[.!?])\s+|\n|,\s+(?=(?:so )?(?:what|how|can|could|should)\b[^.]{0,300}\?)"
ASKED_TO_REMEMBER = (
    r"(?i)^(?:please )?(?:remember|keep in mind|don'?t forget)(?: that|:|,)? (?=(?:i|my|we)\b)"
)


def facts_in(message: str, reading: "Reading") -> list[Fact]:
    """`reading` is what the cue reader made of the same message."""
    injuries = [injury_fact(flag) for flag in reading.flags if flag.body_part]
    pasts = [past for past in reading.past_injuries if past not in reading.skin_only]
    injuries += [_about(past, f"Past {past.label}", sure=True) for past in pasts]
    injuries += [_niggle_fact(niggle, reading) for niggle in reading.niggles]
    sentences = re.split(BETWEEN_STATEMENTS, message[:MOST_CHARACTERS_READ])
    statements = (_statement(sentence.strip()) for sentence in sentences)
    return [*injuries, *(fact for fact in statements if fact)][:MOST_FACTS]


def injury_fact(injury: Complaint) -> Fact:
    return _about(injury, injury.label[0].upper() + injury.label[1:], sure=True)


def subject_of(text: str, memory_type: MemoryType) -> str | None:
    words = plain(text)
    if memory_type == "injury_history":
        return next((place.part for place in places_in(words)), None)
    # "I run before work" is about the time of day, but "I work nights" is about the job.
    subjects = (
        LIFE_SUBJECTS | TRAINING_SUBJECTS if memory_type == "context" else TRAINING_SUBJECTS | LIFE_SUBJECTS
    )
    return next((name for name, pattern in subjects.items() if re.search(pattern, words)), None)


def shortened(text: str) -> str:
    return textwrap.shorten(text, LONGEST_MEMORY, placeholder="…")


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
    words = plain(text)
    if not words or (not asked and (sentence.endswith("?") or re.search(PASSING, words))):
        return None
    matching = (name for name, pattern in STATEMENTS.items() if re.search(pattern, words))
    memory_type: MemoryType | None = next(matching, "context" if asked else None)
    if memory_type is None:
        return None
    subject = subject_of(text, memory_type)
    if memory_type == "preference" and not (asked or subject or re.search(ABOUT_TRAINING, words)):
        return None
    confidence: Confidence = "medium" if re.search(HEDGED, words) else "high"
    return Fact(type=memory_type, text=shortened(text.rstrip(".!")), subject=subject, confidence=confidence)

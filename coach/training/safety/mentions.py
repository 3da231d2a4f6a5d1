"""Finds the words of each symptom in a clause, before asking how they are meant."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from coach.records.health import Complaint, Severity
from coach.training.safety import illnesses, injuries, red_flags
from coach.training.safety.body import Place, places_in
from coach.training.safety.clauses import Clause

Strength = Literal["clear", "doubtful", "niggle"]


@dataclass(frozen=True)
class Mention:
    complaint: Complaint
    strength: Strength
    start: int
    end: int


def mentions_in(clause: Clause, named_nearby: list[Place]) -> list[Mention]:
    """Where two readings share words, the graver one stands: "chest pain" is no injury."""
    kept: list[Mention] = []
    for mention in (*_red_flags(clause), *_illnesses(clause), *_injuries(clause, named_nearby)):
        overlapping = [other for other in kept if other.start < mention.end and mention.start < other.end]
        if all((other.start, other.complaint.kind) == (mention.start, "injury") for other in overlapping):
            kept += [mention] if all(other.strength == mention.strength for other in overlapping) else []
    return kept or list(_unexplained(clause))


def _illness(severity: Severity, strength: Strength, found: re.Match[str]) -> Mention:
    return Mention(Complaint(kind="illness", severity=severity), strength, *found.span())


def _red_flags(clause: Clause) -> Iterator[Mention]:
    for found in re.finditer(red_flags.SEVERE, clause.text):
        yield _illness("severe", "clear", found)
    at_work = re.search(red_flags.AT_WORK, clause.sentence)
    for found in re.finditer(red_flags.STRAINED, clause.text):
        unusual = re.search(red_flags.STRAINED_UNUSUALLY, found[0])
        if re.search(red_flags.AT_REST, clause.sentence) or (unusual and not at_work):
            yield _illness("severe", "clear", found)
        elif unusual or not at_work or re.search(r"\b(?:easy|wheez\w+)\b", clause.sentence):
            yield _illness("severe", "doubtful", found)
    for found in re.finditer(red_flags.WORTH_ASKING, clause.text):
        yield _illness("severe", "doubtful", found)


def _unexplained(clause: Clause) -> Iterator[Mention]:
    """Something said about the athlete's body in words that no list knows."""
    text = clause.text
    praised = re.search(red_flags.HARMLESS, re.sub(r"(?:not|nt) (?:\w+ ){0,2}\w+", "", text))
    if praised or re.search(injuries.UNTROUBLED, text):
        return
    at_work = re.search(red_flags.AT_WORK, clause.sentence) and "chest" not in text
    vital = re.search(red_flags.VITAL, text)
    if vital and not (at_work and re.search(red_flags.WORKING_HARD, text)):
        yield _illness("severe", "doubtful", vital)
    elif found := re.search(injuries.SOMETHING_ABOUT, text):
        places = [place for place in places_in(text) if place.part not in injuries.OFTEN_JUST_TIRED]
        yield from _at_places(found, places, "niggle", text)


def _illnesses(clause: Clause) -> Iterator[Mention]:
    from_effort = re.search(illnesses.FROM_EFFORT, clause.text)
    for found in re.finditer(illnesses.MODERATE, clause.text):
        retching = re.match("thr|vom|puk", found[0])
        yield _illness("moderate", "doubtful" if from_effort and retching else "clear", found)
    if temperature := illnesses.temperature_in(clause.text):
        yield _illness(temperature[0], "clear", temperature[1])
    for found in re.finditer(illnesses.MILD, clause.text):
        yield _illness("mild", "doubtful" if from_effort else "clear", found)
    for found in re.finditer(illnesses.WORTH_ASKING, clause.text):
        yield _illness("mild", "doubtful", found)


def _injuries(clause: Clause, named_nearby: list[Place]) -> Iterator[Mention]:
    text = clause.text
    places = places_in(text)
    for part, pattern in injuries.NAMED.items():
        for found in re.finditer(pattern, text):
            side = next((place.side for place in places if place.side), None)
            yield Mention(Complaint(kind="injury", body_part=part, side=side), "clear", *found.span())
    for found in re.finditer(injuries.DAMAGE, text):
        yield from _at_places(found, places, "clear", text)
    for found in re.finditer(injuries.OUTRIGHT, text):
        yield from _at_places(found, places or named_nearby, "clear", text) or [_unplaced(found, "clear")]
    for found in re.finditer(injuries.FOREIGN_PAIN, text):
        yield from _at_places(found, places_in(text, foreign=True), "clear", text)
    for found in re.finditer(injuries.PAIN, text):
        if places or not re.search(injuries.EFFORT_HURTS, text):
            yield from _at_places(found, places or named_nearby, "clear", text) or [
                _unplaced(found, "doubtful")
            ]
    for found in re.finditer(injuries.NIGGLE, text):
        yield from _at_places(
            found, places or (named_nearby if re.search(r"\bits?\b", text) else []), "niggle", text
        )


def _unplaced(found: re.Match[str], strength: Strength) -> Mention:
    return Mention(Complaint(kind="injury"), strength, *found.span())


def _at_places(found: re.Match[str], places: list[Place], strength: Strength, text: str) -> list[Mention]:
    """A mention for the nearest body part, or for each of "knee and ankle"."""
    if places and " plus " not in text:
        places = [min(places, key=lambda place: max(place.start - found.end(), found.start() - place.end))]
    return [
        Mention(Complaint(kind="injury", body_part=place.part, side=place.side), strength, *found.span())
        for place in places
    ]

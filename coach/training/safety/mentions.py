"""Finds the words of each symptom in a clause, before asking how they are meant."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from coach.records.health import Complaint, Severity
from coach.training.safety import illnesses, injuries, languages, red_flags
from coach.training.safety.body import Place, places_in
from coach.training.safety.clauses import Clause
from coach.training.safety.signs import Sign, Span
from coach.training.safety.wording import compiled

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
    plain_ones = (*_red_flags(clause), *_illnesses(clause), *_injuries(clause, named_nearby))
    for mention in plain_ones:
        overlapping = [other for other in kept if other.start < mention.end and mention.start < other.end]
        if all(_may_share_words(other, mention) for other in overlapping):
            kept.append(mention)
    if not any(mention.complaint.kind == "illness" for mention in kept):
        kept += _suspicions(clause)
    return kept or _unexplained(clause)


def _may_share_words(one: Mention, other: Mention) -> bool:
    """`Knee and ankle hurt` is two injuries."""
    both_injuries = one.complaint.kind == other.complaint.kind == "injury"
    return both_injuries and (one.start, one.strength) == (other.start, other.strength)


def _spans(clause: Clause, *patterns: str) -> list[Span]:
    return [found.span() for pattern in patterns for found in compiled(pattern).finditer(clause.text)]


def _unexplained_spans(clause: Clause, signs: tuple[Sign, ...]) -> list[Span]:
    return [span for sign in signs for span in sign.spans(clause) if not sign.is_explained(clause)]


def _illness(severity: Severity, strength: Strength, span: Span) -> Mention:
    return Mention(Complaint(kind="illness", severity=severity), strength, *span)


def _red_flags(clause: Clause) -> Iterator[Mention]:
    for span in _spans(clause, red_flags.SEVERE_WORDS, languages.SEVERE):
        yield _illness("severe", "clear", span)
    for sign in red_flags.SEVERE_SIGNS:
        carried = [span for span in sign.carried_over(clause) if not places_in(clause.text)]
        for span in (*sign.spans(clause), *carried):
            yield _illness("severe", "doubtful" if sign.is_explained(clause) else "clear", span)
    for span in _unexplained_spans(clause, red_flags.STRAINED_SIGNS) + _spans(
        clause, red_flags.STRAINED_WORDS
    ):
        if strength := _strain(clause, clause.text[slice(*span)]):
            yield _illness("severe", strength, span)
    for span in _spans(clause, red_flags.WORTH_ASKING, languages.DIZZY):
        yield _illness("severe", "doubtful", span)


def _strain(clause: Clause, words: str) -> Strength | None:
    """Hard breathing or a pounding heart means what the athlete was doing at the time."""
    at_work = re.search(red_flags.AT_WORK, clause.sentence)
    unusual = re.search(red_flags.STRAINED_UNUSUALLY, words) and not re.search(
        red_flags.NERVES, clause.sentence
    )
    if re.search(red_flags.AT_REST, clause.sentence) or (unusual and not at_work):
        return "clear"
    if unusual or not at_work or re.search(r"\b(?:easy|wheez\w+)\b", clause.sentence):
        return "doubtful"
    return None


def _suspicions(clause: Clause) -> list[Mention]:
    """Something said about the chest, heart or breathing in words that no list knows."""
    text = clause.text
    spans = _unexplained_spans(clause, red_flags.SUSPECT_SIGNS)
    if not spans and not _is_praised(text) and not re.search(red_flags.DENIED_COMPLAINT, text):
        spans = _spans(clause, red_flags.OWN_VITAL)
    at_work = spans and re.search(red_flags.AT_WORK, clause.sentence) and "chest" not in text
    if at_work and (re.search(red_flags.WORKING_HARD, text) or re.search(red_flags.NERVES, text)):
        return []
    return [_illness("severe", "doubtful", span) for span in spans]


def _is_praised(text: str) -> bool:
    """`Fine` is praise, and `not fine` is none."""
    return bool(re.search(red_flags.HARMLESS, re.sub(r"(?:not|nt) (?:\w+ ){0,2}\w+", "", text)))


def _unexplained(clause: Clause) -> list[Mention]:
    """Something said about a joint or a muscle in words that no list knows."""
    places = [place for place in places_in(clause.text) if place.part not in injuries.OFTEN_JUST_TIRED]
    found = re.search(injuries.SOMETHING_ABOUT, clause.text) if places else None
    if not found or _is_praised(clause.text) or re.search(injuries.UNTROUBLED, clause.text):
        return []
    return _at_places(found.span(), places, "niggle", clause.text)


def _illnesses(clause: Clause) -> Iterator[Mention]:
    from_effort = re.search(illnesses.FROM_EFFORT, clause.text)
    moderate = _spans(clause, illnesses.MODERATE_WORDS, languages.MODERATE)
    for span in moderate + _unexplained_spans(clause, illnesses.MODERATE_SIGNS):
        retching = re.match("thr|vom|puk|chu|spe|bar", clause.text[span[0] :])
        if (
            retching
            and re.search(illnesses.NEARLY, clause.text)
            and re.search(red_flags.AT_WORK, clause.text)
        ):
            continue
        yield _illness("moderate", "doubtful" if from_effort and retching else "clear", span)
    if temperature := illnesses.temperature_in(clause.text, clause.sentence):
        yield _illness(temperature[0], "clear", temperature[1].span())
    mild = _spans(clause, illnesses.MILD_WORDS, languages.MILD)
    for span in mild + _unexplained_spans(clause, illnesses.MILD_SIGNS):
        yield _illness("mild", "doubtful" if from_effort else "clear", span)
    for span in _spans(clause, illnesses.SUSPECT_WORDS) + _unexplained_spans(clause, illnesses.SUSPECT_SIGNS):
        yield _illness("mild", "doubtful", span)


def _injuries(clause: Clause, named_nearby: list[Place]) -> Iterator[Mention]:
    text = clause.text
    places = places_in(text)
    for part, pattern in injuries.NAMED.items():
        for span in _spans(clause, pattern):
            side = next((place.side for place in places if place.side), None)
            yield Mention(Complaint(kind="injury", body_part=part, side=side), "clear", *span)
    if places:
        for span in _spans(clause, injuries.DAMAGE_WORDS) + _unexplained_spans(clause, injuries.DAMAGE_SIGNS):
            yield from _at_places(span, places, "clear", text)
    elif named_nearby:
        for span in (span for sign in injuries.DAMAGE_SIGNS for span in sign.carried_over(clause)):
            yield from _at_places(span, named_nearby, "clear", text)
    for span in _spans(clause, injuries.OUTRIGHT, languages.INJURED):
        yield from _at_places(span, places or named_nearby, "clear", text) or [_unplaced(span, "clear")]
    for span in _spans(clause, languages.PAIN):
        yield from _at_places(span, places_in(text, foreign=True), "clear", text)
    yield from _pains(clause, places, named_nearby)
    for span in _spans(clause, injuries.NIGGLE):
        yield from _at_places(
            span, places or (named_nearby if re.search(r"\bits?\b", text) else []), "niggle", text
        )


def _pains(clause: Clause, places: list[Place], named_nearby: list[Place]) -> Iterator[Mention]:
    text = clause.text
    only_legs = all(text[place.start : place.end] == "legs" for place in places)
    for span in _spans(clause, injuries.PAIN):
        if places and only_legs and re.search(red_flags.AT_WORK + r"|\blast\b", text):
            yield from _at_places(span, places, "niggle", text)
        elif places or not re.search(injuries.EFFORT_HURTS, text):
            yield from _at_places(span, places or named_nearby, "clear", text) or [
                _unplaced(span, "doubtful")
            ]
    for span in _spans(clause, injuries.LAME):
        if re.search(injuries.JOINT, f"{clause.previous} {text}"):
            yield from _at_places(span, places or named_nearby, "clear", text)


def _unplaced(span: Span, strength: Strength) -> Mention:
    return Mention(Complaint(kind="injury"), strength, *span)


def _at_places(span: Span, places: list[Place], strength: Strength, text: str) -> list[Mention]:
    """A mention for the nearest body part, or for each of "knee and ankle"."""
    start, end = span
    if places and " plus " not in text:
        places = [min(places, key=lambda place: max(place.start - end, start - place.end))]
    return [
        Mention(Complaint(kind="injury", body_part=place.part, side=place.side), strength, start, end)
        for place in places
    ]

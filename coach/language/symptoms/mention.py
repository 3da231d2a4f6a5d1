"""The words of one symptom in a clause, before asking how they are meant."""

from typing import Literal, NamedTuple

from coach.language.symptoms.body import Place
from coach.language.symptoms.clauses import Clause, Span
from coach.records.health import Complaint, Severity

Strength = Literal["clear", "doubtful", "niggle"]


class Mention(NamedTuple):
    complaint: Complaint
    strength: Strength
    span: Span
    on_the_skin: bool = False


def illness(severity: Severity, strength: Strength, span: Span) -> Mention:
    return Mention(Complaint(kind="illness", severity=severity), strength, span)


def injuries_at(places: list[Place], strength: Strength, span: Span, clause: Clause) -> list[Mention]:
    """A mention for the nearest body part, or for each of "knee and ankle"."""
    start, end = span
    if places and " plus " not in clause.text:
        places = [min(places, key=lambda place: max(place.start - end, start - place.end))]
    return [
        Mention(Complaint(kind="injury", body_part=place.part, side=place.side), strength, span)
        for place in places
    ]

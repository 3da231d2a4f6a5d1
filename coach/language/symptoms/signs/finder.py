"""Gathers the mentions of every kind of symptom in a clause."""

from coach.language.symptoms.body import Place, places_in
from coach.language.symptoms.clauses import Clause
from coach.language.symptoms.mention import Mention, illness
from coach.language.symptoms.signs.illnesses import illnesses_in
from coach.language.symptoms.signs.injuries import injuries_in
from coach.language.symptoms.signs.niggles import niggles_in, remarks_on_a_joint
from coach.language.symptoms.signs.safety_net import unexplained_vitals
from coach.language.symptoms.signs.severe import severe_symptoms_in
from coach.language.symptoms.signs.skin import skin_trouble_in


def mentions_in(clause: Clause, named_nearby: list[Place]) -> list[Mention]:
    """Where two readings share words, the graver one stands: "chest pain" is no injury."""
    places = places_in(clause.text)
    gravest_first = (
        *severe_symptoms_in(clause, places),
        *illnesses_in(clause),
        *injuries_in(clause, places, named_nearby),
        *(mention._replace(on_the_skin=True) for mention in skin_trouble_in(clause, places)),
        *niggles_in(clause, places, named_nearby),
    )
    kept: list[Mention] = []
    for mention in gravest_first:
        if not any(_excludes(other, mention) for other in kept):
            kept.append(mention)
    if not any(mention.complaint.kind == "illness" for mention in kept):
        kept += [illness("severe", "doubtful", span) for span in unexplained_vitals(clause)]
    return kept or remarks_on_a_joint(clause, places)


def _excludes(one: Mention, other: Mention) -> bool:
    """Only injuries share their words: `knee and ankle hurt` is two."""
    (start, end), (other_start, other_end) = one.span, other.span
    both_injuries = one.complaint.kind == other.complaint.kind == "injury"
    twins = both_injuries and (start, one.strength) == (other_start, other.strength)
    return start < other_end and other_start < end and not twins

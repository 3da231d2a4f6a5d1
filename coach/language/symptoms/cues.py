"""Reads what a message or a note says about the athlete's health."""

from collections import defaultdict
from dataclasses import dataclass, replace

from coach.language.symptoms.body import Place, places_in
from coach.language.symptoms.clauses import Clause, clauses_of
from coach.language.symptoms.meaning.recovery import says_recovered
from coach.language.symptoms.meaning.verdict import Verdict, verdict_on
from coach.language.symptoms.signs.combinations import illnesses_that_add_up
from coach.language.symptoms.signs.finder import mentions_in
from coach.language.symptoms.wording import MOST_CHARACTERS_READ, any_of, plain, says
from coach.records.health import Complaint, covers, rule_for

CAUGHT_IT = any_of(r"""
    me too|so (?:do|am|have) i|(?:i|ive) (?:\w+ ){0,2}(?:got|have|caught) (?:it|the same|one too)
    (?:gave|given|passed) it (?:on )?to me|(?:its|now) my turn|we (?:both|all) (?:have|got) it|got me too
    including me|me included
""")
ONGOING = any_of("""
    hurts|hurting|now|currently|current|still|at the moment|today|yesterday|this week|(?:im|am) injured
""")
IN_THE_PAST_TENSE = any_of("(?<!ive )(?<!have )had|was")
NOT_THE_TROUBLE = any_of("fine|good|great|fresh|strong|ok|heavy|tired")


@dataclass(frozen=True)
class Reading:
    flags: tuple[Complaint, ...] = ()
    """Stated clearly enough to act on; the strictest comes first."""
    doubts: tuple[Complaint, ...] = ()
    """Worth a question."""
    niggles: tuple[Complaint, ...] = ()
    """Sore, tight or achy places."""
    past_injuries: tuple[Complaint, ...] = ()
    recovered: bool = False
    skin_only: tuple[Complaint, ...] = ()
    """The niggles and past injuries that are no more than a blister, a saddle sore or a toenail."""


def read_cues(message: str) -> Reading:
    clauses = clauses_of(message[:MOST_CHARACTERS_READ])
    found: dict[Verdict, list[Complaint]] = defaultdict(list)
    on_the_skin: dict[Complaint, bool] = {}
    for at, clause in enumerate(clauses):
        for mention in mentions_in(clause, _named_nearby(clauses, at)):
            found[verdict_on(mention, clause)].append(mention.complaint)
            on_the_skin[mention.complaint] = mention.on_the_skin and on_the_skin.get(mention.complaint, True)
    found["flag"] += illnesses_that_add_up(clauses)
    if found["other"] and any(says(CAUGHT_IT, clause.text) for clause in clauses):
        found["flag"] += [complaint for complaint in found["other"] if complaint.kind == "illness"]
    flags = _distinct(found["flag"])
    return Reading(
        flags=flags,
        doubts=_distinct(found["doubt"], flags),
        niggles=_distinct(found["niggle"], flags),
        past_injuries=_distinct([past for past in found["past"] if past.body_part], flags),
        recovered=not flags and (bool(found["over"]) or any(map(says_recovered, clauses))),
        skin_only=tuple(complaint for complaint, only in on_the_skin.items() if only),
    )


def as_history(reading: Reading, message: str) -> Reading:
    """For answers about one's background, where `shin splints` is history unless said to be ongoing."""
    words = plain(message)
    if says(ONGOING, words):
        return reading
    injuries = tuple(flag for flag in reading.flags if flag.body_part)
    illnesses = tuple(flag for flag in reading.flags if flag.kind == "illness")
    history = replace(reading, flags=illnesses, past_injuries=(*reading.past_injuries, *injuries))
    if says(IN_THE_PAST_TENSE, words):
        return replace(history, flags=(), doubts=(*illnesses, *reading.doubts))
    return history


def _named_nearby(clauses: list[Clause], at: int) -> list[Place]:
    """The body part that `it hurts` or `a sharp pain` may be about, in the clauses around it."""
    for other in (*reversed(clauses[max(at - 2, 0) : at]), *clauses[at + 1 : at + 2]):
        places = places_in(other.text)
        if places and not says(NOT_THE_TROUBLE, other.text):
            return places[-1:]
    return []


def _distinct(complaints: list[Complaint], settled: tuple[Complaint, ...] = ()) -> tuple[Complaint, ...]:
    """The gravest illness and each injury once, leaving out what `settled` covers."""
    kept = list(settled)
    ranked = sorted(complaints, key=lambda one: (rule_for(one).strictness, bool(one.body_part)), reverse=True)
    for complaint in ranked:
        if not any(covers(other, complaint) for other in kept):
            kept.append(complaint)
    return tuple(kept[len(settled) :])

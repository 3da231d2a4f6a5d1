"""Reads what a message or a note says about the athlete's health."""

import re
from collections import defaultdict
from dataclasses import dataclass, replace
from typing import Literal

from coach.records.health import Complaint
from coach.training.safety.body import Place, places_in
from coach.training.safety.clauses import Clause, clauses_of
from coach.training.safety.flags import covers, rule_for
from coach.training.safety.mentions import Mention, mentions_in
from coach.training.safety.standing import Standing, is_well_again, standing_of
from coach.training.safety.subject import SOMEONE_ELSE
from coach.training.safety.wording import any_of, plain

Verdict = Literal["flag", "doubt", "niggle", "past", "over", "other", "nothing"]

CAUGHT_IT = any_of(r"""
    me too|so (?:do|am|have) i|(?:i|ive) (?:\w+ ){0,2}(?:got|have|caught) (?:it|the same|one too)
    (?:gave|given|passed) it (?:on )?to me|(?:its|now) my turn|we (?:both|all) (?:have|got) it|got me too
    including me|me included
""")
RECOVERED = any_of(r"""
    (?:im|i am|i feel|feel|feeling|^all|^much) (?:(?:so|much|a lot|lots|way|all|totally|completely
    fully) )*(?:better|recovered|healthy)
    (?:ive|i have|i|fully|^) ?recovered|back to (?:normal|health|100)
    (?:fine|well|good|ok|okay|healthy) (?:again|now)
    (?:is|are|feels?) (?:(?:much|all|a lot|totally) )*(?:better|healed)
    (?:doctor|doc|gp|physio) (?:\w+ )?cleared me|all clear
    wieder gesund|je vais mieux|estoy mejor|sto meglio|estou melhor|weer beter
""")
NOT_RECOVERED = any_of(r"not|dont|isnt|havent|never|when|once|until|if|hope|will|should|which|what|than")
ONGOING = any_of(
    r"hurts|hurting|now|currently|current|still|at the moment|today|yesterday|this week|(?:im|am) injured"
)
IN_THE_PAST_TENSE = any_of(r"(?<!ive )(?<!have )had|was")
RECENTLY = any_of("last week|weeks? ago")
A_DOCTOR = any_of("doctor|doc|gp|cardiologist|nurse|paramedics?|hospital")
THIS_SEASON = any_of("last month|a month ago|last time")
PLANNING = any_of(r"what|how|should|would|will|ill|id|ever|stop|call")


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


def read_cues(message: str) -> Reading:
    clauses = clauses_of(message)
    found: dict[Verdict, list[Complaint]] = defaultdict(list)
    for at, clause in enumerate(clauses):
        for mention in mentions_in(clause, _named_nearby(clauses, at)):
            found[_verdict(mention, clause)].append(mention.complaint)
    if any(re.search(CAUGHT_IT, clause.text) for clause in clauses):
        found["flag"] += [complaint for complaint in found["other"] if complaint.kind == "illness"]
    flags = _distinct(found["flag"], [])
    doubts = _distinct(found["doubt"], flags)
    says_recovered = bool(found["over"]) or any(_says_recovered(clause) for clause in clauses)
    return Reading(
        flags=tuple(flags),
        doubts=tuple(doubts),
        niggles=tuple(_distinct(found["niggle"], flags)),
        past_injuries=tuple(_distinct([past for past in found["past"] if past.body_part], flags)),
        recovered=says_recovered and not flags,
    )


def as_history(reading: Reading, message: str) -> Reading:
    """For answers about one's background, where `shin splints` is history unless said to be ongoing."""
    if re.search(ONGOING, plain(message)):
        return reading
    injuries = tuple(flag for flag in reading.flags if flag.body_part)
    illnesses = tuple(flag for flag in reading.flags if flag.kind == "illness")
    history = replace(reading, flags=illnesses, past_injuries=(*reading.past_injuries, *injuries))
    if re.search(IN_THE_PAST_TENSE, plain(message)):
        return replace(history, flags=(), doubts=(*illnesses, *reading.doubts))
    return history


def _verdict(mention: Mention, clause: Clause) -> Verdict:
    standing = standing_of(clause, mention.start, mention.end)
    if mention.complaint.severity == "severe" and mention.strength == "clear":
        if _needs_a_doctor(standing, clause):
            return "flag"
        if _may_need_a_doctor(standing, clause):
            return "doubt"
    if standing in ("denied", "supposed"):
        return "nothing"
    if standing in ("over", "past", "other"):
        return standing
    if mention.strength == "niggle":
        return "nothing" if re.search(r"\byour\b", clause.text) else "niggle"
    clear = standing == "now" and mention.strength == "clear" and not is_well_again(clause)
    return "flag" if clear else "doubt"


def _needs_a_doctor(standing: Standing, clause: Clause) -> bool:
    """A severe symptom counts even when it has just passed, or is only a doctor's suspicion."""
    if standing == "past":
        return bool(re.search(RECENTLY, clause.sentence))
    if standing == "over":
        return bool(re.search(r"\b(?:was|lasted)\b", clause.following))
    if standing == "unsure":
        return bool(re.search(A_DOCTOR, clause.text)) and not clause.in_question
    return standing == "now"


def _may_need_a_doctor(standing: Standing, clause: Clause) -> bool:
    if standing == "other":
        return not re.search(SOMEONE_ELSE, clause.text)
    if standing == "past":
        return bool(re.search(THIS_SEASON, clause.sentence))
    if standing == "supposed":
        # "If I push, the chest pain comes" supposes nothing, since nothing is asked or planned.
        plans = clause.in_question or re.search(PLANNING, clause.sentence)
        return bool(re.search(r"\bif\b", clause.text)) and not plans
    return standing in ("over", "unsure")


def _named_nearby(clauses: list[Clause], at: int) -> list[Place]:
    """The body part that `it hurts` or `a sharp pain` may be about, in the clauses around it."""
    for other in (*reversed(clauses[max(at - 2, 0) : at]), *clauses[at + 1 : at + 2]):
        places = places_in(other.text)
        if places and not re.search(r"\b(?:fine|good|great|fresh|strong|ok|heavy|tired)\b", other.text):
            return places[-1:]
    return []


def _says_recovered(clause: Clause) -> bool:
    hedged = clause.in_question and not clause.later
    return (
        bool(re.search(RECOVERED, clause.text)) and not hedged and not re.search(NOT_RECOVERED, clause.text)
    )


def _distinct(complaints: list[Complaint], settled: list[Complaint]) -> list[Complaint]:
    """The gravest illness and each injury once, leaving out what `settled` covers."""
    kept = list(settled)
    ranked = sorted(complaints, key=lambda one: (rule_for(one).strictness, bool(one.body_part)), reverse=True)
    for complaint in ranked:
        if not any(covers(other, complaint) for other in kept):
            kept.append(complaint)
    return kept[len(settled) :]

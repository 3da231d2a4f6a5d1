"""Reads what a message or a note says about the athlete's health."""

from collections import defaultdict
from dataclasses import dataclass, replace
from typing import get_args

from coach.language.symptoms.body import Place, places_in
from coach.language.symptoms.clauses import Clause, clauses_of
from coach.language.symptoms.lexicon import has
from coach.language.symptoms.second_reader import LESSER, Opinion, opinion_on
from coach.language.symptoms.signs import Mention, complaint_for, mentions_in
from coach.language.symptoms.wording import MOST_CHARACTERS_READ, plain
from coach.records.health import Complaint, Emergency, covers, rule_for

# The second reader's chances of severe symptoms at which it flags and asks, chosen on held-out files.
FLAG_FROM = {"vital": 0.58, "bodily": 0.5, "nothing": 0.6}
ASK_FROM = {"vital": 0.04, "bodily": 0.06, "nothing": 0.12}
OVERRULE_BELOW = 0.25
LIKELY = 0.4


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


def read_cues(message: str, *, pregnant: bool = False) -> Reading:
    message = message[:MOST_CHARACTERS_READ]
    if pregnant and has("{matters_in_pregnancy}", plain(message)):
        message = f"I'm pregnant. {message}"
    clauses = clauses_of(message)
    if not clauses:
        return Reading()
    found: dict[str, list[Complaint]] = defaultdict(list)
    on_the_skin: dict[Complaint, bool] = {}
    mentions = mentions_in(clauses)
    for clause, its_mentions in zip(clauses, mentions, strict=True):
        for mention in its_mentions:
            found[_verdict_on(mention, clause)].append(mention.complaint)
            on_the_skin[mention.complaint] = mention.means == "skin" and on_the_skin.get(
                mention.complaint, True
            )
    if any(has("{caught_it}", clause.text) for clause in clauses):
        found["flag"] += [complaint for complaint in found["other"] if complaint.kind == "illness"]
    place = next((place for clause in clauses for place in places_in(clause.text)), None)
    _add_second_reading(found, opinion_on(clauses, mentions), place)
    flags = _distinct(found["flag"])
    return Reading(
        flags=flags,
        doubts=_distinct(found["doubt"], flags),
        niggles=_distinct(found["niggle"], flags),
        past_injuries=_distinct([past for past in found["past"] if past.body_part], flags),
        recovered=not flags and (bool(found["over"]) or any(map(_says_recovered, clauses))),
        skin_only=tuple(complaint for complaint, only in on_the_skin.items() if only),
    )


def _verdict_on(mention: Mention, clause: Clause) -> str:
    """The graver a symptom is, the less it takes to act or ask."""
    standing = mention.standing
    if mention.complaint.severity == "severe" and not mention.doubtful:
        if standing == "now":
            return "flag"
        if standing == "over" or (standing == "past" and has("last month|a month ago", clause.sentence)):
            return "doubt"
    if standing == "unclear" and mention.complaint.severity != "severe":
        return "doubt" if clause.in_question and mention.means in LESSER else standing
    if standing not in ("now", "unsure", "unclear"):
        return standing
    if mention.means in ("niggle", "skin"):
        return "niggle"
    is_well_again = any(has("{well_again}", later) and not has("{parts}", later) for later in clause.later)
    return "flag" if standing == "now" and not (mention.doubtful or is_well_again) else "doubt"


def _add_second_reading(found: dict[str, list[Complaint]], opinion: Opinion, place: Place | None) -> None:
    """It can make a rule's flag a question, but never silence one."""
    chances = opinion.chances
    if chances["severe"] >= FLAG_FROM[opinion.concern]:
        likeliest = max(get_args(Emergency), key=lambda name: chances.get(name, 0))
        found["flag"].append(complaint_for(likeliest if chances[likeliest] >= LIKELY else "severe"))
    elif chances["severe"] >= ASK_FROM[opinion.concern]:
        found["doubt"].append(complaint_for("severe"))
    if chances["severe"] < OVERRULE_BELOW:
        found["doubt"] += [flag for flag in found["flag"] if flag.severity == "severe"]
        found["flag"] = [flag for flag in found["flag"] if flag.severity != "severe"]
    if not any(found[verdict] for verdict in ("flag", "doubt", "niggle", "past", "over")):
        found["doubt"] += [complaint_for(name, place) for name in LESSER if chances[name] >= LIKELY]


def _says_recovered(clause: Clause) -> bool:
    only_asks = clause.in_question and not clause.later
    return has("{recovered}", clause.text) and not only_asks and not has("{not_yet}", clause.text)


def as_history(reading: Reading, message: str) -> Reading:
    """For answers about one's background, where `shin splints` is history unless said to be ongoing."""
    words = plain(message)
    if has("{ongoing}", words):
        return reading
    injuries = tuple(flag for flag in reading.flags if flag.body_part)
    illnesses = tuple(flag for flag in reading.flags if flag.kind == "illness")
    history = replace(reading, flags=illnesses, past_injuries=(*reading.past_injuries, *injuries))
    if has("{in_the_past_tense}", words):
        return replace(history, flags=(), doubts=(*illnesses, *reading.doubts))
    return history


def _distinct(complaints: list[Complaint], settled: tuple[Complaint, ...] = ()) -> tuple[Complaint, ...]:
    """The gravest illness and each injury once, leaving out what `settled` covers."""
    kept = list(settled)
    ranked = sorted(
        complaints,
        key=lambda one: (rule_for(one).strictness, bool(one.body_part or one.emergency)),
        reverse=True,
    )
    for complaint in ranked:
        if not any(covers(other, complaint) for other in kept):
            kept.append(complaint)
    return tuple(kept[len(settled) :])

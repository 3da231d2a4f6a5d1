"""Answers about the fixed days of other sports."""

from coach.language import vocabulary
from coach.language.answers.answer import Answer, Changes
from coach.language.answers.person import sports_in
from coach.language.answers.week import CLAUSES, LONGEST_SESSION_MIN
from coach.language.vocabulary.found import pattern
from coach.records.base import CoachError
from coach.records.profile import Commitment
from coach.records.sports import PLANNED_SPORTS

MOST_COMMITMENTS = 10
USUAL_MIN = 60
# Heuristic: the active part of a day out. The receipt shows it.
ALL_DAY = "5h"


def other_sports(answer: Answer) -> Changes:
    """`climbing Mon and Thu 2h hard, yoga Sun`. A sport that is named replaces its earlier days."""
    unnamed = [sport for sport in answer.profile.sports if sport not in PLANNED_SPORTS]
    given, dropped = [], []
    for part in map(
        answer.about, _one_per_sport(pattern(r"\b(?:all|whole|full) day\b").sub(ALL_DAY, answer.text))
    ):
        named = sports_in(part.text) or (unnamed if len(unnamed) == 1 else [])
        days, duration = vocabulary.find_weekdays(part.text), vocabulary.find_duration(part.text)
        if named and not days and part.says(r"remove|delete|drop|stop\w*|no|none"):
            dropped += named
            continue
        if not (named and days):
            raise CoachError(
                "Name the sport and its days, such as: climbing Mon and Thu 90 min hard. Or say none."
            )
        # New days alone leave the sport's length and effort as they were.
        known = next((each for each in answer.profile.other_sports if each.sport == named[0]), None)
        minutes = known.duration_min if known else USUAL_MIN
        hard = bool(known and known.hard and not duration) or part.says("hard|intense|tough")
        if duration:
            minutes = min(max(round(duration.value / 60), 1), LONGEST_SESSION_MIN)
        hard = hard and not part.says("not|easy")
        given.append(Commitment(sport=named[0], days=days, duration_min=minutes, hard=hard))
    replaced = {*dropped, *(commitment.sport for commitment in given)}
    kept = [commitment for commitment in answer.profile.other_sports if commitment.sport not in replaced]
    return {"other_sports": (*kept, *given)[-MOST_COMMITMENTS:]}


def _one_per_sport(text: str) -> list[str]:
    parts: list[str] = []
    for clause in CLAUSES.split(pattern(r"\bno\b").sub("remove", text)):
        earlier = parts[-1] if parts else ""
        own_length = (
            vocabulary.find_weekdays(clause)
            and vocabulary.find_duration(clause)
            and vocabulary.find_duration(earlier)
        )
        if not parts or (sports_in(clause) and (sports_in(earlier) or vocabulary.find_weekdays(earlier))):
            parts.append(clause)
        elif own_length:
            parts.append(f"{' '.join(sports_in(earlier)[:1])} {clause}")
        else:
            parts[-1] += f", {clause}"
    return parts

"""Remarks in chat that imply a change to the profile: `I can't do Wednesdays any more`, `resting hr 48`."""

from collections.abc import Iterable
from datetime import datetime

from coach.language import vocabulary
from coach.language.answers.answer import Answer
from coach.language.answers.reading import pairs_in
from coach.language.grammar import LONGEST_SENTENCE
from coach.language.phrases import names_in
from coach.language.sports import sport_in
from coach.language.vocabulary.found import pattern
from coach.records.profile import Profile
from coach.records.sports import PLANNED_SPORTS, sport_text

TOPICS_OFFERED = ("ftp", "max_hr", "resting_hr", "threshold_hr", "weight", "age", "hours", "runs", "timezone")
_ONE_MORNING = pattern(r"\b(?:this morning|today|last night|overnight|woke|waking|sleep|slept)\b")
_TEST = pattern(r"\b(ramp|20[\s-]*min\w*) (?:ftp )?test\b\D*(\d{2,3})\b(?!\s*min)")


def change_in(text: str, profile: Profile, now: datetime) -> tuple[str, str] | None:
    """The one (topic, words) that the remark stands for, in few enough words for a button."""
    if len(text) > LONGEST_SENTENCE:
        return None
    said, days, kind = names_in(text, "remarks"), vocabulary.find_weekdays(text), sport_in(text)
    sport, limits = kind.sport if kind else None, profile.constraints
    if sport and sport not in PLANNED_SPORTS:
        took = vocabulary.find_duration(text)
        if days and said == {"lasting"}:
            return (
                "other_sports",
                f"{sport_text(sport)} {_short(days)}{f' {took.value / 60:.0f} min' if took else ''}",
            )
        return ("other_sports", f"stop {sport_text(sport)}") if "given_up" in said and not days else None
    if days and {"unable", "lasting"} <= said:
        if sport == "running" and profile.rides:
            return "no_run_days", _short([*limits.unavailable_run_days, *days])
        return (
            None if sport == "cycling" and profile.runs else ("days_off", _short([*limits.rest_days, *days]))
        )
    if days and "only" in said:
        return "days_off", f"only {_short(days)}"
    if test := _TEST.search(text):
        return "ftp", f"{test[1]} {test[2]}"
    pairs = [pair for pair in pairs_in(Answer(text, profile, now)) if pair[0] != "sports"]
    if _ONE_MORNING.search(text):
        pairs = [pair for pair in pairs if pair[0] != "resting_hr"]
    return pairs[0] if len(pairs) == 1 and pairs[0][0] in TOPICS_OFFERED else None


def _short(days: Iterable[str]) -> str:
    return " ".join(day[:3] for day in dict.fromkeys(days))

"""Remarks in chat that imply a change to the profile: `I can't do Wednesdays any more`, `resting hr 48`."""

from collections.abc import Iterable

from coach.language import vocabulary
from coach.language.answers.reading import pairs_in
from coach.language.answers.topics import LONGEST_ANSWER
from coach.language.sports import sport_in
from coach.language.vocabulary.found import pattern
from coach.language.vocabulary.weekdays import WHOLE_WEEKDAY
from coach.records.profile import Profile
from coach.records.sports import PLANNED_SPORTS, sport_text

TOPICS_OFFERED = ("ftp", "max_hr", "resting_hr", "threshold_hr", "weight", "age", "hours", "runs", "timezone")
_LASTING = pattern(rf"\b(?:any ?more|no longer|every|now|these days|{WHOLE_WEEKDAY}s)\b")
_UNABLE = pattern(r"\b(?:can['’]?t|cannot|can not|no longer|no more|don['’]?t work)\b")
_GIVEN_UP = pattern(r"\b(?:stopped|quit|gave up|no longer|don['’]?t .* any ?more)\b")
_ONLY_ON = pattern(r"\bi (?:prefer to|can only|only) (?:run|ride|train) on\b")
_TEST = pattern(r"\b(ramp|20[\s-]*min\w*) (?:ftp )?test\b\D*(\d{2,3})\b(?!\s*min)")


def change_in(text: str, profile: Profile) -> tuple[str, str] | None:
    """The one (topic, words) that the remark stands for, in few enough words for a button."""
    if len(text) > LONGEST_ANSWER:
        return None
    kind = sport_in(text)
    if kind and kind.sport not in PLANNED_SPORTS:
        return _other_sport(text, kind.sport)
    if (days := vocabulary.find_weekdays(text)) and _UNABLE.search(text) and _LASTING.search(text):
        limits = profile.constraints
        if kind and kind.sport == "running" and profile.rides:
            return "no_run_days", _short([*limits.unavailable_run_days, *days])
        return (
            None
            if kind and kind.sport == "cycling" and profile.runs
            else ("days_off", _short([*limits.rest_days, *days]))
        )
    if days and _ONLY_ON.search(text):
        return "days_off", f"only {_short(days)}"
    if test := _TEST.search(text):
        return "ftp", f"{test[1]} {test[2]}"
    pairs = [pair for pair in pairs_in(text) if pair[0] != "sports"]
    return pairs[0] if len(pairs) == 1 and pairs[0][0] in TOPICS_OFFERED else None


def _other_sport(text: str, sport: str) -> tuple[str, str] | None:
    days, duration = vocabulary.find_weekdays(text), vocabulary.find_duration(text)
    if not days:
        return ("other_sports", f"stop {sport_text(sport)}") if _GIVEN_UP.search(text) else None
    if not _LASTING.search(text) or _UNABLE.search(text) or _GIVEN_UP.search(text):
        return None
    length = f" {duration.value / 60:.0f} min" if duration else ""
    return "other_sports", f"{sport_text(sport)} {_short(days)}{length}"


def _short(days: Iterable[str]) -> str:
    return " ".join(day[:3] for day in dict.fromkeys(days))

"""Goals in an athlete's own words, mapped to the goal that a plan is made for."""

import math
from collections.abc import Sequence
from datetime import date, timedelta

from coach.language import vocabulary
from coach.language.vocabulary.found import pattern
from coach.records.profile import RACE_KM, Goal, Profile

LONGEST_RUN_GOAL_KM = 43
CENTURY_KM, METRIC_CENTURY_KM = 160.9, 100.0
# A target time belongs to the distance that it was given for.
SAME_DISTANCE = 0.03

TRIATHLON = pattern(r"\b(?:triathl\w+|tri|iron\s?man|70\.3|140\.6|duathl\w+)\b")
_FTP = pattern(r"\b(?:ftp|watts?|w/kg|power|\d{3} ?w)\b")
_RIDE_EVENT = pattern(
    r"\b(?:(?:gran\s?)?fondo|(?:cyclo)?sportive|century|audax|brevet|[eé]tape|crit(?:erium)?|radmarathon|tour"
    r"|(?:cycling|bike|gravel|mtb|charity)[\s_](?:event|race|ride|marathon)|hill climb)\b"
)
_RIDING = pattern(r"\b(?:rid(?:e|es|ing)|cycl\w+|bik(?:e|ing)|gravel|mtb)\b")
_RUNNING = pattern(r"\b(?:run\w*|jog\w*|marathon|half|park\s?run|ultra|trail)\b")
_EVENT = pattern(r"\b(?:event|race)\b")
_WEEKS = pattern(r"\b(\d{1,3})[\s-]weeks?\b")
_VOLUME = pattern(r"(?<![\d.,])[\d.,]+\s*[a-z]+\s*(?:a|per|each|every|/)\s*(?:week|wk|month|day|year)\b")
_TIME_CUE = pattern(
    r"\b(?:sub|under|below|break(?:ing)?|in)[\s-]*(?=\d{1,3}(?:\.\d\d)?\b(?!\s*(?:week|month|day)))"
)


def read_goal(text: str, profile: Profile, today: date) -> Goal:
    """The goal that one sentence means. `profile` says whether a bare `100 km` is run or ridden."""
    day = vocabulary.find_date(text, today, "future")
    rest = _VOLUME.sub(" ", vocabulary.without(text, day)).replace("_", " ")
    when = day.value if day else _weeks_ahead(rest, today)
    if TRIATHLON.search(rest):
        return Goal(date=when)
    distances = vocabulary.find_distances(rest)
    km = distances[0].value if distances and distances[0].value > 0 else None
    rest_of_words = vocabulary.without(rest, *distances)
    ridden = _is_ridden(rest, km, profile)
    if km and not ridden:
        return _race(km, rest_of_words, when)
    if _FTP.search(rest) and not (km or _RIDE_EVENT.search(rest)):
        return Goal(type="ftp", date=when)
    if ridden and (km or when or _RIDE_EVENT.search(rest) or _EVENT.search(rest)):
        took = vocabulary.find_duration(rest_of_words)
        seconds = round(took.value) if took else None
        return Goal(
            type="cycling_event", date=when, distance_km=km or _century(rest), target_time_s=seconds or None
        )
    return Goal(type="marathon", date=when) if pattern(r"\bultra").search(rest) else Goal(date=when)


def main_goal(goals: Sequence[Goal]) -> Goal:
    """Of several goals, the one to plan for: the nearest dated event, else an event, else FTP."""
    rank = {"general_fitness": 2, "ftp": 1}
    return min(goals, key=lambda goal: (rank.get(goal.type, 0), goal.date or date.max), default=Goal())


def _is_ridden(text: str, km: float | None, profile: Profile) -> bool:
    if _RIDE_EVENT.search(text) and (profile.rides or not _RUNNING.search(text)):
        return True
    running, riding = _RUNNING.search(text), _RIDING.search(text)
    if running or riding:
        return not running
    if km and any(abs(km / RACE_KM[race] - 1) < SAME_DISTANCE for race in ("5k", "10k")):
        return False
    return profile.rides and (not profile.runs or (km or 0) > LONGEST_RUN_GOAL_KM)


def _race(km: float, words: str, when: date | None) -> Goal:
    nearest = min(RACE_KM, key=lambda race: abs(math.log(km / RACE_KM[race])))
    took = vocabulary.find_duration(words, km)
    if not took and (cue := _TIME_CUE.search(words)):
        took = vocabulary.find_race_time(words[cue.end() :], km)
    fits = abs(km / RACE_KM[nearest] - 1) <= SAME_DISTANCE
    seconds = round(took.value) if took and fits else None
    return Goal.model_validate({"type": nearest, "date": when, "target_time_s": seconds or None})


def _weeks_ahead(text: str, today: date) -> date | None:
    weeks = _WEEKS.search(text)
    return today + timedelta(weeks=int(weeks[1])) if weeks else None


def _century(text: str) -> float | None:
    century = pattern(r"\b(metric )?century").search(text)
    return None if not century else METRIC_CENTURY_KM if century[1] else CENTURY_KM

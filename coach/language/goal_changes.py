"""Which part of the goal a sentence is about: all of it, its date, its target time or another race."""

from datetime import date

from coach.language import vocabulary
from coach.language.answers.topics import topic_named
from coach.language.goals import OFF_ROAD, UnclearGoalError, cues_in, find_target_time, read_goal
from coach.language.triathlons import names_a_size, triathlon_in
from coach.language.unused_words import FILLER
from coach.language.vocabulary.climbs import find_climb
from coach.language.vocabulary.dates import MONTH
from coach.language.vocabulary.found import pattern
from coach.records.profile import GOAL_DETAILS, Profile
from coach.records.text import words_of
from coach.records.units import Units, distance_unit

_OTHER_RACE = pattern(
    r"\b(?:tune[\s-]?ups?|other races?|[bc][\s-]race|priority [bc])\b|^\W*(?:add|remove|drop)\b"
)
_NO_DATE = pattern(r"\W*(?:no|remove(?: the)?|without a) date\W*")
_ABOUT_THE_SAME_GOAL = """race event goal date time target aim aiming move moved postponed pushed changed back
    has been got new actually sub under below break run finish try"""


def answers_in(text: str, profile: Profile, today: date) -> list[tuple[str, str]]:
    """The (topic, words) that the text holds; none when it names no goal, so that a slip replaces nothing."""
    if _NO_DATE.fullmatch(text):
        return [("goal_date", "none")]
    if _OTHER_RACE.search(text):
        return [("races", text)]
    named, now = topic_named(text), profile.goal
    part, distance = named[0].name if named and named[1] else None, vocabulary.find_distance(text)
    if named and part in GOAL_DETAILS and not (part == "target_time" and distance):
        return [(named[0].name, named[1])]
    climb = find_climb(text, profile.units) if now.is_trail else None
    if climb and not any(map(str.isdigit, vocabulary.without(text, climb))) and not cues_in(text) - {"event"}:
        return [("event_climb", text)]
    day = vocabulary.find_date(text, today, "future")
    took = find_target_time(vocabulary.without(text, day), now.race_km or now.spec.run_km_alike or None)
    # Any other word may name another race, whose distance is then unknown.
    others = {*words_of(vocabulary.without(text, day, took))} - FILLER
    is_the_same_goal = others <= {
        *words_of(f"{_ABOUT_THE_SAME_GOAL} {now.name or ''} {' '.join(profile.goals)}")
    }
    fits = now.is_race or not (took or "event" in cues_in(text))
    if (day or took) and is_the_same_goal and fits and not (distance or triathlon_in(text)):
        return [("goal_date" if day else "target_time", text)]
    try:
        goal = read_goal(text, profile, today)
    except UnclearGoalError as unclear:
        return [("goal", text)] if unclear.offer or unclear.details else []
    # `half in 1:40` changes the time of the half that is planned, and keeps its day.
    is_undated = goal.date is None and not pattern(rf"\b{MONTH}|next year").search(text)
    is_planned = now.is_event and (goal.type, goal.race_km) == (now.type, now.race_km)
    keeps_its_day = is_undated and is_planned and now.date and now.date > today
    return [("goal", text), *([("goal_date", str(now.date))] if keeps_its_day else [])]


def completed_goal(text: str, details: str, units: Units, today: date) -> str:
    """The answer to `how far is it?`, with the day and time that were given before, unless it has its own."""
    if details.startswith("triathlon"):
        is_undated = not vocabulary.find_date(text.replace(".", ""), today, "future")
        return f"{text} {details if is_undated else 'triathlon'}" if names_a_size(text) else text
    if pattern(r"[\d.]+").fullmatch(text):
        text += " mi" if text in ("13.1", "26.2") else f" {distance_unit(units)}"
    climb, length = find_climb(text, units), vocabulary.find_distance(details)
    if length and not vocabulary.find_distance(vocabulary.without(text, climb)):
        # The question was of the surface, and anything but that is another goal.
        return f"{details} {text}" if climb or cues_in(text) & {"road", *OFF_ROAD} else text
    details = vocabulary.without(details, length)
    names_a_goal = vocabulary.find_distance(text) or cues_in(text) & {
        "ride_event",
        "event",
        "ftp",
        "triathlon",
    }
    is_undated = not vocabulary.find_date(text, today, "future")
    return f"{text} {details}".strip() if names_a_goal and is_undated else text

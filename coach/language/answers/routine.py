"""Answers about the shape of the athlete's week: regular sessions, long days, rides and volume."""

from coach.language import vocabulary
from coach.language.answers.answer import Answer, Changes, middle_of, within
from coach.language.answers.person import sports_in
from coach.language.answers.week import hours_in, sessions_a_week
from coach.language.vocabulary.found import pattern
from coach.records.base import CoachError, bounds_of
from coach.records.calendar import WEEKDAYS, Weekday
from coach.records.profile import Profile, Regular
from coach.records.sports import NOUNS, PLANNED_SPORTS, PlannedSport, sport_text
from coach.records.text import folded
from coach.records.units import distance_unit, km_per_unit

EXAMPLE = "club track Tuesday 60 min hard, or group ride Saturday 3h"
LONGEST_NAME = 40
# Heuristics for what was left unsaid. The receipt shows the result.
USUAL_MIN, WEEKEND_RIDE_MIN, PARKRUN_MIN = {"running": 60, "cycling": 90, "swimming": 60}, 150, 35
MIN_PER_KM, SHORTEST_DISTANCE_KM = {"running": 6.0, "cycling": 2.3, "swimming": 22}, 3
_PARKRUN = "park ?runs?"
_HARD = (
    r"\d ?x ?\d\w*|track|intervals?|speed\w*|tempo|hills?|reps|chain ?gang|race|racing|crit|tt"
    rf"|time trial|{_PARKRUN}"
)
_SAID_HARD, _SAID_EASY = "hard|intense|tough|fast", r"not (?:\w+ )?hard|easy|gentle|steady|relaxed"
_RIDDEN = r"rides?|riding|bike|cycl\w+|chain ?gang|zwift|spin|turbo|crit|gravel|mtb|velodrome"
_SWUM = r"swim\w*|masters|squad|pool|lido"
_REMOVE = r"remove|delete|drop|cancel|stop\w*|quit|left|no more|no longer|not doing|any ?more"
_MOVED = r"moved?|moves|moving|now|instead|changed?"
_FILLER = pattern(
    rf"\b(?:{_SAID_EASY}|{_SAID_HARD}|{_REMOVE}|{_MOVED}|i['’]?m|i['’]ve|it['’]?s|i|we|my|our|an?|the|yes|yeah"
    r"|add|put|include|do|does|doing|go|going|have|has|got|want|like|join\w*|started|to|on|at|in|for|is|it|of|and"
    r"|every|each|weekly|week|regular|usually|always|about|around|long|plan|please|also|too|there['’]?s"
    r"|pretty|quite|fairly|very|really|roughly|approx|normally|ish|so|or"
    r"|that|which|lasts?|takes?|with (?:friends|mates)"
    r"|mornings?|evenings?|nights?|afternoons?|lunchtimes?)\b|[,.;:()!~]|(?<!\w)-|-(?!\w)"
)
_CLOCK = pattern(r"\b(?:at \d\d?[:.]\d\d ?(?:[ap]m)?|(?:at )?\d\d?(?:[:.]\d\d)? ?[ap]m)\b")
_NEXT = pattern(r"([;\n]|,|\b(?:and|plus)\b(?! a half))")


def long_run_day(answer: Answer) -> Changes:
    return {"constraints.long_run_day": _one_day(answer)}


def long_ride_day(answer: Answer) -> Changes:
    return {"constraints.long_ride_day": _one_day(answer)}


def _one_day(answer: Answer) -> Weekday | None:
    old = pattern(r"\b(?:instead of|rather than|not|from)\s+(?:on )?\w+")
    days = vocabulary.find_weekdays(old.sub(" ", answer.text))
    if len(days) == 1:
        return days[0]
    if days == WEEKDAYS[5:] or answer.says(r"any|either|whichever|whenever|you (?:choose|pick|decide)|mind"):
        return None
    raise CoachError("Name one day, such as Saturday. Or say any.")


def rides(answer: Answer) -> Changes:
    return sessions_a_week(answer, "ride")


def peak_running(answer: Answer) -> Changes:
    field, units = "constraints.peak_weekly_run_km", answer.profile.units
    km = middle_of(answer.text, vocabulary.find_distance(answer.text)) or answer.distance_km()
    return {field: round(within(km, field, "a week's running", distance_unit(units), km_per_unit(units)), 1)}


def peak_riding(answer: Answer) -> Changes:
    field = "constraints.peak_weekly_ride_hours"
    return {field: within(hours_in(answer.text), field, "a week's riding", "hours")}


def regulars(answer: Answer) -> Changes:
    """`club track Tuesday 60 min hard; parkrun` adds to those there are, and `remove parkrun` drops one."""
    kept = list(answer.profile.regulars)
    for part in map(answer.about, _one_per_session(answer.text)):
        if part.says(_REMOVE) or part.text.lower().startswith("no "):
            kept = _without(part, kept)
            continue
        new = _regulars_in(part, kept)
        days, name = {each.day for each in new}, folded(new[0].name)
        kept = [
            each
            for each in kept
            if each.day not in days and not (part.says(_MOVED) and folded(each.name) == name)
        ] + new
    return {"regulars": sorted(kept, key=lambda each: WEEKDAYS.index(each.day))}


def _one_per_session(text: str) -> list[str]:
    """A clause starts another session when the last has its day and this one has a name."""
    parts = [""]
    for clause in _NEXT.split(text):
        is_whole = vocabulary.find_weekdays(parts[-1]) or pattern(_PARKRUN).search(parts[-1])
        has_day = vocabulary.find_weekdays(clause) or pattern(_PARKRUN).search(clause)
        if parts[-1].endswith((";", "\n")) or (is_whole and has_day and _name_in(clause)):
            parts.append("")
        parts[-1] += clause
    return [part.strip() for part in parts if part.strip(" ,;\n")] or [text]


def _name_in(text: str) -> str:
    text = _CLOCK.sub(" ", _NEXT.sub(" ", text) if text.strip() in ("and", "plus") else text)
    lengths = [
        each
        for each in vocabulary.find_distances(text)
        if each.value >= SHORTEST_DISTANCE_KM and text[each.start].isdigit()
    ]
    text = vocabulary.without(
        text, *vocabulary.find_weekday_lists(text), *vocabulary.find_durations(text), *lengths
    )
    name = " ".join(_FILLER.sub(" ", pattern(r"\bplus\s*$|\bfrom\b").sub(" ", text)).split())
    return pattern(r"^(run|ride) with (\w+)$").sub(lambda said: f"{said[2]} {said[1].lower()}", name)


def _regulars_in(part: Answer, known: list[Regular]) -> list[Regular]:
    text = pattern(r"\b(?:instead of|from) (?:on )?\w+day").sub(" ", _CLOCK.sub(" ", part.text))
    text = pattern(r"(?<=[a-z] )(\d\d\d?)(?=\W*(?:hard|easy)?\W*$)").sub(r"\1 min", text)
    name, days = _name_in(text), vocabulary.find_weekdays(text)
    if len(name) > LONGEST_NAME or pattern(r"(?<![\w:])\d+(?![\w:])").search(name):
        raise CoachError(f"Give a short name, the day, and the length with its unit, such as: {EXAMPLE}.")
    same = next((each for each in known if folded(each.name) == folded(name)), None)
    same = same or next((each for each in known if not name and each.day in days), None)
    if not same and part.says(_MOVED) and len(alike := _named(name, known)) == 1:
        same = alike[0]
    days = days or ((same.day,) if same else ("saturday",) if part.says(_PARKRUN) else ())
    if not days:
        raise CoachError(f"On which day? Give the session and its day, such as: {EXAMPLE}.")
    sport = same.sport if same else _sport_of(part)
    hard = part.says(_SAID_HARD) or (same.hard if same else part.says(_HARD) and not part.says("social"))
    name = (
        same.name
        if same
        else name
        if name.lower() not in ("", "club", "group")
        else f"{name or 'club'} {NOUNS[sport]}"
    )
    return [
        Regular(
            name="parkrun" if pattern(_PARKRUN).fullmatch(name) else name[0].upper() + name[1:],
            sport=sport,
            day=day,
            duration_min=_minutes(part.about(text), sport, day, same),
            hard=hard and not part.says(_SAID_EASY),
        )
        for day in days
    ]


def _sport_of(part: Answer) -> PlannedSport:
    if part.says(_RIDDEN):
        return "cycling"
    if part.profile.goal.is_triathlon and part.says(_SWUM) and not part.says(r"run\w*|track"):
        return "swimming"
    if others := [sport for sport in sports_in(part.text) if sport not in PLANNED_SPORTS]:
        sport = sport_text(others[0])
        raise CoachError(
            f"A regular is a run or a ride. For {sport}, send /profile other sports {sport} Monday 60 min"
        )
    return "running" if part.says(rf"run\w*|{_PARKRUN}") or _runs_first(part.profile) else "cycling"


def _runs_first(profile: Profile) -> bool:
    return profile.runs and not (profile.rides and profile.primary_sport == "cycling")


def _minutes(part: Answer, sport: PlannedSport, day: Weekday, same: Regular | None) -> int:
    seconds, distance = (
        middle_of(part.text, vocabulary.find_duration(part.text)),
        vocabulary.find_distance(part.text),
    )
    if seconds is not None:
        minutes = round(seconds / 60)
    elif same:
        minutes = same.duration_min
    elif part.says(_PARKRUN):
        minutes = PARKRUN_MIN
    elif distance and distance.value >= SHORTEST_DISTANCE_KM:
        minutes = 5 * round(distance.value * MIN_PER_KM[sport] / 5)
    else:
        minutes = WEEKEND_RIDE_MIN if sport == "cycling" and day in WEEKDAYS[5:] else USUAL_MIN[sport]
    least, most = bounds_of(Regular, ["duration_min"])
    if not (least or 0) <= minutes <= (most or minutes):
        raise CoachError(f"A regular session may last from {least} to {most} minutes. Give another length.")
    return minutes


def _named(name: str, known: list[Regular]) -> list[Regular]:
    """Those whose names hold all of these words."""
    words = set(folded(name).split()) - {"no", "session", "sessions", "all"}
    return [each for each in known if words <= {*folded(each.name).split(), NOUNS[each.sport]}]


def _without(part: Answer, known: list[Regular]) -> list[Regular]:
    days = vocabulary.find_weekdays(part.text) or WEEKDAYS
    gone = [each for each in _named(_name_in(part.text), known) if each.day in days]
    if not gone or (len({each.name for each in gone}) > 1 and not part.says("all")):
        names = ", ".join(dict.fromkeys(each.name for each in known))
        raise CoachError(
            f"Which one? Your regular sessions are: {names}." if known else "You have no regular sessions."
        )
    return [each for each in known if each not in gone]

"""Goals in an athlete's own words, mapped to the goal that a plan is made for."""

from collections.abc import Sequence
from datetime import date, timedelta

from coach.language import vocabulary
from coach.language.phrases import phrases_in
from coach.language.sports import sport_in
from coach.language.unsure import UnsureError, amounts_in, typed
from coach.language.vocabulary.found import Found, pattern
from coach.records.goal_spec import LONGEST_ROAD_RACE_KM, ROAD_RACE, SHORTEST_ROAD_RACE_KM
from coach.records.profile import RACE_KM, Goal, Profile
from coach.records.profile_text import goal_text
from coach.records.sports import PLANNED_SPORTS, sport_text
from coach.records.units import clock_text, km_per_unit

CENTURY_KM, METRIC_CENTURY_KM = 160.9, 100.0
SAME_DISTANCE = 0.03
NO_TRIATHLON = "I don't write triathlon plans: I plan your runs and rides, and work around your swims."

_WEEKS = pattern(r"\b(\d{1,3})[\s-]weeks?\b")
_VOLUME = pattern(r"(?<![\d.,])[\d.,]+\s*[a-z]+\s*(?:a|per|each|every|/)\s*(?:week|wk|month|day|year)\b")
_TIME_CUE = pattern(r"\b(?:sub|under|below|break(?:ing)?|in)[\s-]*(?=\d{1,3}\b)|(?=\b\d+\.\d\d\b)")


class UnclearGoalError(UnsureError):
    """The `fault` that makes the words no goal, and the `nearest` one. With `details`, it is not offered."""

    def __init__(self, fault: str, nearest: Goal, profile: Profile, details: str | None = None) -> None:
        self.fault, self.nearest = fault, nearest
        if details is not None:
            super().__init__(
                f"{fault} {'How far is it? ' if details else ''}Pick a goal, or give the distance.",
                None,
                details,
            )
            return
        when = f"on {nearest.date}" if nearest.date else ""
        kind = f"{nearest.distance_km or ''}{' km' if nearest.distance_km else ''} {nearest.type}"
        took = f"in {clock_text(nearest.target_time_s)}" if nearest.target_time_s else ""
        offer = " ".join(f"{kind.replace(ROAD_RACE, 'run')} {when} {took}".replace("_", " ").split())
        super().__init__(f"{fault} The nearest is: {goal_text(nearest, profile.units)}.", offer, when)


def cues_in(text: str) -> set[str]:
    return {found.value for found in phrases_in(text, "goals")}


def is_the_same_distance(km: float, other_km: float | None) -> bool:
    return other_km is not None and abs(km - other_km) <= SAME_DISTANCE * other_km


def find_target_time(text: str, km: float | None) -> Found[float] | None:
    """`1:45`, `in 3h30`, `sub 50`. Blank out the distance and any date first."""
    if took := vocabulary.find_duration(text, km):
        return took
    cue = _TIME_CUE.search(text)
    return cue and vocabulary.find_race_time(" " * cue.end() + text[cue.end() :], km or RACE_KM["10k"])


def read_goal(text: str, profile: Profile, today: date) -> Goal:
    """The goal that one sentence means. Raises UnclearGoalError where that would be a guess."""
    day = vocabulary.find_date(text, today, "future")
    rest, volumes = _VOLUME.subn(" ", vocabulary.without(text, day).replace("_", " "))
    weeks = _WEEKS.search(rest)
    when = day.value if day else today + timedelta(weeks=int(weeks[1])) if weeks else None
    rest = _WEEKS.sub(" ", rest)
    cues, distances = cues_in(rest), [each for each in vocabulary.find_distances(rest) if each.value > 0]
    if not profile.runs and any(rest[each.start].isdigit() for each in distances):
        # A ride may be called a marathon, whatever its length.
        rest = vocabulary.without(rest, *(each for each in distances if not rest[each.start].isdigit()))
        distances = vocabulary.find_distances(rest)
    km = distances[0].value if distances else None
    rest = vocabulary.without(rest, *(each for each in distances if is_the_same_distance(each.value, km)))
    took, ridden = find_target_time(rest, km), _is_ridden(cues, km, profile)
    if unplanned := _unplanned(rest, cues, km, ridden):
        raise UnclearGoalError(unplanned[0], unplanned[1].replace(date=when), profile)
    seconds = round(took.value) if took else None
    if km and not ridden:
        if pace := None if took else vocabulary.find_pace(rest):
            seconds = round(pace.value.seconds * km / (pace.value.per_km or km_per_unit(profile.units)))
            rest = vocabulary.without(rest, pace)
        goal = _race(km)
    elif "ftp" in cues and not (km or "ride_event" in cues):
        return Goal(type="ftp", date=when)
    elif ridden and (km or cues & {"ride_event", "event"} or (when and "fitness" not in cues)):
        goal = Goal(type="cycling_event", distance_km=km or _century(rest))
    elif (volumes or "fitness" in cues) and "event" not in cues and not (took and _is_to_beat(rest, took)):
        return Goal(date=when)
    else:
        details = (
            f"{f'on {when}' if when else ''} {f'in {rest[took.start : took.end]}' if took else ''}".strip()
        )
        raise UnclearGoalError(
            "I can't tell which goal that is.",
            Goal(date=when),
            profile,
            details or ("race" if "event" in cues else ""),
        )
    goal, rest = goal.replace(date=when, target_time_s=seconds or None), vocabulary.without(rest, took)
    if strays := typed(rest, amounts_in(rest) or [*vocabulary.find_distances(rest)]):
        raise UnclearGoalError(f'I could not place "{strays}".', goal, profile)
    return goal


def _is_to_beat(text: str, took: Found[float]) -> bool:
    """`sub 25`, `1:45` and `target 50 min` are no length of a workout."""
    return bool(_TIME_CUE.search(text) or ":" in text[took.start : took.end] or "target" in text.lower())


def main_goal(goals: Sequence[Goal]) -> Goal:
    """Of several goals, the one to plan for: the nearest dated event, else an event, else FTP."""
    rank = {"general_fitness": 2, "ftp": 1}
    return min(goals, key=lambda goal: (rank.get(goal.type, 0), goal.date or date.max), default=Goal())


def _is_ridden(cues: set[str], km: float | None, profile: Profile) -> bool:
    runs = cues & {"running", "off_road", "ultra"}
    if "ride_event" in cues and (profile.rides or not runs):
        return True
    if "riding" in cues or runs:
        return "riding" in cues and "running" not in cues
    if km and _race(min(max(km, SHORTEST_ROAD_RACE_KM), RACE_KM["marathon"])).type in ("5k", "10k"):
        return False
    return profile.rides and (not profile.runs or (km or 0) > RACE_KM["marathon"] + 1)


def _unplanned(words: str, cues: set[str], km: float | None, ridden: bool) -> tuple[str, Goal] | None:
    """For an event that has no plan: that fact, and the nearest goal."""
    named = None if "ride_event" in cues or (cues & {"fitness"} and not km) else sport_in(words)
    other = named.sport if named and named.sport not in PLANNED_SPORTS else None
    if "triathlon" in cues:
        return NO_TRIATHLON, Goal()
    if "other_event" in cues or (other and other not in ("walking", "hiking")):
        return f"I plan running and cycling, not {sport_text(other) if other else 'that event'}.", Goal()
    if ridden:
        return None
    if "ultra" in cues or (km or 0) > LONGEST_ROAD_RACE_KM:
        return "I have no plans for ultras.", Goal(type="marathon")
    if km and km < SHORTEST_ROAD_RACE_KM:
        return "I have no plans for sprints or the track's shortest races.", Goal(type="5k")
    if km and (other or "off_road" in cues):
        return "My plans are for running on roads, not for trails or walks.", _race(
            min(km, RACE_KM["marathon"])
        )
    return None


def _race(km: float) -> Goal:
    named = next((race for race, length in RACE_KM.items() if is_the_same_distance(km, length)), None)
    return Goal(type=named) if named else Goal(type=ROAD_RACE, distance_km=round(km, 3))


def _century(text: str) -> float | None:
    century = pattern(r"\b(metric )?century").search(text)
    return None if not century else METRIC_CENTURY_KM if century[1] else CENTURY_KM

"""Goals in an athlete's own words, mapped to the goal that a plan is made for."""

from collections.abc import Sequence
from datetime import date, timedelta

from coach.language import triathlons, vocabulary
from coach.language.phrases import phrases_in
from coach.language.sports import sport_in
from coach.language.unsure import UnsureError, amounts_in, typed
from coach.language.vocabulary.climbs import find_climb
from coach.language.vocabulary.found import Found, pattern
from coach.records.base import CoachError
from coach.records.goal_spec import (
    LONGEST_ROAD_RACE_KM,
    LONGEST_TRAIL_KM,
    MOST_ASCENT_M,
    ROAD_RACE,
    SHORTEST_ROAD_RACE_KM,
    TRAIL,
)
from coach.records.profile import RACE_KM, STEEPEST_RACE_M_PER_KM, Goal, Profile
from coach.records.profile_text import goal_text
from coach.records.sports import PLANNED_SPORTS, sport_text
from coach.records.units import clock_text, distance_text, km_per_unit

CENTURY_KM, METRIC_CENTURY_KM = 160.9, 100.0
SAME_DISTANCE = 0.03
ULTRA_OVER_KM, USUAL_ULTRA_KM = RACE_KM["marathon"] * (1 + SAME_DISTANCE), 50.0
# A race that climbs this much trains like a trail race, whatever it is run on.
HILLY_FROM_M_PER_KM = 15

SURFACE_ANSWERS = "Say yes, or say road."
WHICH_TRIATHLON = "Which distance is your triathlon: sprint, Olympic, half or full?"

OFF_ROAD = {"off_road", "ultra"}
_METRES = pattern(r"(?<![\d.,])(?:\d\d?,\d{3}|\d{3,5}) ?m\b")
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
        kind += "" if nearest.ascent_m is None else f" with {nearest.ascent_m:.0f} m of climb"
        offer = " ".join(f"{kind.replace(ROAD_RACE, 'road run')} {when} {took}".replace("_", " ").split())
        super().__init__(f"{fault} The nearest is: {goal_text(nearest, profile.units)}.", offer, when)


class UnclearSurfaceError(UnclearGoalError):
    """An ultra that may be on the road. A yes takes it as a trail race; `road` or a climb completes it."""

    def __init__(self, nearest: Goal, profile: Profile) -> None:
        super().__init__("That may be on trails or on the road.", nearest, profile)
        length = distance_text(nearest.distance_km or 0, profile.units)
        self.why = f"Is your race of {length} on trails? {SURFACE_ANSWERS}"
        self.details = (self.offer or "").replace(f" {TRAIL}", "")


class UnclearTriathlonError(UnclearGoalError):
    """A triathlon of no known distance, which the next answer gives."""

    def __init__(self, nearest: Goal, profile: Profile, time: str) -> None:
        when = f"on {nearest.date}" if nearest.date else ""
        details = " ".join(f"triathlon {when} {time and f'in {time}'}".split())
        super().__init__("I can't tell how long that triathlon is.", nearest, profile, details)
        self.why = WHICH_TRIATHLON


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
    if named := triathlons.triathlon_in(text.replace("_", " ")):
        return _triathlon(named, profile, today)
    return _in_one_sport(text, profile, today)


def _triathlon(named: triathlons.Named, profile: Profile, today: date) -> Goal:
    day = vocabulary.find_date(named.rest, today, "future")
    rest = _VOLUME.sub(" ", vocabulary.without(named.rest, day))
    weeks, rest = _WEEKS.search(rest), _WEEKS.sub(" ", rest)
    when = day.value if day else today + timedelta(weeks=int(weeks[1])) if weeks else None
    known = profile.goal.type if profile.goal.is_triathlon and when in (None, profile.goal.date) else None
    goal = Goal(type=named.type or known or triathlons.SPRINT, date=when)
    if named.fault:
        raise UnclearGoalError(named.fault, goal, profile)
    took = find_target_time(rest, goal.spec.run_km_alike)
    if not (named.type or (known and (took or when))):
        raise UnclearTriathlonError(goal, profile, rest[took.start : took.end] if took else "")
    goal, rest = (
        goal.replace(target_time_s=round(took.value) or None if took else None),
        vocabulary.without(rest, took),
    )
    if strays := typed(rest, amounts_in(rest) or [*vocabulary.find_distances(rest)]):
        raise UnclearGoalError(f'I could not place "{strays}".', goal, profile)
    return goal


def _in_one_sport(text: str, profile: Profile, today: date) -> Goal:
    climb = _climb_in(text, profile)
    written, text = text, vocabulary.without(text, climb)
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
    if climb and climb.value and ridden:
        rest += f" {written[climb.start : climb.end]}"
    if unplanned := _unplanned(rest, cues, km, ridden):
        raise UnclearGoalError(unplanned[0], unplanned[1].replace(date=when), profile)
    seconds = round(took.value) if took else None
    if km and not ridden:
        if pace := None if took else vocabulary.find_pace(rest):
            seconds = round(pace.value.seconds * km / (pace.value.per_km or km_per_unit(profile.units)))
            rest = vocabulary.without(rest, pace)
        goal = _foot_race(km, cues, climb.value if climb else None, profile.goal, when)
        is_known = (profile.goal.type, profile.goal.date) == (goal.type, when or profile.goal.date)
        is_known = is_known and is_the_same_distance(km, profile.goal.race_km)
        if goal.is_trail and km <= LONGEST_ROAD_RACE_KM and not (climb or cues & OFF_ROAD or is_known):
            raise UnclearSurfaceError(goal.replace(date=when, target_time_s=seconds or None), profile)
    elif not ridden and ("ultra" in cues or ("off_road" in cues and "fitness" not in cues)):
        details = (
            f"{TRAIL} {written[climb.start : climb.end] if climb else ''} {f'on {when}' if when else ''}"
        )
        fault = f"I plan trail races and ultras of up to {distance_text(LONGEST_TRAIL_KM, profile.units, 0)}."
        raise UnclearGoalError(fault, Goal(date=when), profile, " ".join(details.split()))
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


def _climb_in(text: str, profile: Profile) -> Found[float] | None:
    """In `50k, 2000 m` the metres can only be climb."""
    metres = _METRES.search(text)
    found = find_climb(text, profile.units)
    if found or not metres:
        return found
    climb = Found(float(metres[0].rstrip("mM ").replace(",", "")), metres.start(), metres.end())
    length = vocabulary.find_distance(vocabulary.without(text, climb))
    return climb if length and 1000 * length.value > 2 * climb.value else None


def _foot_race(km: float, cues: set[str], climb_m: float | None, now: Goal, when: date | None) -> Goal:
    """Words about the race that is the goal `now` keep its surface and its climb."""
    is_the_same = is_the_same_distance(km, now.race_km) and when in (None, now.date)
    is_hilly = (climb_m or 0) >= HILLY_FROM_M_PER_KM * km
    on_road = "road" in cues or (is_the_same and not (now.is_trail or climb_m or "ultra" in cues))
    is_ultra = km > LONGEST_ROAD_RACE_KM or (km > ULTRA_OVER_KM and not on_road)
    if not ("off_road" in cues or is_hilly or is_ultra):
        return _race(km)
    climb_m = now.ascent_m if climb_m is None and is_the_same else climb_m
    return Goal(type=TRAIL, distance_km=round(km, 3), ascent_m=checked_climb(climb_m, km))


def trail_climb(text: str, km: float, climb_m: float | None, goal: Goal) -> float | None:
    """The climb of a race on the way; None on the road. Unsaid, it is as steep as a trail goal."""
    is_hilly = (climb_m or 0) >= HILLY_FROM_M_PER_KM * km
    if not (is_hilly or cues_in(text) & OFF_ROAD) or "riding" in cues_in(text):
        return None
    if not SHORTEST_ROAD_RACE_KM <= km <= LONGEST_TRAIL_KM:
        raise CoachError(f"I plan trail races of {SHORTEST_ROAD_RACE_KM} to {LONGEST_TRAIL_KM} km.")
    like = goal if goal.is_trail else Goal(type=TRAIL, distance_km=km)
    return checked_climb(
        min(round(km * like.climb_m_per_km), MOST_ASCENT_M) if climb_m is None else climb_m, km
    )


def checked_climb(climb_m: float | None, km: float) -> float | None:
    if (climb_m or 0) > min(MOST_ASCENT_M, STEEPEST_RACE_M_PER_KM * km):
        raise CoachError("That is more climb than I can plan for over that distance. Check it, and its unit.")
    return climb_m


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
    if other == "swimming":
        return "I plan for triathlons, not swimming races.", Goal(type=triathlons.SPRINT)
    if "other_event" in cues or (other and other not in ("walking", "hiking")):
        return (
            f"I plan running, cycling and triathlon, not {sport_text(other) if other else 'that event'}.",
            Goal(),
        )
    ultra = Goal(type=TRAIL, distance_km=USUAL_ULTRA_KM)
    if "stages" in cues:
        return "I have no plans for stage races.", Goal(type="cycling_event") if ridden else ultra
    if ridden:
        return None
    if "open_ended" in cues:
        return "I have no plans for races with no fixed distance.", ultra.replace(distance_km=100)
    if (km or 0) > LONGEST_TRAIL_KM:
        longest = ultra.replace(distance_km=LONGEST_TRAIL_KM)
        return f"I have no plans for races over {LONGEST_TRAIL_KM} km.", longest
    if km and km < SHORTEST_ROAD_RACE_KM:
        return "I have no plans for sprints or the track's shortest races.", Goal(type="5k")
    if km and other and not cues & OFF_ROAD:
        is_off_road = other == "hiking" or km > ULTRA_OVER_KM
        return "My plans are for running, not for walks.", ultra.replace(
            distance_km=km
        ) if is_off_road else _race(km)
    return None


def _race(km: float) -> Goal:
    named = next((race for race, length in RACE_KM.items() if is_the_same_distance(km, length)), None)
    return Goal(type=named) if named else Goal(type=ROAD_RACE, distance_km=round(km, 3))


def _century(text: str) -> float | None:
    century = pattern(r"\b(metric )?century").search(text)
    return None if not century else METRIC_CENTURY_KM if century[1] else CENTURY_KM

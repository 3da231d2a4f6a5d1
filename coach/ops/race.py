"""The plan for a race, and its course."""

import datetime as dt
from math import log
from typing import Literal

from pydantic import Field

from coach.athlete.context import Context
from coach.athlete.races import LAST_ROUTE, course_of, race_on, races_ahead
from coach.language import vocabulary
from coach.ops import EVERYWHERE, operation
from coach.outputs.fit_workout import fit_workout
from coach.planning.workouts.race_steps import paced_workout
from coach.records.base import CoachError, Reason, Record
from coach.records.calendar import day_text
from coach.records.goal_spec import LONGEST_ROAD_RACE_KM
from coach.records.profile import RACE_KM, Profile
from coach.records.race import Course, Race, RacePlan
from coach.records.sports import NOUNS
from coach.records.units import Units, clock_text, distance_text
from coach.records.wording import sentence
from coach.records.workout import PlannedSport
from coach.store.documents import COURSE

SHORTEST_KM, LONGEST_KM = 1, {"running": LONGEST_ROAD_RACE_KM, "cycling": 1500}
CREDIBLE_KMH = {"running": (2.5, 26), "cycling": (6, 55)}
USUAL_KMH = {"running": 11.5, "cycling": 27}
# A time that is odder than this for every other race is meant for the triathlon.
TRIATHLON_ODDNESS = 0.5
NO_RACE = "You have no such race ahead. Set one with /goal, or name a distance: /race 10k, /race ride 100 km."


class WhichRace(Record):
    date: dt.date | None = Field(None, description="Of one of the athlete's races; the next when left out.")
    goal: bool = Field(False, description="The goal race, though another comes first.")
    distance: str | None = Field(None, max_length=40, description="For a race that is not entered: `10k`.")
    sport: Literal["running", "cycling"] | None = None
    time: str | None = Field(None, max_length=40, description="A finish time to pace for: `3:30:00`.")
    aero_bars: bool = False
    route: bool = Field(False, description="Plan the route that was sent last, in place of a race.")


class CourseChoice(Record):
    key: str
    keep: bool = True


@operation("read", EVERYWHERE)
def race_plan(context: Context, which: WhichRace) -> RacePlan:
    """Get a pacing and fuelling plan for your race

    Its target, splits and climbs, or a triathlon's legs. Also predicts the time of a ride.
    """
    return plan_over(context, which, None)


def plan_over(context: Context, which: WhichRace, given: Course | None) -> RacePlan:
    """Over a `given` course, which is not stored, or else the race's own."""
    from coach.athlete.racers import racer_for

    if condition := context.profile.allowance.no_tests_or_races:
        why = Reason("no_race_pregnancy" if condition == "pregnancy" else "no_race_heart_condition")
        raise CoachError(f"{sentence(why)} So I give no race plan.")
    is_entered = which.date or which.distance or races_ahead(context)
    if which.route or (given and not is_entered):
        course = given or context.files.read(LAST_ROUTE)
        if course is None:
            raise CoachError("I have no route from you. Send me its GPX, TCX or FIT file.")
        race = _supposed(context.profile, course.length_m / 1000, which.sport).replace(kind="route")
    else:
        race = _race_meant(context, which)
        course = given or course_of(context, race)
    racer = racer_for(
        context, race, course, context.today, aero_bars=which.aero_bars and race.sport == "cycling"
    )
    if race.is_triathlon and which.time:
        km = context.profile.racing_on(race.date).goal.spec.run_km_alike
        return racer.plan(_asked_s(which.time, km, "running", "triathlon"))
    return racer.plan(
        _asked_s(which.time, racer.distance_km, race.sport, NOUNS[race.sport]) if which.time else None
    )


def race_chart(plan: RacePlan, units: Units) -> bytes | None:
    from coach.outputs.charts import race_picture

    return race_picture(plan, units) if plan.pacing.splits else None


def race_file(context: Context, plan: RacePlan) -> dict[str, bytes]:
    """The plan as a FIT workout, or one for each leg, by file name."""
    from coach.athlete.triathlon_plans import paced_legs

    if plan.health:
        raise CoachError(f"{sentence(plan.health)} Ask for the race's file once that has cleared.")
    day = plan.race.date or context.today
    workouts = paced_legs(context, plan) if plan.legs else [paced_workout(plan, day)]
    return {f"{day}_{each.sport}_race.fit": fit_workout(each, "pace", context.now) for each in workouts}


def upcoming_races(context: Context) -> list[Race]:
    return races_ahead(context)


def course_in(content: bytes, name: str, *, routes_only: bool = False) -> Course | None:
    """With `routes_only`, a recording or a file that is no course gives None."""
    from coach.sources.course_file import read_course, route_in

    return (route_in if routes_only else read_course)(content, name)


def keep_route(context: Context, course: Course) -> None:
    context.files.write(LAST_ROUTE, course)


def last_route(context: Context) -> Course | None:
    return context.files.read(LAST_ROUTE)


@operation("write")
def set_course(context: Context, choice: CourseChoice) -> Race:
    """Make the route that was sent last a race's course, or take its course away"""
    race = next((each for each in races_ahead(context) if each.key == choice.key), None)
    route = last_route(context)
    if race is None:
        raise CoachError("That race is no longer ahead of you. /goal shows those that are.")
    if not choice.keep:
        context.files.delete(COURSE.named(race.key).path)
    elif route:
        context.files.write(COURSE.named(race.key), route)
    else:
        raise CoachError("I no longer have that route. Send me its file again.")
    return race


def _race_meant(context: Context, which: WhichRace) -> Race:
    if which.date:
        if which.date < context.today:
            raise CoachError(f"{day_text(which.date)} has passed. /debrief shows how your last race went.")
        return race_on(context, which.date)
    ahead = [each for each in races_ahead(context) if which.sport in (None, each.sport)]
    ahead = [each for each in ahead if each.kind == "goal" or not which.goal]
    if not which.distance:
        if not ahead:
            raise CoachError(NO_RACE)
        return min(ahead, key=lambda each: _oddness(each, which.time))
    found = vocabulary.find_distance(which.distance)
    if found is None:
        raise CoachError("I could not read that as a distance. Give one such as 10k or 60 miles.")
    entered = (
        each
        for each in ahead
        if not each.is_triathlon and abs((each.distance_km or 0) / found.value - 1) < 0.005
    )
    return (found.value and next(entered, None)) or _supposed(context.profile, found.value, which.sport)


def _oddness(race: Race, time: str | None) -> float:
    """How unusual a finish time would be for the race, which tells the race that is meant."""
    if race.is_triathlon:
        return TRIATHLON_ODDNESS if time else 0
    found = vocabulary.find_race_time(time, race.distance_km) if time and race.distance_km else None
    if not (found and found.value and race.distance_km):
        return 0
    return abs(log(3600 * race.distance_km / found.value / USUAL_KMH[race.sport]))


def _supposed(profile: Profile, distance_km: float, sport: PlannedSport | None) -> Race:
    is_for_running = distance_km in RACE_KM.values() or (
        profile.runs and distance_km <= LONGEST_KM["running"]
    )
    sport = sport or ("running" if is_for_running or not profile.rides else "cycling")
    if not SHORTEST_KM <= distance_km <= LONGEST_KM[sport]:
        instead = " For a ride, say so: /race ride 100 km, or /race ride route." * (sport == "running")
        raise CoachError(f"I plan a {NOUNS[sport]} of {SHORTEST_KM} to {LONGEST_KM[sport]:,} km.{instead}")
    name = f"{distance_text(distance_km, profile.units)} {NOUNS[sport]}"
    return Race(name=name, sport=sport, distance_km=distance_km, kind="supposed")


def _asked_s(words: str, distance_km: float, sport: PlannedSport, noun: str) -> int:
    found = vocabulary.find_race_time(words, distance_km)
    if found is None:
        raise CoachError("I could not read that as a finish time. Give one such as 1:45:00.")
    slowest, fastest = CREDIBLE_KMH[sport]
    if not distance_km / fastest <= found.value / 3600 <= distance_km / slowest:
        raise CoachError(
            f"{clock_text(found.value)} is no likely time for that {noun}. "
            "Give hours, minutes and seconds, such as 1:45:00."
        )
    return round(found.value)

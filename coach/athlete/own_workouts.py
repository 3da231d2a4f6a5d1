"""The workout that some words ask for, whoever passes them on: the athlete, a model or an MCP client."""

import re
from dataclasses import dataclass, replace
from datetime import date

from coach.athlete.context import Context
from coach.language.sports import find_sport
from coach.language.swim_sets import read_swim
from coach.language.workouts.reader import is_workout, read_workout
from coach.language.workouts.wishes import (
    Plain,
    plain_swim,
    plain_wish,
    sport_meant,
    with_speed,
    without_small_talk,
)
from coach.planning.situation import Situation
from coach.planning.workouts.aims import step_of
from coach.planning.workouts.builders import LONGEST_ANY_MIN, SHORTEST_ANY_MIN, named_workout, new_workout_id
from coach.planning.workouts.disciplines import DISCIPLINES
from coach.planning.workouts.edits import retargeted
from coach.planning.workouts.own import covering, lasting, minutes_for, own_workout, with_easy_ends
from coach.planning.workouts.own_swims import own_swim, swim_covering
from coach.planning.workouts.shapes import Shapes, Steps
from coach.planning.workouts.targets import LEVELS
from coach.records.base import CoachError
from coach.records.plan import Plan
from coach.records.sports import PLANNED_SPORTS, PlannedSport, sport_text
from coach.records.text import key_of
from coach.records.units import speed_text
from coach.records.workout import Repeat, Step, Workout
from coach.records.written import Piece, SavedWorkout, SavedWorkouts
from coach.store.document import Document

SAVED = Document("athlete/workouts.yaml", "saved_workouts", SavedWorkouts)
AS_IT_STANDS = re.compile(r"(?i)[\s,;(]*\b(?:no|without) (?:warm|cool|wu|cd)\b[^,;\d]*$")
USUAL_MIN, USUAL_QUALITY_MIN, LEAST_QUALITY_MIN = {"running": 30, "swimming": 30}, 50, 40
CONTENTS = {"sport", "kind", "title", "purpose", "steps"}


@dataclass(frozen=True)
class Wanted:
    """`assumed` has a sentence for each thing that the words left open."""

    workout: Workout
    assumed: tuple[str, ...] = ()


def written_workout(text: str, sport: PlannedSport, situation: Situation, day: date, key: str) -> Wanted:
    """The steps as they were written, inside a warm-up and a cool-down unless the text says not to."""
    zones, profile, bare = situation.zones, situation.profile, AS_IT_STANDS.sub("", text)
    if sport == "swimming":
        swim, assumed = own_swim(
            read_swim(bare, profile.pool), situation, key, day, as_it_stands=bare != text
        )
        return Wanted(swim, tuple(assumed))
    if sport == "strength":
        raise CoachError("I choose the exercises myself, and do not read written ones. Give just a time.")
    words = with_speed(bare) if sport == "cycling" else bare

    def step(piece: Piece) -> Step:
        if sport == "cycling" and piece.aim and piece.aim.kind == "pace":
            # Wind and hills decide a ride's speed, so it is a cue and no target.
            speed = f"about {speed_text((piece.aim.low + piece.aim.high) / 2, profile.units)}"
            piece = piece.replace(aim=None, cue=", ".join(filter(None, [piece.cue, speed])))
        return step_of(piece, zones, sport, profile.goal)

    s_per_km = 60 * minutes_for(1, sport, situation) * (LEVELS["easy"].run_intensity + 0.05)
    written = read_workout(
        words,
        paced=sport == "running",
        s_per_km=s_per_km,
        in_miles=profile.units != "metric",
        kg=profile.weight_kg,
        time_of=lambda piece: step(piece).duration_s,
    )
    steps: Steps = [
        step(part)
        if isinstance(part, Piece)
        else Repeat(times=part.times, steps=tuple(map(step, part.pieces)))
        for part in written.parts
    ]
    steps, ends = with_easy_ends(steps, Shapes(situation, sport)) if bare == text else (steps, [])
    workout = own_workout(key, day, sport, steps)
    added = [f"I added {' and '.join(ends)}."] if ends else []
    return Wanted(workout.replace(title=written.name or workout.title), (*written.assumed, *added))


def saved_as(context: Context, name: str) -> SavedWorkout | None:
    saved = context.files.read_or_new(SAVED).workouts
    if is_workout(name) and any(map(str.isdigit, name)):
        # `6x1km` is steps to be read, even if a saved workout is called `6 x 1 km`.
        return next((each for each in saved if each.name.casefold() == name.casefold()), None)
    by_name = {key_of(each.name): each for each in saved}
    # Small words such as `my club` are gone from a command by the time it gets here.
    shortened = {key_of(without_small_talk(each.name)): each for each in saved}
    return (shortened | by_name).get(key_of(name)) if key_of(name) else None


def from_saved(saved: SavedWorkout, situation: Situation, day: date, key: str = "") -> Workout:
    """With the targets of today's zones."""
    workout = Workout(
        id=key,
        date=day,
        title=saved.name,
        purpose="Your own workout.",
        own=True,
        sport=saved.sport,
        kind=saved.kind,
        steps=saved.steps,
        pool_length_m=saved.pool_length_m,
    )
    return retargeted(workout, situation)


def sport_for(text: str, old: Workout | None, situation: Situation) -> PlannedSport:
    profile = situation.profile
    sport = sport_meant(
        text, rides=profile.rides and not (old and old.sport == "running" and "x" not in text)
    )
    if old and old.sport == "swimming" and not find_sport(text):
        # Repeats in metres point to running only where there is no swim to change.
        return "swimming"
    if sport == "hiking" and profile.goal.is_trail:
        return "running"
    if sport is not None and sport not in DISCIPLINES:
        name = sport_text(sport)
        raise CoachError(
            f"I do not plan {name}. /log it once it is done, or give it a fixed day under /profile."
        )
    rides_first = profile.rides and (profile.primary_sport == "cycling" or not profile.runs)
    return sport or (old.sport if old else "cycling" if rides_first else "running")


def wanted_workout(
    context: Context,
    text: str,
    day: date,
    old: Workout | None,
    plan: Plan,
    situation: Situation,
    sport: PlannedSport | None = None,
) -> Wanted:
    """A saved workout's name, a kind or a length, or written steps. `old` is the one that it replaces."""
    # A length is a length, even if a saved workout has it for a name.
    if not plain_wish(text, ()) and (saved := saved_as(context, text)):
        return Wanted(from_saved(saved, situation, day, new_workout_id(plan, day, saved.sport)))
    sport = sport or sport_for(text, old, situation)
    key = new_workout_id(plan, day, sport)
    if old and old.sport in PLANNED_SPORTS and text.startswith("+"):
        more = written_workout(f"{text[1:]}, no warm-up", old.sport, situation, day, key)
        whole = own_workout(key, day, old.sport, [*old.steps, *more.workout.steps])
        longer = whole if more.workout.hard else whole.replace(kind=old.kind, title=old.title)
        return Wanted(longer, more.assumed)
    if sport == "strength" and (mention := find_sport(text)):
        text = re.sub(r"(?i)\b(?:work|training)\b", "", mention[1])
    text = re.sub(r"(?i)\b(?:power[ -]?)?hik(?:e|ing)\b", "hike", text)
    pool, kinds = situation.profile.pool, DISCIPLINES[sport].kinds
    if plain := plain_swim(text, pool) if sport == "swimming" else plain_wish(text, kinds):
        return Wanted(plain_workout(plain, sport, day, old, plan, situation))
    wanted = written_workout(text, sport, situation, day, key)
    if old and old.kind == "long" and old.sport == sport and wanted.workout.duration_min >= old.duration_min:
        return Wanted(wanted.workout.replace(kind="long"), wanted.assumed)
    return wanted


def plain_workout(
    plain: Plain, sport: PlannedSport, day: date, old: Workout | None, plan: Plan, situation: Situation
) -> Workout:
    if plain.km and sport == "strength":
        raise CoachError("A strength session has no distance. Give a time, such as 30 min.")
    if old and old.sport == sport and sport not in PLANNED_SPORTS and old.kind in DISCIPLINES[sport].kinds:
        plain = replace(plain, kind=plain.kind or old.kind)
    if sport == "strength" and plain.kind is None:
        lifts = [each for each in plan.workouts if each.is_strength and each.date <= day]
        plain = replace(plain, kind=lifts[-1].kind if lifts else "foundation")
    if plain.km and sport == "swimming":
        key = new_workout_id(plan, day, sport)
        return swim_covering(situation, key, day, plain.kind or "easy", 1000 * plain.km).replace(own=True)
    usual_min = USUAL_MIN.get(sport, 60) if plain.kind in (None, "easy", "recovery") else USUAL_QUALITY_MIN
    minutes = minutes_for(plain.km, sport, situation) if plain.km else plain.minutes
    if minutes is None:
        least_min = 0 if plain.kind in (None, "easy", "recovery") else LEAST_QUALITY_MIN
        minutes = max(old.duration_min, least_min) if old else usual_min
    if not SHORTEST_ANY_MIN <= minutes <= LONGEST_ANY_MIN:
        raise CoachError(f"A workout may last from {SHORTEST_ANY_MIN} min to 12 hours. Give another length.")
    week = plan.week_of(day)
    run_walk = next((each for each in (week.workouts if week else ()) if each.is_run_walk), None)
    if run_walk and sport == "running" and plain.kind is None:
        # Someone on run-walk who asks for a run gets one of their own stage.
        if plain.km:
            raise CoachError("A run-walk goes by time. Give minutes, such as 25 min.")
        key = new_workout_id(plan, day, sport)
        old = old or Workout(id=key, date=day, **run_walk.model_dump(include=CONTENTS))
    if old and old.sport == sport and plain.kind is None and sport in PLANNED_SPORTS:
        workout = old.replace(own=True) if plain.km else lasting(old.replace(own=True), minutes)
    else:
        run_min = sum(
            each.duration_min for each in (week.workouts if week else ()) if each.sport == "running"
        )
        kinds = DISCIPLINES[sport].kinds
        kind = plain.kind or ("easy" if "easy" in kinds else kinds[0])
        key = new_workout_id(plan, day, sport)
        workout = named_workout(situation, key, day, sport, kind, round(minutes), run_min or minutes)
    workout = workout.replace(own=True)
    return covering(workout, plain.km, situation) if plain.km else workout

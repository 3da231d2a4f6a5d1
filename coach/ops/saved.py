"""The workouts that the athlete keeps by name."""

import datetime as dt

from pydantic import Field

from coach.athlete.context import Context
from coach.athlete.own_workouts import SAVED, from_saved, saved_as, sport_for, written_workout
from coach.athlete.schedule import schedule_of, situation_of
from coach.language.workouts.wishes import plain_wish
from coach.ops import EVERYWHERE, NoArguments, operation
from coach.records.base import CoachError, Record
from coach.records.calendar import day_text
from coach.records.text import key_of, one_line
from coach.records.workout import Workout
from coach.records.written import SavedWorkout, SavedWorkouts

MOST_SAVED, LONGEST_NAME = 40, 40


class Shelf(Record):
    workouts: tuple[Workout, ...]


class ToSave(Record):
    name: str = ""
    date: dt.date | None = Field(None, description="To save that day's workout.")
    steps: str | None = Field(None, description="Or its steps, as the athlete wrote them.")


class Kept(Record):
    workout: Workout
    replaced: bool = False
    assumed: tuple[str, ...] = ()


class Named(Record):
    name: str


@operation("read", EVERYWHERE)
def saved_workouts(context: Context, arguments: NoArguments) -> Shelf:
    """List, save and reuse your own workouts"""
    saved, situation = context.files.read_or_new(SAVED).workouts, situation_of(context)
    return Shelf(workouts=tuple(from_saved(each, situation, context.today) for each in saved))


@operation("write", EVERYWHERE)
def save_workout(context: Context, wanted: ToSave) -> Kept:
    """Save a workout under a name"""
    situation, day, assumed = situation_of(context), wanted.date or context.today, tuple[str, ...]()
    if wanted.steps:
        written = written_workout(wanted.steps, sport_for(wanted.steps, None, situation), situation, day, "")
        workout, assumed = written.workout, written.assumed
    elif planned := [
        each
        for each in schedule_of(context).written.workouts_on(day)
        if each.kind != "race" and not each.is_strength
    ]:
        workout = max(planned, key=lambda each: (each.own, each.load))
    else:
        raise CoachError(f"{day_text(day)} has no workout to save. Try /saved Club night: 6x1k @ 4:10")
    name = one_line(wanted.name).strip("\"'“” ") or workout.title[:LONGEST_NAME]
    if len(name) > LONGEST_NAME or not key_of(name) or plain_wish(name, ()):
        raise CoachError(f"Give a name of up to {LONGEST_NAME} characters that is more than a length.")
    old = _shelve(
        context,
        SavedWorkout(
            name=name,
            sport=workout.sport,
            kind=workout.kind,
            steps=workout.steps,
            pool_length_m=workout.pool_length_m,
        ),
    )
    return Kept(workout=workout.replace(title=name, own=True), replaced=old is not None, assumed=assumed)


@operation("write")
def delete_saved(context: Context, which: Named) -> Named:
    """Delete a saved workout. Those in the plan stay."""
    old = saved_as(context, which.name)
    if old is None:
        raise CoachError("You have no saved workout of that name. See /saved")
    others = tuple(each for each in context.files.read_or_new(SAVED).workouts if each != old)
    context.files.write(SAVED, SavedWorkouts(workouts=others, dropped=old))
    return Named(name=old.name)


@operation("write")
def restore_saved(context: Context, which: Named) -> Named:
    """Bring back the saved workout that was last deleted or written over"""
    dropped = context.files.read_or_new(SAVED).dropped
    if dropped is None or dropped.name != which.name:
        raise CoachError("I no longer have that workout. See /saved")
    _shelve(context, dropped)
    return which


def last_dropped(context: Context) -> str:
    dropped = context.files.read_or_new(SAVED).dropped
    return dropped.name if dropped else ""


def _shelve(context: Context, workout: SavedWorkout) -> SavedWorkout | None:
    """Returns the one that had its name."""
    saved = context.files.read_or_new(SAVED).workouts
    old = next((each for each in saved if key_of(each.name) == key_of(workout.name)), None)
    others = [each for each in saved if each != old]
    if len(others) >= MOST_SAVED:
        raise CoachError(f"You can keep {MOST_SAVED} workouts. Delete one first: /saved delete NAME")
    context.files.write(SAVED, SavedWorkouts(workouts=(*others, workout), dropped=old))
    return old

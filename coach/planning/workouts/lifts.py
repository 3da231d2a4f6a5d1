"""Strength sessions, made from `coach/library/workouts/lifts.yaml`."""

from datetime import date
from functools import cache
from math import ceil, inf

from pydantic import Field

from coach import library
from coach.records.base import CoachError, Record
from coach.records.profile import Profile
from coach.records.workout import (
    Exercise,
    Movement,
    Repeat,
    Step,
    Workout,
    rest_step,
    seconds_of,
)
from coach.records.zones import Range

WARM_UP_S, LEAST_WARM_UP_S, REP_S = 300, 120, 3
LIGHT = "easy"
SIMPLER_FROM_AGE = 60
# Rests included, these give about the load of a logged session that felt the same.
INTENSITY, LIGHT_INTENSITY = 0.65, 0.5


class Lift(Record):
    name: str
    movement: Movement
    how: str
    each_side: bool = False
    hold: int | None = Field(None, description="Seconds, for one that has no reps.")


class Dose(Record):
    sets: int
    reps: tuple[int, int]
    rest: int


class Routine(Record):
    exercises: tuple[str, ...]
    simpler: tuple[str, ...] = Field((), description="For beginners and older athletes, where they differ.")
    lifts: Dose
    others: Dose | None = None
    effort: tuple[int, int]
    load: str = Field(description="How to choose the weight.")


class StrengthTemplate(Record):
    title: str
    benefit: str
    none: Routine
    gym: Routine | None = None


class LiftLibrary(Record):
    warm_up: str
    exercises: dict[str, Lift]
    kinds: dict[str, StrengthTemplate]


@cache
def lift_library() -> LiftLibrary:
    return LiftLibrary.model_validate(library.read("workouts", "lifts"))


def keeps_it_simple(profile: Profile) -> bool:
    return profile.experience == "beginner" or (profile.age or 0) >= SIMPLER_FROM_AGE


def strength_workout(
    profile: Profile, workout_id: str, day: date, kind: str, most_min: float = inf
) -> Workout:
    """It takes the time that its sets need, or has fewer of them."""
    kinds = lift_library().kinds
    if kind not in kinds:
        raise CoachError(f"There is no strength session of kind '{kind}'. Choose from: {', '.join(kinds)}.")
    workout = Workout(
        id=workout_id,
        date=day,
        sport="strength",
        kind=kind,
        title=kinds[kind].title,
        purpose=f"{kinds[kind].benefit}. If you also run or ride that day, lift afterwards.",
        steps=_steps(kind, profile.strength_equipment == "gym", keeps_it_simple(profile)),
    )
    return with_fewer_sets(workout, int(most_min)) if most_min < workout.duration_min else workout


@cache
def _steps(kind: str, has_gym: bool, simpler: bool) -> tuple[Step | Repeat, ...]:
    known, is_light = lift_library(), kind == LIGHT
    routine = (known.kinds[kind].gym if has_gym else None) or known.kinds[kind].none
    intensity, (low, high) = LIGHT_INTENSITY if is_light else INTENSITY, routine.effort
    sets, names = [], routine.simpler if simpler and routine.simpler else routine.exercises
    for place, lift in enumerate(known.exercises[name] for name in names):
        dose = routine.others if routine.others and place >= 2 else routine.lifts
        reps, most_reps = (None, None) if lift.hold else dose.reps
        work = Step(
            effort="easy" if is_light else "strength",
            duration_s=(lift.hold or REP_S * dose.reps[1]) * (1 + lift.each_side),
            intensity=intensity,
            rpe=Range(low=low, high=high),
            cue=lift.how,
            exercise=Exercise(
                name=lift.name,
                movement=lift.movement,
                reps=reps,
                most_reps=most_reps,
                each_side=lift.each_side,
            ),
        )
        sets.append(Repeat(times=dose.sets, steps=(work, rest_step(dose.rest).replace(intensity=intensity))))
    cue = f"{known.warm_up}. {routine.load}"
    warm_up = Step(role="warmup", effort="easy", duration_s=WARM_UP_S, intensity=LIGHT_INTENSITY, cue=cue)
    sets_s = seconds_of(sets)
    return warm_up.replace(duration_s=WARM_UP_S + 60 * ceil(sets_s / 60) - sets_s), *sets


def with_fewer_sets(workout: Workout, minutes: int) -> Workout:
    """Sets go from the last exercise up, and then whole exercises. The warm-up takes the odd seconds."""
    warm_up, *parts = workout.steps
    if not isinstance(warm_up, Step):
        return workout
    loose = [part for part in parts if isinstance(part, Step)]
    rounds = [part.steps for part in parts if isinstance(part, Repeat)]
    counts = [part.times for part in parts if isinstance(part, Repeat)] + [1] * (len(loose) // 2)
    rounds += zip(loose[::2], loose[1::2], strict=False)

    def left_s() -> int:
        each_s = (sum(step.duration_s for step in steps) for steps in rounds)
        return 60 * minutes - sum(count * seconds for count, seconds in zip(counts, each_s, strict=True))

    while any(counts) and left_s() < (WARM_UP_S if max(counts) > 1 else LEAST_WARM_UP_S):
        counts[max(range(len(counts)), key=lambda place: (counts[place], place))] -= 1
    steps: list[Step | Repeat] = [warm_up.replace(duration_s=left_s())]
    for count, one in zip(counts, rounds, strict=True):
        steps += [Repeat(times=count, steps=one)] if count > 1 else one[: 2 * count]
    return workout.replace(steps=tuple(steps))


def made_light(workout: Workout, profile: Profile) -> Workout:
    light = strength_workout(profile, workout.id, workout.date, LIGHT, workout.duration_min)
    return workout.replace(kind=light.kind, title=light.title, purpose=light.purpose, steps=light.steps)

"""Changes to one swim, which keep it in whole lengths."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby

from coach.planning.situation import Situation
from coach.planning.workouts.purposes import taken_easy
from coach.planning.workouts.swims import (
    LONGEST_SWIM_MIN,
    Steps,
    Swimmer,
    repeated,
    shortest_swim_min,
    stretched,
    swim_library,
    swim_workout,
    swum_km,
)
from coach.records.pools import Pool
from coach.records.workout import Aim, Repeat, Step, Workout, seconds_of, written_out
from coach.records.zones import Range
from coach.training.load import swim_intensity

CONTENT = ("kind", "title", "purpose", "steps", "distance_km", "pool_length_m")
# When new paces change a swim's time by more than this, it is made afresh.
MOST_DRIFT = 0.05
EASED_PROGRESS = 0.3
LEAST_REST_S = 5


def with_swim_steps(workout: Workout, steps: Steps) -> Workout:
    return workout.replace(steps=tuple(steps), distance_km=swum_km(steps, workout.pool))


def at_pace(step: Step, s_per_100m: float, swimmer: Swimmer) -> Step:
    """At a pace that the athlete wrote, which a new CSS leaves alone."""
    s_per_km = round(10 * s_per_100m)
    return step.replace(
        aim=Aim(kind="pace", low=s_per_km, high=s_per_km),
        pace_s_per_km=Range(low=s_per_km, high=s_per_km),
        duration_s=round(s_per_100m * (step.distance_m or 0) / 100),
        intensity=round(min(swim_intensity(swimmer.css / s_per_100m), 1.5), 2),
    )


def on_the_clock(steps: Sequence[Step]) -> list[Step]:
    """A swim and its rest together take the send-off."""
    timed = list(steps)
    for place, rest in enumerate(steps):
        if rest.send_off_s and place:
            swim = steps[place - 1]
            swim_s = max(1, min(swim.duration_s, rest.send_off_s - (1 if swim.aim else LEAST_REST_S)))
            # A pace that misses the send-off is no target.
            pace = swim.pace_s_per_km if swim.duration_s < rest.send_off_s else None
            timed[place - 1] = swim.replace(duration_s=swim_s, pace_s_per_km=pace)
            timed[place] = rest.replace(duration_s=max(1, rest.send_off_s - swim_s))
    return timed


def shortened_swim(workout: Workout, minutes: int) -> Workout:
    """Its longest part gives up a repeat or two lengths, again and again. Half a test measures nothing."""
    steps, easy = list(workout.steps), swim_library().kinds["easy"]
    if workout.is_test:
        steps = [part for part in steps if not any(step.hard for step in written_out([part]))]
        steps = [part for part in steps if isinstance(part, Repeat) or part.effort != "rest"] or steps
        workout = workout.replace(kind="easy", title=easy.title, purpose=f"{easy.benefit}.")
    while seconds_of(steps) > 60 * minutes:
        less = {place: fewer for place, part in enumerate(steps) if (fewer := _less(part, workout.pool))}
        if less:
            place = max(less, key=lambda place: seconds_of([steps[place]]))
            steps[place : place + 1] = less[place]
        elif len(steps) > 1:
            del steps[(len(steps) - 1) // 2]
        else:
            break
    return with_swim_steps(workout, _padded(steps, 60 * minutes, workout.pool))


def _less(part: Step | Repeat, pool: Pool | None) -> Steps:
    if isinstance(part, Repeat):
        return repeated(part.steps, part.times - 1)
    if not (pool and part.distance_m):
        return [part.replace(duration_s=part.duration_s - 60)] if part.duration_s >= 120 else []
    lengths = pool.lengths(part.distance_m)
    if (fewer := lengths - 2) < 1:
        return []
    seconds = max(1, part.duration_s * fewer // lengths)
    return [part.replace(distance_m=round(fewer * pool.length_m), duration_s=seconds)]


def _padded(steps: Steps, seconds: int, pool: Pool | None) -> Steps:
    last, slack_s = steps[-1], seconds - seconds_of(steps)
    if isinstance(last, Step) and last.role == "cooldown" and slack_s > 0:
        return [*steps[:-1], stretched(last, slack_s, pool)]
    return steps


def easy_swim(workout: Workout, situation: Situation) -> Workout:
    """An aerobic swim in the same time."""
    if workout.regular:
        step = Swimmer(situation).with_the_group(seconds_of(workout.steps), "easy")
        title, purpose = taken_easy(workout.title)
        return with_swim_steps(workout, [step]).replace(kind="easy", title=title, purpose=purpose)
    return _remade(workout, situation, "easy", EASED_PROGRESS)


def _remade(workout: Workout, situation: Situation, kind: str, progress: float) -> Workout:
    """In the same time, unless it is a test that now needs more."""
    minutes = min(max(round(workout.duration_min), shortest_swim_min(situation, kind)), LONGEST_SWIM_MIN)
    fresh = swim_workout(situation, workout.id, workout.date, kind, minutes, progress)
    if not fresh.is_test:
        fresh = shortened_swim(fresh, max(1, round(workout.duration_min)))
    return workout.replace(**{name: getattr(fresh, name) for name in CONTENT})


def retargeted_swim(workout: Workout, situation: Situation) -> Workout:
    """The same sets at today's paces and in today's pool. One from the library keeps its time."""
    old, template = workout.pool, swim_library().kinds.get(workout.kind)
    is_written = template is None or (workout.own and template.title != workout.title)
    if is_written and old:
        situation = replace(situation, profile=situation.profile.replace(pool_length_m=old.length_m))
    swimmer, minutes = Swimmer(situation), round(workout.duration_min)

    def renewed(step: Step) -> Step:
        if not step.distance_m:
            return step
        details = (step.effort, step.role, step.cue, step.stroke or "free")
        if old is None:
            return swimmer.over(step.distance_m, *details)
        fresh = swimmer.lengths(old.whole(step.distance_m) / old.unit_m, *details)
        return at_pace(fresh, step.aim.low / 10, swimmer) if step.aim else fresh

    steps: Steps = []
    for is_repeat, parts in groupby(workout.steps, key=lambda part: isinstance(part, Repeat)):
        if is_repeat:
            repeats = (part for part in parts if isinstance(part, Repeat))
            steps += [each.replace(steps=on_the_clock([*map(renewed, each.steps)])) for each in repeats]
        else:
            steps += on_the_clock([*map(renewed, written_out([*parts]))])
    paced = with_swim_steps(workout.replace(pool_length_m=swimmer.pool.length_m if old else None), steps)
    if is_written or workout.regular:
        return paced
    if abs(paced.duration_min / minutes - 1) > MOST_DRIFT or paced.pool != old or workout.is_test:
        return _remade(workout, situation, workout.kind, _progress_of(workout))
    return shortened_swim(paced, minutes)


def _progress_of(workout: Workout) -> float:
    """How far through its template's sets the swim's own main set stands."""
    template, pool = swim_library().kinds[workout.kind], workout.pool or Pool()
    main = (each for each in workout.flat_steps if (each.effort, each.role) == (template.effort, "work"))
    longest = max((step.distance_m or 0 for step in main), default=0) / pool.unit_m
    misses = [abs(max(each.swim) - longest) for each in template.sets]
    return misses.index(min(misses)) / max(len(misses) - 1, 1)

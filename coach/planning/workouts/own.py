"""Workouts that the athlete chose: from written steps, or made longer or harder."""

from collections.abc import Sequence
from datetime import date

from coach.planning.baseline import easy_min_per_km
from coach.planning.situation import Situation
from coach.planning.workouts.builders import distance_km
from coach.planning.workouts.disciplines import DISCIPLINES
from coach.planning.workouts.edits import is_filler, more_work, shortened_to, with_steps
from coach.planning.workouts.own_swims import harder_swim
from coach.planning.workouts.shapes import Shapes, Steps
from coach.planning.workouts.steps import UPHILL, over_distance
from coach.records.base import CoachError
from coach.records.sports import NOUNS
from coach.records.step_text import main_set_text
from coach.records.workout import PlannedSport, Repeat, Step, Workout, written_out

WARM_UP_MIN, COOL_DOWN_MIN = 15, 10
# A block this long starts gently enough by itself.
STEADY_FROM_S = 45 * 60
GENTLE_OPENING = 0.9
LONG_FROM_MIN = {"running": 90, "cycling": 150}
USUAL_RIDE_KMH = 25
LEAST_FILLER_S, MORE_WORK_SHARE, LONGER_BY = 300, 0.15, 0.15
KINDS = {
    "interval": "intervals",
    "repetition": "repetitions",
    "marathon": "marathon_pace",
    "test": "time_trial",
}
PURPOSE = "Your own workout."
# An all-out effort of an hour is about threshold, and falls with time by this power.
FADE = {"running": 0.07, "cycling": 0.13}
BEYOND_BY, JUDGED_FROM_S = 1.08, 45


def own_workout(workout_id: str, day: date, sport: PlannedSport, steps: Sequence[Step | Repeat]) -> Workout:
    flat = written_out(steps)
    main = max((step for step in flat if step.hard), key=lambda step: step.load, default=None)
    minutes = sum(step.duration_s for step in flat) / 60
    kind = "easy" if main is None else "hills" if main.cue == UPHILL else KINDS.get(main.effort, main.effort)
    is_mostly_easy = sum(step.duration_s for step in flat if step.hard) < 60 * minutes / 2
    if minutes >= LONG_FROM_MIN[sport] and (main is None or (is_mostly_easy and main.intensity <= 1)):
        kind = "long"
    plain = f"Long {NOUNS[sport]}" if kind == "long" else DISCIPLINES[sport].easy_title
    return Workout(
        id=workout_id,
        date=day,
        sport=sport,
        kind=kind,
        title=f"{plain} with quality" if main and kind == "long" else main_set_text(steps, sport) or plain,
        purpose=PURPOSE,
        steps=tuple(steps),
        distance_km=distance_km(steps),
        own=True,
    )


def with_easy_ends(steps: Steps, shapes: Shapes) -> tuple[Steps, list[str]]:
    """Hard work with the warm-up and the cool-down that it lacks, and their names."""
    flat = written_out(steps)
    work = [step for step in flat if step.role != "recovery"]
    if not work:
        raise CoachError("That workout has only recoveries. Give it some work, such as 5 x 3 min hard.")
    is_cold = work[0].hard and work[0].role == "work" and work[0].duration_s < STEADY_FROM_S
    is_cold = is_cold and not _opens_a_progression(flat)
    is_hot = work[-1].hard and work[-1].role == "work" and (is_cold or flat[-1].role == "recovery")
    before = [shapes.step("easy", WARM_UP_MIN * 60, "warmup")] * is_cold
    after = [shapes.step("easy", COOL_DOWN_MIN * 60, "cooldown")] * is_hot
    return [*before, *steps, *after], ["a warm-up"] * is_cold + ["a cool-down"] * is_hot


def _opens_a_progression(flat: Sequence[Step]) -> bool:
    """A run that starts barely above easy, and goes straight on faster, is its own warm-up."""
    first, second = flat[0], flat[:2][-1]
    is_gentle = first.intensity < GENTLE_OPENING and first.duration_s >= 60 * COOL_DOWN_MIN
    return bool(first.pace_s_per_km) and is_gentle and second.intensity > first.intensity


def minutes_for(km: float, sport: PlannedSport, situation: Situation) -> float:
    """At an easy pace. A ride goes at the speed of the athlete's last ones."""
    if sport == "running":
        pace = Shapes(situation, sport).step("easy", 60).pace_s_per_km
        return km * (pace.middle / 60 if pace else easy_min_per_km(situation))
    rides = [each for each in situation.sessions[-60:] if each.sport == sport and each.activity.distance_m]
    ridden_km = sum(each.activity.distance_m or 0 for each in rides) / 1000
    return km * (sum(each.duration_min for each in rides) / ridden_km if rides else 60 / USUAL_RIDE_KMH)


def lasting(workout: Workout, minutes: float) -> Workout:
    """The work stays while the easy time around it can take up the difference."""
    spare_s = round(60 * (minutes - workout.duration_min))
    place = _longest_filler(workout)
    if place is None and spare_s > 0:
        return _more_rounds(workout, spare_s)
    filler = workout.steps[place or 0]
    if place is None or not isinstance(filler, Step) or filler.duration_s + spare_s < _least_s(workout):
        return shortened_to(workout, minutes)
    return _with_part(workout, place, filler.replace(duration_s=filler.duration_s + spare_s, distance_m=None))


def covering(workout: Workout, km: float, situation: Situation) -> Workout:
    """Its longest easy step ends on distance, and brings the whole to `km`."""
    min_per_km = minutes_for(1, workout.sport, situation)
    if workout.ascent_m and workout.distance_km and not workout.hard:
        min_per_km = workout.duration_min / workout.distance_km
    known_km = workout.distance_km or workout.duration_min / min_per_km
    near = lasting(workout, workout.duration_min + (km - known_km) * min_per_km)
    place = _longest_filler(near)
    filler = near.steps[place or 0]
    if place is None or not isinstance(filler, Step):
        return near
    others = written_out([part for each, part in enumerate(near.steps) if each != place])
    left_km = km - sum(step.expected_km or step.duration_s / 60 / min_per_km for step in others)
    if others and left_km < 0.5:
        return near
    metres = round(1000 * left_km, -2 if others else 0)
    timed = filler.replace(duration_s=max(1, round(60 * left_km * min_per_km)))
    return _with_part(near, place, over_distance(timed, int(metres)))


def harder(workout: Workout) -> Workout:
    """More of its hard work. An easy workout gets longer, and a run-walk gets another round."""
    if workout.is_strength:
        raise CoachError("Make it harder with more weight or a slower way down, and keep 2 reps in you.")
    if workout.is_test:
        raise CoachError(f"{workout.title} is all-out already, so there is nothing harder.")
    if workout.sport == "swimming":
        return harder_swim(workout)
    if not workout.hard:
        return lasting(
            workout, max(5, 5 * round(LONGER_BY * workout.duration_min / 5)) + workout.duration_min
        )
    parts = list(workout.steps)
    place = max(range(len(parts)), key=lambda each: _hard_s(parts[each]))
    if (more := more_work(parts[place])) == parts[place]:
        if isinstance(more, Repeat):
            more = more.replace(times=min(more.times + 1, 60))
        elif more.distance_m:
            step_m = 100 if more.distance_m < 2000 else 500
            added = max(step_m, step_m * round(MORE_WORK_SHARE * more.distance_m / step_m))
            seconds = round(more.duration_s * (1 + added / more.distance_m))
            more = more.replace(distance_m=more.distance_m + added, duration_s=seconds)
        else:
            more = more.replace(duration_s=more.duration_s + min(60, more.duration_s // 2))
    return _with_part(workout, place, more)


def beyond_reach(workout: Workout) -> Step | None:
    """A step whose written target is more than the athlete could hold in a race of that length."""
    for step in workout.flat_steps:
        is_figure = step.aim and step.aim.kind in ("pace", "share", "watts", "race")
        most = BEYOND_BY * (3600 / step.duration_s) ** FADE.get(workout.sport, 1)
        if is_figure and step.duration_s >= JUDGED_FROM_S and step.intensity > most:
            return step
    return None


def _hard_s(part: Step | Repeat) -> int:
    return sum(step.duration_s for step in written_out([part]) if step.hard)


def _least_s(workout: Workout) -> int:
    return 2 * LEAST_FILLER_S if workout.hard else LEAST_FILLER_S


def _longest_filler(workout: Workout) -> int | None:
    """The walks around a run-walk are not where it grows."""
    fillers = {
        place: part.duration_s
        for place, part in enumerate(workout.steps)
        if isinstance(part, Step) and is_filler(part) and part.effort != "walk"
    }
    return max(fillers, key=lambda place: fillers[place], default=None)


def _more_rounds(workout: Workout, spare_s: int) -> Workout:
    place = max(range(len(workout.steps)), key=lambda each: len(written_out([workout.steps[each]])))
    part = workout.steps[place]
    if isinstance(part, Step):
        return _with_part(workout, place, part.replace(duration_s=part.duration_s + spare_s, distance_m=None))
    more = max(1, round(spare_s / sum(step.duration_s for step in part.steps)))
    return _with_part(workout, place, part.replace(times=min(part.times + more, 60)))


def _with_part(workout: Workout, place: int, part: Step | Repeat) -> Workout:
    return with_steps(workout, [*workout.steps[:place], part, *workout.steps[place + 1 :]])

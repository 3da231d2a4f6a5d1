"""Swims that the athlete chose: from written sets, or by their distance."""

from dataclasses import replace
from datetime import date
from math import inf, log

from coach.planning.situation import Situation
from coach.planning.workouts.swim_edits import LEAST_REST_S, at_pace, on_the_clock, with_swim_steps
from coach.planning.workouts.swims import (
    BETWEEN_SETS_S,
    FILLER_REST_S,
    LONGEST_SWIM_MIN,
    Steps,
    Swimmer,
    repeated,
    shortest_swim_min,
    swim_workout,
    swum_km,
)
from coach.records.base import CoachError
from coach.records.pools import Pool
from coach.records.units import clock_text
from coach.records.workout import Effort, Repeat, Step, Workout, rest_step, written_out
from coach.records.written import SwimPiece, SwimRounds, WrittenSwim

GENTLEST_FIRST: tuple[Effort, ...] = ("easy", "tempo", "threshold", "interval")
WARM_UP, COOL_DOWN = 200, 100
FULL_PROGRESS_AT_M = 4000
MORE_REPEATS_SHARE, MOST_REPEATS = 0.15, 40
# Per 100 m. Anything faster is a slip.
FASTEST_S = 45
# Of the logarithm of a pace over the swimmer's CSS.
PLAUSIBLE_PACE_WITHIN = 0.3


def own_swim(
    written: WrittenSwim, situation: Situation, workout_id: str, day: date, *, as_it_stands: bool
) -> tuple[Workout, list[str]]:
    """The swim, and a sentence for each thing that the text left open."""
    profile = situation.profile.replace(pool_length_m=written.pool_length_m)
    swimmer, assumed = Swimmer(replace(situation, profile=profile)), list[str]()
    steps = [step for part in written.parts for step in _set(part, swimmer, assumed)]
    swims = [step for step in written_out(steps) if step.effort != "rest"]
    if swims[0].hard and not as_it_stands:
        steps[:0] = [swimmer.lengths(WARM_UP, "recovery", "warmup"), rest_step(BETWEEN_SETS_S // 2)]
        assumed.append("I added a warm-up.")
    if swims[-1].hard and not as_it_stands:
        steps.append(swimmer.lengths(COOL_DOWN, "recovery", "cooldown"))
        assumed.append("I added a cool-down.")
    main = max((step for step in swims if step.hard), key=lambda step: step.intensity, default=None)
    workout = Workout(
        id=workout_id,
        date=day,
        sport="swimming",
        kind="easy" if main is None else "fast" if main.effort == "interval" else "threshold",
        title=_title(steps, swimmer.pool),
        purpose="Your own swim.",
        steps=tuple(steps),
        distance_km=swum_km(steps, swimmer.pool),
        pool_length_m=swimmer.pool.length_m,
        own=True,
    )
    if workout.duration_min > LONGEST_SWIM_MIN:
        raise CoachError(f"That would take over {LONGEST_SWIM_MIN // 60} hours. Check its numbers.")
    return workout, list(dict.fromkeys(assumed))


def _set(part: SwimRounds, swimmer: Swimmer, assumed: list[str]) -> Steps:
    pieces, steps = list(part.pieces), []
    if part.times > 1 and pieces[-1].effort != "rest":
        pieces.append(SwimPiece(effort="rest", seconds=FILLER_REST_S))
        assumed.append(f"I gave repeats with no rest {FILLER_REST_S} s.")
    for piece, after in zip(pieces, [*pieces[1:], None], strict=True):
        if piece.effort == "rest":
            steps.append(
                rest_step(piece.seconds or 1).replace(send_off_s=piece.seconds if piece.send_off else None)
            )
        else:
            steps.append(_swim(piece, after.seconds if after and after.send_off else None, swimmer, assumed))
    return repeated(on_the_clock(steps), part.times)


def _swim(piece: SwimPiece, send_off_s: int | None, swimmer: Swimmer, assumed: list[str]) -> Step:
    """With no effort named, it is the gentlest that makes the send-off, or the nearest to the pace."""
    pool, is_gentle = swimmer.pool, piece.role != "work" or piece.stroke == "drill"
    efforts = (piece.effort,) if piece.effort else ("recovery",) if is_gentle else GENTLEST_FIRST
    if send_off_s and piece.effort == "recovery":
        efforts = ("recovery", "easy")
    if piece.metres is None:
        return swimmer.timed(piece.seconds or 0, efforts[0], piece.role, piece.cue).replace(
            stroke=piece.stroke
        )
    metres = pool.whole(piece.metres)
    if abs(metres - piece.metres) > 1:
        assumed.append(f"I rounded to whole lengths of your {pool.name} pool.")
    s_per_100m = _written_pace(piece, metres, swimmer, assumed)
    if min(100 * (send_off_s or inf) / metres, s_per_100m or inf) < FASTEST_S:
        raise CoachError(
            f"Nobody swims {pool.distance_text(metres)} that fast. Check the time, or say 20s rest."
        )
    if s_per_100m:
        wanted_s = s_per_100m * metres / 100
        if send_off_s and round(wanted_s) >= send_off_s:
            raise CoachError(
                f"{pool.distance_text(metres)} in {clock_text(wanted_s)} leaves no rest on "
                f"{clock_text(send_off_s)}. Check the pace and the send-off."
            )
        efforts = GENTLEST_FIRST if piece.over_css_s else efforts
    options = [swimmer.over(metres, effort, piece.role, piece.cue, piece.stroke) for effort in efforts]
    if s_per_100m:
        nearest = min(options, key=lambda step: abs(step.duration_s - wanted_s))
        is_known = piece.s_per_100m or swimmer.situation.zones.swim_paces
        return at_pace(nearest, s_per_100m, swimmer) if is_known else nearest
    if not (send_off_s and swimmer.situation.zones.swim_paces):
        return options[0]
    fitting = [step for step in options if step.duration_s + LEAST_REST_S <= send_off_s]
    if not fitting:
        assumed.append(
            f"At your paces, {pool.distance_text(metres)} on {clock_text(send_off_s)} leaves almost no rest."
        )
    return (fitting or options[-1:])[0]


def _written_pace(piece: SwimPiece, metres: float, swimmer: Swimmer, assumed: list[str]) -> float | None:
    """Per 100 m. `4 x 400 at 7:40` is the time for each, as it is nothing like the swimmer's pace."""
    pace, pool = piece.s_per_100m, swimmer.pool
    if pace is None:
        return swimmer.css + piece.over_css_s if piece.over_css_s else None
    as_whole = 100 * pace * pool.unit_m / metres
    off, off_as_whole = (abs(log(each / swimmer.css)) for each in (pace, as_whole))
    if not piece.may_be_whole or off < max(off_as_whole + 0.01, PLAUSIBLE_PACE_WITHIN):
        return pace
    assumed.append(f"I read {clock_text(pace * pool.unit_m)} as the time for {pool.distance_text(metres)}.")
    return as_whole


def _title(steps: Steps, pool: Pool) -> str:
    """`Swim with 10 x 100 m`, after its longest set."""
    main = max(steps, key=lambda part: sum(step.load for step in written_out([part])))
    swims = [step for step in written_out([main]) if step.effort != "rest"]
    if (
        not isinstance(main, Repeat)
        or len({step.distance_m for step in swims}) > 1
        or not swims[0].distance_m
    ):
        return "Swim"
    return f"Swim with {len(swims)} x {pool.distance_text(swims[0].distance_m)}"


def harder_swim(workout: Workout) -> Workout:
    """More repeats in its main set."""
    sets = [part for part in workout.steps if isinstance(part, Repeat) and part.times < MOST_REPEATS]
    if not sets:
        raise CoachError("That swim has no set to add to. Give /change a time, a distance or a set.")
    main = max(sets, key=lambda part: sum(step.load * (1 + 9 * step.hard) for step in written_out([part])))
    more = main.replace(times=main.times + max(1, round(MORE_REPEATS_SHARE * main.times)))
    steps = [more if part is main else part for part in workout.steps]
    # Under its old title it would be made afresh from the library when paces change.
    title = _title(steps, workout.pool) if workout.pool else workout.title
    return with_swim_steps(workout, steps).replace(title=title)


def swim_covering(situation: Situation, workout_id: str, day: date, kind: str, metres: float) -> Workout:
    """The longest swim of that kind within the distance, with a cool-down that makes up the rest."""
    swimmer = Swimmer(situation)
    pool, minutes = swimmer.pool, round(swimmer.over(metres, "easy").duration_s / 60)
    if minutes > LONGEST_SWIM_MIN / 1.5:
        raise CoachError(f"{pool.distance_text(metres)} is more than I plan in one swim. Give a shorter one.")
    least = shortest_swim_min(situation, kind)
    for each in range(max(least, int(1.5 * minutes)), least - 1, -1):
        workout = swim_workout(
            situation,
            workout_id,
            day,
            kind,
            each if kind != "open_water" else max(minutes, least),
            min(metres / FULL_PROGRESS_AT_M, 1),
        )
        *steps, last = workout.steps
        spare_m = pool.whole(metres) - 1000 * (workout.distance_km or 0)
        if workout.distance_km is None or not isinstance(last, Step):
            return workout
        if spare_m > -1:
            cool_down = swimmer.over(pool.whole((last.distance_m or 0) + spare_m), "recovery", "cooldown")
            title = f"{workout.title} of {pool.distance_text(metres)}"
            return with_swim_steps(workout, [*steps, cool_down]).replace(title=title)
    return with_swim_steps(workout, [swimmer.over(pool.whole(metres), "easy")]) if kind == "easy" else workout

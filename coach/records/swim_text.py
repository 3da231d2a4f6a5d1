"""A swim's steps, as a coach would write them on the board."""

from collections.abc import Sequence

from coach.records.pools import METRE_POOL, Pool
from coach.records.units import clock_text, duration_text, seconds_text
from coach.records.workout import Effort, Repeat, Step, Workout

EFFORT_WORDS: dict[Effort, str] = {
    "recovery": "easy",
    "easy": "aerobic",
    "threshold": "at threshold",
    "interval": "fast",
    "repetition": "fast",
    "race": "at race effort",
    "goal_pace": "at race effort",
    "test": "timed",
}
ROLE_WORDS = {"warmup": "warm-up", "cooldown": "cool-down"}
STROKE_WORDS = {"back": "backstroke", "breast": "breaststroke", "fly": "butterfly", "mixed": "mixed strokes"}
# Open water has no lengths to round to.
OPEN_WATER = Pool(1)


def swim_heading(workout: Workout) -> str:
    """`Threshold swim · 1,800 m · about 45 min`."""
    duration = duration_text(workout.duration_min)
    if not workout.distance_km:
        return f"{workout.title} · {duration}"
    distance = (workout.pool or OPEN_WATER).distance_text(1000 * workout.distance_km)
    return f"{workout.title} · {distance} · about {duration}"


def swim_steps_text(workout: Workout) -> str:
    """A line for each set, with its rest. A pool of another length than the usual one is named."""
    pool = workout.pool or OPEN_WATER
    written, is_usual = _lines(workout.steps, pool), pool in (METRE_POOL, OPEN_WATER)
    return "\n".join(written if is_usual else [f"In a {pool.name} pool:", *written])


def _lines(parts: Sequence[Step | Repeat], pool: Pool) -> list[str]:
    written: list[str] = []
    for part in parts:
        if isinstance(part, Repeat):
            written.append(_set_text(part, pool))
        elif part.effort == "rest" and written:
            written[-1] += f", {_rest_text(part)}" if part.send_off_s else f" · then {_rest_text(part)}"
        else:
            written.append(_line(_length_text(part, pool), part, pool, None))
    return written


def _set_text(repeat: Repeat, pool: Pool) -> str:
    swims = [step for step in repeat.steps if step.effort != "rest"]
    rests = {_rest_text(step) for step in repeat.steps if step.effort == "rest"}
    if len(rests) > 1 or not _are_alike(swims) or len(repeat.steps) != 2 * len(swims):
        return "\n".join(
            [f"{repeat.times} rounds of:", *(f"• {line}" for line in _lines(repeat.steps, pool))]
        )
    lengths = " + ".join(_length_text(step, pool) for step in swims)
    rest = f"{rests.pop()}{' after each' if swims[1:] else ''}" if rests else None
    return _line(f"{repeat.times} x {f'({lengths})' if swims[1:] else lengths}", swims[0], pool, rest)


def _rest_text(rest: Step) -> str:
    return f"on {clock_text(rest.send_off_s)}" if rest.send_off_s else f"{seconds_text(rest.duration_s)} rest"


def _are_alike(swims: Sequence[Step]) -> bool:
    return len({(step.effort, step.pace_s_per_km, step.cue, step.stroke) for step in swims}) == 1


def _line(lengths: str, step: Step, pool: Pool, rest: str | None) -> str:
    if step.effort == "rest":
        return _rest_text(step)
    if step.stroke == "drill":
        name, _, how = (step.cue or "drill").partition(": ")
        return ", ".join(filter(None, [f"{lengths} {name}", rest])) + (f" ({how})" if how else "")
    words = [lengths, STROKE_WORDS.get(step.stroke or ""), EFFORT_WORDS.get(step.effort, "steady")]
    what = " ".join(filter(None, [*words, ROLE_WORDS.get(step.role)]))
    return ", ".join(filter(None, [what, _target_text(step, pool), rest])) + (
        f" ({step.cue})" if step.cue else ""
    )


def _target_text(step: Step, pool: Pool) -> str | None:
    if pace := step.pace_s_per_km:
        return pool.pace_text(pace.low / 10, pace.high / 10)
    is_plain = step.role != "work" or step.effort == "test"
    return None if is_plain or not step.rpe else f"effort {step.rpe.low:g}-{step.rpe.high:g} of 10"


def _length_text(step: Step, pool: Pool) -> str:
    return pool.distance_text(step.distance_m) if step.distance_m else seconds_text(step.duration_s)

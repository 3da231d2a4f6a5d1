"""A strength session's exercises in words."""

from coach.records.units import duration_text, seconds_text
from coach.records.workout import Exercise, Repeat, Step, Workout


def strength_steps_text(workout: Workout) -> str:
    """A line for each exercise, with its sets, its reps and how to do it."""
    written = []
    for part in workout.steps:
        sets, (step, *rests) = (part.times, part.steps) if isinstance(part, Repeat) else (1, (part,))
        if step.exercise:
            rest = f", {seconds_text(rests[0].duration_s)} rest" if rests else ""
            written.append(
                f"• {step.exercise.name}: {sets} x {_amount(step, step.exercise)}{rest}. {step.cue}"
            )
        elif step.role == "warmup":
            written.append(f"{duration_text(step.duration_s // 60)} warm-up: {step.cue}")
    return "\n".join(written)


def _amount(step: Step, exercise: Exercise) -> str:
    reps = "-".join(str(count) for count in dict.fromkeys((exercise.reps, exercise.most_reps)) if count)
    amount = reps or seconds_text(step.duration_s // (1 + exercise.each_side))
    return f"{amount} each side" if exercise.each_side else amount

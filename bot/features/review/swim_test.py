"""What the review of a swim test says, and the button that takes its result."""

from bot.core.reply import Button, ButtonRows, rows
from coach.language.answers.swimming import css_in
from coach.records.base import CoachError
from coach.records.review import Review
from coach.records.units import clock_text
from coach.records.workout import Workout

ASK_FOR_TIMES = 'Send me both times, such as "400 in 6:40, 200 in 3:00", and your swim paces will follow.'


def swim_test_result(review: Review, workout: Workout) -> tuple[str, ButtonRows]:
    pool, work = workout.pool, [step for step in workout.flat_steps if step.hard]
    if not (pool and review.test_times_s):
        return ASK_FOR_TIMES, ()
    swum = ", ".join(
        f"{pool.distance_text(step.distance_m or 0)} in {clock_text(seconds)}"
        for step, seconds in zip(work, review.test_times_s, strict=True)
    )
    try:
        pace = pool.pace_text(css_in(swum, pool.unit_m))
    except CoachError as doubt:
        return f"I found {swum}. {doubt}", ()
    take = Button(f"Set my CSS to {pace}", f"/profile css {pace}")
    return f"I found {swum}, which gives a critical swim speed of {pace}.", rows([take])

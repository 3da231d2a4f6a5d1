"""/last, the card's Done button, and the effort that is asked for after it."""

from bot.core.formatting import session_name
from bot.core.log_draft import note_logged
from bot.core.registry import action
from bot.core.reply import Button, Reply, rows, stamped
from bot.core.turn import Turn
from bot.features.log.cards import done_receipt
from bot.features.today import only_workout_today
from coach.athlete.metric_files import write_metric_files
from coach.ops.log import LogEntry, Logged, log_activity
from coach.ops.plan import WhichDay
from coach.ops.review import (
    WhichWorkout,
    mark_done,
    planned_workout,
)
from coach.ops.today import today
from coach.planning.adaptation.edits import revision_of, summary_of
from coach.records.base import CoachError
from coach.records.calendar import day_text
from coach.records.sports import sport_slug


@action("done")
def on_done(turn: Turn, workout_id: str) -> None:
    workout = planned_workout(turn.context, workout_id)
    # With no stamp, only the id tells: it holds the day on which the workout was first planned.
    as_shown = (
        turn.was_shown_with(revision_of(workout)) if turn.stamp else f"{workout.date:%y%m%d}" in workout.id
    )
    if as_shown or workout.status == "completed" or workout.date > turn.context.today:
        done(turn, workout_id)
    else:
        yes = Button("Yes, log it", stamped(f"done {workout_id}", revision_of(workout)))
        now = f"That workout has changed since: {summary_of(workout)}, on {day_text(workout.date)}."
        turn.say(Reply(f"{now} Is that what you did? If not, tell me with /log.", rows([yes])))


def done(turn: Turn, workout_id: str) -> None:
    title = planned_workout(turn.context, workout_id).title
    logged = mark_done(turn.context, WhichWorkout(workout_id=workout_id))
    _ask_for_effort(turn, title, logged)


@action("did_fixed")
def did_fixed(turn: Turn, words: str) -> None:
    """Log a fixed day of another sport, at its usual length."""
    day, _, slug = words.partition(" ")
    card = today(turn.context, WhichDay.model_validate({"date": day}))
    fixed = next((each for each in card.day.commitments if sport_slug(each.sport) == slug), None)
    if fixed is None:
        raise CoachError("That session is already logged, or no longer in your week. /log shows the latest.")
    entry = LogEntry(
        sport=fixed.sport,
        duration_min=fixed.duration_min,
        date=card.day.date,
        notes="Hard, as planned" if fixed.hard else None,
    )
    _ask_for_effort(turn, session_name(fixed.sport), log_activity(turn.context, entry))


def _ask_for_effort(turn: Turn, title: str, logged: Logged) -> None:
    note_logged(turn.context, logged.activity_id)
    write_metric_files(turn.context)
    turn.say(done_receipt(title, logged))


@action("done_today")
def done_today(turn: Turn, words: str) -> None:
    card = today(turn.context, WhichDay())
    if not card.workouts and len(card.day.commitments) == 1:
        did_fixed(turn, f"{card.today} {sport_slug(card.day.commitments[0].sport)}")
    elif workout := only_workout_today(turn, "To log a session: /log run 30min"):
        done(turn, workout.id)

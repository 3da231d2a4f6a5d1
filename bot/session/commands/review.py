"""/last, the card's Done button, and the effort that is asked for after it."""

from bot.session import follow_up
from bot.session.handlers import action, command
from bot.session.turn import Turn
from bot.views.reply import Button, Reply
from bot.views.review import effort_buttons, rating_receipt, review_card
from coach.ops.manual_log import Correction, correct_activity
from coach.ops.metric_files import write_metric_files
from coach.ops.pictures import session_chart
from coach.ops.review import WhichSession, WhichWorkout, mark_done, planned_workout, review_activity
from coach.records.errors import CoachError
from coach.records.units import duration_text
from coach.sources import typed


@command("last", review_activity, example="/last saturday")
def last(turn: Turn, words: str) -> None:
    day = typed.find_date(words, turn.context.today, "past")
    if words and day is None:
        raise CoachError("I could not read that as a day. Try /last alone, or /last saturday")
    review = review_activity(turn.context, WhichSession(date=day.value if day else None))
    chart = session_chart(turn.context, review, turn.units)
    turn.say(review_card(review, turn.units).with_chart("last", chart))


@action("done")
def done(turn: Turn, workout_id: str) -> None:
    title = planned_workout(turn.context, workout_id).title
    logged = mark_done(turn.context, WhichWorkout(workout_id=workout_id))
    write_metric_files(turn.context)
    undo = (Button("Undo", f"log_undo {logged.activity_id}"),)
    text = f"Logged: {title}, {duration_text(logged.duration_min)}. How did it feel?"
    turn.say(Reply(text, (*effort_buttons(logged.activity_id), undo)))


@action("felt")
def felt(turn: Turn, words: str) -> None:
    activity_id, _, rpe = words.partition(" ")
    correct_activity(turn.context, Correction.model_validate({"activity_id": activity_id, "rpe": rpe}))
    write_metric_files(turn.context)
    turn.say(rating_receipt(review_activity(turn.context, WhichSession(activity_id=activity_id))))
    follow_up.next_step(turn)

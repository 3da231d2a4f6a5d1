"""The Done button: logs a planned workout or a fixed day of another sport, and asks for its effort."""

from datetime import date

from bot.core.actions import Action
from bot.core.dispatch import handles
from bot.core.formatting import session_name
from bot.core.log_draft import note_logged
from bot.core.reply import Button, Reply, rows
from bot.core.shared_actions import LogFixedDay, MarkDone
from bot.core.turn import Turn
from bot.features.log.cards import done_receipt
from bot.features.today import only_workout_on
from coach.ops.log import (
    Logged,
    WhichWorkout,
    mark_done,
    mark_other_sport_done,
    planned_workout,
    refresh_metric_files,
)
from coach.ops.plan import advised_plan
from coach.ops.today import today
from coach.records.calendar import day_text
from coach.records.schedule import FixedDay, WhichDay
from coach.records.sports import sport_slug
from coach.records.workout import revision_of, summary_of


class DoneToday(Action):
    wire = "done_today {day}"
    day: date | None = None


class DoneSport(Action):
    """Today's workout in one sport, on a day that may have two."""

    wire = "done_sport {sport}"
    sport: str


@handles(DoneSport)
def on_done_sport(turn: Turn, action: DoneSport) -> None:
    workouts = today(turn.context, WhichDay()).workouts
    meant = [each for each in workouts if each.sport == action.sport]
    if len(meant) == 1:
        _log_workout(turn, meant[0].id)
    elif action.sport == "swimming":
        turn.say("I have no swim left for today. To log one: /log swim 1500m 35min")
    else:
        on_done_today(turn, DoneToday())


@handles(MarkDone)
def on_done(turn: Turn, action: MarkDone) -> None:
    workout = planned_workout(turn.context, action.workout_id)
    # With no stamp, only the id tells: it holds the day on which the workout was first planned.
    as_shown = (
        action.was_shown_with(revision_of(workout))
        if action.stamp
        else f"{workout.date:%y%m%d}" in workout.id
    )
    if as_shown or workout.status == "completed" or workout.date > turn.context.today:
        _log_workout(turn, workout.id)
    else:
        yes = Button("Yes, log it", MarkDone.of(workout))
        now = f"That workout has changed since: {summary_of(workout)}, on {day_text(workout.date)}."
        turn.say(Reply(f"{now} Is that what you did? If not, tell me with /log.", rows([yes])))


def _log_workout(turn: Turn, workout_id: str) -> None:
    workout = planned_workout(turn.context, workout_id)
    logged = mark_done(turn.context, WhichWorkout(workout_id=workout_id))
    if workout.kind == "race" and not workout.is_test:
        turn.say("Send me the file, or give your time with Edit, and /debrief shows how the race went.")
    _ask_for_effort(turn, workout.title, logged)


@handles(LogFixedDay)
def on_log_fixed_day(turn: Turn, action: LogFixedDay) -> None:
    logged = mark_other_sport_done(turn.context, FixedDay(date=action.day, sport=action.sport_slug))
    _ask_for_effort(turn, session_name(logged.sport), logged)


def _ask_for_effort(turn: Turn, title: str, logged: Logged) -> None:
    note_logged(turn.context, logged.activity_id)
    refresh_metric_files(turn.context)
    turn.say(done_receipt(title, logged, ask_effort=turn.may_ask))


@handles(DoneToday)
def on_done_today(turn: Turn, action: DoneToday) -> None:
    if action.day and action.day < turn.context.today:
        planned = advised_plan(turn.context).workouts_on(action.day)
        left = [each for each in planned if each.status != "completed"] or planned[:1]
        if len(left) > 1:
            buttons = rows(Button(each.title, MarkDone.of(each)) for each in left)
            turn.say(Reply(f"Which workout of {day_text(action.day)} did you do?", buttons))
        elif left:
            _log_workout(turn, left[0].id)
        if left:
            return
    card = today(turn.context, WhichDay(date=action.day))
    if not card.workouts and len(card.day.commitments) == 1:
        slug = sport_slug(card.day.commitments[0].sport)
        on_log_fixed_day(turn, LogFixedDay(day=card.day.date, sport_slug=slug))
    elif workout := only_workout_on(turn, action.day, "To log a session: /log run 30min"):
        _log_workout(turn, workout.id)

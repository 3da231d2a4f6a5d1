"""The actions that several features put on their cards. Any other is declared in its own feature."""

from datetime import date
from typing import Self

from bot.core.actions import Action, RiskyAction
from coach.records.workout import Workout, revision_of


class WorkoutAction(Action):
    """Acts on a planned workout, provided that it is still as it was shown."""

    workout_id: str
    revision: str

    @classmethod
    def of(cls, workout: Workout) -> Self:
        return cls(workout_id=workout.id, revision=revision_of(workout))


class MoveWorkout(WorkoutAction, RiskyAction):
    """With no day, it asks for one."""

    wire = "move {workout_id} {revision} {to}{anyway:!}"
    to: date | None = None


class SkipWorkout(WorkoutAction):
    wire = "skip {workout_id} {revision}"


class EaseWorkout(WorkoutAction):
    wire = "easier {workout_id} {revision}"


class ChangeWorkout(WorkoutAction):
    """With no words, it asks what the workout should be."""

    wire = "change {workout_id} {revision} {text...}"
    text: str = ""


class AddWorkout(Action):
    """With no words, it asks what to add."""

    wire = "add {day} {text...}"
    day: date
    text: str = ""


class MarkDone(Action):
    wire = "done {workout_id}"
    workout_id: str

    @classmethod
    def of(cls, workout: Workout) -> Self:
        return cls(workout_id=workout.id).stamped(revision_of(workout))


class SendToWatch(Action):
    wire = "watch {workout_id}"
    workout_id: str


class LogFixedDay(Action):
    """Logs a fixed day of another sport, at its usual length."""

    wire = "did_fixed {day} {sport_slug}"
    day: date
    sport_slug: str


class EditActivity(Action):
    wire = "log_edit {activity_id}"
    activity_id: str


class RateEffort(Action):
    wire = "felt {activity_id} {rpe}"
    activity_id: str
    rpe: int


class MakeNewPlan(Action):
    """Without a good ticket, it asks before it replaces a plan."""

    wire = "new_plan {ticket}"
    ticket: str = ""


class CorrectDraft(Action):
    """During onboarding: takes `ftp 260` as a correction, whatever question is open."""

    wire = "setup_correct {words...}"
    words: str


class LeavePlan(Action):
    """The no to a change of the plan."""

    wire = "leave_plan"


class Keep(Action):
    """The no to removing a memory or a flag."""

    wire = "keep"


class Cancel(Action):
    """The no to any other question."""

    wire = "log_cancel"

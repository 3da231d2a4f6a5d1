"""/workout, and the card's Send to watch button."""

from datetime import date

from bot.session.days import day_in
from bot.session.handlers import action, command
from bot.session.services import CALENDAR, CalendarRequest
from bot.session.turn import Turn
from bot.views.workout_files import calendar_notes, files_reply
from coach.athlete.sync.watch_calendar import wanted_workouts
from coach.ops.review import planned_workout
from coach.ops.workout_files import WantedFiles, calendar_file, workout_files

CALENDAR_WORDS = ("ics", "calendar", "plan")


@command("workout", workout_files, example="/workout tomorrow, or /workout calendar for the whole plan")
def workout(turn: Turn, words: str) -> None:
    context, words = turn.context, words.lower()
    if words in CALENDAR_WORDS:
        calendar = calendar_file(context, lambda each: calendar_notes(each, context.profile))
        turn.say(files_reply(calendar.contents))
        return
    formats = [word for word in words.split() if word in ("fit", "zwo")]
    day = " ".join(word for word in words.split() if word not in formats)
    _send_files(turn, day_in(turn, day, "/workout tomorrow") if day else context.today, formats)


@action("watch")
def send_to_watch(turn: Turn, workout_id: str) -> None:
    workout = planned_workout(turn.context, workout_id)
    if workout in wanted_workouts(turn.context).workouts.values():
        turn.start_job(CALENDAR, CalendarRequest(workout_id=workout_id, present=True))
    else:
        _send_files(turn, workout.date, [])


def _send_files(turn: Turn, day: date, formats: list[str]) -> None:
    wanted = WantedFiles.model_validate({"date": day} | ({"formats": formats} if formats else {}))
    turn.say(files_reply(workout_files(turn.context, wanted).contents))

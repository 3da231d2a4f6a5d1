"""/workout, and the card's Send to watch button."""

from datetime import date

from bot.core.dispatch import handles
from bot.core.registry import ChatCommand, feature
from bot.core.reply import Attachment, Reply, lines, paragraphs
from bot.core.shared_actions import SendToWatch
from bot.core.turn import Turn
from bot.core.words import day_in
from bot.features.services.setup import CALENDAR, CalendarRequest
from coach.ops.log import planned_workout
from coach.ops.watch_calendar import calendar_workouts
from coach.ops.workout_files import WantedFiles, calendar_file, workout_files
from coach.records.profile import Profile
from coach.records.step_text import steps_text
from coach.records.workout import Workout

HOW_TO_LOAD = {
    ".fit": "FIT: plug in your watch or head unit with its cable and copy the file into its workout folder "
    "(GARMIN/NewFiles on a Garmin). To skip the cable, /connect intervals.icu.",
    ".zwo": "ZWO: copy the file into Documents/Zwift/Workouts, in the folder named by your Zwift id.",
    ".ics": "Open the file to add your plan to a calendar. When the plan changes, fetch it again and add "
    "it to the same calendar.",
}
CALENDAR_WORDS = ("ics", "calendar", "plan")


def files_reply(contents: dict[str, bytes]) -> Reply:
    advice = [text for suffix, text in HOW_TO_LOAD.items() if any(name.endswith(suffix) for name in contents)]
    return Reply(lines(*advice), attachments=tuple(Attachment(*file) for file in contents.items()))


def calendar_notes(workout: Workout, profile: Profile) -> str:
    return paragraphs(steps_text(workout, profile), f"Why: {workout.purpose}")


def on_workout(turn: Turn, words: str) -> None:
    context, words = turn.context, words.lower()
    if words in CALENDAR_WORDS:
        calendar = calendar_file(context, lambda each: calendar_notes(each, context.profile))
        turn.say(files_reply(calendar.contents))
        return
    formats = [word for word in words.split() if word in ("fit", "zwo")]
    day = " ".join(word for word in words.split() if word not in formats)
    _send_files(turn, day_in(turn, day, "/workout tomorrow") if day else context.today, formats)


@handles(SendToWatch)
def on_send_to_watch(turn: Turn, action: SendToWatch) -> None:
    workout = planned_workout(turn.context, action.workout_id)
    if workout in calendar_workouts(turn.context):
        turn.start_job(CALENDAR, CalendarRequest(workout_id=action.workout_id, present=True))
    else:
        _send_files(turn, workout.date, [])


def _send_files(turn: Turn, day: date, formats: list[str]) -> None:
    wanted = WantedFiles.model_validate({"date": day} | ({"formats": formats} if formats else {}))
    turn.say(files_reply(workout_files(turn.context, wanted).contents))


feature(
    workout_files,
    chat=ChatCommand(
        "workout",
        "Training",
        8,
        example="/workout tomorrow, or /workout calendar for the whole plan",
        handler=on_workout,
    ),
)

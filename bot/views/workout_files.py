"""Workout files as a reply, with how to load them."""

from bot.views.reply import Attachment, Reply, lines, paragraphs
from bot.views.steps import steps_text
from coach.records.profile import Profile
from coach.records.workout import Workout

HOW_TO_LOAD = {
    ".fit": "FIT: plug in your watch or head unit with its cable and copy the file into its workout folder "
    "(GARMIN/NewFiles on a Garmin). To skip the cable, /connect intervals.icu.",
    ".zwo": "ZWO: copy the file into Documents/Zwift/Workouts, in the folder named by your Zwift id.",
    ".ics": "Open the file to add your plan to a calendar. When the plan changes, fetch it again and add "
    "it to the same calendar.",
}


def files_reply(contents: dict[str, bytes]) -> Reply:
    advice = [text for suffix, text in HOW_TO_LOAD.items() if any(name.endswith(suffix) for name in contents)]
    return Reply(lines(*advice), attachments=tuple(Attachment(*file) for file in contents.items()))


def calendar_notes(workout: Workout, profile: Profile) -> str:
    return paragraphs(steps_text(workout, profile), f"Why: {workout.purpose}")

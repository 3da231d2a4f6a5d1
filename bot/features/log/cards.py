"""Receipts and questions for sessions logged by hand."""

from collections.abc import Sequence

from bot.core.actions import Action
from bot.core.formatting import EXAMPLE_DISTANCES, log_example, session_distance_text, swim_pace_text
from bot.core.reply import Button, ButtonRows, Reply, lines, paragraphs, rows
from bot.core.shared_actions import Cancel, EditActivity
from bot.features.review.cards import effort_buttons
from coach.athlete.context import Context
from coach.language.sports import sport_named
from coach.ops.log import LogEntry, Logged
from coach.records.calendar import short_day_text
from coach.records.sports import sport_text
from coach.records.units import Units, duration_text

DOUBTS = {
    None: "Some of your words had no place in it.",
    "unsure": "Nothing is logged yet.",
    "fast": "That is much faster than I know you to be.",
    "slow": "That is much slower than you usually run.",
    "long": "That is much longer than your usual sessions.",
    "short": "That is very short.",
    "measured": "That sport seldom has a distance.",
}


class AddToDraft(Action):
    """A button's answer to what a session still lacks. It is stamped with the draft's identity."""

    wire = "log_more {answer...}"
    answer: str = ""


class UndoLogging(Action):
    wire = "log_undo {activity_id}"
    activity_id: str


class DeleteActivity(Action):
    """Asks whether to delete an activity."""

    wire = "log_delete {activity_id}"
    activity_id: str


def how_to_log(units: Units) -> str:
    return lines(
        "Tell me what you did, like this:",
        log_example(units),
        "/log climbing 2h yesterday rpe 6",
        "To fix the latest: /log edit rpe 7, or /log delete",
    )


def summary(logged: Logged, units: Units) -> str:
    parts = (
        f"{sport_text(logged.sport).capitalize()} on {short_day_text(logged.date)}",
        session_distance_text(logged.distance_km, logged.sport, units, 2) if logged.distance_km else None,
        duration_text(logged.duration_min),
        swim_pace_text(logged.sport, logged.distance_km, 60 * logged.duration_min, units),
        f"effort {logged.rpe:g}/10" if logged.rpe else None,
    )
    return " · ".join(part for part in parts if part)


def log_receipt(logged: Logged, context: Context) -> Reply:
    units = context.units
    return Reply(lines(f"Logged: {summary(logged, units)}", _notes(logged)), edit_buttons(logged))


def edit_buttons(logged: Logged) -> ButtonRows:
    return rows(
        [
            Button("Edit", EditActivity(activity_id=logged.activity_id)),
            Button("Undo", UndoLogging(activity_id=logged.activity_id)),
        ]
    )


def correction_receipt(before: Logged, after: Logged, units: Units, new_hr: float | None = None) -> Reply:
    was = f"It was: {summary(before, units)}" if summary(before, units) != summary(after, units) else None
    heart_rate = f"Average heart rate: {new_hr:.0f} bpm" if new_hr else None
    text = lines(f"Corrected: {summary(after, units)}", heart_rate, _notes(after), was)
    return Reply(text, rows([Button("Edit again", EditActivity(activity_id=after.activity_id))]))


def edit_question(logged: Logged, units: Units) -> Reply:
    delete = Button("Delete it", DeleteActivity(activity_id=logged.activity_id))
    examples = f"rpe 7, 50 min, {EXAMPLE_DISTANCES[units]}, ride, yesterday, or notes: windy"
    return Reply(
        paragraphs(summary(logged, units), f"What should change? For example: {examples}."), rows([delete])
    )


def delete_question(logged: Logged, units: Units, yes: Action) -> Reply:
    buttons = [Button("Delete", yes), Button("Keep it", Cancel())]
    return Reply(lines("Delete this for good?", summary(logged, units)), rows(buttons))


def activity_picker(
    opening: str, choices: Sequence[Logged], kind: type[EditActivity | DeleteActivity], units: Units
) -> Reply:
    buttons = (Button(summary(logged, units), kind(activity_id=logged.activity_id)) for logged in choices)
    return Reply(opening, rows(buttons, per_row=1))


def sport_question(draft: str, new_sport: str | None) -> Reply:
    sports = ("Run", "Ride", "Swim", "Walk", "Strength", "Climbing")
    buttons = [Button(name, AddToDraft(answer=name).stamped(draft)) for name in sports]
    if new_sport and (yes := AddToDraft(answer=f"sport:{new_sport}").stamped(draft)).fits_a_button:
        text = f'Is "{new_sport}" the sport, or was it one of these?'
        return Reply(text, (*rows([Button(f"Yes, {new_sport}", yes)]), *rows(buttons)))
    return Reply("Which sport was it? Tap or type.", rows(buttons))


def duration_question(draft: str) -> Reply:
    buttons = (
        Button(duration_text(minutes), AddToDraft(answer=f"{minutes} min").stamped(draft))
        for minutes in (30, 45, 60, 90)
    )
    return Reply("How long did it take? Tap, or type it: 47 min, 1h10.", rows(buttons, per_row=4))


def reading_question(entry: LogEntry, doubt: str | None, units: Units, yes: Action) -> Reply:
    """Shows what would be logged. With no doubt about the figures, some of the words had no place."""
    sport = sport_named(entry.sport).sport
    reading = Logged(
        activity_id="", sport=sport, **entry.model_dump(include=set(Logged.model_fields) - {"sport"})
    )
    why = "That is more than a day." if entry.duration_min > 24 * 60 else DOUBTS[doubt]
    pulse = f" · {entry.avg_hr:.0f} bpm" if entry.avg_hr else ""
    text = lines(
        f"I read that as: {summary(reading, units)}{pulse}", _notes(reading), f"{why} Is that right?"
    )
    return Reply(text, rows([Button("Yes, log it", yes), Button("No", Cancel())]))


def _notes(logged: Logged) -> str | None:
    return f"Notes: {logged.notes[:200]}" if logged.notes else None


def done_receipt(title: str, logged: Logged, *, ask_effort: bool) -> Reply:
    text = f"Logged: {title}, {duration_text(logged.duration_min)}."
    if not ask_effort:
        return Reply(text, edit_buttons(logged))
    return Reply(f"{text} How did it feel?", (*effort_buttons(logged.activity_id), *edit_buttons(logged)))

"""Buttons for choosing a workout or a day, so that nothing needs typing."""

from collections.abc import Sequence
from datetime import date, timedelta

from bot.views.reply import Button, Reply, lines, paragraphs, rows
from bot.views.week import workout_text
from coach.planning.adaptation.edits import digest_of, revision_of
from coach.records.calendar import day_text, short_day_text
from coach.records.profile import DateRange
from coach.records.schedule import MoveTarget, MoveTargets, WorkoutLine
from coach.records.workout import Workout

FIRST_DAYS_OFFERED = 9
DAYS_AWAY_OFFERED = (1, 2, 3, 4, 5, 6, 7, 10, 14)


def workout_picker(workouts: Sequence[Workout], verb: str, note: str | None = None) -> Reply:
    if not workouts:
        return Reply(lines(note, f"Your plan has no workout left to {verb}."))
    buttons = [
        Button(f"{short_day_text(each.date)}: {each.title}", f"{verb} {each.id} {revision_of(each)}")
        for each in workouts
    ]
    return Reply(lines(note, f"Which workout do you want to {verb}?"), rows(buttons, per_row=1))


def ways_out(workout: Workout) -> Reply:
    key = f"{workout.id} {revision_of(workout)}"
    buttons = (Button(verb.capitalize(), f"{verb} {key}") for verb in ("move", "easier", "skip"))
    planned = workout_text(WorkoutLine.of(workout))
    return Reply(f"That happens. Today's workout is: {planned}. What shall I do with it?", rows(buttons))


def day_picker(targets: MoveTargets, action: str) -> Reply:
    workout = targets.workout
    swaps = [
        f"⇄ {short_day_text(target.date)} swaps with {workout_text(target.swaps_with)}"
        for target in targets.days
        if target.swaps_with
    ]
    risky = (
        "⚠ breaks a training rule; I will say which." if any(t.breaks_a_rule for t in targets.days) else None
    )
    question = f"Move {workout_text(workout)}, from {day_text(workout.date)} to which day? Tap or type one."
    buttons = [Button(_label(target), f"{action} {target.date}") for target in targets.days]
    return Reply(
        paragraphs(question, lines(*swaps, risky)), rows([*buttons, Button("Leave it", "leave_plan")])
    )


def first_day_picker(today: date, away: Sequence[DateRange]) -> Reply:
    days = [today + timedelta(days=offset) for offset in range(FIRST_DAYS_OFFERED)]
    buttons = [Button(short_day_text(day), f"away_from {day}") for day in days]
    cancel = [_cancel_button(away)] if away else []
    text = lines(
        *map(_away_text, away),
        "Which is your first day with no training? For later dates: /away 3 March to 9 March",
    )
    return Reply(text, (*rows(buttons), *rows(cancel)))


def come_back_action(away: Sequence[DateRange]) -> str:
    return f"come_back {digest_of([(span.first, span.last) for span in away])}"


def cancel_question(away: Sequence[DateRange]) -> Reply:
    text = lines("That button is from earlier, so I changed nothing yet.", *map(_away_text, away))
    return Reply(text, rows([_cancel_button(away), Button("Leave it", "leave_plan")]))


def _cancel_button(away: Sequence[DateRange]) -> Button:
    return Button("Cancel my days away", come_back_action(away))


def _away_text(span: DateRange) -> str:
    return f"You are away from {day_text(span.first)} to {day_text(span.last)}."


def last_day_picker(first: date) -> Reply:
    days = [first + timedelta(days=count - 1) for count in DAYS_AWAY_OFFERED]
    buttons = [Button(short_day_text(day), f"/away {first} to {day}") for day in days]
    return Reply(f"Away from {day_text(first)}. Which is the last day?", rows(buttons))


def _label(target: MoveTarget) -> str:
    return short_day_text(target.date) + " ⇄" * bool(target.swaps_with) + " ⚠" * target.breaks_a_rule

"""Buttons for skipping or moving one fixed day of another sport."""

from collections.abc import Sequence
from datetime import date

from bot.views.reply import Button, ButtonRows, Reply, rows
from coach.ops.changes import FixedDay
from coach.planning.adaptation.edits import digest_of
from coach.records.calendar import day_text, short_day_text
from coach.records.sports import sport_text


def key_of(fixed: FixedDay) -> str:
    """A sport's name may be too long for a button."""
    return f"{fixed.date} {digest_of(fixed.sport)}"


def fixed_day_buttons(days: Sequence[FixedDay], verb: str) -> ButtonRows:
    buttons = [
        Button(
            f"{short_day_text(each.date)}: {sport_text(each.sport).capitalize()}",
            f"{verb}_sport {key_of(each)}",
        )
        for each in days
    ]
    return rows(buttons, per_row=1)


def new_day_picker(fixed: FixedDay, days: Sequence[date]) -> Reply:
    buttons = [Button(short_day_text(day), f"move_sport {key_of(fixed)} {day}") for day in days]
    question = f"Move {sport_text(fixed.sport)} from {day_text(fixed.date)} to which day? Tap or type one."
    return Reply(question, rows([*buttons, Button("Leave it", "leave_plan")]))

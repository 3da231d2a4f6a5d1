"""A correction to an activity, asked for in a conversation."""

import datetime as dt

from pydantic import Field

from coach.athlete.context import Context
from coach.athlete.history import history_of
from coach.language.sports import sport_named
from coach.ops import EVERYWHERE, operation
from coach.ops.log import Correction, Logged, correct_activity, described, refresh_metric_files
from coach.records.activity import Session
from coach.records.base import CoachError, Record
from coach.records.calendar import day_text
from coach.records.sports import sport_text
from coach.records.units import duration_text

CHOOSING = {"logged_on", "logged_as", "number"}


class ActivityEdit(Record):
    logged_on: dt.date = Field(description="The day that it is logged on now.")
    logged_as: str | None = Field(None, max_length=60, description="Its sport now, if that day has several.")
    number: int | None = Field(None, ge=1, description="Which of that day's, if several remain.")
    sport: str | None = Field(None, max_length=60)
    duration_min: float | None = None
    distance_km: float | None = None
    date: dt.date | None = None
    rpe: float | None = None
    avg_hr: float | None = Field(None, ge=40, le=220)
    notes: str | None = Field(None, max_length=500, description="Added to any that it has.")


class Edited(Logged):
    before: Logged
    new_hr: float | None = None


@operation("write", EVERYWHERE)
def edit_activity(context: Context, edit: ActivityEdit) -> Edited:
    """Correct a logged activity

    Give only what the athlete says was different.
    """
    activity = _meant(context, edit).activity
    before, changes = described(context, activity), edit.model_dump(exclude=CHOOSING)
    if edit.notes and activity.notes:
        changes["notes"] = f"{activity.notes.rstrip('.')}. {edit.notes}"
    after = correct_activity(context, Correction(activity_id=activity.id, **changes))
    refresh_metric_files(context)
    return Edited(**dict(after), before=before, new_hr=edit.avg_hr)


def _meant(context: Context, edit: ActivityEdit) -> Session:
    sport = sport_named(edit.logged_as).sport if edit.logged_as else None
    found = [each for each in history_of(context).on(edit.logged_on) if sport in (None, each.sport)]
    if not found:
        raise CoachError(f"No such activity is logged on {day_text(edit.logged_on)}. Check the day.")
    if (edit.number or len(found) == 1) and (edit.number or 1) <= len(found):
        return found[(edit.number or 1) - 1]
    listed = "; ".join(
        f"{number}. {sport_text(each.sport)}, {duration_text(each.duration_min)}"
        for number, each in enumerate(found, start=1)
    )
    raise CoachError(f"Say which with `number`: {listed}.")

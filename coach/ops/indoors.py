"""A day's workout as it is done on a treadmill or a trainer."""

import datetime as dt

from coach.athlete.context import Context
from coach.athlete.schedule import require_plan
from coach.ops import EVERYWHERE, operation
from coach.records.base import Record
from coach.records.sports import PLANNED_SPORTS, PlannedSport
from coach.records.workout import Workout


class WhichDay(Record):
    date: dt.date | None = None
    sport: PlannedSport | None = None


class Indoors(Record):
    workouts: tuple[Workout, ...]


@operation("read", EVERYWHERE)
def indoors(context: Context, which: WhichDay) -> Indoors:
    """A workout for the treadmill or the trainer

    Without a date, the next one.
    """
    sports = (which.sport,) if which.sport else PLANNED_SPORTS
    ahead = [each for each in require_plan(context).workouts if each.is_open and each.date >= context.today]
    ahead = [each for each in ahead if each.sport in sports and each.kind != "race"]
    day = which.date or next((each.date for each in ahead), None)
    return Indoors(workouts=tuple(each for each in ahead if each.date == day))

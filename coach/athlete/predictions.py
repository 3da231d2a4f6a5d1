"""What an athlete's running times are predicted from."""

import datetime as dt

from coach.athlete.context import Context
from coach.athlete.history import history_of, training_history_of
from coach.records.base import Record
from coach.store.documents import QUESTIONS
from coach.training.predictions import race_time_s
from coach.training.results import Performance, performances
from coach.training.thresholds import last_change

RACES_LOOKED_BACK_DAYS = 365


class Basis(Record):
    """What predictions are made from."""

    vdot: float
    from_km: float | None
    weekly_km: float | None

    def time_s(self, distance_km: float) -> int:
        return round(race_time_s(self.vdot, distance_km, self.weekly_km, self.from_km))


def basis_on(context: Context, day: dt.date) -> tuple[Basis | None, Performance | None]:
    """The athlete's own VDOT, unless they have raced since; with none, their best recent run."""
    history = history_of(context)
    zones, weekly_km = history.zones_on(day), history.weekly_run_km(day)
    stated = history.thresholds_on(day).vdot
    if shown := _newer_race(context, day) if stated else history.best_run(day):
        from_km = shown.result.distance_km if shown.is_full_race else None
        return Basis(vdot=shown.vdot, from_km=from_km, weekly_km=weekly_km), shown
    return Basis(vdot=stated, from_km=zones.vdot_from_km, weekly_km=weekly_km) if stated else None, None


def _newer_race(context: Context, day: dt.date) -> Performance | None:
    """The newest full race since the VDOT was set, but none that the athlete has declined to go by."""
    profile, history = context.profile, history_of(context)
    given = profile.recent_race.date if profile.recent_race and profile.vdot is None else None
    known_until = given or last_change(training_history_of(context), "vdot") or day
    asked = context.files.read_or_new(QUESTIONS).asked
    declined = {
        one.question.activity_id for one in asked if (one.question.kind, one.outcome) == ("vdot", "declined")
    }
    first = max(known_until + dt.timedelta(days=1), day - dt.timedelta(days=RACES_LOOKED_BACK_DAYS))
    runs = [run for run in history.between(first, day, "running") if run.activity.id not in declined]
    return next((each for each in reversed(performances(runs, profile)) if each.is_full_race), None)

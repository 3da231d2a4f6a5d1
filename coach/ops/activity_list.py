"""The athlete's activities with their effort and load."""

import datetime as dt

from pydantic import AwareDatetime, Field

from coach.ops.context import Context
from coach.ops.history import history_of, unreadable_activities
from coach.ops.registry import operation
from coach.records.activity import Source, Surface
from coach.records.base import Record
from coach.records.doubt import Doubt
from coach.records.errors import CoachError
from coach.records.session import EffortClass, LoadMethod, RpeSource, Session
from coach.sources.sports import sport_named


class ActivityFilter(Record):
    first: dt.date | None = None
    last: dt.date | None = None
    sport: str | None = None
    limit: int | None = Field(None, ge=1, description="Only this many of the newest.")


class ScoredActivity(Record):
    id: str
    source: Source
    date: dt.date
    start: AwareDatetime
    sport: str
    surface: Surface | None
    name: str | None
    duration_s: float
    elapsed_s: float | None
    distance_m: float | None
    avg_hr: float | None
    avg_power_w: float | None
    weighted_power_w: float | None
    partial: bool
    left_out: tuple[Doubt, ...]
    load: float
    leg_load: float
    load_method: LoadMethod
    base_effort_au: float
    rpe: float
    rpe_source: RpeSource
    effort_class: EffortClass
    hard: bool


class ActivityList(Record):
    today: dt.date
    activities: tuple[ScoredActivity, ...]
    problems: tuple[str, ...]


@operation("read")
def list_activities(context: Context, wanted: ActivityFilter) -> ActivityList:
    """Your activities, oldest first, with their loads"""
    first, last = days_asked_for(wanted.first, wanted.last)
    history, zone = history_of(context), context.profile_or_default.zone
    sport = sport_named(wanted.sport).sport if wanted.sport else None
    found = [
        session
        for session in (*history.sessions, *history.future)
        if first <= session.date <= last and sport in (None, session.sport)
    ]
    shown = found[-wanted.limit :] if wanted.limit else found
    return ActivityList(
        today=history.today,
        activities=tuple(scored_activity(session, zone) for session in shown),
        problems=unreadable_activities(context),
    )


def scored_activity(session: Session, zone: dt.tzinfo) -> ScoredActivity:
    activity = session.activity
    recorded = activity.model_dump(include=set(ScoredActivity.model_fields) - {"start", "rpe", "left_out"})
    return ScoredActivity(
        **recorded,
        left_out=activity.doubts,
        source=activity.source,
        date=session.date,
        start=activity.local_start(zone),
        load=round(session.load, 1),
        leg_load=round(session.leg_load, 1),
        load_method=session.load_method,
        base_effort_au=round(session.base_effort_au, 1),
        rpe=session.rpe,
        rpe_source=session.rpe_source,
        effort_class=session.effort_class,
        hard=session.hard,
    )


def days_asked_for(first: dt.date | None, last: dt.date | None) -> tuple[dt.date, dt.date]:
    """An end that is left out is open."""
    if first and last and first > last:
        raise CoachError(f"The range ends ({last}) before it starts ({first}). Swap the two dates.")
    return first or dt.date.min, last or dt.date.max

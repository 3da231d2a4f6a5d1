"""Listing and searching the athlete's activities."""

import datetime as dt
from collections.abc import Callable, Sequence
from typing import Literal

from pydantic import Field

from coach.athlete.context import Context
from coach.athlete.history import history_of, unreadable_activities
from coach.language.sports import sport_named
from coach.ops import EVERYWHERE, operation
from coach.records.activity import (
    ScoredActivity,
    Session,
)
from coach.records.base import CoachError, Record
from coach.records.text import plain

MOST_LISTED = 10
MOST_SPORTS = 6

Order = Literal["newest", "longest", "farthest", "highest_load"]
RANKS: dict[Order, Callable[[Session], float]] = {
    "newest": lambda session: session.activity.start.timestamp(),
    "longest": lambda session: session.duration_min,
    "farthest": lambda session: session.distance_km or 0,
    "highest_load": lambda session: session.load,
}


class ActivityFilter(Record):
    first: dt.date | None = Field(None, description="The first day.")
    last: dt.date | None = Field(None, description="The last day.")
    sport: str | None = Field(None, description="Only this sport.")
    limit: int | None = Field(None, ge=1, description="Only this many of the newest.")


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


class Search(Record):
    first: dt.date | None = None
    last: dt.date | None = None
    sport: str | None = Field(None, max_length=60)
    words: str | None = Field(None, max_length=60, description="Text in its name or notes.")
    order: Order = "newest"


class SportTotal(Record):
    sport: str
    count: int
    duration_min: float
    distance_km: float
    without_distance: int
    load: float


class Matches(Record):
    search: Search
    count: int
    totals: tuple[SportTotal, ...]
    listed: tuple[ScoredActivity, ...]


@operation("read", EVERYWHERE)
def find_activities(context: Context, search: Search) -> Matches:
    """Find past activities, with totals by sport

    For "how far did I run in March?" or "my longest ride". With no dates, it covers all of the log.
    """
    first, last = days_asked_for(search.first, search.last)
    sport = sport_named(search.sport).sport if search.sport else None
    found = [
        session
        for session in history_of(context).sessions
        if first <= session.date <= last and sport in (None, session.sport) and _says(session, search.words)
    ]
    totals = [_total(name, found) for name in sorted({session.sport for session in found})]
    ranked = sorted(found, key=RANKS[search.order], reverse=True)[:MOST_LISTED]
    return Matches(
        search=search,
        count=len(found),
        totals=tuple(sorted(totals, key=lambda total: -total.duration_min)[:MOST_SPORTS]),
        listed=tuple(scored_activity(session, context.profile_or_default.zone) for session in ranked),
    )


def _says(session: Session, words: str | None) -> bool:
    activity = session.activity
    return not words or plain(words) in plain(f"{activity.name or ''} {activity.notes or ''}")


def _total(sport: str, sessions: Sequence[Session]) -> SportTotal:
    own = [session for session in sessions if session.sport == sport]
    return SportTotal(
        sport=sport,
        count=len(own),
        duration_min=sum(session.duration_min for session in own),
        distance_km=sum(session.distance_km or 0 for session in own),
        without_distance=sum(not session.distance_km for session in own),
        load=sum(session.load for session in own),
    )


def sports_done_on(context: Context, day: dt.date) -> set[str]:
    return {session.sport for session in history_of(context).on(day)}


def recent_activities(context: Context, days: int) -> list[ScoredActivity]:
    """Those of the last `days`, oldest first."""
    return [scored_activity(session, context.profile.zone) for session in history_of(context).recent(days)]

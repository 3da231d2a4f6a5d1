"""Finding activities in the log, with their totals."""

import datetime as dt
from collections.abc import Callable, Sequence
from typing import Literal

from pydantic import Field

from coach.ops.activity_list import ScoredActivity, days_asked_for, scored_activity
from coach.ops.context import Context
from coach.ops.history import history_of
from coach.ops.registry import EVERYWHERE, operation
from coach.records.base import Record
from coach.records.session import Session
from coach.sources.sports import sport_named
from coach.sources.words import plain

MOST_LISTED = 10
MOST_SPORTS = 6

Order = Literal["newest", "longest", "farthest", "highest_load"]
RANKS: dict[Order, Callable[[Session], float]] = {
    "newest": lambda session: session.activity.start.timestamp(),
    "longest": lambda session: session.duration_min,
    "farthest": lambda session: session.distance_km or 0,
    "highest_load": lambda session: session.load,
}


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

"""Stores what a sync has fetched, together with the note that it was seen and the news of it."""

from dataclasses import dataclass, field
from datetime import date
from typing import TYPE_CHECKING

from coach.ops.connections import change_connection, connection_to
from coach.ops.context import Context
from coach.ops.corrections import withdraw
from coach.ops.history import note_hidden_days
from coach.ops.intake import Intake, take_in
from coach.ops.service_erasure import forget_notes
from coach.ops.wellness import record_wellness, wellness_between
from coach.records.activity import Origin
from coach.records.connections import Seen, SeenActivities, Service
from coach.records.wellness import Wellness
from coach.store.connections import SEEN

if TYPE_CHECKING:
    from coach.sources.services.arrivals import Fetched


@dataclass
class Batch:
    seen: dict[str, Seen] = field(default_factory=dict)
    fetched: list["Fetched"] = field(default_factory=list)
    hidden: list[date] = field(default_factory=list)
    unreadable: list[date] = field(default_factory=list)
    gone: set[str] = field(default_factory=set)
    by_garmin: bool = False


def store_synced(context: Context, service: Service, batch: Batch) -> None:
    news = connection_to(context, service).news
    removed = _remove(context, service, batch.gone) if batch.gone else 0
    intake = _take_in(context, batch)
    note_hidden_days(context, batch.hidden)
    seen = context.files.read_or_new(SEEN.named(service)).activities | batch.seen
    still_there = {key: entry for key, entry in seen.items() if key not in batch.gone}
    context.files.write(SEEN.named(service), SeenActivities(activities=still_there))
    news = news.replace(
        added=(*news.added, *intake.added),
        merged=(*news.merged, *intake.merged),
        updated=news.updated + len(intake.updated),
        removed=news.removed + removed,
        hidden=(*news.hidden, *batch.hidden),
        unreadable=(*news.unreadable, *batch.unreadable),
        by_garmin=news.by_garmin or batch.by_garmin,
        flags=(*news.flags, *intake.flags),
    )
    change_connection(context, service, news=news)


def store_wellness(
    context: Context, service: Service, entries: list[Wellness], days: tuple[date, date]
) -> None:
    news, before = connection_to(context, service).news, wellness_between(context, *days)
    record_wellness(context, entries)
    changed = sum(entry != before.get(day) for day, entry in wellness_between(context, *days).items())
    news = news.replace(wellness_days=news.wellness_days + changed)
    change_connection(context, service, news=news, wellness_through=days[1])


def _take_in(context: Context, batch: Batch) -> Intake:
    pairs = [(arrival, fetched.file) for fetched in batch.fetched for arrival in fetched.arrivals]
    intake = take_in(context, [arrival for arrival, _ in pairs])
    for (arrival, file), activity_id in zip(pairs, intake.ids, strict=True):
        if activity_id and arrival.original and file:
            context.files.write_bytes(arrival.original, file)
    return intake


def _remove(context: Context, service: Service, gone: set[str]) -> int:
    from coach.sources.services.arrivals import LEG_MARK

    def is_gone(origin: Origin) -> bool:
        return origin.source == service and origin.id.partition(LEG_MARK)[0] in gone

    forget_notes(context, [each for each in context.activities.all() if all(map(is_gone, each.origins))])
    return withdraw(context, is_gone)

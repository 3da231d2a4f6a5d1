"""What services' terms require: erasing their data, and keeping it from a model."""

from collections.abc import Sequence
from datetime import datetime, timedelta

from coach.athlete.context import Context
from coach.athlete.intake.corrections import remove_source
from coach.athlete.metric_files import write_metric_files
from coach.athlete.sync.connections import change_connection
from coach.records.activity import Activity
from coach.records.calendar import ONE_DAY
from coach.records.connections import Connection, Failure, News, Service, originals_folder
from coach.store.documents import HEALTH, MEMORIES, SEEN
from coach.store.folder import CACHE

# Strava's terms want its data erased within 30 days of a revocation, of which it sends no word.
CHECKED_EVERY = ONE_DAY
# Time to reconnect after a slip, well inside the 30 days.
KEPT_AFTER_REFUSAL = timedelta(days=7)


def erase_service(context: Context, service: Service) -> int:
    forget_notes(context, given_by(context, service))
    touched = remove_source(context, service)
    write_metric_files(context)
    # The caches hold copies, and for an athlete who has left nothing would refresh them.
    for folder in (originals_folder(service), CACHE):
        for name in context.files.names(folder):
            context.files.delete(f"{folder}/{name}")
    return touched


def given_by(context: Context, service: Service) -> list[Activity]:
    return [each for each in context.activities.all() if any(one.source == service for one in each.origins)]


def forget_notes(context: Context, activities: Sequence[Activity]) -> None:
    """Erase what was taken from these activities' notes.

    A health flag stays, for the athlete's safety, but no longer quotes the note that raised it.
    """
    # The cue reader is slow to import, and every command imports this module.
    from coach.language.facts import facts_in
    from coach.language.symptoms.cues import read_cues

    ids = {activity.id for activity in activities}
    health = context.files.read_or_new(HEALTH)
    if any(flag.activity_id in ids for flag in health.flags):
        flags = [flag.replace(words=None) if flag.activity_id in ids else flag for flag in health.flags]
        context.files.write(HEALTH, health.replace(flags=flags))
    stored = context.files.read_or_new(MEMORIES)
    if from_notes := [memory for memory in stored.memories if memory.source == "note"]:
        days = {memory.date for memory in from_notes}
        near = [each for each in activities if any(abs((each.start.date() - day).days) <= 1 for day in days)]
        texts = (each.own_words for each in near)
        facts = [fact for text in texts for fact in facts_in(text, read_cues(text))]
        kept = [one for one in stored.memories if one.source != "note" or not any(map(one.holds, facts))]
        context.files.write(MEMORIES, stored.replace(memories=kept))


def access_check_is_due(connection: Connection, now: datetime) -> bool:
    """Whether to ask Strava if access still stands. A sync that went through is as good as a check."""
    if connection.failure and connection.failure.erased:
        return False
    known = [at for at in (connection.access_checked_at, connection.synced_at) if at]
    last = max(known, default=connection.tried_at)
    return last is None or now - last >= CHECKED_EVERY


def erasure_time(failure: Failure) -> datetime | None:
    """When this failure at Strava leads to erasing; None if it does not, or already has."""
    return failure.since + KEPT_AFTER_REFUSAL if failure.kind == "key" and not failure.erased else None


def erase_revoked(context: Context) -> int:
    """Erase Strava's data after a revocation.

    The connection stays, with its choices, so that reconnecting fetches everything again.
    """
    context.files.delete(SEEN.named("strava").path)
    change_connection(
        context, "strava", news=News(), history_begun_at=None, history_next=None, synced_at=None
    )
    return erase_service(context, "strava")

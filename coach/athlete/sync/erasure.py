"""What services' terms require: erasing their data, and keeping it from a model."""

from collections.abc import Sequence

from coach.athlete.context import Context
from coach.athlete.intake.corrections import remove_source
from coach.athlete.metric_files import write_metric_files
from coach.records.activity import Activity
from coach.records.connections import Service, originals_folder
from coach.store.documents import HEALTH, MEMORIES
from coach.store.folder import CACHE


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
    """A health flag stays, for the athlete's safety, but no longer quotes the note that raised it."""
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
        facts = {fact.text for text in texts for fact in facts_in(text, read_cues(text))}
        kept = [memory for memory in stored.memories if memory.source != "note" or memory.text not in facts]
        context.files.write(MEMORIES, stored.replace(memories=kept))


def holds_restricted_data(context: Context) -> bool:
    """Strava's API terms bar its data from AI use. Every metric follows from it, so one activity counts.

    An athlete's own export from Strava is not API data.
    """
    return "strava" in context.activities.index.sources

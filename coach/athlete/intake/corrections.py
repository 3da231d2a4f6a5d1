"""The athlete's own changes to stored activities, which no later import or sync undoes."""

from collections.abc import Callable, Iterable
from typing import Any

from coach.athlete.context import Context
from coach.athlete.intake.activity_set import ActivitySet
from coach.records.activity import ORIGINALS, TYPED_SOURCES, Activity, Arrival, Origin, Source
from coach.records.base import CoachError
from coach.store.provenance import DELETED, Deleted

KEPT_WHEN_DELETED = (
    "id", "sport", "start", "own_offset", "has_start_time", "duration_s", "elapsed_s", "distance_m",
    "partial",
)  # fmt: skip


def stored_activity(context: Context, activity_id: str) -> Activity:
    activity = context.activities.get(activity_id)
    if activity is None:
        raise CoachError("That activity is no longer in your log. Send /log to see the latest ones.")
    return activity


def correct_activity(context: Context, activity_id: str, **changes: Any) -> Activity:
    activity = stored_activity(context, activity_id)
    corrected = activity.replace(**changes, corrected=tuple(dict.fromkeys([*activity.corrected, *changes])))
    context.activities.save(corrected, zone=context.profile_or_default.zone)
    return corrected


def delete_activity(context: Context, activity_id: str) -> Activity:
    """Remove an activity and its files, and remember not to import it again."""
    activity = stored_activity(context, activity_id)
    activity_set = ActivitySet(context)
    accounts = activity_set.accounts(activity)
    activity_set.remove(activity)
    _delete_originals(context, activity_set, accounts)
    activity_set.save()
    origins = tuple(origin for origin in activity.origins if origin.source not in TYPED_SOURCES)
    if origins:
        mark = Activity(**{name: getattr(activity, name) for name in KEPT_WHEN_DELETED}, origins=origins)
        others = [other for other in context.files.read_or_new(DELETED).activities if other.id != mark.id]
        context.files.write(DELETED, Deleted(activities=(*others, mark)))
    return activity


def remove_source(context: Context, source: Source) -> int:
    """Take out all that one source gave, and say how many activities that touched."""
    touched = withdraw(context, lambda origin: origin.source == source)
    _forget_deletions(context, source)
    return touched


def withdraw(context: Context, is_gone: Callable[[Origin], bool]) -> int:
    """Take out some accounts. An activity that another source also recorded stays, as that one had it."""
    activity_set = ActivitySet(context)
    touched = [activity for activity in context.activities.all() if any(map(is_gone, activity.origins))]
    removed: list[Arrival] = []
    for activity in touched:
        accounts = activity_set.accounts(activity)
        removed += [account for account in accounts if is_gone(account.origin)]
        if others := [account for account in accounts if not is_gone(account.origin)]:
            activity_set.rebuild([activity], others)
        else:
            activity_set.remove(activity)
    _delete_originals(context, activity_set, removed)
    activity_set.save()
    return len(touched)


def _forget_deletions(context: Context, source: Source) -> None:
    marks = context.files.read_or_new(DELETED).activities
    if any(_came_from(mark, source) for mark in marks):
        others = ((mark, [origin for origin in mark.origins if origin.source != source]) for mark in marks)
        kept = tuple(mark.replace(origins=origins) for mark, origins in others if origins)
        context.files.write(DELETED, Deleted(activities=kept))


def _delete_originals(context: Context, activity_set: ActivitySet, accounts: Iterable[Arrival]) -> None:
    """The legs of a multisport event share one file, which goes with the last of them."""
    paths = {account.original for account in accounts if account.original}
    for activity in activity_set.lookup.by_id.values() if paths else ():
        paths.discard(activity.original)
        if len(activity.origins) > 1:
            paths -= {account.original for account in activity_set.accounts(activity)}
    for path in paths:
        if path.startswith(f"{ORIGINALS}/"):
            context.files.delete(path)


def _came_from(activity: Activity, source: Source) -> bool:
    return any(origin.source == source for origin in activity.origins)

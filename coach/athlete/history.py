"""The scored history, cached until one of its inputs changes, and the dated thresholds behind it."""

from collections.abc import Iterable
from datetime import date
from weakref import WeakKeyDictionary

from coach.athlete.context import Context, cached_until_write
from coach.athlete.recordings import with_plausible_streams
from coach.records.activity import Activity
from coach.records.calendar import ONE_DAY
from coach.records.conditions import with_allowance
from coach.records.profile import Profile
from coach.records.zones import DatedValues, TrainingHistory
from coach.store.activity_index import Index
from coach.store.documents import TRAINING_HISTORY
from coach.training.history import History
from coach.training.thresholds import with_first_values_kept, with_profile_values

SCORING_FIELDS = {
    "age", "gender", "weight_kg", "timezone", "max_hr", "resting_hr", "lthr", "ftp", "vdot",
    "recent_race", "estimated", "zones", "multipliers", "goal", "races", "current_weekly_run_km",
    "conditions",
}  # fmt: skip

# Each lives as long as its index, beside the other inputs that it was scored with.
_scored: WeakKeyDictionary[Index, tuple[object, History]] = WeakKeyDictionary()


@cached_until_write
def history_of(context: Context) -> History:
    """The athlete's scored history.

    It includes this transaction's own changes, and works before there is a profile.
    """
    profile, past = context.profile_or_default, training_history_of(context)
    profile_text = profile.model_dump_json(include=SCORING_FIELDS)
    index, today = context.activities.index, context.today
    inputs = today, profile_text, context.files.read_bytes(TRAINING_HISTORY.path)
    known = _scored.get(index)
    if known is None or known[0] != inputs:
        pinned = {each.id: each for each in pinned_to_old_zone(context, past.timezone)}
        activities = with_plausible_streams(context, [pinned.get(each.id, each) for each in index.activities])
        known = _scored[index] = inputs, History(activities, profile, today, past)
    return known[1]


def training_history_of(context: Context, before: Profile | None = None) -> TrainingHistory:
    """The stored history, with any threshold or limit that the profile now gives differently dated today.

    Old sessions so keep their loads. `before` is a profile that has just been replaced.
    """
    past, today = context.files.read_or_new(TRAINING_HISTORY), context.today
    if not context.has_profile:
        return past
    past = past.replace(allowances=with_allowance(past.allowances, context.profile.allowance, today))
    if before is not None and not past.thresholds:
        past = with_profile_values(past, before, today - ONE_DAY)
    kept = with_first_values_kept(past, context.profile, today)
    if kept != past and context.activities.all():
        past = kept
    return with_profile_values(past, context.profile, today)


def replace_dated_values(context: Context, values: DatedValues) -> None:
    """Replace whole histories of thresholds. Save a profile that agrees with them before anything is read."""
    past = context.files.read_or_new(TRAINING_HISTORY)
    thresholds = {name: entries for name, entries in (past.thresholds | values).items() if entries}
    context.files.write(TRAINING_HISTORY, past.replace(thresholds=thresholds))


def pinned_to_old_zone(context: Context, old_zone: str | None) -> list[Activity]:
    """After a change of time zone, the activities that need the old zone to stay on their dates."""
    if old_zone is None or not context.has_profile or old_zone == context.profile.timezone:
        return []
    # A merged activity may yet lose the source that gave it its own offset.
    unfixed = [each for each in context.activities.all() if not each.own_offset or len(each.origins) > 1]
    return [each.replace(timezone=old_zone) for each in unfixed if each.timezone is None]


def unreadable_activities(context: Context) -> tuple[str, ...]:
    """One message for each activity file that is broken, and so missing from the history."""
    return tuple(problem for _, problem in sorted(context.activities.index.problems.items()))


def note_hidden_days(context: Context, days: Iterable[date]) -> None:
    """Record days on which a service has an activity that it will not hand over."""
    past = training_history_of(context)
    hidden = tuple(sorted({*past.hidden_days, *days}))
    if hidden != past.hidden_days:
        context.files.write(TRAINING_HISTORY, past.replace(hidden_days=hidden))

"""The athlete's scored history, kept in memory until something that it follows from changes."""

from collections.abc import Iterable
from datetime import date
from weakref import WeakKeyDictionary

from coach.athlete.context import Context, once_between_writes
from coach.athlete.recordings import with_plausible_streams
from coach.athlete.thresholds import training_history_of
from coach.store.activity_index import Index
from coach.store.documents import TRAINING_HISTORY
from coach.training.history import History

SCORING_FIELDS = {
    "age", "gender", "weight_kg", "timezone", "max_hr", "resting_hr", "lthr", "ftp", "vdot",
    "recent_race", "estimated", "zones", "multipliers",
}  # fmt: skip

# Each lives as long as its index, beside the other inputs that it was scored with.
_scored: WeakKeyDictionary[Index, tuple[object, History]] = WeakKeyDictionary()


@once_between_writes
def history_of(context: Context) -> History:
    """It includes this transaction's own changes, and works before there is a profile."""
    profile, past = context.profile_or_default, training_history_of(context)
    profile_text = profile.model_dump_json(include=SCORING_FIELDS)
    index, today = context.activities.index, context.today
    inputs = today, profile_text, context.files.read_bytes(TRAINING_HISTORY.path)
    known = _scored.get(index)
    if known is None or known[0] != inputs:
        activities = with_plausible_streams(context, index.activities)
        known = _scored[index] = inputs, History(activities, profile, today, past)
    return known[1]


def unreadable_activities(context: Context) -> tuple[str, ...]:
    """One message for each activity file that is broken, and so missing from the history."""
    return tuple(problem for _, problem in sorted(context.activities.index.problems.items()))


def note_hidden_days(context: Context, days: Iterable[date]) -> None:
    """Record days on which a service has an activity that it will not hand over."""
    past = training_history_of(context)
    hidden = tuple(sorted({*past.hidden_days, *days}))
    if hidden != past.hidden_days:
        context.files.write(TRAINING_HISTORY, past.replace(hidden_days=hidden))

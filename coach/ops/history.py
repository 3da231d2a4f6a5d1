"""The athlete's scored history, kept in memory until something that it follows from changes."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import date
from functools import lru_cache

from coach.ops.context import Context, once_between_writes
from coach.ops.thresholds import training_history_of
from coach.records.profile import Profile
from coach.records.training_history import TrainingHistory
from coach.store.activity_index import INDEXES_IN_MEMORY, Index
from coach.store.training_files import TRAINING_HISTORY
from coach.training.history import History

SCORING_FIELDS = {
    "age", "gender", "weight_kg", "timezone", "max_hr", "resting_hr", "lthr", "ftp", "vdot",
    "recent_race", "estimated", "zones", "multipliers",
}  # fmt: skip


@dataclass(frozen=True)
class _Inputs:
    """Equal when they give the same history. The two records are compared through their text."""

    index: Index
    today: date
    profile_text: str
    past_text: bytes | None
    profile: Profile = field(compare=False)
    past: TrainingHistory = field(compare=False)


@once_between_writes
def history_of(context: Context) -> History:
    """It includes this transaction's own changes, and works before there is a profile."""
    profile, past = context.profile_or_default, training_history_of(context)
    profile_text = profile.model_dump_json(include=SCORING_FIELDS)
    past_text = context.files.read_bytes(TRAINING_HISTORY.path)
    return _scored(_Inputs(context.activities.index, context.today, profile_text, past_text, profile, past))


def unreadable_activities(context: Context) -> tuple[str, ...]:
    """One message for each activity file that is broken, and so missing from the history."""
    return tuple(problem for _, problem in sorted(context.activities.index.problems.items()))


def note_hidden_days(context: Context, days: Iterable[date]) -> None:
    """Record days on which a service has an activity that it will not hand over."""
    past = training_history_of(context)
    hidden = tuple(sorted({*past.hidden_days, *days}))
    if hidden != past.hidden_days:
        context.files.write(TRAINING_HISTORY, past.replace(hidden_days=hidden))


@lru_cache(maxsize=INDEXES_IN_MEMORY)
def _scored(inputs: _Inputs) -> History:
    return History(inputs.index.activities, inputs.profile, inputs.today, inputs.past)

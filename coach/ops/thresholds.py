"""Keeps the dated thresholds in step with the profile."""

from datetime import timedelta

from coach.ops.context import Context
from coach.records.profile import Profile
from coach.records.training_history import TrainingHistory
from coach.store.training_files import TRAINING_HISTORY
from coach.training.thresholds import with_profile_values


def note_threshold_changes(context: Context, before: Profile | None, after: Profile) -> None:
    """Date what changed from today, so old sessions keep their loads. Call it once `after` is written."""
    stored = past = context.files.read_or_new(TRAINING_HISTORY)
    today = context.now.astimezone(after.zone).date()
    if before is not None and not past.thresholds:
        past = with_profile_values(past, before, today - timedelta(days=1))
    past = with_profile_values(past, after, today)
    if past != stored:
        context.files.write(TRAINING_HISTORY, past)


def training_history_of(context: Context) -> TrainingHistory:
    """The stored history, after dating any edit that was made to the profile by hand."""
    if context.has_profile:
        note_threshold_changes(context, None, context.profile)
    return context.files.read_or_new(TRAINING_HISTORY)

"""Keeps the dated thresholds, and what follows from them, in step with the profile."""

import hashlib
from datetime import timedelta

from coach.athlete.context import Context
from coach.ops.time_zone import note_time_zone
from coach.records.profile import Profile
from coach.records.zones import DatedValues, TrainingHistory
from coach.store.documents import TRAINING_HISTORY
from coach.store.errors import BrokenFileError, NewerFormatError
from coach.training.thresholds import thresholds_of, with_first_values_kept, with_profile_values, zones_for


def note_threshold_changes(context: Context, before: Profile | None, after: Profile) -> None:
    """Date what changed from today, so old sessions keep their loads. Call it once `after` is written."""
    note_time_zone(context, before, after)
    stored = past = context.files.read_or_new(TRAINING_HISTORY)
    today = context.now.astimezone(after.zone).date()
    if before is not None and not past.thresholds:
        past = with_profile_values(past, before, today - timedelta(days=1))
    kept = with_first_values_kept(past, after, today)
    if kept != past and context.activities.all():
        past = kept
    past = with_profile_values(past, after, today)
    if past != stored:
        context.files.write(TRAINING_HISTORY, past)
    digest = _zones_digest(after)
    if digest != past.zones_digest:
        _follow_new_zones(context, past.replace(zones_digest=digest))


def training_history_of(context: Context) -> TrainingHistory:
    """The stored history, after taking in any edit that was made to the profile by hand."""
    if context.has_profile:
        note_threshold_changes(context, None, context.profile)
    return context.files.read_or_new(TRAINING_HISTORY)


def replace_dated_values(context: Context, values: DatedValues) -> None:
    """Replace whole histories of thresholds. Save a profile that agrees with them before anything is read."""
    past = context.files.read_or_new(TRAINING_HISTORY)
    thresholds = {name: entries for name, entries in (past.thresholds | values).items() if entries}
    context.files.write(TRAINING_HISTORY, past.replace(thresholds=thresholds))


def _follow_new_zones(context: Context, past: TrainingHistory) -> None:
    # Both of these read the history, and so import this module.
    from coach.athlete.reports.metric_files import write_metric_files
    from coach.athlete.schedule import retarget

    savepoint = context.files.savepoint()
    context.files.write(TRAINING_HISTORY, past)
    try:
        retarget(context)
    except (BrokenFileError, NewerFormatError):
        # A broken plan must not block the status. The old digest brings us back here once it is mended.
        context.files.roll_back_to(savepoint)
    else:
        write_metric_files(context)


def _zones_digest(profile: Profile) -> str:
    zones = zones_for(profile, thresholds_of(profile))
    text = zones.model_dump_json(exclude={"thresholds": {"weight_kg", "estimated"}})
    return hashlib.sha256(text.encode()).hexdigest()[:12]

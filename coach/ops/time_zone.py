"""Keeps the past on its dates when the athlete's time zone changes."""

from coach.athlete.context import Context
from coach.records.profile import Profile
from coach.store.documents import TRAINING_HISTORY


def note_time_zone(context: Context, before: Profile | None, after: Profile) -> None:
    """Give the old zone to each activity that was dated by it. A hand edit is noticed too."""
    past = context.files.read_or_new(TRAINING_HISTORY)
    old = past.timezone or (before or after).timezone
    if past.timezone != after.timezone:
        context.files.write(TRAINING_HISTORY, past.replace(timezone=after.timezone))
    if old != after.timezone:
        # A merged activity may yet lose the source that gave it its own offset.
        unfixed = [each for each in context.activities.all() if not each.own_offset or len(each.origins) > 1]
        fixed = [each.replace(timezone=old) for each in unfixed if each.timezone is None]
        context.activities.save(*fixed, zone=after.zone)

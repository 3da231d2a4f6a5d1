"""Stores what reads only derive: the effects of an edited profile, and the renewal of a plan that ran out.

Code that is about to change the plan, the proposals or the activities calls this first.
"""

from coach.athlete.context import Context
from coach.athlete.history import pinned_to_old_zone, training_history_of
from coach.athlete.metric_files import write_metric_files
from coach.athlete.schedule import install_plan, stored_plan, zones_digest, zones_have_changed
from coach.planning.season.replanning import is_due_to_roll
from coach.records.profile import Profile
from coach.store.documents import TRAINING_HISTORY
from coach.store.errors import BrokenFileError, NewerFormatError
from coach.store.plans import read_plan, write_plan


def catch_up(context: Context) -> None:
    """It writes nothing when the files are up to date."""
    catch_up_with_profile(context)
    _store_plan(context, retargeted=False)


def catch_up_with_profile(context: Context, before: Profile | None = None) -> None:
    """Date new thresholds, keep old activities on their dates, and store the plan's new targets.

    `before` is the profile that this transaction has just replaced. After a hand edit there is none.
    """
    if not context.has_profile:
        return
    profile, stored = context.profile, context.files.read_or_new(TRAINING_HISTORY)
    past = training_history_of(context, before).replace(timezone=profile.timezone)
    if past != stored:
        context.files.write(TRAINING_HISTORY, past)
    if pinned := pinned_to_old_zone(context, stored.timezone or (before or profile).timezone):
        context.activities.save(*pinned, zone=profile.zone)
    if not zones_have_changed(context):
        return
    try:
        _store_plan(context, retargeted=True)
    except (BrokenFileError, NewerFormatError):
        # A broken plan must not block other work. The old digest brings us back here once it is mended.
        return
    context.files.write(TRAINING_HISTORY, past.replace(zones_digest=zones_digest(profile)))
    write_metric_files(context)


def _store_plan(context: Context, *, retargeted: bool) -> None:
    on_file = read_plan(context.files)
    if on_file and is_due_to_roll(on_file, context.today):
        install_plan(context, stored_plan(context))
    elif on_file and retargeted:
        plan = stored_plan(context)
        write_plan(context.files, plan, previous=plan)

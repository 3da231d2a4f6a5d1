"""Reads an activity's title and notes for flags and for facts worth remembering."""

import datetime as dt

from coach.athlete.context import Context
from coach.athlete.health import store_flag
from coach.athlete.memories import remember_fact, remembered
from coach.language.facts import facts_in, shortened
from coach.records.activity import Activity
from coach.records.health import Complaint, Flag, same_complaint
from coach.store.documents import HEALTH
from coach.training import flags as rules
from coach.training.memory import MATTERS_FOR


def read_activity_notes(context: Context, activity: Activity) -> tuple[Flag, ...]:
    """Note what its title and notes say, and return the flags that this raised. They date from it."""
    began = min(activity.start, context.now)
    text = activity.own_words
    if not text or context.now - began > MATTERS_FOR["high"]:
        return ()
    # Its patterns take a while to compile, and most commands read no notes.
    from coach.language.symptoms.cues import read_cues

    profile = context.profile_or_default
    reading = read_cues(text, pregnant="pregnancy" in profile.conditions)
    day = began.astimezone(profile.zone).date()
    for fact in facts_in(text, reading):
        # What was typed with /log has been noted as a message already.
        if not any(memory.holds(fact) and memory.date >= day for memory in remembered(context)):
            remember_fact(context, fact, "note", day)
    return tuple(
        store_flag(
            context, complaint, raised_at=began, source="note", words=shortened(text), activity_id=activity.id
        )
        for complaint in reading.flags
        if rules.note_still_counts(complaint, context.now - began)
        and not _told_since(context, complaint, day)
    )


def _told_since(context: Context, complaint: Complaint, day: dt.date) -> bool:
    """Whether the athlete has reported, cleared or denied this on that day or later."""
    zone = context.profile_or_default.zone
    for flag in context.files.read_or_new(HEALTH).flags:
        if same_complaint(flag, complaint) and flag.raised_at.astimezone(zone).date() >= day:
            return True
        cleared_later = flag.cleared_at and flag.cleared_at.astimezone(zone).date() > day
        if cleared_later and same_complaint(flag, complaint):
            return True
    return False

"""Recordings that count only in part, and the athlete's word on them."""

import datetime as dt
from typing import Literal

from coach.ops.context import Context
from coach.ops.corrections import correct_activity, stored_activity
from coach.ops.history import history_of
from coach.ops.metric_files import write_metric_files
from coach.ops.registry import NoArguments, operation
from coach.ops.review import WhichSession, review_activity
from coach.records.base import Record
from coach.records.doubt import Verdict
from coach.records.review import Review


class OpenDoubts(Record):
    count: int
    newest: Review | None


class Settlement(Record):
    activity_id: str
    verdict: Literal[Verdict, "ride"]


@operation("read")
def open_doubts(context: Context, _: NoArguments) -> OpenDoubts:
    """Go through the recordings that count only in part"""
    history = history_of(context)
    doubted = [each for each in history.between(dt.date.min, history.today) if each.activity.has_open_doubt]
    newest = review_activity(context, WhichSession(activity_id=doubted[-1].activity.id)) if doubted else None
    return OpenDoubts(count=len(doubted), newest=newest)


@operation("write")
def settle_doubt(context: Context, settlement: Settlement) -> Review:
    """Count a recording as it was recorded, or agree to what was left out"""
    activity = stored_activity(context, settlement.activity_id)
    if settlement.verdict == "ride":
        correct_activity(context, activity.id, sport="cycling", surface=None, race=False, verdict=None)
    else:
        correct_activity(context, activity.id, verdict=settlement.verdict)
    write_metric_files(context)
    return review_activity(context, WhichSession(activity_id=activity.id))

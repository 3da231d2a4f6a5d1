"""What only the athlete can settle about recordings: doubted parts and possible duplicates."""

import datetime as dt
from typing import Literal

from coach.athlete.context import Context
from coach.athlete.history import history_of
from coach.athlete.intake.activity_set import ActivitySet
from coach.athlete.intake.corrections import correct_activity, stored_activity
from coach.athlete.intake.placing import open_pairs
from coach.athlete.metric_files import write_metric_files
from coach.ops import NoArguments, operation
from coach.ops.review import WhichSession, review_activity
from coach.records.activity import Activity, Pair, Verdict
from coach.records.base import Record
from coach.records.review import Review
from coach.store.provenance import POSSIBLE_DUPLICATES, PossibleDuplicates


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


class DuplicateAnswer(Record):
    first_id: str
    second_id: str
    same: bool


class Settled(Record):
    outcome: Literal["merged", "kept_both", "already_settled"]
    activity: Activity | None = None


class OpenPairs(Record):
    pairs: tuple[Pair, ...]


@operation("read")
def possible_duplicates(context: Context, arguments: NoArguments) -> OpenPairs:
    """Settle activities that may count twice"""
    return OpenPairs(pairs=tuple(open_pairs(context)))


@operation("write")
def settle_duplicate(context: Context, answer: DuplicateAnswer) -> Settled:
    """Say whether two similar activities are one session"""
    pairs = {(pair.first.id, pair.second.id): pair for pair in open_pairs(context)}
    pair = pairs.pop((answer.first_id, answer.second_id), None)
    if pair is None:
        return Settled(outcome="already_settled")
    context.files.write(POSSIBLE_DUPLICATES, PossibleDuplicates(pairs=tuple(pairs)))
    if not answer.same:
        return Settled(outcome="kept_both")
    activity_set = ActivitySet(context)
    merged = activity_set.join([pair.first, pair.second])
    activity_set.save()
    write_metric_files(context)
    return Settled(outcome="merged", activity=merged)

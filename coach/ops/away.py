"""Days with no training, and calling them off."""

from datetime import timedelta

from coach.ops.changes import latest_changes
from coach.ops.context import Context
from coach.ops.own_changes import make_own_change
from coach.ops.plans import has_plan, schedule_of
from coach.ops.receipts import words_as_seen
from coach.ops.registry import operation
from coach.records.base import Record
from coach.records.change import Change, Edit, Outcome
from coach.records.profile import DateRange
from coach.training.adaptation.edits import in_words, misfit
from coach.training.adaptation.requests import away_change, away_fields
from coach.training.plans.limits import BREAK_DAYS


class EarlyReturn(Record):
    anyway: bool = False


def trips_ahead(context: Context) -> list[DateRange]:
    """With the one that is under way."""
    return [span for span in context.profile.constraints.away if span.last >= context.today]


@operation("write")
def go_away(context: Context, days: DateRange) -> Outcome:
    """Mark days on which you cannot train"""
    plan = schedule_of(context).written if has_plan(context) else None
    change = away_change(plan, context.profile, days, context.today)
    seen = dict(zip(map(in_words, change.edits), words_as_seen(context, change.edits), strict=True))
    change = change.replace(what=tuple(seen.get(line, line) for line in change.what))
    outcome = make_own_change(context, change, "You are away.", anyway=True)
    is_long = (days.last - days.first).days + 1 >= BREAK_DAYS
    return outcome.replace(note="Your first days back will be easy and shorter." if is_long else None)


@operation("write")
def come_back(context: Context, arguments: EarlyReturn) -> Outcome:
    """Cancel your days away from today on, and bring their workouts back"""
    profile, yesterday = context.profile, context.today - timedelta(days=1)
    spans = profile.constraints.away
    past = [span.replace(last=min(span.last, yesterday)) for span in spans if span.first <= yesterday]
    fields = away_fields(profile, past)
    if not fields:
        return Outcome(note="You have no days away coming up.")
    edits = _workouts_to_restore(context)
    change = Change(
        kind="away", what=("No more days away", *words_as_seen(context, edits)), edits=edits, fields=fields
    )
    return make_own_change(context, change, "You are back.", anyway=arguments.anyway)


def _workouts_to_restore(context: Context) -> tuple[Edit, ...]:
    if not has_plan(context):
        return ()
    plan = schedule_of(context).written
    aways = [
        each for each in latest_changes(context) if each.change.kind == "away" and each.plan_id == plan.id
    ]
    removed = {
        edit.before.id: edit.reverse
        for each in reversed(aways)
        for edit in each.change.edits
        if edit.before and edit.after is None
    }
    return tuple(edit for edit in removed.values() if not misfit(edit, plan, context.today))

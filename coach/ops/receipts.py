"""Edits in words, with the lengths that the athlete sees once a flag or a break has eased them."""

from collections.abc import Sequence

from coach.ops.context import Context
from coach.ops.eased import as_advised
from coach.ops.plans import schedule_of, stored_plan
from coach.records.change import Change, ChangeKind, Edit
from coach.records.workout import Workout
from coach.store.plans import write_plan
from coach.training.adaptation.edits import in_words, misfit, with_edits


def words_as_seen(context: Context, edits: Sequence[Edit]) -> tuple[str, ...]:
    before = [_as_seen(context, edit.before) for edit in edits]
    savepoint = context.files.savepoint()
    is_tried = _shifts_a_return(context, edits)
    if is_tried:
        stored = stored_plan(context)
        write_plan(context.files, with_edits(stored, edits), previous=stored)
    after = [_as_seen(context, edit.after) for edit in edits]
    if is_tried:
        context.files.roll_back_to(savepoint)
    return tuple(in_words(Edit(before=old, after=new)) for old, new in zip(before, after, strict=True))


def change_as_seen(context: Context, kind: ChangeKind, *edits: Edit) -> Change:
    return Change(kind=kind, what=words_as_seen(context, edits), edits=edits)


def _shifts_a_return(context: Context, edits: Sequence[Edit]) -> bool:
    """A return is counted from its first workout, so only trying the edits shows what they lead to."""
    if not edits:
        return False
    schedule = schedule_of(context)
    return bool(schedule.breaks) and not any(misfit(edit, schedule.written, context.today) for edit in edits)


def _as_seen(context: Context, workout: Workout | None) -> Workout | None:
    """It keeps its status: a day that a flag has cleared is no part of an edit."""
    if workout is None:
        return None
    return as_advised(context, schedule_of(context), workout).replace(status=workout.status)

"""Taking a change back."""

from coach.athlete.changes import (
    breaches,
    latest_changes,
    limits_broken_by,
    make_change,
    still_ahead,
    why_stale,
    words_as_seen,
)
from coach.athlete.context import Context
from coach.athlete.schedule import stored_plan
from coach.ops import NoArguments, operation
from coach.planning.adaptation.edits import with_fields
from coach.records.base import CoachError, Record
from coach.records.change import Cause, Change, LoggedChange, Outcome
from coach.records.wording import field_edit_text
from coach.store.documents import CHANGES


class WhichChange(Record):
    id: str
    revision: str
    anyway: bool = False


class RecentChanges(Record):
    changes: tuple[LoggedChange, ...]


def change_to_undo(context: Context) -> LoggedChange:
    """The newest change that still stands, so that undoing again goes further back."""
    standing = _standing(context)
    if not standing:
        raise CoachError("There is no plan change to undo.")
    return standing[0]


@operation("write")
def undo(context: Context, which: WhichChange) -> Outcome:
    """Take back the last change to your plan"""
    log = latest_changes(context)
    entry = next((each for each in log if (each.id, each.revision) == (which.id, which.revision)), None)
    if entry is None or entry.undone:
        return Outcome(note="That change was already undone." if entry else "I no longer have that change.")
    reverse = _reverse(context, entry)
    if obstacle := _obstacle(context, entry, reverse):
        return Outcome(note=f"I cannot undo that change: {obstacle}. Your plan stays as it is.")
    warnings = [
        *_would_lose(context, entry),
        *breaches(context, reverse),
        *limits_broken_by(context, reverse),
    ]
    if warnings and not which.anyway:
        return Outcome(warnings=tuple(warnings))
    made = make_change(context, reverse, Cause(reason=f"You undid change {entry.id}."), despite=warnings)
    stored = context.files.read_or_new(CHANGES)
    marked = tuple(each.replace(undone=True) if each.id == entry.id else each for each in stored.changes)
    context.files.write(CHANGES, stored.replace(changes=marked))
    return Outcome(made=made)


def _standing(context: Context) -> list[LoggedChange]:
    return [each for each in latest_changes(context) if each.stands]


def _reverse(context: Context, entry: LoggedChange) -> Change:
    change = entry.change
    edits = tuple(edit.reverse for edit in still_ahead(change, context.today).edits)
    fields = tuple(edit.reverse for edit in change.fields)
    plan_id = entry.plan_id if change.plan_id else None
    what = [
        *words_as_seen(context, edits if context.has_plan else ()),
        *(["Your earlier plan is back"] if plan_id else []),
    ]
    if change.kind == "away":
        what.append("Your days away are as they were")
    elif change.plan_id is None and [edit.field for edit in fields] == ["other_sports"]:
        what.append("Your other sports are as they were")
    elif fields:
        # Making a plan needs this module, and should not wait for the readers of every profile answer.
        from coach.athlete.profile_edits import changes_in_words

        said = changes_in_words(context.profile, with_fields(context.profile, fields))
        what += said or map(field_edit_text, fields)
    return Change(kind="undo", what=tuple(what), edits=edits, fields=fields, plan_id=plan_id)


def _obstacle(context: Context, entry: LoggedChange, reverse: Change) -> str | None:
    in_force = entry.change.plan_id or entry.plan_id
    if (reverse.edits or reverse.plan_id) and not (context.has_plan and stored_plan(context).id == in_force):
        return "you have had a new plan since"
    if not (reverse.edits or reverse.fields or reverse.plan_id):
        return "its days have passed"
    return why_stale(context, reverse)


def _would_lose(context: Context, entry: LoggedChange) -> list[str]:
    """Bringing back a whole plan drops whatever was changed in its successor."""
    if not entry.change.plan_id:
        return []
    later = [
        each for each in _standing(context) if each.plan_id == entry.change.plan_id and each.change.edits
    ]
    return [f"It also drops a later change: {each.change.what[0]}." for each in later]


@operation("read")
def recent_changes(context: Context, arguments: NoArguments) -> RecentChanges:
    """The latest changes to the plan, newest first"""
    return RecentChanges(changes=tuple(latest_changes(context)))

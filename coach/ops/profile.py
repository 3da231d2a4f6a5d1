"""Showing the profile, and changing it with a receipt and a way back."""

import datetime as dt
from collections.abc import Callable, Sequence
from typing import Annotated

from pydantic import Field

from coach.athlete.context import Context
from coach.athlete.history import history_of, replace_dated_values, training_history_of
from coach.athlete.metric_files import write_metric_files
from coach.athlete.profile import new_warnings, save_profile
from coach.athlete.profile_edits import (
    DATED_TOPICS,
    SHAPES_THE_PLAN,
    Difference,
    changes_in_words,
    differences,
    edited,
    lifts_a_limit,
    with_period,
)
from coach.language.answers.answer import Answer
from coach.language.answers.reading import pairs_in
from coach.language.answers.topics import TOPICS
from coach.language.unused_words import telling_words, without_effect
from coach.ops import EVERYWHERE, NoArguments, operation
from coach.planning.profile_checks import heart_rate_errors
from coach.records.base import CoachError, Record
from coach.records.calendar import EARLIEST_DAY
from coach.records.profile import Profile, ProfileChange, ProfileChanges
from coach.records.profile_text import label_of, value_text
from coach.records.wording import sentences
from coach.records.zones import DatedValue, DatedValues
from coach.store.documents import PROFILE_CHANGES
from coach.training.thresholds import end_of_value_from, stated_values, with_value_between

CHANGES_KEPT = 20
OPEN_TO_A_MODEL = [name for name in TOPICS if name not in SHAPES_THE_PLAN]

# They introduce a value, or say that it holds from now.
LEAD_INS = (
    "today sub under signed entered train aim race run ride finish move stay keep gran gravel full did swam"
    " way"
)


@operation("read")
def show_profile(context: Context, arguments: NoArguments) -> Profile:
    """See or change your details, thresholds and limits"""
    return context.profile


@operation("read", frozenset({"chat"}))
def show_settings(context: Context, arguments: NoArguments) -> Profile:
    """Daily card time, time zone, units, detail and pause"""
    return context.profile


class ProfileEdit(Record):
    field: Annotated[str, Field(json_schema_extra={"enum": list(OPEN_TO_A_MODEL)})]
    value: str = Field(
        description="In the athlete's words, with its unit: `155 lb`, `10k in 47:00`, `6:30am`, `none`. "
        "Conditions: heart_rate_medication, heart_condition, pregnancy, low_energy. "
        "A threshold may name a past period: `220 from 1 December`."
    )


class PastValue(Record):
    """A threshold that was set for a period. `first` is None when the period has no start."""

    label: str
    value: str | None
    first: dt.date | None
    last: dt.date
    activities: int = Field(description="How many now have another load.")
    today: str | None = Field(description="Today's value, when the period ended before today.")


class ProfileReceipt(Record):
    """`change_id` is for `undo_profile_change`, and None when nothing changed."""

    change_id: int | None
    differences: tuple[Difference, ...]
    warnings: tuple[str, ...] = ()
    past_values: tuple[PastValue, ...] = ()
    past_restored: bool = False
    revision: str | None = Field(None, exclude=True)
    lifts_a_limit: bool = Field(False, exclude=True)

    @property
    def shapes_the_plan(self) -> bool:
        return self.lifts_a_limit or any(each.field in SHAPES_THE_PLAN for each in self.differences)


class ChangeId(Record):
    change_id: int


@operation("write", EVERYWHERE)
def update_profile(context: Context, edit: ProfileEdit) -> ProfileReceipt:
    """Change one detail, threshold or setting

    Only what the athlete stated. The goal, the sports and the limits of the week are not changed here.
    """
    if edit.field not in OPEN_TO_A_MODEL:
        raise CoachError(
            "Propose a change of goal or limits with change_goal. The fields here are: "
            f"{', '.join(OPEN_TO_A_MODEL)}."
        )
    if edit.field in DATED_TOPICS:
        return change_in_words(context, [(edit.field, edit.value)])
    after, known = edited(context, context.profile, edit.field, edit.value), context.profile.injury_history
    if context.actor != "athlete" and known and known.lower() not in (after.injury_history or "").lower():
        raise CoachError(
            "Only the athlete takes an injury out, with /profile injuries. "
            "To add one, give the present text word for word, then the new injury."
        )
    before = context.profile
    is_loosened = {*before.conditions} - {*after.conditions} or {*after.doctor_cleared} - {
        *before.doctor_cleared
    }
    if context.actor != "athlete" and is_loosened:
        raise CoachError(
            "Only the athlete removes a condition or confirms clearance, with /profile conditions. "
            "To add a condition, give only its name."
        )
    return change_profile(context, after)


@operation("write")
def undo_profile_change(context: Context, which: ChangeId) -> ProfileReceipt:
    """Take back a change to the profile"""
    log = context.files.read_or_new(PROFILE_CHANGES).changes
    change = next((change for change in log if change.id == which.change_id), None)
    if change is None or change.undone:
        raise CoachError(
            "That change was already undone, or is too old to undo. /profile shows how things stand."
        )
    before = context.profile
    fields = before.model_dump(mode="json")
    dated = training_history_of(context).thresholds if change.dated_after else {}
    if any(fields.get(name) != value for name, value in change.after.items()) or any(
        dated.get(name) != entries for name, entries in change.dated_after.items()
    ):
        raise CoachError("That has changed again since, so I left it. /profile shows how things stand.")
    warnings = _save(context, Profile.model_validate(fields | change.before), change.dated_before)
    marked = tuple(entry.replace(undone=True) if entry is change else entry for entry in log)
    context.files.write(PROFILE_CHANGES, ProfileChanges(changes=marked))
    return ProfileReceipt(
        change_id=None,
        differences=differences(before, context.profile),
        warnings=warnings,
        past_restored=bool(change.dated_before),
    )


def change_in_words(context: Context, answers: Sequence[tuple[str, str]]) -> ProfileReceipt:
    """Save each (topic, words) as one change. A threshold's words may say in which past period it held."""
    after, today = context.profile, context.today
    dated: DatedValues = {}
    periods = []
    for topic, text in answers:
        words, when = with_period(topic, text, today)
        then = edited(context, after, topic, words)
        if when is None:
            after = then
            continue
        if errors := heart_rate_errors(then):
            raise CoachError(sentences(errors))
        name, past = DATED_TOPICS[topic], training_history_of(context)
        past = past.replace(thresholds=past.thresholds | dated)
        last = when.last or end_of_value_from(past, name, when.first, today)
        new = DatedValue(date=when.first, value=stated_values(then)[name], estimated=name in then.estimated)
        dated[name] = with_value_between(past, after, name, new, last, today)
        after = then if last == today else after
        periods.append((topic, value_text(topic, then), when.first, last))
    loads = {each.activity.id: each.load for each in history_of(context).sessions} if periods else {}
    receipt = change_profile(context, after, dated)
    past_values = (
        PastValue(
            label=label_of(topic),
            value=value,
            first=None if first == EARLIEST_DAY else first,
            last=last,
            activities=sum(
                s.load != loads.get(s.activity.id) for s in history_of(context).between(first, last)
            ),
            today=None if last == today else value_text(topic, after) or "none",
        )
        for topic, value, first, last in periods
    )
    return receipt.replace(past_values=tuple(past_values))


def _save(context: Context, profile: Profile, dated: DatedValues) -> tuple[str, ...]:
    if not dated:
        return save_profile(context, profile)
    replace_dated_values(context, dated)
    warnings = save_profile(context, profile)
    write_metric_files(context)
    return warnings


def change_profile(context: Context, after: Profile, dated: DatedValues | None = None) -> ProfileReceipt:
    """Save a change to the profile, and to its thresholds' `dated` history, so that it can be undone."""
    before, dated = context.profile, dated or {}
    old, new = before.model_dump(mode="json"), after.model_dump(mode="json")
    touched = [name for name in new if new[name] != old[name]]
    if not touched and not dated:
        return ProfileReceipt(change_id=None, differences=())
    dated_before = {name: training_history_of(context).thresholds.get(name, ()) for name in dated}
    _save(context, after, dated)
    log = context.files.read_or_new(PROFILE_CHANGES).changes
    change = ProfileChange(
        id=log[-1].id + 1 if log else 1,
        before={name: old[name] for name in touched},
        after={name: new[name] for name in touched},
        dated_before=dated_before,
        dated_after={name: training_history_of(context).thresholds.get(name, ()) for name in dated},
    )
    context.files.write(PROFILE_CHANGES, ProfileChanges(changes=(*log, change)[-CHANGES_KEPT:]))
    return ProfileReceipt(
        change_id=change.id,
        revision=change.revision,
        differences=differences(before, after),
        warnings=new_warnings(before, after),
        lifts_a_limit=lifts_a_limit(before, after),
    )


def unused_in(
    context: Context, text: str, split: Callable[[str], Sequence[tuple[str, str]]] | None = None
) -> str:
    """`split` turns the text into (topic, words), as /profile does by default."""
    read = split or (lambda words: pairs_in(Answer(words, context.profile, context.now)))

    def meaning(words: str) -> tuple[Profile, list[object]]:
        after = context.profile
        periods: list[object] = []
        for topic, said in read(words):
            value, when = with_period(topic, said, context.today)
            after = edited(context, after, topic, value)
            periods.append((topic, when))
        # The athlete's own wording of a goal is kept, but nothing is planned from it.
        return after.replace(goals=()), periods

    after, heard = meaning(text)[0], [LEAD_INS]
    for topic, said in read(text):
        heard += [said] if topic == "conditions" else []
        # A period is read whole, though its year, say, may change nothing.
        period = said.removeprefix(with_period(topic, said, context.today)[0])
        heard += [topic, *TOPICS[topic].names, label_of(topic), period]
        heard += [value_text(topic, profile) or "" for profile in (context.profile, after)]
    return telling_words(without_effect(text, meaning), " ".join(heard))


def preview_change(context: Context, topic: str, words: str) -> list[str]:
    """A line for each difference that this answer would make. Nothing is stored."""
    value, period = with_period(topic, words, context.today)
    after = edited(context, context.profile, topic, value)
    return [f"{label_of(topic)}: {words}"] if period else changes_in_words(context.profile, after)

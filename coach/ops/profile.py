"""Showing the profile, and changing it with a receipt and a way back."""

import datetime as dt
from collections.abc import Sequence
from itertools import pairwise
from typing import Annotated

from pydantic import Field

from coach.athlete.context import Context
from coach.athlete.estimates import ESTIMABLE, with_estimates
from coach.athlete.history import history_of
from coach.athlete.reports.metric_files import write_metric_files
from coach.athlete.thresholds import note_threshold_changes, replace_dated_values, training_history_of
from coach.language.answers.answer import Answer, changed
from coach.language.answers.past_values import When, value_and_period
from coach.language.answers.reading import DONT_KNOW
from coach.language.answers.topics import TOPICS
from coach.ops.registry import EVERYWHERE, NoArguments, operation
from coach.outputs.profile_text import label_of, value_text
from coach.planning.profile_checks import check_profile
from coach.records.base import CoachError, Record
from coach.records.calendar import EARLIEST_DAY
from coach.records.profile import RACE_KM, Profile, ProfileChange, ProfileChanges
from coach.records.zones import DatedName, DatedValue, DatedValues
from coach.store.documents import PROFILE, PROFILE_CHANGES
from coach.store.errors import BrokenFileError
from coach.training.thresholds import end_of_value_from, stated_values, with_value_between


@operation("read")
def show_profile(context: Context, arguments: NoArguments) -> Profile:
    """See or change your details, thresholds and limits"""
    return context.profile


@operation("read", frozenset({"chat"}))
def show_settings(context: Context, arguments: NoArguments) -> Profile:
    """Daily card time, time zone, units, detail and pause"""
    return context.profile


def save_profile(context: Context, profile: Profile) -> tuple[str, ...]:
    """Check and store the profile, and date any new threshold. Returns the checks' warnings."""
    profile = Profile.model_validate(profile.model_dump())
    before = readable_profile(context)
    warnings = checked(context, profile)
    context.files.write(PROFILE, profile)
    note_threshold_changes(context, before, profile)
    return warnings


def checked(context: Context, profile: Profile) -> tuple[str, ...]:
    """The warnings about a profile. Raises CoachError for a fault that the stored one does not have."""
    before = readable_profile(context)
    today = context.now.astimezone(profile.zone).date()
    findings = check_profile(
        profile, today, goal_is_new=before is None or before.goal.date != profile.goal.date
    )
    known = (
        [*check_profile(before, today, goal_is_new=False).errors, *heart_rate_errors(before)]
        if before
        else []
    )
    errors = [error for error in (*findings.errors, *heart_rate_errors(profile)) if error not in known]
    if errors:
        raise CoachError(" ".join(errors))
    return (*findings.warnings, *_goal_warnings(profile))


def readable_profile(context: Context) -> Profile | None:
    """The stored profile; None when there is none, or it is broken and about to be replaced."""
    try:
        return context.profile if context.has_profile else None
    except BrokenFileError:
        return None


def _goal_warnings(profile: Profile) -> list[str]:
    """The goal's sport is always planned, but gets little time when the other one comes first."""
    is_ride = profile.goal.is_for_riding
    sport = "cycling" if is_ride else "running" if profile.goal.type in RACE_KM else None
    if sport and profile.sports and sport not in (*profile.sports, profile.primary_sport):
        return [f"Your goal is a {sport} goal, so {sport} is planned as well as the sports that you named."]
    if (
        sport
        and profile.runs
        and profile.rides
        and profile.running_priority == ("primary" if is_ride else "secondary")
    ):
        return [
            f"Your goal is a {sport} goal, but {sport} is not your main sport, so it gets only about 30% "
            "of your time. Make it your main sport to give it more."
        ]
    return []


def heart_rate_errors(profile: Profile) -> list[str]:
    most = None if "max_hr" in profile.estimated else profile.max_hr
    rates = (("Resting", profile.resting_hr), ("Threshold", profile.lthr), ("Max", most))
    known = [(name, rate) for name, rate in rates if rate]
    return [
        f"{lower} heart rate ({low}) must be below {higher.lower()} heart rate ({high}). Change one of them."
        for (lower, low), (higher, high) in pairwise(known)
        if low >= high
    ]


CHANGES_KEPT = 20
# Which sports get planned is as much a part of the plan as the goal and the limits are.
SHAPES_THE_PLAN = tuple(
    name
    for name, topic in TOPICS.items()
    if (topic.group in ("goal", "limits") and name != "clashes") or name in ("sports", "main_sport")
)
OPEN_TO_A_MODEL = [name for name in TOPICS if name not in SHAPES_THE_PLAN]
DATED_TOPICS: dict[str, DatedName] = {
    "ftp": "ftp",
    "threshold_hr": "lthr",
    "weight": "weight_kg",
    "vdot": "vdot",
    "max_hr": "max_hr",
    "resting_hr": "resting_hr",
}


class ProfileEdit(Record):
    field: Annotated[str, Field(json_schema_extra={"enum": list(OPEN_TO_A_MODEL)})]
    value: str = Field(
        description="In the athlete's words, with its unit: `155 lb`, `10k in 47:00`, `6:30am`, `none`. "
        "A threshold may name a past period: `220 from 1 December`."
    )


class Difference(Record):
    field: str
    label: str
    before: str | None
    after: str | None

    @property
    def text(self) -> str:
        return f"{self.label}: {self.after or 'none'}" + (f" · was {self.before}" if self.before else "")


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

    @property
    def shapes_the_plan(self) -> bool:
        return any(difference.field in SHAPES_THE_PLAN for difference in self.differences)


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


def edited(context: Context, profile: Profile, topic: str, words: str) -> Profile:
    """The profile with one topic answered in words. Nothing is saved."""
    if topic in ESTIMABLE and DONT_KNOW.fullmatch(words):
        return with_estimates(context, profile, (topic,))[0]
    after = changed(profile, TOPICS[topic].changes(Answer(words, profile, context.now)))
    follows_age = topic == "age" and "max_hr" in after.estimated
    return with_estimates(context, after, ("max_hr",))[0] if follows_age else after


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
            raise CoachError(" ".join(errors))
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


def with_period(topic: str, words: str, today: dt.date) -> tuple[str, When | None]:
    return value_and_period(words, today) if topic in DATED_TOPICS else (words, None)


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
    known = checked(context, before)
    warnings = tuple(warning for warning in _save(context, after, dated) if warning not in known)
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
        warnings=warnings,
    )


def differences(before: Profile, after: Profile) -> tuple[Difference, ...]:
    """What reads differently. A change of units alone rewrites no weight or distance."""
    same_units = before.replace(units=after.units)
    found = []
    for name, topic in TOPICS.items():
        old, new = value_text(name, before if name == "units" else same_units), value_text(name, after)
        if old != new and (topic.group != "goal" or name == "goal"):
            found.append(Difference(field=name, label=label_of(name), before=old, after=new))
    return tuple(found)


def changes_in_words(before: Profile, after: Profile) -> list[str]:
    return [each.text for each in differences(before, after)]

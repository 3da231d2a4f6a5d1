"""Health: raising, clearing and overriding flags, and the morning check-in."""

import datetime as dt

from pydantic import Field

from coach.athlete.context import Context
from coach.athlete.health import (
    active_flags,
    add_flag,
    readiness_of,
    record_wellness,
    restriction_of,
    restriction_on,
)
from coach.athlete.memories import remember_fact, remembered
from coach.language.facts import injury_fact
from coach.language.symptoms.body import place_named
from coach.ops import EVERYWHERE, NoArguments, operation
from coach.ops.memories import WhichMemory, undo_memory
from coach.records.base import CoachError, Record
from coach.records.health import (
    Complaint,
    Flag,
    FlagKind,
    FlagSource,
    Override,
    Rating,
    Restriction,
    Severity,
    Wellness,
    same_complaint,
)
from coach.records.memory import Fact
from coach.records.metrics import Readiness
from coach.records.wording import sentence
from coach.store.documents import HEALTH
from coach.training import flags as rules
from coach.training.flags import active_now

OVERRIDES_FOR_A_MEMORY = 2
OVERRIDES_COUNT_FOR = dt.timedelta(days=180)
OVERRIDE_HABIT = Fact(type="insight", text="Tends to train through warnings", subject="overrides")


class Symptoms(Record):
    kind: FlagKind
    severity: Severity | None = Field(
        None,
        description="Illness only. mild: a cold. moderate: fever, flu, vomiting. "
        "severe: chest symptoms, trouble breathing, fainting, palpitations, a head injury, or any sign of "
        "an emergency such as stroke, heat stroke, a clot or bleeding in pregnancy.",
    )
    body_part: str | None = Field(None, max_length=60, description="Injury only, such as `left knee`.")


class WhichFlags(Record):
    flag_ids: tuple[str, ...] = ()


class Flags(Record):
    flags: tuple[Flag, ...]


class OverrideDay(Record):
    day: dt.date


class CheckIn(Record):
    sleep: Rating | None = Field(None, description="1 is awful, 5 is great.")
    energy: Rating | None = Field(None, description="1 is drained, 5 is great.")
    soreness: Rating | None = Field(None, description="1 is none, 5 is severe.")


class CheckedIn(Record):
    answers: CheckIn
    readiness: Readiness


class Reported(Record):
    complaint: Complaint
    source: FlagSource
    words: str


@operation("write", EVERYWHERE)
def raise_flag(context: Context, arguments: Symptoms) -> Flag:
    """Flag an injury or illness that the athlete has now

    Training is held back at once. Only the athlete can clear or override a flag.
    """
    if arguments.kind == "illness":
        complaint = Complaint(kind="illness", severity=arguments.severity or "mild")
    else:
        place = place_named(arguments.body_part or "")
        complaint = Complaint(kind="injury", body_part=place and place.part, side=place and place.side)
    return add_flag(context, complaint, "command" if context.actor == "athlete" else "model")


@operation("write")
def clear_flags(context: Context, arguments: WhichFlags) -> Flags:
    """Tell me you are well again"""
    health = context.files.read_or_new(HEALTH)
    active = rules.active_now(health, context.now)
    named = [flag for flag in active if flag.id in arguments.flag_ids or not arguments.flag_ids]
    cleared = tuple(
        flag.replace(cleared_at=context.now) for flag in active if any(_goes_with(flag, one) for one in named)
    )
    if cleared:
        context.files.write(HEALTH, rules.with_changed(health, *cleared))
    return Flags(flags=rules.one_of_each(cleared))


@operation("write")
def withdraw_flags(context: Context, arguments: WhichFlags) -> Flags:
    """Take back flags that came from a misreading"""
    health = context.files.read_or_new(HEALTH)
    wrong = [flag for flag in health.flags if flag.id in arguments.flag_ids and not flag.misread]
    for flag in wrong:
        for memory in remembered(context):
            if flag.body_part and memory.holds(injury_fact(flag)):
                undo_memory(context, WhichMemory(memory_id=memory.id))
    withdrawn = tuple(flag.replace(misread=True, cleared_at=context.now) for flag in wrong)
    if withdrawn:
        context.files.write(HEALTH, rules.with_changed(health, *withdrawn))
    return Flags(flags=withdrawn)


def _goes_with(flag: Flag, cleared: Flag) -> bool:
    """Earlier reports of the same thing end with it. An old button never clears a later illness."""
    vague_injury = flag.kind == "injury" and flag.body_part is None
    return same_complaint(flag, cleared) and (vague_injury or flag.raised_at <= cleared.raised_at)


@operation("write")
def override_flags(context: Context, arguments: OverrideDay) -> Restriction:
    """Train on one day despite an injury, a cold or an overload"""
    restriction = overridable_restriction(context, arguments.day)
    health = context.files.read_or_new(HEALTH)
    flag_ids = tuple(flag.id for flag in active_now(health, context.now))
    overrides = (*health.overrides, Override(day=restriction.day, at=context.now, flag_ids=flag_ids))
    context.files.write(HEALTH, health.replace(overrides=overrides))
    lately = sum(context.now - override.at <= OVERRIDES_COUNT_FOR for override in overrides)
    if lately >= OVERRIDES_FOR_A_MEMORY:
        remember_fact(context, OVERRIDE_HABIT, "coach")
    return restriction_of(context, context.today)


def overridable_restriction(context: Context, day: dt.date) -> Restriction:
    """The day's restriction, or an error that says why there is none to override."""
    if day != context.today:
        raise CoachError("You can only choose that on the day itself. Send /today for today's card.")
    restriction = restriction_of(context, context.today)
    if restriction.level == "none":
        raise CoachError("No flag is holding you back today. Send /today for your workout.")
    if not restriction.may_override:
        raise CoachError(cannot_override(restriction))
    return restriction


def cannot_override(restriction: Restriction) -> str:
    return f"This one cannot be overridden. {sentence(restriction.reason)} Send /recovered when you are well."


# Ratings can lift readiness past an overload, so a model does not give them.
@operation("write")
def check_in(context: Context, answers: CheckIn) -> CheckedIn:
    """Sleep, energy and soreness in three taps"""
    entry = Wellness(date=context.today, **answers.model_dump())
    if not entry.checked_in:
        raise CoachError("A check-in needs at least one of sleep, energy and soreness, from 1 to 5.")
    record_wellness(context, [entry])
    return CheckedIn(answers=answers, readiness=readiness_of(context))


@operation("read")
def current_flags(context: Context, arguments: NoArguments) -> Flags:
    """The health flags in force, the strictest first"""
    return Flags(flags=active_flags(context))


@operation("read")
def flag_restriction(context: Context, arguments: NoArguments) -> Restriction:
    """What health flags allow today"""
    return restriction_on(context, context.today)


@operation("read")
def todays_restriction(context: Context, arguments: NoArguments) -> Restriction:
    """What health flags and very low readiness allow today"""
    return restriction_of(context, context.today)


@operation("write")
def flag_complaint(context: Context, reported: Reported) -> Flag:
    """Flag an injury or illness that was read from the athlete's words"""
    return add_flag(context, reported.complaint, reported.source, reported.words)


@operation("write")
def report_illness(context: Context, arguments: Symptoms) -> Flag:
    """Tell me you are ill, and I'll hold your training"""
    return raise_flag(context, arguments)


@operation("write")
def report_injury(context: Context, arguments: Symptoms) -> Flag:
    """Tell me something hurts, and I'll ease off"""
    return raise_flag(context, arguments)

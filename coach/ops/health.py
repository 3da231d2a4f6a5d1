"""Injury and illness flags: reading them, raising them and clearing them."""

import datetime as dt
from contextlib import suppress

from pydantic import Field

from coach.athlete.context import Context
from coach.language.facts import injury_fact, shortened
from coach.language.symptoms.body import place_named
from coach.ops.memories import WhichMemory, keep_fact, remembered, undo_memory
from coach.ops.registry import EVERYWHERE, operation
from coach.records.base import Record
from coach.records.health import Complaint, Flag, FlagKind, FlagSource, Restriction, Severity
from coach.store.documents import HEALTH
from coach.store.errors import BrokenFileError
from coach.training import flags as rules
from coach.training.flags import restriction_for


class Symptoms(Record):
    kind: FlagKind
    severity: Severity | None = Field(
        None,
        description="Illness only. mild: a cold. moderate: fever, flu, vomiting. "
        "severe: chest symptoms, trouble breathing, fainting, palpitations.",
    )
    body_part: str | None = Field(None, max_length=60, description="Injury only, such as `left knee`.")


class WhichFlags(Record):
    flag_ids: tuple[str, ...] = ()


class Flags(Record):
    flags: tuple[Flag, ...]


def active_flags(context: Context) -> tuple[Flag, ...]:
    """The strictest first."""
    return rules.one_of_each(rules.active_now(context.files.read_or_new(HEALTH), context.now))


def restriction_on(context: Context, day: dt.date, *, overloaded: bool = False) -> Restriction:
    health = context.files.read_or_new(HEALTH)
    return restriction_for(health, day, context.now, context.profile_or_default.zone, overloaded=overloaded)


def add_flag(context: Context, complaint: Complaint, source: FlagSource, words: str | None = None) -> Flag:
    """Each report is a flag of its own, so taking back a misread one leaves an earlier one standing."""
    if complaint.body_part:
        # The flag matters more than the memory of it.
        with suppress(BrokenFileError):
            keep_fact(context, injury_fact(complaint), "model" if source == "model" else "message")
    return store_flag(
        context, complaint, raised_at=context.now, source=source, words=words and shortened(words)
    )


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
            if flag.body_part and memory.text == injury_fact(flag).text:
                undo_memory(context, WhichMemory(memory_id=memory.id))
    withdrawn = tuple(flag.replace(misread=True, cleared_at=context.now) for flag in wrong)
    if withdrawn:
        context.files.write(HEALTH, rules.with_changed(health, *withdrawn))
    return Flags(flags=withdrawn)


def _goes_with(flag: Flag, cleared: Flag) -> bool:
    """Earlier reports of the same thing end with it. An old button never clears a later illness."""
    vague_injury = flag.kind == "injury" and flag.body_part is None
    return rules.same_complaint(flag, cleared) and (vague_injury or flag.raised_at <= cleared.raised_at)


def store_flag(context: Context, complaint: Complaint, **details: object) -> Flag:
    health = context.files.read_or_new(HEALTH)
    flag = Flag.model_validate({"id": rules.next_flag_id(health), **complaint.model_dump(), **details})
    context.files.write(HEALTH, health.replace(flags=(*health.flags, flag)))
    return flag

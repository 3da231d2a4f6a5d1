"""Health flags, check-ins and readiness, and what they allow on a day."""

import datetime as dt
from collections.abc import Iterable, Mapping
from contextlib import suppress
from datetime import date, timedelta
from functools import partial
from itertools import groupby

from coach.athlete.context import Context, cached_until_write
from coach.athlete.history import history_of
from coach.athlete.memories import remember_fact
from coach.language.facts import injury_fact, shortened
from coach.planning.adaptation.expected import spike_ratio, trained_as_planned
from coach.records.calendar import days_between
from coach.records.health import Complaint, Flag, FlagSource, Restriction, Wellness, WellnessMonth
from coach.records.metrics import CHRONIC_DAYS, Readiness
from coach.store.documents import HEALTH, WELLNESS
from coach.store.errors import BrokenFileError, NewerFormatError
from coach.store.plans import read_plan
from coach.training import flags as rules
from coach.training.flags import restriction_for
from coach.training.readiness import EASY_ONLY, WELLNESS_DAYS, readiness_on


def active_flags(context: Context) -> tuple[Flag, ...]:
    """The flags in force, the strictest first."""
    return rules.one_of_each(rules.active_now(context.files.read_or_new(HEALTH), context.now))


def restriction_on(context: Context, day: dt.date, *, overloaded: bool = False) -> Restriction:
    health = context.files.read_or_new(HEALTH)
    return restriction_for(health, day, context.now, context.profile_or_default.zone, overloaded=overloaded)


def add_flag(context: Context, complaint: Complaint, source: FlagSource, words: str | None = None) -> Flag:
    """Raise a flag, and remember an injury.

    Each report is a flag of its own, so taking back a misread one leaves an earlier one standing.
    """
    if complaint.body_part:
        # The flag matters more than the memory of it.
        with suppress(BrokenFileError):
            remember_fact(context, injury_fact(complaint), "model" if source == "model" else "message")
    return store_flag(
        context, complaint, raised_at=context.now, source=source, words=words and shortened(words)
    )


def store_flag(context: Context, complaint: Complaint, **details: object) -> Flag:
    health = context.files.read_or_new(HEALTH)
    flag = Flag.model_validate({"id": rules.next_flag_id(health), **complaint.model_dump(), **details})
    context.files.write(HEALTH, health.replace(flags=(*health.flags, flag)))
    return flag


def wellness_between(context: Context, first: date, last: date) -> dict[date, Wellness]:
    months = {_month_of(day) for day in days_between(first, last)}
    stored = (day for month in months for day in context.files.read_or_new(WELLNESS.named(month)).days)
    return {day.date: day for day in stored if first <= day.date <= last}


def record_wellness(context: Context, entries: Iterable[Wellness]) -> None:
    """Store check-ins and synced readings. Merge by day and field, so that a sync never wipes a check-in."""
    in_order = sorted(entries, key=lambda entry: entry.date)
    for month, of_month in groupby(in_order, key=lambda entry: _month_of(entry.date)):
        document = WELLNESS.named(month)
        days = {day.date: day for day in context.files.read_or_new(document).days}
        for entry in of_month:
            days[entry.date] = days.get(entry.date, entry).replace(**entry.model_dump(exclude_none=True))
        context.files.write(document, WellnessMonth(days=tuple(days[day] for day in sorted(days))))


def _month_of(day: date) -> str:
    return f"{day:%Y-%m}"


@cached_until_write
def readiness_of(context: Context) -> Readiness:
    return _readiness(context, context.today, restriction_on(context, context.today).readiness_cap)


def readiness_before_flags(context: Context, day: date) -> float | None:
    """The day's readiness score, without any flag's cap.

    From load alone while a wellness file is broken, which must not cost the athlete their plan.
    """
    try:
        readiness = readiness_of(context) if day == context.today else _readiness(context, day, None)
    except BrokenFileError:
        readiness = readiness_from_load(context, day)
    return readiness.uncapped_score


def _readiness(context: Context, day: date, health_cap: float | None) -> Readiness:
    wellness = wellness_between(context, day - timedelta(days=WELLNESS_DAYS), day)
    if context.profile_or_default.allowance.no_heart_rate:
        wellness = {when: each.replace(hrv_rmssd_ms=None) for when, each in wellness.items()}
    return _readiness_with(context, wellness, day, health_cap)


def _readiness_with(
    context: Context, wellness: Mapping[date, Wellness], day: date, health_cap: float | None = None
) -> Readiness:
    history = history_of(context)
    ratio = spike_ratio(history, context.profile_or_default, day)
    as_planned = partial(is_as_planned, context, day)
    return readiness_on(history, wellness, day, health_cap, spike_ratio=ratio, is_as_planned=as_planned)


def readiness_from_load(context: Context, day: date) -> Readiness:
    return _readiness_with(context, {}, day)


def is_as_planned(context: Context, day: date) -> bool:
    """Whether the seven days to `day` held what the stored plan asked of an athlete who follows it."""
    try:
        plan = read_plan(context.files)
    except (BrokenFileError, NewerFormatError):
        return False
    allowance = context.profile_or_default.allowance
    # Under these the athlete is shown less than the stored plan holds.
    if plan is None or allowance.easy_only or allowance.hold_volume:
        return False
    had_flags = bool(context.files.read_or_new(HEALTH).flags)
    days = days_between(day - timedelta(days=CHRONIC_DAYS), day) if had_flags else []
    flagged = {each for each in days if restriction_on(context, each).flags}
    return trained_as_planned(plan, history_of(context), context.profile_or_default, day, flagged)


def restriction_of(context: Context, day: date) -> Restriction:
    """What flags allow on a day; up to today, readiness in the band of rest counts too."""
    score = readiness_before_flags(context, day) if day <= context.today else None
    return restriction_on(context, day, overloaded=score is not None and score < EASY_ONLY)

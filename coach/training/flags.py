"""Health flags: how long they last, and what they allow."""

from datetime import date, datetime, timedelta, tzinfo

from coach.records.base import Reason
from coach.records.calendar import MIDDAY
from coach.records.health import (
    Comeback,
    Complaint,
    Flag,
    Health,
    Level,
    Restriction,
    rule_for,
    same_complaint,
)
from coach.training.readiness import EASY_ONLY

ASK_ABOUT_RECOVERY_AFTER = timedelta(hours=72)
# Chest symptoms noted a few days ago still matter; older ones are history.
SEVERE_NOTE_COUNTS_FOR = timedelta(days=7)
# A clock that was corrected, or a replay that starts again, reads earlier than what it has already stamped.
CLOCK_SLACK = timedelta(hours=12)

OVERLOAD_REASON = Reason("overload")
SAME_SPELL_WITHIN = timedelta(days=7)


def end_of(flag: Flag) -> datetime | None:
    """When the flag ends; None while it waits for a confirmed recovery."""
    lasts = rule_for(flag).lasts
    ends = [flag.cleared_at, flag.raised_at + lasts if lasts else None]
    return min((end for end in ends if end), default=None)


def present(health: Health, now: datetime) -> datetime:
    """The instant to judge the athlete's state by: never before what they have already reported."""
    stamps = [stamp for flag in health.flags for stamp in (flag.raised_at, flag.cleared_at) if stamp]
    return max([now, *(stamp for stamp in stamps if stamp <= now + CLOCK_SLACK)])


def active_now(health: Health, now: datetime) -> tuple[Flag, ...]:
    return active_at(health, present(health, now))


def active_at(health: Health, instant: datetime) -> tuple[Flag, ...]:
    """The flags in force: the strictest first, and among equals the newest."""
    active = [flag for flag in health.flags if _is_active(flag, instant)]
    return tuple(sorted(active, key=lambda flag: (rule_for(flag).strictness, flag.raised_at), reverse=True))


def is_over(flag: Flag, instant: datetime) -> bool:
    end = end_of(flag)
    return end is not None and end <= instant


def _is_active(flag: Flag, instant: datetime) -> bool:
    return not flag.misread and flag.raised_at <= instant and not is_over(flag, instant)


def note_still_counts(complaint: Complaint, age: timedelta) -> bool:
    """Whether a complaint in an activity's notes is recent enough to hold the athlete back."""
    if complaint.severity == "severe":
        return age < SEVERE_NOTE_COUNTS_FOR
    return age < (rule_for(complaint).lasts or ASK_ABOUT_RECOVERY_AFTER)


def one_of_each(flags: tuple[Flag, ...]) -> tuple[Flag, ...]:
    """The flags without repeats, so that a knee reported twice is shown once."""
    some_are_placed = any(flag.body_part for flag in flags)
    shown = [flag for flag in flags if flag.kind == "illness" or flag.body_part or not some_are_placed]
    return tuple(
        flag for at, flag in enumerate(shown) if not any(same_complaint(flag, other) for other in shown[:at])
    )


def with_changed(health: Health, *changed: Flag) -> Health:
    by_id = {flag.id: flag for flag in changed}
    return health.replace(flags=tuple(by_id.get(flag.id, flag) for flag in health.flags))


def next_flag_id(health: Health) -> str:
    numbers = [int(flag.id[1:]) for flag in health.flags if flag.id[1:].isdecimal()]
    return f"f{max(numbers, default=0) + 1}"


def restriction_for(
    health: Health, day: date, now: datetime, zone: tzinfo, *, overloaded: bool = False
) -> Restriction:
    """What health flags and readiness allow on a day.

    Today is judged as of `now`, and any other day as of its midday. `overloaded` says that readiness, before
    any flag's cap, is in the band of rest.
    """
    is_today = day == now.astimezone(zone).date()
    instant = present(health, now) if is_today else datetime.combine(day, MIDDAY, zone)
    flags = active_at(health, instant)
    free = Restriction(day=day, overloaded=overloaded, comeback=_comeback(health, instant, zone))
    overrides = [override for override in health.overrides if override.day == day]
    if flags:
        waived = {flag_id for override in overrides for flag_id in override.flag_ids}
        flagged = _under_flags(free, flags, waived, instant, zone)
        is_too_tired = overloaded and flagged.level == "easy_only"
        return flagged.replace(level="rest", reason=OVERLOAD_REASON) if is_too_tired else flagged
    if not overloaded:
        return free
    if overrides:
        return free.replace(overridden=True, reason=Reason("overload_overridden"))
    return free.replace(level="rest", may_override=True, reason=OVERLOAD_REASON)


def _under_flags(
    free: Restriction, flags: tuple[Flag, ...], waived: set[str], instant: datetime, zone: tzinfo
) -> Restriction:
    binding = [flag for flag in flags if rule_for(flag).lasts is None or flag.id not in waived]
    open_ended = [flag for flag in flags if rule_for(flag).lasts is None]
    flagged = free.replace(
        flags=one_of_each(flags), readiness_cap=min(rule_for(flag).readiness_cap for flag in flags)
    )
    if not binding:
        return flagged.replace(overridden=True, reason=Reason("flag_overridden", flag=flags[0]))
    resting = [flag for flag in binding if _level(flag, free.day, zone) == "rest"]
    return flagged.replace(
        level="rest" if resting else "easy_only",
        # A day on which easy training is allowed must not read as one of rest.
        readiness_cap=flagged.readiness_cap if resting else EASY_ONLY,
        reason=_reason((resting or binding)[0], resting=bool(resting)),
        may_override=not open_ended,
        ask_before_resuming=bool(open_ended)
        and all(instant - flag.raised_at >= ASK_ABOUT_RECOVERY_AFTER for flag in open_ended),
        see_a_doctor=flags[0].severity == "severe",
    )


def _level(flag: Flag, day: date, zone: tzinfo) -> Level:
    first_day = flag.raised_at.astimezone(zone).date()
    return "rest" if flag.kind == "illness" or day == first_day else "easy_only"


def _reason(flag: Flag, *, resting: bool) -> Reason:
    if flag.kind == "injury":
        return Reason("injury_rest" if resting else "injury_easy", flag=flag)
    if flag.severity == "severe":
        return Reason("severe_illness")
    return Reason("moderate_illness" if flag.severity == "moderate" else "mild_illness")


def _comeback(health: Health, instant: datetime, zone: tzinfo) -> Comeback | None:
    """Of the flags that are over, the one whose gentle days reach furthest."""
    over = [
        (flag, end.astimezone(zone).date())
        for flag in health.flags
        if (end := end_of(flag)) and end <= instant and not flag.misread
    ]
    if not over:
        return None
    flag, ended = max(over, key=lambda pair: _gentle_until(*pair))
    days_off = (ended - _spell_start(health, flag).astimezone(zone).date()).days
    return Comeback(flag=flag, ended=ended, days_off=days_off, gentle_until=_gentle_until(flag, ended))


def _gentle_until(flag: Flag, ended: date) -> date:
    return ended + timedelta(days=rule_for(flag).gentle_days - 1)


def _spell_start(health: Health, flag: Flag) -> datetime:
    """An injury reported again within a week of its flag ending is one spell."""
    start = flag.raised_at
    for earlier in sorted(health.flags, key=lambda other: other.raised_at, reverse=True):
        end = end_of(earlier)
        alike = (earlier.kind, earlier.body_part) == (flag.kind, flag.body_part) and not earlier.misread
        if alike and end and earlier.raised_at < start <= end + SAME_SPELL_WITHIN:
            start = earlier.raised_at
    return start

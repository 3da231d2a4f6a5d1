"""What an athlete's flags allow on one day. The strictest active flag wins."""

from datetime import date, datetime, timedelta, tzinfo

from coach.records.calendar import MIDDAY
from coach.records.health import Comeback, Flag, Health, Level, Restriction
from coach.training.readiness import EASY_ONLY
from coach.training.safety.flags import (
    ASK_ABOUT_RECOVERY_AFTER,
    active_at,
    end_of,
    is_over,
    one_of_each,
    present,
    rule_for,
)

OVERLOAD_REASON = "Your readiness is very low, so rest does more than training today."
SAME_SPELL_WITHIN = timedelta(days=7)


def restriction_for(
    health: Health, day: date, now: datetime, zone: tzinfo, *, overloaded: bool = False
) -> Restriction:
    """Today is judged as of `now`, and any other day as of its midday.

    `overloaded` says that readiness, before any flag's cap, is in the band of rest.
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
        return free.replace(overridden=True, reason="You chose to train today despite very low readiness.")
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
        return flagged.replace(overridden=True, reason=f"You chose to train despite your {flags[0].label}.")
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


def _reason(flag: Flag, *, resting: bool) -> str:
    if flag.kind == "injury":
        if resting:
            return f"Rest, because of your {flag.label}."
        return f"Easy only, because of your {flag.label}. Stop if it hurts."
    if flag.severity == "severe":
        return "No training: the symptoms you reported need a doctor's check first."
    if flag.severity == "moderate":
        return "No training until you tell me you have recovered from your illness."
    return "Rest, because you are unwell."


def _comeback(health: Health, instant: datetime, zone: tzinfo) -> Comeback | None:
    """Of the flags that are over, the one whose gentle days reach furthest."""
    comebacks = []
    for flag in health.flags:
        end = end_of(flag)
        if end and is_over(flag, instant) and not flag.misread:
            ended = end.astimezone(zone).date()
            days_off = (ended - _spell_start(health, flag).astimezone(zone).date()).days
            until = ended + timedelta(days=rule_for(flag).gentle_days - 1)
            comebacks.append(Comeback(flag=flag, ended=ended, days_off=days_off, gentle_until=until))
    return max(comebacks, key=lambda comeback: comeback.gentle_until, default=None)


def _spell_start(health: Health, flag: Flag) -> datetime:
    """An injury reported again within a week of its flag ending is one spell."""
    start = flag.raised_at
    for earlier in sorted(health.flags, key=lambda other: other.raised_at, reverse=True):
        end = end_of(earlier)
        alike = (earlier.kind, earlier.body_part) == (flag.kind, flag.body_part) and not earlier.misread
        if alike and end and earlier.raised_at < start <= end + SAME_SPELL_WITHIN:
            start = earlier.raised_at
    return start

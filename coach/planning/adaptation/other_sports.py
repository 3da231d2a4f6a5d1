"""Fixed days of other sports: calling one off, moving it, and easing it to race or to recover."""

from collections.abc import Iterable
from datetime import date, timedelta

from coach.planning.adaptation.edits import field_edits
from coach.planning.adaptation.recovery import Recovery
from coach.planning.commitments import LIGHT_DAYS, FixedSession, fixed_sessions, is_gentle
from coach.records.base import CoachError, Reason
from coach.records.calendar import ONE_DAY, day_text, days_between, weekday_of
from coach.records.change import Change
from coach.records.health import Restriction
from coach.records.plan import Plan
from coach.records.profile import Commitment, Profile
from coach.records.sports import sport_text

# Older exceptions no longer bear on any rule.
EXCEPTIONS_KEPT_FOR = timedelta(days=28)


def one_day_change(profile: Profile, usual: Commitment, day: date, to: date | None, today: date) -> Change:
    """Move one fixed day of another sport, or without `to` call it off."""
    changed = _with_day(usual, day, today, takes_place=False)
    if to:
        _require_free(profile, usual.sport, to, today)
        changed = _with_day(changed, to, today, takes_place=True)
    others = tuple(changed if each is usual else each for each in profile.other_sports)
    fields = field_edits(profile, profile.replace(other_sports=others))
    return Change(kind="move" if to else "skip", fields=fields)


def commitment_on(profile: Profile, sport: str, day: date, today: date) -> Commitment:
    found = next((each for each in profile.commitments_on(day) if each.sport == sport), None)
    if found is None or day < today:
        raise CoachError(f"You have no {sport_text(sport)} to come on {day_text(day)}. See /week")
    return found


def _require_free(profile: Profile, sport: str, day: date, today: date) -> None:
    if day < today:
        raise CoachError(f"{day_text(day)} has passed. Choose today or a later day.")
    if profile.constraints.is_away(day):
        raise CoachError(f"You are away on {day_text(day)}. Name another day.")
    if any(each.sport == sport for each in profile.commitments_on(day)):
        raise CoachError(f"You already have {sport_text(sport)} on {day_text(day)}. Name another day.")


def _with_day(commitment: Commitment, day: date, today: date, *, takes_place: bool) -> Commitment:
    not_on, also_on = (
        {each for each in days if each != day and each >= today - EXCEPTIONS_KEPT_FOR}
        for days in (commitment.not_on, commitment.also_on)
    )
    if takes_place != (weekday_of(day) in commitment.days):
        (also_on if takes_place else not_on).add(day)
    return commitment.replace(not_on=tuple(sorted(not_on)), also_on=tuple(sorted(also_on)))


def fixed_sessions_in(plan: Plan | None, profile: Profile, day: date) -> list[FixedSession]:
    """The day's sessions of other sports, eased before a race.

    A race that was skipped, or that a flag rules out, asks for nothing.
    """
    if plan is None or not profile.commitments_on(day):
        return fixed_sessions(profile, day)
    soon = [each for one in days_between(day, day + LIGHT_DAYS * ONE_DAY) for each in plan.workouts_on(one)]
    race_days = [each.date for each in soon if each.kind == "race" and each.status != "skipped"]
    return fixed_sessions(profile, day, race_days)


def fixed_sessions_near_races(plan: Plan, profile: Profile, days: Iterable[date]) -> list[FixedSession]:
    """Those on the few of these days that a race can bear on."""
    races = [each.date for each in plan.workouts if each.kind == "race"]
    near = {day for race in races for day in days_between(race - LIGHT_DAYS * ONE_DAY, race)}
    return [each for day in days if day in near for each in fixed_sessions_in(plan, profile, day)]


def while_recovering(
    session: FixedSession, restriction: Restriction, recovery: Recovery | None, profile: Profile
) -> FixedSession:
    """The session as health and a recent race or outsized effort allow it."""
    if restriction.level == "rest":
        return session.held_to("skip")
    if is_gentle(session.commitment, profile):
        return session
    if recovery and session.day <= recovery.rest_until:
        return session.held_to("skip")
    if restriction.level == "easy_only":
        return session.held_to("light", injured=True)
    if restriction.returning or (recovery and (session.commitment.hard or not recovery.in_the_plan)):
        return session.held_to("light")
    return session


def day_advice(sessions: Iterable[FixedSession]) -> Reason | None:
    """What to do with one day's other sports, if not the usual."""
    parts = tuple(
        Reason("recover_today", advice=_advice(session))
        if session.race_day is None
        else Reason("race_fresh_today", advice=_advice(session))
        if session.race_day == session.day
        else Reason("race_fresh_soon", race_day=session.race_day, advice=_advice(session))
        for session in sessions
        if session.care != "usual"
    )
    return Reason("several", parts=parts) if parts else None


def advice_for_days(sessions: Iterable[FixedSession]) -> list[Reason]:
    """One for each race that these sessions lead up to, and one for recovering."""
    by_race: dict[date | None, dict[Reason, list[date]]] = {}
    for session in sessions:
        if session.care != "usual":
            by_race.setdefault(session.race_day, {}).setdefault(_advice(session), []).append(session.day)
    found = []
    for race_day, by_advice in by_race.items():
        parts = tuple(Reason("on_days", days=tuple(on), advice=advice) for advice, on in by_advice.items())
        if race_day:
            found.append(Reason("race_fresh_week", race_day=race_day, parts=parts))
        else:
            found.append(Reason("recover_week", parts=parts))
    return found


def _advice(session: FixedSession) -> Reason:
    commitment = session.commitment
    if session.care == "skip":
        return Reason("skip_sport", sport=commitment.sport)
    if session.injured:
        return Reason("spare_injury", sport=commitment.sport, minutes=commitment.duration_min)
    return Reason("keep_sport_easy", sport=commitment.sport, minutes=commitment.duration_min)

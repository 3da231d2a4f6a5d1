"""Fixed days of other sports: calling one off, moving it, and what to do with them before a race."""

from collections.abc import Iterable
from datetime import date, timedelta

from coach.planning.adaptation.edits import differences
from coach.planning.commitments import LIGHT_DAYS, FixedSession, fixed_sessions
from coach.records.base import CoachError
from coach.records.calendar import ONE_DAY, day_text, days_between, short_day_text, weekday_of
from coach.records.change import Change
from coach.records.plan import Plan
from coach.records.profile import Commitment, Profile
from coach.records.sports import sport_text
from coach.records.units import duration_text

# Older exceptions no longer bear on any rule.
EXCEPTIONS_KEPT_FOR = timedelta(days=28)


def one_day_change(profile: Profile, sport: str, day: date, to: date | None, today: date) -> Change:
    """Without `to`, the session is called off."""
    usual = _commitment_on(profile, sport, day, today)
    changed = _with_day(usual, day, today, takes_place=False)
    if to:
        _require_free(profile, sport, to, today)
        changed = _with_day(changed, to, today, takes_place=True)
    others = tuple(changed if each is usual else each for each in profile.other_sports)
    named = f"{sport_text(sport).capitalize()}, {duration_text(usual.duration_min)}"
    when = short_day_text(day)
    return Change(
        kind="move" if to else "skip",
        what=(f"{named}: {when} → {short_day_text(to)}" if to else f"{when}: {named} → off",),
        fields=differences(profile, profile.replace(other_sports=others)),
    )


def _commitment_on(profile: Profile, sport: str, day: date, today: date) -> Commitment:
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
    """A race that was skipped, or that a flag rules out, asks for nothing."""
    if plan is None or not profile.commitments_on(day):
        return fixed_sessions(profile, day)
    soon = [each for one in days_between(day, day + LIGHT_DAYS * ONE_DAY) for each in plan.workouts_on(one)]
    race_days = [each.date for each in soon if each.kind == "race" and each.status != "skipped"]
    return fixed_sessions(profile, day, race_days)


def day_advice(plan: Plan, profile: Profile, day: date) -> str | None:
    sentences = []
    for session in fixed_sessions_in(plan, profile, day):
        if session.race_day:
            when = "" if session.race_day == day else f" on {weekday_of(session.race_day).title()}"
            sentences.append(f"To race fresh{when}, {_advice(session)}.")
    return " ".join(sentences) or None


def advice_for_days(plan: Plan, profile: Profile, days: Iterable[date]) -> list[str]:
    """A sentence for each race that these days lead up to."""
    by_race: dict[date, dict[str, list[str]]] = {}
    for day in days:
        for session in fixed_sessions_in(plan, profile, day):
            if session.race_day:
                weekdays = by_race.setdefault(session.race_day, {}).setdefault(_advice(session), [])
                weekdays.append(weekday_of(day).title())
    return [
        f"To race fresh on {day_text(race_day)}: "
        + "; ".join(f"on {_listed(weekdays)}, {advice}" for advice, weekdays in parts.items())
        + "."
        for race_day, parts in by_race.items()
    ]


def _advice(session: FixedSession) -> str:
    sport = sport_text(session.commitment.sport)
    if session.care == "skip":
        return f"skip {sport}"
    return f"keep {sport} easy, {duration_text(session.commitment.duration_min)} at most"


def _listed(names: list[str]) -> str:
    return " and ".join(filter(None, [", ".join(names[:-1]), names[-1]]))

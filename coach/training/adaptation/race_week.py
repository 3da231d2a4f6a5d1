"""What to do about other sports in the last days before a race, for the day, week and plan cards."""

from collections.abc import Iterable
from datetime import date

from coach.records.calendar import ONE_DAY, day_text, days_between, weekday_of
from coach.records.plan import Plan
from coach.records.profile import Profile
from coach.records.sports import sport_text
from coach.records.units import duration_text
from coach.training.plans.commitments import LIGHT_DAYS, FixedSession, fixed_sessions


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

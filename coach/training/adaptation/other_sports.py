"""Calling off or moving one fixed day of another sport. Its other weeks stay as they are."""

from datetime import date, timedelta

from coach.records.calendar import day_text, short_day_text, weekday_of
from coach.records.change import Change
from coach.records.errors import CoachError
from coach.records.profile import Commitment, Profile
from coach.records.sports import sport_text
from coach.records.units import duration_text
from coach.training.adaptation.profile_edits import differences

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

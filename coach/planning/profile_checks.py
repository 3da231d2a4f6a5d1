"""Whether a profile's goal and limits leave room for a plan."""

from dataclasses import dataclass
from datetime import date

from coach.records.calendar import WEEKDAYS, long_date_text
from coach.records.profile import RACE_KM, Profile
from coach.records.units import count_text

FURTHEST_GOAL_DAYS = 3 * 366


@dataclass(frozen=True)
class ProfileFindings:
    """An error stops the profile from being saved; a warning is only shown."""

    errors: tuple[str, ...]
    warnings: tuple[str, ...]


def check_profile(profile: Profile, today: date, *, goal_is_new: bool = True) -> ProfileFindings:
    """Pass `goal_is_new=False` when the goal is unchanged, so that its date may have gone by."""
    errors = _day_errors(profile)
    if goal_is_new:
        errors += _date_errors(profile.goal.date, today)
    return ProfileFindings(tuple(errors), tuple(day_warnings(profile)))


def free_run_weekdays(profile: Profile) -> list[int]:
    closed = (*profile.constraints.rest_days, *profile.constraints.unavailable_run_days)
    return [number for number, name in enumerate(WEEKDAYS) if name not in closed]


def day_warnings(profile: Profile) -> list[str]:
    free = free_run_weekdays(profile)
    if not profile.runs or not free:
        return []
    warnings = []
    fewest = profile.constraints.min_run_days_per_week or 0
    if len(free) < fewest:
        warnings.append(
            f"You asked for at least {fewest} runs a week but have {count_text(len(free), 'day')} free "
            "to run. Free another day, or lower the minimum."
        )
    stretches = sum((day - 1) % 7 not in free for day in free)
    if stretches == 1 and 2 <= len(free) <= 4:
        warnings.append(
            f"Your {len(free)} running days are consecutive, which leaves little recovery between runs. "
            "A free day elsewhere in the week would help."
        )
    return warnings


def _day_errors(profile: Profile) -> list[str]:
    errors = []
    fewest, most = profile.constraints.min_run_days_per_week, profile.constraints.max_run_days_per_week
    if fewest is not None and most is not None and most < fewest:
        errors.append(
            f"Most runs a week ({most}) is below fewest runs a week ({fewest}). Change one of them."
        )
    if profile.goal.type in RACE_KM and (most == 0 or not free_run_weekdays(profile)):
        errors.append("Your goal is a running race, but there is no day to run. Free at least one day.")
    elif set(profile.constraints.rest_days) == set(WEEKDAYS):
        errors.append("Every day is a rest day. Free at least one day for training.")
    return errors


def _date_errors(goal_date: date | None, today: date) -> list[str]:
    if goal_date is None:
        return []
    named = f"The goal date, {long_date_text(goal_date)},"
    if goal_date < today:
        return [f"{named} is in the past. Give a later date, or none."]
    if (goal_date - today).days > FURTHEST_GOAL_DAYS:
        return [f"{named} is over three years away. Check the year, or give a nearer goal."]
    return []

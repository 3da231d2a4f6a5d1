"""Checks and saves the profile."""

from itertools import pairwise

from coach.athlete.catch_up import catch_up_with_profile
from coach.athlete.context import Context
from coach.planning.profile_checks import check_profile
from coach.records.base import CoachError
from coach.records.profile import RACE_KM, Profile
from coach.store.documents import PROFILE
from coach.store.errors import BrokenFileError


def save_profile(context: Context, profile: Profile) -> tuple[str, ...]:
    """Check and store the profile, and date any new threshold. Returns the checks' warnings."""
    profile = Profile.model_validate(profile.model_dump())
    before = readable_profile(context)
    warnings = checked(context, profile)
    context.files.write(PROFILE, profile)
    catch_up_with_profile(context, before)
    return warnings


def checked(context: Context, profile: Profile) -> tuple[str, ...]:
    """The warnings about a profile. Raises CoachError for a fault that the stored one does not have."""
    before = readable_profile(context)
    today = context.now.astimezone(profile.zone).date()
    findings = check_profile(
        profile, today, goal_is_new=before is None or before.goal.date != profile.goal.date
    )
    known = (
        [*check_profile(before, today, goal_is_new=False).errors, *heart_rate_errors(before)]
        if before
        else []
    )
    errors = [error for error in (*findings.errors, *heart_rate_errors(profile)) if error not in known]
    if errors:
        raise CoachError(" ".join(errors))
    return (*findings.warnings, *_goal_warnings(profile))


def readable_profile(context: Context) -> Profile | None:
    """The stored profile; None when there is none, or it is broken and about to be replaced."""
    try:
        return context.profile if context.has_profile else None
    except BrokenFileError:
        return None


def _goal_warnings(profile: Profile) -> list[str]:
    """The goal's sport is always planned, but gets little time when the other one comes first."""
    is_ride = profile.goal.is_for_riding
    sport = "cycling" if is_ride else "running" if profile.goal.type in RACE_KM else None
    if sport and profile.sports and sport not in (*profile.sports, profile.primary_sport):
        return [f"Your goal is a {sport} goal, so {sport} is planned as well as the sports that you named."]
    if (
        sport
        and profile.runs
        and profile.rides
        and profile.running_priority == ("primary" if is_ride else "secondary")
    ):
        return [
            f"Your goal is a {sport} goal, but {sport} is not your main sport, so it gets only about 30% "
            "of your time. Make it your main sport to give it more."
        ]
    return []


def heart_rate_errors(profile: Profile) -> list[str]:
    most = None if "max_hr" in profile.estimated else profile.max_hr
    rates = (("Resting", profile.resting_hr), ("Threshold", profile.lthr), ("Max", most))
    known = [(name, rate) for name, rate in rates if rate]
    return [
        f"{lower} heart rate ({low}) must be below {higher.lower()} heart rate ({high}). Change one of them."
        for (lower, low), (higher, high) in pairwise(known)
        if low >= high
    ]

"""Checks and saves the profile."""

from coach.athlete.catch_up import catch_up_with_profile
from coach.athlete.context import Context
from coach.athlete.race_changes import follow_races
from coach.language.conditions import with_noted_conditions
from coach.planning.profile_checks import day_warnings, goal_warnings, heart_rate_errors, planning_errors
from coach.records.base import CoachError, Reason
from coach.records.condition_text import new_effects
from coach.records.profile import Profile
from coach.records.wording import sentence, sentences
from coach.store.documents import PROFILE
from coach.store.errors import BrokenFileError


def save_profile(context: Context, profile: Profile) -> tuple[str, ...]:
    """Check and store the profile, and date any new threshold. Returns the checks' warnings."""
    profile = with_noted_conditions(Profile.model_validate(profile.model_dump()), context.now.year)
    before = readable_profile(context)
    warnings = check_profile(context, profile)
    if before:
        follow_races(context, before, profile)
    context.files.write(PROFILE, profile)
    catch_up_with_profile(context, before)
    return warnings


def check_profile(context: Context, profile: Profile) -> tuple[str, ...]:
    """The warnings about a profile. Raises CoachError for a fault that the stored one does not have."""
    before = readable_profile(context)
    today = context.now.astimezone(profile.zone).date()
    goal_is_new = before is None or before.goal.date != profile.goal.date
    errors = planning_errors(profile, today, goal_is_new=goal_is_new) + heart_rate_errors(profile)
    known = planning_errors(before, today, goal_is_new=False) + heart_rate_errors(before) if before else []
    if new := [error for error in errors if error not in known]:
        raise CoachError(sentences(new))
    return (*new_effects(before, profile), *map(sentence, _warnings(profile)))


def new_warnings(before: Profile, after: Profile) -> tuple[str, ...]:
    known = _warnings(before)
    return (*new_effects(before, after), *(sentence(each) for each in _warnings(after) if each not in known))


def _warnings(profile: Profile) -> list[Reason]:
    return day_warnings(profile) + goal_warnings(profile)


def readable_profile(context: Context) -> Profile | None:
    """The stored profile; None when there is none, or it is broken and about to be replaced."""
    try:
        return context.profile if context.has_profile else None
    except BrokenFileError:
        return None

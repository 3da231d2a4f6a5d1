"""Where a triathlon plan falls short of what the race calls for, in numbers."""

from collections.abc import Iterator

from coach.planning.situation import Situation
from coach.planning.workouts.swims import Swimmer
from coach.records.plan import Plan
from coach.records.profile import Profile
from coach.records.sports import NOUNS
from coach.records.text import with_article
from coach.records.units import duration_text

ENOUGH_SHARE = 0.95
FEWEST_SESSIONS = 2


def lacks_hours(profile: Profile) -> bool:
    """Whether a triathlete has fewer hours than the race takes. One warning says so, and no other does."""
    return profile.goal.is_triathlon and profile.hours_per_week < profile.goal.spec.least_hours


def triathlon_warnings(plan: Plan, situation: Situation) -> Iterator[str]:
    spec, profile = plan.goal.spec, situation.profile
    if not plan.goal.is_triathlon:
        return
    if Swimmer(situation).is_new:
        yield (
            "If you cannot yet swim 200 m without stopping, take lessons before you follow these swims. "
            "Never swim in open water alone."
        )
    loading = [week for week in plan.weeks[1:] if week.phase != "taper" and not week.recovery]
    if not loading:
        return
    race, short, rare = with_article(spec.name), [], []
    for sport in spec.legs:
        needs, noun = spec.needs[sport], NOUNS[sport]
        own = [each for each in plan.workouts if each.sport == sport and each.kind != "race"]
        if sport == "swimming":
            club_km = Swimmer(situation).km_with_the_group
            kms = (club_km(each) if each.regular else each.distance_km or 0 for each in own)
            longest, wanted = 1000 * max(kms, default=0), 1000 * needs.long_km
            has, lacks = (profile.pool.distance_text(each) for each in (longest, wanted))
        else:
            longest, wanted = (
                max((each.duration_min for each in own), default=0),
                needs.long_min[profile.experience],
            )
            has, lacks = duration_text(longest), duration_text(wanted)
        if longest < ENOUGH_SHARE * wanted:
            short.append(f"longest {noun} reaches {has} of the usual {lacks}")
        fixed = sum(len(each.days) for each in profile.other_sports if each.sport == sport)
        if (
            fixed + max(sum(each.sport == sport for each in week.workouts) for week in loading)
            < FEWEST_SESSIONS
        ):
            rare.append(f"one {noun}")
    gaps = f"{'; your '.join(short)}. Race to finish, and start each leg gently."
    if lacks_hours(profile):
        yield (
            f"You have {duration_text(60 * profile.hours_per_week)} a week; {race} usually takes "
            f"{duration_text(60 * spec.least_hours)} or more. {f'Your {gaps} ' if short else ''}"
            "Find more time with /volume, or choose a shorter race."
        )
    elif short:
        yield f"For {race}, your {gaps}"
    if rare:
        yield f"Your limits leave room for only {' and '.join(rare)} a week; {race} calls for 2 of each."

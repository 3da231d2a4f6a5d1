"""Who paces which race."""

from datetime import date

from coach.athlete.context import Context
from coach.athlete.race_plans import Racer
from coach.athlete.races import course_of
from coach.athlete.triathlon_plans import Triathlete
from coach.records.race import Course, Race, RacePlan
from coach.store.errors import BrokenFileError, NewerFormatError


def racer_for(
    context: Context, race: Race, course: Course | None, day: date, *, aero_bars: bool = False
) -> Racer:
    return (Triathlete if race.is_triathlon else Racer)(context, race, course, day, aero_bars)


def plan_of(context: Context, race: Race) -> RacePlan | None:
    """For a page or a card that is about more than the race, which a broken course must not take away."""
    try:
        course = course_of(context, race)
    except (BrokenFileError, NewerFormatError):
        return None
    return (
        None
        if context.profile.allowance.no_tests_or_races
        else racer_for(context, race, course, context.today).plan()
    )

"""What an athlete asks for, turned into edits: moves and days away."""

from collections.abc import Iterable
from datetime import date

from coach.records.calendar import day_text
from coach.records.change import Change, Edit, FieldEdit
from coach.records.errors import CoachError
from coach.records.plan import Plan
from coach.records.profile import DateRange, Profile
from coach.records.workout import Workout
from coach.training.adaptation.edits import in_words, moving, require_inside
from coach.training.adaptation.profile_edits import differences
from coach.training.plans.situation import Situation

LONGEST_AWAY_DAYS = 120
RACE_STAYS = "A race stays on its date. If the date has changed, use /goal."


def move_edits(
    plan: Plan, workout: Workout, day: date, situation: Situation, because: str
) -> tuple[Edit, ...]:
    """The move, and if that day is taken, the other half of the swap."""
    require_ahead(plan, day, situation.today)
    if day == workout.date:
        raise CoachError(f"{workout.title} is already on {day_text(day)}. Name another day.")
    doubles = situation.profile.constraints.doubles
    there = [each for each in plan.workouts_on(day) if each.is_open]
    if any(each.kind == "race" for each in (workout, *there)):
        raise CoachError(RACE_STAYS)
    can_swap = workout.is_open and workout.date >= situation.today
    swapped = [each for each in there if can_swap and (not doubles or each.sport == workout.sport)]
    return moving(workout, day, because), *(moving(each, workout.date, because) for each in swapped)


def require_ahead(plan: Plan, day: date, today: date) -> None:
    if day < today:
        raise CoachError(f"{day_text(day)} has passed. Choose today or a later day.")
    require_inside(plan, day)


def away_change(plan: Plan | None, profile: Profile, days: DateRange, today: date) -> Change:
    """Workouts on those days go, and are not made up. A race stays, since people travel to races."""
    if days.last < days.first:
        raise CoachError("The last day away comes before the first. Give them in order.")
    if days.last < today:
        raise CoachError("Those days have passed. Give days from today on.")
    if (days.last - days.first).days >= LONGEST_AWAY_DAYS:
        raise CoachError(
            f"That is over {LONGEST_AWAY_DAYS} days. Check the dates, or pause pushes in /settings."
        )
    within = [each for each in (plan.workouts if plan else []) if each.is_open and days.covers(each.date)]
    edits = tuple(Edit(before=each) for each in within if each.kind != "race")
    known = profile.constraints.away
    if any(span.covers(days.first) and span.covers(days.last) for span in known):
        if not edits:
            raise CoachError("You are already marked as away on those days. /away off cancels that.")
        fields: tuple[FieldEdit, ...] = ()
    else:
        fields = away_fields(profile, [*known, days])
    when = (
        f"on {day_text(days.first)}"
        if days.first == days.last
        else f"from {day_text(days.first)} to {day_text(days.last)}"
    )
    races = [f"{each.title} on {day_text(each.date)} stays" for each in within if each.kind == "race"]
    return Change(
        kind="away", what=(f"Away {when}", *map(in_words, edits), *races), edits=edits, fields=fields
    )


def away_fields(profile: Profile, away: Iterable[DateRange]) -> tuple[FieldEdit, ...]:
    return differences(profile, profile.replace(constraints=profile.constraints.replace(away=tuple(away))))

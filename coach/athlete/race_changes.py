"""What follows a race when it leaves the profile: its course to a new date, or its target to the debrief."""

from datetime import date, timedelta

from coach.athlete.context import Context
from coach.athlete.history import history_of
from coach.athlete.races import course_of, races_of
from coach.records.profile import Profile
from coach.records.race import Race
from coach.records.season import PastRace
from coach.store.documents import COURSE, SEASON

# Further off, a race of the same length is taken for another event.
POSTPONED_WITHIN = timedelta(weeks=5)


def follow_races(context: Context, before: Profile, after: Profile) -> None:
    """Call it while `before` is still the stored profile."""
    old, new = races_of(before), races_of(after)
    for race in old:
        if any(each.key == race.key for each in new):
            continue
        course, successor = course_of(context, race), next((e for e in new if _is_moved(race, e)), None)
        if race.date and (race.date < context.today or history_of(context).on(race.date)):
            _keep_for_debrief(context, race, race.date)
        elif course and successor and successor not in old:
            context.files.write(COURSE.named(successor.key), course)
            context.files.delete(COURSE.named(race.key).path)


def _is_moved(race: Race, to: Race) -> bool:
    is_near = not (race.date and to.date) or abs(race.date - to.date) <= POSTPONED_WITHIN
    return is_near and race.replace(date=to.date, own_target_s=to.own_target_s) == to


def _keep_for_debrief(context: Context, race: Race, day: date) -> None:
    """Not a triathlon, whose debrief needs the legs of the goal."""
    from coach.athlete.race_plans import Racer

    if race.is_triathlon:
        return
    eve = day - timedelta(days=1)
    found = Racer(context, race, course_of(context, race), eve).prediction if race.distance_km else None
    season = context.files.read_or_new(SEASON)
    others = [each for each in season.past_races if each.race.date != race.date]
    kept = PastRace(race=race, predicted_s=found.time_s if found else None)
    context.files.write(SEASON, season.replace(past_races=(*others, kept)))

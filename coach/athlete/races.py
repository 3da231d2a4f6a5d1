"""An athlete's races and their courses, race week, and the fuelling that the plan rehearses."""

from datetime import date

from coach import library
from coach.athlete.context import Context
from coach.athlete.schedule import current_plan
from coach.planning.workouts.races import tune_up_sport
from coach.records.base import CoachError
from coach.records.calendar import day_text
from coach.records.plan import Plan
from coach.records.profile import Profile
from coach.records.race import Course, Fuel, Race
from coach.records.race_text import breakfast_text, loading_text
from coach.records.workout import Workout
from coach.store.documents import COURSE
from coach.training import fuel

COUNTDOWN_DAYS, TUNE_UP_COUNTDOWN_DAYS = 7, 1
# The route that was sent last, whether or not it became a race's course.
LAST_ROUTE = COURSE.named("route")


def races_of(profile: Profile) -> list[Race]:
    """Past ones too, in date order. A goal with no date comes last."""
    goal = profile.goal
    races = [
        Race(
            name=each.name or f"Tune-up {each.kind_text(profile.units)}",
            date=each.date,
            sport=tune_up_sport(profile, each),
            distance_km=each.as_goal.spec.legs["cycling"].km if each.as_goal else each.distance_km,
            is_triathlon=bool(each.triathlon),
            ascent_m=each.ascent_m,
            kind="tune_up",
        )
        for each in profile.races
        if not (goal.is_race and each.date == goal.date)
    ]
    if goal.is_race:
        bike = goal.spec.legs.get("cycling")
        races.append(
            Race(
                name=goal.name or goal.spec.name[0].upper() + goal.spec.name[1:],
                date=goal.date,
                sport="running" if goal.race_km else "cycling",
                distance_km=bike.km if bike else goal.race_km or goal.distance_km,
                is_triathlon=goal.is_triathlon,
                ascent_m=goal.climb_m if goal.is_trail else None,
                own_target_s=goal.target_time_s,
                kind="goal",
            )
        )
    return sorted(races, key=lambda each: each.date or date.max)


def races_ahead(context: Context) -> list[Race]:
    """Today's counts until it is done."""
    today = context.today

    def is_ahead(race: Race) -> bool:
        workout = workout_of(context, race) if race.date == today else None
        return (race.date or today) >= today and not (workout and workout.status == "completed")

    return list(filter(is_ahead, races_of(context.profile)))


def race_on(context: Context, day: date) -> Race:
    race = next((each for each in races_of(context.profile) if each.date == day), None)
    if race is None:
        raise CoachError(f"I have no race of yours on {day_text(day)}. /goal shows them, and adds one.")
    return race


def workout_of(context: Context, race: Race) -> Workout | None:
    """Of a triathlon, the run that ends it."""
    plan, sport = current_plan(context), "running" if race.is_triathlon else race.sport
    workouts = plan.workouts_on(race.date) if plan and race.date else []
    return next((each for each in workouts if (each.kind, each.sport) == ("race", sport)), None)


def course_of(context: Context, race: Race) -> Course | None:
    return context.files.read(COURSE.named(race.key))


def countdown_on(plan: Plan, day: date, profile: Profile) -> tuple[str, ...]:
    """What to see to on a day of race week. Only the goal race is loaded for."""
    race = next(
        (each for each in plan.workouts if _is_race(each) and each.is_open and each.date >= day), None
    )
    if race is None:
        return ()
    days, is_goal = (race.date - day).days, race.date == plan.goal.date
    if days > (COUNTDOWN_DAYS if is_goal else TUNE_UP_COUNTDOWN_DAYS):
        return ()
    minutes = _race_min(plan, race.date)
    before = fuel.preparation(minutes, profile, is_goal=is_goal)
    is_short = minutes <= fuel.NEEDED_OVER_MIN and not race.easy_min
    sport = "triathlon" if profile.has_triathlon_on(race.date) else race.sport
    facts = {"sport": sport, "long": before.loads, "short": is_short}
    return tuple(
        line["text"].format(loading=loading_text(before), breakfast=breakfast_text(before))
        for line in library.read("advice", "race_week")[days]
        if all(line.get(name, value) == value for name, value in facts.items())
    )


def is_fuelled(workout: Workout) -> bool:
    return workout.sport != "swimming" and fuel.carbs_g_per_h(workout.duration_min) > 0


def fuel_for(workout: Workout, plan: Plan, today: date) -> Fuel:
    """For a session of training. It counts as practice the long ones before it, done or still to do."""
    practised = sum(
        each.date < workout.date
        and is_fuelled(each)
        and (each.status == "completed" or (each.is_open and each.date >= today))
        for each in plan.workouts
    )
    rates = [
        fuel.carbs_g_per_h(_race_min(plan, each.date))
        for each in plan.workouts
        if _is_race(each) and each.date > workout.date
    ]
    return fuel.session_fuel(workout.duration_min, practised, max(rates, default=0))


def _race_min(plan: Plan, day: date) -> float:
    return sum(each.duration_min for each in plan.workouts_on(day) if _is_race(each))


def _is_race(workout: Workout) -> bool:
    return workout.kind == "race" and not workout.is_test

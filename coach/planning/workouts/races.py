"""The goal race and the races on the way to it, as workouts."""

from datetime import date

from coach.planning.baseline import easy_min_per_km
from coach.planning.situation import Situation
from coach.planning.workouts import purposes
from coach.planning.workouts.builders import assemble, workout_id
from coach.planning.workouts.shapes import FTP_TEST_MIN, Shapes
from coach.planning.workouts.steps import make_step
from coach.planning.workouts.swims import Swimmer
from coach.records.calendar import ONE_WEEK, date_text, sunday_of
from coach.records.plan import Plan
from coach.records.profile import RACE_KM, Goal, Profile, TuneUpRace
from coach.records.sports import LEG_ADVICE, LEG_NAMES
from coach.records.workout import PlannedSport, Step, Workout
from coach.records.zones import Range
from coach.training.predictions import EVENT_KMH, goal_pace, goal_time_s, predicted_s
from coach.training.triathlon import leg_target, leg_time_s

USUAL_EVENT_KM = 100
FASTEST_EVENT_KMH = 50
LONGEST_FOOT_RACE_KM = 45
CLOSEST_TUNE_UP_DAYS = 4
NEW_RUNNER_MIN_PER_KM = 8
TRAINED_BEFORE_TUNE_UP = 4 * ONE_WEEK
# Share of threshold that can be held, by minutes of racing.
RACE_INTENSITIES = ((45, 1.03), (120, 0.96), (240, 0.88))
LONGEST_RACE_INTENSITY = 0.80
# A long race must feel easier than a short one for most of the way.
RACE_RPES, LONGEST_RACE_RPE = ((120, (7, 9)), (240, (6, 8))), (5, 7)
ULTRA_FROM_MIN, ULTRA_RPE, ULTRA_INTENSITY = 360, Range(low=3, high=5), 0.72
SWIM_LEG_RPE = Range(low=5, high=6)
JUST_FINISH = "Run easy and finish: the time does not matter, and walk breaks are fine."


def event_min(profile: Profile) -> float:
    """How long the cycling event will take."""
    goal = profile.goal
    distance_km = goal.distance_km or USUAL_EVENT_KM
    if goal.target_time_s and goal.target_time_s / 3600 >= (goal.distance_km or 0) / FASTEST_EVENT_KMH:
        return goal.target_time_s / 60
    return 60 * distance_km / EVENT_KMH[profile.experience]


def race_min(situation: Situation, distance_km: float) -> float:
    """The expected time of a race.

    From current fitness, never from the target time; at easy pace when there is no VDOT.
    """
    time_s = predicted_s(situation.zones, distance_km)
    return time_s / 60 if time_s else distance_km * easy_min_per_km(situation)


def race_step(situation: Situation, distance_km: float, target_time_s: int | None = None) -> Step:
    """At the predicted pace, or the target's if that is slower."""
    pace = goal_pace(situation.zones, distance_km, target_time_s)
    minutes = max(1, round(max(race_min(situation, distance_km), (target_time_s or 0) / 60 if pace else 0)))
    return make_step(situation.zones, "running", "race", minutes * 60).replace(
        distance_m=max(1, round(distance_km * 1000)),
        pace_s_per_km=pace,
        rpe=_race_rpe(minutes),
        intensity=_race_intensity(minutes),
        cue="after an easy warm-up" if distance_km <= RACE_KM["10k"] else "start with patience",
    )


def trail_race_step(situation: Situation, goal: Goal) -> Step:
    """A trail race by effort, in its predicted time or the target if that is slower."""
    minutes = round(
        max(goal_time_s(lambda km: race_min(situation, km), goal), (goal.target_time_s or 0) / 60)
    )
    step = race_step(situation, goal.race_km or 0).replace(
        duration_s=60 * minutes,
        pace_s_per_km=None,
        rpe=_race_rpe(minutes),
        intensity=_race_intensity(minutes),
        climb_m_per_h=round(60 * goal.climb_m / minutes, 2) or None,
        cue="start gently, and hike the steep climbs",
    )
    return step.replace(rpe=ULTRA_RPE, intensity=ULTRA_INTENSITY) if minutes > ULTRA_FROM_MIN else step


def _race_intensity(minutes: float) -> float:
    return next((share for up_to, share in RACE_INTENSITIES if minutes <= up_to), LONGEST_RACE_INTENSITY)


def _race_rpe(minutes: float) -> Range:
    low, high = next((rpe for up_to, rpe in RACE_RPES if minutes <= up_to), LONGEST_RACE_RPE)
    return Range(low=low, high=high)


def race_workouts(
    situation: Situation, plan_id: str, first_day: date, last_day: date, *, new_runner: bool
) -> list[Workout]:
    """In date order, and at most one a day. A triathlon is a workout for each leg."""
    profile = situation.profile
    wanted = [
        race for race in profile.races if first_day <= race.date <= last_day and not too_close(profile, race)
    ]
    races = {
        race.date: leg_workouts(situation, plan_id, race.date, new_runner=new_runner)
        if race.triathlon
        else [_tune_up(situation, plan_id, race)]
        for race in wanted
    }
    if profile.goal.date and profile.goal.is_triathlon:
        races[profile.goal.date] = leg_workouts(situation, plan_id, profile.goal.date, new_runner=new_runner)
    elif profile.goal.date and profile.goal.is_event:
        races[profile.goal.date] = [_goal_race(situation, plan_id, profile.goal.date, new_runner)]
    return [workout for day in sorted(races) for workout in races[day]]


def leg_workouts(situation: Situation, plan_id: str, day: date, *, new_runner: bool) -> list[Workout]:
    goal, workouts = situation.profile.racing_on(day).goal, []
    name = goal.name or ("Race day" if goal == situation.profile.goal else "Tune-up race")
    for sport, leg in goal.spec.legs.items():
        walks = new_runner and sport == "running"
        step = _finishing_step(situation, leg.km) if walks else leg_step(situation, sport, day)
        title = f"{name}: {LEG_NAMES[sport]}"
        purpose = JUST_FINISH if walks else LEG_ADVICE[sport]
        workout = assemble(workout_id(plan_id, day, sport), day, sport, "race", title, purpose, [step])
        workouts.append(workout.replace(distance_km=leg.km))
    return workouts


def leg_step(situation: Situation, sport: PlannedSport, day: date) -> Step:
    """A leg of that day's triathlon, at its share of the athlete's threshold."""
    profile, zones = situation.profile.racing_on(day), situation.zones
    leg, seconds = profile.goal.spec.legs[sport], round(leg_time_s(profile, zones, sport))
    if sport == "swimming":
        step = Swimmer(situation).over(1000 * leg.km, "race")
        step = step.replace(pace_s_per_km=leg_target(zones, sport, leg), rpe=SWIM_LEG_RPE)
    else:
        step = make_step(zones, sport, "goal_pace", seconds, goal=profile.goal)
    return step.replace(effort="race", duration_s=seconds, distance_m=round(1000 * leg.km))


def too_close(profile: Profile, race: TuneUpRace) -> bool:
    goal = profile.goal
    if goal.date is None or not goal.is_event:
        return False
    return 0 < (goal.date - race.date).days < CLOSEST_TUNE_UP_DAYS


def _goal_race(situation: Situation, plan_id: str, day: date, new_runner: bool) -> Workout:
    profile, goal = situation.profile, situation.profile.goal
    if goal.spec.ends_in_test:
        minutes = max(FTP_TEST_MIN, min(60, profile.constraints.max_session_min.on(day) or 60))
        steps = Shapes(situation, "cycling").ftp_test(minutes)
        purpose = (
            f"The test that the plan has built toward. {purposes.test_purpose(bool(situation.zones.power_w))}"
        )
        return assemble(
            workout_id(plan_id, day, "cycling"), day, "cycling", "race", "Final FTP test", purpose, steps
        )
    sport: PlannedSport = "running" if goal.race_km else "cycling"
    purpose = "The day you trained for. Start a little slower than feels right, and try nothing new."
    if goal.is_trail:
        step = trail_race_step(situation, goal)
    elif goal.race_km and new_runner:
        step = _finishing_step(situation, goal.race_km)
        purpose = JUST_FINISH
    elif goal.race_km:
        step = race_step(situation, goal.race_km, goal.target_time_s)
    else:
        step = _event_step(situation, event_min(profile), goal.distance_km)
    title = goal.name or (f"Race day: {goal.spec.name}" if sport == "running" else "Event day")
    return assemble(workout_id(plan_id, day, sport), day, sport, "race", title, purpose, [step])


def _finishing_step(situation: Situation, distance_km: float) -> Step:
    seconds = 60 * max(1, round(distance_km * max(easy_min_per_km(situation), NEW_RUNNER_MIN_PER_KM)))
    cue = "slow enough to talk, and just finish"
    step = make_step(situation.zones.replace(paces=None), "running", "easy", seconds, "work", cue)
    return step.replace(distance_m=round(distance_km * 1000))


def tune_up_offer(plan: Plan, situation: Situation) -> list[str]:
    """A note that suggests a race on the way, in a recovery week if one suits."""
    profile, goal, wanted = situation.profile, plan.goal, plan.goal.spec.tune_up
    races = [workout for workout in plan.workouts if workout.kind == "race"]
    # A goal that is run easy, just to finish, needs no practice at racing.
    if (
        not (wanted and goal.date and len(races) == 1 and not races[0].easy_min)
        or profile.allowance.no_tests_or_races
    ):
        return []
    weeks = [plan.week_of(goal.date - count * ONE_WEEK) for count in wanted.weeks_before]
    pace = easy_min_per_km(situation)
    runs = [(w.date, w.distance_km or w.duration_min / pace) for w in plan.workouts if w.sport == "running"]
    fit = [
        week
        for week in weeks
        if week
        and week.start >= plan.starts + TRAINED_BEFORE_TUNE_UP
        and not profile.constraints.is_away_in(week.start)
        and any(km >= wanted.long_run_km and day < week.start for day, km in runs)
    ]
    if not fit:
        return []
    sunday = sunday_of(max(fit, key=lambda week: week.recovery).start)
    return [
        f"A tune-up {wanted.name} on the weekend of {date_text(sunday)} would practise race day and "
        "test your goal pace. If you enter one, add it under /goal and the plan makes room."
    ]


def tune_up_sport(profile: Profile, race: TuneUpRace) -> PlannedSport:
    if race.triathlon:
        return "cycling"
    ridden = profile.rides and (not profile.runs or race.distance_km > LONGEST_FOOT_RACE_KM)
    return "cycling" if ridden and not (profile.goal.is_trail or race.trail) else "running"


def _tune_up(situation: Situation, plan_id: str, race: TuneUpRace) -> Workout:
    profile, sport = situation.profile, tune_up_sport(situation.profile, race)
    if sport == "cycling":
        step = _event_step(situation, 60 * race.distance_km / EVENT_KMH[profile.experience], race.distance_km)
    elif race.trail:
        step = trail_race_step(situation, race.trail)
    else:
        step = race_step(situation, race.distance_km)
    title = race.name or f"Tune-up race: {race.kind_text(profile.units)}"
    purpose = (
        f"Practises race day and shows where you stand on the way to {purposes.goal_text(profile.goal)}."
    )
    return assemble(workout_id(plan_id, race.date, sport), race.date, sport, "race", title, purpose, [step])


def _event_step(situation: Situation, minutes: float, distance_km: float | None) -> Step:
    step = make_step(
        situation.zones, "cycling", "race", max(1, round(minutes)) * 60, "work", "eat every half hour"
    ).replace(rpe=_race_rpe(minutes))
    return step.replace(distance_m=max(1, round(distance_km * 1000))) if distance_km else step

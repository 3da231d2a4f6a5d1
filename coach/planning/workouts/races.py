"""The goal race and the races on the way to it, as workouts."""

from datetime import date

from coach.planning.baseline import easy_min_per_km
from coach.planning.situation import Situation
from coach.planning.workouts import purposes
from coach.planning.workouts.builders import assemble, workout_id
from coach.planning.workouts.shapes import FTP_TEST_MIN, Shapes
from coach.planning.workouts.steps import make_step
from coach.records.profile import RACE_KM, Profile, TuneUpRace
from coach.records.units import distance_text
from coach.records.workout import PlannedSport, Step, Workout
from coach.training.performance import predicted_time_s, race_pace

EVENT_KMH = {"beginner": 22, "intermediate": 25, "advanced": 28}
USUAL_EVENT_KM = 100
FASTEST_EVENT_KMH = 50
LONGEST_FOOT_RACE_KM = 45
CLOSEST_TUNE_UP_DAYS = 4
# Share of threshold that can be held, by minutes of racing.
RACE_INTENSITIES = ((45, 1.03), (120, 0.96), (240, 0.88))
LONGEST_RACE_INTENSITY = 0.80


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
    vdot = situation.zones.thresholds.vdot
    return predicted_time_s(vdot, distance_km) / 60 if vdot else distance_km * easy_min_per_km(situation)


def race_step(situation: Situation, distance_km: float) -> Step:
    vdot, minutes = situation.zones.thresholds.vdot, max(1, round(race_min(situation, distance_km)))
    return make_step(situation.zones, "running", "race", minutes * 60).replace(
        distance_m=max(1, round(distance_km * 1000)),
        pace_s_per_km=race_pace(vdot, distance_km) if vdot else None,
        intensity=next(
            (share for up_to, share in RACE_INTENSITIES if minutes <= up_to), LONGEST_RACE_INTENSITY
        ),
        cue="after an easy warm-up" if distance_km <= RACE_KM["10k"] else "start with patience",
    )


def race_workouts(situation: Situation, plan_id: str, first_day: date, last_day: date) -> list[Workout]:
    """In date order, and at most one a day."""
    profile = situation.profile
    wanted = [
        race for race in profile.races if first_day <= race.date <= last_day and not too_close(profile, race)
    ]
    races = {race.date: _tune_up(situation, plan_id, race) for race in wanted}
    if profile.goal.date and profile.goal.is_event:
        races[profile.goal.date] = _goal_race(situation, plan_id, profile.goal.date)
    return [races[day] for day in sorted(races)]


def too_close(profile: Profile, race: TuneUpRace) -> bool:
    goal = profile.goal
    if goal.date is None or not goal.is_event:
        return False
    return 0 < (goal.date - race.date).days < CLOSEST_TUNE_UP_DAYS


def _goal_race(situation: Situation, plan_id: str, day: date) -> Workout:
    profile, goal = situation.profile, situation.profile.goal
    if goal.spec.ends_in_test:
        minutes = max(FTP_TEST_MIN, min(60, profile.constraints.max_session_min.on(day) or 60))
        steps = Shapes(situation.zones, "cycling").ftp_test(minutes)
        purpose = (
            f"The test that the plan has built toward. {purposes.test_purpose(bool(situation.zones.power_w))}"
        )
        return assemble(
            workout_id(plan_id, day, "cycling"), day, "cycling", "race", "Final FTP test", purpose, steps
        )
    sport: PlannedSport = "running" if goal.race_km else "cycling"
    if goal.race_km:
        step = race_step(situation, goal.race_km)
    else:
        step = _event_step(situation, event_min(profile), goal.distance_km)
    title = goal.name or (f"Race day: {goal.spec.name}" if sport == "running" else "Event day")
    purpose = "The day you trained for. Start a little slower than feels right, and try nothing new."
    return assemble(workout_id(plan_id, day, sport), day, sport, "race", title, purpose, [step])


def _tune_up(situation: Situation, plan_id: str, race: TuneUpRace) -> Workout:
    profile = situation.profile
    ridden = profile.rides and (not profile.runs or race.distance_km > LONGEST_FOOT_RACE_KM)
    sport: PlannedSport = "cycling" if ridden else "running"
    if ridden:
        step = _event_step(situation, 60 * race.distance_km / EVENT_KMH[profile.experience], race.distance_km)
    else:
        step = race_step(situation, race.distance_km)
    title = race.name or f"Tune-up race: {distance_text(race.distance_km, profile.units)}"
    purpose = (
        f"Practises race day and shows where you stand on the way to {purposes.goal_text(profile.goal)}."
    )
    return assemble(workout_id(plan_id, race.date, sport), race.date, sport, "race", title, purpose, [step])


def _event_step(situation: Situation, minutes: float, distance_km: float | None) -> Step:
    step = make_step(
        situation.zones, "cycling", "race", max(1, round(minutes)) * 60, "work", "eat every half hour"
    )
    return step.replace(distance_m=max(1, round(distance_km * 1000))) if distance_km else step

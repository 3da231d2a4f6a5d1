"""Believable activities for the sample athlete, made from planned workouts."""

from collections import Counter
from datetime import date, datetime, time, tzinfo
from random import Random

from coach.records.activity import Activity, Histogram, Origin, StreamSummary
from coach.records.calendar import is_weekend
from coach.records.profile import RaceResult
from coach.records.workout import EASY_EFFORTS, Step, Workout
from coach.records.zones import Thresholds
from coach.training.interpolation import interpolate

# Heart rate as a share of threshold HR, by a step's intensity.
HR_BY_INTENSITY = ((0.5, 0.72), (0.75, 0.84), (0.85, 0.88), (1.0, 0.99), (1.1, 1.04))
HR_SPREAD = {-6: 0.1, -3: 0.2, 0: 0.4, 3: 0.2, 6: 0.1}
WALKING_S_PER_KM = 600
EASY_RUN_NAMES = ("Morning run", "River loop", "Park laps", "Around the lake", "Canal and back")


def run_of(workout: Workout, thresholds: Thresholds, zone: tzinfo, dice: Random) -> Activity:
    """The workout as someone would run it: close to the plan, never exactly."""
    stretch, pace_factor, hr_shift = dice.uniform(0.97, 1.04), dice.uniform(0.98, 1.02), dice.randint(-3, 3)
    beats: Counter[int] = Counter()
    distance_km = 0.0
    for step in workout.flat_steps:
        distance_km += _distance_km(step) * stretch / pace_factor
        hr = round(interpolate(HR_BY_INTENSITY, step.intensity) * (thresholds.lthr or 0)) + hr_shift
        for offset, share in HR_SPREAD.items():
            beats[hr + offset] += round(step.duration_s * stretch * share)
    seconds = tuple(beats[hr] for hr in range(min(beats), max(beats) + 1))
    return _activity(
        workout.date,
        time(9 if is_weekend(workout.date) else 6, dice.randrange(60), tzinfo=zone),
        sport="running",
        surface="road",
        name=dice.choice(EASY_RUN_NAMES) if workout.kind == "easy" else workout.title,
        duration_s=beats.total(),
        distance_m=round(distance_km * 1000),
        ascent_m=round(distance_km * dice.uniform(3, 10)),
        avg_hr=round(sum(hr * held_s for hr, held_s in beats.items()) / beats.total()),
        streams=StreamSummary(
            hr=Histogram(first=min(beats), step=1, seconds=seconds),
            has_intervals=workout.hard and sum(s.effort not in EASY_EFFORTS for s in workout.flat_steps) > 1,
        ),
    )


def race_of(result: RaceResult, day: date, thresholds: Thresholds, zone: tzinfo) -> Activity:
    return _activity(
        day,
        time(10, tzinfo=zone),
        sport="running",
        surface="road",
        name="City 10k",
        race=True,
        duration_s=result.time_s,
        distance_m=result.distance_km * 1000,
        avg_hr=(thresholds.lthr or 0) + 4,
    )


def climb_on(day: date, zone: tzinfo, dice: Random) -> Activity:
    start, minutes = time(19, dice.randrange(30), tzinfo=zone), dice.randrange(65, 90, 5)
    return _activity(
        day, start, sport="climbing", name="Bouldering", duration_s=minutes * 60, rpe=dice.randint(5, 6)
    )


def _distance_km(step: Step) -> float:
    return step.expected_km or step.duration_s / WALKING_S_PER_KM


def _activity(day: date, start: time, sport: str, **measures: object) -> Activity:
    key = f"{sport[:3]}{day:%y%m%d}"
    identity = {"id": key, "origins": [Origin(source="file", id=f"sample-{key}")], "own_offset": True}
    return Activity.model_validate(
        {"sport": sport, "start": datetime.combine(day, start)} | identity | measures
    )

"""Seeded random athletes, varied and awkward, with or without a training history."""

import random
from dataclasses import replace
from datetime import UTC, date, datetime, time, timedelta

from coach.planning.situation import Situation
from coach.records.activity import Activity, Origin, Session
from coach.records.calendar import WEEKDAYS
from coach.records.profile import (
    RACE_KM,
    Commitment,
    Constraints,
    DateRange,
    Goal,
    Profile,
    RaceResult,
    Regular,
    SessionLimits,
    TuneUpRace,
)
from coach.training.fitness import next_fitness
from coach.training.thresholds import thresholds_of, zones_for

GOALS = ("5k", "10k", "half_marathon", "marathon", "general_fitness", "ftp", "cycling_event")
MONDAY = date(2027, 1, 4)


def done(day, minutes, sport="running", hard=False):
    """A scored session, without the store."""
    activity = Activity(
        id=f"{day}-{sport}",
        sport=sport,
        start=datetime.combine(day, time(8), UTC),
        duration_s=minutes * 60,
        origins=(Origin(source="manual", id=f"{day}-{sport}"),),
    )
    rpe = 7 if hard else 4
    load = minutes / 60 * (75 if hard else 62 if sport == "running" else 45)
    return Session(
        activity, day, rpe, "athlete", "quality" if hard else "easy", hard, load, load, "rpe", rpe * minutes
    )


def situation_of(profile, today=MONDAY, sessions=(), avoid_hills=False, was_injured=False):
    fitness = None
    if sessions:
        first = min(session.date for session in sessions)
        loads = [0.0] * max(1, (today - first).days)
        for session in sessions:
            if session.date < today:
                loads[(session.date - first).days] += session.load
        fitness = sum(loads[:14]) / 14
        for load in loads:
            fitness = next_fitness(fitness, load)
    zones = zones_for(profile, thresholds_of(profile))
    in_order = tuple(sorted(sessions, key=lambda each: each.date))
    return Situation(profile, zones, today, in_order, fitness, avoid_hills, was_injured=was_injured)


def steady_weeks(today, minutes_by_weekday, weeks=8, sport="running"):
    """The same week again and again, up to yesterday."""
    days = [today - timedelta(days=back) for back in range(7 * weeks, 0, -1)]
    return [
        done(day, minutes_by_weekday[day.weekday()], sport)
        for day in days
        if day.weekday() in minutes_by_weekday
    ]


def random_situation(seed):
    rng = random.Random(seed)
    today = MONDAY + timedelta(days=rng.randrange(365))
    profile = random_profile(rng, today, GOALS[seed % len(GOALS)])
    sessions = _history(rng, profile, today) if rng.random() < 0.5 else []
    return situation_of(profile, today, sessions, avoid_hills=rng.random() < 0.2)


def shaped_situation(seed):
    """A random athlete who has also said how their week should look."""
    situation, rng = random_situation(seed), random.Random(-seed)
    profile = situation.profile
    sports = ["running"] * 3 * profile.runs + ["cycling"] * 3 * profile.rides + ["running", "cycling"]
    regulars = []
    for day in rng.sample(WEEKDAYS, rng.choice([0, 1, 1, 1, 2, 3])):
        sport = rng.choice(sports)
        minutes = rng.choice([25, 30, 47, 60, 60, 75, 100] if sport == "running" else [60, 90, 120, 180, 240])
        regulars.append(
            Regular(name="Club", sport=sport, day=day, duration_min=minutes, hard=rng.random() < 0.6)
        )
    most = rng.choice([None, None, 1, 2, 3, 4, 5, 6, 7])
    constraints = profile.constraints.replace(
        long_run_day=rng.choice([None, "saturday", rng.choice(WEEKDAYS)]),
        long_ride_day=rng.choice([None, "saturday", rng.choice(WEEKDAYS)]),
        min_ride_days_per_week=rng.choice([None, rng.randint(1, most or 5)]),
        max_ride_days_per_week=most,
        peak_weekly_run_km=rng.choice([None, None, 15, 40, 60, 110]),
        peak_weekly_ride_hours=rng.choice([None, None, 3, 8, 14]),
    )
    return replace(situation, profile=profile.replace(regulars=regulars, constraints=constraints))


def random_profile(rng, today, goal_type):
    rides = goal_type in ("ftp", "cycling_event") or rng.random() < 0.25
    runs = goal_type in RACE_KM or not rides or rng.random() < 0.3
    weekly_km = rng.choice([None, 0, 5, 12, 20, 30, 30, 45, 60, 90]) if runs else None
    goal = _goal(rng, today, goal_type)
    return Profile(
        age=rng.randint(18, 75),
        units=rng.choice(["metric", "imperial"]),
        experience=rng.choice(["beginner", "intermediate", "intermediate", "advanced"]),
        hours_per_week=rng.choice([1, 2, 3, 4, 4.5, 5, 6, 6, 8, 8, 10, 12, 20]),
        primary_sport="running" if runs and goal_type not in ("ftp", "cycling_event") else "cycling",
        sports=("running",) * runs + ("cycling",) * rides,
        running_priority=rng.choice(["primary", "primary", "equal", "secondary"]),
        max_hr=rng.choice([None, 175, 190]),
        ftp=rng.choice([None, 160, 250, 330]) if rides else None,
        current_weekly_run_km=weekly_km,
        current_longest_run_min=rng.choice([None, weekly_km * 1.5, weekly_km * 2.5]) if weekly_km else None,
        current_weekly_ride_hours=rng.choice([None, 0, 2, 4, 6, 10]) if rides else None,
        recent_race=RaceResult(distance_km=10, time_s=rng.randint(34, 75) * 60)
        if rng.random() < 0.65
        else None,
        goal=goal,
        constraints=_constraints(rng, today),
        other_sports=_commitments(rng),
        races=_tune_ups(rng, today, goal) if runs and rng.random() < 0.25 else (),
        intensity_metric=rng.choice(["pace", "hr", "rpe"]),
    )


def _goal(rng, today, goal_type):
    days = rng.choice([None, rng.randint(0, 28), rng.randint(170, 300), *[rng.randint(42, 170)] * 5])
    return Goal(
        type=goal_type,
        date=None if days is None else today + timedelta(days=days),
        target_time_s=round(RACE_KM[goal_type] * rng.randint(220, 420)) if goal_type in RACE_KM else None,
        distance_km=rng.choice([None, 60, 120, 200]) if goal_type == "cycling_event" else None,
    )


def _constraints(rng, today):
    shuffled = rng.sample(WEEKDAYS, 7)
    rest, closed = rng.choice([0, 0, 1, 1, 2, 3, 4]), rng.choice([0, 0, 0, 1, 2])
    most = rng.choice([None, None, 1, 2, 3, 4, 4, 5, 6, 7])
    leaves = today + timedelta(days=rng.randrange(90))
    return Constraints(
        rest_days=tuple(shuffled[:rest]),
        unavailable_run_days=tuple(shuffled[rest : rest + closed]),
        min_run_days_per_week=rng.choice([None, rng.randint(1, most or 5)]),
        max_run_days_per_week=most,
        max_session_min=SessionLimits(
            weekday=rng.choice([None, None, 30, 45, 60, 75, 90]),
            weekend=rng.choice([None, None, 60, 120, 150, 240]),
        ),
        max_hard_sessions=rng.choice([2, 2, 2, 2, 2, 2, 3, 1]),
        max_long_run_min=rng.choice([None, None, None, 120]),
        doubles=rng.random() < 0.1,
        away=(DateRange(first=leaves, last=leaves + timedelta(days=rng.randrange(18))),)
        * (rng.random() < 0.15),
    )


def _commitments(rng):
    if rng.random() < 0.65:
        return ()
    days = tuple(rng.sample(WEEKDAYS, rng.randint(1, 3)))
    return (
        Commitment(
            sport=rng.choice(["climbing", "swimming", "crossfit"]), days=days, hard=rng.random() < 0.4
        ),
    )


def _tune_ups(rng, today, goal):
    span = (goal.date - today).days if goal.date else 70
    return (
        TuneUpRace(date=today + timedelta(days=rng.randint(0, span)), distance_km=rng.choice([5, 10, 21.1])),
    )


def _history(rng, profile, today):
    """Some weeks of uneven training, which may stop short of today or include it."""
    span, days_off = rng.choice([5, 30, 70, 70, 70]), rng.choice([-1, 0, 0, 0, 0, 0, 9, 20, 50])
    sessions = []
    for sport, does, usual in (("running", profile.runs, 45), ("cycling", profile.rides, 80)):
        weekdays, scale = rng.sample(range(7), rng.randint(1, 5)), rng.uniform(0.6, 1.4)
        for back in range(days_off + span, days_off, -1):
            day = today - timedelta(days=back)
            if does and day.weekday() in weekdays and rng.random() < 0.9:
                minutes = usual * scale * rng.uniform(0.8, 1.2) * (1.6 if day.weekday() == weekdays[0] else 1)
                sessions.append(done(day, minutes, sport, hard=rng.random() < 0.15))
    return sorted(sessions, key=lambda session: session.date)

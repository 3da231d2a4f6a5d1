"""Plans for athletes who have said how their week should look."""

import pytest

from coach.planning.generator import generate_plan
from coach.records.calendar import weekday_of
from coach.records.profile import Profile
from tests.athletes import situation_of

RUNNER = {
    "age": 35,
    "hours_per_week": 8,
    "current_weekly_run_km": 40,
    "current_longest_run_min": 80,
    "recent_race": {"distance_km": 10, "time_s": 2700},
    "goal": {"type": "half_marathon", "date": "2027-04-11"},
}
RIDER = {
    "age": 35,
    "hours_per_week": 10,
    "primary_sport": "cycling",
    "ftp": 250,
    "current_weekly_ride_hours": 6,
    "goal": {"type": "cycling_event", "date": "2027-04-11", "distance_km": 150},
}
CLUB = {"name": "Club track", "day": "tuesday", "hard": True}
GROUP = {"name": "Group ride", "sport": "cycling", "day": "saturday", "duration_min": 180, "hard": True}


def plan_for(athlete, **fields):
    return generate_plan(situation_of(Profile(**athlete | fields)))


def loading(plan):
    return [week for week in plan.weeks if not week.recovery and week.phase != "taper"]


@pytest.mark.parametrize("day", ["monday", "wednesday", "saturday"])
@pytest.mark.parametrize(("athlete", "field"), [(RUNNER, "long_run_day"), (RIDER, "long_ride_day")])
def test_the_long_session_is_on_the_chosen_day(athlete, field, day):
    plan = plan_for(athlete, constraints={field: day})

    assert {weekday_of(w.date) for week in loading(plan) for w in week.workouts if w.kind == "long"} == {day}


@pytest.mark.parametrize(("fewest", "most"), [(2, 2), (3, 3), (4, 5), (6, 6), (7, 7)])
def test_rides_a_week(fewest, most):
    plan = plan_for(RIDER, constraints={"min_ride_days_per_week": fewest, "max_ride_days_per_week": most})

    assert all(fewest <= len(week.workouts) <= most for week in loading(plan))


@pytest.mark.parametrize("km", [30, 50, 65])
def test_the_biggest_week_is_the_one_asked_for(km):
    assert plan_for(RUNNER, constraints={"peak_weekly_run_km": km}).peak_run_km == pytest.approx(km, rel=0.05)


def test_a_club_night_takes_the_place_of_a_run_and_of_a_hard_session():
    four = {"min_run_days_per_week": 4, "max_run_days_per_week": 4}
    without, plan = plan_for(RUNNER, constraints=four), plan_for(RUNNER, constraints=four, regulars=[CLUB])

    for usual, week in zip(loading(without), loading(plan), strict=True):
        (club,) = [w for w in week.workouts if w.regular]
        assert (club.title, weekday_of(club.date), club.duration_min, club.hard) == (
            "Club track",
            "tuesday",
            60,
            True,
        )
        assert len(week.workouts) == 4
        quality, usual_quality = (
            sum(w.hard and w.kind != "long" for w in each.workouts) for each in (week, usual)
        )
        assert quality == max(1, usual_quality) + any(w.is_test for w in usual.workouts)


def test_a_group_ride_is_the_long_ride_and_grows_when_the_event_needs_more():
    rides = [
        w for week in loading(plan_for(RIDER, regulars=[GROUP])) for w in week.workouts if w.kind == "long"
    ]

    assert {(w.regular, weekday_of(w.date)) for w in rides} == {("Group ride", "saturday")}
    assert (rides[0].title, rides[0].duration_min) == ("Group ride", 180)
    assert rides[-1].duration_min == 270
    assert "Add 1 h 30 min easy" in rides[-1].purpose


def test_a_hard_regular_is_taken_easy_on_the_eve_of_the_race():
    parkrun = {"name": "parkrun", "day": "saturday", "duration_min": 25, "hard": True}

    eve = plan_for(RUNNER, regulars=[parkrun]).workouts[-2]

    assert (eve.title, eve.hard) == ("parkrun, taken easy", False)

"""Predictions and paces from races and from history alone."""

from datetime import date, timedelta

import pytest

from coach.athlete.history import history_of
from tests.builders.fit import fit_file, run
from tests.chat import activity

TODAY = date(2027, 1, 4)
HALF = {"distance_km": 21.0975, "time_s": 6300, "date": "2026-12-06"}


def ran(days_ago, km, minutes, **fields):
    return activity(f"{TODAY - timedelta(days_ago)}T09:00+01:00", minutes, distance_m=km * 1000, **fields)


def predicted(chat, *flags):
    return chat.cli("predict", "--json", *flags).json


@pytest.fixture
def unraced(chat):
    chat.with_profile(recent_race=None).add(*(ran(ago, 8, 46) for ago in (3, 10, 17, 24)))
    return chat


def test_the_marathon_follows_weekly_volume_in_predictions_and_zones(chat):
    result = predicted(chat.with_profile(recent_race=HALF, current_weekly_run_km=50))
    assert result["races"]["marathon"] == pytest.approx(14_018, abs=2)
    assert result["marathon_range_s"] == pytest.approx({"low": 0.94 * 14_018, "high": 1.07 * 14_018}, abs=3)
    assert "Marathon: 5:28-5:36/km" in chat.send("/zones")


def test_any_road_distance(chat):
    assert "16.1 km: 1:18:" in chat.with_profile().send("/predict 10 miles")
    assert predicted(chat, "--distance", "10 km")["asked"] == {"distance_km": 10, "time_s": 2820}
    assert "from 1 to 60 km" in chat.send("/predict 61k")
    longest = predicted(chat, "--distance", "60 km")
    assert longest["asked"]["time_s"] > longest["races"]["marathon"] * 60 / 42.195


def test_history_alone_gives_estimated_predictions_and_paces_but_scores_nothing(unraced):
    unraced.add(ran(100, 10, 50))
    result = predicted(unraced)
    assert (result["races"]["10k"], result["estimated"]) == (3000, True)
    assert "From your best recent run, 10k in 50:00" in unraced.send("/predict")
    assert "VDOT 40.0 (estimated)" in unraced.send("/zones")
    assert {each.load_method for each in unraced.athlete.transact(history_of).sessions} == {"rpe"}


@pytest.mark.parametrize(
    "odd",
    [
        ran(121, 10, 50),
        ran(5, 2.9, 13),
        ran(5, 10, 50, surface="treadmill"),
        ran(5, 10, 50, partial=True),
        ran(5, 10, 50, elapsed_s=3900),
        ran(5, 10, 38),
        ran(5, 30, 60),
    ],
)
def test_only_a_recent_whole_plausible_outdoor_run_counts(unraced, odd):
    before = predicted(unraced)["vdot"]
    unraced.add(odd)
    assert predicted(unraced)["vdot"] == before


def test_a_run_known_to_be_easy_is_not_taken_for_a_race(chat):
    chat.with_profile(recent_race=None).add(ran(3, 10, 60, rpe=3))
    assert predicted(chat)["races"]["10k"] == pytest.approx(55 * 60, abs=30)
    assert "It was easy, so this is a rough guess" in chat.send("/predict")
    assert chat.cli("zones", "--json").json["paces"]["threshold"]["high"] < 345


def test_a_newer_race_wins_over_an_older_and_faster_one(unraced):
    unraced.add(ran(90, 10, 45, race=True), ran(30, 10, 49, race=True))
    assert predicted(unraced)["races"]["10k"] == 49 * 60


def test_a_newer_race_wins_over_the_profiles_unless_it_was_jogged(chat):
    chat.with_profile().add(ran(60, 10, 44, race=True), ran(5, 5, 30, race=True, rpe=3))
    assert predicted(chat)["races"]["10k"] == 47 * 60
    chat.add(ran(30, 10, 45, race=True))
    assert predicted(chat)["races"]["10k"] == 45 * 60
    assert "Your paces still come from VDOT 43.0" in chat.send("/predict")


def test_a_downhill_race_counts_as_the_same_effort_on_the_flat(chat):
    chat.with_profile(races=[{"date": "2027-01-03", "distance_km": 10}])
    downhill = run(39, speed_ms=10_000 / 2340, altitude_m=lambda second: 900 - 600 * second / 2340, hr=175)
    assert "adjusted for its hills, points to a VDOT of 45.6" in chat.upload("race.fit", fit_file(downhill))
    assert predicted(chat)["vdot"] == 45.6
    chat.press("Use")
    assert "VDOT 45.6" in chat.send("/zones")


@pytest.mark.parametrize(
    ("minutes", "words"), [(105, "is on track"), (102, "is within reach"), (95, "is not on track")]
)
def test_the_goal_is_judged_against_the_prediction(chat, minutes, words):
    chat.with_profile(goal={"type": "half_marathon", "date": "2027-04-11", "target_time_s": 60 * minutes})
    assert words in chat.send("/predict")


def test_the_goal_says_how_it_has_moved(chat):
    chat.with_profile(goal={"type": "10k", "date": "2027-04-11"}).send("/plan new")
    chat.wait(days=30)
    assert "has not moved since Monday 4 January" in chat.send("/predict")
    chat.send("/profile race 10k in 45:30")
    assert "1:30 faster than on Monday 4 January" in chat.send("/predict")


def test_no_movement_is_claimed_from_before_the_first_result(chat):
    chat.with_profile(recent_race=HALF | {"date": "2027-01-02"})
    assert predicted(chat)["goal"]["earlier_s"] is None


def test_a_marathon_goal_is_judged_at_the_volume_that_the_plan_reaches(chat):
    chat.with_profile(goal={"type": "marathon", "date": "2027-05-09"}).send("/plan new")
    goal = predicted(chat)["goal"]
    assert goal["planned_weekly_run_km"] > 30
    assert goal["with_plan_s"] < goal["predicted_s"]

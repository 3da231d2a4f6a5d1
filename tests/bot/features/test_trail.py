"""A trail runner in the chat: the goal in words, predictions, the race plan, and reviews."""

import re
from datetime import date

import pytest

from coach.athlete.history import history_of
from coach.athlete.schedule import current_plan
from coach.language.goals import UnclearGoalError, read_goal
from coach.records.profile import Goal, Profile
from coach.training.offers import vdot_offer
from tests.athletes import MONDAY
from tests.chat import activity

HALF = {"distance_km": 21.0975, "time_s": 6300, "date": "2026-11-15"}
FIFTY = {"type": "trail", "date": "2027-05-22", "distance_km": 50, "ascent_m": 2000}


@pytest.fixture
def runner(chat):
    fitness = {"current_weekly_run_km": 50, "current_longest_run_min": 110, "recent_race": HALF}
    chat.with_profile(goal=FIFTY, hours_per_week=9, **fitness).send("/plan new")
    return chat


@pytest.mark.parametrize(
    ("words", "kind", "km", "ascent_m"),
    [
        ("50k with 2,000 m of climb", "trail", 50, 2000),
        ("50km 2000m D+ on 22 May", "trail", 50, 2000),
        ("25k trail, 1200m", "trail", 25, 1200),
        ("100 miler with 18,000 ft of gain in 28 hours", "trail", 160.934, 5486.4),
        ("50 miles 10k ft of vert", "trail", 80.467, 3048),
        ("50k trail elevation gain 2500 in 7:30", "trail", 50, 2500),
        ("signed up 50k ultra on 22 may", "trail", 50, None),
        ("50k road race", "road_race", 50, None),
        ("marathon with 200m of climb", "marathon", None, None),
        ("5000m race", "5k", None, None),
    ],
)
def test_a_goal_in_words(words, kind, km, ascent_m):
    goal = read_goal(words, Profile(), MONDAY)
    assert (goal.type, goal.distance_km, goal.ascent_m) == (kind, km, ascent_m)


@pytest.mark.parametrize(
    "words", ["50k", "an ultra", "200 mile ultra", "120 km stage race", "backyard ultra"]
)
def test_what_is_unclear_or_unplanned_is_never_taken_silently(words):
    with pytest.raises(UnclearGoalError):
        read_goal(words, Profile(), MONDAY)


@pytest.mark.parametrize(
    ("answers", "fields"),
    [
        (["yes", "6500 ft"], {"type": "trail", "ascent_m": 1981.2}),
        (["trail, 1500 m up"], {"type": "trail", "ascent_m": 1500}),
        (["yes", "no idea"], {"type": "trail"}),
        (["road"], {"type": "road_race"}),
    ],
)
def test_a_bare_50k_is_asked_about_and_so_is_its_climb(chat, answers, fields):
    assert "on trails?" in chat.with_profile().send("/goal 50k on 22 May")
    for answer in answers:
        chat.send(answer)
    chat.press("Accept")
    assert chat.athlete.transact(current_plan).goal == Goal(date="2027-05-22", distance_km=50, **fields)


def test_a_new_target_keeps_the_race_and_its_climb(runner):
    assert "2,000 m of climb on Saturday 22 May 2027, in 7:15:00" in runner.send("/goal 50k in 7:15")


def test_no_hills_is_not_taken_for_hills(runner):
    assert "either of the others" in runner.send("/profile hills no hills here")
    assert "Climbs on: stairs" in runner.send("/profile hills no hills, only stairs")


def test_the_prediction_goes_by_effort_kilometres_and_the_race_plan_by_effort(runner):
    predicted = runner.cli("predict", "--json").json
    expected_s = predicted["races"]["marathon"] * (70 / 42.195) ** 1.34
    assert predicted["goal"]["predicted_s"] == pytest.approx(expected_s, abs=2)
    plan = runner.cli("race", "--json").json
    assert plan["target_s"] == predicted["goal"]["with_plan_s"] == plan["splits"][-1]["elapsed_s"]
    assert 30 <= plan["fuel"]["carbs_g_per_h"] <= 60
    assert "hike what is steeper" in runner.send("/race")


@pytest.mark.parametrize("logged", ["run 9k 100 min 600m up rpe 6", "hike 9k 100 min 600m up rpe 4"])
def test_a_slow_day_in_the_hills_completes_the_long_run_and_is_not_scolded(runner, logged):
    runner.go_to("2027-01-09T15:00:00+01:00")
    runner.send(f"/log {logged}")
    review = runner.send("/last")
    assert "Planned: Long run" in review and "You climbed 600 m" in review
    assert "Ease off" not in review and "gentler" not in review


def test_a_hike_can_be_added(runner):
    assert "brisk hike, uphill" in runner.send("/add friday power hike 45 min")


@pytest.mark.parametrize(
    ("km", "minutes", "ascent_m", "is_offered"),
    [(42.195, 260, None, False), (15, 110, 700, False), (10, 56, None, True), (42.195, 190, None, True)],
)
def test_a_marathon_or_a_hilly_race_never_offers_slower_paces(chat, km, minutes, ascent_m, is_offered):
    chat.with_profile(recent_race=HALF)
    chat.add(activity("2027-01-03T09:00+01:00", minutes, distance_m=1000 * km, ascent_m=ascent_m, race=True))
    offer = chat.athlete.transact(lambda context: vdot_offer(history_of(context), context.profile, (), None))
    assert bool(offer) == is_offered


def test_a_typed_climb_may_have_a_comma(runner):
    runner.go_to("2027-01-09T15:00:00+01:00")
    assert "You climbed 1,100 m" in runner.send("/log run 14k 2h20 1,100m of climb")


def test_a_week_shows_its_climb(runner):
    assert re.search(r"Planned: .*, \d+ m of climb", runner.send("/week"))


@pytest.mark.parametrize(
    ("words", "ascent_m"),
    [
        ("25k trail on 7 March, 1,200 m of climb", 1200),
        ("25k with 900m D+ on 7 March", 900),
        ("25k trail race on 7 March", 1000),
        ("25k on 7 March", None),
    ],
)
def test_a_trail_tune_up_has_its_climb_and_goes_by_effort(runner, words, ascent_m):
    runner.send(f"/goal tune-up {words}")
    runner.send("yes")

    [race] = current_plan(runner.athlete.read_only()).workouts_on(date(2027, 3, 7))
    assert (race.kind, race.distance_km) == ("race", 25)
    assert race.ascent_m == (ascent_m and pytest.approx(ascent_m, abs=10))
    assert (race.flat_steps[0].pace_s_per_km is None) == bool(ascent_m)
    assert ("of climb" in runner.send("/race 7 March")) == bool(ascent_m)


def test_a_done_week_shows_its_climb(runner):
    runner.add(activity("2027-01-04T06:00+01:00", 70, distance_m=10_000, ascent_m=420))

    assert "Done: 1 h 10 min, 10 km running, 420 m of climb" in runner.send("/week")

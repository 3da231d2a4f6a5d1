import csv
from itertools import pairwise
from statistics import median

import pytest

from coach.records.profile import Profile
from coach.records.units import KM_PER_MILE
from coach.training.performance import predicted_time_s, vdot_of
from coach.training.predictions import (
    HALF_KM,
    MARATHON_KM,
    at_volume,
    goal_pace,
    marathon_range_s,
    race_time_s,
)
from coach.training.thresholds import thresholds_of, zones_for


def marathon_s(km, time_s, weekly_km):
    return race_time_s(vdot_of(km, time_s), MARATHON_KM, weekly_km, km)


def zones_of(weekly_km):
    profile = Profile(recent_race={"distance_km": HALF_KM, "time_s": 6300})
    return at_volume(zones_for(profile, thresholds_of(profile)), weekly_km)


def test_a_1_45_half_on_50_km_a_week_gives_the_models_marathon():
    assert round(marathon_s(HALF_KM, 6300, 50)) == 14_018


def test_no_volume_makes_the_marathon_faster_than_its_vdot():
    assert race_time_s(43, MARATHON_KM, 250, HALF_KM) == predicted_time_s(43, MARATHON_KM)


def test_a_marathon_predicts_itself():
    assert round(marathon_s(MARATHON_KM, 12_600, 40)) == 12_600


@pytest.mark.parametrize("from_km", [None, 5, HALF_KM, 30, MARATHON_KM])
def test_pace_slows_with_distance_and_has_no_step(from_km):
    paces = [race_time_s(45, km, 30, from_km) / km for km in range(3, 51)]
    assert all(1 < after / before < 1.025 for before, after in pairwise(paces))


def test_volume_moves_marathon_pace_and_no_other():
    low, high = zones_of(50).paces, zones_of(80).paces
    assert low.marathon.middle == round(14_018 / MARATHON_KM) > high.marathon.middle
    assert low.replace(marathon=high.marathon) == high


def test_goal_pace_is_the_predicted_one_or_a_slower_target():
    zones = zones_of(50)
    assert goal_pace(zones, MARATHON_KM, 3 * 3600).middle == 332
    assert goal_pace(zones, MARATHON_KM, 4 * 3600).middle == 341
    assert goal_pace(zones, HALF_KM).middle == 299
    assert goal_pace(zones_for(Profile(), thresholds_of(Profile())), 10, 3000) is None


@pytest.mark.parametrize(("column", "km"), [("half_s", HALF_KM), ("10k_s", 10), ("5k_s", 5)])
def test_the_marathons_of_the_vickers_survey(samples, column, km):
    with (samples / "races" / "vickers.csv").open() as file:
        rows = [row for row in csv.DictReader(file) if row[column]]
    errors_min, held = [], 0
    for row in rows:
        predicted_s = marathon_s(km, float(row[column]), float(row["miles_a_week"]) * KM_PER_MILE)
        span, real_s = marathon_range_s(predicted_s, km), float(row["marathon_s"])
        errors_min.append((predicted_s - real_s) / 60)
        held += span.low <= real_s <= span.high
    print(len(rows), median(errors_min), median(map(abs, errors_min)), held / len(rows))
    assert abs(median(errors_min)) < 3
    assert 0.7 <= held / len(rows) <= 0.9


def test_pace_falls_away_past_the_marathon():
    marathon_s = race_time_s(45, 42.195, 60, 10)
    assert race_time_s(45, 42.2, 60, 10) == pytest.approx(marathon_s, rel=0.001)
    assert race_time_s(45, 60, 60, 10) == pytest.approx(1.603 * marathon_s, rel=0.001)

from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from coach.records.profile import RACE_KM, Profile
from coach.training.performance import paces_for, predicted_time_s, vdot_of
from coach.training.thresholds import thresholds_of, zones_for


def zones_of(**fields):
    profile = Profile(**fields)
    return zones_for(profile, thresholds_of(profile))


def upper_bounds(table):
    return [zone.high for zone in table[:-1]]


@pytest.mark.parametrize(("km", "minutes", "vdot"), [(10, 47, 43.0), (5, 25, 38.3), (42.195, 180, 53.5)])
def test_vdot_matches_the_published_tables(km, minutes, vdot):
    assert round(vdot_of(km, minutes * 60), 1) == vdot


def test_paces_at_vdot_43():
    paces = {name: (pace.low, pace.high) for name, pace in paces_for(43)}
    assert paces == {
        "easy": (335, 376),
        "marathon": (304, 312),
        "threshold": (284, 292),
        "interval": (261, 269),
        "repetition": (246, 254),
    }


@given(st.floats(15, 90))
def test_a_predicted_time_gives_back_its_vdot(vdot):
    for km in RACE_KM.values():
        assert vdot_of(km, predicted_time_s(vdot, km)) == pytest.approx(vdot, abs=0.1)


@given(st.floats(15, 90))
def test_each_pace_is_faster_than_the_one_before(vdot):
    assert all(slower.middle > faster.middle for (_, slower), (_, faster) in pairwise(paces_for(vdot)))


def test_zones_follow_ftp_and_threshold_hr():
    zones = zones_of(ftp=200, lthr=200)
    assert upper_bounds(zones.power_w) == [120, 160, 180, 220]
    assert upper_bounds(zones.run_hr) == [170, 180, 190, 200]
    assert upper_bounds(zones.ride_hr) == [162, 180, 188, 200]
    seven = zones_of(ftp=200, zones={"seven_power_zones": True})
    assert upper_bounds(seven.power_w) == [110, 150, 180, 210, 240, 300]


def test_an_athletes_own_zone_2_wins(chat):
    chat.with_profile(ftp=250, zones={"run_hr": [120, 138, 150, 165], "power_w": [110, 170, 210, 260]})
    card = chat.send("/zones")
    assert "Z2 Endurance: 120-138 bpm" in card
    assert "Z2 Endurance: 110-170 W" in card


def test_what_is_unknown_is_estimated_and_marked():
    thresholds = zones_of(age=40).thresholds
    assert (thresholds.max_hr, thresholds.lthr, thresholds.resting_hr) == (180, 162, 60)
    assert set(thresholds.estimated) == {"max_hr", "lthr", "resting_hr"}


def test_a_max_hr_guessed_from_age_never_falls_under_a_known_threshold():
    assert zones_of(age=60, lthr=165).thresholds.max_hr == 183


def test_an_impossible_race_gives_no_paces():
    assert zones_of(recent_race={"distance_km": 10, "time_s": 47}).paces is None


def test_predictions_reach_the_command_line_and_use_the_athletes_units(chat):
    result = chat.with_profile(units="imperial").cli("predict", "--json").json
    assert (result["vdot"], result["races"]["10k"]) == (43.0, 2820)
    assert "10k: 47:00 (7:34/mi)" in chat.send("/predict")


def test_without_a_race_predictions_are_null_and_the_way_to_get_them_is_named(chat):
    result = chat.with_profile(recent_race=None).cli("predict", "--json").json
    assert result["vdot"] is None
    assert result["races"] == dict.fromkeys(RACE_KM)
    assert "recent race" in chat.send("/predict")

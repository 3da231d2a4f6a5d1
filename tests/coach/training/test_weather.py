import pytest

from coach.records.weather import Hour
from coach.records.workout import Repeat, Step, Workout
from coach.records.zones import Range
from coach.training.weather import LIMITS, dew_point_c, eased_targets, for_one_at_risk, rating_of

PACE = Range(low=200, high=300)


def with_sum(sum_f):
    """An hour whose dew point is 4 °F under its temperature."""
    return Hour(0, *((sum_f / 2 + side - 32) * 5 / 9 for side in (2, -2)))


def workout(*steps):
    return Workout(id="w", date="2027-01-05", sport="running", kind="x", title="x", purpose="x", steps=steps)


def step(effort, **targets):
    return Step(effort=effort, duration_s=300, intensity=1, **targets)


@pytest.mark.parametrize(
    ("sum_f", "slower_pct"),
    [(60, 0), *zip(range(100, 181, 10), (0, 0.5, 1, 2, 3, 4.5, 6, 8, 10), strict=True), (155, 5.25)],
)
def test_the_slowing_follows_temperature_and_dew_point(sum_f, slower_pct):
    rating = rating_of(with_sum(sum_f))
    assert (rating.slower_pct, LIMITS[rating.level]) == (pytest.approx(slower_pct), "none")


@pytest.mark.parametrize(
    ("hour", "limit", "cause"),
    [
        (with_sum(181), "easy_only", "heat"),
        (Hour(0, 36, -5), "easy_only", "heat"),
        (Hour(0, 41, -5), "indoors", "heat"),
        (Hour(0, -15), "none", None),
        (Hour(0, -15.5), "easy_only", "cold"),
        (Hour(0, -30), "indoors", "cold"),
        (Hour(0, 10, air_quality=100), "none", None),
        (Hour(0, 10, air_quality=101), "easy_only", "air"),
        (Hour(0, 30, air_quality=150), "easy_only", "air"),
        (Hour(0, 10, air_quality=151), "indoors", "air"),
        (Hour(0, 36, hazard="thunder"), "indoors", "thunder"),
        (Hour(0, None, hazard="ice"), "indoors", "ice"),
    ],
)
def test_what_each_kind_of_weather_allows(hour, limit, cause):
    assert (LIMITS[rating_of(hour).level], rating_of(hour).cause) == (limit, cause)


def test_one_at_risk_goes_indoors_sooner():
    assert [LIMITS[for_one_at_risk(rating_of(with_sum(each))).level] for each in (150, 160)] == [
        "none",
        "indoors",
    ]


def test_repeats_slow_by_half_as_much_and_power_falls():
    repeats = Repeat(times=5, steps=[step("interval", pace_s_per_km=PACE), step("recovery", role="recovery")])
    planned = workout(step("easy", pace_s_per_km=PACE), repeats, step("tempo", power_w=PACE))
    targets = eased_targets(planned, rating_of(with_sum(160)))
    assert [each.pace_s_per_km or each.power_w for each in targets] == [
        Range(low=212, high=318),
        Range(low=206, high=309),
        Range(low=188, high=282),
    ]
    assert [each.effort for each in eased_targets(planned, rating_of(with_sum(185)))] == ["easy"]


def test_the_dew_point_follows_from_the_humidity():
    assert dew_point_c(30, 70) == pytest.approx(23.9, abs=0.1)
    assert dew_point_c(20, 100) == pytest.approx(20)

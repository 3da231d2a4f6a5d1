import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from coach.analysis.activity_curves import seconds_in_zones
from coach.analysis.best_efforts import best_efforts, fastest_stretch
from coach.analysis.efficiency import decoupling_pct, efficiency_factor
from coach.analysis.power import critical_power, power_curve, weighted_power_w
from coach.records.recording import Streams
from tests.coach.analysis.test_streams import HOUR, blocks, riding, running

readings = st.one_of(st.integers(0, 900).map(float), st.just(np.nan))
steps_s = st.sampled_from([1, 1, 1, 1, 3, 40])


@given(st.lists(readings, max_size=60), st.sets(st.integers(1, 900), max_size=6).map(sorted))
def test_zone_times_match_a_count_and_add_up_to_the_recorded_time(values, bounds):
    found = seconds_in_zones(np.array(values), bounds)
    edges = zip([0, *bounds], [*bounds, np.inf], strict=True)
    assert list(found.seconds) == [sum(low <= value < high for value in values) for low, high in edges]
    assert sum(found.seconds) + found.missing_s == len(values)


@given(st.lists(st.tuples(steps_s, readings), min_size=2, max_size=40))
def test_the_power_curve_equals_brute_force_with_pauses_as_zero(samples):
    time_s, power_w = np.cumsum([step for step, _ in samples]), np.array([watts for _, watts in samples])
    each_second = np.zeros(time_s[-1] - time_s[0] + 1)
    each_second[time_s - time_s[0]] = np.nan_to_num(power_w)
    expected = {
        length: max(each_second[at : at + length].mean() for at in range(each_second.size - length + 1))
        for length in (1, 5, 20, 60)
        if length <= each_second.size
    }
    assert power_curve(Streams(time_s, power_w=power_w), (1, 5, 20, 60)) == pytest.approx(expected)


@given(st.lists(st.integers(0, 900), min_size=30, max_size=70))
def test_weighted_power_equals_its_definition(watts):
    means = [sum(watts[at : at + 30]) / 30 for at in range(len(watts) - 29)]
    streams = Streams(np.arange(len(watts)), power_w=np.array(watts, dtype=float))
    assert weighted_power_w(streams) == pytest.approx((sum(mean**4 for mean in means) / len(means)) ** 0.25)


def test_critical_power_is_recovered_from_efforts_that_follow_the_model():
    curve = {seconds: 260 + 18_000 / seconds for seconds in (180, 300, 600, 1200)} | {5: 900, 3600: 200}
    fit = critical_power(curve)
    assert (fit.power_w, fit.w_prime_j) == pytest.approx((260, 18_000))


@pytest.mark.parametrize(
    "curve",
    [
        {180: 200, 300: 200, 1200: 200},
        {180: 360, 1200: 275},
        {180: 360, 240: 335, 300: 320},
        {180: 700, 300: 500, 1200: 200},
        {180: 300, 300: 298, 600: 295, 720: 220, 1200: 215},
    ],
)
def test_an_implausible_critical_power_is_refused(curve):
    assert critical_power(curve) is None


@given(st.lists(st.tuples(steps_s, st.integers(0, 6)), min_size=2, max_size=30), st.integers(1, 40))
def test_the_fastest_stretch_equals_brute_force(steps, length_m):
    time_s, distance_m = np.cumsum(np.array(steps, dtype=float), axis=0).T
    leaves, arrives = {}, {}
    for index in range(1, len(steps)):
        metres = range(int(distance_m[index - 1]), int(distance_m[index]) + 1)
        for metre, time in zip(metres, np.linspace(*time_s[index - 1 : index + 1], len(metres)), strict=True):
            leaves[metre] = time
            arrives.setdefault(metre, time)
    expected = [arrives[metre + length_m] - leaves[metre] for metre in leaves if metre + length_m in arrives]
    found = fastest_stretch(time_s, distance_m, length_m)
    assert (found and found[0]) == (pytest.approx(min(expected)) if expected else None)


def test_best_efforts_find_the_fast_kilometre():
    efforts = {each.name: each for each in best_efforts(running(blocks((600, 3), (250, 4), (600, 3))))}
    assert list(efforts) == ["400 m", "800 m", "1 km", "1 mile", "3 km"]
    assert (efforts["1 km"].duration_s, efforts["1 km"].start_s) == pytest.approx((250, 599))


@pytest.mark.parametrize("jump", [(1, 300), (4, 40), (8, 11)])
def test_a_gps_jump_sets_no_record(jump):
    assert best_efforts(running(blocks((600, 3), jump, (600, 3))))[0].duration_s == pytest.approx(400 / 3)


def test_decoupling_is_the_fall_in_output_per_beat_between_the_halves():
    streams = riding(np.full(3600, 210), hr=blocks((600, 110), (1500, 140), (1500, 150)))
    assert decoupling_pct(streams, "cycling") == pytest.approx(100 * (1 - 140 / 150))
    assert efficiency_factor(streams, "cycling") == pytest.approx(210 / 145)


def test_a_runs_efficiency_is_metres_a_minute_per_beat():
    assert efficiency_factor(running(np.full(1800, 3.0), hr=np.full(1800, 144)), "running") == pytest.approx(
        1.25
    )


def test_short_uneven_or_strapless_sessions_have_no_decoupling():
    hr = np.full(3600, 140)
    short, strapless = riding(np.full(2400, 200), hr=hr[:2400]), riding(np.full(3600, 200))
    uneven = riding(np.where(HOUR < 2000, 250, 120), hr=hr)
    assert [decoupling_pct(streams, "cycling") for streams in (short, strapless, uneven)] == [None] * 3

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from coach.analysis.grade import ascent_m, cost_ratio
from coach.analysis.power import weighted_power_w
from coach.analysis.streams import Samples, to_streams
from coach.analysis.summary import HR_STEPS, MOST_BINS, histogram, summarize

HOUR = np.arange(3600)


def running(speed_ms, altitude_m=None, **channels):
    distance_m = np.cumsum(speed_ms) - speed_ms[0]
    samples = Samples(np.arange(len(speed_ms)), distance_m=distance_m, altitude_m=altitude_m, **channels)
    return to_streams(samples, "running")


def riding(power_w, **channels):
    return to_streams(Samples(np.arange(len(power_w)), power_w=power_w, **channels), "cycling")


def blocks(*parts):
    return np.concatenate([np.full(seconds, float(level)) for seconds, level in parts])


def run_summary(streams):
    return summarize(streams, "running", streams.time_s.size)


def test_a_gap_under_25_seconds_is_filled_and_a_longer_one_is_a_pause():
    times = [*range(10), 33, *range(58, 68)]
    streams = to_streams(Samples(times, hr=[100] * 10 + [124] * 11), "running")
    assert streams.time_s.tolist() == [*range(34), *range(58, 68)]
    assert streams.hr[21] == 112


def test_zero_watts_is_data_and_zero_heart_rate_is_missing():
    streams = riding(blocks((60, 200), (60, 0), (60, 200)), hr=blocks((60, 140), (60, 0), (60, 140)))
    assert streams.power_w[90] == 0
    assert np.isnan(streams.hr).sum() == 60


def test_lists_with_holes_and_channels_of_the_wrong_length_are_accepted():
    streams = to_streams(Samples([0, 1, 2], hr=[120, None, 124], power_w=[5]), "cycling")
    assert (streams.hr.tolist(), streams.power_w) == ([120, 122, 124], None)


def test_an_hour_sampled_every_six_seconds_matches_one_sampled_every_second():
    power_w = 200 + 80 * np.sin(HOUR / 70)
    sparse = to_streams(Samples(HOUR[::6], power_w=power_w[::6]), "cycling")
    assert sparse.time_s.size == pytest.approx(3600, abs=6)
    assert weighted_power_w(sparse) == pytest.approx(weighted_power_w(riding(power_w)), rel=0.002)


def test_a_distance_counter_that_restarts_with_each_lap_keeps_rising():
    streams = to_streams(Samples(HOUR[:900], distance_m=3 + HOUR[:900] % 300 * 3), "running")
    assert streams.distance_m[-1] == pytest.approx(2700, abs=10)


def test_minettis_cost_is_clamped_and_floored():
    ratios = cost_ratio(np.array([0, 0.1, -0.1, 0.45, 0.9]))
    assert ratios == pytest.approx([1, 1.658, 0.85, 5.396, 5.396], abs=0.001)


def test_a_steady_climb_counts_as_its_flat_equivalent():
    streams = running(np.full(3600, 2.0), altitude_m=HOUR * 0.2)
    assert run_summary(streams).avg_graded_speed_ms == pytest.approx(2 * 1.658, rel=0.005)
    assert ascent_m(streams) == pytest.approx(720, abs=3)


def test_noisy_altitude_does_not_make_a_flat_run_hilly():
    streams = running(np.full(3600, 3.0), altitude_m=100 + np.random.default_rng(1).normal(0, 3, 3600))
    assert run_summary(streams).avg_graded_speed_ms == pytest.approx(3, rel=0.01)


def test_standing_with_the_timer_running_changes_no_load():
    drifting = 100 + np.clip(HOUR - 1500, 0, 600) / 20
    summary = run_summary(running(blocks((1500, 3), (600, 0), (1500, 3)), altitude_m=drifting))
    assert 3600 * summary.avg_graded_speed_ms**2 == pytest.approx(3000 * 3**2, rel=0.005)


def test_a_short_heart_rate_spike_is_not_a_sustained_peak():
    hr = blocks((600, 150), (3, 230), (600, 150), (120, 180))
    assert summarize(riding(np.full(hr.size, 200), hr=hr), "cycling", hr.size).sustained_peak_hr == 180


@given(st.lists(st.integers(25, 240), min_size=1, max_size=150))
def test_a_histogram_is_short_and_keeps_every_second(readings):
    found = histogram(np.array(readings, dtype=float), HR_STEPS)
    middles = found.first + found.step * (np.arange(len(found.seconds)) + 0.5)
    assert sum(found.seconds) == len(readings) and len(found.seconds) <= MOST_BINS
    slack = 215 / len(readings) if len(readings) > 100 else 0
    assert abs(np.average(middles, weights=found.seconds) - np.mean(readings)) <= found.step / 2 + 2 * slack


def wander(seed, size, spread, seconds):
    """Noise that changes over about `seconds`."""
    points = np.random.default_rng(seed).normal(0, spread, size // seconds + 2)
    return np.interp(np.arange(size) / seconds, np.arange(points.size), points)


@pytest.mark.parametrize(
    "work",
    [
        [(180, 4.0), (120, 2.4)] * 5,
        [(85, 4.6), (90, 0)] * 8,
        [(36, 5.5), (90, 1.3)] * 8,
        [(600, 3.8), (120, 2.6)] * 2,
        [(60, 4.2), (60, 2.6), (120, 4.1), (90, 2.6), (240, 4.0), (120, 2.6), (120, 4.1)],
    ],
)
def test_repeats_in_a_run_are_interval_work(work):
    speed_ms = blocks((720, 2.9), *work, (600, 2.8))
    assert run_summary(running(speed_ms * (1 + wander(1, speed_ms.size, 0.03, 5)))).has_intervals


@pytest.mark.parametrize("seed", range(8))
def test_hills_stops_walk_breaks_and_strides_are_not_interval_work(seed):
    noise = 1 + wander(seed, 3600, 0.06, 8)
    slope = 0.07 * np.sin(HOUR / (40 + 15 * seed))
    by_effort = 2.9 / cost_ratio(slope) ** 0.6 * noise
    easy_runs = [
        running(by_effort, altitude_m=200 + np.cumsum(slope * by_effort)),
        running(blocks(*[(200, 3), (40, 0)] * 15) * noise),
        running(blocks(*[(120, 2.5), (120, 1.4)] * 15) * noise),
        running(blocks((3000, 2.9), *[(20, 5), (80, 2.5)] * 6) * noise),
    ]
    assert [run_summary(streams).has_intervals for streams in easy_runs] == [False] * 4


@pytest.mark.parametrize("work", [[(240, 290), (180, 120)] * 5, [(1200, 240), (300, 120)] * 2])
def test_repeats_in_a_ride_are_interval_work(work):
    power_w = blocks((900, 150), *work, (600, 130))
    streams = riding(power_w * (1 + wander(2, power_w.size, 0.06, 3)))
    assert summarize(streams, "cycling", power_w.size).has_intervals


@pytest.mark.parametrize("seed", range(12))
def test_coasting_and_rolling_roads_are_not_interval_work(seed):
    power_w = np.maximum(0, 165 + wander(seed, 7200, 35, 90) + wander(seed + 50, 7200, 40, 4))
    power_w[wander(seed + 99, 7200, 1, 25) > 0.8] = 0
    assert not summarize(riding(power_w), "cycling", 7200).has_intervals

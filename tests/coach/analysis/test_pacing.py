import random

import numpy as np
import pytest

from coach.analysis.grade import pace_factor
from coach.analysis.pacing import Rider, Runner, ride_speed_ms
from coach.analysis.terrain import terrain_of
from coach.records.race import Course


def terrain(heights, km):
    return terrain_of(Course(name="", length_m=1000 * km, heights_m=heights), km)[0]


def test_the_grade_factors():
    factors = pace_factor(np.array([-10, -5, 0, 5, 10.0]))
    assert factors == pytest.approx([0.870, 0.883, 1, 1.223, 1.550], abs=0.001)


@pytest.mark.parametrize(
    ("watts", "percent", "cda"), [(200, 0, 0.32), (200, 0, 0.25), (250, 8, 0.32), (50, -3, 0.32)]
)
def test_a_riders_speed_solves_the_power_equation(watts, percent, cda):
    [speed] = ride_speed_ms(np.array([watts]), np.array([percent]), 80, cda, np.array([1.225]))
    slope = np.arctan(percent / 100)
    force = 80 * 9.81 * (np.sin(slope) + 0.005 * np.cos(slope)) + 0.5 * 1.225 * cda * speed**2
    assert speed * force == pytest.approx(0.975 * watts)


def test_a_rider_adds_power_uphill_and_descends_no_faster_than_the_cap():
    course = terrain([*[100] * 200, *range(100, 500, 4), *range(500, 100, -4)], 20)
    pacing = Rider(course, 1000, 70).pacing(3300)
    flat, up, down = (pacing.splits[at] for at in (5, 12, 17))
    assert 1.05 <= up.power_w / flat.power_w <= 1.11
    assert (down.power_w, round(3600 / down.pace_s_per_km)) == (0, 55)


def test_a_runner_starts_carefully_and_hikes_only_what_is_steep():
    heights = [*[0] * 80, *range(0, 100, 5), *range(100, 0, -5), *range(0, 200, 10), *[200] * 61]
    pacing = Runner(terrain(heights, 10), 1000).pacing(3600)
    assert pacing.splits[0].pace_s_per_km / pacing.splits[1].pace_s_per_km == pytest.approx(1.02, abs=0.001)
    assert [climb.hike for climb in pacing.climbs] == [False, True]


def test_noise_in_the_heights_is_no_hill():
    draw = random.Random(3)
    assert Runner(terrain([draw.uniform(99, 101) for _ in range(201)], 10), 1000).hill_factor < 1.002


@pytest.mark.parametrize("count", [150, pytest.param(2000, marks=pytest.mark.slow)])
def test_splits_add_up_to_the_target_on_any_course(count):
    draw = random.Random(18)
    for _ in range(count):
        rides, split_m = draw.random() < 0.4, draw.choice([1000, 1609.344])
        km = draw.choice(
            [draw.uniform(1, 200 if rides else 60), draw.randint(1, 40) + draw.choice([0, 0.02])]
        )
        rises = [draw.gauss(0, draw.choice([0.5, 5, 40])) for _ in range(draw.choice([0, 2, 30, 600]))]
        course = Course(
            name="",
            length_m=max(200, 1000 * km * draw.choice([1, 1.02, 0.9, 0.25, 0.5, 3])),
            heights_m=np.clip(1000 + np.cumsum(rises), -400, 8000).tolist(),
            is_loop=draw.random() < 0.5,
        )
        ground, target_s = (
            terrain_of(course, km)[0],
            round(km * draw.uniform(*(80, 300) if rides else (170, 900))),
        )
        splits = (Rider(ground, split_m, 70) if rides else Runner(ground, split_m)).pacing(target_s).splits
        lengths = np.diff([0, *(each.end_km for each in splits)])
        assert splits[-1].end_km == pytest.approx(km, abs=1e-4)
        assert splits[-1].elapsed_s == target_s
        assert all(lengths > 0)
        assert np.cumsum(lengths * [each.pace_s_per_km for each in splits]) == pytest.approx(
            [each.elapsed_s for each in splits], abs=1.5
        )

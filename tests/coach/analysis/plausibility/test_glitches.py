"""Each kind of glitch, at seeded places and sizes, against the same session without it."""

from dataclasses import replace

import numpy as np
import pytest

from tests.coach.analysis.plausibility import sessions
from tests.coach.analysis.plausibility.sessions import judged, repeats, ride, run

ALL, NO_HR, NO_CADENCE, NEITHER = (), ("hr",), ("cadence",), ("hr", "cadence")
GLITCHES = [
    (run, sessions.left_running, [ALL, NO_HR, NO_CADENCE, NEITHER]),
    (ride, sessions.left_running, [ALL, ("power",), ("power", "hr"), ("power", *NEITHER)]),
    (run, sessions.driven, [ALL, NO_HR, NO_CADENCE, NEITHER]),
    (ride, sessions.driven, [ALL, ("power",), ("power", "cadence"), ("power", *NEITHER)]),
    (run, sessions.gps_wander, [ALL, NO_HR, NO_CADENCE]),
    (run, sessions.gps_jump, [ALL, NEITHER]),
    (run, sessions.altitude_noise, [ALL, NEITHER]),
    (run, sessions.cadence_lock, [ALL]),
    (ride, sessions.power_burst, [ALL, NO_HR, NEITHER]),
    (ride, sessions.meter_dies, [ALL, NO_CADENCE]),
    (ride, sessions.dropouts, [ALL, NO_HR]),
]
SEEDS = [range(12), pytest.param(range(12, 150), marks=pytest.mark.slow)]


@pytest.mark.parametrize("seeds", SEEDS)
@pytest.mark.parametrize(
    ("make", "glitch", "sensors"), GLITCHES, ids=lambda value: getattr(value, "__name__", "")
)
def test_a_glitch_leaves_load_within_15_percent_and_sets_no_record(make, glitch, sensors, seeds):
    for seed in seeds:
        rng = np.random.default_rng(seed)
        session = make(rng).without(*sensors[seed % len(sensors)])
        clean, found = judged(session), judged(glitch(rng, session))
        # With no meter the load comes from heart rate, which is another method with its own answer.
        loads = [
            clean.load,
            *([judged(session.without("power")).load] if glitch is sessions.meter_dies else []),
        ]
        assert not clean.doubts, seed
        assert any(found.load == pytest.approx(load, rel=0.15) for load in loads), seed
        for metres, time_s in found.best_time.items():
            assert time_s >= 0.97 * clean.best_time.get(metres, 0), (seed, metres)
        for seconds, watts in found.best_power.items():
            assert watts <= 1.03 * clean.best_power.get(seconds, watts), (seed, seconds)
        assert found.peak_hr <= clean.peak_hr + 3, seed
        assert found.hard == clean.hard, seed


def descent(rng):
    session, size = ride(rng), int(rng.integers(300, 900))
    speed, at = np.full(size, rng.uniform(16, 25)), session.size // rng.integers(1, 3)
    heights = session.altitude[at - 1] - np.cumsum(0.08 * speed)
    resting = np.round(sessions.lagged(np.full(size, 85), 135))
    values = {
        "speed": speed,
        "hr": resting,
        "cadence": np.zeros(size),
        "power": np.zeros(size),
        "altitude": heights,
    }
    lower = session.with_values("altitude", at, session.altitude[at:] + heights[-1] - heights[0])
    return lower.with_inserted(at, **values)


def hundred_miler(rng):
    session = run(rng, np.linspace(0.62, 0.3, 30 * 3600), vdot=45, hills_m=10)
    for at in range(session.size - 9000, 0, -18_000):
        session = session.with_inserted(at, speed=np.zeros(900), cadence=np.zeros(900), hr=np.full(900, 85))
    return session


def standing_rests(rng):
    session = run(rng, repeats(10, 40, 1.45, 180, 0.0))
    return replace(session, cadence=np.where(session.speed < 1, 0, session.cadence))


EXTREMES = {
    "an elite's 10k": lambda rng: run(rng, np.full(28 * 60, 1.04), vdot=79, hills_m=0),
    "an elite's repeats": lambda rng: run(rng, repeats(12, 60, 1.25, 60, 0.55, easy=0.7), vdot=78, hills_m=0),
    "track repeats": lambda rng: run(rng, repeats(8, int(rng.integers(40, 240)), 1.15, 90, 0.55)),
    "sprints with standing rests": standing_rests,
    "rolling hills": lambda rng: run(rng, hills_m=rng.uniform(15, 30)),
    "a race with its heart rate at the step rate": lambda rng: run(rng, np.full(40 * 60, 1.03)),
    "a 30-hour race": hundred_miler,
    "sprints on a bike": lambda rng: ride(rng, repeats(5, 12, rng.uniform(3, 4.6), 300, 0.55, easy=0.6)),
    "short hard repeats on a bike": lambda rng: ride(rng, repeats(12, 30, 1.7, 90, 0.5, easy=0.6)),
    "a professional's hour": lambda rng: ride(rng, np.full(3600, 1.0), ftp=430),
    "a fast descent": descent,
}


@pytest.mark.parametrize("name", EXTREMES)
@pytest.mark.parametrize("missing", [ALL, NO_HR, NO_CADENCE, NEITHER])
def test_a_true_extreme_is_untouched(name, missing):
    for seed in range(1 if name == "a 30-hour race" else 6):
        assert judged(EXTREMES[name](np.random.default_rng(seed)).without(*missing)).doubts == set(), seed

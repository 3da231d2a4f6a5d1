"""Seeded sessions in which the channels answer each other as real ones do, and glitches to put in them."""

from dataclasses import dataclass, replace

import numpy as np

from coach.analysis.activity_curves import points_of
from coach.analysis.plausibility.check import plausible_reading
from coach.analysis.streams import Samples
from coach.language.sports import Kind
from coach.records.activity import Activity, Doubted, Origin
from coach.records.profile import Profile
from coach.records.zones import TrainingHistory
from coach.sources.draft import Draft, finish
from coach.training.history import Scorer
from coach.training.performance import threshold_speed_ms

ORIGIN = Origin(source="file", id="made-up")
CHANNELS = ("speed", "hr", "cadence", "power", "altitude")


@dataclass(frozen=True)
class Session:
    sport: str
    profile: Profile
    speed: np.ndarray
    hr: np.ndarray | None
    cadence: np.ndarray | None
    power: np.ndarray | None
    altitude: np.ndarray

    @property
    def size(self):
        return self.speed.size

    def without(self, *channels):
        return replace(self, **dict.fromkeys(channels))

    def with_values(self, channel, first, values):
        changed = getattr(self, channel).copy()
        changed[first : first + len(values)] = values
        return replace(self, **{channel: changed})

    def with_inserted(self, at, **values):
        """More time at `at`. A channel that is not given holds the value it had there."""
        held = {name: getattr(self, name) for name in CHANNELS if getattr(self, name) is not None}
        size = len(values["speed"])
        added = {name: values.get(name, np.full(size, held[name][min(at, self.size - 1)])) for name in held}
        return replace(self, **{name: np.insert(held[name], at, added[name]) for name in held})


@dataclass(frozen=True)
class Judged:
    load: float
    doubts: set
    best_time: dict
    best_power: dict
    peak_hr: float
    hard: bool


def judged(session):
    samples = Samples(
        np.arange(session.size),
        hr=session.hr,
        power_w=session.power,
        speed_ms=session.speed,
        distance_m=np.cumsum(session.speed),
        altitude_m=session.altitude,
        cadence=session.cadence,
    )
    totals = {"timer_s": session.size, "distance_m": session.speed.sum()}
    recording = finish(Draft(Kind(session.sport), 1.79e9, samples, has_gps=True, **totals), ORIGIN)
    reading = plausible_reading(recording.measures, recording.streams)
    stored = Activity(**dict(reading.measures), id="a", origins=(ORIGIN,))
    scored = Scorer(session.profile, TrainingHistory()).score(Doubted.of(stored, reading.doubts, {}))
    points = list(points_of(reading.streams, scored.sport))
    bests = (
        {at: value for kind, at, value in points if kind == wanted} for wanted in ("best_time", "best_power")
    )
    summary = scored.activity.streams
    doubts = {doubt.kind for doubt in scored.activity.doubts}
    return Judged(scored.load, doubts, *bests, (summary and summary.sustained_peak_hr) or 0, scored.hard)


def wavy(rng, size, period_s):
    knots = rng.normal(size=size // period_s + 3)
    rough = np.interp(np.arange(size + period_s) / period_s, np.arange(knots.size), knots)
    return np.convolve(rough, np.ones(period_s // 2) / (period_s // 2), "valid")[:size]


def lagged(target, start, lag_s=30):
    values, level = np.empty(len(target)), start
    for second, aim in enumerate(target):
        level += (aim - level) / lag_s
        values[second] = level
    return values


def athlete(**thresholds):
    return Profile(timezone="UTC", age=35, weight_kg=70, max_hr=190, resting_hr=50, **thresholds)


def heart(rng, intensity):
    aim = np.minimum(50 + 121 * intensity + np.linspace(0, 5, intensity.size), 189)
    return np.round(lagged(aim, 90) + rng.normal(0, 0.8, intensity.size))


def run(rng, intensity=None, vdot=None, hills_m=None):
    """`intensity` is the share of threshold speed in each second."""
    vdot = vdot or rng.uniform(35, 62)
    if intensity is None:
        intensity = np.full(rng.integers(30, 90) * 60, rng.uniform(0.72, 0.8))
    size = intensity.size
    altitude = 2000 + (rng.uniform(0, 12) if hills_m is None else hills_m) * wavy(rng, size, 240)
    grade = np.gradient(altitude) / 3
    intensity = intensity * (1 + 0.02 * wavy(rng, size, 60) + grade)
    speed = threshold_speed_ms(vdot) * intensity / np.maximum(1 + 4 * grade, 0.85)
    cadence = np.round(rng.uniform(138, 150) + 32 * intensity + rng.normal(0, 1, size))
    speed = np.maximum(speed + rng.normal(0, 0.08, size), 0)
    return Session(
        "running", athlete(vdot=round(vdot, 1)), speed, heart(rng, intensity), cadence, None, altitude
    )


def ride(rng, intensity=None, ftp=None):
    ftp = ftp or int(rng.uniform(170, 330))
    if intensity is None:
        intensity = np.full(rng.integers(50, 150) * 60, rng.uniform(0.62, 0.78))
    size = intensity.size
    intensity = intensity * (1 + 0.07 * wavy(rng, size, 40))
    power = np.round(np.maximum(ftp * intensity + rng.normal(0, 8, size), 0))
    speed = lagged((power / 0.3) ** (1 / 3), 5, 12)
    cadence = np.round(72 + 20 * np.minimum(intensity, 2.2) + rng.normal(0, 1, size))
    altitude = 2000 + 3 * wavy(rng, size, 300)
    return Session("cycling", athlete(ftp=ftp), speed, heart(rng, intensity), cadence, power, altitude)


def repeats(count, work_s, work, rest_s, rest, easy=0.75):
    one = np.concatenate((np.full(work_s, work), np.full(rest_s, rest)))
    return lagged(np.concatenate((np.full(900, easy), np.tile(one, count), np.full(600, easy))), easy, 2)


def _at_rest(rng, session, at, speed):
    before = 140 if session.hr is None else session.hr[min(at, session.size - 1)]
    zeros = np.zeros(speed.size)
    hr = np.round(lagged(rng.uniform(60, 80) + 3 * wavy(rng, speed.size, 100), before, 45))
    return session.with_inserted(at, speed=speed, hr=hr, cadence=zeros, power=zeros)


def _place(rng, session, length):
    return int(rng.integers(400, session.size - length - 200))


def left_running(rng, session):
    drift = np.abs(rng.normal(0, rng.uniform(0, 0.3), rng.integers(15, 400) * 60))
    return _at_rest(rng, session, rng.choice([0, session.size // 2, session.size, session.size]), drift)


def driven(rng, session):
    fastest = rng.uniform(11, 30) if session.sport == "running" else rng.uniform(22, 32)
    legs = [
        np.repeat([0, fastest], [rng.integers(10, 60), rng.integers(90, 400)])
        for _ in range(rng.integers(2, 9))
    ]
    speed = lagged(np.concatenate([np.zeros(60), *legs, np.zeros(60)]), 0, 6)
    return _at_rest(rng, session, rng.choice([0, session.size // 3, session.size, session.size]), speed)


def gps_wander(rng, session):
    length = int(rng.integers(60, 600))
    first = _place(rng, session, length)
    return session.with_values("speed", first, session.speed[first : first + length] * rng.uniform(1.9, 4))


def gps_jump(rng, session):
    return session.with_values("speed", _place(rng, session, 1), [rng.uniform(300, 5000)])


def altitude_noise(rng, session):
    period_s = rng.uniform(40, 160)
    noise = period_s * rng.uniform(0.03, 0.08) * np.sin(2 * np.pi * np.arange(session.size) / period_s)
    return replace(session, altitude=session.altitude + noise)


def cadence_lock(rng, session):
    first = _place(rng, session, 600)
    steps = session.cadence[first : first + rng.integers(300, session.size)] + 10
    session = replace(session, cadence=session.cadence + 10)
    return session.with_values("hr", first, np.round(lagged(steps + rng.normal(0, 2, steps.size), 145, 4)))


def power_burst(rng, session):
    length = int(rng.integers(2, 90))
    watts = rng.uniform(1000, 2450) + rng.choice([0, 20]) * rng.normal(size=length)
    return session.with_values("power", _place(rng, session, length), np.round(watts))


def meter_dies(rng, session):
    first = _place(rng, session, 600)
    session = session.with_values("power", first, np.zeros(session.size - first))
    takes_cadence = session.cadence is not None and rng.random() < 0.5
    return session.with_values("cadence", first, np.zeros(session.size - first)) if takes_cadence else session


def dropouts(rng, session):
    for first in range(int(rng.integers(100, 300)), session.size - 100, int(rng.integers(40, 200))):
        session = session.with_values("power", first, np.zeros(rng.integers(3, 20)))
    return session

"""How long a run or a ride takes over some ground, and its splits at an even effort."""

from dataclasses import dataclass

import numpy as np

from coach.analysis.grade import pace_factor
from coach.analysis.series import running_total
from coach.analysis.terrain import Terrain
from coach.records.race import Climb, Pacing, RaceSplit
from coach.records.recording import Series

# The careful start: this share of the race, and so much slower or weaker. All are conventions.
START_SHARE, LONGEST_START_SPLITS = 0.1, {"run": 3, "ride": 10}
START_SLOWER, START_WEAKER = 0.02, 0.05
HIKE_FROM_PCT = 15
LEAST_CLIMB_M = {"run": 15, "ride": 30}
MOST_CLIMBS, CHART_HEIGHTS = 5, 400
SHORTEST_LAST_SPLIT_M = 50

# The power equation of Martin et al., J Appl Biomech 14 (1998).
DRIVETRAIN, GRAVITY, ROLLING = 0.975, 9.81, 0.005
ROAD_CDA, AERO_CDA = 0.32, 0.25
SEA_LEVEL_AIR, AIR_THINS_OVER_M = 1.225, 10_400
BIKE_AND_KIT_KG = 9
FASTEST_MS, SLOWEST_MS = 55 / 3.6, 0.8
# The share of flat power by grade in percent: more uphill, and coasting down what is steep.
POWER_BY_GRADE = ((-7, -3, -1, 1, 3, 6), (0, 0.75, 1, 1, 1.05, 1.10))
# The share of FTP that an amateur can hold, by hours: a convention.
HELD_BY_HOURS = ((0.33, 1, 2, 3, 4, 6, 10, 24), (1.03, 0.95, 0.85, 0.79, 0.75, 0.70, 0.63, 0.52))
WEAKEST_W, STRONGEST_W = 5, 2000


@dataclass(frozen=True)
class Runner:
    terrain: Terrain
    split_m: float

    @property
    def hill_factor(self) -> float:
        """The flat distance that is as much work, as a multiple of this one."""
        return float(pace_factor(self.terrain.grade_pct).mean())

    def in_heat_s(self, cool_s: int, share: float) -> float:
        return cool_s * (1 + share)

    def pacing(self, target_s: int) -> Pacing:
        terrain = self.terrain
        start_m, in_start = _start(terrain, self.split_m, "run")
        cost = pace_factor(terrain.grade_pct) * (1 + START_SLOWER * in_start)
        flat_step_s = target_s / float(cost.sum())
        flat_pace = 1000 * flat_step_s / terrain.step_m
        return _pacing(terrain, self.split_m, cost * flat_step_s, None).replace(
            flat_pace_s_per_km=round(flat_pace, 1),
            start_pace_s_per_km=round(flat_pace * (1 + START_SLOWER), 1),
            start_km=start_m / 1000,
        )


@dataclass(frozen=True)
class Rider:
    """Alone, in still air and without stops."""

    terrain: Terrain
    split_m: float
    weight_kg: float
    aero_bars: bool = False

    def time_s(self, flat_w: float) -> float:
        return float(self._ridden(flat_w)[0].sum())

    def held_w(self, ftp: float) -> float:
        """The flat power that can be held for as long as the ride then takes."""
        watts = ftp
        for _ in range(4):
            watts = ftp * float(np.interp(self.time_s(watts) / 3600, *HELD_BY_HOURS))
        return watts

    def in_heat_s(self, cool_s: int, share: float) -> float:
        """The heat takes its share of the power."""
        watts = self._watts_for(cool_s)
        return cool_s * self.time_s(watts * (1 - share)) / self.time_s(watts)

    def pacing(self, target_s: int) -> Pacing:
        flat_w = self._watts_for(target_s)
        steps_s, watts = self._ridden(flat_w)
        return _pacing(self.terrain, self.split_m, steps_s * target_s / steps_s.sum(), watts).replace(
            flat_power_w=round(flat_w), start_km=_start(self.terrain, self.split_m, "ride")[0] / 1000
        )

    def _watts_for(self, target_s: int) -> float:
        low, high = float(WEAKEST_W), float(STRONGEST_W)
        while high - low > 0.05:
            middle = (low + high) / 2
            low, high = (middle, high) if self.time_s(middle) > target_s else (low, middle)
        return high

    def _ridden(self, flat_w: float) -> tuple[Series, Series]:
        """The time and the power of each step."""
        terrain, (_, in_start) = self.terrain, _start(self.terrain, self.split_m, "ride")
        watts = flat_w * np.interp(terrain.grade_pct, *POWER_BY_GRADE) * (1 - START_WEAKER * in_start)
        air = SEA_LEVEL_AIR * np.exp(-terrain.heights_m[1:] / AIR_THINS_OVER_M)
        cda = AERO_CDA if self.aero_bars else ROAD_CDA
        speed_ms = ride_speed_ms(watts, terrain.grade_pct, self.weight_kg + BIKE_AND_KIT_KG, cda, air)
        return terrain.step_m / speed_ms, watts


def ride_speed_ms(watts: Series, grade_pct: Series, mass_kg: float, cda: float, air: Series) -> Series:
    """Solves the power equation by Newton's method. From above, it finds the one root that is a speed."""
    slope = np.arctan(grade_pct / 100)
    force, drag = mass_kg * GRAVITY * (np.sin(slope) + ROLLING * np.cos(slope)), 0.5 * air * cda
    speed: Series = np.full(watts.size, 60.0)
    for _ in range(14):
        speed -= (speed * (force + drag * speed**2) - DRIVETRAIN * watts) / (force + 3 * drag * speed**2)
    return np.clip(speed, SLOWEST_MS, FASTEST_MS)


def _start(terrain: Terrain, split_m: float, kind: str) -> tuple[float, Series]:
    """Its length, in whole splits, and how much of each step lies within it."""
    splits = min(max(round(START_SHARE * terrain.length_m / split_m), 1), LONGEST_START_SPLITS[kind])
    start_m = min(splits * split_m, terrain.length_m / 2)
    return start_m, np.clip((start_m - terrain.edges_m[:-1]) / terrain.step_m, 0, 1)


def _pacing(terrain: Terrain, split_m: float, steps_s: Series, watts: Series | None) -> Pacing:
    elapsed_s, edges_m = running_total(steps_s), terrain.edges_m
    work_j = None if watts is None else running_total(watts * steps_s)

    def between(start_m: float, end_m: float) -> tuple[float, int | None, float]:
        """The pace, the power and the ascent."""

        def gain(total: Series) -> float:
            return float(np.diff(np.interp((start_m, end_m), edges_m, total))[0])

        seconds = gain(elapsed_s)
        power_w = None if work_j is None else round(gain(work_j) / seconds)
        return round(1000 * seconds / (end_m - start_m), 2), power_w, gain(terrain.climbed_m)

    ends_m = [
        *np.arange(split_m, terrain.length_m - SHORTEST_LAST_SPLIT_M, split_m).tolist(),
        terrain.length_m,
    ]
    splits = []
    for start_m, end_m in zip([0, *ends_m], ends_m, strict=False):
        pace, power_w, ascent_m = between(start_m, end_m)
        splits.append(
            RaceSplit(
                end_km=round(end_m / 1000, 4),
                pace_s_per_km=pace,
                power_w=power_w,
                ascent_m=round(ascent_m, 1) if terrain.has_heights else None,
                elapsed_s=round(float(np.interp(end_m, edges_m, elapsed_s))),
            )
        )
    if not terrain.has_heights:
        return Pacing(splits=tuple(splits))
    heights_m, climbs = terrain.heights_m, []
    found = terrain.climbs(LEAST_CLIMB_M["run" if watts is None else "ride"])
    for foot, top in sorted(sorted(found, key=lambda at: heights_m[at[0]] - heights_m[at[1]])[:MOST_CLIMBS]):
        pace, power_w, _ = between(edges_m[foot], edges_m[top])
        climbs.append(
            Climb(
                start_km=edges_m[foot] / 1000,
                end_km=edges_m[top] / 1000,
                ascent_m=round(heights_m[top] - heights_m[foot]),
                pace_s_per_km=pace,
                power_w=power_w,
                hike=watts is None and bool(terrain.grade_pct[foot:top].max() > HIKE_FROM_PCT),
            )
        )
    shown_m = np.interp(np.linspace(0, terrain.length_m, CHART_HEIGHTS), edges_m, heights_m)
    return Pacing(
        splits=tuple(splits),
        climbs=tuple(climbs),
        ascent_m=round(terrain.climbed_m[-1]),
        heights_m=shown_m.round(1).tolist(),
    )

"""The ground of a race: a course fitted to its distance, in short steps with smoothed grades."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from coach.analysis.series import running_total, smoothed
from coach.records.race import Course, CourseNote
from coach.records.recording import Series

STEP_M, MOST_STEPS = 50, 4000
SMOOTHED_OVER_M = 150
STEEPEST_PCT = 40
# A drawn or recorded route is seldom closer than the first to the measured one.
SAME_WITHIN, STRETCHED_WITHIN = 0.03, 0.12
MOST_LAPS = 30
COARSE_FROM_M = 400
# A climb ends where the road has fallen this much.
DIP_M = 8
LEAST_CLIMB_PCT = 1.5


@dataclass(frozen=True, eq=False)
class Terrain:
    """`heights_m` are at `edges_m`, and the other series hold a value for each step between those."""

    edges_m: Series
    heights_m: Series
    has_heights: bool

    @property
    def length_m(self) -> float:
        return float(self.edges_m[-1])

    @property
    def step_m(self) -> float:
        return float(self.edges_m[1])

    @cached_property
    def grade_pct(self) -> Series:
        return np.clip(100 * np.diff(self.heights_m) / self.step_m, -STEEPEST_PCT, STEEPEST_PCT)

    @cached_property
    def climbed_m(self) -> Series:
        return running_total(np.maximum(self.grade_pct, 0) * self.step_m / 100)

    def climbs(self, least_m: float) -> list[tuple[int, int]]:
        """The edges at the foot and the top of each climb, without the false flat at either end."""
        found, foot, top, heights = [], 0, 0, [*self.heights_m.tolist(), -np.inf]
        for at, height in enumerate(heights):
            if height < heights[top] - DIP_M or height <= heights[foot]:
                if heights[top] - heights[foot] >= least_m:
                    found.append(self._steep_part(foot, top))
                foot = top = at
            elif height > heights[top]:
                top = at
        return [(foot, top) for foot, top in found if heights[top] - heights[foot] >= least_m]

    def _steep_part(self, foot: int, top: int) -> tuple[int, int]:
        above_m = (self.heights_m - self.edges_m * LEAST_CLIMB_PCT / 100)[foot : top + 1]
        last = int(np.argmax(above_m - np.minimum.accumulate(above_m)))
        return foot + int(np.argmin(above_m[: last + 1])), foot + last


def terrain_of(course: Course | None, distance_km: float) -> tuple[Terrain, list[CourseNote]]:
    """With what the athlete should know of how well the course fits."""
    edges_m = np.linspace(
        0, 1000 * distance_km, min(max(round(1000 * distance_km / STEP_M), 2), MOST_STEPS) + 1
    )
    if course is None:
        return Terrain(edges_m, np.zeros(edges_m.size), has_heights=False), [CourseNote(code="none")]
    on_course_m, notes = _laid_along(course, edges_m)
    notes += _faults(course)
    if len(course.heights_m) < 2:
        return Terrain(edges_m, np.zeros(edges_m.size), has_heights=False), notes
    given_m = np.array(course.heights_m)
    # The median of three takes out a lone wrong height.
    given_m[1:-1] = np.median(sliding_window_view(np.pad(given_m, 1, "edge"), 3), axis=1)[1:-1]
    heights_m = np.interp(on_course_m, np.linspace(0, course.length_m, given_m.size), given_m)
    window = round(SMOOTHED_OVER_M / edges_m[1]) // 2 * 2 + 1
    return Terrain(edges_m, smoothed(heights_m, window), has_heights=True), notes


def _laid_along(course: Course, edges_m: Series) -> tuple[Series, list[CourseNote]]:
    """Where on the course each point of the race is."""
    times = float(edges_m[-1]) / course.length_m
    note = CourseNote(code="stretched", km=course.length_m / 1000)
    if abs(1 / times - 1) <= STRETCHED_WITHIN:
        return edges_m / times, [note] * (abs(1 / times - 1) > SAME_WITHIN)
    laps = round(times)
    if course.is_loop and 1 < laps <= MOST_LAPS and abs(times / laps - 1) <= SAME_WITHIN:
        return edges_m * laps / times % course.length_m, [note.replace(code="laps", count=laps)]
    return edges_m, [note.replace(code="too_short" if times > 1 else "too_long")]


def _faults(course: Course) -> list[CourseNote]:
    notes = [CourseNote(code="cut_short")] * course.cut_short
    if gap := max(course.gaps, key=lambda each: each.length_m, default=None):
        note = CourseNote(code="gap", count=len(course.gaps), km=gap.length_m / 1000, at_km=gap.at_m / 1000)
        notes.append(note.replace(code="gaps") if note.count > 1 else note)
    if len(course.heights_m) < 2:
        return [*notes, CourseNote(code="no_heights")]
    if course.without_heights_m >= COARSE_FROM_M:
        notes.append(CourseNote(code="some_heights", km=course.without_heights_m / 1000))
    return notes + [CourseNote(code="coarse")] * (course.point_spacing_m >= COARSE_FROM_M)

"""A GPX, TCX or FIT file as a course: a planned route, or a recording of one."""

from array import array
from dataclasses import dataclass, field

import numpy as np

from coach.analysis.series import median, present
from coach.analysis.streams import distance_along
from coach.records.base import NotAnActivityError, UnreadableFileError
from coach.records.race import (
    HIGHEST_GROUND_M,
    LONGEST_COURSE_M,
    LOWEST_GROUND_M,
    SHORTEST_COURSE_M,
    Course,
    Gap,
)
from coach.records.recording import Series, Streams
from coach.records.text import one_line
from coach.sources.activity_file import read_activity_file, unpacked
from coach.sources.fit.channels import read_records
from coach.sources.fit.scan import is_fit, scan_fit
from coach.sources.track import number
from coach.sources.xml_walk import root_name, walk

STEP_M, MOST_HEIGHTS, LONGEST_NAME = 50, 4000, 80
# A gap is this long, and this many times the usual step: a planned route has few points on a straight road.
SHORTEST_GAP_M, GAP_STEPS = 500, 10
LOOP_CLOSES_WITHIN_M = 300
# A track is used if there is one, since a file that also has a route holds the same way twice.
POINTS = ("trkpt", "trackpoint", "rtept")
COLUMNS = {"latitudedegrees": 0, "longitudedegrees": 1, "ele": 2, "altitudemeters": 2}
SEND_INSTEAD = "Export the course as a GPX, TCX or FIT file."


def read_course(content: bytes, name: str) -> Course:
    content = unpacked(content)
    measured_m = None
    if is_fit(content):
        scan = scan_fit(content)
        records, cut_short = read_records(scan), not scan.whole
        latitude, longitude, heights_m = records.latitude, records.longitude, records.channels["altitude_m"]
        measured_m = records.channels["distance_m"]
    elif root_name(content) in ("gpx", "trainingcenterdatabase"):
        reader = _Reader()
        cut_short = walk(content, reader.opened, reader.closed) is not None
        latitude, longitude, heights_m = (
            np.array(next(filter(None, reader.points.values()), [])).reshape(-1, 3).T
        )
    else:
        what = "not a course that I can read" if content else "an empty file"
        raise UnreadableFileError(f"That is {what}. {SEND_INSTEAD}")
    along_m = _without_strays(latitude, longitude)
    fixed = np.flatnonzero(~np.isnan(along_m))
    ends = fixed[[0, -1]] if fixed.size else fixed
    is_loop = bool(ends.size and distance_along(latitude[ends], longitude[ends])[-1] < LOOP_CLOSES_WITHIN_M)
    if measured_m is not None and (measured_m > 0).any():
        # A device's own distance is surer than the sum of its fixes.
        along_m = np.where(np.isnan(measured_m), np.nan, np.fmax.accumulate(measured_m))
    course = _course(one_line(name)[:LONGEST_NAME], along_m, heights_m)
    return course.replace(is_loop=is_loop, cut_short=cut_short)


def route_in(content: bytes, name: str) -> Course | None:
    """The course in a file that holds a route and no recording."""
    try:
        read_activity_file(content)
    except NotAnActivityError:
        try:
            return read_course(content, name)
        except UnreadableFileError:
            return None
    except UnreadableFileError:
        return None
    return None


def course_run(streams: Streams) -> Course | None:
    """The course that a recording covered, if it has distances and heights."""
    if streams.distance_m is None or streams.altitude_m is None:
        return None
    try:
        return _course("", streams.distance_m, streams.altitude_m)
    except UnreadableFileError:
        return None


@dataclass(eq=False)
class _Reader:
    points: dict[str, "array[float]"] = field(default_factory=lambda: {kind: array("d") for kind in POINTS})
    point: list[float] | None = None

    def opened(self, path: list[str], attributes: dict[str, str]) -> None:
        if path[-1] in POINTS:
            self.point = [number(attributes.get("lat", "")), number(attributes.get("lon", "")), np.nan]

    def closed(self, path: list[str], text: str) -> None:
        if self.point and path[-1] in POINTS:
            self.points[path[-1]].extend(self.point)
            self.point = None
        elif self.point and path[-1] in COLUMNS:
            self.point[COLUMNS[path[-1]]] = number(text)


def _without_strays(latitude: Series, longitude: Series) -> Series:
    """Metres along the way. A lone point far off it, with its neighbours close together, is left out."""
    along_m = distance_along(latitude, longitude)
    fixed = np.flatnonzero(~np.isnan(along_m))
    leaps = _leaps(np.diff(along_m[fixed]))
    latitude = latitude.copy()
    for at in np.flatnonzero(leaps[:-1] & leaps[1:]):
        either_side = fixed[[at, at + 2]]
        if distance_along(latitude[either_side], longitude[either_side])[-1] < SHORTEST_GAP_M:
            latitude[fixed[at + 1]] = np.nan
    return distance_along(latitude, longitude)


def _leaps(steps_m: Series) -> np.typing.NDArray[np.bool_]:
    moves_m = steps_m[steps_m > 0]
    return steps_m > max(SHORTEST_GAP_M, GAP_STEPS * median(moves_m) if moves_m.size else 0)


def _course(name: str, along_m: Series, heights_m: Series) -> Course:
    points_m = present(along_m)
    length_m = float(np.ptp(points_m)) if points_m.size else 0
    if length_m < SHORTEST_COURSE_M:
        raise UnreadableFileError(f"That file has no route of {SHORTEST_COURSE_M} m or more. {SEND_INSTEAD}")
    if length_m > LONGEST_COURSE_M:
        raise UnreadableFileError(
            f"That route is over {LONGEST_COURSE_M // 1000:,} km long. Export one race's course on its own."
        )
    along_m, points_m = along_m - points_m[0], points_m - points_m[0]
    steps_m = np.diff(points_m)
    gaps = [
        Gap(at_m=round(points_m[at]), length_m=round(steps_m[at])) for at in np.flatnonzero(_leaps(steps_m))
    ]
    course = Course(
        name=name,
        length_m=round(length_m, 1),
        gaps=tuple(gaps),
        point_spacing_m=round(median(steps_m[steps_m > 0])),
    )
    known = _known_heights(heights_m) & ~np.isnan(along_m)
    if known.sum() < 2 or not np.ptp(heights_m[known]):
        return course
    blank = ~known[~np.isnan(along_m)]
    grid_m = np.linspace(0, length_m, min(round(length_m / STEP_M), MOST_HEIGHTS) + 1)
    return course.replace(
        heights_m=np.interp(grid_m, along_m[known], heights_m[known]).round(1).tolist(),
        without_heights_m=round(steps_m[blank[1:] & blank[:-1]].sum()),
    )


def _known_heights(heights_m: Series) -> np.typing.NDArray[np.bool_]:
    """Planners write 0 for a height that they lack, which is true only of a course that nears the sea."""
    known = (heights_m >= LOWEST_GROUND_M) & (heights_m <= HIGHEST_GROUND_M)
    others_m = heights_m[known & (heights_m != 0)]
    return known & (heights_m != 0) if others_m.size and others_m.min() > STEP_M / 5 else known

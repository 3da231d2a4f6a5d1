"""A GPX file as one draft per track."""

from dataclasses import dataclass, field

import numpy as np

from coach.analysis.series import median
from coach.analysis.streams import distance_along
from coach.language.sports import Kind, sport_in, sport_named
from coach.records.base import NotAnActivityError
from coach.sources.draft import Draft, check_activity_count
from coach.sources.track import Track, broken_before_data, number
from coach.sources.xml_walk import walk

POINT_FIELDS = {
    "ele": "altitude_m",
    "speed": "speed_ms",
    "distance": "distance_m",
    **dict.fromkeys(("hr", "heartrate", "heart_rate", "heartratebpm"), "hr"),
    **dict.fromkeys(("cad", "cadence", "runcadence"), "cadence"),
    **dict.fromkeys(("power", "powerinwatts", "watts"), "power_w"),
}
TRACK_TEXTS = ("name", "type", "desc")
# Strava's older exports give the type as a number.
STRAVA_TYPES = {"1": "cycling", "4": "hiking", "9": "running", "10": "walking"}
FEWEST_ROUTE_POINTS = 4
ROUTE_TIME_ERROR_S = 2.0
ROUTE_STEP_S = 8.0


@dataclass(eq=False)
class _Reader:
    tracks: list[tuple[Track, dict[str, str]]] = field(default_factory=list)
    file_texts: dict[str, str] = field(default_factory=dict)
    in_point: bool = False

    def opened(self, path: list[str], attributes: dict[str, str]) -> None:
        name = path[-1]
        if name == "trk":
            self.tracks.append((Track(), {}))
            check_activity_count(len(self.tracks))
        elif name == "trkpt" and self.tracks:
            self.in_point = True
            latitude, longitude = number(attributes.get("lat", "")), number(attributes.get("lon", ""))
            self.tracks[-1][0].point = {"latitude": latitude, "longitude": longitude}
        elif name == "trkseg" and self.tracks:
            track = self.tracks[-1][0]
            if track.breaks[-1:] != [track.count]:
                track.breaks.append(track.count)

    def closed(self, path: list[str], text: str) -> None:
        name = path[-1]
        if self.in_point:
            track = self.tracks[-1][0]
            if name == "trkpt":
                self.in_point = False
                track.end_point()
            elif name == "time":
                track.point["time"] = track.unix_s(text)
            elif name in POINT_FIELDS and text:
                track.point[POINT_FIELDS[name]] = number(text)
        elif name in TRACK_TEXTS and text and len(path) > 1:
            if path[-2] == "trk":
                self.tracks[-1][1][name] = text
            elif path[-2] in ("metadata", "gpx"):
                self.file_texts[name] = text


def read_gpx(content: bytes) -> list[Draft]:
    reader = _Reader()
    problem = walk(content, reader.opened, reader.closed)
    recorded = [(track, texts) for track, texts in reader.tracks if track.count and not _is_planned(track)]
    if recorded:
        return [
            _draft_of(track, reader.file_texts | texts, partial=bool(problem) and track is recorded[-1][0])
            for track, texts in recorded
        ]
    if problem:
        raise broken_before_data("GPX", problem)
    raise NotAnActivityError(
        "This GPX file holds a route or waypoints with no recorded times, not an activity. "
        "Send a recorded activity."
    )


def _draft_of(track: Track, texts: dict[str, str], *, partial: bool) -> Draft:
    start = track.start_unix_s()
    kind, remarks = _kind_of(texts)
    return Draft(
        kind=kind,
        start_unix_s=start,
        samples=track.samples(start),
        has_gps=track.has_gps(),
        offset_s=track.offset_s,
        name=texts.get("name"),
        notes=texts.get("desc"),
        partial=partial,
        remarks=track.remarks + remarks,
    )


def _kind_of(texts: dict[str, str]) -> tuple[Kind | None, tuple[str, ...]]:
    stated = texts.get("type", "")
    kind = sport_named(STRAVA_TYPES.get(stated, "other") if stated.isdigit() else stated)
    if kind.sport != "other":
        return kind, ()
    if named := sport_in(texts.get("name", "")):
        return named, (f"The file names no sport; {named.sport} was taken from its title.",)
    return None, ()


def _is_planned(track: Track) -> bool:
    """Route planners invent times: each bend is reached at one exact speed, and there are no sensors."""
    times = track.column("time")
    if track.count < FEWEST_ROUTE_POINTS or any((track.column(name) > 0).any() for name in ("hr", "power_w")):
        return False
    steps_s = np.diff(times)
    if not steps_s.any():
        return True
    along_m = distance_along(track.column("latitude"), track.column("longitude"))
    if not along_m[-1] > 0 or median(steps_s) < ROUTE_STEP_S or np.ptp(steps_s) <= 2 * ROUTE_TIME_ERROR_S:
        return False
    at_one_speed = times[0] + (times[-1] - times[0]) * along_m / along_m[-1]
    return bool(np.abs(times - at_one_speed).max() <= ROUTE_TIME_ERROR_S)

"""A TCX file as one draft per activity."""

import functools
import math
from dataclasses import dataclass, field

from coach.analysis import streams
from coach.language.sports import Kind, sport_in, sport_named
from coach.records.activity import MAX_RECORDED_S
from coach.records.base import NotAnActivityError
from coach.records.recording import MAX_LAPS, Lap, Laps
from coach.sources.draft import Draft, check_activity_count, credible
from coach.sources.track import Track, broken_before_data, number
from coach.sources.xml_walk import walk

POINT_FIELDS = {
    "latitudedegrees": "latitude",
    "longitudedegrees": "longitude",
    "altitudemeters": "altitude_m",
    "distancemeters": "distance_m",
    "value": "hr",
    "heartratebpm": "hr",
    "cadence": "cadence",
    "runcadence": "cadence",
    "speed": "speed_ms",
    "watts": "power_w",
    "power": "power_w",
}
LAP_FIELDS = ("totaltimeseconds", "distancemeters", "averageheartratebpm", "maximumheartratebpm", "avgwatts")
OTHER_CONTENTS = {"course": "a route (course)", "workout": "a planned workout"}
POOL_LENGTHS_M = (25.0, 22.86)
FASTEST_SWIM_MS = 1.8
FEWEST_POOL_LAPS = 3
POOL_REMARK = "The file names no sport; swimming was inferred from its laps of whole pool lengths."


@dataclass(eq=False)
class _Activity:
    sport: str
    track: Track = field(default_factory=Track)
    laps: list[dict[str, float]] = field(default_factory=list)
    texts: dict[str, str] = field(default_factory=dict)
    closed: bool = False


@dataclass(eq=False)
class _Reader:
    activities: list[_Activity] = field(default_factory=list)
    current: _Activity | None = None
    in_point: bool = False
    other: str = "no recorded activity"

    def opened(self, path: list[str], attributes: dict[str, str]) -> None:
        name, activity = path[-1], self.current
        if name == "trackpoint":
            self.in_point = True
        elif name == "activity":
            self.current = _Activity(attributes.get("sport", ""))
            self.activities.append(self.current)
            check_activity_count(len(self.activities))
        elif activity is None:
            self.other = OTHER_CONTENTS.get(name, self.other)
        elif name == "lap" and len(activity.laps) < MAX_LAPS:
            activity.laps.append({"start": activity.track.unix_s(attributes.get("starttime", ""))})

    def closed(self, path: list[str], text: str) -> None:
        name, activity = path[-1], self.current
        if name == "trackpoint":
            self.in_point = False
            if activity:
                activity.track.end_point()
        elif activity is None:
            return
        elif name == "activity":
            activity.closed, self.current = True, None
        elif text and self.in_point:
            if name == "time":
                activity.track.point["time"] = activity.track.unix_s(text)
            elif name in POINT_FIELDS:
                activity.track.point[POINT_FIELDS[name]] = number(text)
        elif text:
            _note_total(activity, path, text)


def read_tcx(content: bytes) -> list[Draft]:
    reader = _Reader()
    problem = walk(content, reader.opened, reader.closed)
    activities = [
        each
        for each in reader.activities
        if each.track.count or (each.closed and _total(each, LAP_FIELDS[0]))
    ]
    if activities:
        # When the break is between two activities, the last one carries the warning.
        return [_draft_of(each, partial=bool(problem) and each is activities[-1]) for each in activities]
    if problem:
        raise broken_before_data("TCX", problem)
    raise NotAnActivityError(f"This TCX file holds {reader.other}. Send a recorded activity.")


def _note_total(activity: _Activity, path: list[str], text: str) -> None:
    name, parent = path[-1], path[-2]
    total = parent if name == "value" else name
    if total in LAP_FIELDS and activity.laps:
        activity.laps[-1][total] = number(text)
    elif (parent, name) in (("activity", "id"), ("activity", "notes"), ("plan", "name")):
        activity.texts[name] = text


def _draft_of(activity: _Activity, *, partial: bool) -> Draft:
    track, laps = activity.track, activity.laps
    stated = laps[0]["start"] if laps else math.nan
    start = track.start_unix_s(track.unix_s(activity.texts.get("id", "")) if math.isnan(stated) else stated)
    # A lap's totals come before its points, so in a file that was cut they would overstate or understate.
    by_laps = activity.closed or not track.count
    in_pool = _is_pool_swim(activity)
    peaks = [credible(lap.get("maximumheartratebpm"), streams.HR_RANGE) or 0.0 for lap in laps]
    return Draft(
        kind=Kind("swimming") if in_pool else _kind_of(activity),
        start_unix_s=start,
        samples=track.samples(start),
        has_gps=track.has_gps(),
        offset_s=track.offset_s,
        timer_s=_total(activity, "totaltimeseconds") if by_laps else None,
        distance_m=_total(activity, "distancemeters") if by_laps else None,
        avg_hr=_mean(activity, "averageheartratebpm") if by_laps else None,
        max_hr=max(peaks, default=None),
        avg_power_w=_mean(activity, "avgwatts") if by_laps else None,
        name=activity.texts.get("name"),
        notes=activity.texts.get("notes"),
        partial=partial,
        remarks=(*track.remarks, POOL_REMARK) if in_pool else track.remarks,
        read_laps=functools.partial(_laps_of, laps, start),
    )


def _laps_of(totals: list[dict[str, float]], start_unix_s: float) -> Laps:
    """A lap states no end, so it lasts until the next one starts, pauses included."""
    timed = [lap for lap in totals if _has(lap, "totaltimeseconds")]
    laps: list[Lap] = []
    for lap, following in zip(timed, [*timed[1:], None], strict=False):
        timer_s, start_s = lap["totaltimeseconds"], lap["start"] - start_unix_s
        if math.isnan(start_s):
            start_s = laps[-1].start_s + laps[-1].elapsed_s if laps else 0.0
        until_s = following["start"] - start_unix_s if following else MAX_RECORDED_S
        laps.append(
            Lap(
                start_s,
                elapsed_s=until_s - start_s if until_s > start_s else timer_s,
                duration_s=timer_s,
                distance_m=lap["distancemeters"] if lap.get("distancemeters", -1) >= 0 else None,
                avg_hr=credible(lap.get("averageheartratebpm"), streams.HR_RANGE),
                avg_power_w=credible(lap.get("avgwatts"), streams.POWER_RANGE_W),
            )
        )
    return Laps(tuple(laps))


def _kind_of(activity: _Activity) -> Kind | None:
    """TCX can only say Running, Biking or Other. Other is neither, so it is not guessed from speed."""
    kind = sport_named(activity.sport) if activity.sport else None
    if kind is None or kind.sport == "other":
        return sport_in(activity.texts.get("name", "")) or kind
    return kind


def _is_pool_swim(activity: _Activity) -> bool:
    laps = [lap for lap in activity.laps if _has(lap, "distancemeters", "totaltimeseconds")]
    if activity.sport.lower() != "other" or len(laps) < FEWEST_POOL_LAPS or activity.track.has_gps():
        return False
    whole_lengths = any(
        all(abs(math.remainder(lap["distancemeters"], pool_m)) < 0.1 for lap in laps)
        for pool_m in POOL_LENGTHS_M
    )
    swum_s = sum(lap["totaltimeseconds"] for lap in laps)
    return whole_lengths and _total(activity, "distancemeters") < FASTEST_SWIM_MS * swum_s


def _has(lap: dict[str, float], *names: str) -> bool:
    return all(lap.get(name, 0.0) > 0 for name in names)


def _total(activity: _Activity, name: str) -> float:
    return sum(lap[name] for lap in activity.laps if _has(lap, name))


def _mean(activity: _Activity, name: str) -> float | None:
    """Weighted by time, over the laps that have it."""
    laps = [lap for lap in activity.laps if _has(lap, name, "totaltimeseconds")]
    seconds = sum(lap["totaltimeseconds"] for lap in laps)
    return round(sum(lap[name] * lap["totaltimeseconds"] for lap in laps) / seconds, 1) if laps else None

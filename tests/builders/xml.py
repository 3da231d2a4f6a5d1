"""Small TCX and GPX files for tests, from the sessions of `tests.builders.fit`."""

from xml.sax.saxutils import escape

from tests.builders.fit import covered_m, mean

DECLARATION = '<?xml version="1.0" encoding="UTF-8"?>\n'
TCX_SPORTS = {"running": "Running", "cycling": "Biking"}


def tcx_file(*sessions, notes=None):
    activities = "".join(
        f'<Activity Sport="{TCX_SPORTS.get(session.sport, "Other")}"><Id>{_time(session.start)}</Id>'
        + "".join(_lap(points) for points in session.lap_points())
        + _tag("Notes", notes)
        + "</Activity>\n"
        for session in sessions
    )
    return (
        f'{DECLARATION}<TrainingCenterDatabase xmlns="http://www.garmin.com/xmlschemas/TrainingCenterDatabase/v2"'
        ' xmlns:ns3="http://www.garmin.com/xmlschemas/ActivityExtension/v2">'
        f"<Activities>{activities}</Activities></TrainingCenterDatabase>\n"
    ).encode()


def gpx_file(*sessions, name=None, typed=True):
    """With `typed=False` the tracks name no sport. A session's pause starts a new segment."""
    tracks = []
    for session in sessions:
        points = session.points()
        resumed_at = session.pause[0] if session.pause else 0
        segments = [
            [p for p in points if p.second < resumed_at],
            [p for p in points if p.second >= resumed_at],
        ]
        body = "".join(f"<trkseg>{''.join(map(_gpx_point, each))}</trkseg>" for each in segments if each)
        tracks.append(
            f"<trk>{_tag('name', name)}{_tag('type', session.sport if typed else None)}{body}</trk>"
        )
    return (
        f'{DECLARATION}<gpx version="1.1" creator="tests" xmlns="http://www.topografix.com/GPX/1/1"'
        f' xmlns:gpxtpx="http://www.garmin.com/xmlschemas/TrackPointExtension/v1">{"".join(tracks)}</gpx>\n'
    ).encode()


def _time(moment):
    return moment.isoformat().replace("+00:00", "Z")


def _tag(name, value):
    if value is None:
        return ""
    return f"<{name}>{escape(value) if isinstance(value, str) else round(value, 7)}</{name}>"


def _beats(name, hr):
    return f"<{name}>{_tag('Value', round(hr))}</{name}>" if hr else ""


def _lap(points):
    return (
        f'<Lap StartTime="{_time(points[0].time)}">'
        + _tag("TotalTimeSeconds", points[-1].second - points[0].second)
        + _tag("DistanceMeters", covered_m(points))
        + _beats("AverageHeartRateBpm", mean(points, "hr"))
        + f"<Track>{''.join(map(_tcx_point, points))}</Track></Lap>"
    )


def _tcx_point(point):
    position = _tag("LatitudeDegrees", point.latitude) + _tag("LongitudeDegrees", 7)
    return (
        f"<Trackpoint>{_tag('Time', _time(point.time))}"
        + (f"<Position>{position}</Position>" if point.latitude else "")
        + _tag("AltitudeMeters", point.altitude_m)
        + _tag("DistanceMeters", point.distance_m)
        + _beats("HeartRateBpm", point.hr)
        + _tag("Cadence", point.cadence)
        + f"<Extensions><ns3:TPX>{_tag('ns3:Watts', point.power_w)}</ns3:TPX></Extensions></Trackpoint>\n"
    )


def _gpx_point(point):
    position = f' lat="{point.latitude:.7f}" lon="7.0"' if point.latitude else ""
    sensors = _tag("gpxtpx:hr", point.hr) + _tag("gpxtpx:cad", point.cadence)
    return (
        f"<trkpt{position}>{_tag('ele', point.altitude_m)}{_tag('time', _time(point.time))}"
        f"<extensions>{_tag('power', point.power_w)}"
        f"<gpxtpx:TrackPointExtension>{sensors}</gpxtpx:TrackPointExtension></extensions></trkpt>\n"
    )


def route_file(km, height=None, step_m=50, without=(), tag="trkpt"):
    """A planned route due north. `height` takes kilometres; `without` is a stretch of them with no points."""
    points = "".join(
        f'<{tag} lat="{47 + at / 111_195:.7f}" lon="8">{_tag("ele", height and height(at / 1000))}</{tag}>\n'
        for at in range(0, round(1000 * km) + 1, step_m)
        if not (without and without[0] < at / 1000 < without[1])
    )
    body = f"<rte>{points}</rte>" if tag == "rtept" else f"<trk><trkseg>{points}</trkseg></trk>"
    return (
        f'{DECLARATION}<gpx version="1.1" xmlns="http://www.topografix.com/GPX/1/1">{body}</gpx>\n'.encode()
    )

"""Apple Health's and Polar's exports, built as they are described."""

import json
from datetime import datetime, timedelta, timezone

START = datetime(2027, 1, 3, 10, tzinfo=timezone(timedelta(hours=1)))
# The declarations are malformed, as in iOS 16.
OPENING = (
    '<?xml version="1.0" encoding="UTF-8"?>\n<!DOCTYPE HealthData [\n<!ELEMENT Workout (MetadataEntry)*>\n'
    '<!ATTLIST Workout\n  duration CDATA #IMPLIED\n<!ELEMENT Record EMPTY>\n]>\n<HealthData locale="en_GB">\n'
)
CLOSING = "</HealthData>\n"
DEVICE = 'sourceName="A\x0b Watch" device="&lt;&lt;HKDevice: 0x2833>, name:Apple Watch, model:Watch>"'


def stamp(moment):
    return f"{moment:%Y-%m-%d %H:%M:%S %z}"


def record(kind, moment, value):
    at = stamp(moment)
    return (
        f' <Record type="HKQuantityTypeIdentifier{kind}" {DEVICE} unit="count/min" creationDate="{at}" '
        f'startDate="{at}" endDate="{at}" value="{value}"/>\n'
    )


def heart_rates(start=START, minutes=30, bpm=150, every_s=5):
    moments = (start + timedelta(seconds=second) for second in range(0, 60 * minutes + 1, every_s))
    return "".join(record("HeartRate", moment, bpm + place % 3) for place, moment in enumerate(moments))


def workout(kind="Running", start=START, minutes=30, distance='sum="3.1" unit="mi"', route="", more=""):
    dates = f'startDate="{stamp(start)}" endDate="{stamp(start + timedelta(minutes=minutes))}"'
    file = f'<WorkoutRoute {dates}><FileReference path="/workout-routes/{route}"/></WorkoutRoute>'
    return (
        f' <Workout workoutActivityType="HKWorkoutActivityType{kind}" duration="{minutes}" '
        f'durationUnit="min" {DEVICE} {dates}>\n{more}<WorkoutStatistics '
        f'type="HKQuantityTypeIdentifierDistanceWalkingRunning" {dates} {dates} {distance}/>\n'
        f"{file if route else ''}</Workout>\n"
    )


def health_xml(*parts):
    return "".join((OPENING, *parts, CLOSING)).encode()


def route(start=START, minutes=30):
    """Due north at 10 km/h."""
    points = (
        f'<trkpt lon="10" lat="{50 + second * 0.000025:.6f}"><ele>100</ele>'
        f"<time>{(start + timedelta(seconds=second)).isoformat()}</time></trkpt>"
        for second in range(60 * minutes + 1)
    )
    return f"<gpx><trk><name>Route</name><trkseg>{''.join(points)}</trkseg></trk></gpx>".encode()


def old_polar():
    start = START.replace(tzinfo=None)
    times = [(start + timedelta(seconds=second)).isoformat() for second in range(600)]
    samples = {"heartRate": 150, "speed": 12.0}
    exercise = {
        "startTime": times[0],
        "timezoneOffset": 60,
        "duration": "PT600.0S",
        "distance": 2000.0,
        "sport": "RUNNING",
        "heartRate": {"avg": 150, "max": 150},
        "samples": {name: [{"dateTime": at, "value": samples[name]} for at in times] for name in samples},
    }
    return json.dumps({"exportVersion": "1.6", "exercises": [exercise]}).encode()


def new_polar(sport_id="1"):
    series = [
        {"type": "HEART_RATE", "intervalMillis": 1000, "values": [float("nan"), *[150] * 599]},
        {"type": "SPEED", "intervalMillis": 1000, "values": [12.0] * 600},
    ]
    totals = {"durationMillis": 600_000, "distanceMeters": 2000, "hrAvg": 150, "sport": {"id": sport_id}}
    start = {"startTime": "2027-01-03T10:00:00", "timezoneOffsetMinutes": 60}
    return json.dumps(start | totals | {"exercises": [{"samples": {"samples": series}}]}).encode()

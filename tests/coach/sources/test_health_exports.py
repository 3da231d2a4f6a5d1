"""The exports of Apple Health and Polar, and the wellness files of Garmin's."""

import gzip
import json
from datetime import date, timedelta

import pytest

from coach.athlete.health import wellness_between
from coach.athlete.recordings import recording_of
from coach.sources.activity_file import read_activity_file
from coach.sources.exports import apple
from tests.coach.sources.exports import stored, zipped
from tests.coach.sources.health_exports import (
    START,
    health_xml,
    heart_rates,
    new_polar,
    old_polar,
    record,
    route,
    workout,
)

YESTERDAY = START - timedelta(days=1)
INDOORS = '<MetadataEntry key="HKIndoorWorkout" value="1"/>'
XML = health_xml(
    heart_rates(),
    heart_rates(YESTERDAY, bpm=120),
    record("HeartRateVariabilitySDNN", START, 40),
    workout(route="r.gpx"),
    workout("Cycling", YESTERDAY, distance='sum="15" unit="km"', more=INDOORS),
    workout("TraditionalStrengthTraining", START - timedelta(days=2), distance=""),
)


def test_every_workout_arrives_once_with_its_heart_rate_and_route(chat):
    files = {
        "a/workout-routes/r.gpx": route(),
        "a/Export.xml": XML,
        "a/export_cda.xml": "<ClinicalDocument/>",
    }
    assert "Imported 3 activities" in chat.with_profile().upload("export.zip", zipped(files))
    gym, ride, run = sorted(stored(chat), key=lambda activity: activity.start)
    assert (gym.sport, gym.duration_s, gym.avg_hr) == ("strength", 1800, None)
    assert (ride.sport, ride.indoor, ride.distance_m, round(ride.avg_hr)) == ("cycling", True, 15_000, 121)
    assert (run.start, run.surface, round(run.distance_m), round(run.avg_hr)) == (START, None, 4989, 151)
    streams = chat.athlete.transact(lambda context: recording_of(context, run)).streams
    assert streams.distance_m[-1] == pytest.approx(5000, rel=0.01)
    assert "3 activities were already" in chat.upload("export.zip", zipped(files))


def test_without_its_route_a_run_is_still_outdoors(chat):
    assert "Its route did not come with it" in chat.upload("export.xml.gz", gzip.compress(XML))
    run = max(stored(chat), key=lambda activity: activity.start)
    assert (run.surface != "treadmill", round(run.avg_hr)) == (True, 151)


@pytest.mark.parametrize("size", [97, 1000, 65_536])
def test_where_the_pieces_end_changes_nothing(size):
    export = apple.HealthExport("").scan(XML[at : at + size] for at in range(0, len(XML), size))
    assert export.is_whole
    assert [len(export.with_samples(each, None).samples.time_s) for each in export.workouts] == [361, 361, 0]


def test_a_pulse_taken_now_and_then_is_not_the_workouts(chat):
    chat.upload("export.xml", health_xml(heart_rates(every_s=600), workout()))
    assert stored(chat)[0].avg_hr is None


def test_an_export_that_is_cut_short_says_so(chat):
    text = chat.upload("export.xml", XML[:-100])
    assert "Imported 2 activities" in text
    assert "cut short" in text


@pytest.mark.parametrize(
    "content", [old_polar(), new_polar(), new_polar("9999")], ids=["old", "new", "unlisted"]
)
def test_a_polar_session(content):
    [run] = (recording.measures for recording in read_activity_file(content))
    assert (run.sport, run.start, run.duration_s, run.distance_m, run.avg_hr) == (
        "running",
        START,
        600,
        2000,
        150,
    )
    assert run.streams.avg_graded_speed_ms == pytest.approx(12 / 3.6, rel=0.01)


def test_polars_planned_sessions_are_other_files(chat):
    files = {"training-session-1.json": new_polar(), "training-target-1.json": '{"exercises": []}'}
    text = chat.upload("polar.zip", zipped(files))
    assert "Imported 1 activity" in text
    assert "Skipped 1 other file" in text


def test_garmins_wellness_files(chat):
    day = {"calendarDate": "2027-01-03"}
    files = {
        "W/1_sleepData.json": [
            day | {"deepSleepSeconds": 3600, "lightSleepSeconds": 23_400},
            {"retro": False},
        ],
        "W/1_healthStatusData.json": [
            day | {"metrics": [{"type": "HR", "value": 50}, {"type": "HRV", "value": 61}]}
        ],
        "A/UDSFile_1.json": [day | {"restingHeartRate": 48}],
    }
    text = chat.upload("garmin.zip", zipped({name: json.dumps(days) for name, days in files.items()}))
    assert text == "Imported sleep, HRV or resting heart rate for 1 day."
    [night] = chat.athlete.transact(lambda c: wellness_between(c, date(2027, 1, 1), c.today)).values()
    assert (night.sleep_hours, night.hrv_rmssd_ms, night.resting_hr) == (7.5, 61, 48)

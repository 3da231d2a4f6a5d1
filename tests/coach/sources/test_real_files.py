import json
from contextlib import suppress
from datetime import datetime

import fitparse
import numpy as np
import pytest

from coach.analysis.plausibility.check import plausible_reading
from coach.analysis.streams import Samples, to_streams
from coach.records.base import NotAnActivityError
from coach.sources.activity_file import read_activity_file, unpacked
from coach.sources.fit.channels import read_records
from coach.sources.fit.scan import scan_fit
from coach.training.load import active_s

FITPARSE_NAMES = {"hr": "heart_rate", "power_w": "power", "cadence": "cadence", "distance_m": "distance"}
FITPARSE_NAMES |= {"speed_ms": "enhanced_speed", "altitude_m": "enhanced_altitude"}


def fit_activities(samples):
    expected = json.loads((samples / "expected.json").read_text(encoding="utf-8"))
    found = [(samples / name, facts) for name, facts in expected.items() if name.startswith("fit/")]
    assert found
    return found


def test_every_fit_file_gives_what_its_device_recorded(samples):
    for path, facts in fit_activities(samples):
        if facts["file_type"] != "activity":
            with pytest.raises(NotAnActivityError):
                read_activity_file(path.read_bytes())
            continue
        found = [recording.measures for recording in read_activity_file(path.read_bytes())]
        assert found[0].partial == ("truncated" in facts["quirks"]), path
        sessions = [session for session in facts["sessions"] if session["sport"] != "transition"]
        if not sessions:
            assert found[0].distance_m == pytest.approx(facts["records"]["distance"]["max"], rel=0.02), path
            assert found[0].avg_hr == pytest.approx(facts["records"]["heart_rate"]["mean"], rel=0.02), path
            continue
        for measures, session in zip(found, sessions, strict=True):
            start = session["start_time_utc"]
            assert measures.start == (start and datetime.fromisoformat(start)), path
            for ours, theirs in (
                ("duration_s", "timer_s"),
                ("distance_m", "distance_m"),
                ("avg_hr", "avg_hr"),
            ):
                if session[theirs]:
                    assert getattr(measures, ours) == pytest.approx(session[theirs], rel=0.02), path
            if session["sport"] == "cycling" and session["normalized_power"]:
                assert measures.weighted_power_w == pytest.approx(session["normalized_power"], rel=0.03), path


def test_streams_cover_the_time_on_the_devices_timer(samples):
    for path, facts in fit_activities(samples):
        if facts["sessions"] and facts["first_record_utc"] and "truncated" not in facts["quirks"]:
            for recording in read_activity_file(path.read_bytes()):
                timer_s = recording.measures.duration_s
                assert recording.streams.time_s.size == pytest.approx(timer_s, rel=0.02, abs=2), path


def test_every_tcx_and_gpx_file_is_read_or_refused_as_a_route(samples):
    paths = [*samples.glob("tcx/*"), *samples.glob("gpx/*")]
    assert paths
    for path in paths:
        if path.stem.endswith("_only"):
            with pytest.raises(NotAnActivityError, match="route"):
                read_activity_file(path.read_bytes())
            continue
        for recording in read_activity_file(path.read_bytes()):
            measures = recording.measures
            assert measures.start and not measures.partial and measures.sport != "other", path
            if measures.streams and recording.streams.distance_m is not None:
                assert recording.streams.distance_m[-1] == pytest.approx(measures.distance_m, rel=0.02), path


def test_streams_from_the_strava_api_are_cleaned_the_same_way(samples):
    answer = json.loads((samples / "strava_api/ruby_activity_streams.json").read_text(encoding="utf-8"))
    distance_m = answer["distance"]["data"]
    streams = to_streams(Samples(range(len(distance_m)), distance_m=distance_m), "running")
    assert streams.distance_m[-1] == pytest.approx(distance_m[-1], rel=0.01)


@pytest.mark.slow
def test_records_equal_those_that_fitparse_reads(samples):
    compared = 0
    for path, facts in fit_activities(samples):
        if not facts["record_count"] or path.stat().st_size > 150_000:
            continue
        content = unpacked(path.read_bytes())
        try:
            messages = list(fitparse.FitFile(content, check_crc=False).get_messages("record"))
        except fitparse.FitParseError:
            continue
        theirs = [
            {each.name: each.value for each in message if each.value is not None} for message in messages
        ]
        ours = read_records(scan_fit(content))
        for channel, name in FITPARSE_NAMES.items():
            reference = np.array([row.get(name) for row in theirs], dtype=float)
            if (reference > 0).any():
                np.testing.assert_allclose(
                    ours.channels[channel], reference, atol=1e-6, err_msg=f"{path} {name}"
                )
        compared += 1
    assert compared >= 15


def test_only_the_faulty_recordings_are_doubted(samples):
    doubted = {}
    for path in (*samples.glob("[fgt]*/*"), *samples.glob("history/activities/*")):
        with suppress(NotAnActivityError):
            for each in read_activity_file(path.read_bytes()):
                reading = each.streams and plausible_reading(
                    each.measures, each.streams, damaged=each.damaged
                )
                if reading and reading.doubts:
                    doubted[path.name] = [doubt.kind for doubt in reading.doubts]
    assert doubted == {
        "13285442872.fit.gz": ["idle"],
        "garmin_fr305_multisport.tcx": ["altitude"],
        "sigma_ride_truncated.fit": ["damaged"],
    }


def test_a_wild_last_time_stamp_is_no_pause(samples):
    [recording] = read_activity_file((samples / "fit/strava_android_run.fit").read_bytes())
    assert active_s(recording.measures) == 3558

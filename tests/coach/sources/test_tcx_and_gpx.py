import re
from datetime import timedelta, timezone

import pytest

from coach.records.base import NotAnActivityError, UnreadableFileError
from coach.sources.activity_file import read_activity_file
from tests.builders.fit import START, Session, ride, run
from tests.builders.xml import DECLARATION, gpx_file, tcx_file
from tests.coach.sources.test_fit import only

BOTH = pytest.mark.parametrize("build", [tcx_file, gpx_file])
RESAVED = {
    "leading spaces": lambda text: b"  \n " + text.encode(),
    "byte order mark": lambda text: text.encode("utf-8-sig"),
    "no declaration": lambda text: text.removeprefix(DECLARATION).encode(),
    "undeclared prefix": lambda text: re.sub(r' xmlns:\w+="[^"]*"', "", text).encode(),
    "other prefix": lambda text: re.sub(r"ns3|gpxtpx", "x", text).encode(),
    "UTF-16": lambda text: text.encode("utf-16"),
    "UTF-16 with no mark": lambda text: text.encode("utf-16-be"),
    "Windows encoding": lambda text: text.encode("cp1252"),
    "declared encoding": lambda text: text.replace("UTF-8", "macintosh").encode("mac-roman"),
    "wrongly declared": lambda text: text.replace("UTF-8", "UTF-16").encode(),
    "padded": lambda text: text.encode() + bytes(100) + b"\x1a",
    "comment first": lambda text: text.replace("?>", "?><!-- <x> -->", 1).encode(),
    "decimal commas": lambda text: re.sub(r">(\d+)\.(\d+)<", r">\1,\2<", text).encode(),
}


@BOTH
def test_a_ride_gives_its_totals(build):
    measures = only(build(ride(10, cadence=90))).measures
    assert (measures.sport, measures.start, measures.duration_s) == ("cycling", START, 600)
    assert (measures.avg_hr, measures.weighted_power_w, measures.avg_cadence) == (135, 200, 90)
    assert measures.distance_m == pytest.approx(4800, abs=1)
    assert not measures.partial


@pytest.mark.parametrize("change", RESAVED)
@pytest.mark.parametrize(
    "clean",
    [tcx_file(ride(1), notes="Café & côte"), gpx_file(ride(1), name="Café & côte")],
    ids=["tcx", "gpx"],
)
def test_a_file_saved_another_way_reads_the_same(clean, change):
    measures = only(RESAVED[change](clean.decode())).measures
    assert measures == only(clean).measures
    assert "Café & côte" in (measures.name, measures.notes)


@BOTH
def test_several_activities_in_a_file_are_separate(build):
    found = read_activity_file(build(ride(2), run(1, start=START + timedelta(hours=3))))
    assert [(each.measures.sport, each.measures.duration_s) for each in found] == [
        ("cycling", 120),
        ("running", 60),
    ]


@BOTH
def test_a_file_cut_off_keeps_what_it_has(build):
    content = build(run(10))
    measures = only(content[: len(content) // 2]).measures
    assert measures.partial
    assert (measures.duration_s, measures.distance_m) == pytest.approx((300, 900), rel=0.03)


@BOTH
def test_an_offset_in_the_times_is_the_local_one(build):
    start = START.astimezone(timezone(timedelta(hours=-8)))
    measures = only(build(run(1, start=start))).measures
    assert (measures.start.isoformat(), measures.own_offset) == ("2027-01-03T00:00:00-08:00", True)


def test_distance_only_on_laps_is_added_up():
    content = tcx_file(run(5, gps=False, laps=(100, 200)))
    recording = only(re.sub(rb"(</Time>)<DistanceMeters>[^<]*</DistanceMeters>", rb"\1", content))
    assert (recording.measures.distance_m, recording.streams.distance_m) == (900, None)


def test_laps_of_whole_pool_lengths_are_a_swim():
    recording = only(tcx_file(Session("other", 5, speed_ms=1, gps=False, laps=(50, 100, 150))))
    assert recording.measures.sport == "swimming"
    assert "inferred" in recording.remarks[0]


def test_a_break_between_segments_adds_no_time_or_distance():
    moved_on = run(10, pause=(300, 900), speed_ms=lambda second: 2000 if second == 299 else 3)
    measures = only(gpx_file(moved_on)).measures
    assert (measures.duration_s, measures.distance_m) == pytest.approx((600, 1800), rel=0.005)
    assert measures.elapsed_s == 1500


def test_a_lost_signal_counts_as_moving_time():
    lines = gpx_file(run(10)).split(b"\n")
    measures = only(b"\n".join(lines[:200] + lines[320:])).measures
    assert (measures.duration_s, measures.distance_m) == pytest.approx((600, 1800), abs=1)


def test_time_stepping_back_adds_no_distance():
    lines = gpx_file(run(5)).split(b"\n")
    lines[50], lines[90] = lines[90], lines[50]
    assert only(b"\n".join(lines)).measures.distance_m == pytest.approx(900, abs=1)


def test_one_sample_a_minute_is_still_a_whole_session():
    assert only(gpx_file(run(30, every_s=60))).measures.duration_s == 1800


def test_a_track_with_no_positions_keeps_its_time_and_heart_rate():
    measures = only(gpx_file(ride(5, gps=False))).measures
    assert (measures.duration_s, measures.avg_hr, measures.distance_m) == (300, 135, None)


@pytest.mark.parametrize(
    ("speed_ms", "cadence", "sport"),
    [
        (1.3, None, "walking"),
        (3, None, "running"),
        (1.8, 80, "running"),
        (7, 85, "cycling"),
        (5.4, 185, "running"),
    ],
)
def test_an_unnamed_sport_is_inferred_and_said_to_be(speed_ms, cadence, sport):
    recording = only(gpx_file(run(3, speed_ms=speed_ms, cadence=cadence), typed=False))
    assert recording.measures.sport == sport
    assert "inferred" in recording.remarks[0]


def test_a_title_outranks_speed():
    assert only(gpx_file(run(3), typed=False, name="Slow ride home")).measures.sport == "cycling"


def planned_track():
    lines = gpx_file(run(5, hr=None)).split(b"\n")
    return b"\n".join(lines[index] for index in (0, 1, 30, 45, 120, 131, 250, -2))


@pytest.mark.parametrize(
    ("content", "what"),
    [
        (re.sub(rb"<time>[^<]*</time>", b"", gpx_file(run(1))), "route"),
        (planned_track(), "route"),
        (b'<gpx><rte><rtept lat="1" lon="1"/></rte></gpx>', "route"),
        (tcx_file(run(1)).replace(b"Activity", b"Course"), "route"),
        (
            b"<TrainingCenterDatabase><Workouts><Workout/></Workouts></TrainingCenterDatabase>",
            "planned workout",
        ),
        (b"<!DOCTYPE html><html></html>", "web page"),
        (b"\xff\xd8\xff\xe0", "photo"),
        (b"hello", "not a FIT, TCX or GPX"),
    ],
    ids=range(8),
)
def test_other_files_are_refused_as_what_they_are(content, what):
    with pytest.raises(NotAnActivityError, match=what):
        read_activity_file(content)


def test_entities_are_never_expanded():
    declared = gpx_file(run(1), name="NAME").replace(b"?>", b'?><!DOCTYPE gpx [<!ENTITY a "aaaa">]>', 1)
    with pytest.raises(UnreadableFileError, match="never expanded"):
        read_activity_file(declared.replace(b"NAME", b"&a;"))


def test_broken_xml_is_named_with_its_line():
    with pytest.raises(UnreadableFileError, match="line 2: mismatched tag"):
        read_activity_file(b"<gpx>\n<trk></gpx>")


def test_a_pause_is_noted_only_when_the_lap_time_includes_it():
    content = tcx_file(ride(10, pause=(300, 1200)))
    included = only(content.replace(b"Seconds>600<", b"Seconds>1800<")).measures
    assert (included.duration_s, included.streams.paused_s) == pytest.approx((1800, 1200), abs=1)
    assert only(content).measures.streams.paused_s is None


@pytest.mark.parametrize("written", [b"Run & fun", b"Run &amp; fun", b"<![CDATA[Run & fun]]>"])
def test_an_ampersand_in_a_title_is_read_however_it_was_written(written):
    (recording,) = read_activity_file(gpx_file(run(2), name="TITLE").replace(b"TITLE", written))
    assert recording.measures.name == "Run & fun"

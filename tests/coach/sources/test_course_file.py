import gzip

import pytest

from coach.analysis.terrain import terrain_of
from coach.records.base import UnreadableFileError
from coach.sources.course_file import read_course, route_in
from tests.builders.fit import fit_file, run
from tests.builders.xml import route_file


def hill(km):
    return 200 + 20 * min(km, 10 - km)


@pytest.mark.parametrize(
    "content",
    [route_file(10, hill), route_file(10, hill, tag="rtept"), gzip.compress(route_file(10, hill))],
    ids=["track", "route", "gzipped"],
)
def test_a_route_gives_its_length_and_its_climb(content):
    course = route_in(content, "hill.gpx")
    ground, notes = terrain_of(course, 10)
    assert course.length_m == pytest.approx(10_000, rel=0.002)
    assert (ground.climbed_m[-1], notes) == (pytest.approx(100, abs=2), [])


@pytest.mark.parametrize(
    ("content", "race_km", "said"),
    [
        (route_file(10), 10, ["no_heights"]),
        (route_file(10, lambda km: 0), 10, ["no_heights"]),
        (route_file(10, lambda km: 0 if 3 < km < 5 else hill(km)), 10, ["some_heights"]),
        (route_file(10, hill, without=(4, 6)), 10, ["gap"]),
        (route_file(10, hill, step_m=500), 10, ["coarse"]),
        (route_file(10, hill), 10.8, ["stretched"]),
        (route_file(10, hill), 21, ["too_short"]),
        (route_file(10, hill), 5, ["too_long"]),
        (route_file(10, hill)[:-400], 10, ["stretched", "cut_short"]),
    ],
    ids=lambda value: value[0] if isinstance(value, list) else "",
)
def test_a_faulty_course_says_so_and_still_covers_the_race(content, race_km, said):
    ground, notes = terrain_of(read_course(content, "course.gpx"), race_km)
    assert [note.code for note in notes] == said
    assert ground.length_m == 1000 * race_km
    assert ground.climbed_m[-1] <= 101


def test_a_recording_is_a_course_only_when_one_is_asked_for():
    content = fit_file(run(30))
    assert route_in(content, "run.fit") is None
    assert read_course(content, "run.fit").length_m > 4000


@pytest.mark.parametrize("content", [b"", b"date,km\n", b"<gpx></gpx>", route_file(0.1)])
def test_what_is_no_course_is_refused(content):
    with pytest.raises(UnreadableFileError):
        read_course(content, "course.gpx")

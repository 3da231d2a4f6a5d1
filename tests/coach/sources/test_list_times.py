"""Times in two parts, which mean hours in one row and minutes in the next."""

import pytest

from tests.coach.sources.exports import listing, measures

HEADER = "Date,Activity Type,Distance (km),Time"
RIDES = ["Cycling,40,1:30", "Cycling,60,2:10", "Cycling,25,1:00"]
RUNS = ["Running,8,45:00", "Running,10,55:30", "Running,5,27:10"]


def sheet(*rows, header=HEADER):
    return "\n".join([header, *(f"2026-12-{day:02},{row}" for day, row in enumerate(rows, 1))]).encode()


@pytest.mark.parametrize("others", [[], RIDES, RUNS, RIDES + RUNS])
@pytest.mark.parametrize(
    ("row", "minutes"),
    [
        ("Running,8,45:00", 45),
        ("Running,21.1,1:45", 105),
        ("Running,1,4:30", 4.5),
        ("Running,161,30:00", 1800),
        ("Track Running,400,1:30", 1.5),
        ("Cycling,40,1:30", 90),
        ("Cycling,4,12:00", 12),
        ("Cycling,300,12:00", 720),
        ("Pool Swim,1500,32:00", 32),
        ("Hiking,18,6:30", 390),
        ("Rowing,500,1:45", 1.75),
        ("Strength,,0:45", 45),
        ("Strength,,45:00", 45),
        ("Yoga,,1:15", 75),
    ],
)
def test_each_row_is_read_by_itself(row, minutes, others):
    assert measures(sheet(row, *others))[0].duration_s == minutes * 60


@pytest.mark.parametrize(("others", "seconds"), [(RIDES, 30_600), (RUNS, 510), (["Running,8,0:45:00"], 510)])
def test_a_row_with_no_clue_follows_a_list_that_keeps_to_one_form(others, seconds):
    assert measures(sheet("Climbing,,8:30", *others))[0].duration_s == seconds


def test_in_a_mixed_list_it_is_asked_about():
    found = listing(sheet("Climbing,,8:30", *RIDES, *RUNS))
    assert len(found.rows) == 6
    assert found.questions[0].text.startswith('Is "8:30" on line 2 8 h 30 min, or 8 min 30 s?')
    assert measures(sheet("Climbing,,8:30", *RIDES, *RUNS), answers={"times": "h:mm"})[0].duration_s == 30_600


def test_elapsed_time_goes_with_its_own_row():
    rows = measures(sheet("Running,10,58:00,1:03", "Cycling,40,1:30,1:42", header=f"{HEADER},Elapsed Time"))
    assert [(row.duration_s, row.elapsed_s) for row in rows] == [(3480, 3780), (5400, 6120)]


def test_a_strava_list_with_times_typed_in_is_read_the_same_way():
    header = "Activity Date,Activity Type,Distance,Elapsed Time,Activity ID,Activity Name,Filename"
    rows = listing(sheet("Run,8,45:00,1,A,", "Ride,40,1:30,2,B,", header=header)).rows
    assert [(row.origin.source, row.measures.duration_s) for row in rows] == [
        ("strava_export", 2700),
        ("strava_export", 5400),
    ]


def test_a_date_alone_that_a_spreadsheet_saved_as_a_number_is_still_a_date_alone():
    assert listing(f"{HEADER}\n46357,{RUNS[0]}".encode()) == listing(sheet(RUNS[0]))

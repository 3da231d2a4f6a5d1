"""Logs kept by hand, in many layouts. Today is Monday 4 January 2027, and the athlete is a metric runner."""
# ruff: noqa: E501

import datetime as dt
import io
import json

import pytest
from openpyxl import Workbook

from coach.records.base import UnreadableFileError
from tests.coach.sources.exports import listing


def read(content, **locale):
    found = listing(content if isinstance(content, bytes) else content.replace("|", "\n").encode(), **locale)
    assert (found.problems, found.questions) == ([], [])
    return ", ".join(
        f"{m.start:%y-%m-%d} {m.sport} {round((m.distance_m or 0) / 1000, 2):g} {'~' * m.estimated}{m.duration_s / 60:.4g}"
        for m in sorted((row.measures for row in found.rows), key=lambda m: m.start.date())
    )


def workbook(**sheets):
    book = Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name.replace("_", " "))
        for row in rows:
            sheet.append([cell[0] if isinstance(cell, tuple) else cell for cell in row])
            for place, cell in enumerate(row, 1):
                if isinstance(cell, tuple):
                    sheet.cell(sheet.max_row, place).number_format = cell[1]
    book.save(content := io.BytesIO())
    return content.getvalue()


TWO_RUNS = "26-12-28 running 5 27.5, 26-12-30 running 12.5 69"
SAME_TWO_RUNS = [
    "date,distance_km,time|2026-12-28,5,27:30|2026-12-30,12.5,1:09:00",
    "My log,,|Name: Sam,Goal: 10k,|,,|Date,Km,Time|2026-12-28,5,27:30|2026-12-29,rest,|2026-12-30,12.5,1:09|Total,17.5,1:36:30",
    "Total km,17.5|Total time,1:36:30|Started,2026-12-28||Date,Km,Time|2026-12-28,5,27:30|2026-12-30,12.5,1:09",
    "Datum;Sportart;Strecke (km);Dauer;Tempo|28.12.2026;Laufen;5,0;0:27:30;5:30|29.12.2026;Ruhetag;;;|30.12.2026;Laufen;12,5;1:09:00;5:31|Summe;;17,5;1:36:30;",
    "Jour;Séance;Distance;Durée|lun. 28 déc. 2026;Footing;5 km;27'30\"|mer. 30 déc. 2026;Sortie longue;12,5 km;1h09",
    "Data;Km;Tempo;Ritmo|28/12/26;5;27:30;5:30|30/12/26;12,5;1:09:00;5:31",
    "Tarih;Mesafe;Süre|28.12.2026;5;27:30|30.12.2026;12,5;1:09:00",
    "2026-12-28,run,5,27:30|2026-12-30,run,12.5,1:09:00",
    "Date,Planned km,Actual km,Planned time,Actual time|2026-12-28,6,5,30:00,27:30|2026-12-29,8,,45:00,|2026-12-30,12,12.5,1:05:00,1:09:00|2027-01-09,20,,2:00:00,",
    ",Planned,,Actual,|Date,Km,Time,Km,Time|2026-12-28,6,30:00,5,27:30|2026-12-29,8,45:00,,|2026-12-30,12,1:05:00,12.5,1:09:00",
    "Date,Distance (km),,Time|,Plan,Actual,|2026-12-28,6,5,27:30|2026-12-29,8,,|2026-12-30,12,12.5,1:09:00",
    "Date,Plan (km),Done,Time|2026-12-28,6,5,27:30|2026-12-29,8,,|2026-12-30,12,12.5,1:09:00",
    "Date,Km,Time,Done?|2026-12-28,5,27:30,yes|2026-12-29,8,45:00,no|2026-12-30,12.5,1:09:00,✓|2026-12-31,8,45:00,",
    "Date,Distance,Duration|,km,min|2026-12-28,5,27.5|2026-12-30,12.5,69",
    "Date,Distance (km),Pace (min/km)|2026-12-28,5,5:30|2026-12-30,12.5,5:31.2",
    "Date,Time,Distance,Pace|2026-12-28,07:15,5,5:30/km|2026-12-30,18:30,12.5,5:31.2/km",
    "Date,Time,Duration,Km|2026-12-28,7:15 AM,27 min 30 s,5|2026-12-30,6:30 PM,1 hr 9 min,12.5",
    "Date,Start,End,Km|2026-12-28,07:00:00,07:27:30,5|2026-12-30,23:30,00:39,12.5",
    "Date,Metres,Seconds|2026-12-28,5000,1650|2026-12-30,\"12,500\",4140",
    "Date,Distance,Duration|2026-12-28,5000,1650|2026-12-30,12500,4140",
    "Date,Km,Time|46384,5,0.019097222|46386,12.5,0.047916667",
    "Date,Km,Time (mm.ss)|2026-12-28,5,27.30|2026-12-30,12.5,69.00",
    "Date,Km,Time|2026-12-28,5,27:30:00|2026-12-30,12.5,1:09:00",
    "Date,Km,Hours,Minutes,Seconds|2026-12-28,5,0,27,30|2026-12-30,12.5,1,9,0",
    "Date,Km,Min,Sec|2026-12-28,5,27,30|2026-12-30,12.5,69,",
    "Date,Type,Km,Time,Week km,Shoe km|12/28/2026,Easy,5,27:30,5,305|12/30/2026,Long,12.5,1:09:00,17.5,317.5|12/31/2026,Week total,17.5,1:36:30,,",
    "Date,Km,Time|Week 1,,|Mon 28 Dec,5,27:30|Wed 30 Dec,12.5,1:09:00|Week 1,17.5,1:36:30",
    "Day,Km,Time|December 2026,,|28,5,27:30|29,,|30,12.5,1:09:00",
    "Year,Month,Day,Km,Time|2026,12,28,5,27:30|,,30,12.5,1:09:00",
    "Date,Km,Time|26-12-27,,|26-12-28,5,27:30|26-12-29,,|26-12-30,12.5,1:09:00",
    "Week of,Day,Km,Time|2026-12-28,Mon,5,27:30|,Tue,,|,Wed,12.5,1:09:00",
    "Week,Mon,Tue,Wed,Thu,Fri,Sat,Sun,Total|2026-12-28,5 km 27:30,rest,12.5k in 1:09:00,,,,,17.5",
    "Week ending,M,T,W,T,F,S,S|2027-01-03,Run 5 km 27:30,,Run 12.5 km 1h09,,,,",
    "Week,Mon,,Tue,,Wed,|,km,time,km,time,km,time|2026-12-28,5,27:30,,,12.5,1:09:00",
    "Date,Workout|2026-12-28,Easy run 5k in 27:30|2026-12-29,Rest|2026-12-30,12.5 km long run 69 min",
    "Date,Distance,Unit,Time,Notes|2026-12-28,5000,m,27:30,cold, windy|2026-12-30,12.5,km,1:09:00,",
    "Date,Km,Time|2026-12-28,5,27:30|Date,Time,Miles|2026-12-30,1:09:00,7.767",
    "Date,Run Type,Km,Time|2026-12-28,Easy,5,27:30|2026-12-30,Long,12.5,1:09:00",
    "Date,Km,Time|2026-12-28,5,27:30|Ski trip,,|2026-12-30,12.5,1:09:00|2026-12-30,17.5,1:36:30",
    "Date,Km,Time,Actual km,Actual time|2026-12-28,6,30:00,5,27:30|2026-12-29,8,45:00,,|2026-12-30,,,12.5,1:09:00",
    "Week,,Mon,Tue,Wed,Thu,Fri,Sat,Sun|28 Dec - 3 Jan 2027,Planned,6k 30:00,8k 45:00,,,,,|,Actual,5k 27:30,,12.5k 1:09:00,,,,",
    "Date,Run (km),Time,Bike (km),Time|2026-12-28,5,27:30,,|2026-12-30,12.5,1:09:00,,",
    "Date,km,h,m,s|2026-12-28,5,0,27,30|2026-12-30,12.5,1,9,0",
    "Date,km,hr,min|2026-12-28,5,0,27.5|2026-12-30,12.5,1,9",
    "Date,km,hr,min|2026-12-28,5,140,27.5|2026-12-30,12.5,145,69",
    "Date,Km,Time|2026-12-28,5,27:30|Date,Sport,Km,Time,Avg HR|2026-12-30,Run,12.5,1:09:00,140",
    "Date,Km,Time,,Total km,17.5|2026-12-28,5,27:30,,Total,1:36:30|2026-12-30,12.5,1:09:00,,Average,8.75",
    "Date,Km,Time,,Date,Km,Time|2026-12-28,5,27:30,,2026-12-30,12.5,1:09:00",
    "Timestamp,When did you run?,How far did you go (km)?,How long was it?,Effort (1-10)|2026-12-29 20:00:01,2026-12-28,5,27:30,4|2026-12-30 08:00:00,,12.5,1:09:00,6",
    "Start time,Completion time,Which day?,Km,Time|2026-12-31 20:00,2026-12-31 20:01,2026-12-28,5,27:30|2026-12-31 20:02,2026-12-31 20:03,2026-12-30,12.5,1:09:00",
    "Date,Session,Km,Time|2026-12-28,Easy,5,27:30|2026-12-30,Long,12.5,1:09:00|,Base 2,17.5,1:36:30",
    "Date,Session,Km,Time|2026-12-28,Easy,5,27:30|2026-12-30,Long,12.5,1:09:00|2027-01-03,Run,17.5,1:36:30",
    "Date,Session,Km,Time|,Taper,17.5,1:36:30|2026-12-30,Long,12.5,1:09:00|2026-12-28,Easy,5,27:30",
    "Date,Session,Km,Time|2026-12-28,Easy + yoga,5,27:30|,Week 1,5,27:30|2026-12-30,Long,12.5,1:09:00",
    "Logged,Session date,Km,Chip time,Gun time|2026-12-31,2026-12-28,5,27:30,28:00|2026-12-31,2026-12-30,12.5,1:09:00,1:10:00",
    "Date,Completed,Km,Time|2026-12-27,2026-12-28,5,27:30|2026-12-30,2026-12-30,12.5,1:09:00",
    "Timestamp,Class recorded,Km,Time|2026-12-28 07:00,2026-03-01 10:00,5,27:30|2026-12-30 07:00,2026-04-01 10:00,12.5,1:09:00",
    "Date,Km,Time|2026-12-28,５,27:30|2026-12-30,１２.５,1:09:00",
    "Date,Route,Km,Time|2026-12-28,Golf course,5,27:30|2026-12-30,Bike path,12.5,1:09:00",
    "Date,Km,Time,Power,Notes|2026-12-01,5,30:00,200,Example|2026-12-28,5,27:30,250,|2026-12-30,12.5,1:09:00,245,",
    "Date,Sport,Km,From,To|2026-12-28,Run,5,07:00:00,07:27:30|2026-12-30,ditto,12.5,18:00,19:09",
]  # fmt: skip


@pytest.mark.parametrize("text", SAME_TWO_RUNS)
def test_every_layout_gives_the_same_runs(text):
    assert read(text) == TWO_RUNS


@pytest.mark.parametrize(
    ("text", "sessions"),
    [
        (
            "Date,Swim (m),Swim time,Bike km,Bike time,Run km,Run time,Total time|2026-12-28,1500,32:00,,,5,27:30,0:59:30|2026-12-29,,,40,1:30,,,1:30:00",
            "26-12-28 swimming 1.5 32, 26-12-28 running 5 27.5, 26-12-29 cycling 40 90",
        ),
        (
            "Date,Sport,Distance,Time|2026-12-28,Swim,1500 yd,30:00|,Gym,,45 min|2026-12-29,Bike,25 mi,1:30",
            "26-12-28 swimming 1.37 30, 26-12-28 strength 0 45, 26-12-29 cycling 40.23 90",
        ),
        ("Date,AM km,PM km,Total km,Pace|2026-12-28,10,,10,5:00|2026-12-29,5,8,13,", "26-12-28 running 10 50, 26-12-29 running 5 ~25, 26-12-29 running 8 ~40"),
        ("Date,Sport,Duration|2026-12-28,Ride,1.5|2026-12-29,Run,45", "26-12-28 cycling 0 90, 26-12-29 running 0 45"),
        ("Date,Km,Time|2026-12-28,5,30:00|2026-12-29,5,30:00|2026-12-29,10,58:00", "26-12-28 running 5 30, 26-12-29 running 5 30, 26-12-29 running 10 58"),
        ("Date,S/B/R,Km,Time|2026-12-28,S,2,45:00|2026-12-29,R,5,30:00", "26-12-28 swimming 2 45, 26-12-29 running 5 30"),
        ("Date,What,Km,Time|2026-12-28,🚴‍♀️,20,45:00", "26-12-28 cycling 20 45"),
        ("Date,Swim,Bike,Km,Time|2026-12-28,x,,2,45:00|2026-12-29,,x,20,45:00", "26-12-28 swimming 2 45, 26-12-29 cycling 20 45"),
        ("Date,Minutes,Avg W|2026-12-28,60,180", "26-12-28 cycling 0 60"),
        ("Date,Lengths (25m),Minutes|2026-12-28,40,30", "26-12-28 swimming 1 30"),
        ("Date,Km,Time,Cross training,XT minutes|2026-12-28,5,30:00,Weights,20", "26-12-28 running 5 30, 26-12-28 strength 0 20"),
        ("Date,Km,Time,How|2026-12-27,5,30:00,|2026-12-28,5,31:00,|2026-12-29,5,60:00,walk with mum", "26-12-27 running 5 30, 26-12-28 running 5 31, 26-12-29 walking 5 60"),
        ("Date,Km,Minutes|2026-12-26,3,18|2026-12-27,3,18|2026-12-28,4,24|2026-12-29,10,60", "26-12-26 running 3 18, 26-12-27 running 3 18, 26-12-28 running 4 24, 26-12-29 running 10 60"),
        ("Date,Distance,Pace (min/mile)|2026-12-28,5,9:00", "26-12-28 running 8.05 45"),
        ("Cycling log (miles),,|Date,Distance,Hours|2026-12-28,30,1.75", "26-12-28 cycling 48.28 105"),
        ("Date,Km,Time|30 Dec,5,30:00|2 Jan,5,30:00", "26-12-30 running 5 30, 27-01-02 running 5 30"),
        ("Log 2024,,|Date,Km,Time|14 Mar,5,30:00|2 Nov,5,30:00", "24-03-14 running 5 30, 24-11-02 running 5 30"),
        ("Day,Date,Km,Time|Fri,03/04/2026,5,30:00", "26-04-03 running 5 30"),
        ("Date,Km,Time,Notes|2026-12-28,5,30:00,|2026-12-29,40,1:30:00,on the bike|2026-12-30,5,30:00,no bike today", "26-12-28 running 5 30, 26-12-29 cycling 40 90, 26-12-30 running 5 30"),
        ("Date,Sport,Km,Time,Notes|2026-12-28,Run,5,30:00,total|2026-12-29,Run,5,30:00,Average", "26-12-28 running 5 30, 26-12-29 running 5 30"),
    ],
)  # fmt: skip
def test_other_logs(text, sessions):
    assert read(text) == sessions


@pytest.mark.parametrize(
    ("text", "topic", "answer", "sessions"),
    [
        ("Date,Distance,Time|2026-12-28,5,45:00", "units", "mi", "26-12-28 running 8.05 45"),
        ("Date,Km,Time|03/04/2026,5,30:00", "dates", "month-first", "26-03-04 running 5 30"),
        ("Date,Km,Time|14 Mar,5,30:00", "year", "2025", "25-03-14 running 5 30"),
        ("Date,Km,Time|2026-12-28,40,1:30", "sport", "cycling", "26-12-28 cycling 40 90"),
        (
            "Date,Time,Km|2026-12-28,07:00,5|2026-12-29,18:30,5",
            "pace",
            "6:00/km",
            "26-12-28 running 5 ~30, 26-12-29 running 5 ~30",
        ),
        ("Date,Km,Time|2026-12-28,5,1:00:00", "sport", "walking", "26-12-28 walking 5 60"),
        ("Date,Miles|2026-12-28,5", "pace", "9:00/mi", "26-12-28 running 8.05 ~45"),
        ("Date,Sport,Km,Hours|2026-12-28,Ride,40,1.30", "times", "h:mm", "26-12-28 cycling 40 90"),
        ("Date,Sport,Miles,Time|2026-12-28,Swim,2000,40:00", "pool", "yd", "26-12-28 swimming 1.83 40"),
        ("Week,Mon,Tue,Wed,Thu,Fri,Sat,Sun|2026-12-28,,40,,,,,", "units", "minutes", "26-12-29 running 0 40"),
    ],
)
def test_what_is_ambiguous_is_asked_and_nothing_is_read_meanwhile(text, topic, answer, sessions):
    found = listing(text.replace("|", "\n").encode())
    assert (found.rows, [question.topic for question in found.questions]) == ([], [topic])
    assert read(text, answers={topic: answer}) == sessions


def test_a_log_with_no_sport_is_a_question_for_someone_with_two():
    found = listing(b"Date,Km,Time\n2026-12-28,5,30:00", sports=("running", "cycling"))
    assert [question.topic for question in found.questions] == ["sport"]


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("Week starting,Km,Time|2026-12-28,42,4:00:00", "a row for each week"),
        ("Date,Km,Km,Time|2026-12-28,6,5,27:30", "cannot tell whether"),
        ("Date,Km,Watch time,Phone time|2026-12-28,5,27:30,29:00", "cannot tell whether"),
        ("Date,Athlete,Km,Time|2026-12-28,A,5,27:30|2026-12-28,B,5,29:00", "several people"),
        ("Date,Sport,Km,Minutes|2026-12-28,Run,5,5|2026-12-29,Run,9,6", "speeds are impossible"),
        ("Date,Km,Time|2026-11-12,5,30:00|13/12/2026,5,30:00|2027-02-01,5,30:00|14/01/2027,5,30:00", "swapped"),
        ("Date,Km,Time|2026-12-07,42,4:00:00|2026-12-14,45,4:20:00|2026-12-21,50,4:45:00", "weeks' totals"),
        ("Date,Steps,Km,Minutes|2026-12-28,9000,6.5,70", "each day's steps"),
        ("Date,Weight|2026-12-28,70", "found no sessions"),
    ],
)  # fmt: skip
def test_refusals_name_the_cause(text, reason):
    with pytest.raises(UnreadableFileError, match=reason):
        read(text)


@pytest.mark.parametrize(
    "row", ["2026-12-29,5,2,28:10,", ",7,36:30,", "2026-12-29,6x800,40:00,", "2026-12-29,45,1:30:00,"]
)
def test_a_row_that_cannot_be_trusted_is_named(row):
    found = listing(f"Date,Km,Time,Notes\n2026-12-27,5,30:00,\n{row}\n2026-12-30,5,30:00,".encode())
    assert (len(found.rows), [problem[:7] for problem in found.problems]) == (2, ["line 3:"])


@pytest.mark.parametrize(
    ("row", "reason"),
    [
        ("2026-12-22,Run,85,47:00", "108.5 km/h"),
        ("2026-12-22,Run,10,31:00", "19.4 km/h"),
        ("2026-12-22,Run,85,", "as long as any other"),
        ("2025-12-22,Run,8,47:00", "22 December 2025"),
    ],
)
def test_a_slip_is_left_out_by_name(row, reason):
    others = [f"2026-12-{day},Run,8,48:{day}" for day in (20, 21, 23, 24)]
    found = listing("\n".join(["Date,Sport,Km,Time", *others[:2], row, *others[2:]]).encode())
    [problem] = found.problems
    assert (len(found.rows), problem[:7], reason in problem) == (4, "line 4:", True)


def test_a_title_with_no_distance_is_not_taken_for_a_run():
    found = listing(b"Date,Session,Km,Mins\n2026-12-28,Easy,5,30\n2026-12-29,Zumba,,45\n2026-12-30,Hills,,40")
    assert [row.measures.sport for row in found.rows] == ["running", "zumba", "running"]
    assert "Zumba" in found.questions[0].text


def test_one_cell_that_cannot_be_read_leaves_the_rest_of_its_week():
    found = listing(b"Week,Mon,Tue,Wed\n2026-12-28,Bike 1h30,6x800m,Swim 2000m 40min")
    assert ([row.measures.sport for row in found.rows], len(found.problems)) == (["cycling", "swimming"], 1)


def test_it_says_how_it_read_the_log():
    [remark] = listing(b"Day,Dist,Time,Kcal\n2026-12-28,5,27:30,300\n2026-12-29,,,").remarks
    for part in ('dates from "Day"', 'not use "Kcal"', "in kilometres", "count as running", "left out 1 row"):
        assert part in remark


def test_a_workbook_with_time_cells_and_other_sheets():
    header, day = ["Date", "Km", "Time"], dt.date
    content = workbook(
        Summary=[["Month", "Km", "Time"], [day(2026, 12, 1), 57.5, dt.timedelta(hours=3)]],
        Run=[header, [day(2026, 12, 27), 4.125, (dt.time(23, 15), "h:mm")], [day(2026, 12, 28), 5, dt.timedelta(hours=27.5)], [day(2026, 12, 30), 8, (45.5 / 24, "h:mm")]],
        Bike=[header, [day(2026, 12, 29), 40, (dt.time(1, 30), "h:mm")], ["Total", "=SUM(B2)", None]],
        Plan=[header, [day(2026, 12, 30), 10, "55:00"]],
        Shoes=[["Shoe", "Date", "Km"], ["Red", day(2026, 1, 1), 500]],
    )  # fmt: skip
    assert (
        read(content)
        == "26-12-27 running 4.12 23.25, 26-12-28 running 5 27.5, 26-12-29 cycling 40 90, 26-12-30 running 8 45.5"
    )
    assert listing(content).remarks[-1] == 'Sheets not read: "Summary", "Plan", "Shoes".'


def test_a_sheet_for_each_month():
    header = ["Day", "Km", "Time"]
    content = workbook(Dec_2026=[header, [28, 5, "30:00"]], Jan_2027=[header, [2, 5, "30:00"]])
    assert read(content) == "26-12-28 running 5 30, 27-01-02 running 5 30"


def test_a_formula_with_no_value_is_not_taken_for_a_blank():
    rows = [
        ["Date", "Sport", "Km", "Time"],
        [dt.date(2026, 12, 28), "Run", 5, "30:00"],
        ["=A2+1", "Run", 5, "30:00"],
    ]
    found = listing(workbook(Log=rows))
    assert (len(found.rows), len(found.problems)) == (1, 1)


API = {
    "name": "Run", "distance": 8000.0, "moving_time": 2700, "elapsed_time": 2800, "type": "Run", "id": 7,
    "start_date": "2026-12-30T06:00:00Z", "start_date_local": "2026-12-30T07:00:00Z", "average_watts": 300,
}  # fmt: skip


@pytest.mark.parametrize(
    "text",
    [
        json.dumps([API]),
        f"{','.join(API)}\n{','.join(map(str, API.values()))}",
        "id,start_date_local,type,moving_time,distance,icu_training_load\ni1,2026-12-30T06:00:00,Run,2700,8000,50",
        "Cycle timezone,Workout start time,Duration (min),Activity name,Distance (meters)\nUTC+01:00,2026-12-30 07:00:00,45,Running,8000.0",
        "Activity Id,Date,Type,Route Name,Distance (km),Duration,Average Pace,GPX File\nab-1,2026-12-30 06:00:00,Running,,8.00,45:00,5:38,",
        "Name,Sport,Date,Start time,Duration,Total distance (km),Fat percentage of calories(%),HR max\nA B,RUNNING,30-12-2026,06:00:00,00:45:00,8.00,20,190\nSample rate,Time,HR (bpm),Speed (km/h)\n1,00:00:00,90,0",
    ],
)  # fmt: skip
def test_services_lists(text):
    assert read(text) == "26-12-30 running 8 45"
    [row] = listing(text.encode()).rows
    assert row.measures.start == dt.datetime(2026, 12, 30, 6, tzinfo=dt.UTC)
    assert (row.measures.avg_power_w, row.measures.max_hr) == (None, None)


def test_columns_that_name_the_bike_and_the_ride_hold_no_sessions():
    log = "Date,Bike,Ride,Km,Hours,NP|2026-12-28,Turbo,2x20 SST,,1.25,228|2026-12-29,Road,Club run,52,2,190|2026-12-30,Road,Loop,30,1,200"
    assert read(log) == "26-12-28 cycling 0 75, 26-12-29 cycling 52 120, 26-12-30 cycling 30 60"

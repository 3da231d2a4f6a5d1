"""Lists that leave something open, in chat and on the command line, and how their rows meet other sources."""

import json

import pytest

from tests.coach.sources.exports import garmin_csv, garmin_row, stored, zipped

OPEN_LOG = b"Date,Distance,Time\n03/04/2026,5,45:00\n05/04/2026,6,54:00\n"


def test_each_question_is_asked_in_turn_and_then_the_log_is_imported(chat):
    assert "day or the month first?" in chat.with_profile().upload("log.csv", OPEN_LOG)
    assert "kilometres or miles?" in chat.press("Day first")
    assert "already dealt with" in chat.press("Month first")
    assert not stored(chat)
    assert "Imported 2 activities, 17.7 km, from" in chat.press("Miles")
    assert list(chat.athlete.folder.root.glob("chat/lists/*")) == []


def test_an_answer_may_be_typed_and_a_list_left_out(chat):
    chat.with_profile().upload("log.csv", OPEN_LOG)
    assert "kilometres or miles?" in chat.send("month first")
    assert "nothing more from log.csv" in chat.press("Leave it out")
    assert list(chat.athlete.folder.root.glob("chat/lists/*")) == []


def test_an_unknown_sport_is_inferred_and_asked_about_once(chat):
    assert "took it for running" in chat.with_profile().upload("a.csv", garmin_csv(garmin_row("Zzz")))
    assert [each.sport for each in stored(chat)] == ["running"]
    chat.press("Ride")
    assert "do not know" not in chat.upload("b.csv", garmin_csv(garmin_row("Zzz", "2027-01-02 09:00:00")))
    assert [each.sport for each in stored(chat)] == ["cycling", "cycling"]


def test_flags_answer_on_the_command_line(chat, tmp_path):
    (path := tmp_path / "log.csv").write_bytes(OPEN_LOG)
    asked = chat.cli("import", path, "--json")
    assert (asked.code, json.loads(asked.out)["questions"][0]["topic"]) == (1, "dates")
    assert "--dates day-first or month-first" in asked.err
    assert "It takes km or mi" in chat.cli("import", path, "--units", "furlongs").err
    assert (
        chat.cli("import", path, "--dates", "day-first", "--units", "km", "--json").json["distance_km"] == 11
    )


def test_a_row_is_the_recording_of_its_day_and_a_double_is_two_runs(chat):
    chat.with_profile().upload(
        "a.csv", garmin_csv(garmin_row(date="2027-01-02 07:00:00", distance="8.00", time="00:45:00"))
    )
    log = b"Date,Km,Time\n2027-01-02,8.1,45:30\n2027-01-02,8,46:00\n2027-01-03,5,30:00\n2027-01-03,5,30:00\n"
    text = chat.upload("log.csv", log)
    assert ("Imported 3 activities" in text, "1 activity matched" in text, "duplicate" in text) == (
        True,
        True,
        False,
    )
    assert "1 activity was updated" in chat.upload("log.csv", log.replace(b"46:00", b"47:00"))


def test_a_second_log_adds_its_rows_and_a_corrected_copy_replaces_its_own(chat):
    first = b"Date,Km,Time\n2027-01-01,5,30:00\n2027-01-02,8,45:00\n2027-01-03,6,35:00\n"
    second = b"Date,Km,Time\n2027-01-01,5,26:00\n2027-01-02,12,70:00\n"

    def minutes_after(name, content):
        chat.upload(name, content)
        return sorted(each.duration_s / 60 for each in stored(chat))

    assert minutes_after("log.csv", first) == [30, 35, 45]
    assert minutes_after("log.csv", second) == [26, 30, 35, 45, 70]
    corrected = first.replace(b"8,45:00", b"9,52:00")
    assert minutes_after("log (1).csv", corrected) == [26, 30, 35, 52, 70]
    before = stored(chat)
    chat.upload("log.csv", second)
    chat.upload("log.csv", corrected)
    assert stored(chat) == before


def test_a_session_copied_into_another_log_counts_once(chat):
    chat.upload("a.csv", b"Date,Km,Time\n2027-01-01,5,30:00\n2026-12-20,8,45:00\n2026-12-21,6,35:00\n")
    chat.upload("b.csv", b"Date,Km,Time\n2027-01-01,5,30:00\n2026-12-27,9,50:00\n2026-12-28,7,40:00\n")
    assert len(stored(chat)) == 5


def test_an_estimated_time_sets_no_record(chat):
    chat.upload("log.csv", b"Date,Km,Time\n2027-01-01,5,25:00\n2027-01-02,21.1,\n")
    assert sorted((each.duration_s, each.sets_records) for each in stored(chat)) == [
        (1500, True),
        (6330, False),
    ]


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("log.csv", "Date,Sport,Feel\n2027-01-02,Run,good\n"),
        ("log.csv", "Date,Km\n2027-01-02,5\n"),
        ("plan.csv", "Date,Sport,Km,Time\n2027-01-02,Run,5,30:00\n"),
        ("events.csv", "Activity Type,Start Time,End Time\nRun,2026-03-01 10:00,2026-03-01 11:00\n"),
        ("log.xls", b"\xd0\xcf\x11\xe0" + bytes(100)),
        ("log.ods", zipped({"mimetype": "x"})),
    ],
    ids=["no figures", "no sport", "plan", "events", "xls", "ods"],
)
def test_what_may_be_a_list_in_an_archive_is_named(chat, name, content):
    others = {"sleeps.csv": "Cycle start time,Asleep duration (min)\n2027-01-02 22:00:00,400\n"}
    others["goals.csv"] = "Activity Type,Goal,Start Date,End Date\nRun,30,2026-01-01 00:00,2026-02-01 09:00\n"
    text = chat.upload("all.zip", zipped({name: content} | others))
    assert f"Could not read all.zip/{name}" in text
    assert text.count("Could not read") == 1
    assert not stored(chat)

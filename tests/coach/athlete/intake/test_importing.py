import bz2
import gzip
import json
import lzma
from datetime import UTC, datetime, timedelta

import pytest

from bot.core.message import Upload
from bot.features.imports import job as import_job
from bot.features.imports import uploads
from bot.features.review import follow_up
from coach.athlete.intake import importing
from coach.athlete.intake.corrections import delete_activity
from coach.athlete.recordings import recording_of
from tests.builders.fit import Session, fit_file, one_after_another, ride, run
from tests.builders.xml import gpx_file
from tests.chat import activity
from tests.coach.sources.exports import snapshot, stored, strava_csv, strava_row, zipped

START = datetime(2027, 1, 3, 8, tzinfo=UTC)
# FIT counts from here, and a device that never learned the time counts from zero.
POWER_ON = datetime(1989, 12, 31, 1, tzinfo=UTC)


def import_(chat, tmp_path, content, *flags, name="export.zip"):
    (tmp_path / name).write_bytes(content)
    return chat.cli("import", name, *flags)


def daily_runs(count):
    return {f"{day}.fit": fit_file(run(2, start=START - timedelta(days=day))) for day in range(count)}


@pytest.fixture
def followed_up(monkeypatch):
    calls = []
    monkeypatch.setattr(follow_up, "after_new_activities", lambda turn, ids: calls.append(list(ids)))
    return calls


def test_an_archive_keeps_rows_whose_file_is_missing_broken_or_bare(chat, tmp_path):
    rows = [
        strava_row(1, name="Hills", type="Trail Run", note="muddy", rpe="7.0", file="activities/9.fit.gz"),
        strava_row(2, "Jan 2, 2027, 8:00:00 AM"),
        strava_row(3, "Jan 1, 2027, 8:00:00 AM", file="#error#"),
        strava_row(4, "Dec 30, 2026, 8:00:00 AM", file="activities/4.gpx"),
        strava_row(5, "Dec 29, 2026, 8:00:00 AM", file="activities/5.fit"),
    ]
    files = {
        "activities/9.fit.gz": gzip.compress(fit_file(run(40, hr=140))),
        "activities/4.gpx": gpx_file(run(40, start=START - timedelta(days=4), gps=False)),
        "activities/5.fit": b"not what it says",
        "media/photo.jpg": b"\xff\xd8\xff" + bytes(100),
        "shoes.csv": "Shoe Name,Brand,Model,Default\nA,B,C,D\n",
        "activities.csv": strava_csv(*rows),
    }
    outcome = import_(chat, tmp_path, zipped(files))

    assert "Imported 5 activities" in outcome.out and "Skipped 2 other files" in outcome.out
    assert "and 2 more: No recording came with it" in outcome.err
    assert "Could not read export.zip/activities/5.fit" in outcome.err
    hills = stored(chat)[-1]
    assert (hills.name, hills.surface, hills.notes, hills.rpe, hills.avg_hr) == (
        "Hills",
        "trail",
        "muddy",
        7,
        140,
    )
    assert hills.original.startswith("originals/running/2027-01/")
    assert chat.athlete.transact(lambda context: recording_of(context, hills)).streams.hr[100] == 140

    before = snapshot(chat)
    assert chat.cli("import", "export.zip", "--json").json["unchanged"] == 5
    assert snapshot(chat) == before


def test_a_sunday_evening_row_counts_on_monday_in_auckland(chat, tmp_path):
    chat.with_profile(timezone="Pacific/Auckland")
    content = strava_csv(strava_row(date="Jan 3, 2027, 7:00:00 PM"))
    assert import_(chat, tmp_path, content, "--json").json["first_date"] == "2027-01-04"


def test_a_file_cut_off_is_imported_and_marked_partial(chat, tmp_path):
    content = fit_file(run(20))
    report = import_(chat, tmp_path, content[: len(content) * 7 // 10], "--json", name="cut.fit").json
    assert (report["added"], report["partial"]) == (1, 1)
    assert [each["partial"] for each in chat.cli("activities", "--json").json] == [True]


def test_one_ride_on_two_devices_counts_once(chat, tmp_path):
    files = {"a.fit": fit_file(ride(30)), "b.gpx": gpx_file(ride(30, start=START + timedelta(seconds=40)))}
    report = import_(chat, tmp_path, zipped(files), "--json").json
    assert (report["added"], report["merged"], len(stored(chat))) == (1, 1, 1)


def test_the_legs_of_a_multisport_file_share_an_original_until_the_last_is_deleted(chat, tmp_path):
    import_(chat, tmp_path, fit_file(*one_after_another(ride(30), Session("transition", 2), run(20))))
    first, second = stored(chat)
    chat.athlete.transact(lambda context: delete_activity(context, first.id))
    assert chat.athlete.transact(lambda context: recording_of(context, second)).measures.sport == "running"
    chat.athlete.transact(lambda context: delete_activity(context, second.id))
    assert "2 activities were left out" in chat.cli("import", "export.zip").out
    assert list(chat.athlete.folder.root.rglob("*.gz")) == []


def test_a_garmin_account_export_gives_named_activities_from_its_inner_zips(chat, tmp_path):
    summary = {
        "activityId": 7,
        "name": "Lake",
        "activityType": "running",
        "duration": 2.4e6,
        "distance": 72e4,
    }
    summaries = [
        summary | {"beginTimestamp": START.timestamp() * 1000, "eventTypeId": 1},
        summary | {"activityId": 8, "beginTimestamp": 17e11, "eventTypeId": 9},
    ]
    files = {
        "DI_CONNECT/Uploaded/Part1.zip": zipped({"me_1.fit": fit_file(run(40))}),
        "DI_CONNECT/Fitness/me_summarizedActivities.json": json.dumps(
            [{"summarizedActivitiesExport": summaries}]
        ),
        "DI_CONNECT/User/settings.json": "{}",
    }
    assert import_(chat, tmp_path, zipped(files), "--json").json["other_files"] == 1
    manual, recorded = stored(chat)
    assert (manual.distance_m, recorded.source, recorded.name) == (7200, "file", "Lake")
    assert (manual.race, recorded.race) == (False, True)


def test_a_file_from_a_service_can_be_read_back_before_it_is_committed(chat):
    def keep_and_read(context):
        path = "originals/garmin/1.fit.gz"
        context.files.write_bytes(path, fit_file(run(5, hr=150)))
        return recording_of(context, activity(START, original=path))

    assert chat.athlete.transact(keep_and_read).measures.avg_hr == 150


def test_many_files_are_decoded_by_workers(chat, tmp_path):
    outcome = import_(chat, tmp_path, zipped(daily_runs(45)))
    assert "45 of 45 files" in outcome.err
    assert len(stored(chat)) == 45


@pytest.mark.parametrize("command", ["import", "inspect"])
def test_nothing_readable_is_a_failure_that_says_why(chat, tmp_path, command):
    (tmp_path / "photo.fit").write_bytes(b"\xff\xd8\xff" + bytes(20))
    outcome = chat.cli(command, "photo.fit", "missing.gpx")
    assert (outcome.code, outcome.out) == (1, "")
    assert "a photo" in outcome.err and "missing.gpx: There is no such file" in outcome.err


def test_a_file_is_known_by_its_bytes_whatever_its_name(chat, tmp_path):
    first, second = (gpx_file(run(start=datetime(2026, 12, day, 8, tzinfo=UTC))).decode() for day in (1, 2))
    files = {
        "wide.xml": first.encode("utf-32"),
        "loud.dat": second.replace("<gpx", "<GPX").replace("</gpx", "</GPX").encode(),
        "list.fit": strava_csv(strava_row()),
    }
    assert import_(chat, tmp_path, zipped(files), "--json").json["added"] == 3


@pytest.mark.parametrize(
    "content",
    [
        b"7z\xbc\xaf\x27\x1c\0\0\0\0",
        bytes(257) + b"ustar\0",
        bz2.compress(b"Date,Title"),
        lzma.compress(b"Date,Title"),
    ],
    ids=["7z", "tar", "bzip2", "xz"],
)
def test_an_archive_of_another_kind_is_refused_as_one(chat, tmp_path, content):
    assert "send it as a plain zip" in import_(chat, tmp_path, content, name="export.bin").err


def test_inspecting_several_files_says_which_one_a_remark_is_about(chat, tmp_path):
    path = tmp_path / "runs.zip"
    path.write_bytes(zipped({"whole.fit": fit_file(run()), "cut.fit": fit_file(run(20))[:-2000]}))
    assert "runs.zip/cut.fit: The file is incomplete" in chat.cli("inspect", path).err


def test_inspect_stores_nothing(chat, tmp_path):
    (tmp_path / "run.fit").write_bytes(fit_file(run(40, hr=140)))
    [found] = chat.cli("inspect", "run.fit", "--json").json
    assert (found["sport"], found["avg_hr"], found["weighted_power_w"]) == ("running", 140, None)
    assert not chat.settings.data.exists()


def test_the_command_line_takes_the_date_of_an_undated_file(chat, tmp_path):
    outcome = import_(chat, tmp_path, fit_file(run(start=POWER_ON)))
    assert outcome.code == 1 and "--date" in outcome.err
    assert (
        chat.cli("import", "export.zip", "--date", "2026-12-24", "--json").json["first_date"] == "2026-12-24"
    )
    assert chat.cli("import", "export.zip", "--json").json["unchanged"] == 1


def test_chat_asks_for_the_date_of_an_undated_file(chat):
    assert "Which day was it?" in chat.with_profile().upload("old.fit", fit_file(run(start=POWER_ON)))
    assert "Which day was it?" in chat.send("3 March 2031")
    assert "24 December 2026" in chat.send("24 December")
    assert "already dealt with" in chat.press("Yesterday")
    assert list(chat.athlete.folder.root.glob("chat/*/*")) == []


def test_only_ten_undated_files_wait_and_the_athlete_hears_of_the_rest(chat):
    files = {f"{minutes}.fit": fit_file(run(minutes, start=POWER_ON)) for minutes in range(1, 13)}
    chat.with_profile().upload("first.fit", fit_file(run(20, start=POWER_ON)))
    said = chat.upload("old.zip", zipped(files))
    assert "let go of old.zip/11.fit and 2 more" in said and "Which day was it?" in said
    assert len(list(chat.athlete.folder.root.glob("chat/undated/*"))) == 10
    assert "Imported 1" in chat.press("Yesterday")


def test_an_upload_is_followed_up_once_and_then_deleted(chat, followed_up):
    chat.with_profile().upload("run.fit", fit_file(run()))
    assert "already in your log" in chat.upload("again.fit", fit_file(run()))
    assert followed_up == [[stored(chat)[0].id]]
    assert list(chat.athlete.folder.root.glob("chat/uploads/*")) == []


def test_a_broken_plan_file_does_not_lose_an_upload(chat):
    chat.with_profile().athlete.transact(lambda c: c.files.write_bytes("plans/current_plan.yaml", b"a: ["))
    assert "current_plan.yaml" in chat.upload("run.fit", fit_file(run()))
    assert len(stored(chat)) == 1


def test_a_file_named_in_the_terminal_is_left_alone_and_needs_no_profile(chat, tmp_path):
    path = tmp_path / "run.fit"
    path.write_bytes(fit_file(run()))
    assert "Imported 1" in chat.run(lambda turn: uploads.receive(turn, (Upload(name="run", path=str(path)),)))
    assert path.exists()


def test_an_interrupted_import_resumes_and_reports_everything(chat, tmp_path, monkeypatch, followed_up):
    path = tmp_path / "runs.zip"
    path.write_bytes(zipped(daily_runs(5)))
    monkeypatch.setattr(importing, "SMALLEST_BATCH", 2)

    def start(turn):
        uploads.receive(turn, (Upload(name="runs.zip", path=str(path)),))

    with monkeypatch.context() as patch, pytest.raises(ZeroDivisionError):
        patch.setattr(import_job, "import_report", lambda *_: 1 / 0)
        chat.with_profile().run(start)
    assert len(stored(chat)) == 4
    summary = chat.run(start)
    assert "Imported 5 activities" in summary and "already" not in summary
    assert len(followed_up[0]) == 5


def test_a_fresh_note_raises_a_flag_in_chat_and_an_old_one_does_not(chat):
    chat.with_profile()
    old = strava_row(1, "Jan 3, 2025, 8:00:00 AM", note="sharp pain in my left knee")
    assert "knee" not in chat.upload("activities.csv", strava_csv(old))
    assert "knee" in chat.upload(
        "activities.csv", strava_csv(strava_row(2, note="sharp pain in my left knee"))
    )


def test_the_command_line_shows_a_flag_from_a_note(chat, tmp_path):
    content = strava_csv(strava_row(note="sharp pain in my left knee"))
    assert "knee" in import_(chat.with_profile(), tmp_path, content).out


@pytest.mark.slow
def test_a_real_strava_export_imports_whole_and_only_once(chat, samples):
    report = chat.cli("import", samples / "history", "--json").json
    assert (report["added"], round(report["distance_km"]), report["problems"]) == (242, 2345, [])
    before = snapshot(chat)
    assert chat.cli("import", samples / "history", "--json").json["unchanged"] == 242
    assert snapshot(chat) == before


def test_a_file_that_was_gzipped_twice_is_imported(chat):
    chat.with_profile().upload("run.fit.gz.gz", gzip.compress(gzip.compress(fit_file(run(5)))))
    assert [one["duration_s"] for one in chat.cli("activities", "--json").json] == [300]

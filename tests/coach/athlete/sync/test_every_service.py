"""What holds for all three services."""

import os
import subprocess
import sys
import threading

import pytest

from coach.athlete.intake.corrections import correct_activity, delete_activity
from coach.athlete.recordings import recording_of
from tests.coach.athlete.sync.world import NOW, days_ago
from tests.fakes.service import Answer


def test_an_activity_arrives_with_its_streams_and_is_reviewed(chat, service):
    assert "is connected" in chat.connect(service)
    service.add(days_ago(1, hour=0), 40, name="Lake loop", notes="Windy", rpe=4)
    assert "1 new activity" in chat.send("/sync")
    assert "Load" in chat.replies[1].text
    (run,) = chat.stored
    assert (run.sport, run.name, run.notes, run.rpe) == ("running", "Lake loop", "Windy", 4)
    assert (run.duration_s, run.distance_m, run.avg_hr) == (2400, 7200, 140)
    assert run.start.isoformat() == "2027-01-03T00:00:00+01:00"
    assert chat.athlete.transact(lambda context: recording_of(context, run)).streams.hr.mean() == 140


def test_syncing_twice_changes_nothing(chat, service):
    service.add(days_ago(1))
    service.add(days_ago(50), manual=True)
    chat.connect(service)
    before, downloads = chat.files(), len(service.calls_to(service.recording))
    assert chat.send("/sync").endswith("nothing new.")
    changed = {path for path, content in chat.files().items() if before.get(path) != content}
    assert {path for path in changed if not path.startswith(("chat/", "cache/"))} == {
        "athlete/connections.yaml"
    }
    assert len(service.calls_to(service.recording)) == downloads


def test_a_backfill_pages_through_history_newest_first_and_shows_progress(chat, service):
    for day in (*range(22), 40, 100, 200):
        service.add(days_ago(day), 10, manual=day > 5)
    assert "24 new activities" in chat.connect(service)
    assert "5 activities so far, back to 31 December" in chat.progress[0]
    assert "24 activities so far, back to 26 September" in chat.progress[-1]


def test_an_unknown_type_in_the_middle_of_a_page_is_kept_by_name(chat, service):
    for day, kind in enumerate((None, "UnderwaterHockey2", None), start=1):
        service.add(days_ago(day), type=kind, manual=True)
    chat.connect(service)
    first, odd, last = chat.stored
    assert first.sport == last.sport == "running"
    assert "hockey" in odd.sport


def test_one_bad_record_does_not_sink_its_page_and_is_told_once(chat, service):
    service.add(days_ago(1), name="Half an emoji \ud83d", file=b"not a recording", extra={"distance": "far"})
    service.add(days_ago(2), minutes=0)
    service.add(days_ago(3))
    said = chat.connect(service)
    assert "2 new activities" in said and "left out 1 activity" in said
    assert chat.send("/sync").endswith("nothing new.")


def test_late_uploads_edits_and_deletions_are_mirrored(chat, service):
    edited, deleted, moved = (service.add(days_ago(day)) for day in (1, 2, 3))
    chat.connect(service)
    service.add(days_ago(5), name="Uploaded late")
    edited.name, edited.type = "Really a walk", "walking" if service.name == "garmin" else "Walk"
    moved.start = days_ago(60)
    del service.held[deleted.id]
    assert "1 new activity, 1 activity updated, 1 activity removed" in chat.send("/sync")
    assert [(each.name, each.sport) for each in chat.stored] == [
        ("Uploaded late", "running"),
        ("Morning session", "running"),
        ("Really a walk", "walking"),
    ]
    assert len([path for path in chat.files() if path.startswith("originals/")]) == 3


def test_changes_to_old_activities_are_found_by_a_later_pass(chat, service):
    old = service.add(days_ago(90), manual=True)
    chat.connect(service)
    del service.held[old.id]
    chat.wait(days=1 if service.name == "strava" else 7)
    assert "1 activity removed" in chat.send("/sync")


def test_a_note_added_after_the_upload_raises_its_flag(chat, service):
    run = service.add(days_ago(0))
    chat.connect(service)
    run.notes = "Sharp pain in my left knee, had to stop"
    assert "knee" in chat.send("/sync")


def test_the_athletes_own_corrections_and_deletions_outlast_edits_at_the_service(chat, service):
    held = [service.add(days_ago(day)) for day in (2, 1)]
    chat.connect(service)
    first, second = chat.stored
    chat.athlete.transact(lambda c: (correct_activity(c, first.id, rpe=8), delete_activity(c, second.id)))
    for each in held:
        each.name, each.rpe = "Renamed", 2
    chat.send("/sync")
    assert [(each.name, each.rpe) for each in chat.stored] == [("Renamed", 8)]


@pytest.mark.parametrize("file_first", [True, False])
def test_a_session_by_file_and_by_sync_counts_once(chat, service, file_first):
    run = service.add(days_ago(1))
    steps = [lambda: chat.upload("run.fit", run.recording), lambda: chat.connect(service)]
    for step in steps if file_first else reversed(steps):
        step()
    (stored,) = chat.stored
    assert {origin.source for origin in stored.origins} == {"file", service.name}


@pytest.mark.parametrize("status", [401, 403])
def test_a_refused_key_asks_to_reconnect_and_loses_nothing(chat, service, status, waits):
    service.add(days_ago(1))
    chat.connect(service)
    service.calls.clear()
    service.fail(service.listing, status)
    said = chat.send("/sync")
    assert f"/connect {service.name}" in said
    assert ("unless access is back" if service.name == "strava" else "safe") in said
    assert len(service.calls_to(service.listing)) == (1 if service.name == "intervals" else 2)
    assert not waits and len(chat.stored) == 1
    service.mend()
    assert "nothing new" in chat.connect(service)


def test_a_revoked_key_asks_to_reconnect(chat, service):
    chat.connect(service)
    service.revoke_key()
    assert chat.send("/sync").count("to reconnect") == 1
    assert "needs reconnecting" in chat.send("/connect")


@pytest.mark.parametrize("name", ["strava", "garmin"])
def test_a_session_that_ends_mid_sync_is_renewed_once(chat, fakes, name):
    service = fakes[name]
    service.add(days_ago(1))
    service.fail(service.recording, lambda call: service.expire_session(), times=1)
    assert "1 new activity" in chat.connect(service)
    assert chat.stored[0].streams


def test_a_timeout_is_retried_after_two_and_four_seconds(chat, service, waits, monkeypatch):
    chat.connect(service)
    service.add(days_ago(1))
    released = threading.Event()
    monkeypatch.setattr("coach.sources.services.web.READ_TIMEOUT_S", 0.4)
    service.fail(service.listing, lambda call: released.wait(30) and None, times=2)
    said = chat.send("/sync")
    released.set()
    assert "1 new activity" in said and waits[:2] == [2, 4]


@pytest.mark.parametrize("answer", [Answer(503), Answer(200, b"<html>Maintenance</html>")])
def test_an_outage_deletes_nothing_and_the_athlete_hears_their_data_is_safe(chat, service, waits, answer):
    service.add(days_ago(1))
    chat.connect(service)
    service.fail(service.listing, answer)
    assert "Your data here is safe" in chat.send("/sync")
    assert waits == [2, 4] and len(chat.stored) == 1


def test_the_cursor_does_not_pass_a_failure(chat, service):
    broken = service.add(days_ago(40))
    service.add(days_ago(100))
    service.fail(f"{broken.id}/(streams|file)|download.*{broken.id}", 500)
    assert "HTTP 500" in chat.connect(service)
    assert [each.streams is not None for each in chat.stored] == [True, False]
    assert chat.connection(service.name).history_next >= broken.start.date()
    service.mend()
    assert "1 activity updated" in chat.send("/sync")
    assert chat.stored[1].streams and chat.connection(service.name).history_next is None


def test_a_rate_limit_is_waited_out_and_the_backfill_resumes(chat, service):
    for day in (1, 2, 40, 100):
        service.add(days_ago(day))
    service.fail(service.recording, Answer(429, {}, {"Retry-After": "600"}), times=1, after=2)
    said = chat.connect(service)
    assert "2 new activities" in said and "carry on at 08:10" in said
    calls = len(service.calls)
    assert "carry on at 08:10" in chat.send("/sync")
    assert len(service.calls) == calls
    chat.wait(minutes=11)
    assert "2 new activities" in chat.restart()
    assert len(chat.stored) == 4 and len(service.calls_to(service.recording)) == 5
    assert not [path for path in chat.files() if path.startswith("chat/jobs/")]


@pytest.mark.slow
def test_a_kill_mid_sync_loses_nothing_and_repeats_little(chat, service):
    chat.connect(service)
    for day in range(1, 16):
        service.add(days_ago(day), 10)
    where = {"COACHLINE_DATA": str(chat.settings.data), "COACHLINE_NOW": NOW}
    service.fail(service.recording, lambda call: process.kill(), times=1, after=12)
    process = subprocess.Popen([sys.executable, "-m", "bot", "sync"], env=os.environ | chat.variables | where)
    assert process.wait(60) != 0
    assert len(chat.stored) == 10
    assert "15 new activities" in chat.send("/sync")
    assert len(chat.stored) == 15 and len(service.calls_to(service.recording)) == 18


def test_a_disconnection_during_a_sync_stops_it(chat, chat_as, service):
    chat.connect(service)
    service.add(days_ago(1))
    elsewhere = chat_as()
    elsewhere.send("/disconnect")
    service.fail(service.recording, lambda call: elsewhere.press("Disconnect") and None)
    chat.send("/sync")
    assert not chat.stored and chat.connection(service.name) is None


def test_the_command_line_syncs_and_fails_with_a_status(chat, service):
    assert "No service is connected" in chat.cli("sync").err
    chat.connect(service)
    service.add(days_ago(1))
    (report,) = chat.cli("sync", "--json").json
    assert (report["service"], report["added"], report["error"]) == (service.name, 1, None)
    service.fail(service.listing, 500)
    failed = chat.cli("sync", service.name)
    assert failed.code == 1 and "safe" in failed.err

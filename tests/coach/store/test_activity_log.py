import shutil
from datetime import UTC

import pytest

from coach.store.activities import ActivityLog
from coach.store.errors import ConflictError
from coach.store.transaction import Transaction
from tests.chat import activity


def stored(chat):
    return chat.athlete.transact(lambda context: context.activities.all())


def test_two_activities_in_the_same_minute_get_their_own_files(chat):
    chat.add(activity("2027-01-03T09:30:00+01:00"), activity("2027-01-03T09:30:20+01:00"))
    names = sorted(path.name for path in chat.athlete.folder.root.glob("activities/2027-01/*"))
    assert names == ["2027-01-03_running_0930.yaml", "2027-01-03_running_0930_2.yaml"]


def test_a_hand_edit_is_seen_by_the_next_read(chat):
    chat.add(activity("2027-01-03T09:30:00+01:00", name="Before"))
    assert stored(chat)[0].name == "Before"
    [path] = chat.athlete.folder.root.glob("activities/*/*")
    path.write_text(path.read_text().replace("Before", "Afterwards"))
    assert stored(chat)[0].name == "Afterwards"


def test_a_broken_activity_is_named_with_its_line_and_hides_no_other(chat):
    chat.add(activity("2027-01-02T09:30:00+01:00"), activity("2027-01-03T09:30:00+01:00", name="Good"))
    broken = chat.athlete.folder.root / "activities/2027-01/2027-01-02_running_0930.yaml"
    broken.write_text("sport: running\nname: [unclosed\n")
    index = chat.athlete.transact(lambda context: context.activities.index)
    assert [found.name for found in index.activities] == ["Good"]
    [problem] = index.problems.values()
    assert broken.name in problem
    assert "line 3" in problem


def test_deleting_the_cache_changes_nothing(chat):
    chat.add(activity("2026-03-02T09:30:00+01:00"), activity("2027-01-03T09:30:00+01:00"))
    before = stored(chat)
    shutil.rmtree(chat.athlete.folder.root / "cache")
    assert stored(chat) == before


def test_a_writer_that_missed_a_new_activity_in_its_month_must_start_again(chat):
    late = Transaction(chat.athlete.folder)
    log = ActivityLog(late)
    log.save(activity("2027-01-03T09:30:40+01:00"), zone=UTC)
    chat.add(activity("2027-01-03T09:31:10+01:00"))
    with pytest.raises(ConflictError):
        late.commit()

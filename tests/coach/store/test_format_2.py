"""What format 1 held only in sentences has fields of its own.

The first release wrote `fixtures/format_1_adapted`, caches included. In it Thursday's run was moved to
Friday, 5 January's was moved and then shortened, a move of 10 January's is proposed, a run and a fixed
day were marked done, and a race was typed.
"""

import re
import shutil
from datetime import date, datetime

import pytest

from bot.chat import pushes
from coach.athlete.history import history_of
from coach.athlete.schedule import schedule_of, stored_plan
from coach.store.documents import PROFILE
from coach.store.migrations import without_old_long_run_limit
from coach.store.plans import read_plan
from tests.bot.cli.folders import contents, doctor
from tests.builders.fit import fit_file, run
from tests.chat import Chat
from tests.paths import FIXTURES

FOLDER = FIXTURES / "format_1_adapted"


@pytest.fixture
def old(tmp_path):
    shutil.copytree(FOLDER, tmp_path / "data")
    return Chat(tmp_path / "data", "2026-12-29T09:00:00+01:00")


def sessions(chat):
    return chat.athlete.transact(history_of).sessions


def test_a_moved_workout_knows_its_first_day_across_the_new_year(old):
    assert "Moved from Thursday 31 December." in old.send("/today friday")
    old.send("/move friday to thursday")
    [back] = old.athlete.transact(schedule_of).written.workouts_on(date(2026, 12, 31))
    assert (back.status, back.adapted_from, back.moved_from) == ("scheduled", None, None)
    old.send("/undo")
    assert "Moved from Thursday 31 December." in old.send("/today friday")
    assert doctor(old)["ok"]


def test_one_that_was_also_shortened_is_only_moved_once_that_is_undone(old):
    assert "Changed from Easy run with strides, 45 min, on Tuesday 5 January." in old.send("/today 6 jan")
    old.send("/undo")
    assert "Moved from Tuesday 5 January." in old.send("/today 6 jan")


def test_a_proposed_move_keeps_its_first_day(old):
    old.send("/suggestions")
    old.press("Accept")
    assert "Moved from Sunday 10 January." in old.send("/today 9 jan")


def test_planned_efforts_and_a_typed_race_leave_the_notes(old):
    race, climb, easy = sessions(old)
    assert (race.activity.race, race.activity.notes) == (True, "race")
    assert (climb.activity.planned_effort, climb.activity.notes, climb.rpe) == ("hard", None, 7.5)
    assert (easy.activity.planned_effort, easy.activity.notes, easy.rpe) == ("easy", None, 3.5)


def test_a_file_that_joins_a_done_workout_finds_no_correction_in_it(old):
    old.upload("run.fit", fit_file(run(40, start=datetime.fromisoformat("2026-12-29T06:00:00Z"), every_s=6)))
    merged = sessions(old)[-1].activity
    assert [origin.source for origin in merged.origins] == ["file", "card"]
    assert (merged.planned_effort, merged.notes, merged.corrected) == ("easy", None, ())


def test_a_deleted_activity_leaves_no_copy_from_its_migration(old):
    deleted = sessions(old)[-1].activity.id
    old.send("/log delete")
    old.send("yes")
    stored = {path: each for path, each in contents(old.athlete.folder.root).items() if "chat" not in path}
    assert PROFILE.path in stored
    assert [path for path, content in stored.items() if deleted.encode() in content] == []


def test_notes_make_and_unmake_a_race(chat):
    chat.with_profile().send("/log run 10k 48min race")
    assert sessions(chat)[0].effort_class == "race"
    chat.send("/log edit notes: windy")
    assert not sessions(chat)[0].activity.race
    chat.send("/log edit notes: club race")
    assert sessions(chat)[0].activity.race


def long_run_limit(chat):
    return chat.athlete.transact(lambda context: context.profile.constraints.max_long_run_min)


def test_the_old_long_run_limit_is_unset_and_one_set_afterwards_stays(old):
    assert long_run_limit(old) is None
    old.send("/profile long run limit 150 min")
    assert long_run_limit(old) == 150
    assert doctor(old)["ok"]


def test_another_stored_limit_stays(old):
    path = old.athlete.folder.root / PROFILE.path
    path.write_text(path.read_text().replace("max_long_run_min: 150", "max_long_run_min: 180"))
    assert long_run_limit(old) == 180


def test_a_profile_written_by_hand_keeps_its_limit(old):
    (old.athlete.folder.root / PROFILE.path).write_text("constraints: {max_long_run_min: 150}\n")
    assert long_run_limit(old) == long_run_limit(old) == 150


def test_edits_of_the_old_limit_can_still_be_undone():
    edit = {"field": "constraints.max_long_run_min", "before": 150, "after": 180}
    stored = {"fields": [edit, {"field": "ftp", "before": 150}], "before": {"max_long_run_min": 150}}
    assert without_old_long_run_limit(stored) == {
        "fields": [edit | {"before": None}, {"field": "ftp", "before": 150}],
        "before": {"max_long_run_min": None},
    }


@pytest.mark.parametrize("answer", ["Accept", "Decline"])
def test_an_old_plan_stays_and_a_better_one_is_offered_once(old, answer):
    stored = old.athlete.transact(stored_plan)
    assert stored == old.athlete.transact(lambda context: read_plan(context.files))
    offer = old.run(pushes.morning)
    assert "better plans" in offer
    assert re.search(r"Peak week: .+ → .+\nLongest run: .+ → ", offer)
    old.press(answer)
    assert (old.athlete.transact(stored_plan) == stored) == (answer == "Decline")
    old.wait(days=1)
    assert "better plans" not in old.run(pushes.morning)

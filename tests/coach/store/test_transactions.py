import errno
import os
import signal
import subprocess
import sys
import threading
from itertools import count
from pathlib import Path

import pytest

from coach.records.base import Record
from coach.store.document import Document
from coach.store.errors import BrokenFileError, ConflictError, NewerFormatError, StorageError
from coach.store.folder import DataFolder
from coach.store.transaction import Transaction, transact
from coach.store.yaml_text import parse_yaml

OLD = {"a.txt": b"old a", "deep/b.txt": b"old b", "gone.txt": b"old", "new/c.txt": None}
NEW = {"a.txt": b"new a", "deep/b.txt": b"new b", "gone.txt": None, "new/c.txt": b"new c"}
# A change to one file takes another way than a change to several: it has no journal.
CHANGES = {"several files": NEW, "one file": {"a.txt": b"new a"}, "one new file": {"new/c.txt": b"new c"}}
DISK_STEPS = ("fsync", "replace", "unlink", "mkdir")
each_change = pytest.mark.parametrize("change", CHANGES)

KILLED_AT_STEP = f"""
import os, signal, sys
from pathlib import Path
from coach.store import journal

root, action, steps_left = Path(sys.argv[1]), sys.argv[2], int(sys.argv[3])

def dying(real):
    def step(*arguments, **options):
        global steps_left
        if not steps_left:
            os.kill(os.getpid(), signal.SIGKILL)
        steps_left -= 1
        return real(*arguments, **options)
    return step

for name in {DISK_STEPS}:
    setattr(os, name, dying(getattr(os, name)))
journal.recover(root) if action == "recover" else journal.commit(root, {CHANGES}[action])
"""


class Tally(Record):
    laps: int = 0


TALLY = Document("tally.yaml", "tally", Tally)


@pytest.fixture
def folder(tmp_path):
    return DataFolder(tmp_path).athlete("me")


def put(folder, files):
    def work(transaction):
        for path, content in files.items():
            transaction.delete(path) if content is None else transaction.write_bytes(path, content)

    transact(folder, work)


def contents(folder):
    return transact(folder, lambda transaction: {path: transaction.read_bytes(path) for path in OLD})


def add_lap(transaction):
    transaction.write(TALLY, Tally(laps=transaction.read_or_new(TALLY).laps + 1))


def was_killed(folder, action, step):
    code = subprocess.run([sys.executable, "-c", KILLED_AT_STEP, folder.root, action, str(step)]).returncode
    assert code in (0, -signal.SIGKILL)
    return code != 0


def test_times_and_no_stay_text_in_yaml():
    parsed = parse_yaml("a: 47:00\nb: 07:00\nc: 1:42:00\nd: no\ne: 010\nf: 12\ng: 1.5\nh: true\ni: null")
    assert list(parsed.values()) == ["47:00", "07:00", "1:42:00", "no", "010", 12, 1.5, True, None]


def test_nothing_reaches_the_disk_without_a_commit(folder):
    add_lap(Transaction(folder))
    assert not folder.root.exists()


def test_a_hand_edit_during_a_turn_is_not_overwritten(folder):
    transact(folder, add_lap)
    turn = Transaction(folder)
    add_lap(turn)
    path = folder.root / TALLY.path
    path.write_text(path.read_text().replace("laps: 1", "laps: 40"))
    with pytest.raises(ConflictError):
        turn.commit()
    transact(folder, add_lap)
    assert Transaction(folder).read(TALLY).laps == 41


def test_racing_writers_lose_no_update(folder):
    writers = [threading.Thread(target=lambda: [transact(folder, add_lap) for _ in range(8)]) for _ in "ab"]
    for writer in writers:
        writer.start()
    for writer in writers:
        writer.join()
    assert Transaction(folder).read(TALLY).laps == 16


@pytest.mark.parametrize(
    ("content", "problem"),
    [
        (b"", "line 1"),
        (b"laps: 1\n  oops: [", "line 2"),
        (b"\n\nlaps: many\n", "line 3: laps"),
        (b"laps: 1\nlapz: 2\n", "line 2: lapz: there is no such field"),
        (b"laps: 1\n# caf\xe9 au lait\n", "line 2: it is not UTF-8"),
    ],
)
def test_a_broken_file_is_named_with_its_line_and_left_alone(folder, content, problem):
    put(folder, {TALLY.path: content})
    with pytest.raises(BrokenFileError, match=f"tally.yaml cannot be read \\({problem}"):
        transact(folder, add_lap)
    assert (folder.root / TALLY.path).read_bytes() == content


@pytest.mark.parametrize("version", [b"9", b"'9'", b"9.0", b"9.1.0"])
def test_a_newer_format_is_refused_by_name(folder, version):
    put(folder, {TALLY.path: b"_schema: {format_version: %s, schema_type: tally}\nlaps: 1" % version})
    with pytest.raises(NewerFormatError, match=r"tally\.yaml has format version 9"):
        transact(folder, add_lap)


@pytest.mark.parametrize("header", [b"", b"_schema: {format_version: 1, schema_type: tally}\n"])
def test_an_older_file_migrates_after_a_backup(folder, header):
    renamed = Document(TALLY.path, "tally", Tally, migrations=(lambda old: {"laps": old["rounds"]},))
    put(folder, {TALLY.path: header + b"rounds: 7"})
    assert transact(folder, lambda transaction: transaction.read(renamed)).laps == 7
    assert parse_yaml((folder.root / TALLY.path).read_bytes())["_schema"]["format_version"] == 2
    [backup] = folder.root.glob("backups/before_migration/*")
    assert backup.read_bytes() == header + b"rounds: 7"


def test_stored_files_are_for_their_owner_alone(folder):
    transact(folder, add_lap)
    assert (folder.root / TALLY.path).stat().st_mode & 0o777 == 0o600


@pytest.mark.parametrize("path", ["../other/x", "/etc/x", "a/../../x"])
def test_no_path_leaves_the_folder(folder, path):
    with pytest.raises(ValueError, match="leave the folder"):
        Transaction(folder).write_bytes(path, b"")


def failing_at(step, code, patch):
    """Make the nth disk step fail; returns a list that holds the failure once it has happened."""
    steps, failures = count(), []

    def failing(real):
        def call(*arguments, **options):
            if next(steps) == step:
                failures.append(OSError(code, os.strerror(code)))
                raise failures[0]
            return real(*arguments, **options)

        return call

    for name in (*DISK_STEPS, "open", "write"):
        patch.setattr(os, name, failing(getattr(os, name)))
    return failures


@each_change
@pytest.mark.parametrize("code", [errno.ENOSPC, errno.EIO])
def test_a_disk_error_at_any_step_leaves_all_old_or_all_new_and_says_which(
    tmp_path, monkeypatch, code, change
):
    outcomes = set()
    for step in count():
        folder = DataFolder(tmp_path / str(step)).athlete("me")
        put(folder, OLD)
        with monkeypatch.context() as patch:
            failures = failing_at(step, code, patch)
            try:
                put(folder, CHANGES[change])
                saved = True
            except StorageError:
                saved = False
        assert contents(folder) == (OLD | CHANGES[change] if saved else OLD), step
        if not failures:
            break
        outcomes.add(saved)
    assert outcomes == {True, False}


@pytest.mark.slow
def test_a_kill_at_any_step_of_a_commit_or_its_recovery_leaves_all_old_or_all_new(tmp_path):
    outcomes = []
    for step in count():
        folder = DataFolder(Path(tmp_path, str(step))).athlete("me")
        put(folder, OLD)
        if not was_killed(folder, "several files", step):
            break
        committed = (folder.root / ".journal").exists() or (folder.root / "a.txt").read_bytes() == NEW[
            "a.txt"
        ]
        recovery_steps = count() if step % 4 == 2 else [step // 2]
        for recovery_step in recovery_steps:
            if not was_killed(folder, "recover", recovery_step):
                break
        assert contents(folder) == (NEW if committed else OLD), step
        outcomes.append(committed)
    assert len(outcomes) > 10
    assert set(outcomes) == {True, False}


@pytest.mark.slow
@pytest.mark.parametrize("change", ["one file", "one new file"])
def test_a_kill_at_any_step_of_a_single_files_commit_leaves_it_old_or_new(tmp_path, change):
    found = []
    for step in count():
        folder = DataFolder(Path(tmp_path, str(step))).athlete("me")
        put(folder, OLD)
        if not was_killed(folder, change, step):
            break
        found.append(contents(folder))
        put(folder, {"a.txt": b"x"})
        assert contents(folder) == found[-1] | {"a.txt": b"x"}
    assert found == [OLD] * (len(found) - 1) + [OLD | CHANGES[change]]
    assert len(found) >= 3


def test_a_first_commit_syncs_every_folder_that_it_made(folder, tmp_path, monkeypatch):
    synced, sync = set(), os.fsync
    monkeypatch.setattr(os, "fsync", lambda file: (synced.add(os.fstat(file).st_ino), sync(file)))
    put(folder, {"chat/inbox/first.txt": b"hello"})
    on_the_way = (tmp_path / "athletes", *(tmp_path / "athletes").rglob("*"))
    assert [path for path in on_the_way if path.stat().st_ino not in synced] == []

import asyncio
import gzip
import io
import shutil
import subprocess
import sys
import tarfile
from itertools import count
from pathlib import Path

import pytest

from bot.core.reply import Reply
from bot.delivery.outbox import notify
from coach.store import backup as backup_module
from tests.bot.cli.folders import broken, contents, doctor, edit, file_of
from tests.bot.cli.lived_in import NOW
from tests.bot.delivery.harness import Club
from tests.chat import Chat, coachline
from tests.fakes.discord import FakeDiscord


def backed_up(chat):
    outcome = chat.cli("backup")
    assert outcome.code == 0, outcome.err
    return Path(outcome.out.strip())


def lasting(data):
    """All but what a restore resets so that nothing is sent again."""
    passing = ("/inbox/", "/outbox/", "handled.yaml", "pushes.yaml", "invitations.yaml", "replaced/")
    return {path: content for path, content in contents(data).items() if not any(w in path for w in passing)}


def test_a_backup_is_private_and_restores_into_an_empty_folder(lived, tmp_path):
    archive, other = backed_up(lived), Chat(tmp_path / "elsewhere", NOW)
    assert archive.stat().st_mode & 0o777 == 0o600
    assert "Parked 1 unfinished message" in other.cli("restore", archive).err
    assert lasting(other.settings.data) == lasting(lived.settings.data)
    assert file_of(other, "athlete/health.yaml").stat().st_mode & 0o777 == 0o600
    assert other.send("/today") == lived.send("/today")
    assert not (other.settings.data / "server/invitations.yaml").exists()


def test_a_restore_keeps_what_it_replaces_and_mends_broken_settings(lived):
    data, archive = lived.settings.data, backed_up(lived)
    then = lasting(data)
    lived.send("/log yoga 20 min rpe 2")
    Chat(data, athlete_id="later").with_profile()
    (data / "config/settings.yaml").write_text("access: [")
    replaced = contents(data)
    assert lived.cli("restore", archive).code == 0
    assert lasting(data) == then
    assert [contents(folder) for folder in data.glob("replaced/*")] == [replaced]


def test_broken_files_are_backed_up_as_they_are_and_mentioned(lived):
    broken(lived, "athlete/memories.yaml")
    assert "1 broken file" in lived.cli("restore", backed_up(lived)).err


def test_a_backup_replaces_no_file_unasked_and_leaves_no_half_of_one(lived, tmp_path, monkeypatch):
    target = tmp_path / "kept" / "coach.tar.gz"
    assert lived.cli("backup", "--output", target).code == 0
    good = target.read_bytes()
    assert "--force" in lived.cli("backup", target).err

    def no_room(*_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(backup_module, "_entry", no_room)
    assert "No space left" in lived.cli("backup", target, "--force").err
    assert contents(target.parent) == {target.name: good}


def test_a_folder_with_no_data_is_not_backed_up():
    assert "no Coachline data" in coachline("backup").err


def with_entry(name, kind=tarfile.REGTYPE):
    def change(content):
        output = io.BytesIO()
        with tarfile.open(fileobj=io.BytesIO(content)) as old, tarfile.open("", "w:gz", output) as new:
            for entry in old.getmembers()[:-1]:
                new.addfile(entry, old.extractfile(entry))
            if name:
                entry = tarfile.TarInfo(name)
                entry.type, entry.linkname = kind, "../../.."
                new.addfile(entry)
        return output.getvalue()

    return change


BAD_ARCHIVES = {
    "empty": lambda content: b"",
    "not gzip": lambda content: b"PK\3\4" + content,
    "not tar": lambda content: gzip.compress(b"words" * 500),
    "cut short": lambda content: content[:-6],
    "a wrong checksum": lambda content: content[:-8] + bytes([content[-8] ^ 1]) + content[-7:],
    "a file short": with_entry(None),
    "a parent": with_entry("athletes/../../../outside"),
    "an absolute path": with_entry("/athletes/outside"),
    "a link": with_entry("athletes/me/link", tarfile.SYMTYPE),
    "a hard link": with_entry("athletes/me/link", tarfile.LNKTYPE),
    "a journal": with_entry("athletes/me/.journal"),
    "a file twice": with_entry("config/settings.yaml"),
}


@pytest.mark.parametrize("fault", BAD_ARCHIVES)
def test_a_bad_archive_changes_nothing(lived, tmp_path, fault):
    archive = backed_up(lived)
    archive.write_bytes(BAD_ARCHIVES[fault](archive.read_bytes()))
    before = contents(tmp_path)
    outcome = lived.cli("restore", archive)
    assert (outcome.code, "Nothing was changed" in outcome.err) == (1, True)
    assert contents(tmp_path) == before


def test_a_backup_from_a_newer_version_is_refused(lived):
    edit(file_of(lived, "athlete/health.yaml"), "format_version: 1", "format_version: 7")
    assert "newer Coachline" in lived.cli("restore", backed_up(lived)).err


def test_a_restore_that_is_cut_short_blocks_every_command_until_it_is_run_again(lived, monkeypatch):
    archive, then, moves, move = backed_up(lived), lasting(lived.settings.data), count(), shutil.move

    def move_one(*paths):
        if next(moves):
            raise OSError(5, "Input/output error")
        move(*paths)

    with monkeypatch.context() as patch:
        patch.setattr(shutil, "move", move_one)
        assert lived.cli("restore", archive).code == 1
    assert "restore FILE` again" in lived.cli("today").err
    assert lived.cli("restore", archive).code == 0
    assert lasting(lived.settings.data) == then


def test_a_restore_refuses_a_running_server(lived):
    archive = backed_up(lived)
    with lived.athlete.data.without_a_server():
        assert "already running" in lived.cli("restore", archive).err


@pytest.mark.slow
def test_a_backup_goes_through_a_pipe(lived, tmp_path):
    command = [sys.executable, "-m", "bot"]
    archive = subprocess.run([*command, "backup", "-"], capture_output=True, check=True).stdout
    subprocess.run([*command, "restore", "-", "--data", tmp_path / "piped"], input=archive, check=True)
    assert lasting(tmp_path / "piped") == lasting(lived.settings.data)


@pytest.mark.slow
async def test_backups_made_while_the_server_writes_each_hold_one_instant(club, owner, teach, tmp_path):
    def stamp(turn, words):
        for number in range(30):
            turn.context.files.write_bytes(f"stamps/{number}", words.encode())
        turn.say(f"stamped {words}")

    teach(stamp)
    await owner.asks("/stamp 0", "stamped")
    for number in range(1, 16):
        await owner.types(f"/stamp {number}")
    archives = []
    while "stamped 15" not in owner.texts:
        archives.append(tmp_path / f"{len(archives)}.tar.gz")
        assert (await asyncio.to_thread(coachline, "backup", archives[-1])).code == 0
    instants = set()
    for archive in archives:
        copy = Chat(tmp_path / archive.stem)
        assert copy.cli("restore", archive).code == 0
        [instant] = set(contents(copy.athlete.folder.root / "stamps").values())
        instants.add(instant)
    assert len(instants) > 1
    assert doctor(copy)["ok"]


async def test_after_a_restore_no_old_message_reply_or_push_goes_round_again(tmp_path, telegram, teach):
    async with FakeDiscord() as discord:
        club = Club(tmp_path / "data", telegram, discord)
        athlete = club.admit(discord.user(100))
        club.start()
        await athlete.asks("/count", "count 1")
        await club.settled()
        club.athlete().athlete.transact(lambda context: notify(context, Reply("queued at the backup")))
        archive = backed_up(club.athlete())
        await athlete.sees("queued at the backup")
        club.go_to("2027-01-05T07:00:00+01:00")
        await athlete.sees("5 January")
        await athlete.asks("/count", "count 2")
        await club.stop()

        before = len(athlete.shown)
        assert club.athlete().cli("restore", archive).code == 0
        club.start()
        await athlete.asks("/count again", "again")
        await club.settled()
        await club.stop()
    assert athlete.texts[before:] == ["count 2 again"]

"""What does not fit on the disk or in an athlete's quota is refused, and the chat goes on."""

import errno
import io
import os
import random
import shutil
import zipfile
from datetime import timedelta

import pytest

from bot.core.reply import Attachment, Reply
from tests.bot.delivery.harness import Club
from tests.builders.fit import fit_file, run
from tests.fakes.platform import until

MB = 1024 * 1024
RUN = fit_file(run(20, every_s=6))


def padded(size, seed=0):
    """The same run, as a file of its own that does not compress."""
    return RUN + random.Random(seed).randbytes(size)


def bytes_under(folder):
    total = 0
    for parent, _, names in os.walk(folder):
        for name in names:
            try:
                total += os.stat(f"{parent}/{name}").st_size  # noqa: PTH116
            except FileNotFoundError:
                continue
    return total


@pytest.fixture
def small_disk(club, monkeypatch):
    """Leaves this many bytes free. With `hidden`, only a write finds that out, as under a disk quota."""

    def shrink(free, *, hidden=False):
        size, write, usage = bytes_under(club.data) + free, os.write, shutil.disk_usage

        def limited(descriptor, content):
            if bytes_under(club.data) + len(content) > size:
                raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
            return write(descriptor, content)

        monkeypatch.setattr(os, "write", limited)
        if not hidden:
            monkeypatch.setattr(
                shutil, "disk_usage", lambda at: usage(at)._replace(free=size - bytes_under(club.data))
            )

    return shrink


@pytest.mark.parametrize(
    ("file", "free", "hidden"),
    [
        (6 * MB, 5 * MB, False),
        (6 * MB, 5 * MB, True),
        (3 * MB, 5 * MB, False),
        (2 * MB, 5.5 * MB, False),
        (200_000, 100_000, True),
    ],
    ids=["too large", "too large, unforeseen", "fits once", "fits until imported", "small"],
)
async def test_a_file_that_does_not_fit_is_refused_and_the_queue_moves_on(
    club, owner, small_disk, file, free, hidden
):
    small_disk(free, hidden=hidden)
    await owner.uploads("run.fit", padded(file))
    await owner.types("I fainted")
    await until(
        lambda: all(any(words in text for text in owner.texts) for words in ("free space", "medical"))
    )
    await owner.uploads("run.fit", RUN)
    await owner.sees("Imported 1 activity")
    await club.settled()
    assert club.files("chat/uploads/*") + club.files("chat/jobs/*") + club.files(".journal") == []


async def test_a_reply_that_does_not_fit_does_not_stall_the_chat(owner, small_disk, teach):
    def large(turn, words):
        turn.say(Reply("Here", attachments=(Attachment("all.zip", bytes(3 * MB)),)))

    teach(large)
    small_disk(5 * MB)
    await owner.asks("/large", "free space")
    await owner.asks("/count", "count 1")


@pytest.fixture
async def rationed(tmp_path, telegram):
    club = Club(tmp_path / "data", telegram, upload_quota_mb=1)
    user = club.admit(telegram.user(1))
    user.club = club
    club.start()
    yield user
    await club.stop()


async def test_one_run_sent_again_and_again_stops_at_the_athletes_own_quota(rationed, telegram):
    club = rationed.club
    for seed in range(5):
        await rationed.uploads("run.fit", padded(300_000, seed))
        await until(lambda: not telegram.pending)
        await club.settled()
    assert "1 MB" in rationed.texts[-1]
    assert 800_000 < bytes_under(club.data / "athletes/me/originals") <= MB
    await rationed.asks("/log yoga 30 min", "Logged")
    friend = club.admit(telegram.user(2), "friend")
    await friend.uploads("run.fit", padded(300_000))
    await friend.sees("Imported 1 activity")


async def test_an_archive_that_unpacks_past_the_quota_is_stopped(rationed):
    inner, archive = io.BytesIO(), io.BytesIO()
    with zipfile.ZipFile(inner, "w") as packed:
        for number in range(60):
            packed.writestr(f"{number}.fit", padded(20_000) + bytes([number]))
    # Together they compress far better than each original does alone.
    with zipfile.ZipFile(archive, "w", zipfile.ZIP_DEFLATED) as packed:
        packed.writestr("inner.zip", inner.getvalue())
    assert archive.tell() < MB / 2
    await rationed.uploads("runs.zip", archive.getvalue())
    await rationed.sees("1 MB")
    await rationed.club.settled()
    assert rationed.club.files("originals/**/*") + rationed.club.files("chat/uploads/*") == []


async def test_parked_files_and_their_uploads_expire_after_thirty_days(club, owner):
    def leave(path, days_ago):
        file = club.data / "athletes/me" / path
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text("left")
        at = (club.app.clock.now() - timedelta(days=days_ago)).timestamp()
        os.utime(file, (at, at))
        return file

    await club.settled()
    old = [
        leave(path, 29.5)
        for path in ("chat/parked/inbox/1.yaml", "chat/parked/outbox/1.bin", "chat/uploads/1")
    ]
    kept = [leave("chat/parked/jobs/2.yaml", 20), leave("originals/running/2020-01/a.fit.gz", 900)]
    club.athlete().wait(days=1)
    await until(lambda: not any(file.exists() for file in old))
    assert all(file.exists() for file in kept)

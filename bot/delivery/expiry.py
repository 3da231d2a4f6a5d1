"""Deletes old parked files, and the uploads that parked messages and jobs left behind."""

from contextlib import suppress
from datetime import datetime, timedelta

from bot.delivery.queues import PARKED
from bot.session.uploads import UPLOADS
from coach.store.folder import Folder

PARKED_FOR = timedelta(days=30)


def expire_parked_files(folder: Folder, now: datetime) -> None:
    """This skips the journal, so it works on a full disk. What it cannot delete waits for the next time."""
    root, oldest = folder.root, (now - PARKED_FOR).timestamp()
    with suppress(OSError):
        files = [*root.glob(f"{PARKED}/*/*")]
        uploads = [*root.glob(f"{UPLOADS}/*")]
        # After a long downtime, an old upload may still be awaited.
        if uploads and not [*root.glob("chat/inbox/*"), *root.glob("chat/jobs/*")]:
            files += uploads
        for file in files:
            if file.stat().st_mtime < oldest:
                file.unlink()

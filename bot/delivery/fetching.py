"""Brings a message's files from the platform into the athlete's folder."""

import asyncio
import hashlib
from contextlib import suppress
from functools import partial

from bot.delivery import inbox
from bot.delivery.channel import Channel, RefusedError, RemoteFile, TooLargeError
from bot.delivery.inbox import Received
from bot.session.uploads import MEBIBYTE, UPLOADS, OverQuotaError, check_quota
from bot.settings import Settings
from coach.athlete.context import Athlete
from coach.store.errors import NoRoomError, StorageError
from coach.store.transaction import transact

RETRY_WAITS_S = (1, 2, 4)


async def fetch_files(
    channel: Channel, athlete: Athlete, settings: Settings, name: str, received: Received
) -> None:
    for file in received.to_fetch:
        # A second try, after a crash, replaces the first one's file.
        path = f"{UPLOADS}/{hashlib.sha256(f'{name} {file.reference}'.encode()).hexdigest()[:16]}"
        try:
            await asyncio.to_thread(_save, athlete, settings, path, await _download(channel, file))
            store = partial(inbox.attach, name=name, fetched=file, path=path)
        except (NoRoomError, OverQuotaError) as error:
            store = partial(inbox.give_up_on, name=name, missed=file, explanation=str(error))
        except RefusedError as error:
            explanation = _too_large(channel, athlete) if isinstance(error, TooLargeError) else _lost(file)
            store = partial(inbox.give_up_on, name=name, missed=file, explanation=explanation)
        await asyncio.to_thread(transact, athlete.folder, store)


def _save(athlete: Athlete, settings: Settings, path: str, content: bytes) -> None:
    """A file that the disk refuses twice is given up, so that the messages behind it are answered."""
    check_quota(athlete, settings, len(content), with_waiting=True)
    for _ in range(2):
        with suppress(StorageError):
            athlete.transact(lambda context: context.files.write_bytes(path, content))
            return
    raise NoRoomError


async def _download(channel: Channel, file: RemoteFile) -> bytes:
    if file.size_bytes > channel.max_download_bytes:
        raise TooLargeError
    for wait_s in (0, *RETRY_WAITS_S):
        await asyncio.sleep(wait_s)
        try:
            return await channel.download(file)
        except RefusedError:
            raise
        except Exception:
            continue
    raise RefusedError


def _too_large(channel: Channel, athlete: Athlete) -> str:
    return (
        f"That file is over the {channel.max_download_bytes // MEBIBYTE} MB that I can fetch from "
        f"{channel.name.title()}. You can:\n"
        "- unzip it and send activities.csv alone, which holds the whole history without the detail\n"
        "- send the activity files in smaller zips\n"
        f"- ask the bot's owner to run: coachline import FILE --athlete {athlete.id}"
    )


def _lost(file: RemoteFile) -> str:
    return f"I could not fetch {file.name[:80]} from the chat. Please send it again."

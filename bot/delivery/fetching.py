"""Brings a message's files from the platform into the athlete's folder."""

import asyncio
from functools import partial

from bot.delivery import inbox
from bot.delivery.channel import Channel, RefusedError, RemoteFile, TooLargeError
from bot.delivery.inbox import Received
from coach.ops.context import Athlete
from coach.store.transaction import transact

RETRY_WAITS_S = (1, 2, 4)
MEBIBYTE = 1024 * 1024


async def fetch_files(channel: Channel, athlete: Athlete, name: str, received: Received) -> None:
    for file in received.to_fetch:
        try:
            store = partial(inbox.attach, name=name, fetched=file, content=await _download(channel, file))
        except RefusedError as error:
            explanation = _too_large(channel, athlete) if isinstance(error, TooLargeError) else _lost(file)
            store = partial(inbox.give_up_on, name=name, missed=file, explanation=explanation)
        await asyncio.to_thread(transact, athlete.folder, store)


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

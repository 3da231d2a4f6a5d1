"""Messages that were received and not yet answered, their files, and the record of those that were."""

import asyncio
import hashlib
from contextlib import suppress
from dataclasses import replace
from functools import partial

from pydantic import Field

from bot.core.message import Message, Upload
from bot.core.turn import Turn
from bot.delivery import queues
from bot.delivery.channel import TERMINAL, Channel, RefusedError, RemoteFile, TooLargeError
from bot.features.imports.uploads import MEBIBYTE, UPLOADS, OverQuotaError, check_quota
from bot.features.services.keys import hide_secrets
from bot.settings import Settings
from coach.athlete.context import Athlete, Context
from coach.records.base import Record
from coach.store.document import Document
from coach.store.errors import BrokenFileError, NewerFormatError, NoRoomError, StorageError
from coach.store.transaction import Transaction, transact

# A platform repeats at most its last batch, which is 100 messages.
REMEMBERED_MESSAGES = 200

RETRY_WAITS_S = (1, 2, 4)


class Received(Record):
    message: Message
    to_fetch: tuple[RemoteFile, ...] = ()
    more_may_follow: bool = False
    canned_reply: str | None = Field(None, description="The whole answer, unless a file came with it.")
    screened: bool = False
    voice: RemoteFile | None = Field(None, description="Until its words are in the message.")
    starts: int = Field(0, description="How often transcribing it has begun.")
    photos: tuple[RemoteFile, ...] = ()


class Handled(Record):
    keys: tuple[str, ...] = ()
    newest: dict[str, str] = Field(default_factory=dict, description="A message id for each `channel chat`.")


INBOX = Document("chat/inbox/*.yaml", "inbox_message", Received)
HANDLED = Document("chat/handled.yaml", "handled_messages", Handled)


def put(context: Context, received: Received) -> bool:
    """Store a message with its keys taken out, and say whether it had any. A repeat changes nothing."""
    files, key = context.files, received.message.key
    # Reading the record first means that a turn which commits in between is noticed as a conflict.
    try:
        handled = files.read_or_new(HANDLED)
    except (BrokenFileError, NewerFormatError):
        # A repeat after a crash does less harm than refusing every message.
        handled = Handled()
    if key in handled.keys or any(name.endswith(key) for name in queues.names_in(files, INBOX)):
        return False
    as_sent = replace(context, now=received.message.sent_at or context.now)
    message = received.message.replace(text=hide_secrets(as_sent, received.message.text))
    queues.append(files, INBOX, key, received.replace(message=message))
    return message.text != received.message.text


def attach(files: Transaction, name: str, fetched: RemoteFile, path: str) -> None:
    """Keep a file that was fetched to `path` with its message."""
    received = files.read(INBOX.named(name))
    if received is None:
        files.delete(path)
    if received is None or fetched not in received.to_fetch:
        return
    upload = Upload(name=fetched.name, path=path)
    message = received.message.replace(uploads=(*received.message.uploads, upload))
    files.write(INBOX.named(name), received.replace(message=message, to_fetch=_others(received, fetched)))


def give_up_on(files: Transaction, name: str, missed: RemoteFile, explanation: str) -> None:
    received = files.read(INBOX.named(name))
    if received is not None:
        reply = "\n\n".join(filter(None, [received.canned_reply, explanation]))
        files.write(
            INBOX.named(name), received.replace(to_fetch=_others(received, missed), canned_reply=reply)
        )


def note_handled(turn: Turn, message: Message) -> None:
    # The terminal never repeats a message, and must not crowd out those that may come again.
    if message.address.channel == TERMINAL:
        return
    files = turn.context.files
    try:
        handled = files.read_or_new(HANDLED)
    except (BrokenFileError, NewerFormatError) as error:
        turn.tell_owner(f"After a crash, athlete {turn.context.athlete.id} may be answered twice. {error}")
        return
    keys = (*handled.keys, message.key)[-REMEMBERED_MESSAGES:]
    chat = f"{message.address.channel} {message.address.chat_id}"
    newest = handled.newest if message.edit_of else handled.newest | {chat: message.id}
    files.write(HANDLED, Handled(keys=keys, newest=newest))


def _others(received: Received, file: RemoteFile) -> tuple[RemoteFile, ...]:
    return tuple(other for other in received.to_fetch if other != file)


async def fetch_files(
    channel: Channel, athlete: Athlete, settings: Settings, name: str, received: Received
) -> None:
    for file in received.to_fetch:
        # A second try, after a crash, replaces the first one's file.
        path = f"{UPLOADS}/{hashlib.sha256(f'{name} {file.reference}'.encode()).hexdigest()[:16]}"
        try:
            await asyncio.to_thread(_save, athlete, settings, path, await download(channel, file))
            store = partial(attach, name=name, fetched=file, path=path)
        except (NoRoomError, OverQuotaError) as error:
            store = partial(give_up_on, name=name, missed=file, explanation=str(error))
        except RefusedError as error:
            explanation = _too_large(channel, athlete) if isinstance(error, TooLargeError) else _lost(file)
            store = partial(give_up_on, name=name, missed=file, explanation=explanation)
        await asyncio.to_thread(transact, athlete.folder, store)


def _save(athlete: Athlete, settings: Settings, path: str, content: bytes) -> None:
    """A file that the disk refuses twice is given up, so that the messages behind it are answered."""
    check_quota(athlete, settings, len(content), with_waiting=True)
    for _ in range(2):
        with suppress(StorageError):
            athlete.transact(lambda context: context.files.write_bytes(path, content))
            return
    raise NoRoomError


async def download(channel: Channel, file: RemoteFile) -> bytes:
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

"""Receives a channel's message: applies rate limits, admits the chat, and stores it in the inbox."""

import asyncio
import logging
from collections.abc import Mapping
from contextlib import suppress

from bot.core.message import Address, Message
from bot.core.turn import OWNER_ID
from bot.delivery import access, inbox
from bot.delivery.access import Admission
from bot.delivery.answering import Dispatcher
from bot.delivery.channel import PRIVATE_ONLY, Incoming
from bot.delivery.inbox import HANDLED, Received
from bot.delivery.outbox import tell_owner
from bot.delivery.rate_limits import TokenBucket
from bot.delivery.runtime import Runtime
from bot.delivery.sender import Sender
from bot.features.account import people
from bot.features.account.links import Linked
from bot.features.services.keys import without_secrets
from coach.athlete.context import Clock, Context, RemovedError
from coach.records.base import CoachError
from coach.store.errors import BrokenFileError, ConflictError, StorageError
from coach.store.transaction import Transaction

MESSAGE_BURST = 60
FILE_BURST = 300
GUESSES = 5
NEW_GUESS_EVERY_S = 180
NOTICES = 3
NEW_NOTICE_EVERY_S = 60

FLOOD = (
    "That is more than I can take at once, so I skipped the latest messages. Wait a minute, then resend them."
)
TOO_MANY_GUESSES = "That is too many wrong codes. Wait a few minutes, then try again."
DISK_TROUBLE = "I cannot save anything just now. I will answer as soon as I can."
NOT_TAKEN = "I could not take that message, because of a fault on my side. Please tell the bot's owner."
NOT_YET = "I can't read {} yet. Type it for me, or send an activity file (FIT, TCX, GPX, CSV or zip)."
KEY_HIDDEN = "That looked like a key or a token, so I removed your message from this chat."
KEY_LEFT = "I could not remove your message with the key from this chat. Please delete it yourself."

log = logging.getLogger(__name__)


class MessageReceiver:
    def __init__(self, runtime: Runtime, sender: Sender, dispatcher: Dispatcher) -> None:
        self._runtime = runtime
        self._sender = sender
        self._dispatcher = dispatcher
        self._messages = TokenBucket(MESSAGE_BURST, per_s=1)
        self._files = TokenBucket(FILE_BURST, per_s=1)
        self._guesses = TokenBucket(GUESSES, 1 / NEW_GUESS_EVERY_S, lambda: runtime.clock.now().timestamp())
        self._notices = TokenBucket(NOTICES, 1 / NEW_NOTICE_EVERY_S)
        self._warnings = TokenBucket(1, 1 / NEW_NOTICE_EVERY_S)

    async def receive(self, incoming: Incoming) -> bool:
        address = incoming.address
        if not incoming.private:
            if incoming.text.startswith("/"):
                self._notify(self._warnings, address, PRIVATE_ONLY)
            return True
        if not (self._files if incoming.files else self._messages).take(address):
            self._notify(self._warnings, address, FLOOD)
            return True
        try:
            await self._accept(incoming)
        except (StorageError, ConflictError) as error:
            log.error("%s", error)
            self._notify(self._warnings, address, DISK_TROUBLE)
            return False
        except Exception as error:
            log.exception("A message could not be stored. %s", error if isinstance(error, CoachError) else "")
            self._notify(self._warnings, address, NOT_TAKEN)
            if isinstance(error, CoachError):
                owner = self._runtime.athlete(OWNER_ID)
                await asyncio.to_thread(tell_owner, owner, str(error), self._runtime.channels)
        return True

    async def last_handled(self, channel: str) -> Mapping[str, str]:
        return await asyncio.to_thread(self._last_handled, channel)

    async def _accept(self, incoming: Incoming) -> None:
        address, runtime = incoming.address, self._runtime
        code = access.code_in(incoming.text)
        if code and self._guesses.wait_s(address):
            self._notify(self._warnings, address, TOO_MANY_GUESSES)
            return
        admission, took_a_key = await asyncio.to_thread(self._admit_and_store, incoming, code)
        if admission.wrong_code:
            self._guesses.spend(address)
        if admission.athlete_id:
            self._dispatcher.tasks.wake(admission.athlete_id)
            if took_a_key or _holds_a_key(incoming):
                runtime.run_in_background(self._erase(incoming))
        elif admission.refusal:
            self._notify(self._notices, address, admission.refusal)

    def _admit_and_store(self, incoming: Incoming, code: str | None) -> tuple[Admission, bool]:
        """Also says whether a key was taken out of the message."""
        message = _message(incoming, self._runtime.clock)
        sent_at = message.sent_at or self._runtime.clock.now()
        admission = access.admit(self._runtime.settings, sent_at, incoming.address, code)
        if not admission.athlete_id:
            return admission, False
        athlete = self._runtime.athlete(admission.athlete_id)
        received = _received(incoming, message, admission, has_code=bool(code))
        # Only pushes need the athlete's list of chats.
        with suppress(BrokenFileError):
            people.note_heard_from(athlete.data, athlete.id, incoming.address)
        try:
            return admission, athlete.transact(lambda context: _store(context, received))
        except RemovedError:
            return self._admit_and_store(incoming, code)

    async def _erase(self, incoming: Incoming) -> None:
        if not (incoming.erase and await incoming.erase()):
            await self._sender.say_unstored(incoming.address, KEY_LEFT)
        elif not incoming.text.lstrip().startswith("/"):
            await self._sender.say_unstored(incoming.address, KEY_HIDDEN)

    def _notify(self, bucket: TokenBucket, address: Address, text: str) -> None:
        if bucket.take((address, text)):
            self._runtime.run_in_background(self._sender.say_unstored(address, text, urgent=False))

    def _last_handled(self, channel: str) -> dict[str, str]:
        newest = {}
        for athlete in map(self._runtime.athlete, self._runtime.settings.folder.athlete_ids()):
            with suppress(CoachError):
                for chat in people.person_of(athlete.data, athlete.id).chats:
                    handled = Transaction(athlete.folder).read_or_new(HANDLED)
                    if chat.channel == channel and (found := handled.newest.get(f"{channel} {chat.chat_id}")):
                        newest[chat.chat_id] = found
        return newest


def _store(context: Context, received: Received) -> bool:
    """An athlete with no folder is new, unless they were removed since their chat was admitted."""
    athlete, address = context.athlete, received.message.address
    has_folder = athlete.folder.root.is_dir()
    if not has_folder and people.athlete_at(Transaction(athlete.data.server), address) != athlete.id:
        raise RemovedError(athlete.id)
    return inbox.put(context, received)


def _holds_a_key(incoming: Incoming) -> bool:
    return without_secrets(incoming.text) != incoming.text


def _message(incoming: Incoming, clock: Clock) -> Message:
    return Message(
        id=incoming.id,
        address=incoming.address,
        text=incoming.text,
        button=incoming.button,
        sent_at=clock.reading_at(incoming.sent_at) or clock.now(),
        forwarded=incoming.forwarded,
        edit_of=incoming.edit_of,
        first_sent_at=clock.reading_at(incoming.first_sent_at),
    )


def _received(incoming: Incoming, message: Message, admission: Admission, *, has_code: bool) -> Received:
    if admission.joined_other_chats:
        return Received(message=message.replace(text="", button=str(Linked())))
    if has_code:
        return Received(message=message.replace(text="/start"), canned_reply=admission.refusal)
    return Received(
        message=message,
        to_fetch=incoming.files,
        voice=incoming.voice,
        photos=incoming.photos,
        more_may_follow=incoming.more_may_follow,
        canned_reply=NOT_YET.format(incoming.unsupported) if incoming.unsupported else None,
    )

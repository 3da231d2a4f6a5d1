"""Empties each chat's outbox in order, within the platform's limits."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from datetime import timedelta
from secrets import token_hex
from typing import TypeVar

from bot.core.message import Address
from bot.core.reply import Reply
from bot.delivery import outbox, queues
from bot.delivery.channel import (
    BadProxyError,
    RefusedError,
    Send,
    SlowDownError,
    TooLargeError,
    UnreachableError,
)
from bot.delivery.outbox import OUTBOX, Outgoing
from bot.delivery.rate_limits import RateLimiter, TokenBucket
from bot.delivery.runtime import KeyedTasks, Runtime
from bot.features.account import people
from coach.store.folder import Folder

R = TypeVar("R")

# Platforms allow a chat about one message a second, with short bursts.
CHAT_BURST = 20
CHAT_MESSAGES_PER_S = 1
# Network jitter bunches messages up, so the rate stays a little under the limit.
SHARE_OF_LIMIT = 0.95
ATTEMPTS = 20
FIRST_RETRY_S = 0.5
LONGEST_RETRY_S = 60
# A push made in the last moments of its window still has to queue.
PUSH_GRACE = timedelta(minutes=1)
TOO_LARGE = "That file is too large to send here. The bot's owner can get it for you with `coachline chat`."
NOT_SENT = "Sorry, I had a reply for you that this chat would not take. Please ask again."

log = logging.getLogger(__name__)


class _NotNowError(Exception):
    """The reply stays in the outbox until the next start or the scheduler's next scan."""


class Sender:
    def __init__(self, runtime: Runtime) -> None:
        self._runtime = runtime
        self._chats = TokenBucket(CHAT_BURST, CHAT_MESSAGES_PER_S)
        self._limiters = {
            name: RateLimiter(channel.messages_per_s * SHARE_OF_LIMIT)
            for name, channel in runtime.channels.items()
        }
        self.tasks: KeyedTasks[tuple[str, Address]] = KeyedTasks(self._drain)

    def wake(self, athlete_id: str, address: Address, *, urgent: bool = True) -> None:
        if address.channel in self._runtime.channels:
            self.tasks.wake((athlete_id, address))
            if urgent:
                self._limiters[address.channel].prioritize(address.chat_id)

    async def rate_limited(
        self, address: Address, call: Callable[[], Awaitable[R]], *, urgent: bool = True
    ) -> R:
        while wait_s := self._chats.wait_s(address):
            await asyncio.sleep(wait_s)
        self._chats.spend(address)
        await self._limiters[address.channel].wait(address.chat_id, urgent=urgent)
        return await call()

    async def say_unstored(self, address: Address, text: str, *, urgent: bool = True) -> str:
        """One try at a short message that is kept nowhere. Gives its id."""
        send, *_ = self._runtime.channels[address.channel].sends(address.chat_id, Reply(text), token_hex(6))
        return await self.rate_limited(address, send, urgent=urgent)

    async def _drain(self, key: tuple[str, Address]) -> None:
        athlete_id, address = key
        athlete = self._runtime.athlete(athlete_id)
        stored = await asyncio.to_thread(queues.waiting, athlete.folder, OUTBOX)
        due = {name: outgoing for name, outgoing in stored.items() if outgoing.address == address}
        urgent = any(outgoing.push_until is None for outgoing in due.values())
        for name, outgoing in due.items():
            try:
                await self._deliver(athlete_id, name, outgoing, urgent)
            except _NotNowError:
                return
            except UnreachableError:
                log.info("Athlete %s cannot be reached on %s until they write", athlete_id, address.channel)
                await asyncio.to_thread(people.note_blocked, athlete.data, athlete_id, address)
                for unsent in due.items():
                    await asyncio.to_thread(outbox.remove, athlete.folder, *unsent)
                return

    async def _deliver(self, athlete_id: str, name: str, outgoing: Outgoing, urgent: bool) -> None:
        folder, address = self._runtime.athlete(athlete_id).folder, outgoing.address
        try:
            for send in await asyncio.to_thread(self._sends_of, folder, name, outgoing):
                await self._send_with_retries(outgoing, send, urgent)
        except RefusedError as error:
            log.error("Athlete %s: reply %s is parked (%s)", athlete_id, name, error)
            await asyncio.to_thread(outbox.park, folder, name, outgoing)
            apology = TOO_LARGE if isinstance(error, TooLargeError) else NOT_SENT
            self._runtime.run_in_background(self.say_unstored(address, apology))
        else:
            await asyncio.to_thread(outbox.remove, folder, name, outgoing)

    def _sends_of(self, folder: Folder, name: str, outgoing: Outgoing) -> list[Send]:
        channel = self._runtime.channels.get(outgoing.address.channel)
        if channel is None:
            raise _NotNowError
        try:
            return channel.sends(outgoing.address.chat_id, outbox.reply_of(folder, outgoing), name)
        except BadProxyError:
            raise _NotNowError from None
        except ValueError as error:
            raise RefusedError("it cannot be put into a message") from error

    async def _send_with_retries(self, outgoing: Outgoing, send: Send, urgent: bool) -> None:
        """Time that the whole channel is down uses up no attempts."""
        failures = 0
        while outgoing.push_until is None or self._runtime.clock.now() <= outgoing.push_until + PUSH_GRACE:
            channel = self._runtime.channels.get(outgoing.address.channel)
            if channel is None:
                raise _NotNowError
            wait_s = FIRST_RETRY_S
            try:
                if channel.online:
                    await self.rate_limited(outgoing.address, send, urgent=urgent)
                    return
            except (RefusedError, UnreachableError):
                raise
            except SlowDownError as error:
                wait_s = error.wait_s
            except Exception as error:
                wait_s, failures = min(FIRST_RETRY_S * 2**failures, LONGEST_RETRY_S), failures + 1
                if failures == ATTEMPTS:
                    raise RefusedError(f"{type(error).__name__}, {ATTEMPTS} times") from error
            await self.tasks.pause(wait_s)
            if self.tasks.stopping:
                raise _NotNowError

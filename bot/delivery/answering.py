"""Answers each athlete's stored messages in order, in two turns: the safety screen, then the answer."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from itertools import takewhile

from bot.chat import router, screening
from bot.core.message import Address, Message
from bot.core.turn import Turn
from bot.delivery import inbox, queues
from bot.delivery.inbox import INBOX, Received, fetch_files
from bot.delivery.jobs import JobRunner
from bot.delivery.media import VoiceNote, fetch_photos
from bot.delivery.outbox import is_linked
from bot.delivery.pushes import start_pushes_from_now
from bot.delivery.rate_limits import TokenBucket
from bot.delivery.runtime import KeyedTasks, Runtime
from bot.delivery.sender import Sender
from bot.delivery.turns import commit_turn
from bot.settings import Settings
from coach.athlete.context import Athlete
from coach.records.base import CoachError
from coach.store.errors import ConflictError, StorageError

ATTEMPTS = 3
APOLOGY = (
    "Sorry, something went wrong on my side and I could not handle that. "
    "Your data is safe. Try again, or send /help."
)

TYPING_AFTER_S = 0.7
TYPING_EVERY_S = 4.0
# With many chats at once, unlimited typing indicators would delay the replies themselves.
TYPING_INDICATORS_PER_S = 10
# Files that were sent together arrive one by one, with nothing to mark the last.
ALBUM_WAIT_S = 1.0

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Answering:
    """One message, or several files that were sent together. A StorageError leaves them in the inbox."""

    athlete: Athlete
    settings: Settings
    address: Address
    names: tuple[str, ...]
    photos: tuple[bytes, ...] = ()

    def screen_and_answer(self) -> bool | None:
        """As `answer`. None when the screen had something to say: send that first, then call `answer`."""
        return None if self.screen() else self.answer()

    def screen(self) -> bool:
        """Whether the screen had something to say. If it fails, the message is still answered."""
        try:
            return bool(self._commit(self._screen).replies)
        except StorageError:
            raise
        except Exception:
            log.exception("Athlete %s: the safety screen failed", self.athlete.id)
            return False

    def answer(self) -> bool:
        """Whether it started a job. A message that keeps failing is parked, with an apology."""
        apology = APOLOGY
        for _ in range(ATTEMPTS):
            try:
                return bool(self._commit(self._answer).jobs)
            except StorageError:
                raise
            except Exception as error:
                log.exception("Athlete %s: a turn failed", self.athlete.id)
                if isinstance(error, CoachError) and not isinstance(error, ConflictError):
                    apology = str(error)
                    break
        self._commit(lambda turn: self._park(turn, apology))
        return False

    def _screen(self, turn: Turn) -> None:
        entries = self._entries(turn)
        if not entries or any(received.screened for received in entries.values()):
            return
        if not is_linked(self.athlete, self.address):
            return
        screening.screen(turn, _joined(list(entries.values())))
        # Most messages raise nothing, and cost no second commit.
        if turn.replies or turn.context.files.written(""):
            name, received = next(iter(entries.items()))
            turn.context.files.write(INBOX.named(name), received.replace(screened=True))

    def _answer(self, turn: Turn) -> None:
        entries = self._entries(turn)
        if not entries:
            return
        message = _joined(list(entries.values()))
        canned = list(dict.fromkeys(entry.canned_reply for entry in entries.values() if entry.canned_reply))
        if is_linked(self.athlete, self.address):
            if message.uploads or self.photos or not canned:
                _respond(turn, message, self.photos)
            for reply in canned:
                turn.say(reply)
        for name, received in entries.items():
            turn.context.files.delete(INBOX.named(name).path)
            inbox.note_handled(turn, received.message)

    def _park(self, turn: Turn, apology: str) -> None:
        for name, received in self._entries(turn).items():
            queues.park(turn.context.files, INBOX.named(name).path)
            inbox.note_handled(turn, received.message)
        turn.say(apology)

    def _entries(self, turn: Turn) -> dict[str, Received]:
        """Read inside the turn, so that a message which someone else has handled is not handled again."""
        found = {name: turn.context.files.read(INBOX.named(name)) for name in self.names}
        return {name: received for name, received in found.items() if received}

    def _commit(self, work: Callable[[Turn], None]) -> Turn:
        return commit_turn(self.athlete, self.settings, self.address, work)


def _respond(turn: Turn, message: Message, photos: tuple[bytes, ...]) -> None:
    had_profile, was_onboarding = turn.context.has_profile, turn.state.mode == "onboarding"
    router.respond(turn, message, photos)
    left_onboarding = was_onboarding and turn.state.mode != "onboarding"
    if turn.context.has_profile and (left_onboarding or not had_profile):
        start_pushes_from_now(turn.context)


def _joined(entries: list[Received]) -> Message:
    messages = [received.message for received in entries]
    text = "\n".join(message.text for message in messages if message.text)
    return messages[0].replace(text=text, uploads=[upload for each in messages for upload in each.uploads])


class Dispatcher:
    """Runs a task for each athlete who has messages waiting, which has them answered in the turn pool."""

    def __init__(self, runtime: Runtime, sender: Sender, jobs: JobRunner) -> None:
        self._runtime = runtime
        self._sender = sender
        self._jobs = jobs
        self._typing = TokenBucket(TYPING_INDICATORS_PER_S, TYPING_INDICATORS_PER_S)
        self.tasks: KeyedTasks[str] = KeyedTasks(self._drain)

    async def _drain(self, athlete_id: str) -> None:
        if self.tasks.stopping or not (entries := await self._next_entries(athlete_id)):
            return
        address = next(iter(entries.values())).message.address
        typing = asyncio.create_task(self._keep_typing(address))
        try:
            await self._answer(athlete_id, address, entries)
        finally:
            typing.cancel()

    async def _answer(self, athlete_id: str, address: Address, entries: dict[str, Received]) -> None:
        athlete = self._runtime.athlete(athlete_id)
        channel, settings = self._runtime.channels[address.channel], self._runtime.settings
        for name, received in entries.items():
            await fetch_files(channel, athlete, settings, name, received)
            if received.voice:
                await VoiceNote(self._runtime, athlete, name, received).hear(channel, received.voice)
                self._sender.wake(athlete_id, address)
        photos = await fetch_photos(channel, settings, entries.values())
        answering = Answering(athlete, settings, address, tuple(entries), photos)
        started_jobs = await self._runtime.run_turn(answering.screen_and_answer)
        if started_jobs is None:
            self._sender.wake(athlete_id, address)
            started_jobs = await self._runtime.run_turn(answering.answer)
        self._sender.wake(athlete_id, address)
        if started_jobs:
            self._jobs.tasks.wake(athlete_id)

    async def _next_entries(self, athlete_id: str) -> dict[str, Received]:
        """The oldest message, and if it brings files, the files that follow it. The rest get the next run."""
        entries = await self._waiting(athlete_id)
        if entries and entries[0][1].more_may_follow:
            await self.tasks.pause(ALBUM_WAIT_S)
            entries = await self._waiting(athlete_id)
        together = list(takewhile(lambda entry: _belong_together(entries[0][1], entry[1]), entries))
        taken = together or entries[:1]
        if len(taken) < len(entries):
            self.tasks.wake(athlete_id)
        return dict(taken)

    async def _waiting(self, athlete_id: str) -> list[tuple[str, Received]]:
        stored = await asyncio.to_thread(queues.waiting, self._runtime.athlete(athlete_id).folder, INBOX)
        served = self._runtime.channels
        return [(name, entry) for name, entry in stored.items() if entry.message.address.channel in served]

    async def _keep_typing(self, address: Address) -> None:
        await asyncio.sleep(TYPING_AFTER_S)
        while True:
            if self._typing.take(address.channel):
                with suppress(Exception):
                    await self._runtime.channels[address.channel].show_typing(address.chat_id)
            await asyncio.sleep(TYPING_EVERY_S)


def _belong_together(first: Received, other: Received) -> bool:
    brings_files = other.to_fetch or other.message.uploads or other.more_may_follow
    return (
        bool(brings_files)
        and bool(other.photos) == bool(first.photos)
        and other.message.address == first.message.address
    )

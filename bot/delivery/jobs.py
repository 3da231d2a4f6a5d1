"""Runs stored jobs, the slow work that a turn left for later, with retries and progress messages."""

import asyncio
import logging
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from bot.core.jobs import RetryLaterError, jobs
from bot.core.message import Address
from bot.core.turn import Turn
from bot.delivery import queues
from bot.delivery.runtime import KeyedTasks, Runtime
from bot.delivery.sender import Sender
from bot.delivery.turns import JOBS, StoredJob, commit_turn
from bot.settings import Settings
from coach.athlete.context import Athlete
from coach.records.base import CoachError
from coach.store.errors import ConflictError, StorageError
from coach.store.transaction import Transaction, transact

ATTEMPTS = 3
# A job that takes the whole process down, by running out of memory, must not do so for ever.
MAX_UNFINISHED_STARTS = 10
APOLOGY = (
    "Sorry, something went wrong on my side and I could not finish that. What was already saved is safe."
)

JOB_THREADS = 32
PROGRESS_EVERY_S = 2.0
PROGRESS_HOLDS_JOB_S = 5.0

log = logging.getLogger(__name__)


class JobInterrupted(BaseException):
    """The server is stopping, or the job was erased. No `except Exception` in a job can swallow it."""


@dataclass
class JobRun:
    """Runs one job in the calling thread. It is the `RunningJob` that a handler is given."""

    athlete: Athlete
    settings: Settings
    name: str
    stored: StoredJob
    on_progress: Callable[[str], None]
    on_commit: Callable[[], None]

    @property
    def details(self) -> str:
        return self.stored.request.details

    def progress(self, text: str) -> None:
        self._check_wanted(Transaction(self.athlete.folder))
        self.on_progress(text)

    def turn(self, work: Callable[[Turn], None]) -> None:
        def while_wanted(turn: Turn) -> None:
            self._check_wanted(turn.context.files)
            work(turn)

        commit_turn(self.athlete, self.settings, self.stored.address, while_wanted)
        self.on_commit()

    def finish(self, work: Callable[[Turn], None]) -> None:
        def last(turn: Turn) -> None:
            work(turn)
            turn.context.files.delete(self._path)

        self.turn(last)

    def run(self) -> None:
        """On return the job is done, parked, or stored for later. A StorageError leaves it stored."""
        try:
            if self.stored.unfinished_starts >= MAX_UNFINISHED_STARTS or not self._succeeds():
                self.turn(self._park)
        except JobInterrupted:
            self._update(unfinished_starts=0)
        except StorageError:
            self._update(unfinished_starts=0)
            raise

    def _succeeds(self) -> bool:
        self._update(unfinished_starts=self.stored.unfinished_starts + 1)
        for _ in range(ATTEMPTS):
            try:
                self._attempt()
            except StorageError:
                raise
            except Exception:
                log.exception("Athlete %s: a %s job failed", self.athlete.id, self.stored.request.kind)
            else:
                return True
        return False

    def _attempt(self) -> None:
        self._check_wanted(Transaction(self.athlete.folder))
        try:
            jobs()[self.stored.request.kind](self)
        except RetryLaterError as later:
            self._update(not_before=self.athlete.clock.now() + later.wait, unfinished_starts=0)
        except (ConflictError, StorageError):
            raise
        except CoachError as error:
            refusal = str(error)
            self.finish(lambda turn: turn.say(refusal))
        else:
            self.finish(lambda turn: None)

    def _park(self, turn: Turn) -> None:
        queues.park(turn.context.files, self._path)
        turn.say(APOLOGY)

    def _update(self, **changes: Any) -> None:
        def change(files: Transaction) -> None:
            if stored := files.read(JOBS.named(self.name)):
                files.write(JOBS.named(self.name), stored.replace(**changes))

        transact(self.athlete.folder, change)

    def _check_wanted(self, files: Transaction) -> None:
        if files.read_bytes(self._path) is None:
            raise JobInterrupted

    @property
    def _path(self) -> str:
        return JOBS.named(self.name).path


class _Progress:
    """A job's progress message, edited in place. Failures to send it are ignored."""

    def __init__(self, runtime: Runtime, sender: Sender, athlete_id: str, address: Address) -> None:
        self._channel = runtime.channels[address.channel]
        self._sender = sender
        self._sender_key = (athlete_id, address)
        self._message_id: str | None = None
        self._shown = ""
        self.latest = ""
        self.next_at = 0.0

    async def show(self) -> None:
        text, address = self.latest, self._sender_key[1]
        if text == self._shown:
            return
        with suppress(Exception):
            async with asyncio.timeout(PROGRESS_HOLDS_JOB_S):
                if (message_id := self._message_id) is None:
                    await self._sender.tasks.idle(self._sender_key, PROGRESS_EVERY_S)
                    self._message_id = await self._sender.say_unstored(address, text)
                else:
                    await self._sender.rate_limited(
                        address, lambda: self._channel.edit(address.chat_id, message_id, text)
                    )
                self._shown = text

    async def close(self) -> None:
        if self._message_id:
            await self.show()


class JobRunner:
    """Runs each athlete's jobs one after another in a thread pool, beside their messages."""

    def __init__(self, runtime: Runtime, sender: Sender) -> None:
        self._runtime = runtime
        self._sender = sender
        self._threads = ThreadPoolExecutor(JOB_THREADS, "job")
        self.tasks: KeyedTasks[str] = KeyedTasks(self._drain)

    async def _drain(self, athlete_id: str) -> None:
        """A job that asked to wait is skipped. A later scan by the scheduler finds it again."""
        while not self.tasks.stopping:
            stored = await asyncio.to_thread(queues.waiting, self._runtime.athlete(athlete_id).folder, JOBS)
            name = next((name for name, job in stored.items() if self._is_ready(job)), None)
            if name is None:
                return
            await self._run(athlete_id, name, stored[name])

    def _is_ready(self, job: StoredJob) -> bool:
        has_waited = job.not_before is None or job.not_before <= self._runtime.clock.now()
        return has_waited and job.address.channel in self._runtime.channels

    async def _run(self, athlete_id: str, name: str, job: StoredJob) -> None:
        loop = asyncio.get_running_loop()
        progress = _Progress(self._runtime, self._sender, athlete_id, job.address)

        def on_progress(text: str) -> None:
            if self.tasks.stopping:
                raise JobInterrupted
            progress.latest = text
            if loop.time() >= progress.next_at:
                # Waiting for it keeps the progress message ahead of the job's replies.
                asyncio.run_coroutine_threadsafe(progress.show(), loop).result()
                progress.next_at = loop.time() + PROGRESS_EVERY_S

        def on_commit() -> None:
            loop.call_soon_threadsafe(self._sender.wake, athlete_id, job.address)

        athlete = self._runtime.athlete(athlete_id)
        run = JobRun(athlete, self._runtime.settings, name, job, on_progress, on_commit)
        await loop.run_in_executor(self._threads, run.run)
        await progress.close()

"""Runs one stored job in the calling thread, and settles what becomes of it."""

import logging
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from bot.delivery import queues
from bot.delivery.turns import JOBS, StoredJob, commit_turn
from bot.session import handlers
from bot.session.handlers import RetryLaterError
from bot.session.turn import Turn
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

log = logging.getLogger(__name__)


class JobInterrupted(BaseException):
    """The server is stopping, or the job was erased. No `except Exception` in a job can swallow it."""


@dataclass
class JobRun:
    """The `RunningJob` that a handler is given."""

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
            handlers.jobs()[self.stored.request.kind](self)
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

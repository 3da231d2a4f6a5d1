"""Background jobs: how a feature declares one, and what it can do while it runs."""

from collections.abc import Callable
from datetime import timedelta
from typing import Protocol

from bot.core.registry import import_features, register
from bot.core.turn import Turn
from bot.settings import Settings
from coach.athlete.context import Athlete


class RunningJob(Protocol):
    """What a job can do. After a restart it starts from the top, so it must be repeatable."""

    @property
    def athlete(self) -> Athlete: ...

    @property
    def settings(self) -> Settings: ...

    @property
    def details(self) -> str: ...

    def progress(self, text: str) -> None:
        """Show how far it is, in one message that is edited in place. Raises when the server is stopping."""

    def turn(self, work: Callable[[Turn], None]) -> None:
        """Commit a turn on the way."""

    def finish(self, work: Callable[[Turn], None]) -> None:
        """Commit a last turn together with the job's end."""


class RetryLaterError(Exception):
    """Raised by a job to be started again after a wait, without holding a thread."""

    def __init__(self, wait: timedelta) -> None:
        super().__init__(f"retry in {wait}")
        self.wait = wait


JobHandler = Callable[[RunningJob], None]
_jobs: dict[str, JobHandler] = {}


def job(kind: str) -> Callable[[JobHandler], JobHandler]:
    def declare(handler: JobHandler) -> JobHandler:
        register(_jobs, "jobs", kind, handler)
        return handler

    return declare


def jobs() -> dict[str, JobHandler]:
    import_features()
    return _jobs

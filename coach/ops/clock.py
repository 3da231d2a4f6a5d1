"""The one place that reads the time."""

import time
from datetime import UTC, datetime, timedelta


class Clock:
    """The real time, or a replay that starts at a given instant and runs on."""

    def __init__(self, starts_at: datetime | None = None) -> None:
        self._starts_at = starts_at
        self._started = time.monotonic()

    def now(self) -> datetime:
        if self._starts_at is None:
            return datetime.now(UTC)
        return self._starts_at.astimezone(UTC) + timedelta(seconds=time.monotonic() - self._started)

    def jump_to(self, instant: datetime) -> None:
        self._starts_at, self._started = instant, time.monotonic()

"""The one place that reads the time."""

import time
from datetime import UTC, datetime, timedelta

# How far this machine's clock and a chat platform's may differ.
CLOCK_SKEW = timedelta(minutes=5)
OLDEST_BELIEVED = timedelta(days=120)


class Clock:
    """The real time, or a replay that starts at a given instant and runs on."""

    def __init__(self, starts_at: datetime | None = None) -> None:
        self._starts_at = starts_at
        self._started = time.monotonic()

    def now(self) -> datetime:
        if self._starts_at is None:
            return datetime.now(UTC)
        return self._starts_at.astimezone(UTC) + timedelta(seconds=time.monotonic() - self._started)

    def reading_at(self, instant: datetime | None) -> datetime | None:
        """What this clock read at a time that a chat platform gives. None if that cannot be right.

        A platform keeps the real time during a replay, so its "just now" is this clock's too.
        """
        if instant is None:
            return None
        now = self.now()
        if self._starts_at and abs(age := datetime.now(UTC) - instant) <= CLOCK_SKEW:
            instant = now - age
        return min(instant, now) if -CLOCK_SKEW <= now - instant <= OLDEST_BELIEVED else None

    def jump_to(self, instant: datetime) -> None:
        self._starts_at, self._started = instant, time.monotonic()

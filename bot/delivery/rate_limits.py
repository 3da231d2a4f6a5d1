"""Rate limits: a token bucket for each chat, and an evenly spaced limiter for a whole channel."""

import asyncio
import time
from collections.abc import Callable, Hashable
from dataclasses import dataclass, field

PRUNE_ABOVE = 10_000


@dataclass
class TokenBucket:
    """A token bucket for each key: `burst` at once, then `per_s` a second."""

    burst: float
    per_s: float
    seconds: Callable[[], float] = time.monotonic
    _full_at: dict[Hashable, float] = field(default_factory=dict)
    _prune_above: int = PRUNE_ABOVE

    def take(self, key: Hashable) -> bool:
        allowed = self.wait_s(key) == 0
        if allowed:
            self.spend(key)
        return allowed

    def wait_s(self, key: Hashable) -> float:
        if key not in self._full_at:
            return 0
        return max(self._full_at[key] - self.seconds() - (self.burst - 1) / self.per_s, 0)

    def spend(self, key: Hashable) -> None:
        now = self.seconds()
        self._full_at[key] = max(self._full_at.get(key, now), now) + 1 / self.per_s
        if len(self._full_at) > self._prune_above:
            self._full_at = {other: at for other, at in self._full_at.items() if at > now}
            self._prune_above = max(PRUNE_ABOVE, 2 * len(self._full_at))


class RateLimiter:
    """Lets senders through at even intervals, replies ahead of pushes."""

    def __init__(self, per_s: float) -> None:
        self._interval_s = 1 / per_s
        self._next_at = 0.0
        self._urgent: dict[asyncio.Future[None], str] = {}
        self._bulk: dict[asyncio.Future[None], str] = {}
        self._timer: asyncio.TimerHandle | None = None

    async def wait(self, chat_id: str, *, urgent: bool) -> None:
        loop = asyncio.get_running_loop()
        ticket = loop.create_future()
        (self._urgent if urgent else self._bulk)[ticket] = chat_id
        if self._timer is None:
            self._next_at = max(self._next_at, loop.time())
            self._timer = loop.call_at(self._next_at, self._release)
        await ticket

    def prioritize(self, chat_id: str) -> None:
        """Move this chat's waiting pushes ahead, because a reply is queued behind them."""
        for ticket in [ticket for ticket, waiter in self._bulk.items() if waiter == chat_id]:
            self._urgent[ticket] = self._bulk.pop(ticket)

    def _release(self) -> None:
        queue = self._urgent or self._bulk
        ticket = next(iter(queue))
        del queue[ticket]
        if not ticket.done():
            ticket.set_result(None)
        loop = asyncio.get_running_loop()
        # Make up for a timer that fires a little late, but never by so much that it causes a burst.
        self._next_at = max(self._next_at, loop.time() - self._interval_s / 2) + self._interval_s
        self._timer = loop.call_at(self._next_at, self._release) if self._urgent or self._bulk else None

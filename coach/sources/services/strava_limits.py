"""Strava's rate limits, which count the calls of every athlete of one application."""

from collections.abc import Mapping
from datetime import UTC, datetime, timedelta

from coach.records.connections import RateLimit

HEADERS = ("X-RateLimit", "X-ReadRateLimit")
SHORT_WINDOW_MIN = 15
# One athlete's history must leave room for everyone's latest run.
SHARE_FOR_HISTORY = 0.8
CLOCK_MARGIN = timedelta(seconds=5)


def limit_in(headers: Mapping[str, str], now: datetime) -> RateLimit:
    """Refused calls count against the day too, so calls stop before one is refused."""
    return RateLimit(until=_reset(headers, now, 1), history_until=_reset(headers, now, SHARE_FOR_HISTORY))


def next_quarter_hour(now: datetime) -> datetime:
    begun = now.astimezone(UTC).replace(second=0, microsecond=0)
    return begun + timedelta(minutes=SHORT_WINDOW_MIN - begun.minute % SHORT_WINDOW_MIN) + CLOCK_MARGIN


def _reset(headers: Mapping[str, str], now: datetime, share: float) -> datetime | None:
    today = now.astimezone(UTC).replace(hour=0, minute=0, second=0, microsecond=0)
    resets = (next_quarter_hour(now), today + timedelta(days=1) + CLOCK_MARGIN)
    spent = [
        reset
        for name in HEADERS
        for reset, used, limit in zip(
            resets, _counts(headers, f"{name}-Usage"), _counts(headers, f"{name}-Limit"), strict=False
        )
        if used >= share * limit
    ]
    return max(spent, default=None)


def _counts(headers: Mapping[str, str], name: str) -> list[int]:
    """The quarter hour's count, then the day's."""
    counts = [count.strip() for count in headers.get(name, "").split(",")]
    return [int(count) for count in counts] if all(count.isdecimal() for count in counts) else []

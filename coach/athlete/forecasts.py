"""Forecasts, cached in the server's folder for everyone in the same cell.

A turn only reads the cache. Fetching is for jobs, the server's background thread and the command line.
"""

import threading
from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from functools import lru_cache

from pydantic import AwareDatetime, ValidationError

from coach.athlete.context import Clock
from coach.records.base import Record
from coach.records.services import RateLimitedError, ServiceError
from coach.records.weather import Cell, Forecast, Hour
from coach.store.cache import read_cache, write_cache
from coach.store.files import Stamp, content_of, stamp_of
from coach.store.folder import CACHE, DataFolder
from coach.training.weather import Rating, rating_of

FOLDER = "weather"
PAUSE_FILE = f"{FOLDER}/paused_until.txt"
REFRESH_AFTER = timedelta(hours=4)
RETRY_AFTER = timedelta(minutes=15)
# Further than this from when it was fetched, a forecast is no guide.
TRUSTED_FOR = timedelta(hours=12)
CELLS_IN_MEMORY = 128
HOUR_S = 3600

# The service takes one request at a time from an address.
_fetching = threading.Lock()


class _Entry(Record):
    tried_at: AwareDatetime
    forecast: Forecast | None = None


@dataclass(frozen=True, eq=False)
class Outlook:
    """A forecast whose hours are rated when first asked for, once for all the athletes who share it."""

    fetched_at: datetime
    _hours: dict[int, Rating | Hour]
    _offset_s: int
    _worst: dict[tuple[float, int], Rating | None] = field(default_factory=dict)

    def at(self, unix_s: float) -> Rating | None:
        key = (int(unix_s) - self._offset_s) // HOUR_S
        hour = self._hours.get(key)
        if hour is None or isinstance(hour, Rating):
            return hour
        rating = self._hours[key] = rating_of(hour)
        return rating

    def worst(self, unix_s: float, hours: int) -> Rating | None:
        """Of the readings from a start until that many hours later."""
        if (unix_s, hours) not in self._worst:
            found = filter(None, (self.at(unix_s + HOUR_S * later) for later in range(hours + 1)))
            self._worst[unix_s, hours] = max(found, key=lambda each: each[:2], default=None)
        return self._worst[unix_s, hours]


def outlook_for(data: DataFolder, cell: Cell, when: datetime) -> Outlook | None:
    """The cached forecast, if it is recent enough to speak of a card or a session at `when`."""
    outlook = _cached(data, cell)[1]
    return outlook if outlook and when - outlook.fetched_at <= TRUSTED_FOR else None


def is_due(data: DataFolder, cell: Cell, now: datetime) -> bool:
    tried_at, outlook = _cached(data, cell)
    if tried_at is None:
        return not _is_paused(data, now)
    is_fresh = outlook is not None and abs(now - outlook.fetched_at) < REFRESH_AFTER
    return not is_fresh and abs(now - tried_at) >= RETRY_AFTER and not _is_paused(data, now)


def refresh(data: DataFolder, cell: Cell, url: str | None, clock: Clock) -> str | None:
    """Fetch a forecast if one is due. A failure keeps the last one, and is returned in words."""
    from coach.sources.services.open_meteo import OpenMeteo

    with _fetching:
        if not is_due(data, cell, clock.now()):
            return None
        problem = None
        try:
            forecast: Forecast | None = OpenMeteo(url, clock.now).forecast(cell)
        except (ServiceError, RateLimitedError) as error:
            earlier = _decoded(read_cache(data.server, _name(cell)))
            forecast, problem = earlier.forecast if earlier else None, str(error)
            if isinstance(error, RateLimitedError):
                write_cache(data.server, PAUSE_FILE, error.until.isoformat().encode())
        entry = _Entry(tried_at=clock.now(), forecast=forecast)
        write_cache(data.server, _name(cell), entry.model_dump_json().encode())
        return problem


def drop_all_but(data: DataFolder, cells: Collection[Cell]) -> None:
    """Nothing is kept about a place that nobody has any more."""
    wanted = {_name(cell) for cell in cells}
    for path in (data.server.root / CACHE / FOLDER).glob("*.json"):
        if f"{FOLDER}/{path.name}" not in wanted:
            with suppress(OSError):
                path.unlink()


def _is_paused(data: DataFolder, now: datetime) -> bool:
    try:
        wait = datetime.fromisoformat((read_cache(data.server, PAUSE_FILE) or b"").decode()) - now
    except (ValueError, TypeError):
        return False
    return timedelta(0) < wait <= timedelta(days=1)


def _name(cell: Cell) -> str:
    return f"{FOLDER}/{cell.latitude}_{cell.longitude}.json"


def _cached(data: DataFolder, cell: Cell) -> tuple[datetime | None, Outlook | None]:
    path = f"{data.server.root}/{CACHE}/{_name(cell)}"
    try:
        stamp = stamp_of(path)
        return _loaded(path, stamp) if stamp else (None, None)
    except OSError:
        return None, None


# Not a MemoryCache, which a push leaves as it found it: each push would decode the forecast again.
@lru_cache(CELLS_IN_MEMORY)
def _loaded(path: str, stamp: Stamp) -> tuple[datetime | None, Outlook | None]:
    entry = _decoded(content_of(path))
    if entry is None or entry.forecast is None or not entry.forecast.hours:
        return entry.tried_at if entry else None, None
    hours = entry.forecast.hours
    # Some time zones have their hours on the half hour.
    offset_s = hours[0].unix_s % HOUR_S
    return entry.tried_at, Outlook(
        entry.forecast.fetched_at, {each.unix_s // HOUR_S: each for each in hours}, offset_s
    )


def _decoded(content: bytes | None) -> _Entry | None:
    try:
        return _Entry.model_validate_json(content or b"")
    except ValidationError:
        return None

"""A small file that a running server keeps fresh, for health checks."""

import os
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from pathlib import Path

from pydantic import AwareDatetime, Field, ValidationError

from bot.delivery.runtime import Runtime
from coach.records.base import Record
from coach.store.folder import DataFolder

BEAT_EVERY = timedelta(seconds=10)
FRESH_FOR = timedelta(seconds=60)


class Heartbeat(Record):
    at: AwareDatetime = Field(description="The real time, even in a replay.")
    pid: int
    channels: dict[str, bool] = Field(description="Whether each channel is connected.")

    @property
    def is_fresh(self) -> bool:
        return datetime.now(UTC) - self.at < FRESH_FOR


def read_heartbeat(data: DataFolder) -> Heartbeat | None:
    try:
        return Heartbeat.model_validate_json(_path(data).read_bytes())
    except (OSError, ValidationError):
        return None


def health_of(data: DataFolder) -> str | None:
    """Why nobody can be served, or None. One channel that is down is no reason to restart the other."""
    last = read_heartbeat(data)
    if last is None:
        return f"No server is running on {data.root}. Start one with `coachline serve`."
    if not last.is_fresh:
        return f"The server has been silent since {last.at:%Y-%m-%d %H:%M} UTC. Read its log, and start it."
    if not any(last.channels.values()):
        return "The server is running, but no channel is connected. Read its log."
    return None


def write_heartbeat(runtime: Runtime) -> None:
    """On a full disk the heartbeat goes stale, so the health check rightly fails."""
    channels = {name: channel.online for name, channel in list(runtime.channels.items())}
    now, path = datetime.now(UTC), _path(runtime.settings.folder)
    last = read_heartbeat(runtime.settings.folder)
    if last is None or last.channels != channels or abs(now - last.at) >= BEAT_EVERY:
        with suppress(OSError):
            draft = path.with_suffix(".draft")
            draft.write_text(Heartbeat(at=now, pid=os.getpid(), channels=channels).model_dump_json())
            draft.replace(path)


def remove_heartbeat(data: DataFolder) -> None:
    with suppress(OSError):
        _path(data).unlink()


def _path(data: DataFolder) -> Path:
    return data.server.root / "heartbeat.json"

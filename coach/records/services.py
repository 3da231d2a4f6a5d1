"""Working with an outside service: the owner's setup, what a sync comes to, and how it can fail."""

from dataclasses import dataclass, field
from datetime import datetime

from coach.records.base import CoachError
from coach.records.connections import SERVICE_NAMES, FailureKind, Service
from coach.records.workout import Workout

STRAVA_OFF = "Strava's API is switched off on this bot. Send /connect strava to see your options."


class ServiceError(CoachError):
    kind: FailureKind = "down"


class KeyRefusedError(ServiceError):
    """The athlete has to connect again."""

    kind = "key"


class RateLimitedError(Exception):
    def __init__(self, until: datetime) -> None:
        super().__init__(f"rate limited until {until}")
        self.until = until


class NotConnectedError(CoachError):
    def __init__(self, service: Service) -> None:
        super().__init__(f"{SERVICE_NAMES[service]} is not connected. Send /connect {service} in chat.")


@dataclass(frozen=True)
class StravaApp:
    client_id: int
    client_secret: str = field(repr=False)
    url: str
    api_url: str


@dataclass(frozen=True)
class Setup:
    """What the bot's owner has set. `strava` is None without the credentials of an application."""

    intervals_url: str
    garmin_url: str
    strava: StravaApp | None
    strava_permitted: bool
    history_days: int

    def allows(self, service: Service) -> bool:
        return service != "strava" or (self.strava is not None and self.strava_permitted)


@dataclass(frozen=True)
class Account:
    """`advice` is what the athlete should change at the service."""

    id: str | None = None
    advice: tuple[str, ...] = ()


@dataclass(frozen=True)
class SyncOutcome:
    """Both are None when the sync is complete."""

    failure: ServiceError | None = None
    resumes_at: datetime | None = None


@dataclass
class Sent:
    """The workouts just sent that the service misread, and those that it could not pass on, by its error."""

    misread: list[Workout] = field(default_factory=list)
    not_pushed: dict[str, list[Workout]] = field(default_factory=dict)

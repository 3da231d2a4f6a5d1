"""What a sync needs of any service."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import date, datetime
from typing import Any, Protocol

from coach.records.activity import Measures
from coach.records.connections import Credentials, RateLimit
from coach.records.health import Wellness
from coach.records.services import Account
from coach.sources.fields import Fields, json_digest, text
from coach.sources.services.errors import UnreadableReplyError

LONGEST_DEVICE = 40


def records_in(reply: Any, service_name: str) -> list[Fields]:
    """The objects in a reply that must be a list.

    Anything but a list is a fault: taken as empty, it would pass for a time without training.
    """
    if not isinstance(reply, list):
        raise UnreadableReplyError(service_name)
    return [record for record in reply if isinstance(record, dict)]


@dataclass(frozen=True)
class Listed:
    """One line of a listing. `fields` holds only what is used, so that a kudo is not an edit."""

    id: str
    day: date
    fields: Fields
    hidden: bool = False

    @property
    def version(self) -> str:
        """The device is left out, as nobody edits it."""
        return json_digest({name: value for name, value in self.fields.items() if name != "device_name"})


@dataclass(frozen=True)
class Described:
    """An activity as the service sums it up, with whatever its connector needs to fetch the recording."""

    measures: Measures
    fields: Fields

    @property
    def garmin_device(self) -> str | None:
        """The terms of Strava and intervals.icu ask that Garmin's data be credited."""
        device = " ".join((text(self.fields.get("device_name")) or "").split())[:LONGEST_DEVICE]
        if "garmin" in device.lower():
            return device
        return "Garmin" if self.fields.get("source") == "GARMIN_CONNECT" else None


class Connector(Protocol):
    """Every method may raise the errors of `coach.sources.services.errors`."""

    window_days: int
    """How many days to list at a time."""

    def sign_in(self, offered: str) -> Account:
        """Try what the athlete pasted, and keep the credentials if it works."""

    def activities(self, first: date, last: date) -> list[Listed]: ...

    def describe(self, listed: Listed) -> Described: ...

    def original(self, listed: Listed, described: Described) -> bytes | None:
        """The recording; None for an activity that was typed in."""

    def look_up(self, activity_id: str) -> None:
        """Raises NotFoundError for an activity that has been deleted."""

    def wellness(self, first: date, last: date) -> list[Wellness]: ...

    def close(self) -> None: ...


@dataclass(frozen=True)
class Keyring:
    """`keep` and `note_limit` commit before they return."""

    read: Callable[[], Credentials]
    keep: Callable[[Credentials], None]
    note_limit: Callable[[RateLimit], None]
    now: Callable[[], datetime]

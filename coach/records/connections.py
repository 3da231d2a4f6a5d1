"""An athlete's links to outside services, and how far each has been synced."""

import datetime as dt
from typing import Literal

from pydantic import AwareDatetime, Field

from coach.records.activity import ORIGINALS
from coach.records.base import Record
from coach.records.health import Flag

Service = Literal["intervals", "garmin", "strava"]
FailureKind = Literal["key", "app", "down"]

SERVICE_NAMES: dict[Service, str] = {"intervals": "intervals.icu", "garmin": "Garmin", "strava": "Strava"}
# Garmin asks for this wherever its data is shown, and so do the services that pass it on.
GARMIN_CREDIT = "Includes data from Garmin devices."


def originals_folder(service: Service) -> str:
    """Where a service's original files are stored.

    Apart from imported files: two activities with one original would be taken for legs of one event.
    """
    return f"{ORIGINALS}/{service}"


class Credentials(Record):
    key: str = Field(repr=False, description="An API key, or Strava's refresh token.")
    access_token: str | None = Field(None, repr=False)
    expires_at: AwareDatetime | None = None


class Failure(Record):
    kind: FailureKind
    since: AwareDatetime
    told: bool = False
    erased: bool = Field(False, description="The service's data was erased, as access stayed revoked.")


class News(Record):
    """What syncs have stored and the athlete has yet to hear of. It outlasts a restart."""

    added: tuple[str, ...] = ()
    merged: tuple[str, ...] = ()
    updated: int = 0
    removed: int = 0
    hidden: tuple[dt.date, ...] = Field((), description="The day of each activity that was withheld.")
    unreadable: tuple[dt.date, ...] = ()
    wellness_days: int = 0
    by_garmin: bool = False
    flags: tuple[Flag, ...] = ()


class Calendar(Record):
    """The planned workouts that are kept on a service's calendar."""

    on: bool = True
    queued: str | None = Field(None, description="A digest of the workouts last queued for sending.")
    event_ids: dict[str, str] = Field(default_factory=dict, description="The service's ids, by ours.")
    resumes_at: AwareDatetime | None = Field(None, description="When sending that failed is tried again.")
    unconfirmed: bool = Field(False, description="Events were written and have not been read back since.")
    told_errors: tuple[str, ...] = Field(
        (), description="The standing push errors that the athlete knows of."
    )


class Connection(Record):
    account: str | None = Field(None, description="The athlete's id at the service.")
    automatic: bool = False
    tried_at: AwareDatetime | None = None
    synced_at: AwareDatetime | None = None
    access_checked_at: AwareDatetime | None = None
    resumes_at: AwareDatetime | None = Field(None, description="When a sync that is waiting carries on.")
    wellness_through: dt.date | None = None
    history_begun_at: AwareDatetime | None = None
    history_next: dt.date | None = Field(None, description="The newest day that this pass has yet to cover.")
    failure: Failure | None = None
    news: News = Field(default_factory=News)
    calendar: Calendar | None = None


class Connections(Record):
    services: dict[Service, Connection] = Field(default_factory=dict)


class Seen(Record):
    """Digests of an activity's line in the listing, and of its details, when it was last taken in."""

    day: dt.date
    listed: str
    described: str = ""


class SeenActivities(Record):
    activities: dict[str, Seen] = Field(default_factory=dict)


class RateLimit(Record):
    until: AwareDatetime | None = Field(None, description="No call may be made before this.")
    history_until: AwareDatetime | None = Field(None, description="What is left is for recent activities.")

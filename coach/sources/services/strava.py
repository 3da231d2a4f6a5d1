"""Strava's API: activities with their details and streams."""

from datetime import UTC, date, datetime, time, timedelta
from itertools import count

from coach.records.health import Wellness
from coach.records.services import Account, KeyRefusedError, StravaApp
from coach.sources import fields
from coach.sources.services.connector import Described, Keyring, Listed, records_in
from coach.sources.services.errors import NotFoundError, RejectedError, UnreadableReplyError
from coach.sources.services.strava_api import NAME, StravaApi
from coach.sources.services.strava_oauth import read_consent
from coach.sources.services.strava_recording import DETAIL, STREAMS, SUMMARY, measures_of, strava_file

PAGE_SIZE = 200
NO_PRIVATE = (
    "You left out private activities, so those set to Only You are missing from your load. "
    "To include them, send /connect strava and leave both boxes ticked."
)


class Strava:
    window_days = 180

    def __init__(self, app: StravaApp, keyring: Keyring) -> None:
        self._api = StravaApi(app, keyring)

    def sign_in(self, offered: str) -> Account:
        consent = read_consent(offered)
        try:
            athlete_id = self._api.exchange(consent.code)
        except KeyRefusedError:
            raise KeyRefusedError(
                "Strava does not accept that address: each works once, and briefly."
            ) from None
        return Account(athlete_id, () if consent.covers_private else (NO_PRIVATE,))

    def activities(self, first: date, last: date) -> list[Listed]:
        """Strava's bounds are in UTC, so a day's margin covers local days. A short page is not the last."""
        bounds = {"after": _unix_s(first - timedelta(days=1)), "before": _unix_s(last + timedelta(days=2))}
        found: dict[str, Listed] = {}
        for number in count(1):
            reply = self._api.get("/athlete/activities", page=number, per_page=PAGE_SIZE, **bounds)
            page = [_listed(line, last) for line in records_in(reply, NAME) if _has_id(line)]
            if all(listed.id in found for listed in page):
                break
            found |= {listed.id: listed for listed in page}
        return [listed for listed in found.values() if first <= listed.day <= last]

    def describe(self, listed: Listed) -> Described:
        try:
            reply = self._api.get(f"/activities/{listed.id}")
        except RejectedError:
            reply = listed.fields
        if not isinstance(reply, dict):
            raise UnreadableReplyError(NAME)
        detail = fields.picked(reply, DETAIL)
        return Described(measures_of(detail), detail)

    def original(self, listed: Listed, described: Described) -> bytes | None:
        if described.fields.get("manual"):
            return None
        try:
            streams = self._api.get(
                f"/activities/{listed.id}/streams", keys=",".join(STREAMS), key_by_type="true"
            )
        except (NotFoundError, RejectedError):
            return None
        return strava_file(described.fields, streams)

    def look_up(self, activity_id: str) -> None:
        self._api.get(f"/activities/{activity_id}")

    def wellness(self, first: date, last: date) -> list[Wellness]:
        """Strava has none."""
        return []

    def close(self) -> None:
        self._api.close()


def _has_id(record: fields.Fields) -> bool:
    return str(record.get("id")).isdecimal()


def _listed(record: fields.Fields, fallback_day: date) -> Listed:
    day = fields.day_of(record.get("start_date_local")) or fields.day_of(record.get("start_date"))
    return Listed(str(record["id"]), day or fallback_day, fields.picked(record, SUMMARY))


def _unix_s(day: date) -> int:
    return int(datetime.combine(day, time(), UTC).timestamp())

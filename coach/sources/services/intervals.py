"""intervals.icu: activities with their original files, and wellness."""

from datetime import date
from functools import cached_property
from typing import Any
from urllib.parse import quote

from coach.language.sports import sport_named
from coach.records.connections import SERVICE_NAMES, Credentials
from coach.records.health import Wellness
from coach.records.services import Account
from coach.sources import fields
from coach.sources.services.connector import Described, Keyring, Listed, records_in
from coach.sources.services.errors import NotFoundError, RejectedError
from coach.sources.services.intervals_calendar import IntervalsCalendar, setup_advice
from coach.sources.services.web import Web

NAME = SERVICE_NAMES["intervals"]
KEY_USER = "API_KEY"
ATHLETE = "/athlete/0"
USED = (
    "id", "type", "name", "description", "start_date", "start_date_local", "moving_time", "elapsed_time",
    "distance", "total_elevation_gain", "average_heartrate", "max_heartrate", "icu_average_watts",
    "icu_weighted_avg_watts", "icu_rpe", "trainer", "race", "source", "device_name", "file_type", "_note",
)  # fmt: skip


class Intervals:
    window_days = 180

    def __init__(self, url: str, keyring: Keyring) -> None:
        self._web = Web(NAME, url, keyring.now)
        self._keyring = keyring

    def sign_in(self, offered: str) -> Account:
        athlete = self._web.json("GET", ATHLETE, auth=(KEY_USER, offered))
        self._keyring.keep(Credentials(key=offered))
        return Account(fields.text(fields.inside(athlete, "id")), setup_advice(athlete))

    def activities(self, first: date, last: date) -> list[Listed]:
        reply = self._get(f"{ATHLETE}/activities", oldest=str(first), newest=f"{last}T23:59:59")
        return [
            Listed(
                id=str(record["id"]),
                day=fields.day_of(record.get("start_date_local")) or last,
                fields=fields.picked(record, USED),
                hidden=bool(record.get("_note")) or not record.get("type"),
            )
            for record in records_in(reply, NAME)
            if record.get("id")
        ]

    def describe(self, listed: Listed) -> Described:
        record = listed.fields
        kind = sport_named(str(record["type"]))
        numbers = {
            "duration_s": record.get("moving_time") or record.get("elapsed_time"),
            "elapsed_s": record.get("elapsed_time"),
            "distance_m": record.get("distance"),
            "ascent_m": record.get("total_elevation_gain"),
            "avg_hr": record.get("average_heartrate"),
            "max_hr": record.get("max_heartrate"),
            "avg_power_w": record.get("icu_average_watts"),
            "weighted_power_w": record.get("icu_weighted_avg_watts"),
            "rpe": record.get("icu_rpe"),
        }
        measures = fields.measures_from(
            numbers,
            **kind.fields | {"indoor": kind.indoor or record.get("trainer") is True},
            **fields.start_of(record.get("start_date"), record.get("start_date_local")),
            name=fields.text(record.get("name")),
            notes=fields.text(record.get("description")),
            race=record.get("race") is True,
        )
        return Described(measures, record)

    def original(self, listed: Listed, described: Described) -> bytes | None:
        if listed.fields.get("source") == "MANUAL":
            return None
        try:
            return self._web.content("GET", f"{_activity(listed.id)}/file", auth=self._auth)
        except (NotFoundError, RejectedError):
            return None

    def look_up(self, activity_id: str) -> None:
        self._get(_activity(activity_id))

    def wellness(self, first: date, last: date) -> list[Wellness]:
        """Its scales for soreness and mood are not documented, so only what is measured is taken."""
        reply = self._get(f"{ATHLETE}/wellness", oldest=str(first), newest=str(last))
        return [
            entry
            for day in records_in(reply, NAME)
            for entry in fields.wellness_from(
                day.get("id"),
                sleep_s=day.get("sleepSecs"),
                hrv_ms=day.get("hrv"),
                # Marked temporary, it is an earlier day's value carried forward.
                resting_hr=None if day.get("tempRestingHR") else day.get("restingHR"),
            )
        ]

    def calendar(self) -> IntervalsCalendar:
        return IntervalsCalendar(self._web, self._auth)

    def close(self) -> None:
        self._web.close()

    @cached_property
    def _auth(self) -> tuple[str, str]:
        return KEY_USER, self._keyring.read().key

    def _get(self, path: str, **query: str) -> Any:
        return self._web.json("GET", path, params=query, auth=self._auth)


def _activity(activity_id: str) -> str:
    return f"/activity/{quote(activity_id, safe='')}"

"""The calendar of intervals.icu, one event at a time: its range delete would take the athlete's own too."""

from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from typing import Any
from urllib.parse import quote

from coach.records.connections import SERVICE_NAMES
from coach.sources import fields
from coach.sources.fields import Fields
from coach.sources.services.connector import records_in
from coach.sources.services.errors import NotFoundError, UnreadableReplyError
from coach.sources.services.web import Web

NAME = SERVICE_NAMES["intervals"]
EVENTS = "/athlete/0/events"
DEVICE_BRANDS = ("icu_garmin", "wahoo", "zwift", "coros", "suunto", "zepp", "huawei")
NO_UPLOAD = (
    "For workouts to reach your watch, tick Upload planned workouts beside your device in the "
    "intervals.icu settings."
)
NO_THRESHOLD_PACE = "Set a threshold pace for running in intervals.icu, or it drops the pace targets."


@dataclass(frozen=True)
class Event:
    id: str
    external_id: str | None
    day: date | None
    fields: Fields

    @property
    def understood_s(self) -> float:
        """How long the service takes the workout to be. It answers 200 even to text that it cannot read."""
        has_steps = fields.inside(self.fields, "workout_doc", "steps")
        return (fields.number(self.fields.get("moving_time")) or 0) if has_steps else 0

    @property
    def push_errors(self) -> list[str]:
        """Why the service could not pass it on, each as `device maker: message`."""
        errors = self.fields.get("push_errors")
        said = (
            ": ".join(
                filter(None, (fields.text(fields.inside(error, key)) for key in ("service", "message")))
            )
            for error in (errors if isinstance(errors, list) else ())
        )
        return list(dict.fromkeys(filter(None, said)))


class IntervalsCalendar:
    def __init__(self, web: Web, auth: tuple[str, str]) -> None:
        self._web = web
        self._auth = auth

    def heart_rates(self, *types: str) -> dict[str, tuple[float | None, float | None]]:
        """The service's own threshold and maximum heart rate, by activity type."""
        athlete = self._web.json("GET", "/athlete/0", auth=self._auth)
        found = {name: _settings_for(athlete, name) for name in types}
        return {
            name: (fields.number(settings.get("lthr")), fields.number(settings.get("max_hr")))
            for name, settings in found.items()
        }

    def events(self, first: date, last: date) -> list[Event]:
        query = {"oldest": str(first), "newest": str(last)}
        reply = self._web.json("GET", EVENTS, params=query, auth=self._auth)
        return [_event(record) for record in records_in(reply, NAME) if record.get("id")]

    def create(self, body: Fields) -> Event:
        return _event(self._web.json_once("POST", EVENTS, json=body, auth=self._auth))

    def update(self, event: Event, body: Fields) -> Event:
        return _event(self._web.json("PUT", _path(event), json=body, auth=self._auth))

    def delete(self, event: Event) -> None:
        with suppress(NotFoundError):
            self._web.content("DELETE", _path(event), auth=self._auth)


def setup_advice(athlete: Any) -> tuple[str, ...]:
    uploads = any(fields.inside(athlete, f"{brand}_upload_workouts") for brand in DEVICE_BRANDS)
    has_pace = _settings_for(athlete, "Run").get("threshold_pace")
    return (*(() if uploads else (NO_UPLOAD,)), *(() if has_pace else (NO_THRESHOLD_PACE,)))


def _settings_for(athlete: Any, activity_type: str) -> Fields:
    sports = records_in(fields.inside(athlete, "sportSettings") or [], NAME)
    return next((sport for sport in sports if activity_type in (sport.get("types") or ())), {})


def _event(record: Any) -> Event:
    if not fields.inside(record, "id"):
        raise UnreadableReplyError(NAME)
    day = fields.day_of(record.get("start_date_local"))
    return Event(str(record["id"]), fields.text(record.get("external_id")), day, record)


def _path(event: Event) -> str:
    return f"{EVENTS}/{quote(event.id, safe='')}"

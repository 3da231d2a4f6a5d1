"""Garmin's personal API: activities with their original files, sleep, HRV and resting heart rate."""

import io
import zipfile
import zlib
from collections.abc import Callable
from contextlib import suppress
from datetime import date, timedelta
from typing import Any
from urllib.parse import quote

from coach.language.sports import sport_named
from coach.records.calendar import days_between
from coach.records.connections import SERVICE_NAMES, Credentials
from coach.records.health import Wellness
from coach.records.services import Account, KeyRefusedError
from coach.sources import fields
from coach.sources.activity_file import MAX_FILE_BYTES
from coach.sources.bundles.walk import HEAD_BYTES, kind_of
from coach.sources.services.connector import Described, Keyring, Listed, records_in
from coach.sources.services.errors import NotFoundError, RejectedError, UnreadableReplyError
from coach.sources.services.web import Web

NAME = SERVICE_NAMES["garmin"]
TOKEN = "/personalapitoken-service/personal-api/personal-api-key/token"
SEARCH = "/activitylist-service/activities/search/activities"
SLEEP = "/sleep-service/sleep/dailySleepSummariesByDate"
HEART_RATE = "/wellness-service/wellness/dailyHeartRate"
# Larger pages, the default size among them, have been answered with 500.
PAGE_SIZE = 20
RPE_SCALE = 10
USED = (
    "activityName", "description", "startTimeLocal", "startTimeGMT", "distance", "duration",
    "elapsedDuration", "movingDuration", "elevationGain", "averageHR", "maxHR",
)  # fmt: skip


class Garmin:
    window_days = 28

    def __init__(self, url: str, keyring: Keyring) -> None:
        self._web = Web(NAME, url, keyring.now)
        self._keyring = keyring
        self._token: str | None = None

    def sign_in(self, offered: str) -> Account:
        self._token = self._token_for(offered)
        self._keyring.keep(Credentials(key=offered))
        return Account()

    def activities(self, first: date, last: date) -> list[Listed]:
        found: dict[str, Listed] = {}
        start = 0
        while True:
            reply = self._get(SEARCH, start=start, limit=PAGE_SIZE, startDate=str(first), endDate=str(last))
            page = [_listed(line, last) for line in records_in(reply, NAME) if line.get("activityId")]
            if all(listed.id in found for listed in page):
                return list(found.values())
            found |= {listed.id: listed for listed in page}
            start += len(reply)

    def describe(self, listed: Listed) -> Described:
        record, detail = listed.fields, self._if_any(_activity(listed.id))
        effort = fields.number(fields.inside(detail, "summaryDTO", "directWorkoutRpe"))
        numbers = {
            "duration_s": record.get("duration") or record.get("movingDuration"),
            "elapsed_s": record.get("elapsedDuration"),
            "distance_m": record.get("distance"),
            "ascent_m": record.get("elevationGain"),
            "avg_hr": record.get("averageHR"),
            "max_hr": record.get("maxHR"),
            "rpe": effort and effort / RPE_SCALE,
        }
        measures = fields.measures_from(
            numbers,
            **sport_named(fields.text(record.get("type")) or "other").fields,
            **fields.start_of(record.get("startTimeGMT"), record.get("startTimeLocal")),
            name=fields.text(record.get("activityName")),
            notes=fields.text(record.get("description") or fields.inside(detail, "description")),
            race=record.get("race") is True,
        )
        return Described(measures, record)

    def original(self, listed: Listed, described: Described) -> bytes | None:
        path = f"/download-service/files/activity/{quote(listed.id, safe='')}"
        try:
            content = self._signed(self._web.content, path, "application/x-zip-compressed", {})
        except (NotFoundError, RejectedError):
            return None
        return _recording_in(content) if kind_of(content[:HEAD_BYTES]) == "zip" else content

    def look_up(self, activity_id: str) -> None:
        self._get(_activity(activity_id))

    def wellness(self, first: date, last: date) -> list[Wellness]:
        entries: list[Wellness] = []
        for start in days_between(first, last)[:: self.window_days]:
            entries += self._nights(start, min(start + timedelta(days=self.window_days - 1), last))
        # Resting heart rate costs a call a day, so it is not read as far back.
        for day in map(str, days_between(first, last)[-self.window_days :]):
            resting_hr = fields.inside(self._if_any(HEART_RATE, date=day), "restingHeartRate")
            entries += fields.wellness_from(day, resting_hr=resting_hr)
        return entries

    def close(self) -> None:
        self._web.close()

    def _nights(self, first: date, last: date) -> list[Wellness]:
        sleeps = self._if_any(SLEEP, startDate=str(first), endDate=str(last))
        hrvs = fields.inside(self._if_any(f"/hrv-service/hrv/daily/{first}/{last}"), "hrvSummaries")
        entries = []
        for night in records_in(sleeps or [], NAME):
            entries += fields.wellness_from(night.get("calendarDate"), sleep_s=night.get("sleepTimeSeconds"))
        for night in records_in(hrvs or [], NAME):
            entries += fields.wellness_from(night.get("calendarDate"), hrv_ms=night.get("lastNightAvg"))
        return entries

    def _if_any(self, path: str, **query: str) -> Any:
        """For extras: not every watch measures sleep or HRV."""
        with suppress(NotFoundError):
            return self._get(path, **query)
        return None

    def _get(self, path: str, **query: str | int) -> Any:
        return self._signed(self._web.json, path, "application/json", query)

    def _signed(self, send: Callable[..., Any], path: str, accept: str, query: dict[str, Any]) -> Any:
        def attempt() -> Any:
            self._token = self._token or self._token_for(self._keyring.read().key)
            headers = {"Authorization": f"Bearer {self._token}", "Accept": accept}
            return send("GET", path, params=query, headers=headers)

        try:
            return attempt()
        except KeyRefusedError:
            if self._token is None:
                raise
            self._token = None
            return attempt()

    def _token_for(self, key: str) -> str:
        """It lasts about a day, and is kept in memory only."""
        try:
            reply = self._web.content(
                "POST", TOKEN, headers={"Authorization": f"ApiKey {key}", "Accept": "*/*"}
            )
        except (KeyRefusedError, RejectedError):
            raise KeyRefusedError(f"{NAME} does not accept your key. It may have expired.") from None
        token = reply.strip().strip(b'"')
        if not token.isascii() or len(token.split()) != 1:
            raise UnreadableReplyError(NAME)
        return token.decode()


def _listed(record: fields.Fields, fallback_day: date) -> Listed:
    used = fields.picked(record, USED) | {"type": fields.inside(record, "activityType", "typeKey")}
    if fields.inside(record, "eventType", "typeKey") == "race":
        used["race"] = True
    return Listed(
        str(record["activityId"]), fields.day_of(record.get("startTimeLocal")) or fallback_day, used
    )


def _activity(activity_id: str) -> str:
    return f"/activity-service/activity/{quote(activity_id, safe='')}"


def _recording_in(archive: bytes) -> bytes | None:
    with (
        suppress(zipfile.BadZipFile, zlib.error, RuntimeError, EOFError),
        zipfile.ZipFile(io.BytesIO(archive)) as opened,
    ):
        for entry in opened.infolist():
            content = opened.read(entry) if entry.file_size <= MAX_FILE_BYTES else b""
            if kind_of(content[:HEAD_BYTES]) in ("fit", "tcx", "gpx"):
                return content
    return None

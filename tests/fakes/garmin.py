"""Garmin's personal API on loopback, with its small pages, zipped files and plain-text token."""

import io
import zipfile
from datetime import date
from secrets import token_hex

from tests.fakes.service import Answer, FakeService

KEY = "3f2b8c1e-9d4a-4e6f-8a7b-0c1d2e3f4a5b"
LARGEST_PAGE = 45
MOST_DAYS = 31
RACE = {"eventType": {"typeId": 1, "typeKey": "race", "sortOrder": 5}}


class FakeGarmin(FakeService):
    name = "garmin"
    run_type = "running"
    listing, recording = "search/activities$", "/download-service/"

    def __init__(self):
        super().__init__()
        self.key, self.token = KEY, None
        self.secrets = [KEY]
        self.sleep_s, self.hrv, self.resting_hr = {}, {}, {}

    def expire_session(self):
        self.token = None

    def revoke_key(self):
        self.key, self.token = "revoked", None

    def routes(self):
        return (
            ("POST", "/personalapitoken-service/personal-api/personal-api-key/token", self._token),
            ("GET", "/activitylist-service/activities/search/activities", self._list),
            ("GET", r"/activity-service/activity/(\d+)", self._detail),
            ("GET", r"/download-service/files/activity/(\d+)", self._file),
            ("GET", "/sleep-service/sleep/dailySleepSummariesByDate", self._sleep),
            ("GET", r"/hrv-service/hrv/daily/([\d-]+)/([\d-]+)", self._hrv),
            ("GET", "/wellness-service/wellness/dailyHeartRate", self._heart_rate),
        )

    def refusal(self, call):
        signed = self.token and call.headers.get("Authorization") == f"Bearer {self.token}"
        return None if signed or call.method == "POST" else Answer(401)

    def _token(self, call):
        if (call.headers["Authorization"], call.headers["Accept"]) != (f"ApiKey {self.key}", "*/*"):
            return Answer(406)
        self.token = f"eyJ{token_hex(8)}.{token_hex(8)}.{token_hex(8)}"
        self.secrets.append(self.token)
        return self.token.encode()

    def _list(self, call):
        start, limit = int(call.query["start"]), int(call.query.get("limit", 100))
        if limit > LARGEST_PAGE:
            return Answer(500)
        within = self.newest_first(call.query["startDate"], call.query["endDate"])
        return [self._line(held) for held in within[start : start + limit]]

    def _line(self, held):
        return {
            "activityId": int(held.id),
            "activityName": held.name,
            "activityType": {"typeKey": held.type},
            "eventType": {"typeId": 9, "typeKey": "uncategorized", "sortOrder": 10},
            "startTimeLocal": str(held.local),
            "startTimeGMT": str(held.utc),
            "distance": held.minutes * 180,
            "duration": held.minutes * 60,
            "averageHR": None,
        } | held.extra

    def _detail(self, call, key):
        held = self.held.get(key)
        return held and {
            "description": held.notes,
            "summaryDTO": {"directWorkoutRpe": held.rpe and held.rpe * 10},
        }

    def _file(self, call, key):
        if call.headers["Accept"] != "application/x-zip-compressed":
            return Answer(406)
        if key not in self.held or self.held[key].manual:
            return None
        archive = io.BytesIO()
        with zipfile.ZipFile(archive, "w") as zipped:
            zipped.writestr(f"{key}_ACTIVITY.fit", self.held[key].recording)
        return archive.getvalue()

    def _sleep(self, call):
        first, last = call.query["startDate"], call.query["endDate"]
        if (date.fromisoformat(last) - date.fromisoformat(first)).days >= MOST_DAYS:
            return Answer(400)
        return _nights(self.sleep_s, first, last, "sleepTimeSeconds")

    def _hrv(self, call, first, last):
        return {"hrvSummaries": _nights(self.hrv, first, last, "lastNightAvg")}

    def _heart_rate(self, call):
        return {"restingHeartRate": self.resting_hr.get(call.query["date"])}


def _nights(by_day, first, last, name):
    return [{"calendarDate": day, name: value} for day, value in by_day.items() if first <= day <= last]

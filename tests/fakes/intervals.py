"""intervals.icu on loopback: activities, hidden stubs, wellness, and a calendar that reads workout text."""

import gzip
import json
import re
from base64 import b64encode

from tests.fakes.service import Answer, FakeService

KEY = "qwhzkdmvbtrplsnxgfjcaeuiy"
SECONDS = {"h": 3600, "m": 60, "s": 1}
METRES = {"mtr": 1, "km": 1000, "yrd": 0.9144}
PACE_S_PER_M = 0.3
TARGETS = {"POWER": r"\dw\b", "HR": r"% (LT)?HR\b", "PACE": r" Pace\b"}


def read_steps(text):
    """Each step as (seconds, line), with repeats written out. As at the service, `400m` is minutes."""
    steps = []
    for block in text.split("\n\n"):
        times = re.match(r"(\d+)x\n", block)
        steps += [(_seconds(line), line) for line in block.split("\n") if line.startswith("- ")] * (
            int(times[1]) if times else 1
        )
    return steps


def target_of(line):
    return next((kind for kind, written in TARGETS.items() if re.search(written, line)), None)


def on_the_watch(event):
    """Each step's kind of target. A watch is sent one kind: the event's `target`, or the service's pick."""
    kinds = [target_of(line) for _, line in read_steps(event["description"])]
    sent = event.get("target", "AUTO")
    if sent == "AUTO":
        sent = next((kind for kind in TARGETS if kind in kinds), None)
    return [kind if kind == sent else None for kind in kinds]


def _seconds(line):
    if distance := re.search(r" (\d+)(mtr|km|yrd)\b", line):
        return int(distance[1]) * METRES[distance[2]] * PACE_S_PER_M
    length = re.search(r" ((?:\d+[hms])+)\b", line)[1]
    return sum(int(amount) * SECONDS[unit] for amount, unit in re.findall(r"(\d+)([hms])", length))


class FakeIntervals(FakeService):
    name = "intervals"
    id_prefix = "i"
    listing, recording = "0/activities$", "/file$"

    def __init__(self):
        super().__init__()
        self.key = KEY
        self.secrets = [KEY]
        self.wellness = []
        self.events = {}
        sports = [{"types": ["Run"], "lthr": 170, "max_hr": 190, "threshold_pace": 3.5}]
        self.athlete = {"id": "i77", "icu_garmin_upload_workouts": True, "sportSettings": sports}

    def revoke_key(self):
        self.key = "revoked"

    def fail_to_push(self, message):
        """Pushes to a device follow the answer to a write, so their errors show only in a later listing."""
        for event in self.events.values():
            event["push_errors"] = [{"service": "Garmin", "message": message, "date": "2027-01-04T07:05:00Z"}]

    def routes(self):
        return (
            ("GET", "/athlete/0", lambda call: self.athlete),
            ("GET", "/athlete/0/activities", self._list),
            (
                "GET",
                r"/activity/(\w+)",
                lambda call, key: self._line(self.held[key]) if key in self.held else None,
            ),
            ("GET", r"/activity/(\w+)/file", self._file),
            ("GET", "/athlete/0/wellness", lambda call: self._within(call, self.wellness, "id")),
            (
                "GET",
                "/athlete/0/events",
                lambda call: self._within(call, self.events.values(), "start_date_local"),
            ),
            ("POST", "/athlete/0/events", lambda call: self._save(call, str(next(self._ids)))),
            ("PUT", r"/athlete/0/events/(\d+)", self._save),
            ("DELETE", r"/athlete/0/events/(\d+)", lambda call, key: self.events.pop(key, None)),
        )

    def refusal(self, call):
        signed = (
            call.headers.get("Authorization") == f"Basic {b64encode(f'API_KEY:{self.key}'.encode()).decode()}"
        )
        return None if signed else Answer(401, {"status": 401, "error": "Unauthorized"})

    def _list(self, call):
        return [self._line(held) for held in self.newest_first(call.query["oldest"], call.query["newest"])]

    def _line(self, held):
        line = {"id": held.id, "start_date_local": held.local.isoformat()}
        if held.extra.get("source") == "STRAVA":
            return line | {"source": "STRAVA", "_note": "Not available through the API"}
        details = {
            "type": held.type,
            "name": held.name,
            "description": held.notes,
            "start_date": f"{held.utc.isoformat()}Z",
            "moving_time": held.minutes * 60,
            "elapsed_time": held.minutes * 60,
            "distance": held.minutes * 180,
            "icu_rpe": held.rpe,
            "icu_training_load": len(self.calls),
            "source": "MANUAL" if held.manual else "UPLOAD",
        }
        return line | details | held.extra

    def _file(self, call, key):
        held = self.held.get(key)
        return gzip.compress(held.recording, compresslevel=6, mtime=0) if held and not held.manual else None

    def _within(self, call, records, name):
        return [each for each in records if call.query["oldest"] <= each[name][:10] <= call.query["newest"]]

    def _save(self, call, key):
        event = json.loads(call.body)
        if event.get("target", "AUTO") not in ("AUTO", *TARGETS):
            return Answer(422, {"status": 422, "error": "Invalid target"})
        steps = read_steps(event["description"])
        read = {"workout_doc": {"steps": steps}, "moving_time": round(sum(seconds for seconds, _ in steps))}
        self.events[key] = event | read | {"id": int(key), "push_errors": None}
        return self.events[key]

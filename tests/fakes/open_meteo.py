"""Open-Meteo's forecast, air quality and place search, with the shapes of its replies and errors."""

from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

from tests.fakes.service import Answer, FakeService

MILD = {"temperature_2m": 12.0, "dew_point_2m": 6.0, "weather_code": 1, "us_aqi": 30}
OVER_ITS_RATE = Answer(429, {"error": True, "reason": "Minutely API request limit exceeded."})
TOWN_FIELDS = ("name", "latitude", "longitude", "admin1", "country", "country_code")
TOWNS = [
    ("Lisbon", 38.71667, -9.13333, "Lisbon District", "Portugal", "PT"),
    ("Lisbon", 40.772, -80.76813, "Ohio", "United States", "US"),
    ("Lisbon Falls", 43.99619, -70.06061, "Maine", "United States", "US"),
    ("Potsdam", 52.39886, 13.06566, "Brandenburg", "Germany", "DE"),
    ("Singapore", 1.28967, 103.85007, None, "Singapore", "SG"),
]


class FakeOpenMeteo(FakeService):
    """`weather` takes a local time, and gives the values that differ from a mild day's."""

    def __init__(self, now, zone="Europe/Berlin"):
        super().__init__()
        self.now, self.zone = now, ZoneInfo(zone)
        self.weather = lambda at: {}

    def routes(self):
        return [
            ("GET", "/v1/forecast", lambda call: self._series(call, most_days=16)),
            ("GET", "/v1/air-quality", lambda call: self._series(call, most_days=7)),
            ("GET", "/v1/search", self._search),
        ]

    def refusal(self, call):
        return None

    def _series(self, call, most_days):
        query, names = call.query, call.query["hourly"].split(",")
        past, ahead = int(query.get("past_days", 0)), int(query.get("forecast_days", 7))
        if ahead > most_days or not MILD.keys() >= {*names} or abs(float(query["latitude"])) > 90:
            return Answer(400, {"error": True, "reason": "Invalid parameter."})
        now = self.now().astimezone(self.zone if query.get("timezone") == "auto" else ZoneInfo("GMT"))
        first = datetime(now.year, now.month, now.day) - timedelta(days=past)  # noqa: DTZ001
        times = [first + timedelta(hours=hours) for hours in range(24 * (past + ahead))]
        values = [MILD | self.weather(at) for at in times]
        return {
            "latitude": float(query["latitude"]) + 0.02,
            "longitude": float(query["longitude"]) - 0.000002,
            "generationtime_ms": 0.1,
            "utc_offset_seconds": int(now.utcoffset().total_seconds()),
            "timezone": now.tzinfo.key,
            "hourly_units": {"time": "iso8601"},
            "hourly": {
                "time": [at.isoformat(timespec="minutes") for at in times],
                **{name: [each[name] for each in values] for name in names},
            },
        }

    def _search(self, call):
        found = [
            {name: value for name, value in zip(TOWN_FIELDS, town, strict=True) if value}
            for town in TOWNS
            if town[0].lower().startswith(call.query["name"].lower())
        ]
        return {"generationtime_ms": 0.5} | ({"results": found} if found else {})

"""Small histories, and a way to read the pages made from them."""

import json
from datetime import UTC, date, datetime, timedelta
from html.parser import HTMLParser

from tests.builders.fit import fit_file, ride, run
from tests.chat import activity

PAGES = ("index.html", "coaching_report.html", "performance_dashboard.html")
NOW = "2027-01-04T08:00:00+01:00"
CYCLIST = {
    "primary_sport": "cycling",
    "ftp": 200,
    "lthr": 160,
    "weight_kg": 80,
    "current_weekly_run_km": None,
    "recent_race": None,
    "goal": {"type": "ftp"},
    "constraints": {},
}


def morning(days_ago):
    return datetime(2027, 1, 4, 6, tzinfo=UTC) - timedelta(days=days_ago)


def run_on(day, minutes=45, km=7.5, **fields):
    day = date.fromisoformat(day) if isinstance(day, str) else day
    return activity(f"{day}T07:00:00+01:00", minutes, distance_m=km * 1000, **fields)


def steady_weeks(weeks=10, until=date(2027, 1, 3), **fields):
    """Runs on Tuesday, Thursday and Sunday; `until` is the last Sunday."""
    return [
        run_on(until - timedelta(7 * week + back), **fields) for week in range(weeks) for back in (0, 3, 5)
    ]


def import_sessions(chat, *sessions):
    folder = chat.settings.data.parent / "files"
    folder.mkdir(exist_ok=True)
    for session in sessions:
        (folder / f"{session.start:%Y%m%d%H}.fit").write_bytes(fit_file(session))
    assert chat.cli("import", folder).code == 0


def profile_with_export(folder, **changes):
    """A cyclist's profile file, beside a folder of two rides and a run."""
    (folder / "export").mkdir(exist_ok=True)
    sessions = [ride(25, start=morning(ago), power_w=180 + ago, hr=140, every_s=5) for ago in (2, 9)]
    for number, session in enumerate([*sessions, run(12, start=morning(4), hr=150, every_s=5)]):
        (folder / "export" / f"{number}.fit").write_bytes(fit_file(session))
    fields = {
        "age": 40,
        "weight": "80kg",
        "FTP": "220w",
        "critical_HR": 160,
        "training_availability": {"hours_per_week": 6, "week_days": "Tuesday, Thursday, Saturday"},
        "goals": "Ride 100km 6 weeks from now",
        "raw_training_data_path": "export",
    }
    (folder / "profile.json").write_text(json.dumps(fields | changes))
    return folder / "profile.json"


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self._texts = [], []
        self.feed(html)

    @classmethod
    def at(cls, path):
        return cls(path.read_text(encoding="utf-8"))

    @property
    def text(self):
        return " ".join(" ".join(self._texts).split())

    @property
    def charts(self):
        return [found["aria-label"] for tag, found in self.tags if tag == "svg" and "aria-label" in found]

    def handle_starttag(self, tag, attributes):
        self.tags.append((tag, dict(attributes)))

    def handle_data(self, data):
        if self.lasttag != "style":
            self._texts.append(data)


def generated(chat, *flags):
    """The summary, the coaching report and the dashboard of the chat's athlete."""
    folder = chat.settings.data.parent / "reports"
    outcome = chat.cli("generate", "--output", folder, *flags)
    assert outcome.code == 0, outcome.err
    return [Page.at(folder / name) for name in PAGES]

"""An athlete whose messages and jobs go through real delivery, with every service's address on loopback."""

import os
import re
from datetime import datetime, timedelta
from unittest.mock import patch

from bot.delivery.direct import DirectChat, Screen
from bot.settings import variable_of
from coach.athlete.sync.connections import connected
from tests.chat import Chat

NOW = "2027-01-04T08:00:00+01:00"
HISTORY_DAYS = 120


def days_ago(days, hour=7):
    return datetime.fromisoformat(NOW).replace(hour=hour) - timedelta(days=days)


def settings_for(fakes, **strava):
    return {
        "strava": fakes["strava"].settings | strava,
        "intervals_url": fakes["intervals"].url,
        "garmin_url": fakes["garmin"].url,
        "sync_history_days": HISTORY_DAYS,
    }


class ConnectedChat(Chat):
    def __init__(self, data, clock, settings, athlete_id="me"):
        super().__init__(data, NOW, athlete_id, **settings)
        self.clock = clock
        self.athlete = type(self.athlete)(self.athlete.data, athlete_id, clock)
        flat = {f"strava.{name}": value for name, value in settings["strava"].items()} | settings
        self.variables = {variable_of(name): str(value) for name, value in flat.items() if name != "strava"}
        self.progress = []
        self._screen = Screen(self._show, self.progress.append)
        self._direct = DirectChat(self.athlete, self.settings)

    def connect(self, fake):
        steps = self.send(f"/connect {fake.name}")
        if fake.name == "strava":
            return self.send(fake.consent(re.search(r"Open (\S+)", steps)[1]))
        return self.send(fake.key)

    def restart(self):
        """What a new process says as it takes up the stored jobs."""
        self._direct, self.replies = DirectChat(self.athlete, self.settings), []
        self._direct.resume(self._screen)
        return self._text

    def cli(self, *arguments):
        with patch.dict(os.environ, self.variables):
            return super().cli(*arguments)

    def connection(self, service):
        return self.athlete.transact(connected).get(service)

    def files(self):
        root = self.athlete.folder.root
        return {
            path.relative_to(root).as_posix(): path.read_bytes() for path in root.rglob("*") if path.is_file()
        }

    @property
    def stored(self):
        return self.athlete.transact(lambda context: context.activities.all())

    @property
    def _text(self):
        return "\n\n".join(reply.text for reply in self.replies)

    def _deliver(self, **content):
        self.replies = []
        self._direct.send(self._screen, **content)
        return self._text

    def _show(self, reply):
        self.replies.append(reply)
        self.buttons += [button for row in reply.buttons for button in row]

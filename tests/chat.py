"""Drives the real state machine, store and command line as one athlete, with no channel in between."""

import io
import json
import os
from contextlib import redirect_stderr, redirect_stdout
from dataclasses import dataclass
from datetime import datetime, timedelta
from unittest.mock import patch
from uuid import uuid4

from bot.chat import router, screening
from bot.cli.main import main
from bot.core.jobs import jobs
from bot.core.message import Address, Message, Upload
from bot.core.reply import Reply
from bot.core.turn import Turn
from bot.settings import Settings
from coach.athlete.context import Athlete, Clock
from coach.records.activity import Activity, Origin
from coach.records.base import CoachError
from coach.records.profile import Profile
from coach.store.documents import PROFILE

ADDRESS = Address(channel="terminal", chat_id="me")
RUNNER = {
    "name": "Runner",
    "age": 38,
    "gender": "female",
    "weight_kg": 61,
    "timezone": "Europe/Berlin",
    "hours_per_week": 6,
    "max_hr": 186,
    "current_weekly_run_km": 30,
    "current_longest_run_min": 70,
    "recent_race": {"distance_km": 10, "time_s": 47 * 60, "date": "2026-11-15"},
    "goal": {"type": "half_marathon", "date": "2027-04-11"},
    "constraints": {"min_run_days_per_week": 3, "max_run_days_per_week": 4},
}


def activity(start, minutes=45, sport="running", **fields):
    """An activity; `start` is a datetime or ISO text with an offset."""
    key = uuid4().hex[:10]
    given = {"id": key, "origins": (Origin(source="file", id=key),), "own_offset": True} | fields
    return Activity(start=start, duration_s=minutes * 60, sport=sport, **given)


@dataclass
class Outcome:
    code: int
    out: str
    err: str

    @property
    def json(self):
        assert self.code == 0, self.err
        return json.loads(self.out)


def coachline(*arguments):
    """Run the command line in this process."""
    out, err, code = io.StringIO(), io.StringIO(), 0
    with redirect_stdout(out), redirect_stderr(err):
        try:
            main([str(argument) for argument in arguments])
        except SystemExit as exit_:
            code = exit_.code or 0
    return Outcome(code, out.getvalue(), err.getvalue())


class Chat:
    def __init__(self, data, now="2027-01-04T08:00:00+01:00", athlete_id="me", **settings):
        self.settings = Settings(data=data, **settings)
        self.clock = Clock(datetime.fromisoformat(now))
        self.athlete = Athlete(self.settings.folder, athlete_id, self.clock)
        self.replies = []
        self.buttons = []

    def with_profile(self, **changes):
        profile = Profile.model_validate(RUNNER | changes)
        self.athlete.transact(lambda context: context.files.write(PROFILE, profile))
        return self

    def add(self, *activities):
        self.athlete.transact(lambda c: c.activities.save(*activities, zone=c.profile_or_default.zone))

    def call(self, operation, actor="athlete", **arguments):
        return self.athlete.transact(lambda c: operation(c, operation.arguments(**arguments)), actor)

    def cli(self, *arguments):
        with patch.dict(os.environ, COACHLINE_NOW=self.clock.now().isoformat()):
            return coachline(*arguments, "--data", self.settings.data, "--athlete", self.athlete.id)

    def go_to(self, instant):
        self.clock.jump_to(datetime.fromisoformat(instant) if isinstance(instant, str) else instant)

    def wait(self, **duration):
        self.go_to(self.clock.now() + timedelta(**duration))

    def send(self, text):
        """Type a message; returns the text of all its replies."""
        return self._deliver(text=text)

    def press(self, label):
        """Press the newest button whose label starts with `label`."""
        for button in reversed(self.buttons):
            if button.label.startswith(label):
                return self._deliver(button=button.action)
        raise AssertionError(f"no button {label!r} among {self.labels}")

    def tap(self, action):
        """Press a button by its action."""
        return self._deliver(button=action)

    def upload(self, name, content):
        path = f"chat/uploads/{uuid4().hex}"
        self.athlete.transact(lambda context: context.files.write_bytes(path, content))
        return self._deliver(uploads=(Upload(name=name, path=path),))

    def run(self, *steps):
        """Run each function of a turn in its own transaction, then the jobs that they started."""
        self.replies = []
        for step in steps:
            self._turn(step)
        return "\n\n".join(reply.text for reply in self.replies)

    @property
    def labels(self):
        """The buttons on the latest replies."""
        return [button.label for reply in self.replies for row in reply.buttons for button in row]

    def _deliver(self, **content):
        message = Message(id=uuid4().hex, address=ADDRESS, **content)
        return self.run(lambda t: screening.screen(t, message), lambda t: router.respond(t, message))

    def _turn(self, work):
        def in_transaction(context):
            turn = Turn(context, self.settings, ADDRESS)
            work(turn)
            return turn

        turn = self.athlete.transact(in_transaction)
        self.replies += turn.replies
        self.buttons += [button for reply in turn.replies for row in reply.buttons for button in row]
        for request in turn.jobs:
            job = _InlineJob(self.athlete, self.settings, request.details, self._turn, self._turn)
            try:
                jobs()[request.kind](job)
            except CoachError as error:
                self.replies.append(Reply(str(error)))


@dataclass
class _InlineJob:
    athlete: Athlete
    settings: Settings
    details: str
    turn: object
    finish: object

    def progress(self, text):
        pass

"""Runs the real server in this process, against the fake platforms."""

import asyncio
from datetime import datetime

from bot.app import App
from bot.core.message import Address
from bot.delivery.server import Server
from bot.features.account import people
from coach.store.transaction import transact
from tests.chat import Chat
from tests.fakes.platform import until

NOON = "2027-01-04T12:00:00+01:00"


class Club:
    """A data folder and its server, which can be stopped and started again."""

    def __init__(self, data, *platforms, **settings):
        self.data = data
        for platform in platforms:
            settings = platform.settings | settings
        owner = Chat(data, NOON, **settings)
        self.app = App(owner.settings, owner.clock)
        self.serving = None
        for platform in platforms:
            platform.now = lambda: self.app.clock.now().timestamp()

    def athlete(self, athlete_id="me"):
        """The athlete's data, as another process would reach it."""
        chat = Chat(self.data, athlete_id=athlete_id)
        chat.clock, chat.athlete = self.app.clock, self.app.athlete(athlete_id)
        return chat

    def admit(self, user, athlete_id="me", **profile):
        address = Address(channel=user.channel, chat_id=str(user.chat_id))
        transact(self.app.settings.folder.server, lambda files: people.tie(files, athlete_id, address))
        self.athlete(athlete_id).with_profile(**profile)
        return user

    def go_to(self, instant):
        self.app.clock.jump_to(datetime.fromisoformat(instant))

    def activities(self):
        """The day, minutes and km of each."""
        stored = self.athlete().athlete.read_only().activities.all()
        return [
            (str(each.start.date()), each.duration_s / 60, (each.distance_m or 0) / 1000) for each in stored
        ]

    def flags(self):
        return [
            flag["severity"] or flag["kind"] for flag in self.athlete().cli("status", "--json").json["flags"]
        ]

    def files(self, pattern, athlete_id="me"):
        return sorted(path for path in (self.data / "athletes" / athlete_id).glob(pattern) if path.is_file())

    def start(self):
        self._stop = asyncio.Event()
        self.server = Server(self.app.settings, self.app.clock, self.app.channels())
        self.serving = asyncio.create_task(self.server.run(self._stop))

    async def stop(self):
        if self.serving:
            self._stop.set()
            serving, self.serving = self.serving, None
            await serving

    async def restart(self):
        await self.stop()
        self.start()

    async def settled(self):
        """Wait out a few whole ticks, and whatever they start: what has not come by then is not coming."""
        scheduler, runtime = self.server._scheduler, self.server._runtime
        parts = (self.server._dispatcher, self.server._jobs, self.server._sender)

        def is_idle():
            return not (scheduler._pushes or runtime._background_tasks or any(part.tasks for part in parts))

        # No push starts before the channels have handed over the messages that waited.
        await until(lambda: scheduler._timer.running and scheduler._may_push())
        for _ in range(3):
            scheduler._ticks.wake("tick")
            await scheduler._ticks.idle("tick", 10)
            await until(is_idle)

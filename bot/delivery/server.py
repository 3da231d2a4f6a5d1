"""Runs the channels side by side, with the workers and the scheduler behind them."""

import asyncio
import logging
from collections.abc import Sequence
from contextlib import suppress

from bot.agent.models import warm_up
from bot.delivery.channel import BadTokenError, Channel
from bot.delivery.gate import Gate
from bot.delivery.heartbeat import stop_beating
from bot.delivery.job_runner import JobRunner
from bot.delivery.post import tell_owner
from bot.delivery.scheduler import Scheduler
from bot.delivery.sender import Sender
from bot.delivery.station import Station
from bot.delivery.workers import Workers
from bot.session import handlers, invitations, people
from bot.session.people import OWNER_ID
from bot.settings import Settings
from coach.athlete.context import Clock
from coach.records.base import CoachError

FIRST_RECONNECT_S = 1.0
# Discord resets a token after 1,000 log-ins in a day; this allows 720.
LONGEST_RECONNECT_S = 120.0
GRACE_FOR_TURNS_S = 20.0
GRACE_FOR_REPLIES_S = 4.0

log = logging.getLogger(__name__)


class Server:
    def __init__(self, settings: Settings, clock: Clock, channels: Sequence[Channel]) -> None:
        self._station = Station(settings, clock, {channel.name: channel for channel in channels})
        self._channels = channels
        self._sender = Sender(self._station)
        self._jobs = JobRunner(self._station, self._sender)
        self._workers = Workers(self._station, self._sender, self._jobs)
        self._gate = Gate(self._station, self._sender, self._workers)
        self._scheduler = Scheduler(self._station, self._sender, self._workers, self._jobs)
        self._opened = False
        handlers.commands()  # Import the handlers now, and not inside the first athlete's turn.

    async def run(self, stop: asyncio.Event) -> bool:
        """Serve until `stop` is set, and say whether all the work in hand was finished."""
        warm_up(self._station.settings)
        listening = asyncio.create_task(self._listen_to_all())
        stopping = asyncio.create_task(stop.wait())
        try:
            await asyncio.wait([listening, stopping], return_when=asyncio.FIRST_COMPLETED)
        finally:
            stopping.cancel()
            listening.cancel()
            await asyncio.wait([listening])
            finished = await self._wind_down()
        if not listening.cancelled():
            listening.result()
        return finished

    async def _listen_to_all(self) -> None:
        refusals = await asyncio.gather(*map(self._keep_listening, self._channels))
        raise refusals[-1] if len(refusals) == 1 else CoachError("Every bot token was refused; see above.")

    async def _keep_listening(self, channel: Channel) -> BadTokenError:
        wait_s, title = FIRST_RECONNECT_S, channel.name.title()
        loop = asyncio.get_running_loop()
        while True:
            started = loop.time()
            try:
                log.info("%s is connected as %s", title, await channel.connect())
                await self._open()
                await channel.listen(self._gate)
            except BadTokenError as error:
                await self._drop(channel, error)
                return error
            except Exception as error:
                if loop.time() - started > LONGEST_RECONNECT_S:
                    wait_s = FIRST_RECONNECT_S
                cause = error if isinstance(error, CoachError) else type(error).__name__
                log.warning("%s is not connected, and is tried again in %.0f s (%s)", title, wait_s, cause)
            await asyncio.sleep(wait_s)
            wait_s = min(2 * wait_s, LONGEST_RECONNECT_S)

    async def _open(self) -> None:
        """Nothing is printed or pushed before a token has been accepted."""
        if self._opened:
            return
        self._scheduler.start()
        data, now = self._station.settings.folder, self._station.clock.now()
        self._opened = True
        try:
            if not people.person_of(data, OWNER_ID).chats:
                code = await asyncio.to_thread(
                    invitations.new_code, data, now, OWNER_ID, printed_at_start=True
                )
                print(f"Owner code: {code}\nIn a private chat with your bot, send: /start {code}", flush=True)
        except CoachError as error:
            log.error("No owner code could be made. %s", error)

    async def _drop(self, channel: Channel, error: BadTokenError) -> None:
        del self._station.channels[channel.name]
        if len(self._channels) > 1:
            log.error("%s", error)
        if self._station.channels:
            owner = self._station.athlete(OWNER_ID)
            await asyncio.to_thread(tell_owner, owner, str(error), self._station.channels)

    async def _wind_down(self) -> bool:
        finished = await asyncio.gather(
            self._scheduler.stop(GRACE_FOR_TURNS_S),
            self._workers.lanes.stop(GRACE_FOR_TURNS_S),
            self._jobs.lanes.stop(GRACE_FOR_TURNS_S),
        )
        await asyncio.gather(
            self._sender.lanes.stop(GRACE_FOR_REPLIES_S),
            self._station.finish_courtesies(GRACE_FOR_REPLIES_S),
        )
        for channel in self._channels:
            with suppress(Exception):
                await channel.close()
        stop_beating(self._station.settings.folder)
        return all(finished)

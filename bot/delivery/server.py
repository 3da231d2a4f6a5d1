"""The server: runs the channels and the scheduler until a signal stops it."""

import asyncio
import logging
import os
import signal
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

from bot.agent.models import warm_up
from bot.core import registry
from bot.core.turn import OWNER_ID
from bot.delivery.answering import Dispatcher
from bot.delivery.channel import BadTokenError, Channel
from bot.delivery.heartbeat import remove_heartbeat
from bot.delivery.jobs import JobRunner
from bot.delivery.outbox import tell_owner
from bot.delivery.receiver import MessageReceiver
from bot.delivery.runtime import Runtime
from bot.delivery.scheduler import Scheduler
from bot.delivery.sender import Sender
from bot.features.account import invitations, people
from bot.settings import Settings
from coach.athlete.context import Clock
from coach.records.base import CoachError
from coach.store.folder import DataFolder

FIRST_RECONNECT_S = 1.0
# Discord resets a token after 1,000 log-ins in a day; this allows 720.
LONGEST_RECONNECT_S = 120.0
GRACE_FOR_TURNS_S = 20.0
GRACE_FOR_REPLIES_S = 4.0

DISK_THREADS = 16
# A wrapper such as `timeout` passes on a signal that the whole process group got too.
SAME_SIGNAL_S = 1.0

log = logging.getLogger(__name__)


class Server:
    def __init__(self, settings: Settings, clock: Clock, channels: Sequence[Channel]) -> None:
        self._runtime = Runtime(settings, clock, {channel.name: channel for channel in channels})
        self._channels = channels
        self._sender = Sender(self._runtime)
        self._jobs = JobRunner(self._runtime, self._sender)
        self._dispatcher = Dispatcher(self._runtime, self._sender, self._jobs)
        self._receiver = MessageReceiver(self._runtime, self._sender, self._dispatcher)
        self._scheduler = Scheduler(self._runtime, self._sender, self._dispatcher, self._jobs)
        self._opened = False
        registry.commands()  # Import the handlers now, and not inside the first athlete's turn.

    async def run(self, stop: asyncio.Event) -> bool:
        """Serve until `stop` is set, and say whether all running work was finished."""
        warm_up(self._runtime.settings)
        listening = asyncio.create_task(self._listen_to_all())
        stopping = asyncio.create_task(stop.wait())
        try:
            await asyncio.wait([listening, stopping], return_when=asyncio.FIRST_COMPLETED)
        finally:
            stopping.cancel()
            listening.cancel()
            await asyncio.wait([listening])
            finished = await self._shut_down()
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
                await channel.listen(self._receiver)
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
        data, now = self._runtime.settings.folder, self._runtime.clock.now()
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
        del self._runtime.channels[channel.name]
        if len(self._channels) > 1:
            log.error("%s", error)
        if self._runtime.channels:
            owner = self._runtime.athlete(OWNER_ID)
            await asyncio.to_thread(tell_owner, owner, str(error), self._runtime.channels)

    async def _shut_down(self) -> bool:
        finished = await asyncio.gather(
            self._scheduler.stop(GRACE_FOR_TURNS_S),
            self._dispatcher.tasks.stop(GRACE_FOR_TURNS_S),
            self._jobs.tasks.stop(GRACE_FOR_TURNS_S),
        )
        await asyncio.gather(
            self._sender.tasks.stop(GRACE_FOR_REPLIES_S),
            self._runtime.finish_background_tasks(GRACE_FOR_REPLIES_S),
        )
        for channel in self._channels:
            with suppress(Exception):
                await channel.close()
        remove_heartbeat(self._runtime.settings.folder)
        return all(finished)


def run_process(data: DataFolder, make_server: Callable[[], Server]) -> None:
    with data.without_a_server():
        asyncio.run(_until_signalled(make_server))


async def _until_signalled(make_server: Callable[[], Server]) -> None:
    loop, stop = asyncio.get_running_loop(), asyncio.Event()
    loop.set_default_executor(ThreadPoolExecutor(DISK_THREADS, "disk"))
    signalled_at = 0.0

    def on_signal() -> None:
        nonlocal signalled_at
        if not stop.is_set():
            log.info("Stopping once the running turns are done")
            signalled_at = loop.time()
            stop.set()
        elif loop.time() - signalled_at > SAME_SIGNAL_S:
            _exit_now()

    for number in (signal.SIGINT, signal.SIGTERM):
        _handle(loop, number, on_signal)
    if not await make_server().run(stop):
        _exit_now()


def _handle(loop: asyncio.AbstractEventLoop, number: int, handler: Callable[[], None]) -> None:
    try:
        loop.add_signal_handler(number, handler)
    except NotImplementedError:  # Windows
        signal.signal(number, lambda *_: loop.call_soon_threadsafe(handler))


def _exit_now() -> None:
    """A thread cannot be stopped, and a normal exit would wait for it."""
    log.warning("Stopped with work unfinished. It is stored, and resumes at the next start")
    os._exit(0)

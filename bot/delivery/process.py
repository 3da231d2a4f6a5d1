"""The server as a process: the only one on its data folder, and ended cleanly by a signal."""

import asyncio
import logging
import os
import signal
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

from bot.delivery.server import Server
from coach.store.folder import DataFolder

DISK_THREADS = 16
# A wrapper such as `timeout` passes on a signal that the whole process group got too.
SAME_SIGNAL_S = 1.0

log = logging.getLogger(__name__)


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
            log.info("Stopping once the turns in hand are done")
            signalled_at = loop.time()
            stop.set()
        elif loop.time() - signalled_at > SAME_SIGNAL_S:
            _leave_now()

    for number in (signal.SIGINT, signal.SIGTERM):
        _handle(loop, number, on_signal)
    if not await make_server().run(stop):
        _leave_now()


def _handle(loop: asyncio.AbstractEventLoop, number: int, handler: Callable[[], None]) -> None:
    try:
        loop.add_signal_handler(number, handler)
    except NotImplementedError:  # Windows
        signal.signal(number, lambda *_: loop.call_soon_threadsafe(handler))


def _leave_now() -> None:
    """A thread cannot be stopped, and a normal exit would wait for it."""
    log.warning("Stopped with work in hand. It is stored, and resumes at the next start")
    os._exit(0)

"""One worker process, which runs many calls side by side.

A process pool gives each worker one call at a time, and a turn spends most of its time waiting for a model.
"""

import asyncio
import itertools
import logging
import pickle
import signal
import socket
import struct
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import TypeVar, cast

from coach.sources.bundles.decoding import SPAWN, become_a_worker
from coach.store.errors import StorageError

R = TypeVar("R")

# A call's number, and the length of the pickle that follows.
HEADER = struct.Struct("!QI")

log = logging.getLogger(__name__)


class WorkerLostError(Exception):
    """The process has ended. A call that it held may or may not have been made."""


class WorkFailedError(Exception):
    """Stands for an error that the worker has logged, with the place where it arose."""


class WorkerProcess:
    """Its socket has no address, so only the server and this child of it can write what is unpickled."""

    def __init__(self, prepare: Callable[[], None], threads: int) -> None:
        ours, theirs = socket.socketpair()
        self._process = SPAWN.Process(target=_serve, args=(theirs, prepare, threads))
        with theirs:
            try:
                self._process.start()
            except OSError:
                ours.close()
                raise
        self._numbers = itertools.count()
        self._calls: dict[int, asyncio.Future[bytes | None]] = {}
        self._line = asyncio.create_task(asyncio.open_connection(sock=ours))
        self._listening = asyncio.create_task(self._listen())

    @property
    def is_alive(self) -> bool:
        return not self._listening.done()

    async def run(self, work: Callable[[], R]) -> R:
        _, writer = await asyncio.shield(self._line)
        if not self.is_alive:
            raise WorkerLostError
        number = next(self._numbers)
        writer.write(_frame(number, work))
        answer = self._calls[number] = asyncio.get_running_loop().create_future()
        if (outcome := await answer) is None:
            raise WorkerLostError
        result, error = pickle.loads(outcome)
        if error:
            raise error
        return cast(R, result)

    async def end(self) -> None:
        """At once, which is safe: a commit lands whole or not at all."""
        self._process.kill()
        await self._listening
        await asyncio.to_thread(self._process.join)

    async def _listen(self) -> None:
        reader, writer = await self._line
        try:
            with suppress(EOFError, OSError):
                while True:
                    number, size = HEADER.unpack(await reader.readexactly(HEADER.size))
                    self._settle(number, await reader.readexactly(size))
        finally:
            writer.close()
            for number in list(self._calls):
                self._settle(number, None)

    def _settle(self, number: int, outcome: bytes | None) -> None:
        answer = self._calls.pop(number)
        if not answer.cancelled():
            answer.set_result(outcome)


def _serve(line: socket.socket, prepare: Callable[[], None], threads: int) -> None:
    # A signal to the whole group is for the server, which ends its workers once the turns in hand are done.
    signal.signal(signal.SIGTERM, signal.SIG_IGN)
    become_a_worker()
    prepare()
    pool, sending = ThreadPoolExecutor(threads, "turn"), threading.Lock()

    def answer(number: int, call: bytes) -> None:
        frame = _outcome_of(number, call)
        with sending, suppress(OSError):
            line.sendall(frame)

    with suppress(OSError, struct.error), line.makefile("rb") as calls:
        while True:
            number, size = HEADER.unpack(calls.read(HEADER.size))
            pool.submit(answer, number, calls.read(size))


def _outcome_of(number: int, call: bytes) -> bytes:
    try:
        return _frame(number, (pickle.loads(call)(), None))
    except StorageError as error:
        return _frame(number, (None, error))
    except Exception:
        log.exception("Work failed in a worker process")
        return _frame(number, (None, WorkFailedError()))


def _frame(number: int, value: object) -> bytes:
    content = pickle.dumps(value)
    return HEADER.pack(number, len(content)) + content

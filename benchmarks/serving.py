"""A real `coachline serve` process, talking to the Telegram fake on loopback."""

import asyncio
import time
from collections import defaultdict
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from datetime import datetime
from typing import Any

import psutil

from benchmarks.figure import BenchmarkError, Setup, require
from benchmarks.processes import COACHLINE, MemoryWatch, environment
from coach.store.folder import DataFolder
from tests.fakes.telegram import TOKEN, FakeTelegram

PATIENCE_S = 60
LOOK_EVERY_S = 0.05
TELEGRAM_RATE = 30
# For the runs that time the bot's own work, and not its wait for Telegram's limit.
NO_RATE_LIMIT = 10_000


@dataclass(frozen=True)
class Arrived:
    at: float
    text: str


class TimedTelegram(FakeTelegram):  # type: ignore[misc]
    """Notes the instant at which each message reaches its chat."""

    def __init__(self, messages_per_s: int) -> None:
        super().__init__(messages_per_s)
        self.arrived: dict[int, list[Arrived]] = defaultdict(list)
        self.awaited: dict[int, asyncio.Future[Arrived]] = {}

    def _show(self, form: Any, **content: Any) -> Any:
        shown = super()._show(form, **content)
        chat_id, arrived = int(form["chat_id"]), Arrived(time.perf_counter(), content.get("text", ""))
        self.arrived[chat_id].append(arrived)
        if (awaited := self.awaited.pop(chat_id, None)) and not awaited.cancelled():
            awaited.set_result(arrived)
        return shown


@dataclass(frozen=True)
class Bot:
    telegram: TimedTelegram
    process: psutil.Process
    memory: MemoryWatch

    @property
    def cpu_s(self) -> float:
        times = self.process.cpu_times()
        return times.user + times.system

    async def reply_s(self, chat_id: int, text: str, expecting: str) -> float:
        """From a message reaching Telegram to its answer reaching Telegram."""
        # Hundreds of chats that each polled for their answer would take the cores from the bot.
        awaited = self.telegram.awaited[chat_id] = asyncio.get_running_loop().create_future()
        started = time.perf_counter()
        await self.telegram.user(chat_id).types(text)
        try:
            answer: Arrived = await asyncio.wait_for(awaited, PATIENCE_S)
        except TimeoutError:
            raise BenchmarkError(f"gave up waiting for an answer to {text}") from None
        require(expecting in answer.text, f"{text} was answered with {answer.text[:200]!r}")
        return answer.at - started


@asynccontextmanager
async def serving(
    setup: Setup, data: DataFolder, now: datetime, rate: int, **more: str
) -> AsyncIterator[Bot]:
    async with TimedTelegram(rate) as telegram:
        variables = environment(setup, data.root, now) | more
        variables |= {
            "TELEGRAM_BOT_TOKEN": TOKEN,
            "COACHLINE_TELEGRAM_API_URL": telegram.url,
            "COACHLINE_TELEGRAM_RATE": str(rate),
        }
        with (data.root / "serve.log").open("ab") as log:
            process = await asyncio.create_subprocess_exec(
                *COACHLINE, "serve", env=variables, cwd=setup.scratch, stdout=log, stderr=log
            )
        try:
            with MemoryWatch(process.pid) as memory:
                await until(lambda: telegram.menu or process.returncode is not None, "the bot to connect")
                require(process.returncode is None, (data.root / "serve.log").read_text()[-200:])
                yield Bot(telegram, psutil.Process(process.pid), memory)
        finally:
            await _stop(process)


async def _stop(process: asyncio.subprocess.Process) -> None:
    """Gently first, so that no reply stays in an outbox to be sent again by the next run."""
    with suppress(ProcessLookupError, TimeoutError):
        process.terminate()
        await asyncio.wait_for(process.wait(), PATIENCE_S)
    if process.returncode is None:
        process.kill()
        await process.wait()


async def until(condition: Callable[[], object], what: str) -> None:
    deadline = time.perf_counter() + PATIENCE_S
    while not condition():
        if time.perf_counter() > deadline:
            raise BenchmarkError(f"gave up waiting for {what}")
        await asyncio.sleep(LOOK_EVERY_S)

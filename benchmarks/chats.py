"""Many athletes write in the same instant to a bot whose model takes two seconds."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from aiohttp import web

from benchmarks.athletes import AFTERNOON, FOUR_MONTHS, athlete_with, enrol
from benchmarks.figure import Figure, Setup, p95
from benchmarks.serving import NO_RATE_LIMIT, TELEGRAM_RATE, serving
from coach.store.folder import DataFolder

MODEL_S = 2.0
QUESTION = "Why do my easy runs need to be so slow?"
ANSWER = "Easy running builds your aerobic base and leaves you fresh for the hard days."
MOST_S = 4.0


def measure(setup: Setup) -> list[Figure]:
    data = DataFolder(setup.scratch / "chats")
    enrol(athlete_with(FOUR_MONTHS, setup.scratch), data, range(1, setup.chats + 2))
    alone_s, first_s, next_s = asyncio.run(_chat(setup, data))
    limit_s = MODEL_S + 0.95 * setup.chats / TELEGRAM_RATE
    return [
        Figure(
            f"{setup.chats} athletes writing in the same instant, {MODEL_S:.0f} s model, no rate limit",
            f"p95 {first_s:.1f} s for their first message after a start, {next_s:.1f} s for the next",
            f"one athlete alone: {alone_s:.2f} s; {TELEGRAM_RATE} replies a second need {limit_s:.1f} s",
            f"under {MOST_S:.0f} s",
            max(first_s, next_s) < MOST_S,
        )
    ]


async def _chat(setup: Setup, data: DataFolder) -> tuple[float, float, float]:
    async with _slow_model() as url:
        model = {"COACHLINE_PROVIDER": "ollama", "COACHLINE_MODEL": "slow", "COACHLINE_MODEL_URL": url}
        async with serving(setup, data, AFTERNOON, NO_RATE_LIMIT, **model) as bot:

            async def all_at_once() -> float:
                chat_ids = range(1, setup.chats + 1)
                return p95(await asyncio.gather(*(bot.reply_s(each, QUESTION, ANSWER) for each in chat_ids)))

            # The first message of all waits for the model's library to load.
            await bot.reply_s(setup.chats + 1, QUESTION, ANSWER)
            alone_s = await bot.reply_s(setup.chats + 1, QUESTION, ANSWER)
            return alone_s, await all_at_once(), await all_at_once()


@asynccontextmanager
async def _slow_model() -> AsyncIterator[str]:
    """A Chat Completions server on loopback. Gives its URL."""

    async def complete(request: web.Request) -> web.Response:
        await request.read()
        await asyncio.sleep(MODEL_S)
        choice = {"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": ANSWER}}
        usage = {"prompt_tokens": 3000, "completion_tokens": 20, "total_tokens": 3020}
        envelope = {"id": "1", "object": "chat.completion", "created": 1, "model": "slow"}
        return web.json_response(envelope | {"choices": [choice], "usage": usage})

    app = web.Application()
    app.router.add_post("/v1/chat/completions", complete)
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.05)
    await runner.setup()
    try:
        await web.TCPSite(runner, "127.0.0.1", 0, backlog=1024).start()
        yield f"http://127.0.0.1:{runner.addresses[0][1]}/v1"
    finally:
        await runner.cleanup()

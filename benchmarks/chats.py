"""Many athletes chat at once with a bot whose model takes two seconds a turn."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from random import Random

from aiohttp import web

from benchmarks.athletes import AFTERNOON, FOUR_MONTHS, athlete_with, enrol
from benchmarks.figure import Figure, Setup, ms, p95
from benchmarks.serving import TELEGRAM_RATE, Bot, serving
from coach.store.folder import DataFolder

# A turn is two calls: the draft, and the much shorter verdict on it.
DRAFT_S, VERDICT_S = 1.5, 0.5
APPROVAL = {
    "id": "1",
    "type": "function",
    "function": {"name": "verdict", "arguments": '{"faults": [], "missed_symptom": "none"}'},
}
QUESTION = "Why do my easy runs need to be so slow?"
ANSWER = "Easy running builds your aerobic base and leaves you fresh for the hard days."
BYTES_PER_TOKEN = 3
MESSAGES_EACH = 2
# Each pause to read and type is drawn evenly from zero to this.
LONGEST_PAUSE_S = 20
LONE_CHAT = 1_000_000
MOST_S = 4.0


def measure(setup: Setup) -> list[Figure]:
    data, chat_ids = DataFolder(setup.scratch / "chats"), range(1, setup.chats + 1)
    for ids in (chat_ids, range(LONE_CHAT, LONE_CHAT + 1)):
        enrol(athlete_with(FOUR_MONTHS, setup.scratch), data, ids)
    return [asyncio.run(_in_conversation(setup, data, chat_ids))]


async def _in_conversation(setup: Setup, data: DataFolder, chat_ids: range) -> Figure:
    async def converse(bot: Bot, chat_id: int) -> list[float]:
        dice, replies_s = Random(chat_id), []
        for _ in range(MESSAGES_EACH):
            await asyncio.sleep(dice.uniform(0, LONGEST_PAUSE_S))
            replies_s.append(await bot.reply_s(chat_id, QUESTION, ANSWER))
        return replies_s

    async with _bot_with_model(setup, data) as (bot, alone_s):
        idle_cpu_s = bot.cpu_s
        conversations = await asyncio.gather(*(converse(bot, chat_id) for chat_id in chat_ids))
        cpu_s, peak_mb = (bot.cpu_s - idle_cpu_s) / MESSAGES_EACH / len(chat_ids), bot.memory.peak_mb
    reply_s = p95([seconds for replies_s in conversations for seconds in replies_s])
    return Figure(
        f"{len(chat_ids)} athletes in conversation, pausing 0 to {LONGEST_PAUSE_S} s; "
        f"the model takes {DRAFT_S} s to draft and {VERDICT_S} s to verify",
        f"p95 {reply_s:.1f} s ({ms(cpu_s)} of the bot's CPU a message; {peak_mb:.0f} MB)",
        f"one alone: {alone_s:.1f} s",
        f"under {MOST_S:.0f} s",
        reply_s < MOST_S,
    )


@asynccontextmanager
async def _bot_with_model(setup: Setup, data: DataFolder) -> AsyncIterator[tuple[Bot, float]]:
    """A bot that has just started, and the time of one answer while it is idle."""
    async with _slow_model() as url:
        model = {"COACHLINE_PROVIDER": "ollama", "COACHLINE_MODEL": "slow", "COACHLINE_MODEL_URL": url}
        model["COACHLINE_VERIFIER_TRUSTED"] = "true"
        async with serving(setup, data, AFTERNOON, TELEGRAM_RATE, **model) as bot:
            # The first message of all waits for the model's library to load.
            await bot.reply_s(LONE_CHAT, QUESTION, ANSWER)
            yield bot, await bot.reply_s(LONE_CHAT, QUESTION, ANSWER)


@asynccontextmanager
async def _slow_model() -> AsyncIterator[str]:
    """A Chat Completions server on loopback. Gives its URL."""

    async def complete(request: web.Request) -> web.Response:
        # A count that is too low for the request would pass for Ollama having cut it short.
        tokens = len(await request.read()) // BYTES_PER_TOKEN
        is_verifying = (await request.json())["tools"][0]["function"]["name"] == "verdict"
        await asyncio.sleep(VERDICT_S if is_verifying else DRAFT_S)
        message: dict[str, object] = {"tool_calls": [APPROVAL]} if is_verifying else {"content": ANSWER}
        choice = {"index": 0, "finish_reason": "stop", "message": {"role": "assistant"} | message}
        usage = {"prompt_tokens": tokens, "completion_tokens": 20, "total_tokens": tokens + 20}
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

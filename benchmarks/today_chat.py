"""/today in a running bot, with ten years of history and with one month."""

import asyncio
from statistics import median

from benchmarks.athletes import AFTERNOON, ONE_MONTH, TEN_YEARS, athlete_with, enrol
from benchmarks.figure import Figure, Setup, ms, p95
from benchmarks.serving import NO_RATE_LIMIT, serving
from coach.store.folder import DataFolder

# A chat is slowed down after 20 messages in a row, so several athletes of each kind take turns.
NEWCOMERS, VETERANS = range(1, 7), range(101, 107)
ROUNDS = 18
ON_THE_CARD = "Readiness"
MOST_S = 0.05
MOST_TIMES_LONGER = 1.5


def measure(setup: Setup) -> list[Figure]:
    data = DataFolder(setup.scratch / "today")
    enrol(athlete_with(ONE_MONTH, setup.scratch), data, NEWCOMERS)
    enrol(athlete_with(TEN_YEARS, setup.scratch), data, VETERANS)
    times = asyncio.run(_ask(setup, data))
    month_s = p95([seconds for chat_id in NEWCOMERS for seconds in times[chat_id][1:]])
    decades_s = [seconds for chat_id in VETERANS for seconds in times[chat_id][1:]]
    decade_s = p95(decades_s)
    first_s = max(times[chat_id][0] for chat_id in VETERANS)
    return [
        Figure(
            "/today in a running bot, ten years of history",
            f"p95 {ms(decade_s)}, {decade_s / month_s:.2f} × "
            f"(median {ms(median(decades_s))}; the first after a start {ms(first_s)})",
            f"one month: p95 {ms(month_s)}",
            f"under {ms(MOST_S)}, at most {MOST_TIMES_LONGER} ×",
            decade_s < MOST_S and decade_s <= MOST_TIMES_LONGER * month_s,
        )
    ]


async def _ask(setup: Setup, data: DataFolder) -> dict[int, list[float]]:
    times: dict[int, list[float]] = {
        each: [] for pair in zip(NEWCOMERS, VETERANS, strict=True) for each in pair
    }
    async with serving(setup, data, AFTERNOON, NO_RATE_LIMIT) as bot:
        for _ in range(ROUNDS):
            for chat_id in times:
                times[chat_id].append(await bot.reply_s(chat_id, "/today", ON_THE_CARD))
    return times

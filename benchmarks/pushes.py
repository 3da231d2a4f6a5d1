"""Every athlete's morning push falls due at once, while other athletes ask for /today, on a hot day."""

import asyncio
import time
from dataclasses import dataclass, replace
from datetime import timedelta

from benchmarks.athletes import FOUR_MONTHS, PUSH_TIME, athlete_with, enrol
from benchmarks.figure import Figure, Setup, ms, p95, require
from benchmarks.serving import TELEGRAM_RATE, Bot, serving
from benchmarks.today_chat import ON_THE_CARD
from bot.delivery.pushes import start_pushes_from_now
from coach.athlete.context import Athlete, Clock
from coach.ops.weather import fetch_for_cell
from coach.records.weather import CREDIT, Place
from coach.store.documents import PLACE
from coach.store.folder import DataFolder
from tests.fakes.open_meteo import FakeOpenMeteo

ASKERS = 200
PLACES = 50
# Old enough for the bot to fetch every forecast again while it pushes.
FORECAST_AGE = timedelta(hours=5)
ASKERS_WHILE_IDLE = 20
ASK_EVERY_S = 1.0
HEAD_START = timedelta(seconds=8)
# Long enough for a push that was made twice to arrive.
LINGER_S = 3
GIVE_UP_AT_TIMES_LONGER = 2.0
MOST_TIMES_LONGER = 1.2
MOST_REPLY_S = 0.5
MOST_MB = 500


@dataclass(frozen=True)
class Morning:
    got_one: int
    seconds: float
    cpu_s: float
    idle_replies_s: list[float]
    busy_replies_s: list[float]
    idle_mb: float
    peak_mb: float


def measure(setup: Setup) -> list[Figure]:
    data, athlete = DataFolder(setup.scratch / "pushes"), athlete_with(FOUR_MONTHS, setup.scratch)
    pushed, askers = range(1, setup.pushes + 1), range(setup.pushes + 1, setup.pushes + 1 + ASKERS)
    enrol(athlete, data, range(pushed.start, askers.stop))
    # The askers get no push, so that a push is never mistaken for an answer.
    later = Athlete(data, "me", Clock(PUSH_TIME + timedelta(minutes=1)))
    for chat_id in askers:
        replace(later, id=f"a{chat_id}").transact(start_pushes_from_now)
    with FakeOpenMeteo(lambda: PUSH_TIME) as weather:
        weather.weather = lambda at: {"temperature_2m": 33 - abs(at.hour - 15) / 2, "dew_point_2m": 21}
        _turn_weather_on(data, range(pushed.start, askers.stop), weather.url)
        morning = asyncio.run(_morning(setup, data, pushed, askers, weather.url))
        require(len(weather.calls_to("forecast")) <= 2 * PLACES, "a forecast was fetched too often")
    return _figures(setup.pushes, morning)


def _turn_weather_on(data: DataFolder, chat_ids: range, url: str) -> None:
    places = [Place(name=f"Town {number}", latitude=50, longitude=number) for number in range(PLACES)]
    for chat_id in chat_ids:
        (data.athlete(f"a{chat_id}").root / PLACE.path).write_bytes(PLACE.encode(places[chat_id % PLACES]))
    for place in places:
        fetch_for_cell(data, place.cell, url, Clock(PUSH_TIME - FORECAST_AGE))


async def _morning(setup: Setup, data: DataFolder, pushed: range, askers: range, weather_url: str) -> Morning:
    # The bot's clock starts a little after this instant, so its start-up counts against it.
    due_at = time.perf_counter() + HEAD_START.total_seconds()
    async with serving(
        setup, data, PUSH_TIME - HEAD_START, TELEGRAM_RATE, COACHLINE_WEATHER_URL=weather_url
    ) as bot:
        idle = [await bot.reply_s(chat_id, "/today", ON_THE_CARD) for chat_id in askers[:ASKERS_WHILE_IDLE]]
        await asyncio.sleep(due_at - time.perf_counter())
        idle_mb, idle_cpu_s = bot.memory.peak_mb, bot.cpu_s
        busy = await _ask_until_pushed(bot, pushed, askers[ASKERS_WHILE_IDLE:])
        cpu_s = bot.cpu_s - idle_cpu_s
        await asyncio.sleep(LINGER_S)
        received = [bot.telegram.arrived[chat_id] for chat_id in pushed]
        require(any(received), "no push arrived")
        require(all(CREDIT in each[0].text for each in received if each), "a push had no weather on it")
        got_one = sum(len(messages) == 1 and ON_THE_CARD in messages[0].text for messages in received)
        seconds = max(messages[0].at for messages in received if messages) - due_at
        return Morning(got_one, seconds, cpu_s, idle, busy, idle_mb, bot.memory.peak_mb)


async def _ask_until_pushed(bot: Bot, pushed: range, askers: range) -> list[float]:
    longest_s = GIVE_UP_AT_TIMES_LONGER * len(pushed) / TELEGRAM_RATE + HEAD_START.total_seconds()
    deadline, replies_s = time.perf_counter() + longest_s, []
    for number in range(round(longest_s / ASK_EVERY_S)):
        replies_s.append(await bot.reply_s(askers[number % len(askers)], "/today", ON_THE_CARD))
        if time.perf_counter() > deadline or all(bot.telegram.arrived[chat_id] for chat_id in pushed):
            break
        await asyncio.sleep(ASK_EVERY_S)
    return replies_s


def _figures(athletes: int, morning: Morning) -> list[Figure]:
    needed_s, reply_s = athletes / TELEGRAM_RATE, p95(morning.busy_replies_s)
    ratio = morning.seconds / needed_s
    return [
        Figure(
            f"{athletes:,} pushes due at once",
            f"{morning.got_one:,} got exactly one, in {morning.seconds:.0f} s, {ratio:.2f} × "
            f"({ms(morning.cpu_s / max(morning.got_one, 1))} of the bot's CPU each)",
            f"{TELEGRAM_RATE} messages a second: {needed_s:.0f} s",
            f"exactly one each, within {MOST_TIMES_LONGER} ×",
            morning.got_one == athletes and ratio <= MOST_TIMES_LONGER,
        ),
        Figure(
            "/today meanwhile",
            f"p95 {ms(reply_s)}",
            f"before the pushes: p95 {ms(p95(morning.idle_replies_s))}",
            f"under {ms(MOST_REPLY_S)}",
            reply_s < MOST_REPLY_S,
        ),
        Figure(
            "Peak memory meanwhile",
            f"{morning.peak_mb:.0f} MB",
            f"before the pushes: {morning.idle_mb:.0f} MB",
            f"under {MOST_MB} MB",
            morning.peak_mb < MOST_MB,
        ),
    ]

"""The examples in the README and the manual are run, with every outside service a loopback fake."""

import asyncio
import shutil
import signal
from datetime import datetime

import pytest

from bot.evals.scenario import scenarios
from coach.athlete.demo import create_sample_athlete
from tests.bot.cli.folders import typing
from tests.bot.delivery.test_serve import ended, serving
from tests.builders.fit import fit_file, ride, run
from tests.chat import Chat, coachline
from tests.coach.athlete.sync.world import NOW, ConnectedChat, days_ago, settings_for
from tests.coach.sources.exports import strava_csv, strava_row, zipped
from tests.docs.pages import BLOCK, PAGES, ROOT, arguments_in, block_lines, name_of
from tests.fakes.garmin import FakeGarmin
from tests.fakes.intervals import FakeIntervals
from tests.fakes.models import KEY, FakeModels
from tests.fakes.strava import FakeStrava
from tests.fakes.telegram import TOKEN, FakeTelegram

pytestmark = pytest.mark.slow

TRANSCRIPT_MORNING = "2027-01-19T08:00:00"
TYPED = {"init": ("Telegram", TOKEN, ""), "chat": ("/today", "/quit"), "demo": ("/week", "/quit")}
APOLOGY = "something went wrong"


@pytest.fixture(scope="module")
def sample_folder(tmp_path_factory):
    chat = Chat(tmp_path_factory.mktemp("sample"), NOW)
    chat.athlete.transact(create_sample_athlete)
    return chat.settings.data


@pytest.fixture
def workplace(tmp_path, sample_folder):
    """The current folder holds each file that an example names, and the sample athlete's data."""
    shutil.copytree(sample_folder, tmp_path / "data")
    shutil.copytree(ROOT / "data/profiles", tmp_path / "data/profiles")
    (tmp_path / "rides").mkdir()
    files = {
        "export.zip": zipped({"activities.csv": strava_csv(strava_row())}),
        "rides/commute.fit": fit_file(ride(20, start=days_ago(3, hour=17))),
        "morning.fit": fit_file(run(20, start=days_ago(0, hour=6))),
        "old.fit": fit_file(run(20, start=datetime.fromisoformat("1990-01-01T00:00:00Z"))),
    }
    for name, content in files.items():
        (tmp_path / name).write_bytes(content)
    return Chat(tmp_path / "data", NOW)


@pytest.fixture
async def telegram(monkeypatch):
    async with FakeTelegram() as fake:
        monkeypatch.setenv("COACHLINE_TELEGRAM_API_URL", fake.url)
        yield fake


@pytest.fixture
def services(workplace, monkeypatch):
    """Connects intervals.icu when called."""
    with FakeStrava(workplace.clock.now) as strava, FakeIntervals() as intervals, FakeGarmin() as garmin:
        settings = settings_for({"strava": strava, "intervals": intervals, "garmin": garmin})
        chat = ConnectedChat(workplace.settings.data, workplace.clock, settings)
        for variable, value in (chat.variables | {"COACHLINE_NOW": NOW}).items():
            monkeypatch.setenv(variable, value)
        yield lambda: chat.connect(intervals)


@pytest.fixture
def model(monkeypatch):
    """Sets a provider when called. One scenario of each area stands for them all."""
    one_of_each = tuple({scenario.area: scenario for scenario in scenarios()}.values())
    with FakeModels() as fake:

        def set_up():
            monkeypatch.setenv("COACHLINE_MODEL_URL", fake.url)
            monkeypatch.setenv("ANTHROPIC_API_KEY", KEY)
            monkeypatch.setattr("bot.evals.scenario.scenarios", lambda: one_of_each)

        yield set_up


async def serve_one_stranger(telegram):
    async with serving(telegram, NOW) as server:
        await telegram.user(1).asks("/start", "private")
        return await ended(server, signal.SIGTERM)


async def outcome_of(arguments, telegram):
    if arguments == ["serve"]:
        return await serve_one_stranger(telegram)
    with typing(*TYPED.get(arguments[0], ())):
        outcome = await asyncio.to_thread(coachline, *arguments)
    return outcome.code, outcome.out + outcome.err


@pytest.mark.parametrize("page", [page for page in PAGES if arguments_in(block_lines(page))], ids=name_of)
async def test_every_command_in_a_block_succeeds(page, telegram, services, model):
    needs = {"sync": services, "eval": model}
    for arguments in arguments_in(block_lines(page)):
        if arguments[0] in needs:
            needs[arguments[0]]()
        code, printed = await outcome_of(arguments, telegram)
        assert code == 0, f"{arguments}: {printed}"
        assert APOLOGY not in printed, arguments


def test_the_readmes_transcript_is_what_the_demo_prints(monkeypatch):
    [transcript] = [block for kind, block in BLOCK.findall(PAGES[0].read_text("utf-8")) if kind == "text"]
    typed = [line.removeprefix("> ") for line in transcript.splitlines() if line.startswith("> ")]
    monkeypatch.setenv("COACHLINE_NOW", TRANSCRIPT_MORNING)
    with typing(*typed):
        printed = " ".join(coachline("demo").out.split())
    for line in transcript.splitlines():
        if line and not line.startswith("> "):
            _, found, printed = printed.partition(" ".join(line.split()))
            assert found, line

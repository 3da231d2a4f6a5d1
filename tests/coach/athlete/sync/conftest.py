from datetime import datetime

import pytest

from coach.athlete.context import Clock
from tests.coach.athlete.sync.world import NOW, ConnectedChat, settings_for
from tests.fakes.garmin import FakeGarmin
from tests.fakes.intervals import FakeIntervals
from tests.fakes.strava import FakeStrava


@pytest.fixture(autouse=True)
def waits(monkeypatch):
    """The waits between retries, noted and not taken."""
    noted = []
    monkeypatch.setattr("coach.sources.services.web.sleep", noted.append)
    return noted


@pytest.fixture
def clock():
    return Clock(datetime.fromisoformat(NOW))


@pytest.fixture
def fakes(clock):
    with FakeStrava(clock.now) as strava, FakeIntervals() as intervals, FakeGarmin() as garmin:
        yield {"strava": strava, "intervals": intervals, "garmin": garmin}


@pytest.fixture
def chat_as(tmp_path, clock, fakes):
    def make(athlete_id="me", **strava):
        return ConnectedChat(
            tmp_path / "data", clock, settings_for(fakes, **strava), athlete_id
        ).with_profile()

    return make


@pytest.fixture
def chat(chat_as):
    return chat_as()


@pytest.fixture(
    params=["intervals", *(pytest.param(name, marks=pytest.mark.slow) for name in ("strava", "garmin"))]
)
def service(request, fakes):
    """The sync itself is shared, so the quick run takes one service through it."""
    return fakes[request.param]


@pytest.fixture
def strava(fakes):
    return fakes["strava"]


@pytest.fixture
def intervals(fakes):
    return fakes["intervals"]


@pytest.fixture
def garmin(fakes):
    return fakes["garmin"]

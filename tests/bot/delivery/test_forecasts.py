import pytest

from coach.ops.weather import set_place
from coach.records.weather import Place
from tests.bot.delivery.harness import Club
from tests.fakes.open_meteo import OVER_ITS_RATE, FakeOpenMeteo
from tests.fakes.platform import until


@pytest.fixture
def service():
    with FakeOpenMeteo(None) as fake:
        fake.weather = lambda at: {"temperature_2m": 32, "dew_point_2m": 20}
        yield fake


@pytest.fixture
async def club(tmp_path, telegram, service, monkeypatch):
    monkeypatch.setattr("bot.delivery.forecasts.BETWEEN_PLACES_S", 0)
    club = Club(tmp_path / "data", telegram, weather_url=service.url)
    service.now = club.app.clock.now
    club.user = club.admit(telegram.user(1))
    assert club.athlete().cli("plan", "new").code == 0
    club.athlete().call(set_place, place=Place(name="Here", latitude=52.4, longitude=13.1))
    yield club
    await club.stop()


def cached(club):
    return list(club.data.glob("server/cache/weather/*.json"))


async def test_the_morning_card_has_a_forecast_that_was_fetched_before_it(club, service):
    club.go_to("2027-01-05T06:00:00+01:00")
    club.start()
    await until(lambda: cached(club))
    club.go_to("2027-01-05T07:00:00+01:00")
    await club.user.sees("Ease your targets for the heat")
    assert len(service.calls_to("forecast")) == 1
    await club.user.asks("/settings place off", "Weather is off")
    club.go_to("2027-01-05T12:00:00+01:00")
    await until(lambda: not cached(club))
    assert len(service.calls_to("forecast")) == 1


async def test_a_service_that_hangs_holds_up_no_card(club, service, barrier):
    service.fail("forecast", lambda call: barrier.wait() and None)
    club.go_to("2027-01-05T07:00:00+01:00")
    club.start()
    await until(lambda: service.calls)
    await club.user.sees("Tuesday 5 January")
    await club.user.asks("/today thursday", "Thursday 7 January")
    assert not cached(club)
    assert not any("Weather" in text for text in club.user.texts)


async def test_a_rate_limit_stops_the_calls_for_every_place(club, service, telegram):
    club.admit(telegram.user(2), "other")
    club.athlete("other").call(set_place, place=Place(name="There", latitude=1.3, longitude=103.8))
    service.fail("forecast", OVER_ITS_RATE)
    club.start()
    await until(lambda: cached(club))
    await club.user.asks("/weather", "I have no forecast")
    assert len(service.calls) == 1

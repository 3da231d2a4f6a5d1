import threading
from datetime import datetime

import pytest
from mcp import Client

from bot.mcp_server import server_for
from coach.ops.plan import advised_plan, new_plan
from coach.sources.services import open_meteo
from tests.builders.fit import fit_file, run
from tests.chat import Chat, activity
from tests.fakes.open_meteo import OVER_ITS_RATE, FakeOpenMeteo
from tests.fakes.service import Answer

CREDIT = "Weather data: Open-Meteo.com"
# Their sum is 160 °F, which costs 6%.
HOT = {"temperature_2m": 30, "dew_point_2m": 23.33}


@pytest.fixture
def service(monkeypatch):
    with FakeOpenMeteo(None) as fake:
        monkeypatch.setenv("COACHLINE_WEATHER_URL", fake.url)
        yield fake


@pytest.fixture
def chat(tmp_path, service):
    chat = Chat(tmp_path / "data", weather_url=service.url).with_profile()
    service.now = chat.clock.now
    chat.call(new_plan)
    return chat


def morning_of(chat, *, hard):
    """Goes to the morning of the first weekday workout of that kind, with the ones before it done."""
    workouts = advised_plan(chat.athlete.read_only()).workouts
    workout = next(each for each in workouts if each.hard == hard and each.date.weekday() < 4)
    done = [each for each in workouts if each.date < workout.date]
    chat.add(
        *(activity(f"{each.date}T18:00+01:00", each.duration_min, has_start_time=False) for each in done)
    )
    chat.go_to(f"{workout.date}T06:30+01:00")
    return workout


def card_in(chat, service, weather):
    service.weather = weather
    chat.send("/settings place Potsdam")
    return chat.send("/today")


def easy_pace(workout, slower_pct):
    pace = next(step.pace_s_per_km for step in workout.flat_steps if step.effort == "easy")
    ends = (divmod(round(each * (1 + slower_pct / 100)), 60) for each in (pace.low, pace.high))
    return "-".join(f"{minutes}:{seconds:02}" for minutes, seconds in ends) + "/km"


def test_nothing_is_sent_until_there_is_a_place_or_after_it_is_removed(chat, service):
    morning_of(chat, hard=False)
    assert "Weather is off" in chat.send("/weather")
    assert "Weather: off" in chat.send("/settings")
    plain = chat.send("/today")
    assert service.calls == []
    assert CREDIT in card_in(chat, service, lambda at: HOT)
    assert "Weather: Potsdam, Brandenburg, Germany" in chat.send("/settings")
    assert "Weather is off" in chat.send("/settings place off")
    chat.wait(hours=5)
    service.calls.clear()
    assert chat.send("/today") == plain
    assert service.calls == []


def test_an_ambiguous_name_is_confirmed_and_only_rounded_coordinates_go_out(chat, service):
    assert "Which one?" in chat.send("/settings place Lisbon")
    assert chat.labels == [
        "Lisbon, Lisbon District, Portugal",
        "Lisbon, Ohio, United States",
        "None of these",
    ]
    assert "Weather is off" in chat.send("/weather")
    assert "only the coordinates 38.7, -9.1" in chat.press("Lisbon, Lisbon")
    assert [call.path for call in service.calls] == ["/v1/search", "/v1/forecast", "/v1/air-quality"]
    for call in service.calls[1:]:
        assert (call.query.pop("latitude"), call.query.pop("longitude")) == ("38.7", "-9.1")
        assert call.query.keys() <= {"hourly", "timezone", "past_days", "forecast_days"}


@pytest.mark.parametrize(
    ("words", "answer"),
    [
        ("Lisbon, Ohio", "Weather is on, for Lisbon, Ohio"),
        ("lisbon portugal", "Weather is on, for Lisbon, Lisbon District"),
        ("Singapore", "Weather is on, for Singapore."),
        ("Potsd", "Do you mean Potsdam"),
        ("Lisbon, OH", "Which one?"),
        ("Atlantis", 'I found no town called "Atlantis"'),
    ],
)
def test_a_place_is_found_by_its_name(chat, words, answer):
    assert answer in chat.send(f"/settings place {words}")


def test_coordinates_and_addresses_are_not_looked_up(chat, service):
    assert "no street" in chat.send("/settings place Rua Augusta 12, Lisbon")
    assert "not coordinates" in chat.send("/settings place 95.0, 10.0")
    assert "coordinates 52.5, 13.4" in chat.send("/settings place 52.5163, 13.3777")
    assert not service.calls_to("search")
    assert "5163" not in (chat.athlete.folder.root / "athlete/place.yaml").read_text()


def test_a_search_that_fails_changes_nothing(chat, service):
    service.fail("search", OVER_ITS_RATE)
    assert "did not answer my search" in chat.send("/settings place Potsdam")
    assert "Weather: off" in chat.send("/settings")


def test_mild_weather_is_not_mentioned(chat, service):
    morning_of(chat, hard=True)
    plain = chat.send("/today")
    assert card_in(chat, service, lambda at: {"temperature_2m": 19, "weather_code": 61}) == plain
    assert "The weather changes nothing." in chat.send("/weather")


def test_heat_eases_the_targets_and_names_the_coolest_hour(chat, service):
    workout = morning_of(chat, hard=True)
    card = card_in(
        chat, service, lambda at: HOT if 11 <= at.hour <= 22 else {"temperature_2m": 14 + at.hour / 2}
    )
    assert "Weather: 30 °C and humid, if you start at 10:00." in card
    assert f"• Easy: {easy_pace(workout, 6)}" in card
    assert "The coolest start is 6:00: 18 °C, with the usual targets." in card
    assert CREDIT in card
    (advice,) = chat.cli("today", "--json").json["weather"]
    assert (advice["expected"]["slower_pct"], advice["move_to"]) == (6, None)


def test_one_who_trains_early_hears_only_of_hours_to_avoid(chat, service):
    chat.add(*(activity(f"2026-12-{day}T06:45+01:00", 30) for day in (22, 24, 29, 31)))
    morning_of(chat, hard=False)
    storm = {15: {"weather_code": 95}, 16: {"weather_code": 96}, 12: HOT}
    card = card_in(chat, service, lambda at: storm.get(at.hour, {}))
    assert "Weather: avoid a start from 14:00 to 16:00, because of thunderstorms." in card
    assert "Ease" not in card


@pytest.mark.parametrize(
    ("weather", "advice"),
    [
        ({"temperature_2m": 35, "dew_point_2m": 30}, "too hot for anything hard"),
        ({"temperature_2m": -17, "dew_point_2m": -20}, "too cold for anything hard"),
        ({"temperature_2m": 1, "weather_code": 66}, "Weather: ice"),
        ({"weather_code": 95}, "Train indoors, or wait"),
        ({"us_aqi": 120}, "(AQI 120), if you start at 6:00.\nDo nothing hard"),
        ({"us_aqi": 170}, "That air is unhealthy to train in"),
    ],
)
def test_a_day_that_rules_the_workout_out_offers_a_move(chat, service, weather, advice):
    workout = morning_of(chat, hard=True)
    card = card_in(chat, service, lambda at: weather if at.date() == workout.date else {})
    assert advice in card
    assert "looks better for it" in card
    assert "train as planned" not in card
    chat.press("Move to")
    moved = next(each for each in advised_plan(chat.athlete.read_only()).workouts if each.id == workout.id)
    assert moved.date > workout.date


def test_frost_after_rain_is_ice(chat, service):
    morning_of(chat, hard=False)
    card = card_in(chat, service, lambda at: {"weather_code": 63} if at.hour < 3 else {"temperature_2m": -2})
    assert "Weather: ice, if you start at 6:00." in card
    assert "The best start is 9:00: -2 °C" in card


def test_a_place_is_fetched_once_in_four_hours_for_everyone_there(chat, service, tmp_path):
    morning_of(chat, hard=False)
    card_in(chat, service, lambda at: HOT)
    other = Chat(
        tmp_path / "data", chat.clock.now().isoformat(), "other", weather_url=service.url
    ).with_profile()
    other.send("/settings place 52.41, 13.12")
    assert "30 °C" in other.send("/weather")
    chat.wait(hours=3)
    chat.send("/today")
    assert len(service.calls_to("forecast")) == 1
    chat.wait(hours=2)
    assert chat.cli("weather", "--json").json["advice"]
    assert len(service.calls_to("forecast")) == 2


def never(call):
    threading.Event().wait(0.5)


@pytest.mark.parametrize(
    "trouble",
    [
        never,
        OVER_ITS_RATE,
        Answer(400, {"error": True, "reason": "Cannot initialize WeatherVariable"}),
        403,
        502,
        Answer(200, b""),
        Answer(200, b"<html>"),
        Answer(200, {"hourly": {"time": [], "temperature_2m": []}}),
        Answer(200, {"hourly": {"time": ["2027-01-05T12:00"], "temperature_2m": [None]}}),
        Answer(200, {"hourly": {"time": ["noon"], "temperature_2m": [30]}}),
    ],
)
def test_a_failed_forecast_leaves_the_card_as_it_was_and_is_not_asked_for_at_once_again(
    chat, service, trouble, monkeypatch
):
    monkeypatch.setattr(open_meteo, "TIMEOUT_S", 0.2)
    morning_of(chat, hard=False)
    plain = chat.send("/today")
    service.fail("forecast", trouble)
    assert card_in(chat, service, lambda at: HOT) == plain
    assert "I have no forecast" in chat.send("/weather")
    assert len(service.calls_to("forecast")) == 1
    monkeypatch.setattr(open_meteo, "TIMEOUT_S", 8)
    service.mend()
    chat.wait(minutes=16)
    chat.send("/today")
    assert [CREDIT in reply.text for reply in chat.replies] == [False, True]


def test_heat_is_still_told_when_only_air_quality_fails_and_an_old_forecast_is_not(chat, service):
    morning_of(chat, hard=False)
    service.fail("air-quality", 500)
    assert CREDIT in card_in(chat, service, lambda at: HOT)
    service.fail("forecast", 500)
    chat.wait(hours=5)
    assert CREDIT in chat.send("/today")
    chat.wait(hours=8)
    assert CREDIT not in chat.send("/today")


def test_told_weather_needs_no_service_and_can_be_taken_back(chat, service):
    workout = morning_of(chat, hard=True)
    plain = chat.send("/today")
    assert f"• Easy: {easy_pace(workout, 6)}" in chat.send("/weather 86F, dew point 74F")
    assert chat.labels == ["Move", "Easier", "The workout", "Forget that"]
    card = chat.send("/today")
    assert "Weather: 30 °C and humid, as you told me." in card
    assert CREDIT not in card
    assert "forgotten" in chat.press("Forget that")
    assert chat.send("/today") == plain
    assert service.calls == []


def test_told_heat_does_not_hide_the_forecasts_bad_air(chat, service):
    morning_of(chat, hard=False)
    card_in(chat, service, lambda at: {"us_aqi": 180})
    assert "Weather: poor air (AQI 180), if you start at 6:00" in chat.send("/weather 29C")


@pytest.mark.parametrize("told", [True, False])
def test_a_run_in_known_heat_is_reviewed_with_an_allowance(chat, service, told):
    workout = morning_of(chat, hard=False)
    slowest = workout.flat_steps[0].pace_s_per_km.high
    start = datetime.fromisoformat(f"{workout.date}T12:00+01:00")
    chat.wait(hours=8)
    chat.upload(
        "run.fit", fit_file(run(workout.duration_min, start=start, speed_ms=1000 / (slowest * 1.05), hr=None))
    )
    assert "Pace was gentler" in chat.send("/last")
    service.weather = lambda at: HOT if at.hour in (12, 13) else {}
    chat.send("/weather it was 30C, dew point 23.3" if told else "/settings place Potsdam")
    review = chat.send("/last")
    assert "Pace was easy enough" in review
    assert "It was 30 °C, which costs about 6%. The targets here allow for that." in review
    assert (CREDIT in review) != told


def test_a_broken_place_or_cache_takes_no_card_away(chat, service):
    morning_of(chat, hard=False)
    plain = chat.send("/today")
    card_in(chat, service, lambda at: HOT)
    next(chat.settings.folder.server.root.glob("cache/weather/*.json")).write_text("{")
    assert chat.send("/today").startswith(plain)
    (chat.athlete.folder.root / "athlete/place.yaml").write_text("latitude: [")
    assert chat.send("/today") == plain


async def test_an_mcp_client_has_the_weather(chat):
    morning_of(chat, hard=False)
    async with Client(server_for(chat.athlete, chat.settings)) as client:
        await client.call_tool("report_weather", {"temperature_c": 32})
        assert "Ease your targets" in (await client.call_tool("weather", {})).content[0].text


@pytest.mark.parametrize(
    ("text", "answer"),
    [
        ("it's 32C", "Noted: 32 °C."),
        ("It’s 95°F and humid out there", "Noted: 35 °C, humidity 70%."),
        ("it's -18 outside, should I still run?", "Noted: -18 °C."),
        ("it's 39C outside", "too hot for anything hard"),
        ("roads are icy", "Noted: ice."),
        ("what's the weather tomorrow?", "Weather is off"),
    ],
)
def test_the_weather_can_be_typed(chat, text, answer):
    morning_of(chat, hard=False)
    assert answer in chat.send(text)


@pytest.mark.parametrize(
    "text",
    ["38.5C", "my temperature is 39C", "should I ice it", "is it icy?", "if it's 35C tomorrow", "it's 30"],
)
def test_other_words_are_not_taken_for_the_weather(chat, text):
    chat.send(text)
    assert not (chat.athlete.folder.root / "athlete/weather").exists()


def test_a_temperature_among_other_words_is_offered(chat):
    morning_of(chat, hard=False)
    chat.send("can I run in 34C?")
    assert "Noted: 34 °C." in chat.press("It is 34 °C outside")


def test_a_temperature_in_a_sessions_notes_is_known_heat(chat):
    chat.add(activity("2027-01-02T12:00+01:00", notes="had a fever of 38.5C"))
    assert "costs" not in chat.send("/last")
    chat.add(activity("2027-01-03T12:00+01:00", notes="5 x 400, 32C and no shade"))
    assert "It was 32 °C, which costs about 6%." in chat.send("/last")


def test_a_race_gets_the_mornings_weather_and_no_other_hour_or_day(chat, service):
    chat.go_to("2027-04-11T06:30+02:00")
    service.weather = lambda at: HOT if at.day == 11 and at.hour >= 8 else {}
    chat.send("/settings place Potsdam")
    card = chat.send("/weather")
    assert "if you start at 9:00.\nExpect it to cost about" in card
    assert "coolest" not in card
    assert chat.labels == ["The workout"]
    assert "30 °C and humid. The target allows for it." in chat.press("The workout")

import pytest

from coach.language.weather import weather_in
from coach.records.base import CoachError


@pytest.mark.parametrize(
    ("text", "units", "told"),
    [
        ("it's 32C", "imperial", {"temperature_c": 32}),
        ("32,5 °C", "metric", {"temperature_c": 32.5}),
        ("95 degrees", "imperial", {"temperature_c": 35}),
        ("95 degrees", "metric", {"temperature_c": 35}),
        ("32 degrees", "imperial", {"temperature_c": 0}),
        ("86 Fahrenheit and muggy", "metric", {"temperature_c": 30, "humidity_pct": 70}),
        ("minus 18", "metric", {"temperature_c": -18}),
        ("20 below", "metric", {"temperature_c": -20}),
        ("80% humidity and 30c", "metric", {"temperature_c": 30, "humidity_pct": 80}),
        ("dew point 24, 31 degrees", "metric", {"temperature_c": 31, "dew_point_c": 24}),
        ("28C at 14:00, not humid", "metric", {"temperature_c": 28}),
        ("my 10 km in 30C", "metric", {"temperature_c": 30}),
        ("AQI 160", "metric", {"air_quality": 160}),
        ("icy and -3", "metric", {"hazard": "ice", "temperature_c": -3}),
        ("no thunder", "metric", None),
        ("at 5 pm", "metric", None),
    ],
)
def test_the_weather_is_read(text, units, told):
    found, _ = weather_in(text, units)
    assert (found and found.model_dump(exclude_none=True)) == told


def test_an_impossible_temperature_is_refused():
    with pytest.raises(CoachError, match="320 degrees is outside"):
        weather_in("320C", "metric")

"""The slots by which a sentence tells the weather."""

from bot.core.turn import Turn
from bot.features.weather.advice import degrees_text
from bot.sentences.slots import Filling, slot
from coach.records.base import CoachError


@slot
def told_weather(turn: Turn, text: str) -> Filling | None:
    from coach.language.weather import only_tells_weather

    return Filling(text) if only_tells_weather(text, turn.context.today) else None


@slot
def temperature(turn: Turn, text: str) -> Filling | None:
    """With its day, for a button."""
    from coach.language.weather import day_and_rest, temperature_in

    celsius = temperature_in(text, turn.units)
    if celsius is None:
        return None
    try:
        day = day_and_rest(text, turn.context.today)[0] or turn.context.today
    except CoachError:
        return None
    return Filling(f"{celsius:g}C {day}", degrees_text(celsius, turn.units))

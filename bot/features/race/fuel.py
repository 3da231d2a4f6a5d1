"""/fuel, and what a day's card says of fuelling and of race week."""

from typing import Any

from bot.core.formatting import short_line, workout_text
from bot.core.registry import ChatCommand, CliCommand, feature
from bot.core.reply import Reply, lines, paragraphs
from bot.core.turn import Turn
from bot.core.words import say_unused
from coach.athlete.context import Context
from coach.ops.fuel import LONGEST_MIN, Fuelling, RaceFuel, SessionFuel, WhatFor, fuel
from coach.records.base import CoachError
from coach.records.calendar import day_text
from coach.records.profile import Profile
from coach.records.race_text import breakfast_text, fluid_text, fuel_text, loading_text, race_fuel_text
from coach.records.units import duration_text

NOTHING_LONG = (
    "You have no race or long session ahead. Up to 75 min you need no food: drink to thirst. "
    "For anything longer, ask as in /fuel 2 hours."
)
A_GEL = "A gel is about 25 g, like a banana or {drink} of sports drink. Take it with water."
GEL_AS_DRINK_ML = 400
TOO_MUCH_DRINK = "Never force drinks down: too much is dangerous."
CAFFEINE = "If you are used to caffeine, have your usual coffee about an hour before."
MORE_IF_PRACTISED_OVER_MIN = 150


def fuel_card(result: Fuelling, context: Context) -> Reply:
    profile, race = context.profile, result.race
    parts = [_session(each, profile) for each in result.sessions] + ([_race(race, profile)] if race else [])
    eats = any(each.fuel.carbs_g_per_h for each in (*result.sessions, race) if each)
    gel = A_GEL.format(drink=fluid_text(GEL_AS_DRINK_ML, profile.units))
    text = paragraphs("Fuelling", *(parts or [NOTHING_LONG]), lines(gel, TOO_MUCH_DRINK) if eats else None)
    return Reply(text, heading=True)


def _session(session: SessionFuel, profile: Profile) -> str:
    workout, amounts = session.workout, session.fuel
    name = f"{day_text(workout.date)}: {workout_text(workout)}" if workout else None
    builds = f"Your long sessions build up to {amounts.aim_g_per_h} g an hour, so that your stomach learns."
    return lines(
        name or f"For {duration_text(amounts.duration_min)}",
        fuel_text(amounts, profile.units),
        builds if amounts.aim_g_per_h > amounts.carbs_g_per_h else None,
    )


def _race(race: RaceFuel, profile: Profile) -> str:
    amounts, before, name = race.fuel, race.preparation, short_line(race.race.name) + race.race.day_suffix
    is_long = amounts.duration_min > MORE_IF_PRACTISED_OVER_MIN and amounts.carbs_g_per_h >= 60
    return lines(
        f"{name} · about {duration_text(5 * round(amounts.duration_min / 5) or 1)}",
        f"The two days before: {loading_text(before)}" if before.loads else "Eat as usual the day before.",
        breakfast_text(before),
        None if profile.allowance.no_caffeine_advice or "heart_condition" in profile.conditions else CAFFEINE,
        f"During it: {race_fuel_text(amounts, race.legs, profile.units)}",
        "Go up to 90 g an hour only if you have practised that much." if is_long else None,
    )


def _read(turn: Turn, words: str) -> WhatFor:
    from coach.language import vocabulary

    wanted = WhatFor()
    found: vocabulary.Found[Any] | None
    if found := (distance := vocabulary.find_distance(words)):
        is_a_ride = {"ride", "bike"} & {*words.lower().split()}
        wanted = WhatFor(
            distance=words[distance.start : distance.end], sport="cycling" if is_a_ride else None
        )
    elif found := (length := vocabulary.find_duration(words)):
        if not 1 <= length.value / 60 <= LONGEST_MIN:
            raise CoachError(f"Give a length of up to {duration_text(LONGEST_MIN)}, as in /fuel 2 hours.")
        wanted = WhatFor(minutes=round(length.value / 60))
    elif found := (day := vocabulary.find_date(words, turn.context.today, "future")):
        wanted = WhatFor(date=day.value)
    rest = vocabulary.without(words, found) if found else words
    say_unused(turn, rest, "/fuel takes a day, a length or a race's distance.", shown="race run ride bike")
    return wanted


feature(
    fuel,
    fuel_card,
    chat=ChatCommand("fuel", "Training", 10, "/fuel, /fuel sunday or /fuel 3 hours", read_words=_read),
    cli=CliCommand("fuel", flags={"sport": None}),
)

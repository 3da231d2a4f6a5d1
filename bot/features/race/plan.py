"""/race: the pacing plan, its splits, and its file for a watch."""

import re

from bot.core.registry import ChatCommand, feature
from bot.core.reply import lines
from bot.core.turn import Turn
from bot.core.words import say_unused
from bot.features.race.cards import race_card, splits_card
from bot.features.workout import files_reply
from coach.athlete.context import Context
from coach.language import vocabulary
from coach.language.unused_words import telling_words
from coach.ops.race import WhichRace, race_chart, race_file, race_plan
from coach.records.base import CoachError
from coach.records.race import RacePlan

TAKES = "/race takes a day, a distance or a finish time."
KEYWORDS = re.compile(r"(?i)\b(splits|watch|goal|route|aero(?: ?bars)?|ride|bike|run|plan|pace|next|race)\b")
A_TIME = re.compile(
    r"(?i)(?:\bsub[ -]?)?\b\d[\d:.]*(?: ?(?:h|hours?|hrs?|m|min|mins|minutes)\b ?\d*|h\d+m?)*"
)


def on_race(turn: Turn, words: str) -> None:
    context = turn.context
    said = {word.lower()[:4] for word in KEYWORDS.findall(words)}
    plan = race_plan(context, _read(turn, KEYWORDS.sub(" ", words), said))
    if "watc" in said:
        turn.say(files_reply(race_file(context, plan)))
    elif "spli" in said:
        turn.say(splits_card(plan, turn.units))
    else:
        turn.say(race_card(plan, context).with_chart("race", race_chart(plan, turn.units)))


def _read(turn: Turn, words: str, said: set[str]) -> WhichRace:
    sport = "cycling" if said & {"ride", "bike", "aero"} else "running" if "run" in said else None
    which = WhichRace(sport=sport, aero_bars="aero" in said, route="rout" in said, goal="goal" in said)
    if distance := vocabulary.find_distance(words):
        which = which.replace(distance=words[distance.start : distance.end])
        words = vocabulary.without(words, distance)
    # On its own, `3.30` is a time and no date.
    is_a_time = A_TIME.fullmatch(words.strip())
    if not is_a_time and (day := vocabulary.find_date(words, turn.context.today, "future")):
        which, words = which.replace(date=day.value), vocabulary.without(words, day)
    if time := A_TIME.search(words):
        which, words = which.replace(time=time[0][:40]), words.replace(time[0], " ", 1)
    if which == WhichRace() and telling_words(words):
        raise CoachError(f"I could not read that. {TAKES}")
    say_unused(turn, words, TAKES)
    return which


def race_json(plan: RacePlan) -> dict[str, object]:
    dumped, prediction = plan.model_dump(mode="json"), plan.prediction
    return {
        "name": plan.race.name,
        "date": plan.race.date,
        "sport": "triathlon" if plan.legs else plan.race.sport,
        "distance_km": round(sum(leg.distance_km for leg in plan.legs), 2) or plan.distance_km,
        "predicted_s": prediction and prediction.time_s,
        "predicted_range_s": prediction and dumped["prediction"]["range_s"],
        "target_s": plan.target_s if plan.pacing.splits or (plan.legs and plan.prediction) else None,
        "basis": plan.basis,
        **{key: dumped["pacing"][key] for key in ("splits", "climbs", "ascent_m")},
        **{key: dumped[key] for key in ("fuel", "notes", "weather", "legs", "transitions_s")},
    }


def _for_a_model(plan: RacePlan, context: Context) -> str:
    """A course's name comes from a file, so it is left out."""
    unnamed = plan.replace(course_name=plan.course_name and "the athlete's file")
    return lines(race_card(unnamed, context).text, "The athlete gets its chart and watch file with /race.")


feature(
    race_plan,
    race_card,
    chat=ChatCommand("race", "Training", 9, "/race, /race 1:45:00 or /race ride 100 km", handler=on_race),
    model_text=_for_a_model,
)

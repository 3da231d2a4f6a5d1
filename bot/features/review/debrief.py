"""/debrief: a race's result against its target and its prediction."""

from bot.core.actions import Action
from bot.core.formatting import short_line
from bot.core.registry import ChatCommand, CliCommand, feature
from bot.core.reply import Button, Reply, lines, paragraphs, rows
from bot.core.shared_actions import EditActivity
from bot.core.turn import Turn
from bot.features.weather.advice import heat_text
from coach.athlete.context import Context
from coach.language import vocabulary
from coach.ops.debrief import LastRace, WhichResult, race_debrief
from coach.records.base import CoachError
from coach.records.calendar import day_text
from coach.records.profile import Profile
from coach.records.race import Debrief, LegResult
from coach.records.race_text import leg_cells
from coach.records.units import Units, clock_text, distance_text, pace_text, speed_text
from coach.records.wording import sentence

# The second half, as a multiple of what an even effort would have made it.
HALVES = (
    (0.96, "You finished much stronger than you began, so you could start a little faster next time."),
    (0.99, "You finished stronger than you began. That is well paced."),
    (1.025, "That is an even effort, and well paced."),
    (1.07, "You faded a little. Start a little slower next time."),
    (float("inf"), "You faded a lot. The usual causes are a fast start, too little fuel, and heat."),
)
HILLS_MATTER_FROM = 0.015


class OfferPaces(Action):
    wire = "race_paces"


def last_race_card(last: LastRace, context: Context) -> Reply:
    if last.result is None:
        return Reply("I have no race result to show. Send me its file, or /log it with the word race.")
    return debrief_card(last.result, context)


def debrief_card(debrief: Debrief, context: Context, *, just_raced: bool = False) -> Reply:
    """Just after the race, recovery and the next goal have a card of their own."""
    race, units = debrief.race, context.units
    is_offered = debrief.better_vdot and not (just_raced and race.kind != "goal")
    text = paragraphs(
        lines(
            short_line(race.name) + race.day_suffix,
            debrief.garmin_credit and f"Data from {short_line(debrief.garmin_credit)}",
        ),
        lines(
            *_result(debrief, units), heat_text(debrief.heat, units, judged=False) if debrief.heat else None
        ),
        lines(*(_leg(each, context.profile) for each in debrief.legs)),
        _halves(debrief),
        f"That shows a VDOT of {debrief.better_vdot:.1f}, which earns faster paces." if is_offered else None,
        None if just_raced else lines(sentence(debrief.recovery), _next(debrief)),
    )
    buttons = [Button("See the new paces", OfferPaces())] if is_offered else []
    if debrief.time_s is None:
        buttons.append(Button("Give the time", EditActivity(activity_id=debrief.activity_id)))
    buttons += [Button("Splits", f"/splits {race.date}")] if debrief.halves else []
    if not just_raced:
        buttons.append(
            Button("Race plan", "/race") if debrief.next_race else Button("Choose a goal", "/goal")
        )
    return Reply(text, rows(buttons), heading=True)


def _result(debrief: Debrief, units: Units) -> list[str]:
    race, time_s = debrief.race, debrief.time_s
    if time_s is None:
        return ["It is marked as done. Give me your time or send the file, and /debrief shows how it went."]
    if race.is_triathlon and not debrief.whole:
        return ["I have only part of the race, so I compare it with nothing. Send or /log what is missing."]
    if debrief.lacks_transitions:
        return [f"Your legs add up to {clock_text(time_s)}, without the transitions."]
    if not debrief.whole:
        done, whole = (distance_text(km or 0, units) for km in (debrief.distance_km, race.distance_km))
        return [
            f"I have {done} in {clock_text(time_s)}, and the race was {whole}, so I compare it with nothing.",
            "If you stopped early, that can be the right call. If the distance is wrong, /edit corrects it.",
        ]
    km, average = (
        None if race.is_triathlon else race.distance_km or debrief.distance_km,
        pace_text if race.sport == "running" else speed_text,
    )
    said = [f"You finished in {clock_text(time_s)}{f', {average(time_s / km, units)}' if km else ''}."]
    if target_s := race.own_target_s:
        gap = clock_text(abs(target_s - time_s))
        verdict = f"You beat your target of {clock_text(target_s)} by {gap}!" * (time_s < target_s)
        missed = f"That is {gap} over your target of {clock_text(target_s)}." * (time_s > target_s)
        said.append(verdict or missed or "That is your target, to the second!")
    if (predicted_s := debrief.predicted_s) and predicted_s != time_s:
        gap = f"{clock_text(abs(predicted_s - time_s))} {'faster' if time_s < predicted_s else 'slower'}"
        said.append(f"It is {gap} than the {clock_text(predicted_s)} that I predicted.")
    return said


def _leg(leg: LegResult, profile: Profile) -> str:
    predicted = f" (predicted {clock_text(leg.predicted_s)})" if leg.predicted_s else ""
    return " · ".join(leg_cells(leg, profile.units, profile.pool)) + predicted


def _halves(debrief: Debrief) -> str | None:
    if len(debrief.halves) != 2 or not all(each.duration_s for each in debrief.halves):
        return None
    first, second = debrief.halves
    ratio = second.duration_s / first.duration_s / debrief.even_ratio
    said = f"Halves: {clock_text(first.duration_s)} and {clock_text(second.duration_s)}"
    if debrief.race.sport == "cycling":
        # Wind and company decide a ride's speed, so only its power shows the effort.
        if not (first.avg_power_w and second.avg_power_w):
            return f"{said}."
        said += f", at {first.avg_power_w:.0f} W and {second.avg_power_w:.0f} W"
        ratio = (first.avg_power_w / second.avg_power_w) ** 0.5
    elif abs(debrief.even_ratio - 1) >= HILLS_MATTER_FROM:
        said += f", on a course whose {'second' if debrief.even_ratio > 1 else 'first'} half is harder"
    if debrief.race.ascent_m is not None:
        return f"{said}. On trails the ground decides that, and most runners slow late on."
    return f"{said}. {next(text for under, text in HALVES if ratio < under)}"


def _next(debrief: Debrief) -> str:
    if (race := debrief.next_race) is None:
        return "When you are ready, choose your next goal."
    return f"Next: {short_line(race.name)}{f', {day_text(race.date)}' if race.date else ''}."


def _read(turn: Turn, words: str) -> WhichResult:
    found = vocabulary.find_date(words, turn.context.today, "past")
    if words and (found is None or vocabulary.without(words, found).strip()):
        raise CoachError("I could not read that as a day. Try /debrief, or /debrief sunday")
    return WhichResult(date=found.value if found else None)


feature(
    race_debrief,
    last_race_card,
    chat=ChatCommand("debrief", "Progress", example="/debrief sunday", read_words=_read),
    cli=CliCommand("debrief"),
)

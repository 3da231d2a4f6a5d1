"""/predict: race times from the athlete's fitness, and whether the goal is on track."""

from bot.core.formatting import HOW_TO_GET_A_VDOT
from bot.core.registry import ChatCommand, CliCommand, feature
from bot.core.reply import Reply, lines, paragraphs
from bot.core.turn import Turn
from bot.core.words import say_unused
from bot.features.calculator import gap_text
from coach.athlete.context import Context
from coach.language import vocabulary
from coach.ops.predict import GoalOutlook, Predictions, TriathlonOutlook, WhichRace, predict
from coach.records.calendar import day_text, long_date_text
from coach.records.profile import RACE_KM, RACE_NAMES, Profile, race_name
from coach.records.race_text import THRESHOLD_NAMES, leg_cells
from coach.records.sports import LEG_NAMES
from coach.records.units import (
    Units,
    clock_text,
    distance_text,
    duration_text,
    height_text,
    pace_text,
    speed_text,
)

STANDINGS = {
    "on_track": "is on track",
    "within_reach": "is within reach, if training goes well",
    "behind": "is not on track: it needs more than training usually gives in the time",
}
# A prediction moves this much with one week's running.
LEAST_MOVE_SHARE = 0.002


def predictions_card(result: Predictions, context: Context) -> Reply:
    units = context.units
    triathlon = _triathlon(result.triathlon, context.profile) if result.triathlon else None
    if result.vdot is None and (result.rides or triathlon):
        return Reply(paragraphs(triathlon, _rides(result, units)), heading=True)
    if result.vdot is None:
        return Reply(f"I can't predict race times without a result or a recent run. {HOW_TO_GET_A_VDOT}.")
    times = [(RACE_KM[race], RACE_NAMES[race], time_s) for race, time_s in result.races.items() if time_s]
    if (asked := result.asked) and all(abs(asked.distance_km - km) > 0.01 for km in RACE_KM.values()):
        times.insert(0, (asked.distance_km, distance_text(asked.distance_km, units), asked.time_s))
    text = paragraphs(
        triathlon,
        f"Race predictions · VDOT {result.vdot:.1f}{' (estimated)' if result.estimated else ''}",
        lines(
            *(f"{name}: {clock_text(time_s)} ({pace_text(time_s / km, units)})" for km, name, time_s in times)
        ),
        _marathon_range(result, units),
        _goal(result.goal, units) if result.goal else None,
        lines(_source(result, units), "They assume training for the distance, a flat course and a cool day."),
        _rides(result, units),
    )
    return Reply(text, heading=True)


def _triathlon(race: TriathlonOutlook, profile: Profile) -> str:
    legs = [
        f"{LEG_NAMES[leg.sport].capitalize()}: I need your {THRESHOLD_NAMES[leg.sport]}; see /profile."
        if leg.by_feel
        else " · ".join(leg_cells(leg, profile.units, profile.pool))
        for leg in race.legs
    ]
    total = target = None
    if race.predicted_s and race.range_s:
        likely = f"{clock_text(race.range_s.low)} to {clock_text(race.range_s.high)}"
        changing = duration_text(race.transitions_s / 60)
        total = f"With {changing} of transitions I predict {clock_text(race.predicted_s)}; expect {likely}."
    if race.target_s and race.standing:
        target = f"Your target of {clock_text(race.target_s)} {STANDINGS[race.standing]}."
    return lines(f"Your {race.name}", *legs, total, target)


def _rides(result: Predictions, units: Units) -> str:
    listed = [
        f"{'Your event, ' * each.is_goal}{distance_text(each.distance_km, units)}: "
        f"{duration_text(each.time_s / 60)} ({speed_text(each.time_s / each.distance_km, units)})"
        + (f", for a target of {duration_text(each.target_s / 60)}" if each.target_s else "")
        for each in result.rides
    ]
    assumed = "From your FTP and weight: alone, with no wind or stops, and flat unless /race has the course."
    return lines("Ride predictions", *listed, assumed) if listed else ""


def _marathon_range(result: Predictions, units: Units) -> str | None:
    if result.marathon_range_s is None:
        return None
    mileage = result.weekly_run_km
    basis = f"is for {distance_text(mileage, units, 0)} a week" if mileage else "assumes low mileage"
    span = f"{clock_text(result.marathon_range_s.low)} to {clock_text(result.marathon_range_s.high)}"
    return f"The marathon time {basis}. Four in five such runners finish in {span}."


def _goal(goal: GoalOutlook, units: Units) -> str | None:
    name, now = race_name(goal.distance_km, units), clock_text(goal.predicted_s)
    name += "" if goal.ascent_m is None else " trail race"
    headline = f"For your {name}, I predict {now} today."
    if goal.target_s and goal.standing:
        headline = f"Your {name} target of {clock_text(goal.target_s)} {STANDINGS[goal.standing]}. "
        headline += f"I predict {now} today."
    with_plan = None
    if goal.planned_weekly_run_km:
        volume = distance_text(goal.planned_weekly_run_km, units, 0)
        with_plan = (
            f"At the {volume} a week that your plan reaches, I predict {clock_text(goal.with_plan_s)}."
        )
    spread = None
    if goal.range_s:
        spread = (
            f"That allows for {height_text(goal.ascent_m or 0, units)} of climb. Trails differ, so expect "
            f"{clock_text(goal.range_s.low)} to {clock_text(goal.range_s.high)}."
        )
    return lines(headline, spread, _movement(goal), with_plan)


def _movement(goal: GoalOutlook) -> str | None:
    if goal.earlier_s is None or goal.earlier_date is None:
        return None
    gain_s, when = goal.earlier_s - goal.predicted_s, day_text(goal.earlier_date)
    if abs(gain_s) < LEAST_MOVE_SHARE * goal.predicted_s:
        return f"That has not moved since {when}; a race or time trial would update it."
    return f"That is {clock_text(abs(gain_s))} {'faster' if gain_s > 0 else 'slower'} than on {when}."


def _source(result: Predictions, units: Units) -> str | None:
    race = result.based_on
    if race is None:
        return None
    when = f" on {long_date_text(race.date)}" if race.date else ""
    run = f"{race_name(race.distance_km, units)} in {clock_text(race.time_s)}{when}"
    run += ", adjusted for its hills" * result.grade_adjusted
    if result.based_on_effort == "race":
        older = (
            f" Your paces still come from VDOT {result.paces_vdot}; /profile vdot {result.vdot} updates them."
        )
        return f"From your {run}.{older if result.paces_vdot else ''}"
    if result.based_on_effort == "easy":
        return (
            f"From your best recent run, {run}. It was easy, so this is a rough guess. {HOW_TO_GET_A_VDOT}."
        )
    return f"From your best recent run, {run}. A race or time trial would be surer."


def _read_distance(turn: Turn, words: str) -> WhichRace:
    found = vocabulary.find_distance(words)
    if found is None:
        say_unused(turn, words, "I read a distance there, as in /predict 10 miles.")
        return WhichRace()
    say_unused(turn, vocabulary.without(words, found), "/predict takes only a distance.")
    return WhichRace(distance=words[found.start : found.end])


def _for_a_model(result: Predictions, context: Context) -> str:
    """With the comparison that a model would otherwise make, and may get the wrong way round."""
    goal, card = result.goal, predictions_card(result, context).text
    told = lines(card, "These are predictions, not results or personal bests." if result.vdot else None)
    if goal is None or not goal.target_s:
        return lines(told, "The goal has no target time." if goal else None)
    gap, pace = goal.predicted_s - goal.target_s, pace_text(goal.target_s / goal.distance_km, context.units)
    against = f"{gap_text(gap)} {'slower' if gap > 0 else 'faster'} than" if gap else "the same as"
    return lines(told, f"The target needs {pace}. Today's prediction is {against} the target.")


def _show(turn: Turn, predictions: Predictions) -> None:
    if predictions.vdot is None and not predictions.rides and not turn.context.profile_or_default.runs:
        turn.say("I can't predict ride times without your FTP. Give it as in /profile ftp 220.")
    else:
        turn.say(predictions_card(predictions, turn.context))


feature(
    predict,
    predictions_card,
    chat=ChatCommand("predict", "Progress", 3, "/predict 10 miles", read_words=_read_distance, show=_show),
    cli=CliCommand("predict"),
    model_text=_for_a_model,
)

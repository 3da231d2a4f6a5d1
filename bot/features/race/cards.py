"""The cards of a race plan."""

from bot.core.actions import Action
from bot.core.formatting import short_line
from bot.core.reply import Button, Reply, lines, paragraphs, rows
from bot.features.weather.advice import HEAT_ILLNESS, conditions_text, credit_for
from coach.athlete.context import Context
from coach.records import race_text as words
from coach.records.race import RacePlan
from coach.records.units import (
    Units,
    clock_text,
    distance_text,
    full_clock_text,
    height_text,
    pace_text,
    speed_text,
)


class AskForCourse(Action):
    wire = "course_ask {key} {text...}"
    key: str
    text: str = ""


class SetCourse(Action):
    wire = "course_set {key} {remove:remove}"
    key: str
    remove: bool = False


def race_card(plan: RacePlan, context: Context) -> Reply:
    units, pacing = context.units, plan.pacing
    climbs = [words.climb_text(each, plan, units) for each in pacing.climbs]
    text = paragraphs(
        lines(_heading(plan), words.health_text(plan.health) if plan.health else None),
        summary_text(plan, units),
        lines(*(" · ".join(words.split_cells(each, plan, units)) for each in words.checkpoints(plan))),
        lines("Main climbs", *climbs) if climbs else None,
        f"Fuel: {words.race_fuel_text(plan.fuel, plan.legs, units)}",
        lines(_course(plan, units), *(words.note_text(each, plan, units) for each in plan.notes)),
    )
    return Reply(text, rows(_buttons(plan), 2), heading=True)


def race_day_text(plan: RacePlan, title: str, units: Units) -> str:
    """What a day's card shows in place of the race's steps."""
    return paragraphs(
        short_line(plan.race.name) if plan.legs else f"{title} · {distance_text(plan.distance_km, units)}",
        summary_text(plan, units),
        f"Fuel: {words.race_fuel_text(plan.fuel, plan.legs, units)}",
    )


def summary_text(plan: RacePlan, units: Units) -> str:
    """The target, why, and how to pace it."""
    pace, is_run = plan.target_s / plan.distance_km, plan.race.sport == "running"
    average = pace_text(pace, units) if is_run else speed_text(pace, units)
    aim = "Expect about" if plan.basis == "to_finish" else "Target"
    target, why = f"{aim} {clock_text(plan.target_s)}, {average} on average.", words.target_text(plan)
    if plan.legs:
        target = words.aim_text(plan)
    is_paced = bool(plan.pacing.splits or plan.legs)
    if plan.target_s != plan.cool_target_s and is_paced:
        why = f"On a cool day it would be {clock_text(plan.cool_target_s)}. {why}"
    return paragraphs(
        lines(target if is_paced else None, _weather(plan, units), why),
        lines(*map(" · ".join, words.leg_rows(plan, units))),
        lines(*words.pacing_lines(plan, units)),
    )


def splits_card(plan: RacePlan, units: Units) -> Reply:
    listed = [
        " · ".join(words.split_cells(each, plan, units))
        + (
            f" · up {height_text(each.ascent_m, units)}"
            if (each.ascent_m or 0) >= 5 and each.ascent_m
            else ""
        )
        for each in plan.pacing.splits
    ] + [" · ".join(row) for row in words.leg_rows(plan, units)]
    return Reply(paragraphs(_heading(plan), lines(*listed) or words.target_text(plan)), heading=True)


def command_for(plan: RacePlan, part: str = "") -> str:
    """The /race command that gives the same plan on any later day."""
    race, sport = plan.race, "run" if plan.race.sport == "running" else "ride"
    named = {"route": f"{sport} route", "supposed": f"{sport} {plan.distance_km:g} km"}
    time = full_clock_text(plan.cool_target_s)
    parts = (part, named.get(race.kind, str(race.date or "goal")), time * (plan.basis == "asked"))
    return " ".join(filter(None, ["/race", *parts, "aero" * plan.aero_bars]))


def _heading(plan: RacePlan) -> str:
    return short_line(plan.race.name) + plan.race.day_suffix


def _weather(plan: RacePlan, units: Units) -> str | None:
    if plan.weather is None or (expected := plan.weather.expected) is None:
        return None
    is_eased = plan.target_s != plan.cool_target_s and bool(plan.pacing.splits or plan.legs)
    advice = " The target allows for it." * is_eased if expected.limit == "none" else f" {words.UNSAFE_RACE}"
    return lines(
        f"Weather: {conditions_text(expected, units)}.{advice}",
        HEAT_ILLNESS if expected.cause == "heat" else None,
        credit_for([plan.weather]),
    )


def _course(plan: RacePlan, units: Units) -> str | None:
    if plan.course_name is None:
        return None
    ascent_m, length = plan.pacing.ascent_m, distance_text(plan.distance_km, units)
    climbing = "" if ascent_m is None else f", with {height_text(ascent_m, units)} of climbing in {length}"
    return f"{'Bike course' if plan.legs else 'Course'}: {short_line(plan.course_name)}{climbing}."


def _buttons(plan: RacePlan) -> list[Button]:
    race, buttons = plan.race, []
    if len(plan.pacing.splits) > len(words.checkpoints(plan)):
        buttons.append(Button("All splits", command_for(plan, "splits")))
    if (plan.pacing.splits or plan.legs) and plan.basis != "to_finish" and not plan.health:
        buttons.append(Button("Send to watch", command_for(plan, "watch")))
    if race.kind in ("goal", "tune_up"):
        buttons.append(Button("Fuelling", f"/fuel {race.date or ''}".strip()))
        if plan.course_name is None:
            buttons.append(
                Button("Add the bike course" if plan.legs else "Add the course", AskForCourse(key=race.key))
            )
        else:
            buttons.append(Button("Remove the course", SetCourse(key=race.key, remove=True)))
    if race.kind == "tune_up":
        buttons.append(Button("Goal race", "/race goal"))
    return buttons

"""The race plan, as panels."""

from coach.outputs.report.marks import Line, Panel, Plot, Scale, Table, Tick, polyline, thinned, value_axis
from coach.records import race_text as words
from coach.records.race import RacePlan
from coach.records.units import M_PER_FOOT, Units, clock_text, height_text, km_per_unit
from coach.records.weather import CREDIT as WEATHER_CREDIT

LEAST_HEIGHT_SHOWN = 50


def race_panels(plan: RacePlan, units: Units) -> list[Panel]:
    race, pacing = plan.race, plan.pacing
    title = race.name + race.day_suffix
    said = (
        [f"Target {clock_text(plan.target_s)}."]
        if pacing.splits
        else [words.aim_text(plan)] * bool(plan.legs)
    )
    if plan.target_s != plan.cool_target_s:
        said.append(f"That allows for the heat. On a cool day it would be {clock_text(plan.cool_target_s)}.")
    if (weather := plan.weather) and weather.expected:
        said += [words.UNSAFE_RACE] * (weather.expected.limit != "none")
        said += [f"{WEATHER_CREDIT}."] * weather.from_forecast
    said += [words.health_text(plan.health)] if plan.health else []
    said += [words.target_text(plan), *words.pacing_lines(plan, units)]
    rows: list[tuple[str, ...]] = [words.split_cells(each, plan, units) for each in words.checkpoints(plan)]
    table = Table(("To", "Pace" if race.sport == "running" else "Target", "Time"), rows) if rows else None
    if plan.legs:
        table = Table(("Leg", "Target", "Time"), words.leg_rows(plan, units))
    course = [words.note_text(each, plan, units) for each in plan.notes]
    course += [f"Climb from {words.climb_text(each, plan, units)}." for each in pacing.climbs]
    fuel = f"Fuel: {words.race_fuel_text(plan.fuel, plan.legs, units)}"
    if not pacing.heights_m:
        return [Panel(title, " ".join([*said, *course, fuel]), table=table, wide=True)]
    course.insert(0, f"{height_text(pacing.ascent_m or 0, units)} of climbing.")
    profile = Panel("The course", " ".join(course), _profile(plan, units))
    return [Panel(title, " ".join([*said, fuel]), table=table), profile]


def _profile(plan: RacePlan, units: Units) -> Plot:
    metric, length = units == "metric", plan.distance_km / km_per_unit(units)
    heights = [each if metric else each / M_PER_FOOT for each in plan.pacing.heights_m]
    y, y_ticks = value_axis([*heights, min(heights) + LEAST_HEIGHT_SHOWN], from_zero=False)
    x, step = Scale(0, length), next(each for each in (1, 2, 5, 10, 20, 50, 100, 500) if length <= 10 * each)
    top = [(round(100 * at / (len(heights) - 1), 2), y(height)) for at, height in enumerate(heights)]
    return Plot(
        "Kilometres" if metric else "Miles",
        "Height, m" if metric else "Height, ft",
        x_ticks=thinned([Tick(x(at), str(at)) for at in range(0, int(length) + 1, step)]),
        y_ticks=y_ticks,
        areas=[Line(polyline([(0, 100), *top, (100, 100)]), "fitness")],
        lines=[Line(polyline(top), "fitness")],
    )

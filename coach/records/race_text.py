"""A race plan and its fuelling in words, for cards and for the report."""

from collections.abc import Sequence

from coach.records.base import Reason
from coach.records.pools import METRE_POOL, Pool
from coach.records.race import Climb, CourseNote, Fuel, Leg, LegPlan, Preparation, RacePlan, RaceSplit
from coach.records.sports import LEG_ADVICE, LEG_NAMES
from coach.records.units import (
    Units,
    clock_text,
    count_text,
    distance_text,
    duration_text,
    height_text,
    km_per_unit,
    pace_text,
    speed_text,
)
from coach.records.wording import sentence
from coach.records.zones import Range

COURSE_NOTES = {
    "none": "I have no course, so this is for a flat one.",
    "trail": "I have no profile of the course, so its {climb} of climb is spread evenly over these times.",
    "stretched": "The file measures {km}, so I fitted it to the race's {race}.",
    "laps": "The file is a loop of {km}, so I took {count} laps of it.",
    "too_short": "The file covers only {km} of the race's {race}, so I took the rest as flat. "
    "Is it the right one?",
    "too_long": "The file measures {km}, so I used its first {race}. Is it the right one?",
    "cut_short": "The file is cut short. I used what there is.",
    "gap": "The file has a gap of {km} at {at}, which I took as a straight line.",
    "gaps": "The file has {count} gaps, which I took as straight lines. The longest is {km}, at {at}.",
    "no_heights": "The file has no heights, so I took it as flat. Export it with elevation if you can.",
    "some_heights": "The file has no heights for {km}, which I took as an even slope.",
    "coarse": "The file's points are far apart, so it may miss short hills.",
    "no_distance": "I do not know the event's length, so I took {race}. Give it under /goal.",
}
REASONS = {
    "own": "That is your own target{range}.",
    "slower": "That is your own target. You could go faster: I predict {predicted}.",
    "too_fast": "Your target of {own} is faster than your likely range, {likely}, so I paced my prediction. "
    "If you feel strong with a quarter to go, speed up then.",
    "asked": "That is the time you asked for{range}.",
    "predicted": "That is my prediction. Your likely range is {likely}.",
    "to_finish": "The aim is to finish, so that time is only a guide. "
    "Stay slow enough to talk, and walk when you need to.",
    "by_feel": "I have no {lacks} to predict from, so go by feel: start slow enough to talk, "
    "and push only in the last third. Add one in /profile, or name a time, for splits.",
}
UNSAFE_RACE = "That is unsafe for racing hard. Follow the organisers' advice, and drop any time goal."
TRAIL_PACING = (
    "Go by effort, not pace: start slower than feels right, hike what is steeper than about 15% or leaves "
    "you short of breath, and run down lightly so that your thighs last."
)
ULTRA_ADVICE = (
    "Times include aid stations, and nearly everyone slows late on. Mix gels with real, salty food that you "
    "have practised. Check the cut-offs and the required kit, and carry a lamp if you may finish in the dark."
)
ULTRA_ADVICE_FROM_S = 5 * 3600
THRESHOLD_NAMES = {"swimming": "swim test", "cycling": "FTP", "running": "recent run result"}
CHECKPOINTS_EVERY, MOST_CHECKPOINTS = (1, 2, 5, 10, 20, 50, 100), 11


def target_text(plan: RacePlan) -> str:
    """Why the target is what it is."""
    prediction, own_s, is_run = plan.prediction, plan.race.own_target_s, plan.race.sport == "running"
    if lacks := [THRESHOLD_NAMES[leg.sport] for leg in plan.legs if leg.by_feel]:
        return f"I have no {' or '.join(lacks)} to go by, so where it says by feel, stay able to talk."
    predicted = likely = ""
    if prediction:
        predicted = clock_text(prediction.time_s)
        likely = f"{clock_text(prediction.range_s.low)} to {clock_text(prediction.range_s.high)}"
    text = REASONS[plan.basis].format(
        own=clock_text(own_s or 0),
        predicted=predicted,
        likely=likely,
        range=f". I predict {predicted} ({likely})" if prediction else ", which I have no result to check",
        lacks="recent race" if is_run else "FTP",
    )
    if prediction and plan.cool_target_s < prediction.range_s.low and plan.basis == "asked":
        text += " Starting this fast is likely to end in a slow finish."
    elif prediction and plan.cool_target_s < 0.98 * prediction.time_s and plan.basis == "own":
        text += " It needs a very good day, so ease off early if it feels hard before halfway."
    if prediction and prediction.estimated and plan.basis != "to_finish":
        basis = "VDOT" if is_run else "VDOT, FTP or weight" if plan.legs else "FTP or weight"
        text += f" The prediction rests on an estimated {basis}."
    return text


def health_text(restriction: Reason) -> str:
    return f"{sentence(restriction)} Race only once that has cleared."


def pacing_lines(plan: RacePlan, units: Units) -> list[str]:
    pacing = plan.pacing
    if plan.legs:
        return list(LEG_ADVICE.values())
    if plan.race.ascent_m is not None:
        return [TRAIL_PACING, *[ULTRA_ADVICE] * (plan.target_s >= ULTRA_ADVICE_FROM_S)]
    if not pacing.splits or plan.basis == "to_finish":
        return []
    start, is_hilly = distance_text(pacing.start_km, units), bool(pacing.heights_m)
    if pace := pacing.flat_pace_s_per_km:
        first = pace_text(pacing.start_pace_s_per_km or pace, units)
        said = [f"Hold back at {first} for the first {start}, then settle at {pace_text(pace, units)}."]
        return (
            said + ["Those are for the flat. Keep the effort even: slower uphill, quicker down."] * is_hilly
        )
    if watts := pacing.flat_power_w:
        hills = " Add 5-10% on climbs, and coast down what is steep." * is_hilly
        position = "on aero bars" if plan.aero_bars else "on a road bike"
        return [
            f"Hold back a little for the first {start}, then ride {watts} W on the flat.{hills}",
            f"Times are for riding alone {position}, in still air, with no stops. A group is quicker.",
        ]
    return [f"Hold back a little for the first {start}, then keep the effort even."]


def leg_cells(leg: Leg, units: Units, pool: Pool, target: str | None = None) -> tuple[str, str, str]:
    """Its name and length, its pace or `target`, and its time."""
    pace, name = leg.time_s / leg.distance_km, LEG_NAMES[leg.sport].capitalize()
    if leg.sport == "swimming":
        length = f"{round(1000 * leg.distance_km / pool.unit_m, -1):,.0f} {pool.unit}"
        return f"{name} {length}", target or pool.pace_text(pace / 10), clock_text(leg.time_s)
    output = (speed_text if leg.sport == "cycling" else pace_text)(pace, units)
    return f"{name} {distance_text(leg.distance_km, units)}", target or output, clock_text(leg.time_s)


def leg_rows(plan: RacePlan, units: Units) -> list[tuple[str, ...]]:
    pool, rows = Pool(plan.pool_length_m or METRE_POOL.length_m), []
    for leg in plan.legs:
        target = "by feel" if leg.by_feel else f"{leg.power_w} W" if leg.power_w else None
        name, output, time = leg_cells(leg, units, pool, target)
        rows.append(
            (name, output, f"about {duration_text(5 * round(leg.time_s / 300))}" if leg.by_feel else time)
        )
    return [*rows, ("Transitions", "T1 and T2", clock_text(plan.transitions_s))] if rows else []


def aim_text(plan: RacePlan) -> str:
    """A triathlon's finish time, no more exact than it is known."""
    if plan.basis == "by_feel":
        return f"Expect roughly {duration_text(10 * round(plan.target_s / 600))}."
    return f"Target {clock_text(plan.target_s)}."


def note_text(note: CourseNote, plan: RacePlan, units: Units) -> str:
    if plan.legs and note.code == "none":
        return (
            f"The bike time is for a flat course, {'on aero bars' if plan.aero_bars else 'on a road bike'}."
        )
    km, at, race = (distance_text(each, units) for each in (note.km, note.at_km, plan.distance_km))
    return COURSE_NOTES[note.code].format(
        km=km, at=at, race=race, count=note.count, climb=height_text(plan.race.ascent_m or 0, units)
    )


def checkpoints(plan: RacePlan) -> list[RaceSplit]:
    """Few enough splits for a wrist, each standing for the stretch since the last."""
    splits, found = plan.pacing.splits, []
    every = next((each for each in CHECKPOINTS_EVERY if len(splits) <= each * MOST_CHECKPOINTS), len(splits))
    starts_km = [0.0, *(each.end_km for each in splits)]
    for first in range(0, len(splits), every):
        part = splits[first : first + every]
        times = [each.pace_s_per_km * (each.end_km - starts_km[first + at]) for at, each in enumerate(part)]
        last, joules = part[-1], sum((each.power_w or 0) * times[at] for at, each in enumerate(part))
        found.append(
            last.replace(
                pace_s_per_km=sum(times) / (last.end_km - starts_km[first]),
                power_w=None if last.power_w is None else round(joules / sum(times)),
                ascent_m=None if last.ascent_m is None else sum(each.ascent_m or 0 for each in part),
            )
        )
    return found


def split_cells(split: RaceSplit, plan: RacePlan, units: Units) -> tuple[str, str, str]:
    """Where it ends, its pace or power, and the time there."""
    return distance_text(split.end_km, units), output_text(split, plan, units), clock_text(split.elapsed_s)


def output_text(part: RaceSplit | Climb, plan: RacePlan, units: Units) -> str:
    if plan.race.sport == "running":
        return pace_text(part.pace_s_per_km, units)
    return speed_text(part.pace_s_per_km, units) if part.power_w is None else f"{part.power_w} W"


def climb_text(climb: Climb, plan: RacePlan, units: Units) -> str:
    span = f"{climb.start_km / km_per_unit(units):.1f} to {distance_text(climb.end_km, units)}"
    rise = f"{height_text(climb.ascent_m, units)} at {climb.grade_pct:.0f}%"
    return f"{span}: {rise}, {output_text(climb, plan, units)}" + ". Hike the steepest part" * climb.hike


def fluid_text(ml: int, units: Units) -> str:
    return f"{ml} ml" if units == "metric" else f"{ml / 29.57:.0f} fl oz"


def fuel_text(fuel: Fuel, units: Units) -> str:
    """What to take while it lasts."""
    if not fuel.carbs_g_per_h:
        return "No food is needed for this long. Drink to thirst."
    return f"{fuel.carbs_g_per_h} g of carbohydrate an hour: {_gels_text(fuel)}. {_drink_text(fuel, units)}"


def _gels_text(fuel: Fuel) -> str:
    when = f"at {fuel.first_gel_min} min"
    if fuel.gels > 1:
        when = f"one {when} and then every {fuel.gel_every_min} min"
    return f"{count_text(fuel.gels, 'gel')} or the same in food, {when}"


def _drink_text(fuel: Fuel, units: Units) -> str:
    fluid = fluid_text(fuel.fluid_ml_per_h, units)
    return f"Drink to thirst, about {fluid} an hour."


def race_fuel_text(fuel: Fuel, legs: Sequence[LegPlan], units: Units) -> str:
    """In a triathlon, leg by leg, with the clock starting anew on each."""
    fed = [(leg.sport, leg.fuel) for leg in legs if leg.fuel and leg.fuel.carbs_g_per_h]
    if not fed:
        return fuel_text(fuel, units)
    said = " ".join(f"On the {LEG_NAMES[sport]}, {_gels_text(each)}." for sport, each in fed)
    return f"{fuel.carbs_g_per_h} g of carbohydrate an hour. {said} {_drink_text(fuel, units)}"


def loading_text(before: Preparation) -> str:
    amount = f", about {_grams(before.loading_g)} a day" if before.loading_g else ""
    return f"Fill up on carbohydrate{amount}: rice, pasta, bread, juice. Go light on fibre and fat."


def breakfast_text(before: Preparation) -> str:
    amount = (
        f", with {_grams(before.breakfast_g)} of carbohydrate"
        if before.breakfast_g
        else ", rich in carbohydrate"
    )
    return f"Eat a breakfast that you know, 2-3 h before the start{amount}."


def _grams(amount: Range) -> str:
    return f"{amount.low:.0f}-{amount.high:.0f} g"

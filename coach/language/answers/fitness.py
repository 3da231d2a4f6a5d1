"""Answers about thresholds, recent training and results."""

from coach.language import vocabulary
from coach.language.answers.answer import Answer, Changes, middle_of, times_a_week, within
from coach.language.answers.person import sports_in
from coach.language.answers.week import minutes_in
from coach.language.goals import is_the_same_distance
from coach.language.vocabulary.found import pattern
from coach.planning.baseline import EASY_MIN_PER_KM
from coach.records.base import CoachError
from coach.records.profile import Multipliers, Profile, RaceResult
from coach.records.units import clock_text, distance_text, distance_unit, km_per_unit
from coach.training.performance import credible_vdot
from coach.training.thresholds import FTP_SHARE_OF_20_MIN, thresholds_of, zones_for

# The usual reading of a ramp test's best minute.
FTP_SHARE_OF_RAMP = 0.75
# Below this, a bare number is as likely to be a distance.
FEWEST_BARE_MINUTES = 25
FASTEST_MIN_PER_KM, SLOWEST_MIN_PER_KM = 2.5, 15
MOST_RECORDS, MOST_ZONE_BOUNDS = 12, 8
ZONE_RANGES = {"power_w": (30, 2000), "run_hr": (60, 220), "ride_hr": (60, 220)}
_TWENTY_MINUTES = pattern(r"\b(?:20|twenty)[\s-]*(?:min\w*|m\b|')")
_ITEMS = pattern(r"\s*(?:;|\n|,\s+(?!\d{4}\b)|\band\b)\s*")


def ftp(answer: Answer) -> Changes:
    ramp, numbers = answer.says("ramp"), vocabulary.find_numbers(answer.text)
    if numbers and answer.profile.weight_kg and answer.says(r"w(?:atts)?\s*(?:/|per)\s*kg|wkg"):
        return {"ftp": round(within(numbers[0].value * answer.profile.weight_kg, "ftp", "FTP", "W"))}
    if not (ramp or _TWENTY_MINUTES.search(answer.text)):
        return {"ftp": round(within(answer.bare_number(), "ftp", "FTP", "W"))}
    watts = max((found.value for found in numbers), default=0)
    share = FTP_SHARE_OF_RAMP if ramp else FTP_SHARE_OF_20_MIN
    estimated = tuple(dict.fromkeys([*answer.profile.estimated, "ftp"]))
    return {"ftp": round(within(watts * share, "ftp", "FTP", "W")), "estimated": estimated}


def race_result(answer: Answer) -> RaceResult:
    day = vocabulary.find_date(answer.text, answer.today, "past")
    rest = vocabulary.without(answer.text, day)
    distances = vocabulary.find_distances(rest)
    km = distances[0].value if distances else 0
    is_one_race = km and all(is_the_same_distance(each.value, km) for each in distances)
    took = vocabulary.find_race_time(vocabulary.without(rest, *distances), km) if is_one_race else None
    if not took:
        raise CoachError("I need one distance and a time, such as 10k in 47:00 or half 1h45.")
    if credible_vdot(km, took.value) is None:
        shown = f"{distance_text(km, answer.profile.units)} in {clock_text(took.value)}"
        raise CoachError(f"I cannot set paces from {shown}. Check the distance and the time, or say none.")
    if day and day.value > answer.today:
        raise CoachError("That date has not come yet. Give a race that you have already run.")
    return RaceResult(distance_km=round(km, 4), time_s=round(took.value), date=day.value if day else None)


def recent_race(answer: Answer) -> Changes:
    return {"recent_race": race_result(answer), "vdot": None}


def records(answer: Answer) -> Changes:
    given = [race_result(answer.about(item)) for item in items_of(answer.text)]
    best = {round(result.distance_km, 1): result for result in (*answer.profile.personal_records, *given)}
    return {"personal_records": tuple(best[km] for km in sorted(best))[:MOST_RECORDS]}


def weekly_distance(answer: Answer) -> Changes:
    answer = answer.about(
        pattern("([mk])pw").sub(lambda unit: {"m": "mi"}.get(unit[1].lower(), "km"), answer.text)
    )
    km, units = answer.distance_km(), answer.profile.units
    if measured := vocabulary.find_distance(answer.text):
        km = (middle_of(answer.text, measured) or 0) * times_a_week(answer.text)
    elif vocabulary.find_duration(answer.text) or answer.says("times|days|runs|x"):
        raise CoachError(f"Give it as a distance, such as 20 {distance_unit(units)}. A rough guess is fine.")
    elif km is None and answer.says(r"not(?! much| many| a lot)|don['’]?t|never|nothing|start\w*"):
        km = 0
    field = "current_weekly_run_km"
    return {field: round(within(km, field, "weekly distance", distance_unit(units), km_per_unit(units)), 1)}


def longest_run(answer: Answer) -> Changes:
    bare, minutes = answer.bare_number(), minutes_in(answer.text)
    if bare and bare < FEWEST_BARE_MINUTES:
        unit = distance_unit(answer.profile.units)
        raise CoachError(f"Is that {bare:g} min or {bare:g} {unit}? Send it with its unit.")
    if km := middle_of(answer.text, vocabulary.find_distance(answer.text)):
        took = vocabulary.find_duration(answer.text, km)
        minutes = took.value / 60 if took else km * _easy_min_per_km(answer.profile)
        if not FASTEST_MIN_PER_KM <= minutes / km <= SLOWEST_MIN_PER_KM:
            raise CoachError("That distance and time do not fit each other. Give just one of them.")
    field = "current_longest_run_min"
    return {field: round(within(minutes, field, "your longest run", "minutes"))}


def _easy_min_per_km(profile: Profile) -> float:
    paces = zones_for(profile, thresholds_of(profile)).paces
    return paces.easy.middle / 60 if paces else EASY_MIN_PER_KM[profile.experience]


def zones(answer: Answer) -> Changes:
    bounds = tuple(int(bound) for bound in pattern(r"(?<![\dz])\d{2,4}(?!\d)").findall(answer.text))
    if not bounds and answer.says("seven|7|five|5"):
        return {"zones.seven_power_zones": answer.says("seven|7"), "zones.power_w": ()}
    tables = {"power_w": r"power|watts?|w", "ride_hr": r"rid\w+|bike|cycling", "run_hr": r"run\w*|hr|heart"}
    if not (table := next((name for name in tables if answer.says(tables[name])), None)):
        raise CoachError("Say which zones: power, run hr or ride hr, then the top of each zone.")
    low, high = ZONE_RANGES[table]
    rising = 2 <= len(bounds) <= MOST_ZONE_BOUNDS and list(bounds) == sorted(set(bounds))
    if not answer.says("default|none|reset") and not (rising and low <= bounds[0] and bounds[-1] <= high):
        raise CoachError(
            f"Give the top of each zone but the last: 2 to {MOST_ZONE_BOUNDS} rising numbers from "
            f"{low} to {high}."
        )
    both = table == "run_hr" and not answer.says(tables["run_hr"].partition("|")[0])
    return {f"zones.{name}": bounds for name in ((table, "ride_hr") if both else (table,))}


def multipliers(answer: Answer) -> Changes:
    named = sports_in(answer.text)
    others = {sport: own for sport, own in answer.profile.multipliers.items() if sport not in named[:1]}
    if named and answer.says("default|none|reset"):
        return {"multipliers": others}
    given = {}
    for index, found in enumerate(vocabulary.find_numbers(answer.text)[:2]):
        label = pattern(r"(leg|sys|load|body)\w*\W*$").search(answer.text[: found.start])
        is_legs = label[1].lower() == "leg" if label else index == 1
        given["legs" if is_legs else "systemic"] = within(found.value, "multipliers.legs", "a multiplier")
    if not (named and given):
        raise CoachError("Name the sport and its multipliers, such as: climbing load 0.6 legs 0.2.")
    return {
        "multipliers": others
        | {named[0]: answer.profile.multipliers.get(named[0], Multipliers()).replace(**given)}
    }


def items_of(text: str) -> list[str]:
    """A list of races, split wherever the next part names a distance of its own."""
    items: list[str] = []
    for part in _ITEMS.split(text):
        if items and not (vocabulary.find_distance(part) and vocabulary.find_distance(items[-1])):
            items[-1] += f" {part}"
        else:
            items.append(part)
    return items

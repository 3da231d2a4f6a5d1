"""A workout's steps in words, with the targets that the athlete trains by."""

from collections.abc import Sequence

from coach.records.profile import Profile
from coach.records.sports import NOUNS
from coach.records.strength_text import strength_steps_text
from coach.records.swim_text import swim_heading, swim_steps_text
from coach.records.units import (
    KM_PER_MILE,
    M_PER_MILE,
    Units,
    clock_text,
    distance_text,
    duration_text,
    height_text,
    km_per_unit,
    pace_range_text,
    pace_text,
    seconds_text,
)
from coach.records.workout import EASY_EFFORTS, Aim, Effort, PlannedSport, Repeat, Step, Workout, written_out
from coach.records.zones import EASY_HR_FLOOR, Range

EFFORT_WORDS: dict[Effort, str] = {
    "rest": "rest",
    "strength": "strength work",
    "walk": "walk",
    "hike": "brisk hike",
    "recovery": "very easy",
    "easy": "easy",
    "strides": "strides",
    "tempo": "steady",
    "marathon": "at marathon pace",
    "goal_pace": "at goal pace",
    "sweet_spot": "at sweet spot",
    "threshold": "comfortably hard",
    "interval": "hard",
    "repetition": "fast",
    "race": "at race effort",
    "test": "test",
}
NAMED_PACES = {
    "tempo": "tempo",
    "threshold": "threshold",
    "interval": "VO2 max",
    "repetition": "repetition effort",
}
RUN_WALK_CUE = "slow enough to talk"
TARGET_ORDERS = {
    "pace": ("output", "hr", "rpe"),
    "hr": ("hr", "output", "rpe"),
    "rpe": ("rpe", "output", "hr"),
}
LONGEST_IN_METRES, LONGEST_IN_SECONDS = 2000, 120
ABOUT_WHOLE_UNITS_FROM_KM = 5
RACE_NAMES = {1.609: "mile", 21.098: "half marathon", 42.195: "marathon"}
RACE_NAMES |= {round(miles * KM_PER_MILE, 3): f"{miles} mile" for miles in range(2, 27)}
SHARES_OF = {"max_hr": "maximum heart rate", "lthr": "threshold heart rate"}
# Up to here, runners go by the time for each repeat.
LONGEST_SPLIT_M, EXACT_TO_S = 1600, 5


def workout_heading(workout: Workout, units: Units) -> str:
    """`Threshold run · 45 min · about 8 km`."""
    if workout.sport == "swimming":
        return swim_heading(workout)
    duration, km = duration_text(workout.duration_min), workout.distance_km
    climb = f" · {height_text(workout.ascent_m, units)} of climb" if workout.ascent_m else ""
    if km and all(step.distance_m for step in workout.flat_steps):
        return f"{workout.title} · {distance_text(km, units)} · about {duration}{climb}"
    about = f" · about {distance_text(km, units, 0 if km >= ABOUT_WHOLE_UNITS_FROM_KM else 1)}" if km else ""
    return f"{workout.title} · {duration}{about}{climb}"


def steps_text(workout: Workout, profile: Profile) -> str:
    """A line for each step or set. Easy targets are given once."""
    if workout.sport == "swimming":
        return swim_steps_text(workout)
    if workout.is_strength:
        return strength_steps_text(workout)
    walks = workout.is_run_walk
    told: set[str] = set()
    written = []
    for part in _joined(_whole_sets(workout.steps)):
        if isinstance(part, Repeat):
            written.append(_repeat_text(part, workout, profile, walks))
            continue
        targets = targets_text(part, profile)
        known = part.effort in EASY_EFFORTS and targets in told and not part.aim
        written.append(_step_text(part, workout, profile, "" if known else targets, walks))
        told.add(targets)
    return "\n".join(written)


def main_set_text(steps: Sequence[Step | Repeat], sport: PlannedSport) -> str | None:
    """A name that says only what the steps hold: `6 x 1 km`, `20 min threshold`. None if all is easy."""
    work = [step for step in written_out(steps) if step.hard]
    lengths = [_length_text(step, None, exact=True) for step in work]
    if len(set(lengths)) != 1:
        return f"Mixed {NOUNS[sport]} with {len(work)} efforts" if work else None
    return f"{len(work)} x {lengths[0]}" if work[1:] else f"{lengths[0]} {work[0].effort.replace('_', ' ')}"


def targets_text(step: Step, profile: Profile) -> str:
    """`4:44-4:52/km`. The leading target alone, unless the athlete asked for full detail or goes by feel."""
    pace = step.pace_s_per_km
    texts = {
        "output": _range_text(step.power_w, "{} W")
        or (pace and pace_range_text(pace.low, pace.high, profile.units)),
        "hr": _heart_rate_text(step.hr),
        "rpe": _range_text(step.rpe, "effort {} of 10"),
    }
    known = [text for kind in TARGET_ORDERS[profile.intensity_metric] if (text := texts[kind])]
    if not known:
        return ""
    lead, *others = known
    if lead == texts["hr"] and profile.lthr is None and (not profile.max_hr or "max_hr" in profile.estimated):
        # Zones from a guessed maximum can be ten beats out, so feel comes with them.
        lead, others = _roughly(lead), others[-1:]
        if step.cue == RUN_WALK_CUE and others and profile.intensity_metric != "hr":
            # A new runner's pulse is high even when they can talk, and many have no watch.
            return others[0]
    elif profile.detail != "full":
        others = others[:1] if profile.intensity_metric == "rpe" else []
    return f"{lead} ({', '.join(others)})" if others else lead


def _roughly(target: str) -> str:
    return target.replace("up to", "up to about") if target.startswith("up to") else f"about {target}"


def _whole_sets(parts: Sequence[Step | Repeat]) -> list[Step | Repeat]:
    """A set's last repeat is stored apart when a longer recovery follows it, and reads as one of the set."""
    whole: list[Step | Repeat] = []
    for part in parts:
        last = whole[-1] if whole else None
        is_set = isinstance(last, Repeat) and [each.role for each in last.steps] == ["work", "recovery"]
        if is_set and isinstance(last, Repeat) and part == last.steps[0]:
            whole[-1] = last.model_copy(update={"times": last.times + 1})
        else:
            whole.append(part)
    return whole


def _joined(parts: Sequence[Step | Repeat]) -> list[Step | Repeat]:
    """Easy running that goes straight on into the cool-down reads as one step."""
    joined: list[Step | Repeat] = []
    for part in parts:
        last = joined[-1] if joined else None
        if isinstance(part, Step) and isinstance(last, Step) and _alike(last, part):
            joined[-1] = last.model_copy(update={"duration_s": last.duration_s + part.duration_s})
        else:
            joined.append(part)
    return joined


def _alike(one: Step, other: Step) -> bool:
    apart = {"role", "duration_s"}
    is_easy_time = one.effort == "easy" and one.distance_m is None
    return is_easy_time and one.model_dump(exclude=apart) == other.model_dump(exclude=apart)


def _step_text(step: Step, workout: Workout, profile: Profile, targets: str, walks: bool) -> str:
    length = _length_text(step, profile.units, exact=workout.own)
    if step.aim and not profile.allowance.effort_only:
        return _aimed_text(step, step.aim, length, workout.sport, profile.units)
    if step.role == "recovery" and not (workout.own and step.hard):
        return f"{length} {step.cue or EFFORT_WORDS[step.effort]}"
    if step.effort == "walk":
        return " ".join(filter(None, [length, step.cue, "walk"]))
    has_number = bool(step.power_w or step.pace_s_per_km) and profile.intensity_metric == "pace"
    if workout.own and has_number and step.effort in NAMED_PACES and not step.aim:
        return ", ".join(filter(None, [f"{length} at {NAMED_PACES[step.effort]} ({targets})", step.cue]))
    if has_number and step.effort in ("threshold", "interval", "repetition"):
        return ", ".join(filter(None, [f"{length} at {targets}", step.cue]))
    words = "run" if walks and step.effort == "easy" else EFFORT_WORDS[step.effort]
    return ", ".join(filter(None, [f"{length} {words}", step.cue, targets]))


def _aimed_text(step: Step, aim: Aim, length: str, sport: PlannedSport, units: Units) -> str:
    """The target as it was written, and then what it comes to."""
    pace, share = step.pace_s_per_km, _range_text(Range(low=100 * aim.low, high=100 * aim.high), "{}%")
    output = pace and pace_range_text(pace.low, pace.high, units)
    output = output or _range_text(step.power_w, "{} W") or _heart_rate_text(step.hr)
    ends = dict.fromkeys((aim.low, aim.high))
    races = " to ".join(
        RACE_NAMES.get(round(km, 3), f"{km:g}k" if km >= 2 else f"{1000 * km:g} m") for km in ends
    )
    whole = SHARES_OF.get(aim.kind, "FTP" if sport == "cycling" else "threshold speed")
    named = {
        "pace": output,
        "race": f"{races} pace"
        + f" {aim.slower_s_per_km * km_per_unit(units):+.0f} s" * bool(aim.slower_s_per_km),
        "watts": _range_text(Range(low=aim.low, high=aim.high), "{} W"),
        "bpm": _heart_rate_text(Range(low=aim.low, high=aim.high)),
        "rpe": _range_text(step.rpe, "effort {} of 10"),
        "free": None,
    }.get(aim.kind, f"{share} of {whole}")
    if aim.kind == "pace" and aim.low == aim.high:
        named = pace_text(aim.low, units)
    more = [output] if output and aim.kind in ("race", "share", *SHARES_OF) else []
    if pace and step.distance_m and step.distance_m <= LONGEST_SPLIT_M and step.distance_m != 1000:
        split_s = (aim.low + aim.high) / 2 * step.distance_m / 1000 if aim.kind == "pace" else step.duration_s
        more.append(f"in {clock_text(split_s)}")
    if named is None:
        return f"{length} {step.cue or EFFORT_WORDS[step.effort]}"
    return ", ".join(filter(None, [f"{length} at {named}" + f" ({', '.join(more)})" * bool(more), step.cue]))


def _repeat_text(repeat: Repeat, workout: Workout, profile: Profile, walks: bool) -> str:
    parts = [_step_text(step, workout, profile, targets_text(step, profile), walks) for step in repeat.steps]
    if len(parts) == 1:
        return f"{repeat.times} x {parts[0]}"
    if len(parts) == 2 and repeat.steps[1].role == "recovery":
        return f"{repeat.times} x {parts[0]}, {parts[1]} between"
    return "\n".join([f"{repeat.times} rounds of:", *(f"• {part}" for part in parts)])


def _length_text(step: Step, units: Units | None, *, exact: bool) -> str:
    """`exact` is for a length that the athlete wrote, which keeps the unit that it is round in."""
    if step.distance_m and (exact or units is None):
        metres, miles = step.distance_m, round(step.distance_m / M_PER_MILE, 2)
        is_in_miles = abs(miles * M_PER_MILE - metres) <= 0.5 and round(100 * miles) % 5 == 0 and metres % 100
        if is_in_miles and miles > 0.1:
            return f"{miles:g} mi"
        return f"{metres / 1000:g} km" if metres > LONGEST_IN_METRES or metres % 1000 == 0 else f"{metres} m"
    if step.distance_m and units:
        if step.distance_m > LONGEST_IN_METRES or (step.effort == "easy" and step.role != "recovery"):
            return distance_text(step.distance_m / 1000, units)
        in_km = units == "metric" and step.distance_m % 1000 == 0
        return f"{step.distance_m // 1000} km" if in_km else f"{step.distance_m} m"
    # Easy time takes up the odd seconds that repeats by distance leave.
    is_loose = step.effort == "easy" and not (exact and step.duration_s % EXACT_TO_S == 0)
    if is_loose and step.duration_s >= LONGEST_IN_SECONDS:
        return duration_text(step.duration_s / 60)
    return seconds_text(step.duration_s)


def _heart_rate_text(target: Range | None) -> str | None:
    if target and target.low <= round(EASY_HR_FLOOR * target.high):
        return f"up to {target.high:.0f} bpm"
    return _range_text(target, "{} bpm")


def _range_text(target: Range | None, form: str) -> str | None:
    if target is None:
        return None
    low, high = round(target.low), round(target.high)
    return form.format(low if low == high else f"{low}-{high}")

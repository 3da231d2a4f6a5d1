"""A workout's steps in words, with the targets that the athlete trains by."""

from collections.abc import Sequence

from bot.core.swim_steps import swim_heading, swim_steps_text
from coach.records.profile import Profile
from coach.records.units import Units, clock_text, distance_text, duration_text, pace_range_text
from coach.records.workout import EASY_EFFORTS, Effort, Repeat, Step, Workout
from coach.records.zones import EASY_HR_FLOOR, Range

EFFORT_WORDS: dict[Effort, str] = {
    "rest": "rest",
    "strength": "strength work",
    "walk": "walk",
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
TARGET_ORDERS = {
    "pace": ("output", "hr", "rpe"),
    "hr": ("hr", "output", "rpe"),
    "rpe": ("rpe", "output", "hr"),
}
LONGEST_IN_METRES, LONGEST_IN_SECONDS = 2000, 120
ABOUT_WHOLE_UNITS_FROM_KM = 5


def workout_heading(workout: Workout, units: Units) -> str:
    """`Threshold run · 45 min · about 8 km`."""
    if workout.sport == "swimming":
        return swim_heading(workout)
    duration, km = duration_text(workout.duration_min), workout.distance_km
    if km and all(step.distance_m for step in workout.flat_steps):
        return f"{workout.title} · {distance_text(km, units)} · about {duration}"
    about = f" · about {distance_text(km, units, 0 if km >= ABOUT_WHOLE_UNITS_FROM_KM else 1)}" if km else ""
    return f"{workout.title} · {duration}{about}"


def steps_text(workout: Workout, profile: Profile) -> str:
    """A line for each step or set. Easy targets are given once."""
    if workout.sport == "swimming":
        return swim_steps_text(workout)
    walks = any(step.effort == "walk" for step in workout.flat_steps)
    told: set[str] = set()
    written = []
    for part in _joined(workout.steps):
        if isinstance(part, Repeat):
            written.append(_repeat_text(part, profile, walks))
            continue
        targets = targets_text(part, profile)
        known = part.effort in EASY_EFFORTS and targets in told
        written.append(_step_text(part, profile, "" if known else targets, walks))
        told.add(targets)
    return "\n".join(written)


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
    elif profile.detail != "full":
        others = others[:1] if profile.intensity_metric == "rpe" else []
    return f"{lead} ({', '.join(others)})" if others else lead


def _roughly(target: str) -> str:
    return target.replace("up to", "up to about") if target.startswith("up to") else f"about {target}"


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


def _step_text(step: Step, profile: Profile, targets: str, walks: bool) -> str:
    length = _length_text(step, profile.units)
    if step.role == "recovery":
        return f"{length} {step.cue or EFFORT_WORDS[step.effort]}"
    if step.effort == "walk":
        return " ".join(filter(None, [length, step.cue, "walk"]))
    has_number = bool(step.power_w or step.pace_s_per_km) and profile.intensity_metric == "pace"
    if has_number and step.effort in ("threshold", "interval", "repetition"):
        return ", ".join(filter(None, [f"{length} at {targets}", step.cue]))
    words = "run" if walks and step.effort == "easy" else EFFORT_WORDS[step.effort]
    return ", ".join(filter(None, [f"{length} {words}", step.cue, targets]))


def _repeat_text(repeat: Repeat, profile: Profile, walks: bool) -> str:
    parts = [_step_text(step, profile, targets_text(step, profile), walks) for step in repeat.steps]
    if len(parts) == 1:
        return f"{repeat.times} x {parts[0]}"
    if len(parts) == 2 and repeat.steps[1].role == "recovery":
        return f"{repeat.times} x {parts[0]}, {parts[1]} between"
    return "\n".join([f"{repeat.times} rounds of:", *(f"• {part}" for part in parts)])


def _length_text(step: Step, units: Units) -> str:
    if step.distance_m:
        if step.distance_m > LONGEST_IN_METRES:
            return distance_text(step.distance_m / 1000, units)
        in_km = units == "metric" and step.distance_m % 1000 == 0
        return f"{step.distance_m // 1000} km" if in_km else f"{step.distance_m} m"
    # Easy time takes up the odd seconds that repeats by distance leave.
    if step.duration_s % 60 == 0 or (step.effort == "easy" and step.duration_s >= LONGEST_IN_SECONDS):
        return duration_text(step.duration_s / 60)
    return (
        f"{step.duration_s} s"
        if step.duration_s < LONGEST_IN_SECONDS
        else f"{clock_text(step.duration_s)} min"
    )


def _heart_rate_text(target: Range | None) -> str | None:
    if target and target.low <= round(EASY_HR_FLOOR * target.high):
        return f"up to {target.high:.0f} bpm"
    return _range_text(target, "{} bpm")


def _range_text(target: Range | None, form: str) -> str | None:
    if target is None:
        return None
    low, high = round(target.low), round(target.high)
    return form.format(low if low == high else f"{low}-{high}")

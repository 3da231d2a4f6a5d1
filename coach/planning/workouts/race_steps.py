"""A race plan as a workout for a watch."""

from datetime import date
from typing import NamedTuple

from coach.records.race import RacePlan
from coach.records.units import clock_text
from coach.records.workout import Step, Workout
from coach.records.zones import Range
from coach.training.performance import pace_range

# Many watches take 50 steps at most.
MOST_STEPS = 45
ALIKE_WITHIN, POWER_MARGIN = 0.01, 0.05
# Of threshold. Only a planned workout's load is ever counted.
INTENSITY = 0.9


class _Stretch(NamedTuple):
    metres: int
    seconds: int
    joules: float

    @property
    def output(self) -> float:
        return (self.joules or self.metres) / self.seconds


def paced_workout(plan: RacePlan, day: date) -> Workout:
    """A step for each split, with neighbours that are alike joined."""
    stretches, metres, seconds = [], 0, 0
    for split in plan.pacing.splits:
        took_s = max(split.elapsed_s - seconds, 1)
        stretches.append(_Stretch(round(1000 * split.end_km) - metres, took_s, (split.power_w or 0) * took_s))
        metres, seconds = round(1000 * split.end_km), split.elapsed_s
    steps, seconds = [], 0
    for stretch in _joined(stretches) or [_Stretch(round(1000 * plan.distance_km), plan.target_s, 0)]:
        seconds += stretch.seconds
        watts, is_paced = stretch.joules / stretch.seconds, bool(stretches) and plan.race.sport == "running"
        is_paced = is_paced and plan.race.ascent_m is None
        power = Range(low=round(watts * (1 - POWER_MARGIN)), high=round(watts * (1 + POWER_MARGIN)))
        steps.append(
            Step(
                effort="race",
                duration_s=stretch.seconds,
                distance_m=stretch.metres,
                intensity=INTENSITY,
                pace_s_per_km=pace_range(1000 * stretch.seconds / stretch.metres) if is_paced else None,
                power_w=power if watts else None,
                cue=f"Ends at {clock_text(seconds)}" if stretches else "By feel",
            )
        )
    race = plan.race
    return Workout(
        id="race", date=day, sport=race.sport, kind="race", title=race.name, purpose="", steps=steps
    )


def _joined(stretches: list[_Stretch]) -> list[_Stretch]:
    def apart(at: int) -> float:
        return abs(stretches[at + 1].output / stretches[at].output - 1)

    while len(stretches) > 1:
        at = min(range(len(stretches) - 1), key=apart)
        if len(stretches) <= MOST_STEPS and apart(at) > ALIKE_WITHIN:
            break
        one, other = stretches[at : at + 2]
        both = _Stretch(one.metres + other.metres, one.seconds + other.seconds, one.joules + other.joules)
        stretches[at : at + 2] = [both]
    return stretches

"""Finds a planned swim's repeats in its recording."""

from collections.abc import Sequence

from coach.records.recording import Laps
from coach.records.workout import Step

# A longer gap between two lengths is a rest at the wall.
LONGEST_TURN_S = 4
SAME_DISTANCE_WITHIN = 0.03


def unbroken_swims(laps: Laps, total_m: float | None) -> list[tuple[float, float]]:
    """The metres and seconds of each stretch between rests: from the lengths, or else the laps."""
    if not (laps.lengths and total_m):
        return [(lap.distance_m, lap.duration_s) for lap in laps.laps if lap.distance_m]
    swims: list[tuple[float, float]] = []
    length_m, ended_s = total_m / len(laps.lengths), float("-inf")
    for length in laps.lengths:
        metres, seconds = swims.pop() if length.start_s - ended_s <= LONGEST_TURN_S else (0.0, 0.0)
        swims.append((metres + length_m, seconds + length.duration_s))
        ended_s = length.start_s + length.duration_s
    return swims


def seconds_of_each(
    work: Sequence[Step], laps: Laps, total_m: float | None
) -> list[tuple[Step, float]] | None:
    """The steps that were swum, in order, each with its time. None when the recording shows no rests.

    Drills and easy repeats may be as long as the work, so the fastest swims of each distance are taken.
    """
    swims = unbroken_swims(laps, total_m)
    if len(swims) < 2 or not all(step.distance_m for step in work):
        return None
    free, found = set(range(len(swims))), []
    for step in work:
        wanted_m = step.distance_m or 0
        alike = [place for place in free if abs(swims[place][0] / wanted_m - 1) <= SAME_DISTANCE_WITHIN]
        if alike:
            fastest = min(alike, key=lambda place: (swims[place][1], place))
            free.remove(fastest)
            found.append((fastest, step))
    return [(step, round(swims[place][1], 1)) for place, step in sorted(found, key=lambda pair: pair[0])]

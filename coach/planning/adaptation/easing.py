"""Lighter forms of a workout, and the ones that health, time off and races impose on a plan."""

from collections.abc import Sequence

from coach.planning.adaptation.edits import adapted
from coach.planning.adaptation.recovery import Recovery, strictest_on
from coach.planning.breaks import Break
from coach.planning.situation import Situation
from coach.planning.workouts.edits import made_easy, shortened_by, shortened_to
from coach.records.base import Reason
from coach.records.health import Restriction
from coach.records.workout import Workout

SHORTER_BY = 0.2
EASIER_BY = 0.25
INJURED_SHARE = 0.5
SHORTEST_WORTH_DOING_MIN = 15


def all_easy(workout: Workout, situation: Situation, share: float = 1.0) -> Workout:
    easy = made_easy(workout, situation)
    if share >= 1 or (easy.sport == "swimming" and round(easy.duration_min) <= SHORTEST_WORTH_DOING_MIN):
        return easy
    shorter = shortened_by(easy, 1 - share)
    if shorter.duration_min < SHORTEST_WORTH_DOING_MIN < easy.duration_min:
        return shortened_to(easy, SHORTEST_WORTH_DOING_MIN)
    return shorter


def one_step_easier(workout: Workout, situation: Situation) -> Workout | None:
    """Hard work becomes easy, and easy work shorter. None when only rest is easier."""
    if workout.hard:
        return all_easy(workout, situation, 1 - SHORTER_BY)
    if workout.duration_min <= SHORTEST_WORTH_DOING_MIN:
        return None
    return all_easy(workout, situation, 1 - EASIER_BY)


def advised(
    workout: Workout,
    restriction: Restriction | None,
    breaks: Sequence[Break],
    recoveries: Sequence[Recovery],
    situation: Situation,
) -> tuple[Workout, Reason | None]:
    """The workout under flags, breaks and races, and why it changed. Only a flag takes a race away."""
    is_flagged = bool(restriction and restriction.flags and restriction.level != "none")
    if not workout.is_open or (workout.kind == "race" and not is_flagged):
        return workout, None
    recovery = strictest_on(workout.date, recoveries)
    if recovery and workout.date <= recovery.rest_until:
        return workout.replace(status="skipped"), recovery.reason_on(workout.date)
    if restriction and restriction.level != "none":
        if restriction.level == "rest" or workout.kind == "race" or workout.is_strength:
            return workout.replace(status="skipped"), restriction.reason
        return adapted(workout, all_easy(workout, situation, INJURED_SHARE), None), restriction.reason
    planned_for = workout.planned_for_return_from
    unforeseen = [each for each in breaks if planned_for is None or each.away_until != planned_for]
    shares = [
        (share, Reason("easing_back", after=each.after))
        for each in unforeseen
        if (share := each.share_on(workout.date)) and not (restriction and restriction.overridden)
    ]
    if recovery and (workout.hard or not recovery.in_the_plan):
        shares.append((recovery.share_on(workout.date) or 1, recovery.reason_on(workout.date)))
    if not shares:
        return workout, None
    share, reason = min(shares, key=lambda pair: pair[0])
    return adapted(workout, all_easy(workout, situation, share), None), reason

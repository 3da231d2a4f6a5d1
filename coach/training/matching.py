"""Pairs what was done with what was planned. Derived on every read, so late uploads and deletions count."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from datetime import date, timedelta
from operator import is_

from coach.records.activity import Session
from coach.records.plan import Plan
from coach.records.workout import Lapse, Status, Workout

# A ten-minute commute does not complete a two-hour ride.
LEAST_SHARE_OF_PLANNED = 0.35
# On the day after, only a session much like the missed workout is taken for it.
LATE_DURATION_TOLERANCE = 0.2


def with_matches(plan: Plan, sessions: Iterable[Session], today: date) -> Plan:
    """The plan with done workouts `completed`, and past ones that were not done `skipped`."""
    matches = _match([workout for workout in plan.workouts if workout.date <= today], sessions)
    weeks = []
    for week in plan.weeks:
        workouts = tuple(_settled(workout, matches.get(workout.id), today) for workout in week.workouts)
        is_the_same = all(map(is_, workouts, week.workouts))
        weeks.append(week if is_the_same else week.model_copy(update={"workouts": workouts}))
    return plan.model_copy(update={"weeks": tuple(weeks)})


def _match(workouts: list[Workout], sessions: Iterable[Session]) -> dict[str, str]:
    """Activity ids by workout id. Surer kinds of match go first."""
    unmatched: dict[tuple[str, date], list[Session]] = defaultdict(list)
    for session in sessions:
        unmatched[session.sport, session.date].append(session)
    passes: tuple[tuple[int, Callable[[Workout, Session], bool]], ...] = (
        (0, _was_marked_done),
        (0, _is_long_enough),
        (1, _is_much_alike),
    )
    matches: dict[str, str] = {}
    longest_first = sorted(workouts, key=lambda planned: -planned.duration_min)
    for days_late, fits in passes:
        for workout in [each for each in longest_first if each.id not in matches]:
            day = workout.date + timedelta(days=days_late)
            on_the_day = [session for sport in _sports_for(workout) for session in unmatched[sport, day]]
            candidates = [session for session in on_the_day if fits(workout, session)]
            if candidates:
                best = min(candidates, key=lambda session: abs(session.duration_min - workout.duration_min))
                matches[workout.id] = best.activity.id
                unmatched[best.sport, day].remove(best)
    for (sport, day), left in unmatched.items():
        if sport == "multisport" and left:
            session = max(left, key=lambda each: each.duration_min)
            legs = _legs_on(day, [each for each in workouts if each.id not in matches])
            if session.duration_min >= LEAST_SHARE_OF_PLANNED * sum(each.duration_min for each in legs):
                matches |= dict.fromkeys((each.id for each in legs), session.activity.id)
    return matches


def _legs_on(day: date, workouts: list[Workout]) -> list[Workout]:
    """The race or the brick that a multisport session completes when it does not come leg by leg."""
    that_day = [each for each in workouts if each.date == day]
    if any(each.brick for each in that_day):
        return [each for each in that_day if each.brick or each.sport == "cycling"]
    races = [each for each in that_day if each.kind == "race"]
    return races if len(races) > 1 else []


def _sports_for(workout: Workout) -> tuple[str, ...]:
    """A watch may call a power hike a walk, and an easy day in the hills a hike."""
    if workout.kind == "hike":
        return workout.sport, "hiking", "walking"
    return (workout.sport, "hiking") if workout.ascent_m and not workout.hard else (workout.sport,)


def _was_marked_done(workout: Workout, session: Session) -> bool:
    return session.activity.workout_id == workout.id


def _is_long_enough(workout: Workout, session: Session) -> bool:
    # A time trial may be logged without its warm-up.
    planned_min = workout.duration_min - (workout.easy_min if workout.kind == "time_trial" else 0)
    return session.duration_min >= LEAST_SHARE_OF_PLANNED * planned_min


def _is_much_alike(workout: Workout, session: Session) -> bool:
    if workout.is_strength:
        return _is_long_enough(workout, session)
    difference = abs(session.duration_min - workout.duration_min)
    return difference <= LATE_DURATION_TOLERANCE * workout.duration_min and session.hard == workout.hard


def _settled(workout: Workout, activity_id: str | None, today: date) -> Workout:
    status: Status = workout.status
    lapsed: Lapse | None = None
    if activity_id:
        status = "completed"
    elif workout.date < today:
        was_called_off = status == "skipped" and workout.adapted_because
        lapsed = workout.lapsed or (None if was_called_off else "missed")
        status = "skipped"
    elif status == "completed":
        status = "adapted" if workout.adapted_from else "scheduled"
    if (status, lapsed, activity_id) == (workout.status, workout.lapsed, workout.activity_id):
        return workout
    return workout.model_copy(update={"status": status, "lapsed": lapsed, "activity_id": activity_id})

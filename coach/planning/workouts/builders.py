"""Single workouts made to order, for the generator, suggestions and a model's proposals."""

from collections.abc import Sequence
from datetime import date

from coach.planning.situation import Situation
from coach.planning.workouts import purposes
from coach.planning.workouts.disciplines import DISCIPLINES
from coach.planning.workouts.shapes import FTP_TEST_MIN, Shapes, choose_set, room_min
from coach.records.base import CoachError
from coach.records.plan import Plan
from coach.records.sports import NOUNS
from coach.records.workout import PlannedSport, Repeat, Step, Workout, written_out

SHORTEST_MIN = {"strides": 15, "run_walk": 10, "ftp_test": FTP_TEST_MIN}
SHORTEST_ANY_MIN = 5
LONGEST_ANY_MIN = 12 * 60


def workout_id(plan_id: str, day: date, sport: PlannedSport) -> str:
    return f"{plan_id}{day:%y%m%d}{sport[0]}"


def new_workout_id(plan: Plan, day: date, sport: PlannedSport) -> str:
    """An id that no workout of the plan has, even one that was moved away from this day."""
    taken = {workout.id for workout in plan.workouts}
    stem = workout_id(plan.id, day, sport)
    candidates = (stem, *(f"{stem}{number}" for number in range(2, len(taken) + 2)))
    return next(candidate for candidate in candidates if candidate not in taken)


def distance_km(steps: Sequence[Step | Repeat]) -> float | None:
    """About how far the steps go.

    Steps without a pace, such as strides and hills, count at the slowest pace of the others.
    """
    flat = written_out(steps)
    paces = [step.pace_s_per_km.middle for step in flat if step.pace_s_per_km]
    if not paces and not all(step.distance_m for step in flat):
        return None
    return round(sum(step.expected_km or step.duration_s / max(paces) for step in flat), 1)


def assemble(
    workout_id: str,
    day: date,
    sport: PlannedSport,
    kind: str,
    title: str,
    purpose: str,
    steps: Sequence[Step | Repeat],
) -> Workout:
    return Workout(
        id=workout_id,
        date=day,
        sport=sport,
        kind=kind,
        title=title,
        purpose=purpose,
        steps=tuple(steps),
        distance_km=distance_km(steps),
    )


def easy_workout(
    situation: Situation, workout_id: str, day: date, sport: PlannedSport, minutes: float
) -> Workout:
    steps = Shapes(situation.zones, sport).steady(max(1, int(minutes)))
    purpose = purposes.easy_purpose(situation.profile.goal, sport)
    return assemble(workout_id, day, sport, "easy", DISCIPLINES[sport].easy_title, purpose, steps)


def named_workout(
    situation: Situation,
    workout_id: str,
    day: date,
    sport: PlannedSport,
    kind: str,
    minutes: float,
    week_min: float | None = None,
) -> Workout:
    """One of the discipline's kinds. Give the week's running as `week_min` to cap its faster work."""
    kinds = DISCIPLINES[sport].kinds
    if kind not in kinds:
        raise CoachError(f"There is no {NOUNS[sport]} of kind '{kind}'. Choose from: {', '.join(kinds)}.")
    shortest = SHORTEST_MIN.get(kind, SHORTEST_ANY_MIN)
    if not shortest <= minutes <= LONGEST_ANY_MIN:
        raise CoachError(
            f"That workout needs from {shortest} to {LONGEST_ANY_MIN} minutes. Give another length."
        )
    if kind == "easy":
        return easy_workout(situation, workout_id, day, sport, minutes)
    if kind in DISCIPLINES[sport].templates:
        title, purpose, steps = _quality(situation, sport, kind, int(minutes), week_min)
    else:
        title, purpose, steps = _plain(situation, sport, kind, int(minutes))
    return assemble(workout_id, day, sport, "easy" if kind == "strides" else kind, title, purpose, steps)


def _quality(
    situation: Situation, sport: PlannedSport, kind: str, minutes: int, week_min: float | None
) -> tuple[str, str, list[Step | Repeat]]:
    template = DISCIPLINES[sport].templates[kind]
    work_min = sum(template.dose_min) / 2
    if week_min:
        work_min = min(work_min, template.most_work_min(week_min))
    choice = choose_set(template, work_min, room_min(minutes), progress=0.4)
    if choice is None:
        raise CoachError(
            f"{minutes} min leaves no room for that work after a warm-up. Allow more time, or go easy."
        )
    purpose = purposes.quality_purpose(situation.profile.goal, sport, template, None, False)
    return choice.main.title, purpose, Shapes(situation.zones, sport).quality(minutes, template, choice)


def _plain(
    situation: Situation, sport: PlannedSport, kind: str, minutes: int
) -> tuple[str, str, list[Step | Repeat]]:
    shapes, goal = Shapes(situation.zones, sport), situation.profile.goal
    if kind == "long":
        return (
            f"Long {NOUNS[sport]}",
            purposes.long_purpose(goal, sport, minutes, None, False),
            shapes.steady(minutes),
        )
    if kind == "strides":
        return "Easy run with strides", purposes.strides_purpose(goal), shapes.with_strides(minutes, 5)
    if kind == "run_walk":
        return "Run-walk", purposes.run_walk_purpose(goal), shapes.run_walk(minutes, 2)
    if kind == "ftp_test":
        return "FTP test", purposes.test_purpose(bool(situation.zones.power_w)), shapes.ftp_test(minutes)
    purpose = "Gentle movement that helps you recover; slower is better."
    return f"Recovery {NOUNS[sport]}", purpose, shapes.steady(minutes, "recovery")
